/* Automata for the positions of an arrow rule, guessed from its tables. */
#include "methods/tuples/tuples.h"

/* A table's cell costs about so many steps. */
enum { STEPS_PER_CELL = 4 };

typedef struct {
    TupleSolver *solver;
    Measure measure;
    TupleTables *tables; /* of its own, so that they are freed when the search ends */
} TableSampler;

static Status sample(void *data, const Box *box, uint8_t *values) {
    TableSampler *const sampler = data;
    Context *const context = sampler->solver->context;
    const TupleTable *table;
    if (!sampler->tables)
        TRY(tables_new(context, sampler->solver->rule, sampler->solver->convention, box->count,
                       &sampler->tables));
    const uint64_t most_cost = context->clock.steps_left / STEPS_PER_CELL;
    uint64_t cost;
    TRY(tables_fill(sampler->tables, (TableRequest){sampler->measure, box->sides, most_cost, false}, &table,
                    &cost));
    if (!table)
        return cost ? budget_spend(context, context->clock.steps_left + STEPS_PER_READING, 0, END_UNCOUNTED)
                    : UNDECIDED(context, "no table shows an automaton that can be proved");
    int64_t piles[MOST_TABLE_PILES] = {0};
    const uint64_t width = box->sides[box->count - 1];
    do {
        const uint64_t start = box_cell(&table->box, piles);
        for (uint64_t i = 0; i < width; i++)
            *values++ = (uint8_t)min_word(table_entry(table, start + i) ^ SETTLED, LARGEST_SAMPLED);
    } while (next_piles(box->count - 1, box->sides, piles));
    return budget_spend(context, box->cells, 0, END_UNCOUNTED);
}

ProvedAutomaton *tuples_known_automaton(const TupleSolver *solver, Measure measure, const Integers *piles) {
    return measure == MEASURE_LENGTH
               ? NULL
               : shelf_look_up(&solver->automata, tuples_question(solver, measure), piles);
}

Status tuples_find_automaton(TupleSolver *solver, Measure measure, size_t pile_count, const Integers *piles,
                             uint64_t steps, ProvedAutomaton **found) {
    *found = NULL;
    if (measure == MEASURE_LENGTH)
        return OK;
    TableSampler sampler = {solver, measure, NULL};
    const AutomatonRequest request = {solver->context, rule_definition(solver->rule),
                                      pile_count,      tuples_question(solver, measure),
                                      sample,          .data = &sampler};
    const Status status = shelf_search(&solver->automata, &request, piles, steps, found);
    tables_free(sampler.tables);
    return status;
}
