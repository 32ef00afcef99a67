#include "methods/tuples/tuples.h"

#include "methods/tuples/formulas.h"

/* A table this cheap is made at once. Before a dearer one, a search gets a share of its cost, since the game
 * may reach only a few of its positions. */
enum { SMALL_COST = 1 << 14, SEARCH_SHARE = 4 };

/* Where there can be no table, a search gets a moment before automata are tried, and a second or two after
 * them. */
enum { BRIEF_SEARCH_STEPS = 1 << 18, FAR_SEARCH_STEPS = 1 << 28 };

/* A table for a listing may cost so many times the positions that are listed, or else this much. */
enum { MOST_COST_PER_POSITION = 1 << 10, MODEST_COST = 1 << 22 };

Status tuples_new(Context *context, const Rule *rule, Convention convention, TupleSolver **solver) {
    TRY(ALLOCATE(context, *solver, 1));
    TupleSolver *const made = *solver;
    const Expr *const constant = rule->written->arrows->constant;
    *made = (TupleSolver){context, rule, convention, .graph = {context, .rule = rule}};
    mpz_init_set_ui(made->constant, 1);
    if (constant)
        TRY(expr_value(context, constant, &(Scope){.arguments = rule->arguments}, made->constant));
    return convention == CONVENTION_NORMAL && rule_has_arrows(rule)
               ? separate_piles_new(context, rule, &made->separate)
               : OK;
}

void tuples_free(TupleSolver *solver) {
    if (!solver)
        return;
    for (size_t i = 0; i < solver->method_count; i++) {
        tables_free(solver->methods[i].tables);
        expr_free(solver->context, solver->methods[i].claims[0]);
        expr_free(solver->context, solver->methods[i].claims[1]);
    }
    release(solver->context, solver->methods);
    separate_piles_free(solver->separate);
    shelf_clear(solver->context, &solver->automata);
    search_free(solver->searches[0]);
    search_free(solver->searches[1]);
    graph_clear(&solver->graph);
    piles_free(solver->context, &solver->searched);
    integers_free(solver->context, &solver->after);
    mpz_clear(solver->constant);
    release(solver->context, solver);
}

static Status find_methods(TupleSolver *self, size_t pile_count, PileCountMethods **methods) {
    for (size_t i = 0; i < self->method_count; i++)
        if ((*methods = &self->methods[i])->pile_count == pile_count)
            return OK;
    PileCountMethods added = {.pile_count = pile_count};
    TRY(find_tuple_theorem(self->context, self->rule->written->arrows, self->rule, pile_count,
                           &added.theorem));
    TRY(RESERVE(self->context, self->methods, self->method_count + 1));
    *(*methods = &self->methods[self->method_count++]) = added;
    return OK;
}

Status tuples_theorem(TupleSolver *solver, size_t pile_count, const TupleTheorem **theorem) {
    PileCountMethods *methods;
    TRY(find_methods(solver, pile_count, &methods));
    *theorem = methods->theorem;
    return OK;
}

Status tuples_theorem_for(TupleSolver *solver, Measure measure, size_t pile_count,
                          const TupleTheorem **theorem) {
    TRY(tuples_theorem(solver, pile_count, theorem));
    if (*theorem &&
        !(measure == MEASURE_OUTCOME ? solver->convention == CONVENTION_NORMAL || (*theorem)->covers_misere
                                     : measure == MEASURE_NIM_VALUE && (*theorem)->value))
        *theorem = NULL;
    return OK;
}

TuplePosition tuples_position(const TupleSolver *solver, const Integers *piles) {
    return (TuplePosition){solver->context, piles, solver->constant, solver->convention == CONVENTION_MISERE,
                           solver->rule->written->arrows->name != UNNAMED};
}

Measure tuples_measure(const TupleSolver *solver, Measure measure) {
    return measure == MEASURE_OUTCOME && solver->rule->written->arrows->splits &&
                   solver->convention == CONVENTION_NORMAL && !solver->lacks_values
               ? MEASURE_NIM_VALUE
               : measure;
}

Status tuples_tables(TupleSolver *solver, Measure measure, const Integers *piles, int64_t *words,
                     TupleTables **tables) {
    PileCountMethods *methods;
    *tables = NULL;
    if (!piles->count || piles->count > MOST_TABLE_PILES ||
        (solver->rule->written->arrows->splits && measure != MEASURE_NIM_VALUE))
        return OK;
    for (size_t i = 0; i < piles->count; i++)
        if ((words[i] = (int64_t)clamp_to_word(piles->items[i], MOST_CELLS)) == MOST_CELLS)
            return OK;
    TRY(find_methods(solver, piles->count, &methods));
    const Status status = methods->tables ? OK
                                          : tables_new(solver->context, solver->rule, solver->convention,
                                                       piles->count, &methods->tables);
    if (status != OK)
        tables_free(methods->tables);
    *tables = methods->tables = status == OK ? methods->tables : NULL;
    return status;
}

Status tuples_search(TupleSolver *solver, Measure measure, const Integers *piles, Search **search,
                     SearchedPosition *position) {
    Search **const kept = &solver->searches[measure == MEASURE_LENGTH];
    if (!*kept)
        TRY(search_new(solver->context, solver->rule, 1, solver->convention, measure == MEASURE_LENGTH,
                       kept));
    piles_empty(solver->context, &solver->searched);
    for (size_t i = 0; i < piles->count; i++)
        TRY(piles_insert(solver->context, &solver->searched, i, piles->items[i]));
    *search = *kept;
    position->piles = &solver->searched;
    return OK;
}

static Status search_value(TupleSolver *self, Measure measure, const Integers *piles, uint32_t *value) {
    if (measure == MEASURE_NIM_VALUE)
        return graph_nim_value(&self->graph, piles, value);
    Search *search;
    SearchedPosition position = {.history = OPENING};
    TRY(tuples_search(self, measure, piles, &search, &position));
    TRY(search_score(search, &position, value));
    *value = measure == MEASURE_OUTCOME && *value != DRAWN ? *value % 2 : *value;
    return OK;
}

static Status search_briefly(TupleSolver *self, Measure measure, const Integers *piles, uint64_t cost,
                             uint32_t *value, bool *is_found) {
    *is_found = false;
    if (self->searched_steps >= cost / SEARCH_SHARE)
        return OK;
    const Attempt attempt = attempt_begin(self->context, cost / SEARCH_SHARE - self->searched_steps);
    const Status status = search_value(self, measure, piles, value);
    self->searched_steps += attempt.part - self->context->clock.steps_left;
    return attempt_end(self->context, attempt, status, is_found);
}

/* It leaves the basis as it is, unless it finds one. */
static Status try_automaton(TupleSolver *self, Measure measure, const Integers *piles, uint64_t steps,
                            uint32_t *value, Basis *basis) {
    ProvedAutomaton *automaton = tuples_known_automaton(self, measure, piles);
    if (!automaton && steps && rule_has_arrows(self->rule))
        TRY(tuples_find_automaton(self, measure, piles->count, piles, steps, &automaton));
    *basis = automaton ? BASIS_AUTOMATON : *basis;
    return automaton ? proved_value(self->context, automaton, piles, value) : OK;
}

const Expr *tuples_known_claim(const TupleSolver *solver, Measure measure, size_t pile_count) {
    for (size_t i = 0; measure != MEASURE_LENGTH && i < solver->method_count; i++)
        if (solver->methods[i].pile_count == pile_count)
            return solver->methods[i].claims[measure == MEASURE_NIM_VALUE];
    return NULL;
}

/* It looks once, and leaves the basis as it is unless it finds one. */
static Status try_formula(TupleSolver *self, Measure measure, size_t pile_count, Basis *basis) {
    const size_t index = measure == MEASURE_NIM_VALUE;
    int64_t words[MOST_TABLE_PILES];
    mpz_t empty[MOST_TABLE_PILES] = {0};
    PileCountMethods *methods;
    TupleTables *tables;
    TRY(tuples_tables(self, measure, &(Integers){empty, .count = pile_count}, words, &tables));
    TRY(find_methods(self, pile_count, &methods));
    if (measure == MEASURE_LENGTH || !tables || methods->has_sought_formula[index] ||
        !rule_has_arrows(self->rule))
        return OK;
    TRY(find_tuple_formula(self->context, self->rule, tuples_question(self, measure), tables, pile_count,
                           &methods->claims[index]));
    methods->has_sought_formula[index] = true;
    *basis = methods->claims[index] ? BASIS_FORMULA : *basis;
    return OK;
}

static bool is_huge(const Integers *piles) {
    for (size_t i = 0; i < piles->count; i++)
        if (clamp_to_word(piles->items[i], UINT32_MAX) == UINT32_MAX)
            return true;
    return false;
}

/* From a huge position a search rarely ends, so it goes on for long only if the caller has set a timeout. */
static Status value_past_tables(TupleSolver *self, Measure measure, const Integers *piles, uint32_t *value,
                                Basis *basis) {
    Context *const context = self->context;
    bool is_found = false;
    if (!self->has_searched_briefly) {
        const Attempt brief = attempt_begin(context, BRIEF_SEARCH_STEPS);
        TRY(attempt_end(context, brief, search_value(self, measure, piles, value), &is_found));
        self->has_searched_briefly = !is_found;
    }
    if (!is_found)
        TRY(try_automaton(self, measure, piles, MOST_AUTOMATON_STEPS, value, basis));
    if (!is_found && *basis != BASIS_AUTOMATON)
        TRY(try_formula(self, measure, piles->count, basis));
    if (is_found || *basis == BASIS_AUTOMATON || *basis == BASIS_FORMULA)
        return OK;
    const Attempt attempt = attempt_begin(
        context, is_huge(piles) && context->clock.timeout < 0 ? FAR_SEARCH_STEPS : NO_STEP_LIMIT);
    const Status status = search_value(self, measure, piles, value);
    const bool has_steps = context->clock.steps_left != 0;
    TRY(attempt_end(context, attempt, status, &is_found));
    return is_found || has_steps
               ? status
               : with_remedy(
                     context, TAKEAWAY_RAISE_TIMEOUT,
                     UNDECIDED(
                         context,
                         "%s is past every table, no pattern is proved for it, and a short search didn't end",
                         brief_piles(piles).text));
}

/* Where the basis is a formula, it leaves the value to that. */
static Status value_by_table_or_search(TupleSolver *self, Measure measure, const Integers *piles,
                                       uint32_t *value, Basis *basis) {
    int64_t words[MOST_TABLE_PILES] = {0};
    uint64_t sides[MOST_TABLE_PILES];
    TupleTables *tables;
    *basis = BASIS_SEARCH;
    TRY(try_automaton(self, measure, piles, 0, value, basis));
    *basis =
        *basis != BASIS_AUTOMATON && tuples_known_claim(self, measure, piles->count) ? BASIS_FORMULA : *basis;
    if (*basis != BASIS_SEARCH)
        return OK;
    TRY(tuples_tables(self, measure, piles, words, &tables));
    const TupleTable *table = tables ? tables_with(tables, measure, words) : NULL;
    for (size_t i = 0; tables && i < piles->count; i++)
        sides[i] = (uint64_t)words[i] + 1;
    bool is_found = false;
    for (uint64_t cost = SMALL_COST; tables && !table && !is_found && cost;) {
        const Status status = tables_fill(tables, (TableRequest){measure, sides, cost, false}, &table, &cost);
        TRY(status == TAKEAWAY_UNDECIDED && self->rule->may_add
                ? UNDECIDED(self->context, "%s; piles can grow, and play may go on for ever",
                            self->context->message)
                : status);
        TRY(try_automaton(self, measure, piles, steps_before(cost), value, basis));
        if (*basis == BASIS_AUTOMATON)
            return OK;
        TRY(search_briefly(self, measure, piles, cost, value, &is_found));
    }
    if (table) {
        *basis = BASIS_TABLE;
        *value = table_entry(table, box_cell(&table->box, words)) ^ SETTLED;
    }
    return table || is_found ? OK : value_past_tables(self, measure, piles, value, basis);
}

Status tuples_score(TupleSolver *solver, Measure measure, const Integers *piles, mpz_ptr value,
                    Basis *basis) {
    const TupleTheorem *theorem;
    const TuplePosition position = tuples_position(solver, piles);
    TRY(tuples_theorem_for(solver, measure, piles->count, &theorem));
    *basis = BASIS_CLOSED_FORM;
    if (theorem) {
        if (measure == MEASURE_OUTCOME)
            mpz_set_ui(value, theorem->wins(&position));
        else
            theorem->value(&position, value);
        return OK;
    }
    uint32_t word = 0;
    const bool is_sum = solver->separate && measure != MEASURE_LENGTH;
    const bool needs_values = tuples_measure(solver, measure) != measure;
    const Attempt attempt = attempt_begin(solver->context, NO_STEP_LIMIT);
    const Status status =
        is_sum ? separate_value(solver->separate, piles, value, basis)
               : value_by_table_or_search(solver, tuples_measure(solver, measure), piles, &word, basis);
    bool is_found;
    TRY(attempt_end(solver->context, attempt, status, &is_found));
    if (!is_found && needs_values && solver->rule->may_add) {
        solver->lacks_values = true;
        graph_clear(&solver->graph);
        return tuples_score(solver, measure, piles, value, basis);
    }
    if (is_found && !is_sum && *basis == BASIS_FORMULA)
        return value_by_claim(solver->context, tuples_known_claim(solver, measure, piles->count), piles,
                              value);
    if (!is_sum || measure == MEASURE_OUTCOME)
        mpz_set_ui(value, is_sum ? mpz_sgn(value) != 0 : word);
    return status;
}

Status tuples_value(TupleSolver *solver, Measure measure, const Integers *piles, mpz_ptr value,
                    Basis *basis) {
    TRY(tuples_score(solver, measure, piles, value, basis));
    if (measure != MEASURE_NIM_VALUE && equals_word(value, DRAWN))
        return refuse_drawn(solver->context, piles);
    if (measure == MEASURE_LENGTH)
        mpz_sub_ui(value, value, solver->convention == CONVENTION_MISERE);
    return OK;
}

Status tuples_table(TupleSolver *solver, Measure measure, const Integers *last, mpz_srcptr positions,
                    const TupleTable **table, uint64_t *cost) {
    const TupleTheorem *theorem;
    TupleTables *tables;
    int64_t words[MOST_TABLE_PILES] = {0};
    uint64_t sides[MOST_TABLE_PILES];
    *table = NULL;
    TRY(tuples_theorem_for(solver, measure, last->count, &theorem));
    measure = tuples_measure(solver, measure);
    TRY(tuples_tables(solver, measure, last, words, &tables));
    if (!tables)
        return OK;
    for (size_t i = 0; i < last->count; i++)
        sides[i] = (uint64_t)words[i] + 1;
    /* Only a table of bits is quicker than a formula. */
    const bool is_sum =
        solver->separate || (!rule_has_arrows(solver->rule) && solver->convention == CONVENTION_NORMAL);
    const bool has_formula = theorem || (is_sum && measure != MEASURE_LENGTH);
    const uint64_t count = clamp_to_word(positions, MOST_CELLS);
    const uint64_t most_cost = cost          ? SMALL_COST
                               : has_formula ? 16 * count
                                             : max_word(MOST_COST_PER_POSITION * count, MODEST_COST);
    return tables_fill(tables, (TableRequest){measure, sides, most_cost, has_formula}, table,
                       cost ? cost : &(uint64_t){0});
}
