#include "formulas/fit.h"

#include "base/budget.h"
#include "base/memory.h"

enum { FIRST_SAMPLE = 256, MISSES_PER_ROUND = 48, MOST_ROUNDS = 24 };

/* The first comes to about 120 characters. */
enum { DEAREST_FORMULA = 96, DEAREST_STRATEGY = 160 };

enum { PRICE_OF_TWO_PARTS = 30 };

static const uint32_t terms_by_level[SEARCH_LEVELS] = {300, 3000, 30000};

void fits_empty(Fits *fits) {
    for (size_t i = 0; i < SEARCH_LEVELS; i++)
        cases_empty(fits->context, &fits->formulas[i]);
    fits->count = 0;
}

static bool fits_row(const Rows *rows, const Cases *cases, size_t row) {
    size_t index = 0;
    int64_t given[MOST_PARTS] = {0};
    for (int64_t holds; index + 1 < cases->count; index++) {
        if (!value_in_row(rows, cases->conditions[index], row, &holds))
            return false;
        if (holds)
            break;
    }
    for (size_t part = 0; part < rows->parts; part++)
        if (!value_in_row(rows, cases->parts[index][part], row, &given[part]))
            return false;
    if (rows->wanted == WANTS_CONDITION)
        return given[0] == !*answer_of(rows, row, 0);
    bool fits = false;
    for (size_t choice = 0; choice < rows->choices; choice++)
        fits = fits || memcmp(given, answer_of(rows, row, choice), rows->parts * sizeof *given) == 0;
    return fits;
}

/* It strides through the rows, so that the misses don't all come from one corner. */
static Status find_misses(const Rows *rows, const Cases *cases, uint32_t *misses, size_t most,
                          size_t *count) {
    size_t stride = rows->count * 5 / 13 + 1;
    while (gcd_word(stride, rows->count) != 1)
        stride++;
    *count = 0;
    for (size_t i = 0, row = 0; i < rows->count && *count < most; i++, row = (row + stride) % rows->count) {
        if (!fits_row(rows, cases, row))
            misses[(*count)++] = (uint32_t)row;
        TRY(budget_spend_inner(rows->context, 16 + cases->price));
    }
    return OK;
}

typedef struct {
    RowSample sample;
    SearchPlan plan;
    Fits *fits;
    Cases trial;
    unsigned bound;   /* on the price of a formula that is worth having */
    unsigned reached; /* the price of the dearest terms so far */
} FormulaSearch;

static Status fit_sample(FormulaSearch *self, unsigned level) {
    TermList terms = {&self->sample, self->plan.operations, .items = NULL};
    cases_empty(self->fits->context, &self->trial);
    Status status = terms_list(&terms, terms_by_level[level]);
    if (status == OK && self->sample.rows->wanted == WANTS_NUMBER)
        status = terms_meet_answers(&terms);
    if (status == OK)
        status = find_cases(&terms, self->bound, &self->trial);
    self->reached = terms.dearest;
    terms_free(&terms);
    return status;
}

static void accept(FormulaSearch *self) {
    Fits *const fits = self->fits;
    self->bound = self->trial.price;
    memmove(fits->formulas + 1, fits->formulas, fits->count++ * sizeof *fits->formulas);
    fits->formulas[0] = self->trial;
    fits->looked_at = self->sample.count;
    self->trial = (Cases){0};
}

static Status search_level(FormulaSearch *self, unsigned level) {
    RowSample *const sample = &self->sample;
    for (unsigned round = 0; round < MOST_ROUNDS; round++) {
        uint32_t misses[MISSES_PER_ROUND];
        size_t count;
        TRY(fit_sample(self, level));
        if (!self->trial.count)
            break;
        TRY(find_misses(sample->rows, &self->trial, misses, min_word(MISSES_PER_ROUND, sample->count / 8 + 1),
                        &count));
        if (!count)
            accept(self);
        if (!count || sample->count + count > MOST_SAMPLED)
            break;
        sample_add(sample, misses, count);
    }
    return OK;
}

/* A dearer term makes no formula cheaper than itself; and the last level is too slow to spend on a short one.
 */
static bool is_simple_enough(const FormulaSearch *self, unsigned level) {
    const Cases *const best = &self->fits->formulas[0];
    return self->fits->count && (best->price <= self->reached + 3 ||
                                 (level + 1 == SEARCH_LEVELS && best->price <= PRICE_OF_TWO_PARTS));
}

/* The first level is only a quick look, for a short formula. */
static Status search_levels(FormulaSearch *self, const Rows *rows) {
    const unsigned bound = self->bound;
    TRY(sample_draw(&self->sample,
                    min_word(FIRST_SAMPLE, self->plan.holds_back ? (rows->count + 1) / 2 : rows->count)));
    for (unsigned level = 0; level < self->plan.levels && !is_simple_enough(self, level); level++) {
        if (!self->fits->count)
            self->bound = level || rows->wanted == WANTS_MOVE
                              ? bound
                              : (unsigned)min_word(bound, PRICE_OF_TWO_PARTS + 1);
        TRY(search_level(self, level));
    }
    return OK;
}

Status fit_rows(const Rows *rows, SearchPlan plan, Fits *fits) {
    Context *const context = rows->context;
    FormulaSearch self = {
        {.rows = rows}, plan, fits, .bound = rows->wanted == WANTS_MOVE ? DEAREST_STRATEGY : DEAREST_FORMULA};
    bool has_ended;
    if (plan.dearest)
        self.bound = (unsigned)min_word(self.bound, plan.dearest + 1);
    fits_empty(fits);
    if (!rows->count)
        return OK;
    const Attempt attempt = attempt_begin(context, plan.steps);
    const Status status = attempt_end(context, attempt, search_levels(&self, rows), &has_ended);
    cases_empty(context, &self.trial);
    sample_free(&self.sample);
    return status;
}

Expr *cases_tree(ExprBuilder *builder, const Cases *cases) {
    Expr *tree = COPY(cases->parts[cases->count - 1][0]);
    for (size_t i = cases->count - 1; i-- > 0;)
        tree = NODE(IF, COPY(cases->conditions[i]), NODE(BRANCHES, COPY(cases->parts[i][0]), tree));
    return tree;
}

Status print_as_claim(const Rows *rows, const Cases *cases, Text *text) {
    ExprBuilder builder = {.context = rows->context};
    Expr *const tree = cases_tree(&builder, cases);
    TRY(builder.status);
    text_add_string(text, rows->wanted == WANTS_CONDITION ? "losing iff " : "value == ");
    rows_print(rows, tree, text);
    expr_free(rows->context, tree);
    return text_status(rows->context, text);
}
