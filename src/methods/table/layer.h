/* One layer of the sieve: the piles that have one nim-value, called its members. The sieve goes up through
 * the piles that no earlier layer took, which are called open, and a pile becomes a member unless it has a
 * move to one. So the first layer is the losing piles, and the next has nim-value 1. Sets of piles or of
 * moves are bit arrays, and "has a move to a member" is the members' array shifted by each move, or the
 * moves' array shifted by each member, whichever takes fewer shifts. Where both are sparse, it is
 * quicker to add them pair by pair. */
#pragma once

#include "methods/table/classes.h"
#include "methods/table/pairs.h"

enum { BLOCK_WORDS = BLOCK / 64 };

/* Fewer aren't worth a thread, or a look at their classes. */
enum { MANY_SHIFTS = 256 };

/* All of it only grows, so a thread may work from a copy. */
typedef struct {
    uint64_t settled; /* they are all known below this pile */
    uint64_t count;
    Shifts list;
    bool are_listed;     /* false once they have outgrown the list's room */
    IndexedPiles sorted; /* likewise, it has them all only while its count is theirs */
    Classes classes;
    uint64_t crowded_sums[CLASS_WORDS]; /* the classes of a crowded move plus a crowded member */
} Members;

typedef struct {
    Context *context;
    uint64_t start, end; /* multiples of BLOCK; the piles before `start` are settled */

    const uint64_t *move_bits; /* after PAD_BITS of zeros */
    Shifts moves;
    uint64_t move_count, listed_below; /* `moves` may have no room for all */
    Classes move_classes;
    uint64_t near[64][BLOCK_WORDS]; /* near[p] is the first BLOCK bits of the moves, shifted up by p: what a
                                       new member at bit p rules out in its own block */

    uint64_t *member_bits; /* after PAD_BITS of zeros; clear from `start` on */
    Members members;
    size_t most_members; /* that each of the list's eight files has room for */
    size_t most_sorted;
    ClassStore move_store, member_store;

    uint64_t *open;   /* from `start`; joining piles are cleared. NULL: all are open */
    uint32_t *values; /* joining piles get `value` here, unless it is NULL */
    uint32_t value;

    uint64_t joined; /* out */
    uint64_t progress_before, progress_total;
} Layer;

void layer_forget_members(Layer *layer);

/* They come in ascending order. */
void layer_list_member(Layer *layer, uint64_t pile);

/* Uses all the threads that the context allows. */
Status layer_sieve(Layer *layer);

/* The open piles of that word of the marks that aren't marked. */
static inline uint64_t unmarked(const Layer *layer, const Marks *marks, uint64_t word) {
    return (layer->open ? layer->open[(marks->start - layer->start) / 64 + word] : UINT64_MAX) &
           ~marks->bits[word];
}

/* Marks the open piles that have a move to a member from `first` to before `end`. It may read member bits up
 * to the marks' count past that end. False if there are too many of both members and moves. */
bool mark_winners(const Layer *layer, const Members *known, const Marks *marks, uint64_t first, uint64_t end);
