/* plain_linked wythoff|handing winner|move: a position of two piles a line, by GMP, knowing which ones lose.
 * It writes L for a loss, and otherwise W or the piles after the first winning move. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <gmp.h>

static mpz_t x;
static mpz_t y;
static mpz_t gap; /* abs(x - y) */
static mpz_t target;
static mpz_t partner;
static mpz_t scratch;

/* The product is rounded down, and must not be the factor itself. */
static void times_golden_ratio(mpz_ptr product, mpz_srcptr factor) {
    mpz_mul(product, factor, factor);
    mpz_mul_ui(product, product, 5);
    mpz_sqrt(product, product);
    mpz_add(product, product, factor);
    mpz_fdiv_q_2exp(product, product, 1);
}

/* The losing pairs are floor(k * phi) and k more than that. Leaves in target the lesser pile for this gap. */
static bool wythoff_loses(void) {
    times_golden_ratio(target, gap);
    return mpz_cmp(target, mpz_cmp(x, y) < 0 ? x : y) == 0;
}

/* Lowers a pile to the one size that loses beside the other, unless that size is greater.
 * With k = floor((other + 1) / phi), the size is other + k if other = floor(k * phi), and else k. */
static bool lower_to_partner(mpz_ptr pile, mpz_srcptr other) {
    mpz_add_ui(scratch, other, 1);
    times_golden_ratio(partner, scratch);
    mpz_sub(partner, partner, scratch);
    times_golden_ratio(scratch, partner);
    if (mpz_cmp(scratch, other) == 0)
        mpz_add(partner, partner, other);
    if (mpz_cmp(partner, pile) > 0)
        return false;
    mpz_swap(pile, partner);
    return true;
}

/* Moves on one pile come first. The move on both keeps the gap, so it goes to wythoff_loses's target. */
static void wythoff_move(void) {
    if (lower_to_partner(x, y) || lower_to_partner(y, x))
        return;
    mpz_sub(scratch, mpz_cmp(x, y) < 0 ? x : y, target);
    mpz_sub(x, x, scratch);
    mpz_sub(y, y, scratch);
}

/* Take 2k from one pile, and give k to the other. */
static bool handing_loses(void) {
    return mpz_cmp_ui(gap, 1) <= 0;
}

/* A move narrows the gap by 3k, so only one wins. */
static void handing_move(void) {
    const bool from_x = mpz_cmp(x, y) > 0;
    mpz_add_ui(scratch, gap, 1);
    mpz_fdiv_q_ui(scratch, scratch, 3);
    mpz_submul_ui(from_x ? x : y, scratch, 2);
    mpz_addmul_ui(from_x ? y : x, scratch, 1);
}

int main(int count, char **words) {
    if (count != 3)
        return 2;
    const bool wythoff = strcmp(words[1], "wythoff") == 0;
    bool (*const loses)(void) = wythoff ? wythoff_loses : handing_loses;
    void (*const move)(void) = wythoff ? wythoff_move : handing_move;
    const bool writes_moves = strcmp(words[2], "move") == 0;
    char *line = NULL;
    size_t size = 0;
    mpz_inits(x, y, gap, target, partner, scratch, NULL);
    while (getline(&line, &size, stdin) > 0) {
        char *const space = strchr(line, ' ');
        if (!space)
            break;
        *space = '\0';
        mpz_set_str(x, line, 10);
        mpz_set_str(y, space + 1, 10);
        mpz_sub(gap, x, y);
        mpz_abs(gap, gap);
        if (loses()) {
            puts("L");
        } else if (writes_moves) {
            move();
            gmp_printf("%Zd %Zd\n", x, y);
        } else {
            puts("W");
        }
    }
    free(line);
    return 0;
}
