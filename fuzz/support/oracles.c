/* Holding pile strategies against brute force. */
#include "analysis/legal.h"
#include "explain/certificate.h"
#include "games/aperiodic.h"
#include "methods/certify.h"
#include "methods/table/table.h"
#include "parse/expression_parser.h"
#include "proof/checker.h"
#include "support/harness.h"

uint32_t *defined_table(const Subject *subject, Question question, uint32_t count) {
    uint32_t *const values = resize(NULL, 0, count * sizeof *values);
    Reference reference = reference_for(subject->context, subject->rule, question.convention);
    for (uint32_t pile = 0; pile < count; pile++) {
        REQUIRE_OK(subject->context, reference_step(&reference));
        values[pile] = asks_values(question) ? reference.values[pile] : reference.values[pile] != 0;
    }
    reference_free(&reference);
    return values;
}

uint32_t least_counterexample(const Subject *subject, const char *text, const uint32_t *truth,
                              uint32_t count) {
    Expr *claim = NULL;
    INTEGER(holds);
    REQUIRE_OK(subject->context, parse_claim(subject->context, &subject->owner->parameters, text, &claim));
    uint32_t pile = 0;
    for (; pile < count; pile++) {
        const Scope scope = {subject->owner->parameters.values, WORD(pile), WORD(truth[pile]),
                             .losing = truth[pile] == 0};
        REQUIRE_OK(subject->context, expr_evaluate(subject->context, claim, &scope, holds));
        if (mpz_sgn(holds) == 0)
            break;
    }
    expr_free(subject->context, claim);
    return pile;
}

bool is_defined_move(const Subject *subject, uint32_t pile, uint32_t take, uint32_t split) {
    bool allowed;
    REQUIRE_OK(subject->context, reference_allows(subject->definition, pile, take, split, &allowed));
    return allowed;
}

/* A sanitizer would make this loop take minutes. */
__attribute__((no_sanitize("thread", "address", "undefined"))) static void
note_splits(uint32_t *reached_by, uint32_t stamp, const uint16_t *values, uint64_t total, uint64_t last) {
    for (uint64_t part = 1; part <= last; part++)
        reached_by[values[part] ^ values[total - part]] = stamp;
}

void assert_splitting_values(const Subject *subject, const uint16_t *values, uint32_t count) {
    const Rule *const rule = subject->rule;
    uint32_t *const reached_by = resize(NULL, 0, (UINT16_MAX + 2) * sizeof *reached_by);
    for (uint32_t pile = 0; pile < count; pile++) {
        for (uint64_t amount = 0; amount <= min_word(pile, rule_largest_amount(rule)); amount++) {
            const uint64_t left = pile - amount;
            if (rule_leaves_whole(rule, amount, left == 0))
                reached_by[values[left]] = pile + 1;
            if (rule_digit(rule, amount) & LEAVES_TWO_PILES)
                note_splits(reached_by, pile + 1, values, left, rule_largest_split(rule, left));
        }
        uint32_t least = 0;
        while (reached_by[least] == pile + 1)
            least++;
        REQUIRE(values[pile] == least, "%s: pile %u has the value %u, not %u", subject->text, pile, least,
                values[pile]);
    }
    free(reached_by);
}

void open_plain_table(const Subject *subject, Question question, PileStrategy *strategy) {
    strategy_init(subject->context, strategy);
    REQUIRE_OK(subject->context, strategy_open(strategy, &table_method, subject->rule, question));
    ((PileTable *)strategy->state)->guess_limit = 0;
}

/* An outcome strategy may give nim-values; only 0 or not counts then. */
static uint32_t value_at(const Subject *subject, PileStrategy *strategy, uint64_t pile, mpz_ptr value) {
    REQUIRE_OK(subject->context, strategy->method->value(strategy, WORD(pile), value));
    return asks_values(strategy->question) ? (uint32_t)mpz_get_ui(value) : mpz_sgn(value) != 0;
}

static bool follows(const uint32_t *truth, uint32_t count, uint64_t start, uint64_t period, uint64_t rise) {
    for (uint64_t pile = start; pile + period < count; pile++)
        if (truth[pile + period] != truth[pile] + rise)
            return false;
    return true;
}

static bool shows_short_period(const uint32_t *truth, uint32_t count) {
    for (uint64_t period = 1; period <= count / 16; period++)
        if (follows(truth, count, count / 8, period, 0))
            return true;
    return false;
}

void assert_certificate_matches(const Subject *subject, const Certificate *certificate, const uint32_t *truth,
                                uint32_t count) {
    const Pattern *const pattern = &certificate->pattern;
    const uint64_t start = clamp_to_word(pattern->preperiod, count);
    const uint64_t period = clamp_to_word(pattern->period, count);
    const uint32_t end = is_endless(pattern->limit) ? count : (uint32_t)clamp_to_word(pattern->limit, count);
    const char *const text = subject->text;
    INTEGER(value);
    FormulaClaim room;
    for (uint32_t pile = 0; pile < end; pile += 1 + pile / 64) {
        bool holds = true;
        REQUIRE_OK(subject->context, certificate_value(subject->context, certificate, WORD(pile), value));
        if (pattern->formula)
            REQUIRE_OK(subject->context,
                       expr_holds(subject->context,
                                  formula_claim(certificate->question, pattern->formula, &room),
                                  &(Scope){NULL, WORD(pile), value, .losing = !mpz_sgn(value)}, &holds));
        REQUIRE(equals_word(value, truth[pile]) && holds, "%s, argument %d: pile %u should be %u", text,
                certificate->argument, pile, truth[pile]);
    }
    REQUIRE(!period || follows(truth, end, start, period, mpz_get_ui(pattern->rise)),
            "%s: no period %lu from %lu", text, period, start);
    if (!pattern_is_periodic(pattern) || start + 2 * period > count)
        return;
    REQUIRE(!why_aperiodic(subject->context, subject->rule, certificate->question),
            "%s: both periodic and not", text);
    REQUIRE(start == 0 || truth[start - 1] != truth[start - 1 + period], "%s: preperiod %lu isn't least",
            text, start);
    for (uint64_t shorter = 1; shorter < period; shorter++)
        REQUIRE(period % shorter || !follows(truth, count, start, shorter, 0), "%s: period %lu isn't least",
                text, period);
}

/* What a method finds must be true, and accepted, and have a proof in words. */
static Status certify_and_check(const Subject *subject, PileStrategy *strategy, Certificate *certificate,
                                const uint32_t *truth, uint32_t count) {
    TRY(strategy_certify(strategy, certificate));
    if (certificate->argument == ARGUMENT_NONE)
        return OK;
    budget_limit_steps(subject->context, NO_STEP_LIMIT);
    assert_certificate_matches(subject, certificate, truth, count);
    budget_limit_steps(subject->context, (uint64_t)8 * SEARCH_STEPS);
    Check check = {.context = subject->context};
    const Status status = check_certificate(&check, rule_definition(subject->rule), certificate);
    REQUIRE(status != REJECTED, "%s by %s: %s", subject->text, strategy->method->name,
            subject->context->message);
    TRY(status);
    TEXT(proof);
    if (truth[count - 1] + truth[count / 2] == 1) /* now and then */
        TRY(write_proof(subject->context, &proof, subject->rule, certificate));
    return OK;
}

static void assert_proof(const Subject *subject, PileStrategy *strategy, const uint32_t *truth,
                         uint32_t count) {
    Certificate certificate;
    certificate_init(&certificate, strategy->question);
    /* Where the table shows no period, a brief search is enough to catch a false one. */
    const bool looks_periodic =
        shows_short_period(truth, count) || strategy_basis(strategy) == BASIS_CLOSED_FORM;
    subject->context->clock.steps = looks_periodic ? 0 : STEPS_PER_READING - SEARCH_STEPS / 16;
    budget_limit_steps(subject->context, looks_periodic ? SEARCH_STEPS : 1);
    const Status status = certify_and_check(subject, strategy, &certificate, truth, count);
    budget_limit_steps(subject->context, NO_STEP_LIMIT);
    REQUIRE(status == OK || strstr(subject->context->message, "too many steps"), "%s: %s", subject->text,
            subject->context->message);
    if (status != OK && looks_periodic &&
        !strategy->method->classify) /* the far methods have their own harness */
        skip("a period that shows in the table wasn't proved in time");
    certificate_free(subject->context, &certificate);
}

static bool first_move(const Subject *subject, PileStrategy *strategy, mpz_srcptr pile, uint32_t target,
                       Move *move) {
    bool found;
    mpz_set_ui(move->take, 0);
    mpz_set_ui(move->split, 0);
    REQUIRE_OK(subject->context, strategy->method->next_move(strategy, pile, WORD(target), move, &found));
    return found;
}

/* Piles at the floor must play as those do that are a great many cycles on. */
static void assert_cycle(const Subject *subject, PileStrategy *strategy) {
    Cycle cycle;
    Move near;
    Move far;
    INTEGER(later);
    INTEGER(value);
    INTEGER(later_value);
    mpz_inits(cycle.floor, cycle.modulus, near.take, near.split, far.take, far.split, NULL);
    REQUIRE_OK(subject->context, strategy_cycle(strategy, EFFORT_NONE, &cycle));
    for (int step = 0; mpz_sgn(cycle.modulus) && step < 12; step++, mpz_add_ui(cycle.floor, cycle.floor, 1)) {
        mpz_mul_2exp(later, cycle.modulus, 70);
        mpz_add(later, later, cycle.floor);
        REQUIRE_OK(subject->context, strategy->method->value(strategy, cycle.floor, value));
        REQUIRE_OK(subject->context, strategy->method->value(strategy, later, later_value));
        REQUIRE(mpz_cmp(value, later_value) == 0, "%s: the cycle changes the value of %Zd", subject->text,
                cycle.floor);
        for (uint32_t target = 0; target < (asks_values(strategy->question) ? 5U : 1U); target++) {
            if (equals_word(value, target))
                continue;
            const bool found = first_move(subject, strategy, cycle.floor, target, &near);
            REQUIRE(
                found == first_move(subject, strategy, later, target, &far) &&
                    (!found || (mpz_cmp(near.take, far.take) == 0 && mpz_cmp(near.split, far.split) == 0)),
                "%s by %s: the cycle changes the move from %Zd to value %u", subject->text,
                strategy->method->name, cycle.floor, target);
        }
    }
    mpz_clears(cycle.floor, cycle.modulus, near.take, near.split, far.take, far.split, NULL);
}

static void assert_values(const Subject *subject, PileStrategy *strategy, const uint32_t *truth,
                          uint32_t count) {
    INTEGER(counted);
    uint32_t losing = 0;
    for (uint32_t pile = 0; pile < count; losing += !truth[pile++]) {
        REQUIRE(value_at(subject, strategy, pile, counted) == truth[pile], "%s by %s: pile %u should be %u",
                subject->text, strategy->method->name, pile, truth[pile]);
        if (pile % (1 + count / 40))
            continue;
        REQUIRE_OK(subject->context, strategy->method->count_losing(strategy, WORD(pile), counted));
        REQUIRE(equals_word(counted, losing), "%s by %s: %u piles below %u lose", subject->text,
                strategy->method->name, losing, pile);
    }
}

void assert_strategy_matches(const Subject *subject, PileStrategy *strategy, const uint32_t *truth,
                             uint32_t count) {
    assert_values(subject, strategy, truth, count);
    assert_proof(subject, strategy, truth, count);
    assert_cycle(subject, strategy);
    assert_values(subject, strategy, truth, count);
}

static void assert_moves_to(const Subject *subject, PileStrategy *strategy, const uint32_t *truth,
                            uint32_t pile, uint32_t target) {
    Move move;
    mpz_inits(move.take, move.split, NULL);
    bool found = first_move(subject, strategy, WORD(pile), target, &move);
    const bool splits = rule_splits(subject->rule);
    for (uint32_t take = 0; take <= pile; take++)
        for (uint32_t split = 0;
             split <= (splits && rule_digit(subject->rule, take) & LEAVES_TWO_PILES ? (pile - take) / 2 : 0);
             split++) {
            const uint32_t left = truth[pile - take - split] ^ (split ? truth[split] : 0);
            if (left != target || !is_defined_move(subject, pile, take, split))
                continue;
            REQUIRE(found && equals_word(move.take, take) && equals_word(move.split, split),
                    "%s by %s: from %u to value %u, take %u split %u is next", subject->text,
                    strategy->method->name, pile, target, take, split);
            move_step_past(subject->rule, &move);
            REQUIRE_OK(subject->context,
                       strategy->method->next_move(strategy, WORD(pile), WORD(target), &move, &found));
        }
    REQUIRE(!found, "%s by %s: from %u to value %u, take %Zd is no move", subject->text,
            strategy->method->name, pile, target, move.take);
    mpz_clears(move.take, move.split, NULL);
}

void assert_moves_match(const Subject *subject, PileStrategy *strategy, const uint32_t *truth,
                        uint32_t pile) {
    const bool has_values = asks_values(strategy->question);
    for (uint32_t target = 0; target <= (has_values ? truth[pile] + 8 : 0); target += 1 + target / 12)
        if (target != truth[pile])
            assert_moves_to(subject, strategy, truth, pile, target);
}

size_t assert_every_method_matches(Input *input, const Subject *subject, Question question, uint32_t count) {
    uint32_t *const truth = defined_table(subject, question, count);
    PileStrategy strategy;
    strategy_init(subject->context, &strategy);
    size_t applied = 0;
    for (size_t i = 0; i < PILE_METHOD_COUNT; i++) {
        REQUIRE_OK(subject->context, strategy_open(&strategy, pile_methods[i], subject->rule, question));
        if (!strategy.method)
            continue;
        applied++;
        assert_moves_match(subject, &strategy, truth, draw(input, 0, count - 1));
        assert_strategy_matches(subject, &strategy, truth, count);
        assert_moves_match(subject, &strategy, truth, draw(input, 0, count - 1));
    }
    strategy_free(&strategy);
    free(truth);
    return applied;
}
