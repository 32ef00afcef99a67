/* From decimal text to piles. A long pile is never converted whole where a remainder will do: its digits are
 * held until the question is known, or if they are very many, reduced as they come. */
#pragma once

#include "analysis/piles.h"
#include "digits/stream.h"

/* A pile that is still decimal text. */
typedef struct {
    size_t index, start, length;
} HeldPile;

/* Asked each time that a pile outgrows its block: a cycle that covers so many digits, or NULL to go on
 * holding them. */
typedef Status CycleChooser(void *data, size_t digits, const Cycle **cycle);

/* Starts zeroed, but for the first four members and the stream's residue. */
typedef struct {
    Context *context;
    bool converts_at_once;
    CycleChooser *choose_cycle; /* NULL never to reduce a pile as it comes */
    void *data;

    char *digits; /* the held piles', then those of the pile being fed, without leading zeros */
    size_t start, length, block;
    bool is_in_pile;
    HeldPile *held;
    size_t held_count;
    PileStream stream;
} DigitFeed;

void feed_free(DigitFeed *feed);

/* Appends the digits with which the text starts to the pile being fed, and gives their number. */
Status feed_text(DigitFeed *feed, const char *text, size_t length, size_t *used);

/* Adds that pile to the list: itself, its stand-in, or for a held pile a 0 until it is settled. */
Status feed_end_pile(DigitFeed *feed, Piles *piles);

static inline void feed_drop_pile(DigitFeed *feed) {
    feed->length = feed->block = 0;
    feed->is_in_pile = false;
    feed->stream.cycle = NULL;
}

/* Forgets the held piles too. */
static inline void feed_clear(DigitFeed *feed) {
    feed_drop_pile(feed);
    feed->start = feed->held_count = 0;
}

/* Puts each held pile in the list: whole if it has at most `longest_whole` digits, and else by its stand-in,
 * if the cycle (which may be NULL) gives one. Sets `*has_stand_ins` if it does. */
Status feed_settle(DigitFeed *feed, const Cycle *cycle, size_t longest_whole, Piles *piles,
                   bool *has_stand_ins);
