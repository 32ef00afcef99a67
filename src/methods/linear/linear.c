/* The method for one pile: a formula is found in a table, of the rule or of its miniatures, and the checker
 * proves it by linear arithmetic. */
#include "formulas/tabulate.h"
#include "formulas/trials.h"
#include "methods/chooser.h"
#include "methods/linear/counts.h"
#include "methods/linear/families.h"
#include "methods/linear/moves.h"
#include "methods/table/table.h"
#include "parse/expression_parser.h"
#include "proof/checker.h"
#include "proof/linear_claims.h"

enum { PILES_TABULATED = 1024, FORMULA_STEPS = 1 << 25, MINIATURE_STEPS = 1 << 27, PERIOD_STEPS = 1 << 22 };

/* So few moves are tried one by one, which is quicker than isl. */
enum { FEW_MOVES = 64 };

typedef struct {
    Certificate certificate; /* it is proved, once the search has succeeded */
    mpz_t preperiod;         /* a guess, as the certificate's constant is for the period */
    bool has_tried_period;
    RuleFamily family;
    FamilyFormula formula; /* from the start, if one is proved for the family */
    MoveList list;
    MoveKey key;
} LinearState;

static Status open(PileStrategy *self, bool *applies) {
    LinearState *const state = self->state;
    *applies = true;
    certificate_init(&state->certificate, self->question);
    state->certificate.argument = ARGUMENT_LINEAR;
    mpz_init(state->preperiod);
    mpz_init(state->family.number);
    move_list_init(&state->list, self->context, self->rule);
    TRY(find_rule_family(self->context, self->rule, self->question, &state->family));
    return recall_family_formula(self->context, &state->family, &state->formula);
}

static void close(PileStrategy *self) {
    LinearState *const state = self->state;
    certificate_free(self->context, &state->certificate);
    mpz_clears(state->preperiod, state->family.number, NULL);
    text_free(&state->family.rule);
    text_free(&state->family.domain);
    family_formula_free(&state->formula);
    move_list_clear(&state->list);
    integers_free(self->context, &state->key);
}

static Pattern *pattern_of(const PileStrategy *self) {
    return &((LinearState *)self->state)->certificate.pattern;
}

/* Only a guess is checked here, so a rejection is no fault. */
static Status check_guess(const PileStrategy *self, bool *is_accepted) {
    const Attempt attempt = attempt_begin(self->context, NO_STEP_LIMIT);
    const Status status = check_certificate(&(Check){.context = self->context}, rule_definition(self->rule),
                                            &((LinearState *)self->state)->certificate);
    return attempt_end(self->context, attempt,
                       status == REJECTED || status == TAKEAWAY_BAD_INPUT ? TAKEAWAY_UNDECIDED : status,
                       is_accepted);
}

/* Gives the pattern its period, if the checker accepts that. Showing it to be the least can be slow, so this
 * waits until a period is needed. */
static Status add_period(const PileStrategy *self) {
    LinearState *const state = self->state;
    Pattern *const pattern = pattern_of(self);
    bool is_accepted = false;
    if (state->has_tried_period || !mpz_sgn(state->certificate.constant))
        return OK;
    pattern_set_period(pattern, state->preperiod, state->certificate.constant);
    const Status status = check_guess(self, &is_accepted);
    state->has_tried_period = status == OK;
    if (!is_accepted) {
        mpz_set_ui(pattern->preperiod, 0);
        mpz_set_ui(pattern->period, 0);
    }
    return status;
}

/* The formula that the miniatures' periods follow, if it is short. */
static Status extrapolate(const Rows *rows, Text *text) {
    FITS(fits, rows->context);
    TRY(fit_rows(rows, (SearchPlan){LINEAR_OPERATIONS, 2, PERIOD_STEPS, 0, false}, &fits));
    if (fits.count != 0 && fits.formulas[0].count == 1)
        rows_print(rows, fits.formulas[0].parts[0][0], text);
    return text_status(rows->context, text);
}

/* It stays as it is, if the text is empty. */
static Status read_number(const PileStrategy *self, const Text *text, mpz_ptr number) {
    TEXT(own);
    write_for_rule(&((const LinearState *)self->state)->family, text, &own);
    TRY(text_status(self->context, &own));
    const Status status =
        own.length ? parse_constant(self->context, &(Parameters){0}, own.characters, number) : OK;
    raise_to(number, WORD(0));
    return status;
}

/* Puts the formula into the certificate. */
static Status read_formula(const PileStrategy *self) {
    LinearState *const state = self->state;
    Pattern *const pattern = pattern_of(self);
    Expr *claim = NULL;
    TEXT(own);
    TRY(read_number(self, &state->formula.period, state->certificate.constant));
    TRY(read_number(self, &state->formula.preperiod, state->preperiod));
    write_for_rule(&state->family, &state->formula.claim, &own);
    TRY(text_status(self->context, &own));
    const Status status = parse_claim(self->context, &(Parameters){0}, own.characters, &claim);
    expr_free(self->context, pattern->formula);
    pattern->formula = status == OK ? claim->right : NULL;
    if (status == OK)
        claim->right = NULL;
    expr_free(self->context, claim);
    return status;
}

static Status judge(void *data, const char *text, takeaway_verdict *verdict) {
    const PileStrategy *const self = data;
    LinearState *const state = self->state;
    bool is_proved;
    text_shorten(&state->formula.claim, 0);
    text_add_string(&state->formula.claim, text);
    TRY(text_status(self->context, &state->formula.claim));
    TRY(read_formula(self));
    TRY(prove_for_family(self->context, &state->family, &state->formula, &is_proved));
    if (!is_proved)
        TRY(check_guess(self, &is_proved));
    *verdict = is_proved ? TAKEAWAY_PROVED : TAKEAWAY_REFUTED;
    return OK;
}

static Status sampled_value(void *data, const Integers *piles, mpz_ptr value) {
    mpz_set_ui(value, cell_value(((const PileStrategy *)data)->sequence.cells, mpz_get_ui(piles->items[0])));
    return OK;
}

/* The prover gives up at once on a rule that isn't linear, whatever the claim. */
static Status tabulate_own(PileStrategy *self, Rows *rows) {
    const Expr any = {EXPR_LOSING, USES_OUTCOME, .size = 1};
    INTEGER(pile);
    INTEGER(value);
    TRY(decide_linear_claim(&(LinearClaim){self->context, rule_definition(self->rule),
                                           outcomes_under(CONVENTION_NORMAL), &any,
                                           .arguments = self->rule->arguments},
                            &(bool){false}, pile, value));
    TRY(table_sample(self, PILES_TABULATED));
    TRY(rows_add_column(rows, COLUMN_PILE, "n", PRICE_OF_NAME));
    return tabulate_box(&(Tabulator){rows, 1, sampled_value, self, NULL}, PILES_TABULATED);
}

static Status search_in(PileStrategy *self, Miniatures *tables, takeaway_verdict *verdict) {
    LinearState *const state = self->state;
    const bool is_large = has_large_constants(self->rule);
    const FormulaTrials trials = {
        &tables->values,
        {LINEAR_OPERATIONS, SEARCH_LEVELS, is_large ? MINIATURE_STEPS : FORMULA_STEPS, 0, false},
        LINEAR_OPERATIONS,
        .judge = judge,
        .data = self};
    TEXT(claim);
    TRY(is_large ? tabulate_miniatures(self->rule, self->question, tables) : tabulate_own(self, trials.rows));
    TRY(extrapolate(&tables->periods, &state->formula.period));
    TRY(extrapolate(&tables->preperiods, &state->formula.preperiod));
    /* With no preperiod the pile's remainder says all, and isl is much quicker with that alone. */
    if (state->formula.period.length && strcmp(text_string(&state->formula.preperiod), "0") == 0) {
        tables->values.columns[0].price = PRICE_OF_UNUSED;
        TRY(try_formulas(&trials, &claim, verdict));
        tables->values.columns[0].price = PRICE_OF_NAME;
    }
    return *verdict == TAKEAWAY_PROVED ? OK : try_formulas(&trials, &claim, verdict);
}

static bool is_quick(const PileStrategy *self) {
    return ((const LinearState *)self->state)->formula.claim.length;
}

static Status search(PileStrategy *self) {
    if (is_quick(self))
        return read_formula(self);
    const Rows numbers = {self->context, WANTS_NUMBER, .parts = 1, .choices = 1};
    Miniatures tables = {numbers, numbers, numbers};
    takeaway_verdict verdict = TAKEAWAY_OPEN;
    tables.values.wanted = answer_for(self->question);
    const Status status = search_in(self, &tables, &verdict);
    if (status != OK || verdict != TAKEAWAY_PROVED)
        family_formula_free(&((LinearState *)self->state)->formula);
    rows_free(&tables.values);
    rows_free(&tables.periods);
    rows_free(&tables.preperiods);
    return status == OK && verdict != TAKEAWAY_PROVED ? gives_up(self) : status;
}

static Status value(PileStrategy *self, mpz_srcptr pile, mpz_ptr result) {
    return certificate_value(self->context, &((LinearState *)self->state)->certificate, pile, result);
}

static Status next_move(PileStrategy *self, mpz_srcptr pile, mpz_srcptr target, Move *move, bool *found) {
    LinearState *const state = self->state;
    mpz_t view = {*pile};
    FormulaClaim room;
    INTEGER(left);
    bool were_few;
    const Attempt attempt = attempt_begin(self->context, NO_STEP_LIMIT);
    const Status status = walk_listed_moves(self, &state->list, value, pile, target, FEW_MOVES, move, found);
    TRY(attempt_end(self->context, attempt, status, &were_few));
    if (were_few)
        return OK;
    state->key.count = 0;
    mpz_sub(left, pile, move->take);
    mpz_add_ui(left, left, 1);
    if (mpz_cmp_ui(move->take, 1) > 0)
        TRY(key_of_changes(self->context, &(PileChange){0, pile, left}, 1, &state->key));
    const LinearValues values = {self->context, rule_definition(self->rule),
                                 formula_claim(self->question, pattern_of(self)->formula, &room)};
    TRY(next_linear_move(&values, &(Integers){&view, .count = 1}, target, &state->key, found));
    if (*found) {
        key_leaves(&state->key, 0, pile, left);
        mpz_sub(move->take, pile, left);
    }
    return OK;
}

static Status count_losing(PileStrategy *self, mpz_srcptr end, mpz_ptr count) {
    TRY(add_period(self));
    return count_by_formula(self->context, pattern_of(self), end, count);
}

static Status certify(PileStrategy *self, Certificate *certificate) {
    ExprBuilder builder = {.context = self->context};
    TRY(add_period(self));
    certificate->argument = ARGUMENT_LINEAR;
    mpz_set(certificate->constant, ((const LinearState *)self->state)->certificate.constant);
    certificate->pattern.formula = build_copy(&builder, pattern_of(self)->formula);
    if (mpz_sgn(pattern_of(self)->period))
        pattern_set_period(&certificate->pattern, pattern_of(self)->preperiod, pattern_of(self)->period);
    return builder.status;
}

/* Once every move lands past the preperiod, the first winning move repeats too. */
static Status cycle(PileStrategy *self, Effort effort, Cycle *result) {
    if (!has_large_constants(self->rule) || spans_are_endless(rule_ranges(self->rule)))
        return OK;
    const Status status = effort == EFFORT_FULL ? strategy_search(self) : OK;
    if (self->search == SEARCH_SUCCEEDED) {
        TRY(effort == EFFORT_FULL ? add_period(self) : OK);
        mpz_add(result->floor, pattern_of(self)->preperiod, moves_bound(rule_fixed_moves(self->rule)));
        mpz_set(result->modulus, pattern_of(self)->period);
    }
    return self->search == SEARCH_PENDING ? status : OK;
}

const PileMethod linear_method = {
    .name = "linear formula",
    .shapes = SUBTRACTION_SHAPES,
    .conventions = IN_NORMAL_PLAY | IN_MISERE_PLAY,
    .basis = BASIS_FORMULA,
    .state_size = sizeof(LinearState),
    .open = open,
    .close = close,
    .value = value,
    .next_move = next_move,
    .count_losing = count_losing,
    .certify = certify,
    .cycle = cycle,
    .search = search,
    .most_steps = 1 << 29,
    .is_quick = is_quick,
    .sees_past_tables = true,
};
