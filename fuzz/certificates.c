/* Whatever the checker accepts is true: of certificates that were tampered with, or found for
 * another rule. */
#include "methods/certify.h"
#include "proof/checker.h"
#include "support/tamper.h"

enum { PILES = 400 };

static Subject draw_subject(Input *input, uint32_t kind, Buffer *text) {
    if (kind == 0)
        draw_splitting_rule(input, text);
    else if (kind < 3)
        draw_closed_form(input, text);
    else
        draw_subtraction_rule(input, kind == 3 ? WITH_NAMED_SETS : WITH_CLAUSES, 6, text);
    return subject_open(input, buffer_text(text), false);
}

static void assert_true_if_accepted(const Subject *subject, const Certificate *certificate) {
    Check check = {.context = subject->context};
    budget_limit_steps(subject->context, (uint64_t)4 * SEARCH_STEPS);
    const Status status = check_certificate(&check, rule_definition(subject->rule), certificate);
    budget_limit_steps(subject->context, NO_STEP_LIMIT);
    if (status != OK && status != REJECTED)
        skip("the checker ran out of steps");
    if (status != OK || check.trust == TRUSTS_THEOREM)
        return;
    REQUIRE(!rule_splits(subject->rule) || !is_misere(certificate->question),
            "%s: nothing proves its misère play", subject->text);
    uint32_t *const truth = defined_table(subject, certificate->question, PILES);
    assert_certificate_matches(subject, certificate, truth, PILES);
    free(truth);
}

void fuzz_certificates(Input *input) {
    Buffer texts[2] = {{0}};
    const uint32_t kind = draw(input, 0, 5);
    Subject subject = draw_subject(input, kind, &texts[0]);
    Question question = question_at(draw(input, 0, QUESTION_COUNT - 1));
    question = rule_splits(subject.rule) && is_misere(question) ? NIM_VALUES : question;
    PileStrategy strategy;
    Certificate certificate;
    strategy_init(subject.context, &strategy);
    certificate_init(&certificate, question);
    REQUIRE_OK(subject.context, strategy_choose(&strategy, subject.rule, question));
    budget_limit_steps(subject.context, SEARCH_STEPS / 2);
    const bool is_found =
        strategy_certify(&strategy, &certificate) == OK && certificate.argument != ARGUMENT_NONE;
    budget_limit_steps(subject.context, NO_STEP_LIMIT);
    if (is_found && chance(input, 3)) {
        Subject other = draw_subject(input, kind, &texts[1]);
        assert_true_if_accepted(&other, &certificate);
        subject_close(&other);
    } else if (is_found) {
        Certificate *const changed = certificate.inner && chance(input, 2) ? certificate.inner : &certificate;
        tamper(subject.context, changed, (Tampering)draw(input, 0, TAMPERING_COUNT - 1), draw(input, 0, 255));
        assert_true_if_accepted(&subject, &certificate);
    }
    certificate_free(subject.context, &certificate);
    strategy_free(&strategy);
    subject_close(&subject);
    buffer_free(&texts[0]);
    buffer_free(&texts[1]);
}
