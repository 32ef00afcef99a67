#include "strategy/position/solver.h"

void solver_init(Context *context, Solver *solver) {
    *solver = (Solver){.context = context};
    rule_init(&solver->rule);
    for (size_t sense = 0; sense < SENSE_COUNT; sense++) {
        strategy_init(context, &solver->strategies[sense]);
        mpz_inits(solver->cycles[sense].floor, solver->cycles[sense].modulus, NULL);
    }
}

static void forget(Solver *solver) {
    for (size_t sense = 0; sense < SENSE_COUNT; sense++) {
        strategy_close(&solver->strategies[sense]);
        solver->has_cycle[sense] = false;
    }
    search_free(solver->search);
    solver->search = NULL;
}

void solver_free(Solver *solver) {
    forget(solver);
    for (size_t sense = 0; sense < SENSE_COUNT; sense++) {
        strategy_free(&solver->strategies[sense]);
        mpz_clears(solver->cycles[sense].floor, solver->cycles[sense].modulus, NULL);
    }
    rule_free(solver->context, &solver->rule);
}

Status solver_bind(Solver *solver, const Syntax *syntax, const Integers *arguments) {
    forget(solver);
    return rule_bind(solver->context, &solver->rule, syntax, arguments);
}

bool solver_is_costly(const Solver *solver) {
    bool costly = solver->search != NULL;
    for (size_t sense = 0; sense < SENSE_COUNT; sense++)
        costly = costly || solver->strategies[sense].state;
    return costly;
}

Status solver_strategy(Solver *solver, Sense sense, PileStrategy **strategy) {
    /* A game that splits piles needs its nim-values even for outcomes, so one strategy serves both. */
    *strategy =
        &solver->strategies[sense == SENSE_OUTCOMES && rule_splits(&solver->rule) ? SENSE_VALUES : sense];
    if ((*strategy)->method)
        return OK;
    if (!has_pile_values(&solver->rule))
        return BAD_INPUT(solver->context,
                         "in %s a pile has no value by itself; only positions can be solved or played",
                         solver->rule.kind == GAME_WYTHOFF ? "Wythoff's game" : "Fibonacci Nim");
    TRY(strategy_choose(*strategy, &solver->rule, (Sense)(*strategy - solver->strategies)));
    return (*strategy)->method ? OK : strategy_open(*strategy, &searched_pile_method, &solver->rule, sense);
}

Status solver_cycle(Solver *solver, Sense sense, Effort effort, const Cycle **cycle) {
    if (!solver->has_cycle[sense] && has_pile_values(&solver->rule)) {
        PileStrategy *strategy;
        TRY(solver_strategy(solver, sense, &strategy));
        TRY(strategy_cycle(strategy, effort, &solver->cycles[sense]));
        solver->has_cycle[sense] = mpz_sgn(solver->cycles[sense].modulus) != 0;
    }
    *cycle = solver->has_cycle[sense] ? &solver->cycles[sense] : NULL;
    return OK;
}
