/* What a Coq file states, and what is declined. scripts/check-coq has Coq check the proofs. */
#include "suites.h"

#define STATES(arguments, name) \
    "takeaway " arguments " --emit coq | sed -n 's/^Definition " name " .*:= //p'; exit $PIPESTATUS"

static const Shell files[] = {
    /* The rule as it was written, and not its normal form. */
    {STATES("analyze '7,3..4,3 except 5'", "allowed"), 0,
     "(take = 7 \\/ 3 <= take <= 4 \\/ take = 3) /\\ take <> 5.\n", NULL},
    {STATES("analyze '1,to n/2' --outcomes", "allowed"), 0, "take = 1 \\/ n - take = n / 2.\n", NULL},
    {STATES("analyze 2^k", "allowed"), 0, "exists i, 0 <= i /\\ take = 2 ^ i.\n", NULL},
    {STATES("analyze 0.137", "code"), 0,
     "[0; 1; 3; 7]. (* bit j of entry k: a move may take k, and leave j piles that aren't empty *)\n", NULL},
    {STATES("verify 1..m 'winning iff n % (m+1) > 0' --for m=4", "Holds"), 0, "~ Losing n <-> 0 < n mod 5.\n",
     NULL},
    {STATES("verify squares 'losing iff n % 5 in {0,2}'", "Claim"), 1,
     "(forall n, 0 <= n < 25 -> Holds n) /\\ ~ Holds 25. (* it is refuted *)\n", NULL},
    {"takeaway analyze 1..3 --misere --emit coq | grep -c '^Inductive Losing.*(exists q, move p q) ->'", 0,
     "1\n", NULL},
    {"takeaway analyze kayles --emit coq | grep -ci 'admit\\|axiom\\|^Print Assumptions claim.$'", 0, "1\n",
     NULL},
    {"takeaway analyze 26,104,313,417 --emit coq", 3, "", "within about a minute"},
    {"takeaway verify 2^k,3*10^20 'losing iff n % 3 == 0' --emit coq", 3, "", "too long to reach"},
    {"takeaway analyze squares --emit coq", 3, "", "undecided"},
    {"takeaway analyze lasker --emit coq", 3, "", "only subtraction games"},
    {"takeaway verify 1..3 --emit coq", 2, "", "needs a CLAIM"},
    {"takeaway verify 1..m 'value <= m' --for m=1..2 --emit coq", 2, "", "one value"},
    {"takeaway solve 1..3 --emit coq", 2, "", "--emit"},
};

START_TEST(states_the_game_and_the_claim) {
    expect_run(&files[_i]);
}
END_TEST

void add_coq_tests(TCase *tests) {
    ADD_TABLE_TEST(tests, states_the_game_and_the_claim, files);
}
