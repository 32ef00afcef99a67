/* Lengths under fixed moves: every pile against the plain table, and the work against the number of piles. */
#include "base/primes.h"
#include "methods/length/shortlists.h"
#include "suites.h"

enum { COMPARED_PILES = 12000, MANY_PILES = 400000, STEPS_PER_PILE = 100 };

static const char *const rules[] = {
    "1,primes", "primes", "1,prime-powers", "1..13,primes",       "primes,squares",
    "squares",  "2^k",    "100*k+1,4",      "any except squares", "cubes except 1..1500"};

START_TEST(shortlists_are_right_and_take_few_steps) {
    Subject subject = open_rule(rules[_i / 2], false);
    Context *const context = subject.context;
    ScoreTable plain = {{context, .rule = subject.rule},
                        .convention = _i % 2 ? CONVENTION_MISERE : CONVENTION_NORMAL};
    ScoreTable fast = plain;
    Shortlists *shortlists = NULL;
    REQUIRE_OK(context, score_table_grow(&plain, COMPARED_PILES, COMPARED_PILES));
    budget_limit_steps(context, (uint64_t)STEPS_PER_PILE * MANY_PILES);
    for (uint64_t count = 1; count <= MANY_PILES; count += count < COMPARED_PILES / 2 ? 1 : count / 2)
        REQUIRE_OK(context, grow_by_shortlists(&fast, &shortlists, count));
    ck_assert_mem_eq(plain.ranks, fast.ranks, COMPARED_PILES * sizeof *plain.ranks);
    shortlists_free(context, shortlists);
    score_table_clear(&plain);
    score_table_clear(&fast);
    subject_close(&subject);
}
END_TEST

/* The known answer to USACO's "Circular Barn". */
START_TEST(one_or_a_prime_lasts_as_is_known) {
    Subject subject = open_rule("1,primes", false);
    ScoreTable table = {{subject.context, .rule = subject.rule}, .convention = CONVENTION_NORMAL};
    Shortlists *shortlists = NULL;
    uint64_t largest_move[4] = {0};
    REQUIRE_OK(subject.context, grow_by_shortlists(&table, &shortlists, MANY_PILES));
    for (uint64_t pile = 1; pile < MANY_PILES; pile++) {
        if (pile == 1 || is_prime_word(pile))
            largest_move[pile % 4] = pile;
        REQUIRE(score_of(table.ranks[pile]) ==
                    (pile % 2 ? (pile - largest_move[pile % 4]) / 2 + 1 : pile / 2),
                "pile %lu", pile);
    }
    shortlists_free(subject.context, shortlists);
    score_table_clear(&table);
    subject_close(&subject);
}
END_TEST

void add_shortlists_tests(TCase *tests) {
    tcase_add_loop_test(tests, shortlists_are_right_and_take_few_steps, 0, 2 * (int)COUNT_OF(rules));
    tcase_add_test(tests, one_or_a_prime_lasts_as_is_known);
}
