/* Rows of a table, drawn evenly: the choice of a way, and the plainest one. */
#include "query/sampling/sampling.h"

#include "positions/automata.h"

enum { MOST_WANTED = 1000000000 };

/* Up to so many tries a row, guessing beats a search by rank: among single piles; among a few piles, whose
 * counts are slow; and among more piles than an automaton could count. */
enum { TRIES_FOR_ONE_PILE = 16, TRIES_FOR_FEW_PILES = 1 << 12, TRIES_FOR_MANY_PILES = 1 << 24 };

static void sampling_free(Sampling *sampling) {
    mpz_clears(sampling->size, sampling->rows, NULL);
}

static Status count_rows(Sampling *sampling) {
    const takeaway_box *const box = sampling->question.box;
    INTEGER(other);
    if (!lists_every_position(sampling)) {
        const bool losing = sampling->listing == TAKEAWAY_LOSING_PILES;
        TRY(takeaway_count_box(sampling->game, box, NULL, NULL, losing ? sampling->rows : other,
                               losing ? other : sampling->rows));
        mpz_add(sampling->size, sampling->rows, other);
        return OK;
    }
    mpz_set_ui(sampling->size, 1);
    for (size_t i = 0; i < box->piles && is_word(sampling->size); i++) {
        mpz_sub(other, box->last[i], box->first[i]);
        mpz_addmul(sampling->size, sampling->size, other);
    }
    mpz_set(sampling->rows, sampling->size);
    return OK;
}

/* Draws positions, and keeps those that are rows. */
static Status draw_by_guessing(Sampling *sampling, Integers *piles, DistinctPositions *drawn) {
    POSITION_ORACLE(oracle, sampling->question.solver, outcome_question(sampling->game));
    INTEGER(wins);
    while (drawn->keys.count < sampling->wanted) {
        TRY(draw_position(sampling->context, &sampling->random, drawn->box, piles));
        if (!lists_every_position(sampling))
            TRY(oracle_value(&oracle, piles, wins));
        if (sampling->listing != (mpz_sgn(wins) ? TAKEAWAY_LOSING_PILES : TAKEAWAY_WINNING_PILES))
            TRY(distinct_add(drawn, piles));
        TRY(budget_spend(sampling->context, 32 * piles->count + 4 * mpz_size(piles->items[0]),
                         drawn->keys.count, sampling->wanted));
    }
    return OK;
}

/* Where most rows are wanted, guesses would mostly repeat each other. */
static Status draw_rows(Sampling *sampling, Integers *piles, DistinctPositions *drawn) {
    const size_t count = drawn->box->piles;
    if (compare(sampling->rows, WORD(2 * sampling->wanted)) < 0)
        return draw_by_rank(sampling, drawn);
    INTEGER(quotient);
    mpz_tdiv_q(quotient, sampling->size, sampling->rows);
    const uint64_t tries = clamp_to_word(quotient, UINT64_MAX);
    const uint64_t most_tries = count == 1             ? TRIES_FOR_ONE_PILE
                                : count <= MOST_PLACES ? TRIES_FOR_FEW_PILES
                                                       : TRIES_FOR_MANY_PILES;
    if (count > 1 && tries > TRIES_FOR_ONE_PILE)
        TRY(draw_by_value(sampling, most_tries, drawn));
    return drawn->keys.count     ? OK
           : tries <= most_tries ? draw_by_guessing(sampling, piles, drawn)
                                 : draw_by_rank(sampling, drawn);
}

/* The caller's callback, and whether it wants more. */
typedef struct {
    takeaway_box_row *row;
    void *data;
    bool goes_on;
} RowTaker;

static bool give_row(void *data, const mpz_srcptr *piles, mpz_srcptr value) {
    RowTaker *const taker = data;
    return taker->goes_on = taker->row(taker->data, piles, value);
}

/* A row's value comes from the table of a box with just that position. */
static Status give_rows(const Sampling *sampling, const DistinctPositions *drawn, Integers *piles,
                        mpz_srcptr *pointers, RowTaker taker) {
    for (size_t done = 0; taker.goes_on && done < drawn->keys.count; done++) {
        TRY(distinct_get(drawn, done, piles));
        for (size_t i = 0; i < piles->count; i++)
            pointers[i] = piles->items[i];
        if (lists_every_position(sampling))
            TRY(takeaway_table_box(sampling->game, sampling->listing,
                                   &(takeaway_box){piles->count, pointers, pointers}, give_row, &taker));
        else
            give_row(&taker, pointers, WORD(sampling->listing == TAKEAWAY_WINNING_PILES));
        TRY(budget_spend(sampling->context, 64 * piles->count, done, drawn->keys.count));
    }
    return OK;
}

static Status draw_and_give(Sampling *sampling, Integers *piles, mpz_srcptr *pointers, RowTaker taker) {
    DISTINCT_POSITIONS(drawn, sampling->context, sampling->question.box);
    TRY(count_rows(sampling));
    if (!mpz_sgn(sampling->rows))
        return OK;
    TRY(draw_rows(sampling, piles, &drawn));
    TRY(distinct_sort(&drawn));
    return give_rows(sampling, &drawn, piles, pointers, taker);
}

takeaway_status takeaway_sample_box(takeaway_game *game, takeaway_listing listing, const takeaway_box *box,
                                    uint64_t count, uint64_t seed, takeaway_box_row *row, void *data) {
    Context *const context = &game->context->base;
    if (count < 1 || count > MOST_WANTED)
        return BAD_INPUT(context, "a sample has from 1 to 10^9 rows");
    __attribute__((cleanup(sampling_free)))
    Sampling sampling = {context, game, .listing = listing, count, .random = {seed}};
    mpz_inits(sampling.size, sampling.rows, NULL);
    TRY(open_box(game, box, &sampling.question));
    mpz_srcptr *pointers = NULL;
    TRY(block_reserve(context, &pointers, box->piles, sizeof(mpz_srcptr), false));
    Integers piles = {0};
    const Status status = draw_and_give(&sampling, &piles, pointers, (RowTaker){row, data, true});
    integers_free(context, &piles);
    release(context, pointers);
    return status;
}
