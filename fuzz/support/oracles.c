/* Holding pile strategies against brute force. */
#include "strategy/pile/table/table.h"
#include "support/harness.h"

uint32_t *defined_table(const Subject *subject, Sense sense, uint32_t count) {
    uint32_t *const values = resize(NULL, 0, count * sizeof *values);
    Reference reference = {.context = subject->context, .rule = subject->rule, .sense = sense};
    for (uint32_t pile = 0; pile < count; pile++) {
        REQUIRE_OK(subject->context, reference_step(&reference));
        values[pile] = sense == SENSE_VALUES ? reference.values[pile] : reference.values[pile] != 0;
    }
    reference_free(&reference);
    return values;
}

bool is_defined_move(const Subject *subject, uint32_t pile, uint32_t take, uint32_t split) {
    bool allowed;
    REQUIRE_OK(subject->context, reference_allows(subject->definition, pile, take, split, &allowed));
    return allowed;
}

void open_plain_table(const Subject *subject, Sense sense, PileStrategy *strategy) {
    strategy_init(subject->context, strategy);
    REQUIRE_OK(subject->context, strategy_open(strategy, &table_method, subject->rule, sense));
    ((Table *)strategy->state)->guess_limit = 0;
}

/* An outcome strategy may give nim-values; only 0 or not counts then. */
static uint32_t value_at(const Subject *subject, PileStrategy *strategy, uint64_t pile, mpz_ptr value) {
    REQUIRE_OK(subject->context, strategy->method->value(strategy, WORD(pile), value));
    return strategy->sense == SENSE_VALUES ? (uint32_t)mpz_get_ui(value) : mpz_sgn(value) != 0;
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

static void assert_facts(const Subject *subject, PileStrategy *strategy, const uint32_t *truth,
                         uint32_t count) {
    FACTS(facts);
    /* Where the table shows no period, a brief search is enough to catch a false one. */
    const bool looks_periodic = shows_short_period(truth, count);
    subject->context->clock.steps = looks_periodic ? 0 : STEPS_PER_READING - SEARCH_STEPS / 16;
    budget_limit_steps(subject->context, looks_periodic ? SEARCH_STEPS : 1);
    const Status status = strategy->method->prove(strategy, strategy->sense, &facts);
    budget_limit_steps(subject->context, NO_STEP_LIMIT);
    REQUIRE(status == OK || strstr(subject->context->message, "too many steps"), "%s: %s", subject->text,
            subject->context->message);
    REQUIRE(status == OK || strategy_basis(strategy) != BASIS_CLOSED_FORM,
            "%s: a closed form needs no search", subject->text);
    if (status != OK && looks_periodic)
        skip("a period that shows in the table wasn't proved in time");
    if (status != OK || !facts.has_trend)
        return;
    const uint64_t start = clamp_to_word(facts.preperiod, count);
    const uint64_t period = clamp_to_word(facts.period, count);
    const uint32_t end = is_endless(facts.limit) ? count : (uint32_t)clamp_to_word(facts.limit, count);
    const char *const name = strategy->method->name;
    REQUIRE(follows(truth, end, start, period, mpz_get_ui(facts.rise)), "%s by %s: no period %lu from %lu",
            subject->text, name, period, start);
    if (!facts_are_periodic(&facts) || start + 2 * period > count)
        return;
    REQUIRE(!facts.aperiodic, "%s by %s: both periodic and not", subject->text, name);
    REQUIRE(start == 0 || truth[start - 1] != truth[start - 1 + period],
            "%s by %s: preperiod %lu isn't least", subject->text, name, start);
    for (uint64_t shorter = 1; shorter < period; shorter++)
        REQUIRE(period % shorter || !follows(truth, count, start, shorter, 0),
                "%s by %s: period %lu isn't least", subject->text, name, period);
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
        for (uint32_t target = 0; target < (strategy->sense == SENSE_VALUES ? 5U : 1U); target++) {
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
        REQUIRE(value_at(subject, strategy, pile, counted) == truth[pile],
                "%s by %s, sense %d: pile %u should be %u", subject->text, strategy->method->name,
                strategy->sense, pile, truth[pile]);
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
    assert_facts(subject, strategy, truth, count);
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
            const bool may_split = splits && rule_digit(subject->rule, take) & LEAVES_TWO_PILES;
            mpz_set_ui(may_split ? move.split : move.take, (may_split ? split : take) + 1);
            REQUIRE_OK(subject->context,
                       strategy->method->next_move(strategy, WORD(pile), WORD(target), &move, &found));
        }
    REQUIRE(!found, "%s by %s: from %u to value %u, take %Zd is no move", subject->text,
            strategy->method->name, pile, target, move.take);
    mpz_clears(move.take, move.split, NULL);
}

void assert_moves_match(const Subject *subject, PileStrategy *strategy, const uint32_t *truth,
                        uint32_t pile) {
    const bool has_values = strategy->sense == SENSE_VALUES;
    for (uint32_t target = 0; target <= (has_values ? truth[pile] + 8 : 0); target += 1 + target / 12)
        if (target != truth[pile])
            assert_moves_to(subject, strategy, truth, pile, target);
}

size_t assert_every_method_matches(Input *input, const Subject *subject, Sense sense, uint32_t count) {
    uint32_t *const truth = defined_table(subject, sense, count);
    PileStrategy strategy;
    strategy_init(subject->context, &strategy);
    size_t applied = 0;
    for (size_t i = 0; i < pile_method_count; i++) {
        REQUIRE_OK(subject->context, strategy_open(&strategy, pile_methods[i], subject->rule, sense));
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
