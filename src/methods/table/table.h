/* What the files of the table method share. */
#pragma once

#include "analysis/lister.h"
#include "methods/mex.h"
#include "methods/strategy.h"

typedef struct BlockTable BlockTable;

/* So few piles aren't worth setting blocks up for. */
enum { FIRST_BLOCK_PILE = 256 };

typedef struct {
    void *storage; /* the block that holds the cells of the strategy's sequence */
    Lister lister;
    Mex *mexes; /* by clause, for the scan */
    BlockTable *blocks;
    uint64_t blocks_from; /* the scan goes pile by pile below it */
    bool by_sieve;
    uint64_t expected; /* how many piles will be asked for, if that is known */

    Schedule schedule;
    uint64_t guessed_from, guess_limit; /* table sizes: of the last guess, and of the largest worth making */
    mpz_t limit;                        /* the period holds below this pile; endless if for all */
    bool breaks_at_limit;               /* and is proved not to hold there */
    bool has_no_cycle;                  /* once periodic_cycle() has found none */
} PileTable;

/* For a far method, whose `inner` becomes a table. The first points the cells of its sequence at the first
 * `count` values, until the next call. The second also lists the losing piles among them. */
Status table_sample(PileStrategy *owner, uint64_t count);
Status sample_losing_piles(PileStrategy *owner, uint64_t count, Spans *losing);

/* Extends the table to at least `count` piles, for a fixed move set in normal play. */
Status sieve_grow(PileStrategy *self, uint64_t count);

/* Extends the table towards `count` piles, for which it has room, on the way to `total`. It stops short at a
 * block whose moves can't be listed together. */
Status add_blocks(PileStrategy *self, uint64_t count, uint64_t total);
void blocks_free(Context *context, BlockTable *blocks);

/* For a pile past the table, under an adopted period. */
Status periodic_move(PileStrategy *self, mpz_srcptr pile, mpz_srcptr target, Move *move, bool *found);
Status periodic_cycle(PileStrategy *self, Cycle *cycle);

/* A `next_move` among only the moves that leave a pile of the sequence's preperiod. */
Status move_into_preperiod(PileStrategy *self, mpz_srcptr pile, mpz_srcptr target, Move *move, bool *found);
