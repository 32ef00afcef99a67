/* The provers of whole positions, on games that the harnesses don't draw: theorems with an exception far out,
 * play that never ends, and certificates that are changed in every small way. */
#include "methods/certify.h"
#include "parse/arrow_parser.h"
#include "positions/automata.h"
#include "proof/checker.h"
#include "proof/tuple_checker.h"
#include "proof/tuple_verdict.h"
#include "suites.h"

enum { OUTCOMES, MISERE, VALUES }; /* as question_at() numbers them */

/* It lasts as long as the subject. */
static TupleCertificate certificate_for(const Subject *subject, size_t question, size_t piles) {
    const TupleCertificate *certificate;
    REQUIRE_OK(subject->context,
               solver_tuple_proof(game_solver(subject->game), question_at(question), piles, &certificate));
    REQUIRE(certificate, "%s has no automaton", subject->text);
    return *certificate;
}

static Status check_for(const char *rule, const TupleCertificate *certificate) {
    Subject subject = open_rule(rule, false);
    const Status status =
        check_tuple_certificate(subject.context, rule_definition(subject.rule), certificate);
    subject_close(&subject);
    return status;
}

/* In a strip, a case that is refused is tried again row by row. That must not lose an earlier refusal. */
START_TEST(never_leaves_out_moves_that_it_cannot_read) {
    Subject subject = open_rule("(0,1),(1,1) until x>2", false);
    TupleCertificate certificate = certificate_for(&subject, OUTCOMES, 2);
    certificate.strip.ends[0] = 3;
    ck_assert_int_eq(check_for("(0,1),(1,1)", &certificate), OK);
    ck_assert_int_eq(check_for("(0,primes),(0,1),(1,1)", &certificate), TAKEAWAY_UNDECIDED);
    ck_assert_int_eq(check_for("(0,1),(0,primes),(1,1)", &certificate), TAKEAWAY_UNDECIDED);
    subject_close(&subject);
}
END_TEST

START_TEST(reads_no_rule_on_other_piles_than_its_own) {
    Subject subject = open_rule("1", false);
    TupleCertificate certificate = certificate_for(&subject, OUTCOMES, 2);
    ck_assert_int_eq(check_for("(1,0),(0,1)", &certificate), OK);
    ck_assert_int_eq(check_for("(1,0,0),(0,1,0),(1,1,1)", &certificate), TAKEAWAY_UNDECIDED);
    ck_assert_int_eq(check_for("{x,y,z,...} -> {x-1,y-1,z,...}", &certificate), TAKEAWAY_UNDECIDED);
    certificate.piles = 0;
    ck_assert_int_eq(check_for("(x,...) -> (x-1,...)", &certificate), TAKEAWAY_UNDECIDED);
    subject_close(&subject);
}
END_TEST

void add_tuples_tests(TCase *tests) {
    tcase_add_test(tests, never_leaves_out_moves_that_it_cannot_read);
    tcase_add_test(tests, reads_no_rule_on_other_piles_than_its_own);
}
