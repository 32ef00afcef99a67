/* Claims for all values of their parameters, and about rules with huge constants. */
#include "parse/expression_parser.h"
#include "proof/linear_claims.h"
#include "suites.h"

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
    const LinearClaim claim = {subject.context, rule_definition(subject.rule), question,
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
        const LinearClaim claim = {subject.context, rule_definition(subject.rule), question, tree,
                                   .arguments = NULL};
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
    if (!HAS_ISL)
        return;
#ifndef EMULATED /* there isl itself takes minutes over these */
    tcase_add_loop_test(tests, proves_the_built_in_formula, 0, QUESTION_COUNT * COUNT_OF(closed_forms));
    tcase_add_loop_test(tests, finds_the_least_failure_among_empty_pieces, 0, QUESTION_COUNT);
#endif
    tcase_add_test(tests, refuses_a_bad_domain);
}
