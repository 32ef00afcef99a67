/* A program that runs the game's automaton over the pile's digits, and for the move a second one. */
#include "base/budget.h"
#include "explain/program/digits/solver.h"
#include "methods/certify.h"
#include "proof/automata/logic.h"
#include "proof/automata/move_relation.h"
#include "proof/automata/subsets.h"

/* Each entry takes at least three characters. */
enum { MOST_ENTRIES = MOST_PROGRAM_BYTES / 3, MOST_BUILDING_STEPS = 1 << 27 };

/* C converts a pile between bases in blocks of digits. */
enum { MOST_IN_BLOCK = 1000000000 };

/* It reads a pile and what is left of it, and accepts if that is a legal move to a losing pile. */
static const Automaton *automaton_of_winning_moves(Pool *pool, const Rule *rule, const Automaton *game) {
    Automaton left_wins = *game;
    left_wins.tracks = 1U << TRACK_LEFT;
    return automaton_and_not(
        pool, automaton_from_first_digit(pool, automaton_of_moves(pool, rule_definition(rule))), &left_wins);
}

/* Where a state leads, as a list by the pile's digit; or for an automaton of two piles, as a list of lists by
 * the second one's. A letter is the first digit, plus the base times the second. */
static void write_row(const Program *program, Text *text, const Automaton *automaton, uint32_t state,
                      uint32_t letter, uint32_t stride) {
    const bool is_nested = stride * automaton->numeration.digits < automaton->letters;
    text_add_string(text, program->is_python ? "[" : "{");
    for (uint32_t digit = 0; digit < automaton->numeration.digits; digit++, letter += stride) {
        text_add_string(text, !digit ? "" : is_nested ? "," SOFT_SPACE : ", ");
        if (is_nested)
            write_row(program, text, automaton, state, letter, stride * automaton->numeration.digits);
        else
            text_add_word(text, automaton_step(automaton, state, letter));
    }
    text_add_string(text, program->is_python ? "]" : "}");
}

static void write_states(const Program *program, const Automaton *automaton, Text *rows, Text *labels) {
    for (uint32_t state = 0; state < automaton->count; state++) {
        write_row(program, next_item(rows), automaton, state, 0, 1);
        text_add_word(next_item(labels), automaton->labels[state] != 0);
    }
}

static size_t entries_of(const Automaton *automaton) {
    return automaton ? (size_t)automaton->count * automaton->letters : 0;
}

static Status write_automata(Program *program, const Rule *rule, const Automaton *game) {
    Filler *const filler = &program->filler;
    if (game->numeration.is_quadratic)
        return OK;
    POOL(pool, program->context, game->numeration);
    bool has_ended;
    const Attempt attempt = attempt_begin(pool.context, MOST_BUILDING_STEPS);
    const Automaton *const pairs = program->with_move ? automaton_of_winning_moves(&pool, rule, game) : NULL;
    TRY(attempt_end(pool.context, attempt, pool.status, &has_ended));
    if (!has_ended || entries_of(game) + entries_of(pairs) > MOST_ENTRIES)
        return OK;
    write_states(program, game, hole(filler, "next"), hole(filler, "wins"));
    if (pairs) {
        write_states(program, pairs, hole(filler, "pair_next"), hole(filler, "is_winning_move"));
        set_word(filler, "pair_states", pairs->count);
    }
    set_word(filler, "base", game->numeration.digits);
    uint64_t width = 0;
    uint64_t size = 1;
    for (; size * game->numeration.digits <= MOST_IN_BLOCK; size *= game->numeration.digits)
        width++;
    set_word(filler, "block_width", width);
    set_word(filler, "block_size", size);
    set_flag(filler, "is_binary", game->numeration.digits == 2);
    set_flag(filler, "is_decimal", game->numeration.digits == 10);
    /* So many digits in the base hold one decimal digit. Base 2 has no use for it. */
    set_word(filler, "digits_per_decimal",
             game->numeration.digits == 3   ? 3
             : game->numeration.digits < 10 ? 2
                                            : 1);
    add_functions(program, "automaton");
    return OK;
}

Status write_by_automaton(Program *program, const Rule *rule, const Certificate *certificate) {
    if (certificate->pattern.automaton)
        return write_automata(program, rule, certificate->pattern.automaton);
    Automaton *game = NULL;
    Status status = find_checked_automaton(program->context, rule, certificate->question, &game);
    if (status == OK && game)
        status = write_automata(program, rule, game);
    automaton_free(program->context, game);
    return status;
}
