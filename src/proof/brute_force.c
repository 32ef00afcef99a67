#include "proof/brute_force.h"

#include "base/budget.h"
#include "rule/reference.h"

/* Brute force is quadratic for most games, so it stops after this many steps: a few seconds' worth. With
 * `last` or `turn` it is cubic, and its steps are slower. */
enum { MOST_STEPS = 1 << 30, MOST_STEPS_WITH_HISTORY = 1 << 27 };

static Status compare_openings(Reference *reference, Question question, ValueAt *value_at, void *data,
                               uint64_t end, uint64_t *agreed) {
    const bool has_pairs = piles_needed(reference->syntax);
    const uint64_t count = has_pairs ? end * end : end;
    INTEGER(given);
    for (; *agreed < count; ++*agreed) {
        const uint32_t piles[] = {(uint32_t)(*agreed % end), (uint32_t)(*agreed / end)};
        uint32_t value;
        TRY(reference_value(reference, piles, &value));
        TRY(value_at(data, WORD(*agreed), given));
        if (asks_values(question) ? !equals_word(given, value) : !mpz_sgn(given) != !value)
            return has_pairs
                       ? REJECT(reference->context, "by brute force, (%u, %u) has another outcome", piles[0],
                                piles[1])
                       : REJECT(reference->context, "by brute force, pile %u has another value", piles[0]);
        TRY(budget_spend(reference->context, 64, *agreed, count));
    }
    return OK;
}

static Status compare_within_limits(Context *context, Definition game, Question question, ValueAt *value_at,
                                    void *data, uint64_t end, uint64_t *agreed) {
    Reference reference = {context, game.syntax, game.arguments, .convention = question.convention};
    *agreed = 0;
    const uint64_t outer_limit =
        budget_limit_part(context, game.syntax->kind == GAME_HISTORY ? MOST_STEPS_WITH_HISTORY : MOST_STEPS);
    const Status status =
        compare_openings(&reference, question, value_at, data, min_word(end, MOST_STEPS), agreed);
    budget_limit_steps(context, outer_limit);
    reference_free(&reference);
    return status;
}

Status compare_with_brute_force(Context *context, Definition game, Question question, ValueAt *value_at,
                                void *data, uint64_t end, uint64_t *agreed) {
    const Status status = compare_within_limits(context, game, question, value_at, data, end, agreed);
    return status == TAKEAWAY_UNDECIDED ? OK : status;
}

Status compare_whole_sample(Context *context, Definition game, Question question, ValueAt *value_at,
                            void *data, uint64_t end) {
    return compare_within_limits(context, game, question, value_at, data, end, &(uint64_t){0});
}

static Status compare_position(const TupleDecision *self, Reference *reference, const Integers *piles) {
    uint64_t state[FIRST_PILE + MOST_PLACES] = {0};
    INTEGER(value);
    bool wins;
    for (size_t i = 0; i < piles->count; i++)
        state[FIRST_PILE + i] = mpz_get_ui(piles->items[i]);
    TRY(reference_wins(reference, (Key){state, FIRST_PILE + piles->count}, &wins));
    TRY(self->values.at(self->values.data, piles, value));
    return wins == (mpz_sgn(value) != 0)
               ? OK
               : REJECT(self->context, "by brute force, %s has another outcome", brief_piles(piles).text);
}

Status compare_positions_with_brute_force(const TupleDecision *decision, uint64_t last) {
    Reference reference = {decision->context, decision->game.syntax, decision->game.arguments,
                           .convention = decision->question.convention};
    Integers piles = {0};
    Status status = OK;
    assert(decision->piles <= MOST_PLACES && last <= LARGEST_TREE);
    for (uint64_t total = 0; status == OK && total <= last; total++) {
        status = first_with_total(decision, total, &piles);
        for (bool has_more = true; status == OK && has_more; has_more = next_with_total(&piles))
            status = compare_position(decision, &reference, &piles);
    }
    integers_free(decision->context, &piles);
    reference_free(&reference);
    return status;
}
