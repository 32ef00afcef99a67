/* The automata that have been found for one rule, and how hard each has been looked for. */
#pragma once

#include "methods/automatic/search.h"

/* A few seconds. */
enum { MOST_AUTOMATON_STEPS = 1 << 29 };

/* For a proof that was asked for. A caller that has set a timeout is ready to wait for it. */
static inline uint64_t steps_for_proof(const Context *context) {
    return context->clock.timeout < 0 ? MOST_AUTOMATON_STEPS : (uint64_t)MOST_AUTOMATON_STEPS << 6;
}

/* For a search before plain work of this cost, which should be little the slower if it fails. 0 if the work
 * is over sooner than most searches. */
static inline uint64_t steps_before(uint64_t cost) {
    return cost > 1 << 23 ? min_word(cost / 8, MOST_AUTOMATON_STEPS) : 0;
}

typedef struct ShelfEntry ShelfEntry;

/* Starts zeroed. */
typedef struct {
    ShelfEntry *entries;           /* one for each question and number of piles */
    char reason[MESSAGE_SIZE / 4]; /* why the last search for a whole game failed */
} AutomatonShelf;

/* It may be used again. */
void shelf_clear(Context *context, AutomatonShelf *shelf);

/* One that has been found, and covers the position; or NULL. */
ProvedAutomaton *shelf_look_up(const AutomatonShelf *shelf, Question question, const Integers *piles);

/* The same, after a search of about so many steps, unless one as long has failed. If that finds none for the
 * whole game, it looks in the strip of the position's small piles. With a NULL position only the whole game
 * will do. The result lasts until the next search. */
Status shelf_search(AutomatonShelf *shelf, const AutomatonRequest *request, const Integers *piles,
                    uint64_t steps, ProvedAutomaton **found);
