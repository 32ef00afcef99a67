/* A program that looks its answer up by the pile's remainder. */
#include "explain/program/digits/solver.h"
#include "explain/program/digits/stretches.h"
#include "explain/wording.h"

/* A short table is better than any computing, and a long one must leave the program small enough. */
enum { FEW_MOVES = 300, FEW_OUTCOMES = 1200, MOST_MOVES = 12000, MOST_OUTCOMES = 50000 };

/* A stretch's answers start at its first pile, and a table's at remainder 0. */
static void set_answers(Program *program, const PileStretch *stretch) {
    Text *const moves = emptied_hole(&program->filler, "answers");
    const uint64_t first = stretch->period - mpz_fdiv_ui(stretch->start, stretch->period);
    TEXT(letters);
    for (uint64_t remainder = 0; remainder < stretch->period; remainder++) {
        const uint64_t take = stretch->answers[(first + remainder) % stretch->period];
        if (!program->with_move)
            text_add_string(&letters, take == NO_WINNING_MOVE ? "L" : "W");
        else if (take == NO_WINNING_MOVE)
            text_add_string(next_item(moves), program->is_python ? "None" : "NULL");
        else
            text_add(next_item(moves), program->is_python ? "%lu" : "\"%lu\"", take);
    }
    if (!program->with_move)
        set_letters(program, "answers", &letters);
}

static void write_table(Program *program, const PileStretches *stretches, size_t index) {
    Filler *const filler = &program->filler;
    const PileStretch *const stretch = &stretches->items[index];
    set_string(filler, "table", index % 2 ? "CYCLE" : "LISTED");
    if (stretches->count > 2)
        text_add(hole(filler, "table"), "_%zu", index / 2 + 1);
    Text *const piles = emptied_hole(filler, "piles");
    text_add(piles, index ? "by n mod %lu" : "for each pile below %lu", stretch->period);
    if (mpz_sgn(stretch->start))
        text_add(piles, ", from pile %s on", SHOWN(stretch->start));
    set_answers(program, stretch);
    fill(filler, "table", hole(filler, "tables"));
}

/* For the table that was written last. */
static void write_lookup(Filler *filler, const PileStretches *stretches, size_t index) {
    Text *const end = emptied_hole(filler, "end");
    if (index + 1 < stretches->count)
        text_add_integer(end, stretches->items[index + 1].start);
    set_flag(filler, "is_first", index == 0);
    set_flag(filler, "has_one_answer", stretches->items[index].period == 1);
    set_word(filler, "period", stretches->items[index].period);
    fill(filler, "place", emptied_hole(filler, "place"));
    fill(filler, "entry", emptied_hole(filler, "answer"));
    fill(filler, "lookup", hole(filler, "lookups"));
}

static void write_stretches(Program *program, const PileStretches *stretches) {
    Filler *const filler = &program->filler;
    for (size_t i = 0; i < stretches->count; i++)
        if (stretches->items[i].period) {
            write_table(program, stretches, i);
            write_lookup(filler, stretches, i);
        }
    set_flag(filler, "ignores_pile",
             stretches->count == 2 && !stretches->items[0].period && stretches->items[1].period == 1);
    set_flag(filler, "always_leaves", stretches->ends_in_leaving);
    set_flag(filler, "leaves_nothing", stretches->left == 0);
    set_word(filler, "left", stretches->left);
    add_functions(program, "tables");
}

static Status write_by_table(Program *program, const Rule *rule, const Certificate *certificate,
                             uint64_t most) {
    if (program->with_move && rule_splits(rule))
        return OK;
    PileStretches stretches = {0};
    const Status status =
        find_stretches(program->context, rule, certificate, program->with_move, most, &stretches);
    if (status == OK && stretches.count)
        write_stretches(program, &stretches);
    stretches_free(program->context, &stretches);
    return status;
}

Status write_by_short_table(Program *program, const Rule *rule, const Certificate *certificate) {
    return write_by_table(program, rule, certificate, program->with_move ? FEW_MOVES : FEW_OUTCOMES);
}

Status write_by_long_table(Program *program, const Rule *rule, const Certificate *certificate) {
    return write_by_table(program, rule, certificate, program->with_move ? MOST_MOVES : MOST_OUTCOMES);
}
