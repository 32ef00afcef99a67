/* Linear forms over the tracks, and the conditions that compare them. */
#pragma once

#include "proof/automata/pool.h"

const Form *form_of_track(Pool *pool, unsigned track);
const Form *form_of_number(Pool *pool, mpz_srcptr number);

/* a + factor * b. It is refused if a coefficient gets large. */
const Form *form_add(Pool *pool, const Form *a, mpz_srcptr factor, const Form *b);
const Form *form_minus(Pool *pool, const Form *a, const Form *b);

/* A form that exceeds neither, whatever the tracks hold. */
const Form *form_below(Pool *pool, const Form *a, const Form *b);

/* One that doesn't exceed the quotient. */
const Form *form_below_quotient(Pool *pool, const Form *dividend, mpz_srcptr divisor);

unsigned form_tracks(const Form *form);

const Automaton *automaton_at_most(Pool *pool, const Form *a, const Form *b);

/* With a modulus of 0, where they are equal. */
const Automaton *automaton_congruent(Pool *pool, const Form *a, const Form *b, mpz_srcptr modulus);

static inline const Automaton *automaton_equal(Pool *pool, const Form *a, const Form *b) {
    return automaton_congruent(pool, a, b, WORD(0));
}

static inline const Automaton *automaton_below(Pool *pool, const Form *a, const Form *b) {
    return automaton_at_most(pool, form_add(pool, a, WORD(1), form_of_number(pool, WORD(1))), b);
}
