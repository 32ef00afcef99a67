#include "methods/tuples/formulas.h"

#include "base/budget.h"
#include "formulas/tabulate.h"
#include "formulas/trials.h"
#include "methods/automatic/search.h"
#include "methods/search/search.h"
#include "parse/arrow_parser.h"

enum { POSITIONS_TABULATED = 10000, SEARCH_STEPS = 1 << 27, PROOF_STEPS = 1 << 28, MOST_STEPS = 1 << 30 };

typedef struct {
    Context *context;
    Definition game;
    Question question;
    TupleTables *tables;
    Tabulator tabulator;
    Descent descent;
    Expr **claim;
} TupleTrials;

static Status tabled_value(void *data, const Integers *piles, mpz_ptr value) {
    const TupleTrials *const self = data;
    const Measure measure = asks_values(self->question) ? MEASURE_NIM_VALUE : MEASURE_OUTCOME;
    int64_t words[MOST_TABLE_PILES] = {0};
    uint64_t sides[MOST_TABLE_PILES];
    for (size_t i = 0; i < piles->count; i++) {
        words[i] = (int64_t)clamp_to_word(piles->items[i], MOST_CELLS);
        sides[i] = (uint64_t)words[i] + 1;
    }
    const TupleTable *table = tables_with(self->tables, measure, words);
    if (!table)
        TRY(tables_fill(self->tables, (TableRequest){measure, sides, SEARCH_STEPS, false}, &table,
                        &(uint64_t){0}));
    const uint32_t entry = table ? table_entry(table, box_cell(&table->box, words)) ^ SETTLED : DRAWN;
    mpz_set_ui(value, entry);
    return entry == DRAWN || entry & SETTLED ? UNDECIDED(self->context, "no table has that position") : OK;
}

static Status judge(void *data, const char *text, takeaway_verdict *verdict) {
    TupleTrials *const self = data;
    Context *const context = self->context;
    const size_t piles = self->tabulator.piles;
    bool has_ended;
    expr_free(context, *self->claim);
    *self->claim = NULL;
    TRY(parse_about_piles(context, &(Parameters){0}, &(Syntax){0}, piles, text, ABOUT_CLAIM, self->claim));
    __attribute__((cleanup(tuple_decision_clear))) TupleDecision decision = {
        context, self->game, piles, self->question, *self->claim, .values = {tabled_value, self}};
    const unsigned operations = operations_of(*self->claim);
    for (size_t turn = operations != LINEAR_OPERATIONS; turn < 2; turn++) {
        const Attempt attempt = attempt_begin(context, PROOF_STEPS);
        const Status status =
            !turn ? decide_by_own_arithmetic(&decision, &self->descent)
                  : decide_by_own_automata(&decision, &self->descent, numeration_for(operations));
        TRY(attempt_end(context, attempt, status, &has_ended));
    }
    *verdict = verdict_kind(decision.verdict);
    const Attempt attempt = attempt_begin(context, SEARCH_STEPS);
    return attempt_end(
        context, attempt,
        *verdict == TAKEAWAY_REFUTED ? tabulate_position(&self->tabulator, &decision.counterexample) : OK,
        &has_ended);
}

static Status search(TupleTrials *self, takeaway_verdict *verdict) {
    const size_t piles = self->tabulator.piles;
    const FormulaTrials trials = {self->tabulator.rows,
                                  {ALL_OPERATIONS, SEARCH_LEVELS, SEARCH_STEPS, 0, false},
                                  LINEAR_OPERATIONS,
                                  piles > 2 ? piles : 0,
                                  judge,
                                  self};
    TEXT(claim);
    TRY(find_descent_of(&(AutomatonRequest){self->context, self->game, piles, .question = self->question},
                        &self->descent));
    for (size_t i = 0; i < piles; i++) {
        TEXT(name);
        text_add(&name, "piles[%zu]", i + 1);
        TRY(text_status(self->context, &name));
        TRY(rows_add_column(trials.rows, COLUMN_PILE, name.characters, PRICE_OF_NAME));
    }
    TRY(tabulate_box(&self->tabulator,
                     side_of_box(piles, piles > 1 ? POSITIONS_TABULATED : POSITIONS_TABULATED / 5)));
    return try_formulas(&trials, &claim, verdict);
}

Status find_tuple_formula(Context *context, const Rule *rule, Question question, TupleTables *tables,
                          size_t piles, Expr **claim) {
    ROWS(rows, context, answer_for(question));
    TupleTrials self = {
        context,       rule_definition(rule), question, tables, {&rows, piles, tabled_value, &self, NULL},
        .claim = claim};
    takeaway_verdict verdict = TAKEAWAY_OPEN;
    bool has_ended;
    if (piles > MOST_PARTS || rule->written->arrows->splits)
        return OK;
    const Attempt attempt = attempt_begin(context, MOST_STEPS);
    const Status found = search(&self, &verdict);
    const Status status =
        attempt_end(context, attempt, found == TAKEAWAY_BAD_INPUT ? TAKEAWAY_UNDECIDED : found, &has_ended);
    if (!has_ended || verdict != TAKEAWAY_PROVED) {
        expr_free(context, *claim);
        *claim = NULL;
    }
    return status;
}

Status value_by_claim(Context *context, const Expr *claim, const Integers *piles, mpz_ptr value) {
    mpz_srcptr variables[MAX_VARIABLES];
    for (size_t i = 0; i < piles->count; i++)
        variables[i] = piles->items[i];
    TRY(expr_value(context, claim->right,
                   &(Scope){.pile = piles->items[0], .variables = variables, .piles = piles}, value));
    if (expr_is_condition(claim->right))
        mpz_set_ui(value, !mpz_sgn(value));
    return OK;
}
