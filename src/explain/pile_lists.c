/* Lists that are read off a strategy. */
#include "base/budget.h"
#include "base/memory.h"
#include "base/period.h"
#include "explain/values.h"

enum { MOST_PILES = 1 << 16, MOST_ROWS = 100, MOST_EARLY_ROWS = 30 };

/* The first losing piles are only a hint at the pattern, so they get few steps. */
enum { FIRST_LOSING = 16, SURVEYED_PILES = 2000, SURVEY_STEPS = 1 << 22 };

/* It has no padding, so that rows compare as bytes. */
typedef struct {
    uint32_t wins, has_move;
    uint64_t take, split;
} MoveRow;

static Status fill_row(PileStrategy *strategy, uint64_t pile, Move *move, MoveRow *row) {
    TRY(strategy->method->value(strategy, WORD(pile), move->take));
    row->wins = mpz_sgn(move->take) != 0;
    bool found = false;
    move_rewind(move);
    if (row->wins)
        TRY(strategy->method->next_move(strategy, WORD(pile), WORD(0), move, &found));
    row->has_move = found;
    row->take = row->has_move ? mpz_get_ui(move->take) : 0;
    row->split = row->has_move ? mpz_get_ui(move->split) : 0;
    return OK;
}

static void write_row(const MoveRow *row, Text *text) {
    if (!row->has_move)
        text_add(text, row->wins ? "wins, with no move to make" : "loses");
    else
        text_add(text, row->split ? "take %lu, splitting off %lu" : "take %lu", row->take, row->split);
}

/* The rows are proved to repeat mod `modulus` from `floor` on. A shorter period or an earlier start may do.
 */
static void write_rows(const MoveRow *rows, uint64_t floor, uint64_t modulus, Text *text) {
    const uint64_t period = least_block_period(rows + floor, sizeof *rows, modulus);
    while (floor && memcmp(&rows[floor - 1], &rows[floor - 1 + period], sizeof *rows) == 0)
        floor--;
    if (floor + period > MOST_ROWS || floor > MOST_EARLY_ROWS)
        return;
    text_add(text, "\n\nThe first winning move:\n");
    for (uint64_t pile = 0; pile < floor; pile++) {
        text_add(text, "\n    n = %-3lu  ", pile);
        write_row(&rows[pile], text);
    }
    if (floor)
        text_add(text, "\n    and from n = %lu on:", floor);
    for (uint64_t remainder = 0; remainder < period; remainder++) {
        if (period == 1)
            text_add(text, "\n    any n    ");
        else
            text_add(text, "\n    n mod %lu = %-*lu  ", period, period > 10 ? 2 : 1, remainder);
        write_row(&rows[floor + (remainder + period - floor % period) % period], text);
    }
}

Status write_move_table(Text *text, PileStrategy *strategy) {
    Cycle cycle;
    MOVE(move);
    MoveRow *rows = NULL;
    mpz_inits(cycle.floor, cycle.modulus, NULL);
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
    mpz_clears(cycle.floor, cycle.modulus, NULL);
    return status == TAKEAWAY_UNDECIDED ? OK : status;
}

Status write_first_losing_piles(Text *text, PileStrategy *strategy) {
    const uint64_t outer_limit = budget_limit_part(strategy->context, SURVEY_STEPS);
    uint64_t losing[FIRST_LOSING];
    size_t count = 0;
    uint64_t pile = 0;
    INTEGER(value);
    Status status = OK;
    for (; count < FIRST_LOSING && pile < SURVEYED_PILES &&
           (status = strategy_value(strategy, WORD(pile), value)) == OK;
         pile++)
        if (!mpz_sgn(value))
            losing[count++] = pile;
    budget_limit_steps(strategy->context, outer_limit);
    if (count) {
        start_sentence(text);
        text_add(text, "Up to pile %lu, the losing pile%s ", pile - 1, count == 1 ? " is" : "s are");
        write_words(text, losing, count, "and");
        text_add_string(text, ".");
    }
    return status == TAKEAWAY_NO_MEMORY ? status : OK;
}
