/* The sums of coq/slopes.v, which judge a sentence at many points at once. They are done here first, to
 * choose constants with which Coq's check will pass. Whatever is seen here, Coq sees too. */
#pragma once

#include "explain/coq/sentence.h"

/* The numbers origin + by_i * i + by_j * j, for all natural i and j. The origin is NAN if a term has no such
 * form, or is too large for a double to hold exactly. */
typedef struct {
    double origin, by_i, by_j;
} AffineForm;

typedef struct {
    AffineForm pile;
    AffineForm other; /* the amount taken, in a rule, and the pile's value, in a claim */
    unsigned digits;  /* a bit for each nonzero digit of the pile; 0 if they aren't known */
    double index;     /* within a sequence */
} Points;

typedef enum { NEVER_HOLDS, ALWAYS_HOLDS, MAY_HOLD } SeenTruth;

SeenTruth truth_at(const Sentence *condition, const Points *points);

/* With steps that are multiples of this, each of its quotients and remainders by a number is affine. */
double period_of_sentence(const Sentence *sentence);

/* In the steps of MOST_COQ_STEPS. */
static inline double steps_of_truth(const Sentence *condition) {
    return 5 + 1.5 * (double)condition->size;
}
