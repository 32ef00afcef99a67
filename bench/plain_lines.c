/* plain_lines STYLE TAKE...: a pile a line, by GMP. There is a TAKE for each remainder, and 0 for one that
 * loses. */
#include <gmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(int count, char **words) {
    static long takes[1024];
    if (count < 3 || count > 1024)
        return 2;
    const int joined = strcmp(words[1], "joined") == 0;
    const int numbered = strcmp(words[1], "numbered") == 0;
    for (int i = 2; i < count; i++)
        takes[i - 2] = strtol(words[i], NULL, 10);
    char *line = NULL;
    size_t size = 0;
    mpz_t pile;
    mpz_init(pile);
    for (long number = 1; getline(&line, &size, stdin) > 0; number++) {
        mpz_set_str(pile, line, 10);
        const long take = takes[mpz_fdiv_ui(pile, (unsigned long)count - 2)];
        if (numbered)
            printf("Case %ld: %ld\n", number, take);
        else if (take)
            printf(joined ? "first player wins: take %ld" : "first player wins: take %ld\n", take);
        else
            printf(joined ? "second player wins" : "second player wins\n");
    }
    if (joined)
        putchar('\n');
    free(line);
    return 0;
}
