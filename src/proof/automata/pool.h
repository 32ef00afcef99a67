/* Building automata in one numeration. The pool holds all that is built. After a failure, which it remembers,
 * every function that takes it gives NULL, so a whole construction can be one C expression.
 *
 * A *condition* is built in the direction that suits the numeration: from the last digit in a base, and else
 * from the first. Under quadratic places some strings of digits are no numerals, and every condition rejects
 * those. */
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
    Numeration numeration;
    Status status;
    bool is_refused; /* the failure is only that something has no automaton here */
    Automaton **automata;
    size_t count;
    Form *forms;
} Pool;

void pool_clear(Pool *pool);

#define POOL(name, for_context, in_numeration) \
    __attribute__((cleanup(pool_clear))) Pool name = {.context = (for_context), .numeration = (in_numeration)}

/* Records the status, unless there was a failure before; true if all is still well. */
bool pool_accepts(Pool *pool, Status status);

/* Fails as undecided, and gives NULL. */
void *pool_refuse(Pool *pool);

/* Forgets a refusal, so that something else can be tried. False if there was none. */
bool pool_forgets_refusal(Pool *pool);

/* The form 0. */
Form *pool_form(Pool *pool);

/* Describes an automaton by its steps. A state is named by a key, which is a few words that sum up the digits
 * read so far: for "n is even" one word would do. States are built as they are reached from `start`. */
typedef struct {
    unsigned tracks;
    Key start;
    /* Appends the next state to a buffer. `digits` is by track. */
    Status (*step)(void *data, Key state, const uint8_t *digits, KeyBuffer *next);
    uint32_t (*label)(void *data, Key state); /* NULL for the key's first word */
    void *data;
    uint32_t no_numeral; /* the label of digits that are none */
} AutomatonSpec;

/* With a state for each key; and the same with equivalent states merged, as far as that is quick. */
const Automaton *build_each_state(Pool *pool, const AutomatonSpec *spec);
const Automaton *build_automaton(Pool *pool, const AutomatonSpec *spec);

/* A number for each track. */
typedef struct {
    mpz_t numbers[MAX_TRACKS];
} Witness;

void witness_init(Witness *witness);
void witness_clear(Witness *witness);

#define WITNESS(name)                                     \
    __attribute__((cleanup(witness_clear))) Witness name; \
    witness_init(&name)

/* For a spec that reads from the first digit: the shortest numbers whose label isn't 0, if there are any.
 * With one track, that is the least. It builds no more states than it needs. */
bool find_labelled(Pool *pool, const AutomatonSpec *spec, Witness *witness);
