/* What the provers accept: advice for people, and a formula that a family's later rules will use unchecked.
 */
#include "methods/linear/families.h"
#include "parse/arrow_parser.h"
#include "parse/expression_parser.h"
#include "proof/advice.h"
#include "suites.h"

#define LOSES "losing iff n % (m+1) == 0"
#define HAS_VALUE "value == n % (m+1)"

/* Each is about 1..m. */
static const struct {
    const char *claim, *condition;
    AdviceKind kind;
    bool holds;
} pieces[] = {
    {LOSES, "take == n % (m+1)", ADVICE_MOVES, true},
    {LOSES, "take == n % (m+1) and take != 70", ADVICE_MOVES, false},
    {LOSES, "take == n % (m+1) + m + 1", ADVICE_MOVES, false}, /* it leaves a loss, but is no move */
    {HAS_VALUE, "take == n % (m+1) - value", ADVICE_MOVES, true},
    {HAS_VALUE, "take == n % (m+1)", ADVICE_MOVES, false},
    {LOSES, "take > m", ADVICE_GAPS, true},
    {LOSES, "take >= m", ADVICE_GAPS, false},    /* a move takes m */
    {LOSES, "take > m + 1", ADVICE_GAPS, false}, /* two losses are m + 1 apart */
    {HAS_VALUE, "take > m", ADVICE_GAPS, true},
};

START_TEST(accepts_only_true_advice) {
    takeaway_context *const owner = takeaway_context_new();
    REQUIRE_OK(&owner->base, takeaway_bind(owner, "m", WORD(1)));
    Subject subject = subject_open_in(owner, &(Input){0}, "1..m", false);
    Context *const context = subject.context;
    const Integers *const arguments = owner->parameters.values;
    Expr *trees[3] = {NULL};
    Parser parser =
        parser_start(context, &owner->parameters, pieces[_i].condition, USES_PILE | USES_TAKE | USES_VALUE);
    bool holds = false;
    REQUIRE_OK(context, parse_claim(context, &owner->parameters, pieces[_i].claim, &trees[0]));
    REQUIRE_OK(context, parse_domain(context, &owner->parameters, "m >= 1", &trees[1]));
    REQUIRE_OK(context, parse_condition(&parser, &trees[2]));
    const LinearClaim claim = {context,
                               {&subject.game->syntax, arguments, NULL},
                               trees[0]->uses & USES_VALUE ? NIM_VALUES : NORMAL_OUTCOMES,
                               trees[0],
                               arguments,
                               1,
                               .domain = trees[1]};
    ck_assert_int_eq(check_linear_advice(&claim, pieces[_i].kind, trees[2], &holds),
                     HAS_ISL ? OK : TAKEAWAY_UNDECIDED);
    ck_assert_int_eq(holds, HAS_ISL && pieces[_i].holds);
    for (size_t i = 0; i < COUNT_OF(trees); i++)
        expr_free(context, trees[i]);
    subject_close(&subject);
}
END_TEST

/* For one rule. In the texts x is the pile, y what is left, and z the value to be left. */
static const struct {
    const char *rule, *formula, *condition;
    uint32_t base;
    AdviceKind kind;
    bool holds;
} of_one_rule[] = {
    {"1..3", "x % 4", "y == x - x % 4 + z", 2, ADVICE_MOVES, true},
    {"1..3", "x % 4", "y == x - x % 4 + z and x - y > 1", 2, ADVICE_MOVES, false},
    {"1..3", "x % 4 == 0", "x - y > 3", 2, ADVICE_GAPS, true},
    {"1..3", "x % 4 == 0", "x - y > 2", 2, ADVICE_GAPS, false},
    {"1..3", "x % 4 == 0", "x - y > 4", 2, ADVICE_GAPS, false},
    {"digits", "x % 10 == 0", "x - y == x % 10", 10, ADVICE_MOVES, true},
    {"digits", "x % 10 == 0", "x - y == x % 20", 10, ADVICE_MOVES, false},
    {"digits", "x % 10 == 0", "x - y > 8", 10, ADVICE_GAPS, false},
};

START_TEST(accepts_only_true_advice_on_one_rule) {
    Subject subject = open_rule(of_one_rule[_i].rule, false);
    Context *const context = subject.context;
    const char *const text = of_one_rule[_i].formula;
    Expr *formula = NULL;
    Expr *condition = NULL;
    bool holds;
    REQUIRE_OK(context, parse_about_piles(context, &(Parameters){0}, &(Syntax){0}, 3, text,
                                          strchr(text, '=') ? ABOUT_CONDITION : ABOUT_NUMBER, &formula));
    REQUIRE_OK(context, parse_about_piles(context, &(Parameters){0}, &(Syntax){0}, 3,
                                          of_one_rule[_i].condition, ABOUT_CONDITION, &condition));
    const ProvedFormula proved = {context, rule_definition(subject.rule), 1, formula,
                                  IN_BASE(of_one_rule[_i].base)};
    REQUIRE_OK(context, check_advice(&proved, of_one_rule[_i].kind, condition, &holds));
    ck_assert_int_eq(holds, of_one_rule[_i].holds);
    expr_free(context, formula);
    expr_free(context, condition);
    subject_close(&subject);
}
END_TEST

static bool is_recalled(Context *context, const RuleFamily *family) {
    FamilyFormula formula = {0};
    REQUIRE_OK(context, recall_family_formula(context, family, &formula));
    const bool is_known = formula.claim.length;
    family_formula_free(&formula);
    return is_known;
}

/* The second is right for this rule, but not for every rule of its family. */
START_TEST(keeps_only_what_holds_for_the_whole_family) {
    static const char *const claims[] = {"losing iff n % (2*a) < a and n % (2*a) % 2 == 0",
                                         "losing iff n % (2*a) < a and n % (2*a) % 2 == 0 and a != 4108"};
    Subject subject = open_rule("1,10^20,10^20+1", false);
    RuleFamily family = {0};
    FamilyFormula formula = {0};
    bool is_proved;
    mpz_init(family.number);
    REQUIRE_OK(subject.context, find_rule_family(subject.context, subject.rule, NORMAL_OUTCOMES, &family));
    text_add_string(&formula.claim, claims[_i]);
    REQUIRE_OK(subject.context, prove_for_family(subject.context, &family, &formula, &is_proved));
    ck_assert_int_eq(is_proved, HAS_ISL && _i == 0);
    ck_assert_int_eq(is_recalled(subject.context, &family), is_proved);
    family.question = MISERE_OUTCOMES;
    ck_assert(!is_recalled(subject.context, &family));
    family_formula_free(&formula);
    text_free(&family.rule);
    text_free(&family.domain);
    mpz_clear(family.number);
    subject_close(&subject);
}
END_TEST

void add_advice_tests(TCase *tests) {
    ADD_TABLE_TEST(tests, accepts_only_true_advice, pieces);
    ADD_TABLE_TEST(tests, accepts_only_true_advice_on_one_rule, of_one_rule);
    tcase_add_loop_test(tests, keeps_only_what_holds_for_the_whole_family, 0, 2);
}
