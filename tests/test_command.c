/* The command, from a shell. The manual's examples cover the usual paths; these are the edges. */
#include "suites.h"

static const Shell answers[] = {
    {SEVENS(3000001) " | takeaway solve 1..1008 --max-memory 1M", 0, FIRST "take 242\n", NULL},
    {SEVENS(1200000) " | fold -w 68 | sed '$!s/$/\\\\/' | takeaway solve 1..1008", 0, FIRST "take 820\n",
     NULL},
    {"(" SEVENS(1200001) "; echo .0 5) | takeaway solve 2^k", 0, FIRST "take 2 from pile 1\n", NULL},
    {"takeaway solve wythoff 0 0 --misere --json", 0,
     "{\"winner\":\"first\",\"move\":null,\"method\":\"closed-form\"}\n", NULL},
    {"takeaway solve wythoff 4 6 --json | cut -d, -f2-4", 0, "\"move\":{\"piles\":[1,2],\"take\":\"1\"}\n",
     NULL},
    {"takeaway solve wythoff 1 1 --win '{pile} {take} [{moves}]' --move {pile}", 0, "both 1 [both]\n", NULL},
    {"takeaway verify 2^k n%3==0 | grep -c \"start it with 'losing iff'\"", 0, "1\n", NULL},
    {"ulimit -s 512; takeaway solve \"1..n$(printf '+1-1%.0s' {1..999})\" 5", 0, FIRST "take 5\n", NULL},
    {"takeaway solve 2^k 200 --all --max-moves 2", 0, FIRST "take 2; take 8; and more\n", NULL},
    {"takeaway solve kayles 9 --win '{case} {pile} {take} {split} {before} {after} {value} {count} "
     "{{%s}}\\t\\\\'",
     0, "1 1 1 4 9 4 4 1 {%s}\t\\\n", NULL},
    {"takeaway solve nim 1 1 --lose '{take}{pile}{before}{count}[{moves}]'", 0, "0000[]\n", NULL},
    {"takeaway solve lasker 10^150+3 1 --win '{split}'", 0, "0\n", NULL},
    {"takeaway solve 'divisors except n' 10^150 2^200 --win '{pile}'", 0, "2\n", NULL},
    {"takeaway solve fibonacci-nim 10^20000 --last 10^19999 --win W", 0, "W\n", NULL},
    {"takeaway solve 'fibonacci-nim(10^50)' 10^50+2", 0, FIRST "take 1\n", NULL},
    {"takeaway play palindromes $(seq -s '' 1 30)$(seq -s '' 1 30 | rev) <<< \"$(seq -s '' 1 30)$(seq -s '' "
     "1 30 | rev)\" | tail -1",
     0, "I have no move, so you win.\n", NULL},
    {"takeaway analyze '8..10,9^k except prime-powers' --json --outcomes", 3,
     "{\"rule\":\"8..10,9^k except "
     "prime-powers\",\"outcomes\":{\"preperiod\":null,\"period\":null,\"formula\":null},\"nim_values\":{"
     "\"preperiod\":null,\"period\":null,\"formula\":null}}\n",
     "proved only from pile 0 to just below pile"},
    {"takeaway solve 2^k,3*10^100 10^50", 0, FIRST "take 1\n", NULL},
    {"for r in 1,primes 1,prime-powers palindromes odd 2^k,5^k; do takeaway solve $r 10^150+7; done", 0,
     FIRST "take 3\n" FIRST "take 5\n" FIRST "take 7\n" FIRST "take 1\n" FIRST "take 2\n", NULL},
    {"printf '2 1 3\\n0\\n1 4' | takeaway solve 1,2 --layout 'm (n)[m]' --win W --lose L --join ,", 0,
     "W,L\n\nW\n", NULL},
    {"takeaway table 1..10^30 1..3*10^30 --losing", 0,
     "1000000000000000000000000000001\n2000000000000000000000000000002\n", NULL},
    {"takeaway table 1,2 2..3 --json", 0,
     "{\"n\":\"2\",\"value\":\"2\",\"winner\":\"first\"}\n{\"n\":\"3\",\"value\":\"0\",\"winner\":\"second\"}"
     "\n",
     NULL},
    {"takeaway verify 1..10^100 'winning iff n % (10^100+1) != 0' | head -1", 0, "proved for every n\n",
     NULL},
    {"takeaway verify 1,2 'losing iff n % 3 == 0 and n / 10^30 < 2' | cut -d: -f1", 0,
     "refuted at n = 2000000000000000000000000000001\n", NULL},
    {"takeaway verify nim 'value * 2 >= n + n % 2' --json | cut -d, -f1", 0, "{\"verdict\":\"proved\"\n",
     NULL},
    {"takeaway verify 1,2 'popcount(n) < 50' --upto 99 --json | cut -d, -f1,2", 0,
     "{\"verdict\":\"refuted\",\"counterexample\":\"1125899906842623\"\n", NULL},
    {"takeaway verify 1,2 'isqrt(n) < 10^20' --upto 99 --json | cut -d, -f1,2", 0,
     "{\"verdict\":\"undecided\",\"checked_to\":\"99\"\n", NULL},
    {"takeaway verify 1,2 'value == n % 3' --upto 10^12 --json | cut -d, -f1", 0, "{\"verdict\":\"proved\"\n",
     NULL},
    {"for c in '< 1' 'in {0}' '< 2' '> 0'; do takeaway verify 1..10^20 \"losing iff n % (10^20+1) $c\" | "
     "head -c 7; done",
     0, "proved proved refutedrefuted", NULL},
    {"for c in '<= 10^20-1' '<= 10^20'; do takeaway verify 10^20.. \"losing iff n $c\" --upto 9 | head -c 7; "
     "done",
     0, "proved refuted", NULL},
    {"takeaway verify 3,4,7 'value < 3'", 1,
     "refuted at n = 9: the pile has nim-value 3, and with that the claim is false. Its moves reach every "
     "smaller value, and none reaches 3: taking 7 leaves 2, of value 0; taking 4 leaves 5, of value 1; "
     "taking 3 leaves 6, of value 2.\n",
     NULL},
    {SEVENS(3000000) " | takeaway solve 2,5,7 --json | grep -o period", 0, "period\n", NULL},
    {"printf '%s\\n' 1000 1001 1000 1002 1001 '1000 1' 1000 x | takeaway solve 2^k --win {take} --lose L | "
     "tr -d '\\n'",
     0, "121L2L1", "<stdin>:8:1: "},
    {"printf '%s\\r\\n' 3 100 100 100 100 | takeaway solve 2^k --counted --win W", 2, "W\nW\nW\n",
     "<stdin>:5:1: the count was 3"},
    {"printf '1%0270000d 5' 0 | takeaway solve 0.56 | cmp - <(takeaway solve 0.56 10^270000 5) && echo same",
     0, "same\n", NULL},
    {"printf '1%0270000d 5' 0 | takeaway solve 'n%3==0: 7,4*k+2; else: 11'", 0, FIRST "take 11 from pile 1\n",
     NULL},
    {"takeaway solve k!,4,12852 200000 --json | grep -o table", 0, "table\n", NULL},
    {"takeaway solve '7.. except palindromes' 5000 --win W", 0, "W\n", NULL},
    {"takeaway table 1 0..10^30 | head -1", 0, "0 0\n", NULL},
    {"coproc takeaway solve 2^k; for n in 3 4; do echo $n >&${COPROC[1]}; read -r line <&${COPROC[0]}; echo "
     "$line; done",
     0, "second player wins\n" FIRST "take 1\n", NULL},
    {"printf 'Piles\\n3\\n' | takeaway solve 2^k", 0, "second player wins\n", "skipped 1 title line"},
};

START_TEST(answers_rightly) {
    expect_run(&answers[_i]);
}
END_TEST

static const Shell refusals[] = {
    {"takeaway", 2, "", "no command"},
    {"takeaway slove 1 1", 2, "", "did you mean 'solve'"},
    {"takeaway solve 1 1 --misére", 2, "", "did you mean '--misere'"},
    {"takeaway count 1 1..2 --all", 2, "", "not an option of 'count'"},
    {"takeaway solve 1 1 --win", 2, "", "needs a value"},
    {"takeaway solve 1 1 --json --win x", 2, "", "can't be used with --json"},
    {"takeaway solve 1 1 --misere --win {value}", 2, "", "no nim-values"},
    {"takeaway solve 1 1 --last 2", 2, "", "only in a rule that reads"},
    {"takeaway solve 1 1 --timeout soon", 2, "", "seconds"},
    {"takeaway solve 1 1 --max-memory 5X", 2, "", "512M"},
    {"takeaway solve 1 -5", 2, "", "negative"},
    {"takeaway solve {3,4,7} 12", 2, "", "3..3"},
    {"takeaway solve 1,2+ 1", 2, "", "\n  1,2+\n      ^\n"},
    {"takeaway solve 1..m 5", 2, "", "with --for or --layout"},
    {"takeaway solve 1,2,k 5", 2, "", "with --for or --layout"},
    {"takeaway table wythoff 0..5", 2, "", "no value by itself"},
    {"takeaway table 1 5..", 2, "", "RANGE"},
    {"takeaway verify 1 'value == 0' --misere", 2, "", "no nim-values"},
    {"takeaway analyze a --for a=1..b --for b=1..2", 2, "", "'b' has no value"},
    {"takeaway solve 1..k --layout 'm (n)[m] k'", 2, "", "after the position ends"},
    {"echo 2 3 0 3 | takeaway solve a^k --layout 'a n' --lose L", 2, "L\n", "<stdin>:1:7: in the rule"},
    {"echo 1 2 x | takeaway solve 1 --layout n --win W --lose L --join ''", 2, "WL\n", "<stdin>:1:5: "},
    {"printf '1\\n10^150\\n1\\n' | takeaway solve squares", 3, FIRST "take 1\n",
     "<stdin>:2:1: undecided: this game has no period"},
    {"takeaway solve 2^k 200 --win {count} --max-moves 3", 3, "", "--max-moves"},
    {"takeaway solve grundys-game 10^150", 3, "", "no theorem"},
    {"takeaway solve kayles 10^150 --misere", 3, "", "no theorem"},
    {"takeaway solve 1 --input /no/such/file", 4, "", "can't read /no/such/file"},
    {"takeaway solve 1 --input /", 4, "", "can't read /"},
    {"takeaway solve 1 1 >/dev/full", 4, "", "can't write"},
};

START_TEST(refuses_clearly) {
    expect_run(&refusals[_i]);
}
END_TEST

void add_command_tests(TCase *tests) {
    ADD_TABLE_TEST(tests, answers_rightly, answers);
    ADD_TABLE_TEST(tests, refuses_clearly, refusals);
}
