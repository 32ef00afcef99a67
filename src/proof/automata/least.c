/* A position's *rank* has its total and then each pile, in fields of equal width. Each digit adds a fixed
 * amount to that, so the least rank is the length of a shortest path. */
#include "proof/automata/least.h"

#include "base/budget.h"
#include "proof/automata/logic.h"

/* The least position's total is at most that of a shortest one, so none of its piles has more digits than
 * this beyond those: five more Fibonacci digits are worth over eight times as much. */
enum { SPARE_DIGITS = 5 };

typedef struct {
    Context *context;
    const Automaton *automaton;
    size_t piles, field_bits;
    Integers of_letters; /* the rank of each, in the last place */
    Integers
        ranks; /* by state: the least of the last digits that it accepts, or -1; and then room for the next */
} RankSearch;

static Status start_search(RankSearch *search) {
    const Automaton *const automaton = search->automaton;
    uint8_t digits[MAX_TRACKS] = {0};
    INTEGER(rank);
    do {
        mpz_set_ui(rank, 0);
        for (size_t pile = 0; pile < search->piles; pile++)
            mpz_add_ui(rank, rank, digits[place_variable(pile)]);
        for (size_t pile = 0; pile < search->piles; pile++) {
            mpz_mul_2exp(rank, rank, search->field_bits);
            mpz_add_ui(rank, rank, digits[place_variable(pile)]);
        }
        TRY(integers_push(search->context, &search->of_letters, rank));
    } while (next_digits(automaton->numeration, automaton->tracks, digits));
    for (size_t i = 0; i < 2 * (size_t)automaton->count; i++) {
        mpz_set_si(rank, automaton->labels[i % automaton->count] ? 0 : -1);
        TRY(integers_push(search->context, &search->ranks, rank));
    }
    return OK;
}

/* Puts one more digit in front. */
static Status add_place(RankSearch *search, mpz_srcptr worth) {
    const Automaton *const automaton = search->automaton;
    mpz_t *const ranks = search->ranks.items;
    INTEGER(rank);
    for (uint32_t state = 0; state < automaton->count; state++) {
        mpz_ptr least = ranks[automaton->count + state];
        mpz_set_si(least, -1);
        for (uint32_t letter = 0; letter < automaton->letters; letter++) {
            mpz_set(rank, ranks[automaton_step(automaton, state, letter)]);
            if (mpz_sgn(rank) < 0)
                continue;
            mpz_addmul(rank, worth, search->of_letters.items[letter]);
            if (mpz_sgn(least) < 0 || compare(rank, least) < 0)
                TRY(integer_keep(search->context, least, rank, &search->ranks.charged));
        }
        TRY(budget_spend(search->context, automaton->letters * (8 + mpz_size(least) * mpz_size(worth)), 0,
                         END_UNCOUNTED));
    }
    for (uint32_t state = 0; state < automaton->count; state++)
        mpz_swap(ranks[state], ranks[automaton->count + state]);
    return OK;
}

static Status search_ranks(RankSearch *search, mpz_srcptr some_pile, Integers *least) {
    INTEGER(worth);
    INTEGER(lower);
    search->field_bits = mpz_sizeinbase(some_pile, 2) + (size_t)8 * (SPARE_DIGITS + 2);
    TRY(start_search(search));
    mpz_set_ui(worth, 1);
    mpz_set_ui(lower, 1);
    for (size_t spare = 0; spare < SPARE_DIGITS;
         next_place_value(search->automaton->numeration, worth, lower)) {
        spare += compare(worth, some_pile) > 0;
        TRY(add_place(search, worth));
    }
    for (size_t pile = search->piles; pile-- > 0;) {
        mpz_fdiv_q_2exp(worth, search->ranks.items[0], pile * search->field_bits);
        mpz_fdiv_r_2exp(worth, worth, search->field_bits);
        TRY(integers_push(search->context, least, worth));
    }
    return OK;
}

Status find_least_position(Pool *pool, const Automaton *automaton, size_t piles, Integers *least) {
    WITNESS(shortest);
    least->count = 0;
    if (!find_accepted(pool, automaton, &shortest))
        return pool->status;
    if (piles == 1)
        return integers_push(pool->context, least, shortest.numbers[TRACK_PILE]);
    for (size_t pile = 1; pile < piles; pile++)
        raise_to(shortest.numbers[TRACK_PILE], shortest.numbers[place_variable(pile)]);
    RankSearch search = {pool->context, automaton, .piles = piles};
    const Status status = search_ranks(&search, shortest.numbers[TRACK_PILE], least);
    integers_free(pool->context, &search.of_letters);
    integers_free(pool->context, &search.ranks);
    return status;
}
