/* A certificate for whole positions: an automaton that gives each its value, and a measure that shows that
 * play ends. Like any certificate it is plain data. */
#pragma once

#include "proof/automata/automaton.h"
#include "rule/question.h"
#include "rule/relation.h"

/* The sum of each place times its weight. Every move lowers it, and it is at least `floor` wherever there is
 * a move. Only a place that is bounded wherever there is a move can have a negative weight. */
typedef struct {
    int64_t weights[MOST_PLACES], floor;
} Descent;

static inline Descent total_as_descent(void) {
    Descent total = {.floor = 0};
    for (size_t place = 0; place < MOST_PLACES; place++)
        total.weights[place] = 1;
    return total;
}

/* The positions in which each place is below its end; an end of 0 is none. No move may lead out of it. */
typedef struct {
    uint64_t ends[MOST_PLACES];
} Strip;

static inline bool strip_is_whole(const Strip *strip) {
    for (size_t place = 0; place < MOST_PLACES; place++)
        if (strip->ends[place])
            return false;
    return true;
}

typedef struct {
    Question question;
    size_t piles;
    Strip strip; /* it says nothing of other positions */
    Descent descent;
    /* It reads the places from their first digits, each on the track that has the number of its variable. It
       is NULL if nothing was found. */
    Automaton *automaton;
} TupleCertificate;
