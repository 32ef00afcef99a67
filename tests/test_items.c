/* Each reader of a rule's items against the definition, for items that the harnesses don't draw. */
#include "analysis/moves_at.h"
#include "analysis/types/types.h"
#include "suites.h"
#include "support/automata.h"

enum { PILES = 100, TRIES = 1000 };

static const struct {
    const char *rule;
    uint32_t base;
    bool has_automaton; /* of its moves, in that base */
} rules[] = {
    /* Powers of a power of the base. */
    {"8^k", 2, true},
    {"32^k", 2, true},
    {"8^k+1", 2, true},
    {"27^k", 3, true},
    {"1000^k", 10, true},
    {"6^k", 2, false},
    {"2^k+k", 2, false},
    {"2^k+3^k", 2, false},
    /* Each term comes so often that its repeats must be stepped over. */
    {"(k/1000)^2+n%2", 2, false},
    /* Sets with no automaton, but for a bound that another part sets. */
    {"primes where take<17 except n upto 10^9", 2, true},
    {"squares,1..n/2 except 30..", 2, true},
    {"primes except n", 2, false},
    {"to s", 2, true},
    {"s where take<n/2", 2, true},
    {"d+3 for d in s", 2, true},
    {"d+3 for d in {s,n/2}", 2, true},
    {"divisors except n..", 2, false},
    {"divisors except n-1..", 2, false},
    {"any except n..", 2, true},
    {"isprime(n%12): 1,2; else: 1,3", 2, false},
    {"isprime(n): 1,2; else: 1,3", 2, false},
    /* Each quotient takes a track. There are eight to spare, and in base 10 fewer fit in a letter. */
    {"1 where n/2/2/2/2/2/2/2/2>0", 2, true},
    {"1 where n/2/2/2/2/2/2/2/2/2==0", 2, false},
    {"1 where n/2/2/2/2>0", 10, false},
};

START_TEST(lists_the_defined_moves) {
    Subject subject = open_rule_with_list(rules[_i].rule);
    {
        MOVE_LIST(list, subject.context, subject.rule);
        for (uint32_t pile = 0; pile < PILES; pile++) {
            REQUIRE_OK(subject.context, list_moves_at(&list, WORD(pile), TRIES));
            for (uint32_t take = 0; take <= pile; take++)
                REQUIRE(spans_contain(&list.moves, WORD(take)) == is_defined_move(&subject, pile, take, 0),
                        "%s: taking %u from %u", subject.text, take, pile);
        }
    }
    subject_close(&subject);
}
END_TEST

START_TEST(has_the_right_automaton_or_none) {
    Subject subject = open_rule_with_list(rules[_i].rule);
    Pool pool = {.context = subject.context, .numeration = IN_BASE(rules[_i].base)};
    ck_assert_int_eq(assert_automaton_of_moves(&(Input){0}, &subject, &pool, false), rules[_i].has_automaton);
    ck_assert_int_eq(pool.is_refused, !rules[_i].has_automaton);
    pool_clear(&pool);
    subject_close(&subject);
}
END_TEST

START_TEST(every_method_matches) {
    Subject subject = open_rule_with_list(rules[_i].rule);
    ck_assert_uint_gt(assert_every_method_matches(&(Input){0}, &subject, NIM_VALUES, PILES), 0);
    subject_close(&subject);
}
END_TEST

/* Past a word a prime is only probable, and a power far above the amount isn't computed. */
static const struct {
    const char *rule, *first, *last;
    Finding finding; /* of a move that takes from `first` to `last` */
} far_amounts[] = {
    {"any except primes", "2^61-1", "2^61-1", MEMBER_NONE},
    {"any except primes", "2^61+1", "2^61+1", MEMBER_FOUND},
    {"any except primes", "2^89-1", "2^89-1", MEMBER_UNKNOWN},
    {"primes", "2^89-1", "2^89-1", MEMBER_UNKNOWN},
    {"squares upto 10^40", "10^40", "10^40", MEMBER_FOUND},
    {"squares upto 10^40", "10^40+1", "10^42", MEMBER_NONE},
    {"k^300000", "2", "2^200000", MEMBER_NONE},
    {"k^300000", "2", "2^300000", MEMBER_UNKNOWN},
};

START_TEST(says_what_it_knows_of_far_amounts) {
    Subject subject = open_rule(far_amounts[_i].rule, false);
    const MoveSet *const set = rule_fixed_moves(subject.rule);
    const Finding expected = far_amounts[_i].finding;
    INTEGER(first);
    INTEGER(last);
    INTEGER(next);
    Finding finding;
    ck_assert_int_eq(takeaway_evaluate(subject.owner, far_amounts[_i].first, first), OK);
    ck_assert_int_eq(takeaway_evaluate(subject.owner, far_amounts[_i].last, last), OK);
    ck_assert_int_eq(moves_next(subject.context, set, first, next, &finding), OK);
    ck_assert_int_eq(finding == MEMBER_NONE || mpz_cmp(next, last) > 0 ? MEMBER_NONE : finding, expected);
    if (mpz_cmp(first, last) == 0) {
        bool allowed;
        const Status status = subtraction_allows(subject.context, subject.rule, last, first, &allowed);
        ck_assert_int_eq(status != OK ? MEMBER_UNKNOWN : allowed ? MEMBER_FOUND : MEMBER_NONE, expected);
    }
    {
        MOVE_LIST(list, subject.context, subject.rule);
        const Status status = list_moves_within(&list, last, first, last, TRIES);
        ck_assert_int_eq(status, expected == MEMBER_UNKNOWN ? TAKEAWAY_UNDECIDED : OK);
        ck_assert(status != OK || list.moves.count == (expected == MEMBER_FOUND));
    }
    subject_close(&subject);
}
END_TEST

void add_items_tests(TCase *tests) {
    ADD_TABLE_TEST(tests, lists_the_defined_moves, rules);
    ADD_TABLE_TEST(tests, has_the_right_automaton_or_none, rules);
    ADD_TABLE_TEST(tests, every_method_matches, rules);
    ADD_TABLE_TEST(tests, says_what_it_knows_of_far_amounts, far_amounts);
}
