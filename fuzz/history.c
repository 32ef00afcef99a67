/* Rules with history, at any size: greedy sums against a plain list of terms, and periods against the
 * definition and the checker. */
#include "analysis/legal.h"
#include "methods/certify.h"
#include "parse/expression_parser.h"
#include "proof/checker.h"
#include "rule/reference.h"
#include "support/tamper.h"
#include "support/tree.h"

enum { PILES = 150, MOST_MOVES = 12 };

/* f and its terms, by their definition. */
typedef struct {
    const Subject *subject;
    const char *reach; /* with x for last */
    Integers terms;
} PlainTerms;

static void reach_of(const PlainTerms *plain, mpz_srcptr last, mpz_ptr reach) {
    REQUIRE_OK(plain->subject->context, takeaway_bind(plain->subject->owner, "x", last));
    REQUIRE_OK(plain->subject->context, takeaway_evaluate(plain->subject->owner, plain->reach, reach));
}

static void list_terms(PlainTerms *plain, mpz_srcptr most) {
    Integers *const terms = &plain->terms;
    INTEGER(next);
    INTEGER(reach);
    mpz_set_ui(next, 1);
    for (size_t step = 0; mpz_cmp(next, most) <= 0; mpz_add(next, next, terms->items[step])) {
        REQUIRE_OK(plain->subject->context, integers_push(plain->subject->context, terms, next));
        for (; step < terms->count && (reach_of(plain, terms->items[step], reach), mpz_cmp(reach, next) < 0);)
            step++;
        if (step == terms->count)
            return;
    }
}

/* 0 for 0. */
static void least_term(const PlainTerms *plain, mpz_srcptr number, mpz_ptr least) {
    INTEGER(rest);
    mpz_set(rest, number);
    mpz_set_ui(least, 0);
    for (size_t i = plain->terms.count; i-- > 0;)
        if (mpz_cmp(plain->terms.items[i], rest) <= 0) {
            mpz_set(least, plain->terms.items[i]);
            mpz_fdiv_r(rest, rest, least);
        }
}

/* Each winning amount is the one before and the least term of what that left, if it then leaves a loss. */
static void assert_greedy_moves(const PlainTerms *plain, takeaway_position *position, mpz_srcptr pile) {
    const Subject *const subject = plain->subject;
    INTEGER(take);
    INTEGER(left);
    INTEGER(least);
    INTEGER(reach);
    bool wins;
    const takeaway_move *move;
    REQUIRE_OK(subject->context, takeaway_position_add(position, pile));
    REQUIRE_OK(subject->context, takeaway_solve(position, &wins));
    least_term(plain, pile, least);
    REQUIRE(wins == (mpz_cmp(least, pile) < 0), "%s: the winner at %Zd", subject->text, pile);
    for (int tried = 0; tried < MOST_MOVES; tried++) {
        mpz_add(take, take, least);
        mpz_sub(left, pile, take);
        least_term(plain, left, least);
        reach_of(plain, take, reach);
        if (mpz_sgn(left) && mpz_cmp(least, reach) <= 0)
            continue;
        REQUIRE_OK(subject->context, takeaway_next_move(position, &move));
        REQUIRE(mpz_sgn(left) ? move && mpz_cmp(takeaway_move_take(move), take) == 0 : !move,
                "%s: from %Zd, take %Zd", subject->text, pile, take);
        if (!move)
            break;
    }
}

static void check_greedy_sums(Input *input) {
    Buffer reach = {0};
    Buffer rule = {0};
    draw_greedy_reach(input, &reach);
    put_format(&rule, "last==0: 1..n-1; else: 1..%s", buffer_text(&reach));
    for (char *at; (at = strstr(reach.bytes, "last"));)
        memcpy(at, (const char[]){'x', ' ', ' ', ' '}, 4);
    Subject subject = subject_open(input, buffer_text(&rule), false);
    REQUIRE(subject.rule->shape.greedy, "%s isn't greedy", subject.text);
    PlainTerms plain = {&subject, .reach = reach.bytes};
    INTEGER(pile);
    INTEGER(losing);
    takeaway_position *position;
    draw_integer(input, pile);
    list_terms(&plain, pile);
    REQUIRE_OK(subject.context, takeaway_position_new(subject.game, TAKEAWAY_KEEP_WHOLE, &position));
    assert_greedy_moves(&plain, position, pile);
    REQUIRE_OK(subject.context, takeaway_count(subject.game, WORD(1), pile, losing));
    REQUIRE(equals_word(losing, plain.terms.count), "%s: the count to %Zd", subject.text, pile);
    takeaway_position_free(position);
    integers_free(subject.context, &plain.terms);
    subject_close(&subject);
    buffer_free(&rule);
    buffer_free(&reach);
}

static void assert_true(const Subject *subject, const Certificate *certificate) {
    Reference reference = {subject->context, subject->rule->syntax,
                           .convention = certificate->question.convention};
    uint32_t truth[PILES];
    const uint32_t count = subject->rule->syntax->reads_turn ? PILES / 2 : PILES;
    INTEGER(first);
    INTEGER(value);
    for (uint32_t pile = 0; pile < count; pile++) {
        REQUIRE_OK(subject->context, reference_value(&reference, &pile, &truth[pile]));
        pattern_first_like(&certificate->pattern, WORD(pile), first);
        REQUIRE_OK(subject->context, certificate_value(subject->context, certificate, first, value));
        REQUIRE(equals_word(value, truth[pile]), "%s: pile %u", subject->text, pile);
    }
    reference_free(&reference);
}

/* Far out, the method's outcomes and counts are those of the pattern that the checker accepted. */
static void assert_follows_pattern(Input *input, const Subject *subject, PileStrategy *strategy,
                                   const Certificate *certificate) {
    INTEGER(pile);
    INTEGER(expected);
    INTEGER(value);
    INTEGER(before);
    draw_integer(input, pile);
    REQUIRE_OK(subject->context, certificate_value(subject->context, certificate, pile, expected));
    REQUIRE_OK(subject->context, strategy_value(strategy, pile, value));
    REQUIRE(mpz_cmp(value, expected) == 0, "%s: pile %Zd", subject->text, pile);
    REQUIRE_OK(subject->context, strategy->method->count_losing(strategy, pile, before));
    mpz_add_ui(pile, pile, 1);
    REQUIRE_OK(subject->context, strategy->method->count_losing(strategy, pile, value));
    mpz_sub(value, value, before);
    REQUIRE(equals_word(value, !mpz_sgn(expected)), "%s: the count below %Zd", subject->text, pile);
}

static void check_period(Input *input) {
    Buffer text = {0};
    draw_bounded_history(input, &text);
    const Question question = question_at(draw(input, 0, 1));
    Subject subject = subject_open(input, buffer_text(&text), is_misere(question));
    PileStrategy strategy;
    Certificate certificate;
    strategy_init(subject.context, &strategy);
    certificate_init(&certificate, question);
    REQUIRE_OK(subject.context, strategy_open(&strategy, &states_method, subject.rule, question));
    REQUIRE(strategy.method, "%s has no states", subject.text);
    REQUIRE_OK(subject.context, strategy_certify(&strategy, &certificate));
    REQUIRE_OK(subject.context, check_certificate(&(Check){.context = subject.context},
                                                  rule_definition(subject.rule), &certificate));
    assert_true(&subject, &certificate);
    assert_follows_pattern(input, &subject, &strategy, &certificate);
    if (chance(input, 3))
        certificate.state_period = draw(input, 0, 12);
    if (chance(input, 3))
        mpz_set_ui(certificate.constant, draw(input, 0, 20));
    tamper(subject.context, &certificate, (Tampering)draw(input, 0, TAMPERING_COUNT - 1),
           draw(input, 0, 255));
    if (check_certificate(&(Check){.context = subject.context}, rule_definition(subject.rule),
                          &certificate) == OK)
        assert_true(&subject, &certificate);
    certificate_free(subject.context, &certificate);
    strategy_free(&strategy);
    subject_close(&subject);
    buffer_free(&text);
}

void fuzz_history(Input *input) {
    (chance(input, 2) ? check_greedy_sums : check_period)(input);
}
