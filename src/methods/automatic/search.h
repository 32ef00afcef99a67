/* The search for an automaton: it is guessed from ever larger tables, in each numeration, until the checker's
 * own argument proves one. */
#pragma once

#include "methods/automatic/proved.h"
#include "methods/tuples/box.h"

/* Writes each position's value, or LARGEST_SAMPLED if that is less. An outcome is 0 or 1. */
typedef Status Sampler(void *data, const Box *box, uint8_t *values);

enum { LARGEST_SAMPLED = UINT8_MAX };

/* For a sampler that has no table of its own. */
typedef Status PlacesValue(void *data, const int64_t *places, mpz_ptr value);
Status sample_one_by_one(Context *context, PlacesValue *value_at, void *data, const Box *box,
                         uint8_t *values);

typedef struct {
    Context *context;
    Definition game;
    size_t piles;
    Question question;
    Sampler *sample;
    void *data;
    Strip strip;
} AutomatonRequest;

/* Undecided if it finds none. `found` starts cleared, and stays so on failure. */
Status find_automaton(const AutomatonRequest *request, ProvedAutomaton *found);

/* Takes places out of the request's strip until no move leaves it. */
Status close_strip(AutomatonRequest *request);

/* A measure that shows that play ends; undecided if it finds none. It needs no sampler. */
Status find_descent_of(const AutomatonRequest *request, Descent *descent);
