/* Building automata in one base. The pool holds all that is built. After a failure, which it remembers, every
 * function that takes it gives NULL, so a whole construction can be one C expression. */
#pragma once

#include "proof/automata/automaton.h"

/* The sum of each track times its coefficient, and a constant. */
typedef struct Form Form;
struct Form {
    int64_t coefficients[MAX_TRACKS];
    mpz_t constant;
    Form *older;
};

typedef struct {
    Context *context;
    uint32_t base;
    Status status;
    bool is_refused; /* the failure is only that something has no automaton here */
    Automaton **automata;
    size_t count;
    Form *forms;
} Pool;

void pool_clear(Pool *pool);

#define POOL(name, for_context, in_base) \
    __attribute__((cleanup(pool_clear))) Pool name = {.context = (for_context), .base = (in_base)}

/* Records the status, unless there was a failure before; true if all is still well. */
bool pool_accepts(Pool *pool, Status status);

/* Fails as undecided, and gives NULL. */
void *pool_refuse(Pool *pool);

/* The form 0. */
Form *pool_form(Pool *pool);

/* An automaton whose states are keys. */
typedef struct {
    unsigned tracks;
    Key start;
    /* Writes the next state to an empty buffer. `digits` is by track. */
    Status (*step)(void *data, Key state, const uint8_t *digits, KeyBuffer *next);
    uint32_t (*label)(void *data, Key state);
    void *data;
} Blueprint;

/* With a state for each key; and the same with equivalent states merged, as far as that is quick. */
const Automaton *build_each_state(Pool *pool, const Blueprint *blueprint);
const Automaton *build_automaton(Pool *pool, const Blueprint *blueprint);

/* For a blueprint that reads the pile from its first digit: the least pile whose label isn't 0, if any. */
bool find_labelled_pile(Pool *pool, const Blueprint *blueprint, mpz_ptr pile);
