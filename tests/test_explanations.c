/* Explanations hold the question's own numbers, and formulas keep their spelling. */
#include "suites.h"

/* The command's arguments, and what its output must hold once each run of spaces and line ends is
 * one space. */
static const char *const phrases[][2] = {
    {"solve 3,4,7 105 --explain",
     "A pile loses just when n mod 10 is 0, 1 or 2. 105 mod 10 = 5; taking 3 leaves 102, which loses."},
    {"solve 3,4,7 102 --explain", "102 mod 10 = 2, so it loses. Every move lets the other player win: taking "
                                  "3 leaves 99; 4 leaves 98; 7 leaves 95."},
    {"solve 3,4,7 2 --explain", "There is no move, and the player with no move loses."},
    {"solve 3,4,7 2 --misere --explain", "has no move to make, and in misère play that wins."},
    {"solve 1,4,10 100 --explain", "From pile 11 on, a pile loses just when n mod 11 is 2, 5, 7 or 10. 100 "
                                   "mod 11 = 1; taking 10 leaves 90"},
    {"solve 1..100 202 --explain",
     "taking 1 leaves 201; 2 leaves 200; 3 leaves 199; 4 leaves 198; 5 leaves 197; 6 leaves 196; and so on."},
    {"solve squares 21 --explain",
     "Those that lose are 0, 2, 5, 7, 10, 12, 15, 17 and 20. From 21, taking 1 leaves 20, which loses."},
    {"solve 2,8,25,33 10^20 --explain",
     "repeat every 675 from pile 0 on. 100000000000000000000 has the outcome of pile 100,"},
    {"solve 2^k,3*10^20 3*10^20 --explain", "which is the first to break that period."},
    {"solve 3,4,7 --explain <<< 123456789012345678901234567895",
     "123456789012345678901234567895 mod 10 = 5; taking 3 leaves 123456789012345678901234567892,"},
    {"solve 3,4,7 --explain < <(" SEVENS(300000) ")",
     "This pile mod 10 = 7; taking 7 leaves a pile that is 0 mod 10, which loses."},
    {"solve kayles 9 --explain",
     "taking 1 leaves 4 and 4. Both parts have the nim-value 1, so together they lose."},
    {"solve kayles 1 11 --explain",
     "Pile 1, of 1, has nim-value 1; pile 2, of 11, has nim-value 6. Their XOR is 1 xor 6 = 7,"},
    {"solve kayles 1 11 --explain",
     "taking 1 leaves 7 and 3, of nim-value 2 xor 3 = 1 in place of 6. Then 1 xor 1 = 0, which loses."},
    {"solve 1,3,4 100 2 --explain",
     "block 0 1 0 1 2 3 2. Pile 1, of 100, matches 2 under the period, and has nim-value 0;"},
    {"solve nim 1 1 2 --misere --explain", "Then 1 xor 1 xor 1 = 1 with no value above 1, which loses."},
    {"solve nim $(seq 13) --explain", "The XOR of the 13 piles' nim-values is 1,"},
    {"solve wythoff 9 4 --explain", "With the difference 5, that is (13, 8), so this one wins. The move "
                                    "leaves (7, 4), the losing pair with the difference 3."},
    {"solve fibonacci-nim 100 --explain",
     "100 = 89 + 8 + 3. The least term is the least move that can win. Here that is 3, and at most 99"},
    {"solve kayles 3 4 --misere --explain", "its game tree was searched. In pile"},
    {"verify kayles 'value <= 8'",
     "The claim holds at piles 0 to 82. At any other pile it has the same truth as 12 piles before."},
    {"verify 1,2 'n < 10^20 or losing iff n < 10^20 or n % 3 == 0'",
     "piles 0 to 2 and 100000000000000000000 to 100000000000000000003."},
    {"verify 1,2 'value != 2'",
     "none reaches 2: taking 2 leaves 0, of value 0; taking 1 leaves 1, of value 1."},
    {"verify 1,2 'value == 5'", "at n = 0: the pile has nim-value 0, and with that the claim is false."},
    {"verify 3,4,7 'losing and n > 5'", "at n = 0: the claim is false there, whatever the game."},
    {"solve '1..10^9 except 5' 10^9+6 --explain", "repeat every 1 from pile 6 up to this pile,"},
    {"analyze '1..10^9 except 5' --outcomes", "only from pile 6 to just below pile 1000000006."},
    {"solve nim 2 2 --misere --explain", "An XOR of 0 needs two such values,"},
    {"solve 1,2 1 3 --misere --explain", "either to 0 or 1, which makes the XOR 0,"},
    {"analyze nim --misere --proof", "those of normal play, each with 1 added."},
    {"analyze 2*k --outcomes --proof", "each of those piles stands for 2 in a row."},
    {"verify 3,4,7 'winning or n < 9'", "the pile loses, which the claim rules out: every move lets the "
                                        "other player win; for one, taking 3 leaves 7, which wins."},
    {"analyze 1,3,4", "repeat the block L W L W W W W."},
    {"analyze 1,3,4", "repeat the block 0 1 0 1 2 3 2."},
    {"analyze squares", "the losing piles are 0, 2, 5, 7, 10, 12, 15, 17, 20, 22, 34,"},
    {"analyze 'any except 2,3,5,7' --proof",
     "For a pile n from 8 on: wins take n, which for such n is always a move, to pile 0"},
    {"analyze 'any except 2,3,5,7' --proof", "No row loses, so such a move never joins two losing piles."},
    {"analyze 'n<2: 2; else: 2,3*k+1' --proof", "none there: to pile 0 from 6, 9, ...: the amounts 6, 9, ... "
                                                "to pile 1 from 6, 9, ...: the amounts 5, 8,"},
    {"analyze '2^k except 1' --proof", "Mod 6 the powers of 2 leave 1, 2, 4, then 2 again,"},
    {"analyze 1,prime-powers --proof",
     "Those of 2 leave 2, 4, then 2 again. Those of 3 leave 3, then 3 again."},
    {"analyze '1,primes except 3' --proof", "So primes, less the rule's exceptions, are never 0 mod 3."},
    {"analyze 1,primes --proof", "No prime is a multiple of 4,"},
    {"analyze 1,primes --proof",
     "3 value 3 moves lead only to remainders 0, 1 or 2 for value 0, take 3, to remainder 0"},
    {"analyze lasker --proof", "3 0 0+3 or 1+2 3 or 3"},
    {"analyze 2,8,25,33 --proof", "By the definition, piles 0 to 707 lose"},
    {"analyze kayles --proof", "156 | 4 1 2 8 1 4 7 2 1 8 2 7 Now take a pile n >= 168."},
    {"analyze kayles --proof", "nim-values: period 12, preperiod 71 The argument above proves this."},
    {"play 1..3 5 </dev/null", "Type the amount to take, as in '1'; or 'hint', or 'quit'."},
    {"play 3,4 2 5 </dev/null", "Type the amount to take, as in '3 from 2' (pile 2); or 'hint'"},
    {"play grundys-game 5 </dev/null", "Type 'split 2' to split off 2"},
    {"analyze 1,4,10", "losing iff (n % 11 in {2,5,7,10} and n != 10) or n == 0"},
    {"analyze 10^20*k", "value == n / 100000000000000000000 The"},
    {"analyze 6,8,14 --misere", "losing iff n % 20 in {6..11} "},
    {"analyze 10^9..2*10^9 --misere",
     "losing iff n >= 1000000000 and ((n - 1000000000) % 3000000000 < 1000000000) "},
    {"analyze 2,7", "value == n % 9 / 2 % 2 + 2 * (n % 9 / 7) * (1 - n % 9 / 2 % 2) "},
    {"analyze lasker", "value == max(0, n + n % 4 / 3 - (n + 3) % 4 / 3) "},
    {"analyze 1..n/2", "value == n / (xor(n, n + 1) + 1) "},
};

START_TEST(holds_its_numbers) {
    Buffer command = {0};
    Buffer expected = {0};
    put_format(&command,
               "text=$(takeaway %s | tr -s ' \\n' ' '); grep -oF -m1 -- \"$PHRASE\" <<< \"$text\" | head -1 "
               "| grep . || echo \"$text\"",
               phrases[_i][0]);
    put_format(&expected, "%s\n", phrases[_i][1]);
    setenv("PHRASE", phrases[_i][1], 1);
    expect_run(&(Shell){buffer_text(&command), 0, buffer_text(&expected), NULL});
    buffer_free(&command);
    buffer_free(&expected);
}
END_TEST

void add_explanations_tests(TCase *tests) {
    ADD_TABLE_TEST(tests, holds_its_numbers, phrases);
}
