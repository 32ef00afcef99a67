/* "Did you mean": the known name nearest to a misspelt one. It stands alone, so that the command
 * shares it. */
#pragma once

#include <ctype.h>
#include <string.h>

enum { LONGEST_NAME = 40 };

typedef struct {
    const char *word;
    size_t length;
    const char *name; /* the best so far, or NULL while none is near */
    size_t distance;
} Nearest;

/* Edits, where swapping two neighbours counts as one. Both lengths are at most LONGEST_NAME. */
static inline size_t edit_distance(const char *a, size_t a_length, const char *b, size_t b_length) {
    size_t cost[LONGEST_NAME + 1][LONGEST_NAME + 1];
    for (size_t i = 0; i <= a_length; i++)
        for (size_t j = 0; j <= b_length; j++) {
            size_t best = i + j;
            if (i && j) {
                best = cost[i - 1][j - 1] + (tolower((unsigned char)a[i - 1]) != b[j - 1]);
                best = cost[i - 1][j] < best ? cost[i - 1][j] + 1 : best;
                best = cost[i][j - 1] < best ? cost[i][j - 1] + 1 : best;
            }
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1] && cost[i - 2][j - 2] < best)
                best = cost[i - 2][j - 2] + 1;
            cost[i][j] = best;
        }
    return cost[a_length][b_length];
}

static inline void nearest_consider(Nearest *nearest, const char *name) {
    const size_t length = strlen(name);
    if (nearest->length > LONGEST_NAME || length > LONGEST_NAME)
        return;
    size_t distance = edit_distance(nearest->word, nearest->length, name, length);
    if (distance > 1 && nearest->length >= 4 && length >= 4 &&
        strncmp(nearest->word, name, length < nearest->length ? length : nearest->length) == 0)
        distance = 1; /* one starts the other */
    if (distance <= nearest->length / 3 && (!nearest->name || distance < nearest->distance)) {
        nearest->name = name;
        nearest->distance = distance;
    }
}
