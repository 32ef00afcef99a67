/* One pile, beside any number of empty ones. */
#include "base/budget.h"
#include "strategy/position/position.h"

static Sense sense_of(const Position *position) {
    return position->misere ? SENSE_MISERE : SENSE_OUTCOMES;
}

static Status solve(Position *position, bool *applies) {
    size_t filled = 0;
    position->tally = 0;
    for (size_t i = 0; i < position->piles.count && filled < 2; i++)
        if (position->piles.entries[i]) {
            filled++;
            position->tally = i;
        }
    *applies = position->piles.count && filled < 2;
    if (!*applies)
        return OK;
    TRY(solver_strategy(position->solver, sense_of(position), &position->strategy));
    TRY(position->strategy->method->value(position->strategy, PILE(&position->piles, position->tally),
                                          position->total));
    budget_count(position->solver->context,
                 STEPS_PER_PILE_LIMB * mpz_size(PILE(&position->piles, position->tally)));
    position->first_wins = mpz_sgn(position->total) != 0;
    return OK;
}

static Status next_move(Position *position, size_t index, Move *move, bool *found) {
    PileStrategy *const strategy = position->strategy;
    *found = false;
    return index == position->tally
               ? strategy->method->next_move(strategy, PILE(&position->piles, index), WORD(0), move, found)
               : OK;
}

static void explain(const Position *position, Text *text) {
    PileStrategy *const strategy = position->strategy;
    TEXT(formula);
    if (strategy_basis(strategy) == BASIS_PERIOD)
        strategy_formula(strategy, sense_of(position), "n", &formula);
    strategy->method->explain(strategy, sense_of(position), false, text);
    text->failed |= formula.failed;
    if (formula.length)
        text_add(text, " A pile loses just when %s.", formula.characters);
    if (strategy->has_values)
        text_add(text, " This pile's nim-value is %s.", brief(position->total).text);
    else
        text_add(text, " This pile is a %s one.", position->first_wins ? "winning" : "losing");
}

const PositionMethod one_pile_method = {"one pile", solve, next_move, explain, BASIS_OF_PILES};
