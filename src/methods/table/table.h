/* The state of the strategy for any other subtraction game: a table, and a period if one was guessed and
 * checked. */
#pragma once

#include "analysis/lister.h"
#include "analysis/schedule.h"
#include "methods/mex.h"
#include "methods/sequence.h"

typedef struct {
    Sequence sequence;
    void *storage; /* the block that holds the cells */
    Lister lister;
    Mex *mexes; /* by clause, for the scan */
    bool by_sieve;
    uint64_t expected; /* how many piles will be asked for, if that is known */

    Schedule schedule;
    uint64_t guessed_from, guess_limit; /* table sizes: of the last guess, and of the largest worth making */
    mpz_t limit;                        /* the period holds below this pile; endless if for all */
    bool breaks_at_limit;               /* and is proved not to hold there */

    bool cycle_is_made;
    Cycle cycle;
} PileTable;

/* The first values for the owner's question, until the next call. `table` is opened if it isn't. */
Status table_sample(PileStrategy *table, const PileStrategy *owner, uint64_t count, Cells *cells);

/* Each extends the table to at least `count` piles. The sieve needs a fixed move set and normal play. */
Status scan_grow(PileStrategy *self, uint64_t count);
Status sieve_grow(PileStrategy *self, uint64_t count);

/* Guesses a period from the table's first `count` piles, and adopts it as far as the checker proves it. */
Status guess_period(PileStrategy *self, uint64_t count);

/* For a pile past the table, under an adopted period. */
Status periodic_move(PileStrategy *self, mpz_srcptr pile, mpz_srcptr target, Move *move, bool *found);
Status periodic_cycle(PileStrategy *self, Cycle *cycle);

static inline bool table_is_periodic(const PileTable *table) {
    return table->sequence.period && is_endless(table->limit);
}
