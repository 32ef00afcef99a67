/* A contestant's count of the losing triples a <= b <= c <= LAST, under squares: a mex table, and then each
 * triple of nim-values. */
#include <stdio.h>
#include <stdlib.h>

enum { VALUES = 1024 };

int main(int count, char **words) {
    const long last = count > 1 ? strtol(words[1], NULL, 10) : 0;
    static long tallies[VALUES];
    static long reached[VALUES];
    short *const values = calloc((size_t)last + 1, sizeof *values);
    for (long n = 0; values && n <= last; n++) {
        for (long root = 1; root * root <= n; root++)
            reached[values[n - root * root]] = n + 1;
        while (reached[values[n]] == n + 1)
            values[n]++;
        tallies[values[n]]++;
    }
    long ordered = 0;
    for (int a = 0; a < VALUES; a++)
        for (int b = 0; tallies[a] && b < VALUES; b++)
            ordered += tallies[a] * tallies[b] * tallies[a ^ b];
    printf("%ld\n", (ordered + 3 * (last + 1) * tallies[0] + 2 * tallies[0]) / 6);
    free(values);
    return 0;
}
