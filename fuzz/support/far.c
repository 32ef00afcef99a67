#include "support/far.h"

#include "analysis/moves_at.h"
#include "analysis/types/types.h"
#include "explain/certificate.h"
#include "methods/certify.h"
#include "methods/table/table.h"
#include "proof/checker.h"
#include "support/tamper.h"

enum { DEFINED_PILES = 200, TABLED_PILES = 6000, TABLE_STEPS = 1 << 21, SAMPLES = 12, MOST_MOVES = 24 };

typedef struct {
    Input *input;
    const Subject *subject;
    Question question;
    uint64_t steps;
    const uint32_t *truth;
    PileStrategy table;
} FarTest;

/* A method may give up, but not fail in any other way. */
static bool is_decided(const FarTest *test, Status status) {
    Context *const context = test->subject->context;
    REQUIRE(status == OK || status == TAKEAWAY_UNDECIDED, "%s: %s", test->subject->text, context->message);
    budget_limit_steps(context, NO_STEP_LIMIT);
    return status == OK;
}

#define WITHIN_STEPS(test, call) \
    (budget_limit_steps((test)->subject->context, (test)->steps), is_decided(test, call))

/* What a strategy says of one pile; -1 where it has no answer. */
typedef struct {
    mpz_t value, count, takes[2]; /* the first two moves to the target, or 0 for none */
} Answers;

static void ask(const FarTest *test, PileStrategy *strategy, mpz_srcptr pile, uint32_t target,
                Answers *answers) {
    const PileMethod *const method = strategy->method;
    MOVE(move);
    mpz_inits(answers->value, answers->count, answers->takes[0], answers->takes[1], NULL);
    const bool has_value = WITHIN_STEPS(test, method->value(strategy, pile, answers->value));
    if (!has_value)
        mpz_set_si(answers->value, -1);
    if (!has_value || !method->count_losing ||
        !WITHIN_STEPS(test, method->count_losing(strategy, pile, answers->count)))
        mpz_set_si(answers->count, -1);
    bool is_known = has_value && !equals_word(answers->value, target);
    bool found = true;
    for (size_t i = 0; i < 2; i++, mpz_add_ui(move.take, move.take, 1)) {
        is_known =
            is_known &&
            (!found || WITHIN_STEPS(test, method->next_move(strategy, pile, WORD(target), &move, &found)));
        mpz_set_si(answers->takes[i], -1);
        if (is_known)
            mpz_mul_ui(answers->takes[i], move.take, found);
    }
}

static void answers_clear(Answers *answers) {
    mpz_clears(answers->value, answers->count, answers->takes[0], answers->takes[1], NULL);
}

static bool can_agree(mpz_srcptr a, mpz_srcptr b) {
    return mpz_sgn(a) < 0 || mpz_sgn(b) < 0 || mpz_cmp(a, b) == 0;
}

static void assert_agree(FarTest *test, PileStrategy *first, PileStrategy *second, mpz_srcptr pile) {
    const uint32_t target = asks_values(test->question) ? draw(test->input, 0, 3) : 0;
    Answers a;
    Answers b;
    ask(test, first, pile, target, &a);
    ask(test, second, pile, target, &b);
    REQUIRE(can_agree(a.value, b.value) && can_agree(a.count, b.count) && can_agree(a.takes[0], b.takes[0]) &&
                can_agree(a.takes[1], b.takes[1]),
            "%s, question %zu, at %Zd: %s has value %Zd, count %Zd and moves %Zd, %Zd to value %u; %s has "
            "%Zd, %Zd, %Zd, %Zd",
            test->subject->text, question_index(test->question), pile, first->method->name, a.value, a.count,
            a.takes[0], a.takes[1], target, second->method->name, b.value, b.count, b.takes[0], b.takes[1]);
    answers_clear(&a);
    answers_clear(&b);
}

/* Where the moves are few, the value must be the one that theirs give; and a winning move must be legal, and
 * win. */
static void assert_consistent(const FarTest *test, PileStrategy *strategy, mpz_srcptr pile) {
    const Subject *const subject = test->subject;
    MOVE_LIST(list, subject->context, subject->rule);
    INTEGER(left);
    INTEGER(value);
    Answers answers;
    ask(test, strategy, pile, 0, &answers);
    bool allowed = true;
    mpz_sub(left, pile, answers.takes[0]);
    if (mpz_sgn(answers.takes[0]) > 0 && WITHIN_STEPS(test, strategy_value(strategy, left, value)) &&
        WITHIN_STEPS(test,
                     subtraction_allows(subject->context, subject->rule, pile, answers.takes[0], &allowed)))
        REQUIRE(allowed && !mpz_sgn(value), "%s by %s: taking %Zd doesn't win %Zd", subject->text,
                strategy->method->name, answers.takes[0], pile);
    bool is_known = mpz_sgn(answers.value) >= 0 && WITHIN_STEPS(test, list_moves_at(&list, pile, MOST_MOVES));
    uint64_t reached = 0;
    size_t count = 0;
    for (size_t i = 0; is_known && i < list.moves.count; i++)
        for (mpz_ptr take = list.moves.items[i].first;
             is_known && mpz_cmp(take, list.moves.items[i].last) <= 0; mpz_add_ui(take, take, 1)) {
            mpz_sub(left, pile, take);
            is_known = ++count <= MOST_MOVES && WITHIN_STEPS(test, strategy_value(strategy, left, value));
            reached |= (uint64_t)1 << clamp_to_word(value, 62);
        }
    REQUIRE(!is_known ||
                equals_word(answers.value, value_from_mex(test->question, lowest_bit(~reached), count > 0)),
            "%s by %s: the moves from %Zd don't give it the value %Zd", subject->text, strategy->method->name,
            pile, answers.value);
    answers_clear(&answers);
}

static void assert_values_certified(FarTest *test, const Certificate *certificate, PileStrategy *strategy,
                                    mpz_srcptr huge) {
    const Subject *const subject = test->subject;
    INTEGER(given);
    INTEGER(certified);
    assert_certificate_matches(subject, certificate, test->truth, DEFINED_PILES);
    REQUIRE_OK(subject->context, strategy_value(strategy, huge, given));
    REQUIRE_OK(subject->context, certificate_value(subject->context, certificate, huge, certified));
    REQUIRE(mpz_cmp(given, certified) == 0, "%s by %s: its certificate differs at %Zd", subject->text,
            strategy->method->name, huge);
}

/* What is found is accepted; and whatever is accepted after a change is still true. */
static void assert_certificate(FarTest *test, PileStrategy *strategy, mpz_srcptr huge) {
    const Subject *const subject = test->subject;
    Certificate certificate;
    certificate_init(&certificate, test->question);
    Check check = {.context = subject->context};
    if (WITHIN_STEPS(test, strategy_certify(strategy, &certificate))) {
        TEXT(proof);
        assert_values_certified(test, &certificate, strategy, huge);
        WITHIN_STEPS(test, check_certificate(&check, rule_definition(subject->rule), &certificate));
        REQUIRE_OK(subject->context, write_proof(subject->context, &proof, subject->rule, &certificate));
        const Tampering tampering =
            chance(test->input, 2) ? TAMPER_INNARDS : (Tampering)draw(test->input, 0, TAMPER_CONSTANT);
        tamper(subject->context, &certificate, tampering, draw(test->input, 0, UINT16_MAX));
        budget_limit_steps(subject->context, test->steps);
        const Status status = check_certificate(&check, rule_definition(subject->rule), &certificate);
        if (is_decided(test, status == REJECTED ? TAKEAWAY_UNDECIDED : status) &&
            check.trust == TRUSTS_NOTHING)
            assert_values_certified(test, &certificate, strategy, huge);
    }
    certificate_free(subject->context, &certificate);
}

/* A pile whose last digits are mostly zeros, so that a move borrows from its head, comes in blocks of any
 * size. */
static void assert_stand_in(FarTest *test, PileStrategy *strategy, const DigitClasses *classes,
                            mpz_srcptr head) {
    Input *const input = test->input;
    Cycle cycle = {.classes = classes};
    PileStream stream = {0};
    Buffer digits = {0};
    INTEGER(pile);
    mpz_inits(cycle.floor, cycle.modulus, stream.residue, NULL);
    put_format(&digits, "%Zd%u", head, draw(input, 0, 99));
    const uint32_t width = draw(input, TAIL_DIGITS - 1, TAIL_DIGITS + 4);
    put_format(&digits, "%0*u", width, chance(input, 2) ? 0 : draw_size(input, 30));
    mpz_set_str(pile, buffer_text(&digits), 10);
    stream_start(&stream, &cycle, test->subject->context);
    for (size_t done = 0, length; done < digits.length; done += length) {
        length = min_word(draw_size(input, 60), digits.length - done);
        stream_add_block(&stream, digits.bytes + done, length);
    }
    const uint32_t target = asks_values(test->question) ? draw(input, 0, 2) : 0;
    Answers whole;
    Answers reduced;
    ask(test, strategy, pile, target, &whole);
    ask(test, strategy, stream_stand_in(&stream, &(WordView){.limb = 0}), target, &reduced);
    REQUIRE(can_agree(whole.value, reduced.value) &&
                (!classes->keeps_moves || can_agree(whole.takes[0], reduced.takes[0])),
            "%s: %Zd doesn't stand in for %Zd", test->subject->text, stream.residue, pile);
    answers_clear(&whole);
    answers_clear(&reduced);
    buffer_free(&digits);
    mpz_clears(cycle.floor, cycle.modulus, stream.residue, NULL);
}

static void assert_small_piles(FarTest *test, PileStrategy *strategy) {
    INTEGER(value);
    for (uint32_t pile = DEFINED_PILES;
         pile-- > 0 && WITHIN_STEPS(test, strategy_value(strategy, WORD(pile), value));)
        REQUIRE(equals_word(value, test->truth[pile]), "%s, question %zu, by %s: pile %u should be %u",
                test->subject->text, question_index(test->question), strategy->method->name, pile,
                test->truth[pile]);
    const uint32_t last = (uint32_t)max_word(test->table.sequence.count, 1) - 1;
    for (int sample = 0; sample < SAMPLES; sample++)
        assert_agree(test, strategy, &test->table, WORD(draw_size(test->input, last + 1) - 1));
}

unsigned assert_far_methods_match(Input *input, const Subject *subject, Question question, mpz_srcptr huge,
                                  uint64_t steps) {
    uint32_t *const truth = defined_table(subject, question, DEFINED_PILES);
    FarTest test = {input, subject, question, TABLE_STEPS, truth, .table = {0}};
    PileStrategy strategies[FAR_METHOD_COUNT];
    INTEGER(value);
    open_plain_table(subject, question, &test.table);
    WITHIN_STEPS(&test, strategy_value(&test.table, WORD(TABLED_PILES), value));
    test.steps = steps;
    unsigned answered = 0;
    for (size_t i = 0; i < FAR_METHOD_COUNT; i++) {
        PileStrategy *const strategy = &strategies[i];
        strategy_init(subject->context, strategy);
        REQUIRE_OK(subject->context, strategy_open(strategy, far_methods[i], subject->rule, question));
        if (!strategy->method || !WITHIN_STEPS(&test, strategy_search(strategy)) ||
            !WITHIN_STEPS(&test, strategy_value(strategy, WORD(DEFINED_PILES), value)))
            continue;
        assert_small_piles(&test, strategy);
        if (!WITHIN_STEPS(&test, strategy_value(strategy, huge, value)))
            continue;
        assert_consistent(&test, strategy, huge);
        if (strategy->method->certify)
            assert_certificate(&test, strategy, huge);
        const DigitClasses *classes = NULL;
        if (strategy->method->classify)
            WITHIN_STEPS(&test, strategy->method->classify(strategy, &classes));
        for (int sample = 0; classes && sample < 4 * SAMPLES; sample++)
            assert_stand_in(&test, strategy, classes, huge);
        for (unsigned rest = answered; rest; rest &= rest - 1)
            assert_agree(&test, strategy, &strategies[lowest_bit(rest)], huge);
        answered |= 1U << i;
    }
    for (size_t i = 0; i < FAR_METHOD_COUNT; i++)
        strategy_free(&strategies[i]);
    strategy_free(&test.table);
    free(truth);
    return answered;
}
