/* Verdicts against brute force: "proved" never meets a counterexample, a counterexample is real and the
 * least, and each formula that an analysis gives is proved. */
#include "parse/expression_parser.h"
#include "support/far.h"

/* A rule that depends on the pile is drawn seldom, as its proof takes more steps. */
enum { PILES = 400, FAR_RULE_ODDS = 12, FAR_STEPS = 1 << 21 };
enum { RELATION_STEPS = 1 << 20, INDUCTION_ODDS = 30, INDUCTION_STEPS = 1 << 24 };

static const char *analysed_formula(const Subject *subject, bool of_values, takeaway_report **report) {
    budget_limit_steps(subject->context, SEARCH_STEPS);
    REQUIRE_OK(
        subject->context,
        takeaway_analyze(subject->game, of_values ? TAKEAWAY_NIM_VALUES : TAKEAWAY_OUTCOMES, true, report));
    return takeaway_report_get(*report, TAKEAWAY_FORMULA);
}

/* A claim that is nearly true is the hardest to judge, so most start from the game's own formula. */
static void draw_claim(Input *input, const char *formula, bool of_values, Buffer *claim) {
    static const char *const joints[] = {") or ", ") and ", ") iff not ", ") implies "};
    static const char *const of_value[] = {"value <= %u", "value == n %% %u", "value != %u",
                                           "value * 2 < n + %u", "value == n / %u"};
    static const char *const on_digits[] = {
        "losing implies trailingzeros(n) %% 2 == 1 or n < 40 * %u", "winning or popcount(n) < %u + 2",
        "losing implies bitand(n, 64 * %u) < 128", "winning or digitsum(n) < 12 + %u",
        "winning or bitlength(n) != %u + 3"};
    put(claim, "(");
    if (formula && !chance(input, 4)) {
        put(claim, formula);
    } else if (chance(input, 4)) {
        put_format(claim, PICK(input, on_digits), draw(input, 1, 6));
    } else if (of_values) {
        put_format(claim, PICK(input, of_value), draw(input, 1, 6));
    } else {
        put(claim, chance(input, 2) ? "losing iff " : "winning or ");
        draw_condition(input, claim);
    }
    if (chance(input, 2)) {
        put(claim, PICK(input, joints));
        draw_condition(input, claim);
    } else {
        put_format(claim, chance(input, 2) ? ") and n != %u" : ")", draw(input, 0, PILES));
    }
}

/* The search stops early, so that the verdict on later piles rests on the proof. */
static bool is_proved(const Subject *subject, const char *claim, const uint32_t *truth, uint64_t steps) {
    budget_limit_steps(subject->context, NO_STEP_LIMIT);
    const uint32_t least = least_counterexample(subject, claim, truth, PILES);
    takeaway_report *report;
    budget_limit_steps(subject->context, steps);
    if (takeaway_verify(subject->game, claim, WORD(3), &report) != OK) {
        REQUIRE(strstr(subject->context->message, "too many steps"), "%s, %s: %s", subject->text, claim,
                subject->context->message);
        skip("no verdict within the steps");
    }
    const char *const counterexample = report ? takeaway_report_get(report, TAKEAWAY_COUNTEREXAMPLE) : NULL;
    const bool proved = report && strcmp(takeaway_report_get(report, TAKEAWAY_VERDICT), "proved") == 0;
    REQUIRE(!proved || least == PILES, "%s, %s: proved, but false at %u", subject->text, claim, least);
    REQUIRE(!counterexample || min_word(strtoull(counterexample, NULL, 10), PILES) == least,
            "%s, %s: refuted at %s, not %u", subject->text, claim, counterexample, least);
    takeaway_report_free(report);
    return proved;
}

/* Claims that name other piles, or sequences. Each %u is a small number. */
static const char *const relations[] = {"losing(n + %u) iff losing",
                                        "winning or winning(n + %u)",
                                        "losing(2 * n + %u) implies winning(n / 2)",
                                        "losing or losing(n - %u) or losing(n - 1)",
                                        "losing(n %% 7) or losing(3 * n) or n %% 8 != %u",
                                        "n > 90 or winning(90 - n) or n %% 9 < %u",
                                        "winning(60 - n) or n %% 9 != %u",
                                        "n in squares implies winning(n + %u)",
                                        "n + %u in primes implies winning",
                                        "losing implies n not in %u * 2^k + 1",
                                        "n in %u * k + 2 implies winning",
                                        "n in triangular implies winning or n + %u in cubes",
                                        "if(n > 8, n - %u, 0) in odd iff losing(n + 1)"};
static const char *const value_relations[] = {"value(n + %u) == value",
                                              "value(n - %u) != grundy(n)",
                                              "value(n + %u) >= value",
                                              "value(2 * n + 1) <= value + %u",
                                              "value(n + %1$u) == value + %1$u",
                                              "value(n + value) <= value(n / 2) + %u",
                                              "value(value(n + %u)) <= value",
                                              "value(2 * n) + %u != n / 3",
                                              "if(n > 8, value(n - 9), %u) != value",
                                              "value(n + %u) in {0, value, value(n - 9)..9}",
                                              "value in 2^k or value(n + 1) < %u",
                                              "value + %u <= bitlength(n) or losing(n + 1)",
                                              "value != trailingzeros(n) + %u",
                                              "n in k^2 + %u implies value != 1",
                                              "value(n + %u) - value(n + 1) < 40 - n / 4"};

typedef struct {
    Context *context;
    const uint32_t *truth;
} TrueValues;

static Status true_value_at(void *data, const Integers *piles, mpz_ptr value) {
    const TrueValues *const values = data;
    const uint64_t pile = clamp_to_word(piles->items[0], PILES);
    if (pile == PILES)
        return UNDECIDED(values->context, "it is past the table");
    mpz_set_ui(value, values->truth[pile]);
    return OK;
}

/* Goes to the first pile at which the claim isn't seen to hold. There it is false (OK), at fault, or past the
 * table. */
static Status find_first_failure(const Subject *subject, const char *text, const uint32_t *truth,
                                 uint32_t *pile) {
    const PositionValues elsewhere = {true_value_at, &(TrueValues){subject->context, truth}};
    Expr *claim = NULL;
    INTEGER(holds);
    REQUIRE_OK(subject->context, parse_claim(subject->context, &subject->owner->parameters, text, &claim));
    Status status = TAKEAWAY_UNDECIDED;
    for (*pile = 0; *pile < PILES; ++*pile) {
        const Scope scope = {NULL, WORD(*pile), WORD(truth[*pile]), !truth[*pile], .elsewhere = &elsewhere};
        status = expr_evaluate(subject->context, claim, &scope, holds);
        if (status != OK || !mpz_sgn(holds))
            break;
    }
    expr_free(subject->context, claim);
    return *pile < PILES ? status : TAKEAWAY_UNDECIDED;
}

/* Gives the pile at which brute force stopped. */
static uint32_t assert_relation(const Subject *subject, const char *claim, const uint32_t *truth,
                                uint64_t steps) {
    uint32_t first;
    takeaway_report *report;
    budget_limit_steps(subject->context, NO_STEP_LIMIT);
    const Status there = find_first_failure(subject, claim, truth, &first);
    budget_limit_steps(subject->context, steps);
    const Status status = takeaway_verify(subject->game, claim, WORD(3), &report);
    const takeaway_verdict verdict = status == OK ? takeaway_report_verdict(report) : TAKEAWAY_OPEN;
    REQUIRE(status == OK || !strstr(subject->context->message, "fault in takeaway"), "%s, %s: %s",
            subject->text, claim, subject->context->message);
    REQUIRE(status != TAKEAWAY_BAD_INPUT || there != OK, "%s, %s: %s", subject->text, claim,
            subject->context->message);
    REQUIRE(verdict != TAKEAWAY_PROVED || there == TAKEAWAY_UNDECIDED, "%s, %s: proved, but it fails at %u",
            subject->text, claim, first);
    if (verdict == TAKEAWAY_REFUTED) {
        const uint64_t given = strtoull(takeaway_report_get(report, TAKEAWAY_COUNTEREXAMPLE), NULL, 10);
        REQUIRE(there == OK ? given == first : there == TAKEAWAY_UNDECIDED && given >= first,
                "%s, %s: refuted at %lu, and brute force stops at %u", subject->text, claim, given, first);
    }
    counted("a richer claim is decided", verdict != TAKEAWAY_OPEN);
    takeaway_report_free(report);
    return first;
}

/* Most are false at once. So a guard excuses the first piles, and then those up to the failure that was
 * found. */
static void assert_relations(Input *input, const Subject *subject, bool of_values, const uint32_t *truth) {
    const char *const form =
        of_values && !chance(input, 4) ? PICK(input, value_relations) : PICK(input, relations);
    const uint32_t number = draw(input, 1, 12);
    Buffer claim = {0};
    for (uint32_t round = 0, start = draw(input, 0, 30); round < 2 && start < PILES / 4;
         round++, claim.length = 0) {
        put_format(&claim, "n >= %u implies (", start);
        put_format(&claim, form, number);
        put(&claim, ")");
        start = 1 + assert_relation(subject, buffer_text(&claim), truth, RELATION_STEPS);
    }
    buffer_free(&claim);
}

/* A short period that is proved must be the first that the table shows. */
static void assert_period(const Subject *subject, const uint32_t *truth) {
    for (uint32_t period = 1; period < PILES / 8; period++) {
        uint32_t start = PILES - period;
        while (start && !truth[start - 1] == !truth[start - 1 + period])
            start--;
        if (start > PILES / 2)
            continue;
        char claim[80];
        takeaway_report *report;
        gmp_snprintf(claim, sizeof claim, "period + preperiod > %d or period == %u and preperiod == %u",
                     PILES / 4, period, start);
        budget_limit_steps(subject->context, SEARCH_STEPS);
        const bool has_report = takeaway_verify(subject->game, claim, WORD(3), &report) == OK;
        const takeaway_verdict verdict = has_report ? takeaway_report_verdict(report) : TAKEAWAY_OPEN;
        REQUIRE(verdict != TAKEAWAY_REFUTED, "%s: %s is refuted", subject->text, claim);
        counted("a claim about the period is decided", verdict == TAKEAWAY_PROVED);
        takeaway_report_free(report);
        return;
    }
}

/* Rules with no pattern, and formulas of which some are true. Only their own induction can prove those. */
static void assert_induction(Input *input) {
    static const char *const rules[] = {
        "divisors",    "divisors except %u+1", "divisors where take != 3*%u or n < 40", "1,divisors except n",
        "(n+%u)/2..n", "n/2..n except 9*%u"};
    static const char *const claims[] = {
        "n > 0 implies value == trailingzeros(n) + %u", "n > 1 implies value == trailingzeros(n)",
        "value == bitlength(n + %u - 1)", "n > 2 implies value == bitlength(n - 1) + 1",
        "n > %u implies (losing iff n %% 2 == 1)"};
    Buffer rule = {0};
    Buffer claim = {0};
    put_format(&rule, PICK(input, rules), draw(input, 1, 2));
    put_format(&claim, PICK(input, claims), draw(input, 1, 2));
    Subject subject = subject_open(input, buffer_text(&rule), false);
    uint32_t *const truth = defined_table(&subject, NIM_VALUES, PILES);
    assert_relation(&subject, buffer_text(&claim), truth, INDUCTION_STEPS);
    free(truth);
    subject_close(&subject);
    buffer_free(&rule);
    buffer_free(&claim);
}

void fuzz_claims(Input *input) {
    if (chance(input, INDUCTION_ODDS)) {
        assert_induction(input);
        return;
    }
    Buffer rule = {0};
    Buffer claim = {0};
    const uint32_t kind = draw(input, 0, 7);
    const bool is_far = kind != 7 && chance(input, FAR_RULE_ODDS);
    if (is_far)
        draw_far_rule(input, &rule);
    else if (kind == 7)
        draw_splitting_rule(input, &rule);
    else if (kind > 4)
        draw_closed_form(input, &rule);
    else
        draw_subtraction_rule(input, kind == 0 ? WITH_CLAUSES : WITH_NAMED_SETS, 10, &rule);
    const Question question = kind == 7 || strcmp(buffer_text(&rule), "lasker") == 0
                                  ? NIM_VALUES
                                  : question_at(draw(input, 0, QUESTION_COUNT - 1));
    Subject subject = subject_open(input, buffer_text(&rule), is_misere(question));
    uint32_t *const truth = defined_table(&subject, question, PILES);
    takeaway_report *analysis;
    const char *const formula = analysed_formula(&subject, asks_values(question), &analysis);
    REQUIRE(!formula || is_proved(&subject, formula, truth, NO_STEP_LIMIT), "%s: its formula %s isn't proved",
            subject.text, formula);
    draw_claim(input, formula, asks_values(question), &claim);
    is_proved(&subject, buffer_text(&claim), truth, is_far ? FAR_STEPS : SEARCH_STEPS);
    if (is_far || chance(input, 4))
        assert_relations(input, &subject, asks_values(question), truth);
    else if (chance(input, 4))
        assert_period(&subject, truth);
    takeaway_report_free(analysis);
    free(truth);
    subject_close(&subject);
    buffer_free(&rule);
    buffer_free(&claim);
}
