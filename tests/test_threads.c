/* The sieve and the octal table, at sizes where they use threads. CI runs this suite under ThreadSanitizer
 * too. */
#include "methods/octal/splitter.h"
#include "methods/table/classes.h"
#include "suites.h"

static const struct {
    const char *rule;
    Question question;
} sieved[] = {{"squares", {CONVENTION_NORMAL, QUANTITY_OUTCOME}},
              {"triangular except 10", {CONVENTION_NORMAL, QUANTITY_NIM_VALUE}},
              {"fibonacci,1200*k+77", {CONVENTION_NORMAL, QUANTITY_OUTCOME}}};

START_TEST(sieve_matches_the_textbook) {
    enum { PILES = 340000 };
    Subject subject = open_rule(sieved[_i].rule, false);
    takeaway_set_threads(subject.owner, 3);
    subject.context->portable = subject.context->portable || _i == 2;
    uint32_t *const truth = defined_table(&subject, sieved[_i].question, PILES);
    PileStrategy strategy;
    INTEGER(value);
    open_plain_table(&subject, sieved[_i].question, &strategy);
    ck_assert_int_eq(strategy.method->value(&strategy, WORD(5000), value), OK);
    ck_assert_int_eq(strategy.method->value(&strategy, WORD(PILES), value), OK);
    assert_strategy_matches(&subject, &strategy, truth, PILES);
    strategy_free(&strategy);
    free(truth);
    subject_close(&subject);
}
END_TEST

/* With more moves than losing piles, the sieve shifts the moves by the losing piles. */
START_TEST(sieve_swaps_roles_for_dense_moves) {
    enum { PILES = 400000 };
    Subject subject = open_rule("squares,10*k+1", false);
    takeaway_set_threads(subject.owner, 3);
    bool *const wins_by_square = resize(NULL, 0, PILES + 1);
    bool wins_by_last_digit[10] = {0};
    uint64_t expected = 0;
    for (uint64_t pile = 0; pile <= PILES; pile++) {
        if (wins_by_square[pile] || wins_by_last_digit[pile % 10])
            continue;
        expected++;
        wins_by_last_digit[(pile + 1) % 10] = true;
        for (uint64_t root = 1; pile + root * root <= PILES; root++)
            wins_by_square[pile + root * root] = true;
    }
    INTEGER(losing);
    ck_assert_int_eq(takeaway_count(subject.game, WORD(0), WORD(PILES), losing), OK);
    ck_assert_uint_eq(mpz_get_ui(losing), expected);
    free(wins_by_square);
    subject_close(&subject);
}
END_TEST

/* Both moves and members are dense. Most have a few of each in classes that are otherwise empty. */
static const struct {
    const char *rule;
    uint32_t values;
} dense[] = {{"primes", 1},
             {"prime-powers", 1},
             {"primes except 2,3,7", 1},
             {"primes,30,500,70000", 1},
             {"primes upto 90000", 1},
             {"palindromes except 1..9", 1},
             {"primes", 4}};

enum { DENSE_WORDS = 4400, DENSE_PILES = 64 * DENSE_WORDS };

/* The rule's moves as bits, after a word of zeros. */
static uint64_t *moves_as_bits(const Subject *subject, uint64_t words) {
    uint64_t *const moves = resize(NULL, 0, (words + 2) * sizeof *moves);
    Runs runs = {0};
    ck_assert_int_eq(runs_of_moves(subject->context, rule_fixed_moves(subject->rule), 64 * words, &runs), OK);
    for (size_t i = 0; i < runs.count; i++)
        bits_fill(moves + 1, runs.items[i].first, runs.items[i].last, true);
    release(subject->context, runs.items);
    return moves;
}

/* A sanitizer would make this loop take minutes. */
__attribute__((no_sanitize("thread", "address", "undefined"))) static void
add_moves(uint64_t *reached, uint64_t words, const uint64_t *moves, uint64_t pile) {
    for (uint64_t word = pile / 64; word < words; word++)
        reached[word] |=
            moves[word - pile / 64 + 1] << pile % 64 | moves[word - pile / 64] >> 1 >> (63 - pile % 64);
}

/* The plain twin: each member of a layer rules out all that the moves reach from it. */
static void assert_layer(PileStrategy *strategy, const uint64_t *moves, uint32_t layer, uint64_t *taken) {
    uint64_t *const reached = resize(NULL, 0, (DENSE_WORDS + 1) * sizeof *reached);
    INTEGER(value);
    uint64_t wrong = 0;
    for (uint64_t pile = 0; pile < DENSE_PILES; pile++) {
        const bool joins = !bit_get(taken, pile) && !bit_get(reached, pile);
        wrong += strategy_value(strategy, WORD(pile), value) != OK || joins != equals_word(value, layer);
        if (joins) {
            bit_set(taken, pile);
            add_moves(reached, DENSE_WORDS, moves, pile);
        }
    }
    ck_assert_uint_eq(wrong, 0);
    free(reached);
}

START_TEST(sieve_skips_classes_that_no_move_joins) {
    static uint64_t taken[DENSE_WORDS];
    memset(taken, 0, sizeof taken);
    Subject subject = open_rule(dense[_i].rule, false);
    takeaway_set_threads(subject.owner, 3);
    uint64_t *const moves = moves_as_bits(&subject, DENSE_WORDS);
    PileStrategy strategy;
    INTEGER(value);
    open_plain_table(&subject, dense[_i].values > 1 ? NIM_VALUES : outcomes_under(CONVENTION_NORMAL),
                     &strategy);
    ck_assert_int_eq(strategy_value(&strategy, WORD(9000), value), OK);
    ck_assert_int_eq(strategy_value(&strategy, WORD(DENSE_PILES), value), OK);
    for (uint32_t layer = 0; layer < dense[_i].values; layer++)
        assert_layer(&strategy, moves, layer, taken);
    strategy_free(&strategy);
    free(moves);
    subject_close(&subject);
}
END_TEST

/* The members are so sparse that each is added to each move. Their usual gap has a square factor, so that the
 * squares soon make them irregular. */
static const struct {
    const char *rule;
    uint32_t piles, values;
} sparse[] = {
    {"1..431,squares", 3000000, 1},
#ifndef SLOWED /* it has hundreds of layers */
    {"1..362,squares except 4900", 400000, 20},
#endif
};

/* The plain twin for one layer. `states` has 0 for an open pile, and else 1 + its value. */
static void add_layer(uint32_t *states, uint32_t count, const Runs *moves, uint32_t layer) {
    bool *const reached = resize(NULL, 0, count);
    for (uint32_t pile = 0; pile < count; pile++) {
        if (states[pile] || reached[pile])
            continue;
        states[pile] = 1 + layer;
        for (const Run *run = moves->items; run < moves->items + moves->count; run++)
            for (uint64_t move = run->first; move <= run->last && pile + move < count; move++)
                reached[pile + move] = true;
    }
    free(reached);
}

START_TEST(sieve_adds_sparse_members_in_pairs) {
    const uint32_t count = sparse[_i].piles;
    const uint32_t values = sparse[_i].values;
    Subject subject = open_rule(sparse[_i].rule, false);
    takeaway_set_threads(subject.owner, 3);
    Runs moves = {0};
    ck_assert_int_eq(runs_of_moves(subject.context, rule_fixed_moves(subject.rule), count, &moves), OK);
    uint32_t *const states = resize(NULL, 0, count * sizeof *states);
    for (uint32_t layer = 0; layer < values; layer++)
        add_layer(states, count, &moves, layer);
    PileStrategy strategy;
    INTEGER(value);
    open_plain_table(&subject, values > 1 ? NIM_VALUES : outcomes_under(CONVENTION_NORMAL), &strategy);
    ck_assert_int_eq(strategy_value(&strategy, WORD(9000), value), OK);
    uint64_t wrong = 0;
    for (uint32_t pile = count; pile-- > 0;)
        wrong += strategy_value(&strategy, WORD(pile), value) != OK ||
                 clamp_to_word(value, values) != (states[pile] ? states[pile] - 1 : values);
    ck_assert_uint_eq(wrong, 0);
    strategy_free(&strategy);
    release(subject.context, moves.items);
    free(states);
    subject_close(&subject);
}
END_TEST

START_TEST(reads_crowded_sums_from_any_class) {
    static ClassStore store;
    Classes classes;
    uint64_t sums[CLASS_WORDS] = {0};
    classes_reset(&classes, &store);
    for (uint64_t number = 0; number < (uint64_t)CLASSES * (FEW_IN_CLASS + 1); number += 7)
        classes_add(&classes, &store, number);
    add_crowded_sums(sums, &classes, CLASSES + 3);
    for (uint64_t first = 0; first < CLASSES; first++)
        for (uint64_t place = 0; place < 64; place++)
            ck_assert_uint_eq(bits_at(sums, first) >> place & 1, (first + place) % 7 == 3);
}
END_TEST

/* Each has enough large parts to look ahead. */
static const struct {
    const char *rule;
    uint32_t piles;
    bool portable;
} splitting[] = {{"0.6", 24000, false}, /* a mask comes late, and rare piles go on */
                 {"0.6", 16000, true},
                 {"grundys-game", 26000, false},
                 {"0.007", 14000, false}, /* no mask, and too many values for vectors */
                 {"4.007", 16000, false}};

/* Leaves their list so little room that it soon has to move, while jobs are reading it. */
static void crowd_rare_piles(Splitter *splitter) {
    SplitPart *rare = NULL;
    ck_assert_int_eq(ALLOCATE(splitter->context, rare, splitter->rare_count + 20), OK);
    for (size_t i = 0; i < splitter->rare_count; i++)
        rare[i] = splitter->rare[i];
    release(splitter->context, splitter->rare);
    splitter->rare = rare;
}

/* The table grows in uneven steps, so that jobs end at every sort of place. */
static uint64_t grow_and_count_steps(size_t game, unsigned threads, uint16_t **values) {
    Subject subject = open_rule(splitting[game].rule, false);
    takeaway_set_threads(subject.owner, threads);
    subject.context->portable = subject.context->portable || splitting[game].portable;
    const uint32_t piles = splitting[game].piles;
    Sequence sequence = {0};
    Splitter splitter = {subject.context, subject.rule, .sequence = &sequence};
    budget_limit_steps(subject.context, UINT32_MAX);
    for (uint64_t count = 1000; sequence.count < piles; count += 7001) {
        ck_assert_int_eq(splitter_grow(&splitter, min_word(count, piles), piles), OK);
        crowd_rare_piles(&splitter);
    }
    ck_assert_uint_gt(splitter.batches.posted_end, 0);
    const uint64_t steps = UINT32_MAX - subject.context->clock.steps_left + subject.context->clock.steps;
    *values = memcpy(resize(NULL, 0, piles * sizeof **values), splitter.values, piles * sizeof **values);
    splitter_free(&splitter);
    subject_close(&subject);
    return steps;
}

START_TEST(octal_table_looks_ahead) {
    uint16_t *alone;
    uint16_t *helped;
    ck_assert_uint_eq(grow_and_count_steps((size_t)_i, 1, &alone),
                      grow_and_count_steps((size_t)_i, 2, &helped));
    ck_assert_int_eq(memcmp(alone, helped, splitting[_i].piles * sizeof *alone), 0);
    Subject subject = open_rule(splitting[_i].rule, false);
    assert_splitting_values(&subject, helped, splitting[_i].piles);
    subject_close(&subject);
    free(alone);
    free(helped);
}
END_TEST

void add_threads_tests(TCase *tests) {
    ADD_TABLE_TEST(tests, sieve_matches_the_textbook, sieved);
    tcase_add_test(tests, sieve_swaps_roles_for_dense_moves);
    ADD_TABLE_TEST(tests, sieve_skips_classes_that_no_move_joins, dense);
    ADD_TABLE_TEST(tests, sieve_adds_sparse_members_in_pairs, sparse);
    tcase_add_test(tests, reads_crowded_sums_from_any_class);
    ADD_TABLE_TEST(tests, octal_table_looks_ahead, splitting);
}
