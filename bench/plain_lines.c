/* Powers of two, a pile a line, by GMP. */
#include <gmp.h>
#include <stdio.h>
#include <stdlib.h>

int main(void) {
    char *line = NULL;
    size_t size = 0;
    mpz_t pile;
    mpz_init(pile);
    while (getline(&line, &size, stdin) > 0) {
        mpz_set_str(pile, line, 10);
        const unsigned long rest = mpz_fdiv_ui(pile, 3);
        if (rest)
            printf("first player wins: take %lu\n", rest);
        else
            printf("second player wins\n");
    }
    free(line);
    return 0;
}
