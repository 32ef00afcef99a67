/* generate KIND COUNT: the benchmark's inputs, the same on every run. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static uint64_t below(uint64_t bound) {
    static uint64_t state = 1;
    state = state * 6364136223846793005 + 1442695040888963407;
    return (state >> 24) % bound;
}

static void put_pile(long digits) {
    for (long i = 0; i < digits; i++)
        putchar_unlocked((int)(i ? '0' + below(10) : '1' + below(9)));
    putchar('\n');
}

/* One to three constants from 1 to 6, and one or two moves that take or leave n/2 to n/5; a third are misère.
 */
static void put_rule(void) {
    for (uint64_t constants = 1 + below(3); constants--;)
        printf("%lu,", 1 + below(6));
    for (uint64_t parts = 1 + below(2); parts--;) {
        printf("%s", below(2) ? "to " : "");
        printf("n/%lu%s", 2 + below(4), parts ? "," : "");
    }
    puts(below(3) ? "" : "|--misere");
}

int main(int count, char **words) {
    if (count != 3)
        return 2;
    const long size = atol(words[2]);
    if (strcmp(words[1], "pile") == 0) {
        put_pile(size);
        return 0;
    }
    if (strcmp(words[1], "lines") != 0 && strcmp(words[1], "mixed") != 0 && strcmp(words[1], "rules") != 0 &&
        strcmp(words[1], "barn") != 0 && strcmp(words[1], "hundreds") != 0)
        printf("%ld\n", size);
    for (long i = 0; i < size; i++) {
        if (strcmp(words[1], "lines") == 0) {
            put_pile(150);
        } else if (strcmp(words[1], "mixed") == 0) {
            put_pile(1 + (long)below(300));
        } else if (strcmp(words[1], "rules") == 0) {
            put_rule();
        } else if (strcmp(words[1], "small") == 0) {
            printf("%lu%c", below(1000000), i + 1 < size ? ' ' : '\n');
        } else if (strcmp(words[1], "powers") == 0) {
            printf("%lu ", 1 + below(20000));
            put_pile(500);
        } else if (strcmp(words[1], "fractions") == 0) { /* each length of k is as likely as any other */
            printf("%lu ", 1 + below(1000000000));
            printf("%lu\n", 1 + below((uint64_t)1 << below(30)));
        } else if (strcmp(words[1], "barn") == 0) {
            printf("%lu\n", 1 + below(5000000));
        } else if (strcmp(words[1], "hundreds") == 0) {
            for (int pile = 100; pile--;) {
                const uint64_t high = below(1000000000);
                printf("%lu%c", high * 1000000000 + below(1000000000), pile ? ' ' : '\n');
            }
        } else if (strcmp(words[1], "nim") == 0) {
            printf("%lu%c", below(1000000000), i + 1 < size ? ' ' : '\n');
        } else {
            printf("%lu ", below(1000000001));
            printf("%lu\n", 3 + below(999999998));
        }
    }
    return 0;
}
