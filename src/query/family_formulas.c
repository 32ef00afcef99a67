/* One formula for all the rules of a family. */
#include "formulas/tabulate.h"
#include "parse/expression_parser.h"
#include "positions/automata.h"
#include "proof/own_induction.h"
#include "query/advice.h"
#include "query/formulas.h"
#include "query/members.h"
#include "query/queries.h"

enum {
    MEMBERS = 200,
    MEMBERS_OF_SEVERAL_PILES = 12,
    PERIODS_TABULATED = 4,
    MOST_PILES = 2000,
    POSITIONS = 1600
};
enum { TABLE_STEPS = 1 << 24, SEARCH_STEPS = 1 << 28, VERDICT_STEPS = 1 << 28, MEMBER_STEPS = 1 << 22 };

typedef struct {
    takeaway_family *family;
    takeaway_game *game;
    Question question;
    Rows *rows;
    Expr *domain;
    takeaway_report verdict;
    size_t members;        /* that were tabulated */
    size_t judged, proved; /* one by one, against a conjecture */
    const char *conjecture;
    bool is_refuted;
} FamilyTrials;

/* Under the parameters as they are bound now: one position, or if that is NULL, the small ones. */
static Status tabulate_bound(FamilyTrials *self, const int64_t *values, const Integers *position,
                             bool *is_done) {
    Context *const context = self->rows->context;
    const size_t piles = game_piles(self->game);
    const size_t before = self->rows->count;
    TRY(game_enter_for_proof(self->game, self->question));
    POSITION_ORACLE(oracle, game_solver(self->game), self->question);
    const Tabulator tabulator = {self->rows, piles, oracle_value, &oracle, values};
    const uint64_t side =
        piles > 1 ? side_of_box(piles, POSITIONS)
                  : min_word(piles_for_member(self->family, values, PERIODS_TABULATED), MOST_PILES);
    const Attempt attempt = attempt_begin(context, TABLE_STEPS);
    TRY(attempt_end(context, attempt,
                    position ? tabulate_position(&tabulator, position) : tabulate_box(&tabulator, side),
                    is_done));
    self->rows->count = *is_done ? self->rows->count : before;
    return OK;
}

static Status tabulate_member(void *data, const int64_t *values) {
    FamilyTrials *const self = data;
    bool is_done;
    TRY(tabulate_bound(self, values, NULL, &is_done));
    self->members += is_done;
    return OK;
}

/* A refutation leaves its rule's parameters bound. */
static Status learn_from_refutation(FamilyTrials *self) {
    const takeaway_family *const family = self->family;
    int64_t values[MOST_SAMPLED_PARAMETERS];
    Integers position = {0};
    bool is_done;
    for (size_t i = 0; i < family->count; i++) {
        mpz_srcptr value = family->context->parameters.values[family->parameters[i].index].items[0];
        if (!mpz_fits_sint_p(value))
            return OK;
        values[i] = mpz_get_si(value);
    }
    Status status = read_counterexample(&self->verdict, &position);
    if (status == OK)
        status = tabulate_bound(self, values, &position, &is_done);
    integers_free(self->rows->context, &position);
    return status == OK ? tabulate_bound(self, values, NULL, &is_done) : status;
}

static Status judge(void *data, const char *claim, takeaway_verdict *kind) {
    FamilyTrials *const self = data;
    Context *const context = self->rows->context;
    Expr *tree = NULL;
    bool has_ended;
    report_empty(&self->verdict);
    Status status = parse_game_claim(self->game, claim, &tree);
    const Attempt attempt = attempt_begin(context, VERDICT_STEPS);
    if (status == OK)
        status = query_family_verdict(self->game, tree, self->domain, points_varying(self->family), NULL,
                                      &self->verdict);
    expr_free(context, tree);
    TRY(attempt_end(context, attempt, status == TAKEAWAY_BAD_INPUT ? TAKEAWAY_UNDECIDED : status,
                    &has_ended));
    *kind = has_ended ? verdict_kind(self->verdict.verdict) : TAKEAWAY_OPEN;
    return *kind == TAKEAWAY_REFUTED ? learn_from_refutation(self) : OK;
}

static Status judge_member(void *data, const int64_t *values) {
    FamilyTrials *const self = data;
    (void)values;
    TRY(judge_within(self->game, self->conjecture, MEMBER_STEPS, &self->verdict));
    self->judged++;
    self->proved += verdict_kind(self->verdict.verdict) == TAKEAWAY_PROVED;
    self->is_refuted = self->is_refuted || verdict_kind(self->verdict.verdict) == TAKEAWAY_REFUTED;
    return OK;
}

static Status report_conjecture(FamilyTrials *self, const char *claim, Text *fields) {
    self->conjecture = claim;
    if (*claim)
        TRY(visit_members(self->family, MEMBERS_OF_SEVERAL_PILES, judge_member, self));
    if (!*claim || self->is_refuted) {
        text_add(&fields[TAKEAWAY_REASON],
                 "No one formula was found for %zu small rules of this family. A range with an "
                 "end is analysed rule by rule.",
                 self->members);
        return OK;
    }
    text_add_string(&fields[TAKEAWAY_CONJECTURE], claim);
    text_add(&fields[TAKEAWAY_REASON], "That fits the small positions of %zu rules", self->members);
    if (self->proved)
        text_add(&fields[TAKEAWAY_REASON], ", and is proved for %zu of the %zu that were verified one by one",
                 self->proved, self->judged);
    text_add_string(&fields[TAKEAWAY_REASON], ". It isn't proved for the whole family, so nothing uses it.");
    return OK;
}

static Status parse_family_domain(const takeaway_family *family, Expr **domain) {
    TEXT(text);
    TRY(points_domain(family, 0, &text));
    return parse_domain(&family->context->base, &family->context->parameters, text.characters, domain);
}

Status query_family_strategy(takeaway_family *family, takeaway_game *game, const char *claim, Effort effort,
                             Text *text) {
    Expr *tree = NULL;
    Expr *domain = NULL;
    Status status = parse_game_claim(game, claim, &tree);
    if (status == OK)
        status = parse_family_domain(family, &domain);
    if (status == OK && gives_every_value(tree))
        status = write_family_advice(family, game, tree, domain, effort, text);
    expr_free(&family->context->base, tree);
    expr_free(&family->context->base, domain);
    return status;
}

static Status report_formula(FamilyTrials *self, const char *claim, bool with_proof, Text *fields) {
    const Text *const verdict = self->verdict.fields;
    text_add_string(&fields[TAKEAWAY_FORMULA], claim);
    if (verdict[TAKEAWAY_UNCHECKED].length)
        text_add_string(&fields[TAKEAWAY_UNCHECKED], verdict[TAKEAWAY_UNCHECKED].characters);
    TRY(query_family_strategy(self->family, self->game, claim, with_proof ? EFFORT_FULL : EFFORT_BRIEF,
                              &fields[TAKEAWAY_REASON]));
    if (!fields[TAKEAWAY_REASON].length)
        text_add_string(&fields[TAKEAWAY_REASON], text_string(&verdict[TAKEAWAY_REASON]));
    if (with_proof)
        text_add_string(&fields[TAKEAWAY_PROOF], text_string(&fields[TAKEAWAY_REASON]));
    return OK;
}

/* The formula for the nim-values may be the easier one to find, and a pile loses where that gives 0. */
static Status try_zero_values(FamilyTrials *self, Text *claim, takeaway_verdict *kind) {
    static const char subject[] = "value == ";
    __attribute__((cleanup(report_empty))) takeaway_report of_values = {.context = self->rows->context};
    takeaway_verdict verdict = TAKEAWAY_OPEN;
    TEXT(derived);
    if (asks_values(self->question) || !takeaway_game_trait(self->game, TAKEAWAY_HAS_NIM_VALUES))
        return OK;
    TRY(query_family_analysis(self->family, self->game, QUANTITY_NIM_VALUE, false, &of_values));
    const char *const formula = text_string(&of_values.fields[TAKEAWAY_FORMULA]);
    if (strncmp(formula, subject, strlen(subject)) != 0)
        return OK;
    text_add(&derived, "losing iff %s == 0", formula + strlen(subject));
    TRY(text_status(of_values.context, &derived));
    TRY(judge(self, derived.characters, &verdict));
    if (verdict != TAKEAWAY_PROVED)
        return OK;
    *kind = verdict;
    text_shorten(claim, 0);
    text_add_string(claim, derived.characters);
    return text_status(of_values.context, claim);
}

static Status search(FamilyTrials *self, bool with_proof, Text *fields) {
    takeaway_family *const family = self->family;
    const FormulaTrials trials = {self->rows,
                                  {LINEAR_OPERATIONS, SEARCH_LEVELS, SEARCH_STEPS, 0, false},
                                  ALL_OPERATIONS,
                                  .judge = judge,
                                  .data = self};
    TEXT(text);
    takeaway_verdict kind;
    TRY(parse_family_domain(family, &self->domain));
    TRY(add_pile_columns(self->game, self->rows));
    TRY(add_parameter_columns(family, self->rows));
    TRY(visit_members(family, game_piles(self->game) > 1 ? MEMBERS_OF_SEVERAL_PILES * family->count : MEMBERS,
                      tabulate_member, self));
    TRY(try_formulas(&trials, &text, &kind));
    if (kind != TAKEAWAY_PROVED && text.length)
        TRY(try_zero_values(self, &text, &kind));
    return kind == TAKEAWAY_PROVED ? report_formula(self, text.characters, with_proof, fields)
                                   : report_conjecture(self, text_string(&text), fields);
}

Status query_family_analysis(takeaway_family *family, takeaway_game *game, Quantity quantity, bool with_proof,
                             takeaway_report *report) {
    const Question question = {game->convention, quantity};
    ROWS(rows, report->context, answer_for(question));
    FamilyTrials self = {family, game, question, &rows, .verdict = {.context = report->context}};
    Status status =
        family->count > MOST_SAMPLED_PARAMETERS || game_piles(game) > MOST_PARTS
            ? UNDECIDED(report->context, "a formula is looked for over %d parameters and %d piles at most",
                        MOST_SAMPLED_PARAMETERS, MOST_PARTS)
            : search(&self, with_proof, report->fields);
    expr_free(report->context, self.domain);
    report_empty(&self.verdict);
    if (status != TAKEAWAY_UNDECIDED)
        return status;
    text_add(&report->fields[TAKEAWAY_REASON], "Undecided: %s.", report->context->message);
    return OK;
}
