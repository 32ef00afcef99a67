/* The strategy as a table for people: a winning move for each remainder. */
#include "api/report.h"

enum { MOST_PILES = 1 << 16, MOST_ROWS = 100 };

typedef struct {
    bool wins, has_move;
    uint64_t take, split;
} Row;

static bool same_row(const Row *a, const Row *b) {
    return a->wins == b->wins && a->has_move == b->has_move && a->take == b->take && a->split == b->split;
}

static Status fill_row(PileStrategy *strategy, uint64_t pile, Move *move, Row *row) {
    TRY(strategy->method->value(strategy, WORD(pile), move->take));
    row->wins = mpz_sgn(move->take) != 0;
    mpz_set_ui(move->take, 0);
    mpz_set_ui(move->split, 0);
    if (row->wins)
        TRY(strategy->method->next_move(strategy, WORD(pile), WORD(0), move, &row->has_move));
    row->take = row->has_move ? mpz_get_ui(move->take) : 0;
    row->split = row->has_move ? mpz_get_ui(move->split) : 0;
    return OK;
}

static void write_row(const Row *row, Text *text) {
    if (!row->has_move)
        text_add(text, row->wins ? "wins, with no move to make" : "loses");
    else
        text_add(text, row->split ? "take %lu, splitting off %lu" : "take %lu", row->take, row->split);
}

static bool repeats(const Row *rows, uint64_t modulus, uint64_t period) {
    bool same = modulus % period == 0;
    for (uint64_t i = period; same && i < modulus; i++)
        same = same_row(&rows[i], &rows[i - period]);
    return same;
}

/* The cycle is proved, but may start late and run long; the rows show how far it shrinks. */
static void write_rows(const Row *rows, uint64_t floor, uint64_t modulus, Text *text) {
    uint64_t period = 1;
    while (!repeats(rows + floor, modulus, period))
        period++;
    while (floor && same_row(&rows[floor - 1], &rows[floor - 1 + period]))
        floor--;
    if (floor + period > MOST_ROWS)
        return;
    text_add(text, "\n\nThe first winning move:\n");
    for (uint64_t pile = 0; pile < floor; pile++) {
        text_add(text, "\n    n = %-3lu  ", pile);
        write_row(&rows[pile], text);
    }
    if (floor)
        text_add(text, "\n    and from n = %lu on:", floor);
    for (uint64_t remainder = 0; remainder < period; remainder++) {
        text_add(text, "\n    n mod %lu = %-*lu  ", period, period > 10 ? 2 : 1, remainder);
        write_row(&rows[floor + (remainder + period - floor % period) % period], text);
    }
}

Status write_move_table(PileStrategy *strategy, Text *text) {
    Cycle cycle;
    Move move;
    Row *rows = NULL;
    mpz_inits(cycle.floor, cycle.modulus, move.take, move.split, NULL);
    Status status = strategy_cycle(strategy, EFFORT_NONE, &cycle);
    const uint64_t floor = clamp_to_word(cycle.floor, MOST_PILES);
    const uint64_t modulus = clamp_to_word(cycle.modulus, MOST_PILES);
    if (status == OK && modulus && floor + modulus < MOST_PILES)
        status = ALLOCATE(strategy->context, rows, floor + modulus);
    for (uint64_t pile = 0; rows && status == OK && pile < floor + modulus; pile++)
        status = fill_row(strategy, pile, &move, &rows[pile]);
    if (rows && status == OK)
        write_rows(rows, floor, modulus, text);
    release(strategy->context, rows);
    mpz_clears(cycle.floor, cycle.modulus, move.take, move.split, NULL);
    return status == TAKEAWAY_UNDECIDED ? OK : status;
}
