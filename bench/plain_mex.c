/* plain_mex LAST [CODE]: nim-values by the textbook mex loop, of subtract-a-square or of an octal game such
 * as .77. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

static uint32_t reached_at[1 << 16];

static void mark_octal_moves(const char *code, const uint16_t *values, uint32_t pile) {
    for (uint32_t take = 1; code[take] && take <= pile; take++) {
        const uint32_t left = pile - take;
        if (code[take] & (left ? 2 : 1))
            reached_at[values[left]] = pile + 1;
        for (uint32_t part = 1; code[take] & 4 && part <= left / 2; part++)
            reached_at[values[part] ^ values[left - part]] = pile + 1;
    }
}

int main(int count, char **words) {
    const uint32_t last = count > 1 ? (uint32_t)atol(words[1]) : 0;
    uint16_t *const values = calloc((size_t)last + 1, sizeof *values);
    for (uint32_t pile = 0; values && pile <= last; pile++) {
        if (count > 2)
            mark_octal_moves(words[2], values, pile);
        for (uint32_t root = 1; count == 2 && root * root <= pile; root++)
            reached_at[values[pile - root * root]] = pile + 1;
        while (reached_at[values[pile]] == pile + 1)
            values[pile]++;
        printf("%u %u\n", pile, values[pile]);
    }
    free(values);
    return 0;
}
