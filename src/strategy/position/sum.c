/* Several piles, by their nim-values: in normal play always, and in misère play with a fixed move set. */
#include "base/budget.h"
#include "strategy/position/position.h"

Status position_nim_sum(Position *position, mpz_ptr sum, size_t *large_values) {
    PileStrategy *strategy;
    TRY(solver_strategy(position->solver, SENSE_VALUES, &strategy));
    mpz_ptr value = position->scratch;
    uint64_t word_sum = 0;
    *large_values = 0;
    mpz_set_ui(sum, 0);
    for (size_t i = 0; i < position->piles.count; i++) {
        mpz_srcptr pile = PILE(&position->piles, i);
        TRY(strategy->method->value(strategy, pile, value));
        *large_values += clamp_to_word(value, 2) > 1;
        if (mpz_size(value) > 1)
            mpz_xor(sum, sum, value);
        else
            word_sum ^= mpz_getlimbn(value, 0);
        TRY(budget_spend(position->solver->context, 4 + STEPS_PER_PILE_LIMB * mpz_size(pile), i,
                         position->piles.count));
    }
    mpz_xor(sum, sum, WORD(word_sum));
    return OK;
}

static Status add_values(Position *position) {
    TRY(solver_strategy(position->solver, SENSE_VALUES, &position->strategy));
    TRY(position_nim_sum(position, position->total, &position->tally));
    position->first_wins = !equals_word(position->total, position->misere && !position->tally);
    return OK;
}

static Status solve_normal(Position *position, bool *applies) {
    *applies = !position->misere;
    return *applies ? add_values(position) : OK;
}

static Status solve_misere(Position *position, bool *applies) {
    *applies = position->misere && rule_fixed_moves(&position->solver->rule);
    return *applies ? add_values(position) : OK;
}

/* The pile must be brought to the XOR of the others; in misère play, if none of those exceeds 1, to its
 * opposite. */
static Status next_move(Position *position, size_t index, Move *move, bool *found) {
    PileStrategy *const strategy = position->strategy;
    mpz_ptr target = position->scratch;
    TRY(strategy->method->value(strategy, PILE(&position->piles, index), target));
    const bool others_are_small = position->tally == (mpz_cmp_ui(target, 1) > 0);
    mpz_xor(target, target, position->total);
    if (position->misere && others_are_small)
        mpz_combit(target, 0);
    return strategy->method->next_move(strategy, PILE(&position->piles, index), target, move, found);
}

static void explain(const Position *position, Text *text) {
    position->strategy->method->explain(position->strategy, SENSE_VALUES, false, text);
    text_add(text, " The XOR of the piles' nim-values is %s, and ", brief(position->total).text);
    if (!position->misere)
        text_add(text, "a position loses just when that is 0.");
    else if (position->tally)
        text_add(text, "as some value exceeds 1, a misère position loses just when that is 0 (Ferguson).");
    else
        text_add(text, "as no value exceeds 1, a misère position loses just when that is 1 (Ferguson).");
}

const PositionMethod sum_method = {"sum", solve_normal, next_move, explain, BASIS_OF_PILES};
const PositionMethod misere_sum_method = {"misère sum", solve_misere, next_move, explain, BASIS_OF_PILES};
