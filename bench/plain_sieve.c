/* plain_sieve LAST: subtract-a-square by a flat bit sieve. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

int main(int count, char **words) {
    const uint64_t last = count > 1 ? strtoull(words[1], NULL, 10) : 0;
    uint64_t *const wins = calloc(last / 64 + 1, sizeof *wins);
    uint64_t losing = 0;
    for (uint64_t pile = 0; wins && pile <= last; pile++) {
        if (wins[pile / 64] >> (pile % 64) & 1)
            continue;
        losing++;
        for (uint64_t root = 1, above; (above = pile + root * root) <= last; root++)
            wins[above / 64] |= (uint64_t)1 << (above % 64);
    }
    printf("%lu losing, %lu winning\n", losing, last + 1 - losing);
    free(wins);
    return 0;
}
