/* Take 1 or halve, as a contestant would solve it.
 *   plain_halving table LAST: counts the losing piles by a table.
 *   plain_halving lines: a pile a line, by GMP, knowing that an odd number of trailing zeros loses.
 *   plain_halving read: only converts the piles. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <gmp.h>

static int count_by_table(long last) {
    char *const wins = calloc((size_t)last + 1, 1);
    long winning = 0;
    if (!wins)
        return 4;
    for (long pile = 1; pile <= last; pile++) {
        wins[pile] = (char)(!wins[pile - 1] || !wins[pile / 2]);
        winning += wins[pile];
    }
    printf("%ld losing, %ld winning\n", last + 1 - winning, winning);
    free(wins);
    return 0;
}

static int loses(mpz_srcptr pile) {
    return !mpz_sgn(pile) || mpz_scan1(pile, 0) % 2;
}

int main(int count, char **words) {
    if (count != 2)
        return count == 3 ? count_by_table(atol(words[2])) : 2;
    const int answers = strcmp(words[1], "lines") == 0;
    char *line = NULL;
    size_t size = 0;
    mpz_t pile;
    mpz_t left;
    mpz_inits(pile, left, NULL);
    while (getline(&line, &size, stdin) > 0) {
        mpz_set_str(pile, line, 10);
        if (!answers)
            continue;
        mpz_sub_ui(left, pile, 1);
        if (loses(pile)) {
            puts("second player wins");
        } else if (loses(left)) {
            puts("first player wins: take 1");
        } else {
            mpz_cdiv_q_2exp(left, pile, 1);
            gmp_printf("first player wins: take %Zd\n", left);
        }
    }
    free(line);
    return 0;
}
