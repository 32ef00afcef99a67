/* Claims for all values of their parameters, and about rules with huge constants. */
#include "parse/expression_parser.h"
#include "proof/linear_claims.h"
#include "suites.h"

#define VERIFY_FAMILY(arguments) "takeaway verify --timeout 600 " arguments " | cut -d: -f1 | head -1"

/* Each closed form that linear arithmetic can state, as docs/proofs.md does. */
static const Shell theorems[] = {
    {VERIFY_FAMILY("a..b 'losing iff n % (a+b) < a' --for a=1.. --for b=a.."), 0,
     "proved for every n, a and b\n", NULL},
    {VERIFY_FAMILY("a..b 'losing iff n >= a and (n-a) % (a+b) < a' --for a=1.. --for b=a.. --misere"), 0,
     "proved for every n, a and b\n", NULL},
    {VERIFY_FAMILY("a..b 'value == n % (a+b) / a' --for a=1.. --for b=a..4*a"), 0,
     "proved for every n, a and b\n", NULL},
    {VERIFY_FAMILY("a..b 'value == n % (a+b) / a' --for a=1..5 --for b=a.."), 0,
     "proved for every n, a and b\n", NULL},
    {VERIFY_FAMILY("a.. 'losing iff n < a' --for a=1.."), 0, "proved for every n and a\n", NULL},
    {VERIFY_FAMILY("1,2,k 'value == if(k%3 != 0, n%3, if(n%(k+1) == k, 3, n%(k+1)%3))' --for k=3.."), 0,
     "proved for every n and k\n", NULL},
    {VERIFY_FAMILY("a,3*a 'value == n / a % 2' --for a=1.."), 0, "proved for every n and a\n", NULL},
    {VERIFY_FAMILY(
         "a,b 'losing iff n%(a+b) < b and n%(a+b)/a%2 == 0' --for a=1.. --for b=a+1..3*a-1,3*a+1..5*a-1"),
     0, "proved for every n, a and b\n", NULL},
    {VERIFY_FAMILY("1,b 'b%2 == 0 implies (losing iff n%(b+1) < b and n%(b+1)%2 == 0)' --for b=2.."), 0,
     "proved for every n and b\n", NULL},
};

START_TEST(proves_the_theorem) {
    expect_run(&theorems[_i]);
}
END_TEST

/* The formulas that the methods really give, at constants that no table reaches. */
static const char *const closed_forms[] = {"10^30..10^40", "1..10^150",       "7*10^20..",    "1,2,3*10^20",
                                           "1,2,10^20",    "10^30,3*10^30+7", "10^30,5*10^30"};

START_TEST(proves_the_built_in_formula) {
    const Question question = question_at((size_t)_i % QUESTION_COUNT);
    Subject subject = open_rule(closed_forms[_i / QUESTION_COUNT], is_misere(question));
    takeaway_set_timeout(subject.owner, 600); /* or a slow machine would give up */
    const Certificate *certificate;
    ck_assert_int_eq(solver_certificate(game_solver(subject.game), question, EFFORT_FULL, &certificate), OK);
    FormulaClaim room;
    const LinearClaim claim = {subject.context, subject.rule->syntax, question,
                               formula_claim(question, certificate->pattern.formula, &room),
                               .arguments = NULL};
    INTEGER(pile);
    INTEGER(value);
    bool is_proved;
    ck_assert_msg(decide_linear_claim(&claim, &is_proved, pile, value) == OK, "%s", subject.context->message);
    ck_assert(is_proved);
    subject_close(&subject);
}
END_TEST

/* Some pieces of its set of failures hold no whole point. */
START_TEST(finds_the_least_failure_among_empty_pieces) {
    const Question question = question_at((size_t)_i);
    Subject subject = open_rule("2,n,7,n/6", is_misere(question));
    takeaway_set_timeout(subject.owner, 600); /* isl's usual time would be too short under an emulator */
    uint32_t *const truth = defined_table(&subject, question, 200);
    for (unsigned modulus = 2; modulus <= 6; modulus++) {
        char text[32];
        (void)snprintf(text, sizeof text,
                       asks_values(question) ? "value == n %% %u" : "losing iff n %% %u < 2", modulus);
        Expr *tree;
        ck_assert_int_eq(parse_claim(subject.context, &subject.owner->parameters, text, &tree), OK);
        const LinearClaim claim = {subject.context, subject.rule->syntax, question, tree, .arguments = NULL};
        INTEGER(pile);
        INTEGER(value);
        bool is_proved;
        ck_assert_int_eq(decide_linear_claim(&claim, &is_proved, pile, value), OK);
        ck_assert(!is_proved);
        const uint32_t least = least_counterexample(&subject, text, truth, 200);
        ck_assert(equals_word(pile, least));
        ck_assert(equals_word(value, asks_values(question) ? truth[least] : truth[least] != 0));
        expr_free(subject.context, tree);
    }
    free(truth);
    subject_close(&subject);
}
END_TEST

#define AS_JSON(arguments) \
    "takeaway verify --timeout 600 " arguments " --json | sed 's/,\"reason.*//'; exit $PIPESTATUS"

static const Shell verdicts[] = {
    {AS_JSON("1..m 'losing iff n % (m+1) == 0' --for m=1..10^20"), 0,
     "{\"verdict\":\"proved\",\"rules\":\"100000000000000000000\"}\n", NULL},
    {AS_JSON("a..b 'losing iff n % (a+b) < a' --for a=1..100 --for b=a..100,a+5..90"), 0,
     "{\"verdict\":\"proved\",\"rules\":\"5050\"}\n", NULL},
    {AS_JSON("1..m 'losing iff n % (m+1) == 0 or m == 10^40 and n == 7' --for m=1.."), 1,
     "{\"verdict\":\"refuted\",\"counterexample\":\"7\",\"for\":{\"m\":"
     "\"10000000000000000000000000000000000000000\"}\n",
     NULL},
    {AS_JSON("1..b 'losing iff n % (b+1) == 0 and a + b != 90' --for a=5.. --for b=1..50"), 1,
     "{\"verdict\":\"refuted\",\"counterexample\":\"0\",\"for\":{\"a\":\"40\",\"b\":\"50\"}\n", NULL},
    {AS_JSON("1,2,k 'losing iff n % 3 == 0' --for k=999999999"), 1,
     "{\"verdict\":\"refuted\",\"counterexample\":\"999999999\",\"for\":{\"k\":\"999999999\"}\n", NULL},
    {AS_JSON("1,10^20 'losing iff n % (10^20+1) % 2 == 0'"), 1,
     "{\"verdict\":\"refuted\",\"counterexample\":\"100000000000000000000\"\n", NULL},
    /* No method reaches this pile, so the reason is the induction's. */
    {"takeaway verify 10^20,10^20+3,10^21 'losing iff n < 10^20' | tr -d 0", 0,
     "refuted at n = 23: the pile loses, which the claim rules out. That follows from its moves, as the "
     "claim gives "
     "each smaller pile its outcome.\n",
     NULL},
    /* The induction fails for the first rules, whose claim leaves a pile open. */
    {"takeaway verify 1..m 'm < 4 and n == 5 or (losing iff n % (m+1) == 0)' --for m=1.. | tr -s ' \\n' ' ' "
     "| grep -o 'The few.*'",
     0, "The few rules at which it fails are proved one by one. \n", NULL},
    {AS_JSON("1..m 'losing iff n % m == 0' --for m=0.."), 2, "", "division by zero"},
};

START_TEST(gives_the_verdict) {
    expect_run(&verdicts[_i]);
}
END_TEST

/* These need no isl. */
static const Shell sweeps[] = {
    {AS_JSON("1,2,k 'losing iff n % 3 == 0' --for k=15,4,5,'gcd(24,36)',7"), 1,
     "{\"verdict\":\"refuted\",\"counterexample\":\"12\",\"for\":{\"k\":\"12\"}\n", NULL},
    {"takeaway verify 1..m 'value <= m' --for 'm={1..3,2..5,9}'", 0,
     "proved for every n, under each of the 6 rules\n", NULL},
    {"takeaway analyze 1..m --for m=7,3 --json | cut -d'\"' -f10", 0, "3\n7\n", NULL},
    {AS_JSON("1..m 'value <= 100' --for m=1.."), 1,
     "{\"verdict\":\"refuted\",\"counterexample\":\"101\",\"for\":{\"m\":\"101\"}\n", NULL},
    {"takeaway verify m^k 'value <= 2' --for m=2.. --timeout 2 | tr -s ' \\n0-9' ' ' | cut -c1-65; exit "
     "$PIPESTATUS",
     3, "undecided: proved for every n, as far as m= It isn't proved for t\n", NULL},
    {"takeaway analyze 1..m --for m=1..", 2, "", "only verify takes a range with no last value"},
    {"takeaway verify 1..m 'value <= m' --for m=1,", 2, "", "expected a value"},
    {"takeaway verify 1..m 'value <= m' --for m=..5", 2, "", "a range needs its first value"},
    {"takeaway verify 1..m 'value <= q' --for m=1..", 2, "", "'q' has no value"},
};

START_TEST(sweeps_lists_and_open_ranges) {
    expect_run(&sweeps[_i]);
}
END_TEST

START_TEST(refuses_a_bad_domain) {
    static const struct {
        const char *name, *domain, *message;
    } bad[] = {{"q", "m > 0", "not a parameter"}, {"m", "n > m", "'n'"}, {"m", "m < 9", "least value"}};
    takeaway_context *const context = takeaway_context_new();
    takeaway_game *game;
    takeaway_report *report;
    ck_assert_int_eq(takeaway_bind(context, "m", WORD(1)), OK);
    ck_assert_int_eq(takeaway_game_new(context, "1,3,2*m+1", TAKEAWAY_NORMAL, &game), OK);
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        ck_assert_int_eq(
            takeaway_verify_all(game, "value == n % 2", &bad[i].name, 1, bad[i].domain, NULL, &report),
            TAKEAWAY_BAD_INPUT);
        ck_assert_msg(!report && strstr(takeaway_error(context, NULL), bad[i].message), "%s",
                      takeaway_error(context, NULL));
    }
    takeaway_game_free(game);
    takeaway_context_free(context);
}
END_TEST

void add_families_tests(TCase *tests) {
    ADD_TABLE_TEST(tests, sweeps_lists_and_open_ranges, sweeps);
    if (!HAS_ISL)
        return;
    ADD_TABLE_TEST(tests, proves_the_theorem, theorems);
#ifndef EMULATED /* there isl itself takes minutes over these */
    tcase_add_loop_test(tests, proves_the_built_in_formula, 0, QUESTION_COUNT * COUNT_OF(closed_forms));
    tcase_add_loop_test(tests, finds_the_least_failure_among_empty_pieces, 0, QUESTION_COUNT);
#endif
    ADD_TABLE_TEST(tests, gives_the_verdict, verdicts);
    tcase_add_test(tests, refuses_a_bad_domain);
}
