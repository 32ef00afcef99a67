/* Powers of a: a count, then a and a long pile for each case. */
#include <gmp.h>
#include <stdio.h>

int main(void) {
    static char digits[1024];
    int count = 0;
    mpz_t pile;
    mpz_init(pile);
    if (scanf("%d", &count) != 1)
        return 2;
    for (unsigned long base; count-- && scanf("%lu %1023s", &base, digits) == 2;) {
        mpz_set_str(pile, digits, 10);
        const unsigned long rest = mpz_fdiv_ui(pile, base % 2 ? 2 : base + 1);
        puts(rest % 2 || rest == base ? "W" : "L");
    }
    return 0;
}
