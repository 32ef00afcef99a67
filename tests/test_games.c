/* Whole games through the command: sums, memory, lengths, counts of positions, and their formats. */
#include "suites.h"

#define SECOND "second player wins\n"

static const Shell sums[] = {
    {"takeaway solve 2^k 10^150 + 3,4,7 10^150+3", 0, SECOND, NULL},
    {"takeaway solve nim 3 + kayles '[4, 7]' + nim 1 --win '{value} {pile} {position}'", 0, "1 1 2 4 7 1\n",
     NULL},
    {"takeaway solve 1..3 10^20+1 + 1..5 6*10^20 --misere", 0, SECOND, NULL},
    {"takeaway solve 1..n/2 4 + kayles 2 --misere --json | grep -o '\"method.*'", 0,
     "\"method\":\"search\"}\n", NULL},
    {"printf '1 split 1 from 2\\n1 from 4\\n' | takeaway play 2..2 1 + kayles 3 + 2..2 1 | grep "
     "'Rules\\|allowed'",
     0,
     "Rules: 2..2 + kayles + 2..2. The player with no move loses.\n"
     "Not allowed: the rule doesn't allow taking 1 from a pile of 1.\n",
     NULL},
    /* More rules than a game keeps at once. */
    {"(echo 40; for m in {1..20} {1..20}; do echo 1000 $m; done) | takeaway solve 1..m,m+2 --layout 'c (n "
     "m)[c]' --sum",
     0, SECOND, NULL},
    {"echo 2 1 2 3 1 0 | takeaway solve 1..m --layout 'c (m n)[c]' --sum --until-zero --lose 'L{position}'",
     0, FIRST "take 1 from pile 1\n", NULL},
    {"echo 2 1 5 2 0 1 7 3 | takeaway solve 1..m --layout 'q (c (n m)[c])[q]' --sum --win {value} --lose 0 "
     "--join ,",
     2, "2,0\n", "the input ends"},
    {"takeaway solve nim 1 + 7..7 9", 0, SECOND, NULL},
    {"takeaway solve nim 3 + 4", 2, "", "a lone + joins games"},
    {"takeaway solve nim 3 + wythoff 1 2", 2, "", "can't be part of a sum"},
    {"takeaway solve 1..turn 3 + nim 2", 2, "", "can't be part of a sum"},
    {"takeaway solve 1..m --layout 'n m' --sum", 2, "", "--sum needs the piles in a group"},
    {"takeaway solve nim --sum", 2, "", "--sum needs a layout"},
};

static const Shell memories[] = {
    {"takeaway solve '1..2*last' 100", 2, "", "'last==0: 1..n-1; else: '"},
    {"takeaway solve '1..min(n,2*last)' 4", 2, "", "the opener has no move"},
    {"takeaway solve '1..2*last except n' 4", 2, "", "the opener has no move"},
    {"takeaway solve 'divisors upto last' 4", 2, "", "the opener has no move"},
    {"takeaway solve 1..turn-last 1", 0, FIRST "take 1\n", NULL},
    {"takeaway solve 'turn==1: 1..n-1; else: 1..2*last' 'fib(700)'", 0, SECOND, NULL},
    {"takeaway solve '(n+turn)%2==0: 1; else: 2' 10^18 --win W --lose W", 0, "W\n", NULL},
    /* A last move that leads past all bounds doesn't cost the others their period. */
    {"echo 10^12 2 500 100 10^12 2 | takeaway solve 'last>50: last+1; else: 1..5 except last' --layout 'n "
     "last' "
     "--win {length} --lose {length} | sed -n '1p;3p' | uniq -c | cut -c7",
     0, "2\n", NULL},
    {"takeaway table '1..2*last' 0..3", 2, "", "the opener has no move"},
    {"takeaway solve '1..2*last' 100 --last 4", 0, FIRST "take 3\n", NULL},
    {"echo 0 13 1 13 7 13 | takeaway solve fibonacci-nim --layout 'last n' --win {take} --lose - --join ' '",
     0, "- - 13\n", NULL},
    {"echo 5 0 | takeaway solve 'last==0: 1..p; else: 1..last' --layout 'n p'", 0, SECOND, NULL},
    {"takeaway solve '1..5 except last' 13*10^100 --last 10^30", 0, SECOND, NULL},
    {"takeaway solve 'last>6: 1..last; else: 1,2' 30 --last 10^30 --all --max-moves 1", 0,
     FIRST "take 3; and more\n", NULL},
    {"takeaway solve 'fibonacci-nim(10^30)' 10^33+5 --win wins", 0, "wins\n", NULL},
    {"takeaway count fibonacci-nim 1..10^150 --losing", 0, "718\n", NULL},
    {"takeaway count 1..turn 1..9999 --winning", 0, "4950\n", NULL},
    {"takeaway analyze fibonacci-nim --json 2>&1 | grep -o '\"aperiodic\":true'", 0, "\"aperiodic\":true\n",
     NULL},
    {"takeaway analyze fibonacci-nim --misere | sed -n 2p", 0, "outcomes: period 1, preperiod 0\n", NULL},
    {"takeaway verify '1..5 except last' 'losing iff n % 13 in {0,7}' | head -1", 0, "proved for every n\n",
     NULL},
    {"takeaway verify '1..5 except last' 'losing iff n % 13 in {0,7} and n < 10^40' | cut -d: -f1", 0,
     "refuted at n = 10000000000000000000000000000000000000004\n", NULL},
    {"takeaway verify fibonacci-nim | head -1", 0, "proved for every n\n", NULL},
    {"takeaway verify fibonacci-nim 'value < 2'", 2, "", "no nim-values"},
    {"takeaway verify nim 'last < 2'", 2, "", "only a rule's moves can read 'last'"},
    {"takeaway solve 1..turn 10^20", 3, "", "its table takes piles of at most"},
    {"takeaway solve '1,6/(last-1)' 9", 2, "", "division by zero, where last = 1"},
    {"takeaway solve 1..turn 5 --last 1", 2, "", "only in a rule that reads 'last'"},
    {"takeaway solve nim --layout 'last n'", 2, "", "the rule doesn't read 'last'"},
    {"takeaway solve fibonacci-nim --layout 'last n' --last 2", 2, "", "--last can't be used"},
    {"printf '2\\n1\\n' | takeaway play '1..3 except last' 9 --start solver | grep -c 'after a move of 1'", 0,
     "1\n", NULL},
    {"takeaway solve '1..5 except last' --emit c", 3, "", "with memory"},
    {"takeaway solve euclid 'fib(700)' 'fib(699)'; takeaway solve euclid 'fib(700)' 'fib(701)' --win "
     "'{pile}'",
     0, SECOND "2\n", NULL},
};

static const Shell formats[] = {
    {"takeaway solve 3,4,7 10^30 --lose {length}", 0, "200000000000000000000000000000\n", NULL},
    {"takeaway solve 1..10^20 10^40+1 --win {length} --lose {length} --misere", 0, "200000000000000000000\n",
     NULL},
    {"takeaway table 1,2 0..2 --length --misere --json | tail -1", 0,
     "{\"n\":\"2\",\"length\":\"2\",\"winner\":\"first\"}\n", NULL},
    {"takeaway solve nim 1 2 --win {length}", 2, "", "one pile"},
    {"takeaway solve squares 10^20 --win {length} --lose {length} --timeout 1", 3, "", "undecided"},
    {"takeaway count nim 1..2^64-1 --piles 3 --losing", 0, "340282366920938463408034375210639556610\n", NULL},
    {"takeaway count wythoff 0..10 --piles 2 --unordered --json", 0,
     "{\"losing\":\"5\",\"winning\":\"61\"}\n", NULL},
    {"takeaway count nim 1..3 --piles 0", 2, "", "from 1 to 10^6"},
    {"takeaway count nim 1..10^1000 --piles 10^6", 2, "", "digits"},
    {"takeaway count nim 1..3 --unordered", 2, "", "needs --piles"},
    {"takeaway count squares 0..10^12 --piles 2 --timeout 1", 3, "", "undecided"},
    {"echo 2 1 4 3 1 10 5 4 8 10 | takeaway count s a..b --layout 'k s[k] q (a b)[q]' --losing", 0,
     "4\n0\n1\n", NULL},
    {"echo 3 2 3 3 0 0 | takeaway count nim 1..n --layout 'n c' --piles c --until-zero --losing", 0, "3\n6\n",
     NULL},
    {"echo 3 4 0 2 | takeaway table 1..2 1..n --counted --lose . --join ''", 0, "WW.W\n\nWW\n", NULL},
    {"printf '3\\n0\\n' | takeaway count nim 1..6/m --layout m", 2, "0 losing, 2 winning\n",
     "<stdin>:2:1: in RANGE, division by zero"},
    {"takeaway table nim 1..3 --input x", 2, "", "only with --layout"},
    {"takeaway table nim 1..3 --grid --win x", 2, "", "can't be used with"},
    {"takeaway table 1..3 3..5 --win '{position}-{take}' --lose '{position}' --join ' '", 0, "0-3 4 4-1\n",
     NULL},
    {"takeaway solve wythoff 4 6 --win '{position}'", 0, "3 5\n", NULL},
    {"takeaway solve kayles 5 --win '{moves}' --move '{position}' --move-join ' | '", 0, "2 2\n", NULL},
    {"takeaway solve nim 1 3 3 --win '{moves}' --move '{pile-1}:{if(after in {0,1}, 0, 2^after)}' "
     "--move-join '\\n'",
     0, "0:0\n1:4\n2:4\n", NULL},
    {"seq 4 | takeaway solve 1..2 --win '{case-1}:{2*take}' --lose '{{{case*case}}}' --join ' '", 0,
     "0:2 1:4 {9} 3:2\n", NULL},
    {"seq 2 -1 1 | takeaway solve 1..2 --win '{6/(take-1)}'", 2, "6\n",
     "<stdin>:2:1: in a placeholder, division by zero"},
    {"takeaway solve wythoff 4 6 --win '{pile-1}'", 2, "", "both piles"},
    {"takeaway solve nim 1 --win '{take+}'", 2, "", "ends too soon"},
    {"takeaway solve nim 1 --win '{take+z1}'", 2, "", "the placeholders are"},
    {"takeaway solve nim 1 --win '{moves+1}'", 2, "", "is a list"},
    {"takeaway solve nim 1 --move-join ,", 2, "", "--move-join needs {moves}"},
    {"takeaway solve nim --win '{take+1}' --emit c", 3, "", "a program can fill in only"},
};

START_TEST(adds_different_games) {
    expect_run(&sums[_i]);
}
END_TEST

START_TEST(remembers) {
    expect_run(&memories[_i]);
}
END_TEST

START_TEST(counts_and_formats) {
    expect_run(&formats[_i]);
}
END_TEST

/* A part keeps the parameters that it had, whatever is bound later. */
START_TEST(a_part_keeps_its_parameters) {
    takeaway_context *const context = takeaway_context_new();
    takeaway_game *game;
    takeaway_game *misere;
    takeaway_position *position;
    const takeaway_move *move;
    bool wins;
    ck_assert_int_eq(takeaway_bind(context, "m", WORD(3)), OK);
    ck_assert_int_eq(takeaway_game_new(context, "1..m", TAKEAWAY_NORMAL, &game), OK);
    ck_assert_int_eq(takeaway_game_new(context, "1..m", TAKEAWAY_MISERE, &misere), OK);
    ck_assert_int_eq(takeaway_position_new(game, TAKEAWAY_KEEP_WHOLE, &position), OK);
    ck_assert_int_eq(takeaway_position_add(position, WORD(9)), OK);
    ck_assert_int_eq(takeaway_position_end_part(position, misere), TAKEAWAY_BAD_INPUT);
    ck_assert_int_eq(takeaway_position_end_part(position, game), OK);
    ck_assert_int_eq(takeaway_bind(context, "m", WORD(5)), OK);
    ck_assert_int_eq(takeaway_position_add(position, WORD(11)), OK);
    ck_assert_int_eq(takeaway_solve(position, &wins), OK);
    ck_assert_int_eq(takeaway_bind(context, "m", WORD(1)), OK);
    ck_assert_int_eq(takeaway_next_move(position, &move), OK);
    ck_assert(wins && takeaway_move_pile(move) == 1 && equals_word(takeaway_move_take(move), 4));
    takeaway_position_free(position);
    takeaway_game_free(misere);
    takeaway_game_free(game);
    takeaway_context_free(context);
}
END_TEST

void add_games_tests(TCase *tests) {
    ADD_TABLE_TEST(tests, adds_different_games, sums);
    ADD_TABLE_TEST(tests, remembers, memories);
    ADD_TABLE_TEST(tests, counts_and_formats, formats);
    tcase_add_test(tests, a_part_keeps_its_parameters);
}
