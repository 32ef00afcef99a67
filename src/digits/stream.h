/* A long pile, reduced as its digits come. */
#pragma once

#include "digits/classes.h"

/* A pile is a head, and a tail of so many digits. */
enum { TAIL_DIGITS = 18 };

/* Piles from `floor` on that agree mod `modulus` have the same value, and the same first move to each value.
 * So the least of them can stand in for the others. */
typedef struct {
    mpz_t floor, modulus;        /* a modulus of 0: no such cycle is known */
    const DigitClasses *classes; /* if not NULL, these take the place of both */
} Cycle;

/* Whether every number of this many digits is at or past the cycle's floor. */
bool cycle_covers(const Cycle *cycle, size_t digits);

/* Whether the kernels can reduce by it as they read. A larger modulus needs whole blocks of digits. */
static inline bool cycle_is_small(const Cycle *cycle) {
    return mpz_size(cycle->modulus) == 1;
}

typedef struct {
    const Cycle *cycle; /* NULL while there is no pile */
    Reducer reducer;    /* for a small cycle */
    mpz_t residue;      /* for any other */
    ClassReader head;   /* under classes */
    unsigned threads;
    char tail[TAIL_DIGITS];
} PileStream;

/* The stream was zeroed, and its residue initialised. */
void stream_start(PileStream *stream, const Cycle *cycle, const Context *context);

/* Appends digits, which are followed by a byte of the same buffer. */
void stream_add_block(PileStream *stream, char *digits, size_t length);

/* The pile's stand-in, which lasts as long as `view` and until the stream starts again. */
mpz_srcptr stream_stand_in(PileStream *stream, WordView *view);

/* The value of digits that are followed by a byte of the same buffer. */
void digits_to_integer(char *digits, size_t length, mpz_ptr number);
