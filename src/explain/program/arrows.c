/* What each move leaves of one game's piles, which are the list `game`. */
#include <stdlib.h>

#include "base/bits.h"
#include "explain/program/loops.h"
#include "explain/program/moves.h"
#include "explain/program/notation.h"

/* The code for the places in the game that a head's entries have. */
typedef struct {
    const Arrow *arrow;
    const char *of_name[MAX_PLACES];
    const char *run_starts[MAX_PLACES], *run_ends[MAX_PLACES]; /* of the piles that each ... stands for */
} HeadPlaces;

static const char *offset_from(Program *program, const char *base, long offset) {
    return !base     ? formatted(program, "%ld", offset)
           : !offset ? base
                     : formatted(program, "%s %c %ld", base, offset < 0 ? '-' : '+', labs(offset));
}

/* The name after some dots goes through all its places, unless those are the last dots. */
static void open_in_order(Program *program, HeadPlaces *places, const char *count) {
    const Outline head = places->arrow->head;
    const char *base = NULL;
    long offset = 0;
    for (uint32_t entry = 0, name = 0, run = 0; entry < head.length; entry++) {
        if (!(head.dots >> entry & 1)) {
            places->of_name[name++] = offset_from(program, base, offset++);
            continue;
        }
        const long later = (long)(places->arrow->name_count - name);
        const bool is_last = !(head.dots >> (entry + 1));
        places->run_starts[run] = offset_from(program, base, offset);
        base = is_last ? count : new_local(program, "i", program->depth + 1);
        offset = is_last ? -later : 0;
        if (!is_last)
            SAY(program, "for_range", base, places->run_starts[run], offset_from(program, count, -later));
        places->run_ends[run++] = offset_from(program, base, offset);
    }
}

static void open_in_any_order(Program *program, HeadPlaces *places, const char *count) {
    for (uint32_t name = 0; name < places->arrow->name_count; name++) {
        const char *is_free = NULL;
        places->of_name[name] = new_local(program, name ? "j" : "i", program->depth + 1);
        SAY(program, "for_below", places->of_name[name], count);
        for (uint32_t earlier = 0; earlier < name; earlier++) {
            const char *const differs =
                formatted(program, "%s != %s", places->of_name[name], places->of_name[earlier]);
            is_free = is_free ? SPELL(program, "both", is_free, differs) : differs;
        }
        if (is_free)
            SAY(program, "open_if", is_free);
    }
}

/* Opens blocks for each way to give the head's names to the piles, and declares those in `read`. */
static void open_head(Program *program, HeadPlaces *places, uint64_t read, size_t least_piles) {
    const Arrow *const arrow = places->arrow;
    const char *const count = SPELL(program, "length_of", "game");
    if (arrow->name_count > least_piles)
        SAY(program, "open_if", formatted(program, "%s >= %u", count, arrow->name_count));
    (arrow->is_unordered ? open_in_any_order : open_in_order)(program, places, count);
    for (uint32_t name = 0; name < arrow->name_count; name++)
        if (read >> name & 1)
            program->leaves.variables[name] = declare(
                program,
                arrow->letters[name] ? formatted(program, "%c", arrow->letters[name]) : usual_pile_name(name),
                (Operand){SPELL(program, "item", "game", places->of_name[name]), natural_range(program)});
}

/* Whether each place of the result is that of the head's name with the same number. */
static bool keeps_places(const Arrow *arrow, const Result *result) {
    return !result->is_split && (arrow->is_unordered || (result->outline.length == arrow->head.length &&
                                                         result->outline.dots == arrow->head.dots));
}

/* A bit for each place that needn't be written. */
static uint64_t unchanged_places(const Arrow *arrow, const Result *result) {
    uint64_t unchanged = 0;
    for (size_t i = 0; keeps_places(arrow, result) && i < result->place_count; i++)
        unchanged |= (uint64_t)expr_is_variable(result->places[i], i) << i;
    return unchanged;
}

static void write_move(Program *program, const Result *result, const void *data) {
    const HeadPlaces *const places = data;
    const bool is_copied = keeps_places(places->arrow, result);
    const uint64_t unchanged = unchanged_places(places->arrow, result);
    const size_t count = result->place_count - result->has_times;
    const Outline outline = is_copied || result->is_split ? (Outline){(uint32_t)count, 0} : result->outline;
    SAY(program, is_copied ? "copy_game" : "start_move");
    for (uint32_t entry = 0, place = 0, run = 0; entry < outline.length; entry++) {
        if (outline.dots >> entry & 1) {
            SAY(program, "carry_piles", places->run_starts[run], places->run_ends[run]);
            run++;
            continue;
        }
        if (!(unchanged >> place & 1))
            SAY(program, is_copied ? "set_place" : "append", is_copied ? places->of_name[place] : "left",
                code_of(program, result->places[place]));
        place++;
    }
    if (result->is_split)
        SAY(program, "end_split", result->has_times ? code_of(program, result->places[count]) : "1");
    else
        SAY(program, "end_move");
}

static void write_arrows(Program *program, const ArrowRule *rule) {
    const size_t least_piles = max_word(rule->least_piles, rule->piles);
    start_body(program, "statements");
    program->leaves.piles = "game";
    if (rule->until) {
        if (expr_variables(rule->until))
            open_head(program, &(HeadPlaces){.arrow = &rule->arrows[rule->arrow_count - 1]},
                      expr_variables(rule->until), least_piles);
        SAY(program, "return_if", code_of(program, rule->until));
        close_blocks(program, 0);
    }
    for (const Arrow *arrow = rule->arrows; arrow < rule->arrows + rule->arrow_count; arrow++) {
        HeadPlaces places = {.arrow = arrow};
        uint64_t read = 0;
        for (size_t i = 0; i < arrow->result_count; i++)
            read |= result_variables(&arrow->results[i], unchanged_places(arrow, &arrow->results[i]));
        open_head(program, &places, read, least_piles);
        for (size_t i = 0; i < arrow->result_count && program->status == OK; i++)
            write_result(program, &arrow->results[i], NULL, write_move, &places);
        close_blocks(program, 0);
    }
    add_functions(program, "moves_of_arrows");
}

void write_moves(Program *program, const Syntax *syntax) {
    if (program->has_moves)
        return;
    program->has_moves = true;
    if (syntax->arrows && !syntax->arrows->arrow_count) {
        DECLINE(program, "a program can't list all the moves of Moore's Nim");
    } else if (syntax->arrows) {
        write_arrows(program, syntax->arrows);
    } else if (splits_piles(syntax)) {
        TEXT(code);
        for (size_t amount = 0; amount < syntax->digit_count; amount++)
            text_add_word(&code, syntax->digits[amount]);
        set_letters(program, "octal_code", &code);
        set_flag(&program->filler, "is_octal", syntax->kind == GAME_OCTAL);
        set_flag(&program->filler, "is_lasker", syntax->kind == GAME_LASKER);
        add_functions(program, "moves_that_split");
    } else {
        write_takes(program, syntax);
        add_functions(program, "moves_of_takes");
    }
}
