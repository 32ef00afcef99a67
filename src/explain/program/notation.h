/* A formula of the pile n, as code. */
#pragma once

#include "explain/program/writer.h"

/* How the program holds its numbers: as Python's integers, or in C as a long long or a string of digits. */
typedef enum { DIALECT_PYTHON, DIALECT_WORDS, DIALECT_DIGITS } Dialect;

/* Whether the dialect has all that the formula needs. NULL needs nothing. */
bool can_write_formula(Dialect dialect, const Expr *formula);

/* The constants that are too long to read within a formula, and so have names. Starts zeroed. */
enum { MOST_NAMED = 8 };
typedef struct {
    mpz_srcptr numbers[MOST_NAMED];
    size_t count;
} NamedNumbers;

/* Defines each such constant of the formula in the hole "constants", unless it has a name already. The
 * formula may be NULL. */
void name_long_numbers(Program *program, NamedNumbers *named, const Expr *formula);

/* No part of the formula that is evaluated may overflow a long long, be negative in digits, or be negative
 * under / or %. */
void write_formula(Program *program, Text *code, Dialect dialect, const NamedNumbers *named,
                   const Expr *formula);
