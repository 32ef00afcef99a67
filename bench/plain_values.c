/* plain_values RULE COUNT: the least of five times, in seconds, that C takes to fill a buffer with
 * nim-values. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "takeaway.h"

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

static bool fill(const char *rule, size_t count) {
    takeaway_context *const context = takeaway_context_new();
    takeaway_game *game = NULL;
    uint64_t *const values = calloc(count, sizeof *values);
    mpz_t zero;
    mpz_init(zero);
    const bool is_filled = context && values &&
                           takeaway_game_new(context, rule, TAKEAWAY_NORMAL, &game) == TAKEAWAY_OK &&
                           takeaway_values(game, TAKEAWAY_NIM_VALUES, zero, count, values) == TAKEAWAY_OK;
    mpz_clear(zero);
    free(values);
    takeaway_game_free(game);
    takeaway_context_free(context);
    return is_filled;
}

int main(int count, char **words) {
    double least = 1e9;
    for (int run = 0; run < 5; run++) {
        const double start = now();
        if (count != 3 || !fill(words[1], strtoul(words[2], NULL, 10)))
            return 2;
        const double seconds = now() - start;
        least = seconds < least ? seconds : least;
    }
    printf("%f\n", least);
    return 0;
}
