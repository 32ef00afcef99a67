/* Listing and counting the piles of a range, under a plain rule. */
#include "query/queries.h"

/* After this many piles in a row that a listing leaves out, it looks ahead by counting. */
enum { LONG_GAP = 1 << 14 };

Status check_range(Context *context, mpz_srcptr first, mpz_srcptr last) {
    if (mpz_sgn(first) < 0)
        return BAD_INPUT(context, "a pile can't be negative");
    return mpz_cmp(first, last) <= 0 ? OK : BAD_INPUT(context, "the range is empty");
}

Status count_piles_below(PileStrategy *strategy, bool losing, mpz_srcptr end, mpz_ptr count) {
    TRY(strategy->method->count_losing(strategy, end, count));
    if (!losing)
        mpz_sub(count, end, count);
    return budget_spend(strategy->context, 64 + mpz_size(end), 0, END_UNCOUNTED);
}

/* Raises `pile` to the next that loses, or else wins; or past `last`. It strides out, then halves back. */
static Status skip_gap(PileStrategy *strategy, bool losing, mpz_srcptr last, mpz_ptr pile) {
    INTEGER(before);
    INTEGER(stride);
    INTEGER(probe);
    INTEGER(count);
    TRY(count_piles_below(strategy, losing, pile, before));
    mpz_set_ui(stride, LONG_GAP);
    for (bool overshot = false; mpz_sgn(stride) && mpz_cmp(pile, last) <= 0;) {
        mpz_add(probe, pile, stride);
        mpz_add_ui(count, last, 1);
        lower_to(probe, count);
        TRY(count_piles_below(strategy, losing, probe, count));
        if (mpz_cmp(count, before) == 0)
            mpz_swap(pile, probe);
        else
            overshot = true;
        (overshot ? mpz_fdiv_q_2exp : mpz_mul_2exp)(stride, stride, 1);
    }
    return OK;
}

static Status list_lengths(takeaway_game *game, mpz_srcptr first, mpz_srcptr last, takeaway_row *row,
                           void *data) {
    Solver *solver;
    Lengths *lengths;
    INTEGER(pile);
    INTEGER(length);
    TRY(game_enter_opening(game, &solver));
    TRY(solver_lengths(solver, game->convention, &lengths));
    mpz_sub(length, last, first);
    const uint64_t total = clamp_to_word(length, END_UNCOUNTED - 1) + 1;
    mpz_set(pile, first);
    for (uint64_t done = 0; mpz_cmp(pile, last) <= 0; done++, mpz_add_ui(pile, pile, 1)) {
        TRY(length_of(lengths, pile, OPENING, length));
        if (!row(data, pile, length))
            break;
        TRY(budget_spend(solver->context, 16 * mpz_size(pile), done, total));
    }
    return OK;
}

Status list_piles(takeaway_game *game, takeaway_listing listing, mpz_srcptr first, mpz_srcptr last,
                  takeaway_row *row, void *data) {
    if (listing == TAKEAWAY_LENGTHS)
        return list_lengths(game, first, last, row, data);
    Context *const context = &game->context->base;
    const Quantity quantity = listing == TAKEAWAY_NIM_VALUES ? QUANTITY_NIM_VALUE : QUANTITY_OUTCOME;
    PileStrategy *strategy;
    TRY(game_strategy(game, (Question){game->convention, quantity}, &strategy));
    TRY(strategy_expect(strategy, last));
    INTEGER(pile);
    INTEGER(value);
    mpz_sub(value, last, first);
    const uint64_t total = clamp_to_word(value, END_UNCOUNTED - 1) + 1;
    const bool filters = listing == TAKEAWAY_LOSING_PILES || listing == TAKEAWAY_WINNING_PILES;
    mpz_set(pile, first);
    for (uint64_t done = 0, gap = 0; mpz_cmp(pile, last) <= 0; done++) {
        TRY(strategy->method->value(strategy, pile, value));
        const bool losing = mpz_sgn(value) == 0;
        gap = filters && losing != (listing == TAKEAWAY_LOSING_PILES) ? gap + 1 : 0;
        if (!gap && !row(data, pile, listing == TAKEAWAY_NIM_VALUES ? value : WORD(!losing)))
            break;
        mpz_add_ui(pile, pile, 1);
        if (gap == LONG_GAP && strategy_counts_quickly(strategy))
            TRY(skip_gap(strategy, !losing, last, pile));
        TRY(budget_spend(context, 16 * mpz_size(pile), done, total));
    }
    return OK;
}

Status count_losing_piles(takeaway_game *game, mpz_srcptr first, mpz_srcptr last, mpz_ptr losing) {
    PileStrategy *strategy;
    TRY(game_strategy(game, outcome_question(game), &strategy));
    TRY(strategy_expect(strategy, last));
    INTEGER(end);
    INTEGER(all);
    INTEGER(before);
    mpz_add_ui(end, last, 1);
    TRY(strategy->method->count_losing(strategy, end, all));
    TRY(strategy->method->count_losing(strategy, first, before));
    mpz_sub(losing, all, before);
    return OK;
}
