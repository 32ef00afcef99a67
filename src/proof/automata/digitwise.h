/* Conditions on a number's digits. Each is refused in a numeration that doesn't suit it. */
#pragma once

#include "expr/expression.h"
#include "proof/automata/pool.h"

/* How much of a count matters: its remainder, if `modulus` isn't 0; and else all of it up to `cap`. */
typedef struct {
    uint64_t modulus, cap;
} Precision;

/* Where the number on the track `result` is the function of that on `operand`, to that precision. The
 * function is popcount, digitsum, trailingzeros, bitlength, or the least or the greatest digit. */
const Automaton *automaton_of_count(Pool *pool, ExprKind function, Precision precision, unsigned operand,
                                    unsigned result);

/* The same for xor, bitand and bitor. */
const Automaton *automaton_of_bits(Pool *pool, ExprKind function, unsigned left, unsigned right,
                                   unsigned result);

/* Where the number on the track `digit` is one of the pile's decimal digits, but 0. */
const Automaton *automaton_of_pile_digit(Pool *pool, unsigned digit);

const Automaton *automaton_of_powers(Pool *pool, mpz_srcptr base, unsigned track);

/* Where the result's Fibonacci numeral is the operand's with a 0 appended. */
const Automaton *automaton_of_shift(Pool *pool, unsigned operand, unsigned result);

/* Where the number is fib(first + step * k), for some k from 0 on. */
const Automaton *automaton_of_fibonacci(Pool *pool, uint64_t first, uint64_t step, unsigned track);
