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

/* Describes an automaton by its steps. A state is named by a key, which is a few words that sum up the digits
 * read so far: for "n is even" one word would do. States are built as they are reached from `start`. */
typedef struct {
    unsigned tracks;
    Key start;
    /* Writes the next state to an empty buffer. `digits` is by track. */
    Status (*step)(void *data, Key state, const uint8_t *digits, KeyBuffer *next);
    uint32_t (*label)(void *data, Key state); /* NULL for the key's first word */
    void *data;
} AutomatonSpec;

/* With a state for each key; and the same with equivalent states merged, as far as that is quick. */
const Automaton *build_each_state(Pool *pool, const AutomatonSpec *spec);
const Automaton *build_automaton(Pool *pool, const AutomatonSpec *spec);

/* For a spec that reads the pile from its first digit: the least pile whose label isn't 0, if any. */
bool find_labelled_pile(Pool *pool, const AutomatonSpec *spec, mpz_ptr pile);
