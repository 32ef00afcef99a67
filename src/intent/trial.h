/* Trying a rule on sample piles, to see whether it can be what was meant. No answer rests on this: it only
 * decides what is refused. It has a small budget of its own, so work such as 2^n at a large pile just fails.
 */
#pragma once

#include "rule/syntax.h"

/* The samples, by index: each pile from 1 to SMALL_PILES; those next to the numerals that were noted; and a
 * geometric series, whose last LARGE_PILES are far past those numerals. */
enum { SMALL_PILES = 64, LARGE_PILES = 16 };

typedef struct {
    Context context;
    Integers arguments[ARGUMENT_COUNT];
    Integers numerals;
    size_t numeral_bits; /* of the longest */
    bool lacked_memory;  /* the system's */
} Trial;

void trial_init(Trial *trial);
void trial_clear(Trial *trial);

#define TRIAL(name)                                   \
    __attribute__((cleanup(trial_clear))) Trial name; \
    trial_init(&name)

/* Whether some work succeeded. A failure only leaves its sample unknown, except that trial_status() reports
 * if the system's memory ran out. */
bool trial_passes(Trial *trial, Status status);
Status trial_status(Context *context, const Trial *trial);

/* Gives a parameter one value. */
void trial_bind(Trial *trial, size_t parameter, mpz_srcptr value);

void trial_forget_numerals(Trial *trial);
void trial_note_number(Trial *trial, mpz_srcptr number);
void trial_note_tree(Trial *trial, const Expr *tree); /* it may be NULL */
void trial_note_item(Trial *trial, const Item *item);

/* How many samples come before the series, and how many there are: none, if a numeral is too long. */
size_t trial_near_count(const Trial *trial);
size_t trial_pile_count(const Trial *trial);
void trial_pile(const Trial *trial, size_t index, mpz_ptr pile);

/* A value for a parameter that is far past the numerals, and far below the large piles. */
void trial_large_argument(const Trial *trial, mpz_ptr value);
