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

/* In each, just the positions with an odd total have a move to one with an even total. But play need not end.
 */
static const char *const endless_games[] = {
    "(x,y) -> (x+1,y)",
    "(x,y) -> (x-1,y),(x,y-1),(x+1,y)",
    "(x,y) -> (x-1,y),(x,y-1),(y,x) where (x+y)%2==1",
    "(x,y) -> (x-1,y),(x,y-1),(x+2,y) where (x+y)%2==1",
    "(x,y) -> (x-1,y),(x,y-1),(x+1,y) where x==1000",
    "(x,y) -> (x-1,y),(x,y-1),(x-1,y+2),(x+2,y-1)",
    "(x,y) -> (x-1,y+2),(x,y+1)",
};

START_TEST(accepts_no_measure_where_play_need_not_end) {
    static const int64_t floors[] = {INT64_MIN, -1000, 0, 1};
    Subject parity = open_rule("1", false);
    Subject subject = open_rule(endless_games[_i], false);
    TupleCertificate certificate = certificate_for(&parity, OUTCOMES, 2);
    for (int64_t i = 0; i < 25 * (int64_t)COUNT_OF(floors); i++) {
        certificate.descent = (Descent){{i % 5 - 2, i / 5 % 5 - 2}, floors[i / 25]};
        ck_assert_int_eq(
            check_tuple_certificate(subject.context, rule_definition(subject.rule), &certificate), REJECTED);
        ck_assert_ptr_nonnull(strstr(subject.context->message, "doesn't lower its measure"));
    }
    subject_close(&subject);
    subject_close(&parity);
}
END_TEST

/* The labels 31 and 62 start the second and the third band of values. */
START_TEST(checks_large_nim_values) {
    enum { MODULUS = 63 };
    /* Each takes away one move, or adds one, at a single pile. */
    static const char *const others[] = {"n==188: 2..62; else: 1..62", "n==171: 1..4,6..62; else: 1..62",
                                         "n==157: 2..62; else: 1..62", "n==157: 1..63; else: 1..62",
                                         "n==188: 1..63; else: 1..62"};
    uint32_t next[2 * MODULUS];
    uint32_t labels[MODULUS];
    for (uint32_t i = 0; i < 2 * MODULUS; i++)
        labels[i % MODULUS] = next[i] = i % MODULUS;
    Automaton automaton = {IN_BASE(2), 2, MODULUS, 1U << TRACK_PILE, next, labels};
    const TupleCertificate certificate = {NIM_VALUES, 1, .descent = total_as_descent(), &automaton};
    ck_assert_int_eq(check_for("1..62", &certificate), OK);
    for (size_t i = 0; i < COUNT_OF(others); i++)
        ck_assert_msg(check_for(others[i], &certificate) == REJECTED, "%s", others[i]);
}
END_TEST

static const struct {
    const char *rule;
    size_t piles, question;
    const char *formula;
    Numeration numeration;
    bool is_linear;
} theorems[] = {
    {"nim", 2, OUTCOMES, "x==y", {2}, true},
    {"nim", 2, MISERE, "x==y and x>1 or x+y==1", {3}, true},
    {"nim", 3, OUTCOMES, "xor(x,y)==z", {2}},
    {"(k,0),(0,k),(k,k)", 2, OUTCOMES, "min(x,y)==golden(abs(x-y))", {2, true}},
    {"{x,y} -> {x-2*k,y+k}", 2, OUTCOMES, "abs(x-y)<=1", {2}, true},
    {"(1,1),(2,2)", 2, VALUES, "min(x,y)%3", {2}, true},
};

static Status no_value(void *context, const Integers *piles, mpz_ptr value) {
    (void)piles;
    (void)value;
    return UNDECIDED((Context *)context, "no method is asked");
}

enum { BY_ITS_CERTIFICATE, BY_AUTOMATA, BY_ISL, PROVER_COUNT };

/* Gives the least counterexample, or "proved". The claim is false just where `exception` holds. */
static BriefPiles decide(const Subject *subject, int theorem, int prover, const char *exception) {
    const size_t piles = theorems[theorem].piles;
    const Question question = question_at(theorems[theorem].question);
    Buffer text = {0};
    Expr *claim;
    put_format(&text, asks_values(question) ? "value == %s + if(%s, 1, 0)" : "losing iff ((%s) iff not (%s))",
               theorems[theorem].formula, exception);
    REQUIRE_OK(subject->context,
               parse_about_piles(subject->context, &subject->owner->parameters, subject->rule->written, piles,
                                 buffer_text(&text), ABOUT_CLAIM, &claim));
    TupleDecision decision = {subject->context,
                              rule_definition(subject->rule),
                              piles,
                              question,
                              claim,
                              .values = {no_value, subject->context}};
    const Descent total = total_as_descent();
    if (prover == BY_ITS_CERTIFICATE) {
        const TupleCertificate certificate = certificate_for(subject, theorems[theorem].question, piles);
        REQUIRE_OK(subject->context, decide_by_tuple_certificate(&decision, &certificate));
    } else {
        REQUIRE_OK(subject->context, prover == BY_ISL ? decide_by_own_arithmetic(&decision, &total)
                                                      : decide_by_own_automata(&decision, &total,
                                                                               theorems[theorem].numeration));
    }
    const BriefPiles result = verdict_kind(decision.verdict) == TAKEAWAY_PROVED
                                  ? (BriefPiles){"proved"}
                                  : brief_piles(&decision.counterexample);
    tuple_decision_clear(&decision);
    expr_free(subject->context, claim);
    buffer_free(&text);
    return result;
}

/* The first exception with the least total has a pile with more digits than those of (60, 60). */
START_TEST(finds_the_least_exception_to_a_theorem) {
    static const char exceptions[] = "x==60 and y==60 or x==9 and y==100 or x==100 and y==9";
    Subject subject = open_rule(theorems[_i].rule, theorems[_i].question == MISERE);
    for (int prover = 0; prover < PROVER_COUNT - !(HAS_ISL && theorems[_i].is_linear); prover++) {
        const BriefPiles proof = decide(&subject, _i, prover, "x<0");
        const BriefPiles refutation = decide(&subject, _i, prover, exceptions);
        ck_assert_str_eq(proof.text, "proved");
        ck_assert_str_eq(refutation.text, theorems[_i].piles == 2 ? "(9, 100)" : "(9, 100, 0)");
    }
    subject_close(&subject);
}
END_TEST

static Status decide_alone(const char *rule, const char *text, const Descent *descent,
                           const TupleCertificate *certificate) {
    Subject subject = open_rule(rule, false);
    Expr *claim;
    REQUIRE_OK(subject.context, parse_about_piles(subject.context, &subject.owner->parameters,
                                                  subject.rule->written, 2, text, ABOUT_CLAIM, &claim));
    TupleDecision decision = {
        subject.context, rule_definition(subject.rule),        2, claim_question(claim, CONVENTION_NORMAL),
        claim,           .values = {no_value, subject.context}};
    const Status status = certificate ? decide_by_tuple_certificate(&decision, certificate)
                                      : decide_by_own_automata(&decision, descent, IN_BASE(2));
    ck_assert_int_eq(status == OK, verdict_kind(decision.verdict) == TAKEAWAY_PROVED);
    tuple_decision_clear(&decision);
    expr_free(subject.context, claim);
    subject_close(&subject);
    return status;
}

START_TEST(an_induction_needs_its_measure) {
    const Descent first_pile = {{1, 0}, 0};
    ck_assert_int_eq(decide_alone("(x,y) -> (x-1,y+2)", "losing iff x%2==0", &first_pile, NULL), OK);
    /* Its step fails first at (1, 0), but only as the claim is false at (0, 2). */
    ck_assert_int_eq(decide_alone("(x,y) -> (x-1,y+2)", "losing iff x%2==0 and x+y!=2", &first_pile, NULL),
                     TAKEAWAY_UNDECIDED);
    ck_assert_int_eq(decide_alone("(x,y) -> (x+1,y)", "losing iff x%2==0", &(Descent){{-1, 0}, -1000}, NULL),
                     TAKEAWAY_UNDECIDED);
    ck_assert_int_eq(decide_alone("(x,y) -> (x,y+1)", "losing iff y%2==0", &first_pile, NULL),
                     TAKEAWAY_UNDECIDED);
}
END_TEST

START_TEST(a_verdict_needs_the_certificate_for_its_own_question) {
    Subject subject = open_rule("1", false);
    TupleCertificate certificate = certificate_for(&subject, OUTCOMES, 2);
    ck_assert_int_eq(decide_alone("1", "losing iff (x+y)%2==0", NULL, &certificate), OK);
    ck_assert_int_eq(decide_alone("1", "value < 2", NULL, &certificate), REJECTED);
    ck_assert_int_eq(decide_alone("1,2", "losing iff (x+y)%2==0", NULL, &certificate), REJECTED);
    certificate.strip.ends[0] = 5;
    ck_assert_int_eq(decide_alone("1", "losing iff (x+y)%2==0", NULL, &certificate), REJECTED);
    certificate = certificate_for(&subject, OUTCOMES, 3);
    ck_assert_int_eq(decide_alone("1", "losing iff (x+y)%2==0", NULL, &certificate), REJECTED);
    subject_close(&subject);
}
END_TEST

enum { DEFINED_PILES = 40 };

/* Gives whether it was rejected. */
static bool is_true_or_rejected(const Subject *subject, const Certificate *certificate,
                                Reference *reference) {
    const Status status =
        check_certificate(&(Check){.context = subject->context}, rule_definition(subject->rule), certificate);
    ck_assert(status == OK || status == REJECTED);
    for (uint64_t i = 0; status == OK && i < (uint64_t)DEFINED_PILES * DEFINED_PILES; i++) {
        const uint64_t pile = i % DEFINED_PILES;
        const uint64_t last = i / DEFINED_PILES;
        mpz_t places[] = {{*WORD(pile)}, {*WORD(last)}};
        uint32_t labels[2];
        bool wins;
        REQUIRE_OK(subject->context,
                   reference_wins(reference, (Key){(const uint64_t[]){last, 0, pile}, 3}, &wins));
        REQUIRE_OK(subject->context, automaton_label_of(subject->context, certificate->histories->automaton,
                                                        &(Integers){places, .count = 2}, &labels[0]));
        REQUIRE_OK(subject->context, automaton_label_of(subject->context, certificate->pattern.automaton,
                                                        &(Integers){places, .count = 1}, &labels[1]));
        REQUIRE(labels[0] == wins && (last || labels[1] == wins), "%s at %lu after %lu", subject->text, pile,
                last);
    }
    return status == REJECTED;
}

static void change_each_entry(const Subject *subject, const Certificate *certificate, Automaton *automaton) {
    Reference reference = reference_for(subject->context, subject->rule, certificate->question.convention);
    const size_t cells = (size_t)automaton->count * automaton->letters;
    size_t rejected = 0;
    for (size_t i = 0; i < cells + automaton->count; i++) {
        uint32_t *const entry = i < cells ? &automaton->next[i] : &automaton->labels[i - cells];
        const uint32_t sound = *entry;
        *entry = i < cells ? (sound + 1) % automaton->count : !sound;
        rejected += is_true_or_rejected(subject, certificate, &reference);
        *entry = sound;
    }
    ck_assert_uint_ge(rejected, automaton->count);
    ck_assert(!is_true_or_rejected(subject, certificate, &reference));
    reference_free(&reference);
}

static const char *const games_with_history[] = {"fibonacci-nim", "last==0: 1..n-1; else: 1..last"};

START_TEST(rejects_changed_histories) {
    Subject subject = open_rule(games_with_history[_i], false);
    PileStrategy strategy;
    Certificate certificate;
    strategy_init(subject.context, &strategy);
    certificate_init(&certificate, NORMAL_OUTCOMES);
    REQUIRE_OK(subject.context, strategy_choose(&strategy, subject.rule, NORMAL_OUTCOMES));
    REQUIRE_OK(subject.context, strategy_certify(&strategy, &certificate));
    ck_assert_ptr_nonnull(certificate.histories);
    change_each_entry(&subject, &certificate, certificate.histories->automaton);
    change_each_entry(&subject, &certificate, certificate.pattern.automaton);
    const TupleCertificate sound = *certificate.histories;
    for (int change = 0; change < 5; change++) {
        certificate.question = change == 0 ? MISERE_OUTCOMES : NORMAL_OUTCOMES;
        certificate.histories->piles += change == 1;
        certificate.histories->descent.weights[0] -= change == 2 ? sound.descent.weights[0] : 0;
        certificate.histories->strip.ends[0] = change == 3;
        certificate.pattern.automaton->numeration.is_quadratic ^= change == 4;
        ck_assert_int_eq(check_certificate(&(Check){.context = subject.context},
                                           rule_definition(subject.rule), &certificate),
                         REJECTED);
        *certificate.histories = sound;
    }
    certificate_free(subject.context, &certificate);
    strategy_free(&strategy);
    subject_close(&subject);
}
END_TEST

void add_tuples_tests(TCase *tests) {
    tcase_add_test(tests, never_leaves_out_moves_that_it_cannot_read);
    tcase_add_test(tests, reads_no_rule_on_other_piles_than_its_own);
    ADD_TABLE_TEST(tests, accepts_no_measure_where_play_need_not_end, endless_games);
    tcase_add_test(tests, checks_large_nim_values);
    ADD_TABLE_TEST(tests, finds_the_least_exception_to_a_theorem, theorems);
    tcase_add_test(tests, an_induction_needs_its_measure);
    tcase_add_test(tests, a_verdict_needs_the_certificate_for_its_own_question);
    ADD_TABLE_TEST(tests, rejects_changed_histories, games_with_history);
}
