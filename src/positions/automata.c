#include "positions/automata.h"

void oracle_init(PositionOracle *oracle, Solver *solver, Question question) {
    position_init(&oracle->position, solver->context, question.convention);
    oracle->position.solver = solver;
    oracle->quantity = question.quantity;
}

void oracle_free(PositionOracle *oracle) {
    position_free(&oracle->position);
}

Status oracle_value(void *oracle, const Integers *piles, mpz_ptr value) {
    Position *const position = &((PositionOracle *)oracle)->position;
    piles_empty(position->context, &position->board.piles);
    for (size_t i = 0; i < piles->count; i++)
        TRY(piles_insert(position->context, &position->board.piles, i, piles->items[i]));
    if (((PositionOracle *)oracle)->quantity == QUANTITY_OUTCOME) {
        TRY(position_solve(position));
        mpz_set_ui(value, position->first_wins);
        return OK;
    }
    TRY(position_survey(position));
    TRY(position_add_values(position));
    mpz_set(value, position->sum.nim_sum);
    return OK;
}

typedef struct {
    PositionOracle *oracle;
    size_t piles;
} PositionSampler;

static Status value_in_state(void *data, const int64_t *places, mpz_ptr value) {
    const PositionSampler *const sampler = data;
    Position *const position = &sampler->oracle->position;
    const Syntax *const syntax = position->solver->rule.syntax;
    WordView views[MOST_PLACES];
    mpz_t piles[MOST_PLACES];
    for (size_t i = 0; i < sampler->piles; i++)
        *piles[i] = *view_word(&views[i], (uint64_t)places[i]);
    mpz_set_si(position->board.last, syntax->reads_last ? places[sampler->piles] : 0);
    position->board.moves_made =
        syntax->reads_turn ? (uint64_t)places[sampler->piles + syntax->reads_last] : 0;
    return oracle_value(sampler->oracle, &(Integers){piles, .count = sampler->piles}, value);
}

static Status sample(void *data, const Box *box, uint8_t *values) {
    return sample_one_by_one(((PositionSampler *)data)->oracle->position.context, value_in_state, data, box,
                             values);
}

Status solver_automaton(Solver *solver, Question question, size_t piles, const Integers *covered,
                        uint64_t steps, ProvedAutomaton **found, const char **reason) {
    if (rule_has_arrows(&solver->rule) && (piles == 1 || is_of_tuples(solver->rule.written))) {
        TupleSolver *tuples;
        TRY(solver_tuples(solver, question.convention, &tuples));
        *reason = tuples->automata.reason;
        return tuples_find_automaton(tuples, asks_values(question) ? MEASURE_NIM_VALUE : MEASURE_OUTCOME,
                                     piles, covered, steps, found);
    }
    POSITION_ORACLE(oracle, solver, question);
    oracle.position.is_sample = true;
    const AutomatonRequest request = {solver->context, rule_definition(&solver->rule),
                                      piles,           question,
                                      sample,          .data = &(PositionSampler){&oracle, piles}};
    *reason = solver->automata.reason;
    return shelf_search(&solver->automata, &request, covered, steps, found);
}

Status solver_tuple_proof(Solver *solver, Question question, size_t piles,
                          const TupleCertificate **certificate) {
    ProvedAutomaton *found;
    TRY(solver_automaton(solver, question, piles, NULL, steps_for_proof(solver->context), &found,
                         &(const char *){NULL}));
    *certificate = found ? &found->certificate : NULL;
    return OK;
}

Status solver_proof_for_sum(Solver *solver, Convention convention, Check *check) {
    const Certificate *found = NULL;
    *check = (Check){.context = solver->context};
    if (convention == CONVENTION_NORMAL && rule_is_among(&solver->rule, PILE_SHAPES))
        TRY(solver_certificate(solver, NIM_VALUES, EFFORT_BRIEF, &found));
    return found && certificate_is_complete(found) ? solver_proof(solver, NIM_VALUES, check) : OK;
}
