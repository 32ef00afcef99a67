/* Many positions of one pile each, at once: from plain text to their stand-ins under the game's cycle. */
#pragma once

#include "cli/input/file.h"
#include "cli/input/plain.h"

/* Set the members down to `data`; zero the rest. */
typedef struct {
    takeaway_game *game; /* whose parameters won't change */
    takeaway_listing subject;
    const InputFile *file; /* the scanner's, which is split among the threads if it is regular */
    unsigned threads;
    size_t slice_bytes;
    /* Answers piles in order, and gives how many. One that it stops at is then read as usual. */
    size_t (*answer)(void *data, const uint64_t *stand_ins, size_t count);
    void *data;

    takeaway_cycle *cycle; /* NULL until one is known */
    bool has_been_tried, takes_commas;
    uint64_t misses;     /* positions since the last plain one */
    uint64_t split_from; /* an offset in the input, before which the file isn't split again */
} Bulk;

void bulk_free(Bulk *bulk);

/* At the first number of a position: answers at most `most` positions, and gives their number. It stops
 * before any that isn't plain, and if `stops_at_zero` before an empty pile. */
uint64_t read_bulk(Bulk *bulk, Scanner *scanner, uint64_t most, bool stops_at_zero);
