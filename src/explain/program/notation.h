/* Trees as code. Python computes in its own integers. C computes in a long long, and stops rather than let
 * one overflow. */
#pragma once

#include "explain/program/writer.h"

/* The code may follow an operator of comparison. A tree that reads all the piles adds statements first. */
Operand operand_of(Program *program, const Expr *tree);

/* The same for a condition, or for any code that stands by itself or as an argument. */
const char *code_of(Program *program, const Expr *tree);

/* A condition that may be joined to others by "and". */
const char *conjunct_of(Program *program, const Expr *tree);

/* Each adds a statement that refuses the case, unless the condition is sure to hold. */
void require(Program *program, const Expr *condition);
void require_positive(Program *program, const Expr *tree);

/* For the solvers of one pile, whose formulas are known never to be negative under / or %. In C they work on
 * strings of digits; or with `in_words`, on a long long that they are known not to overflow. */
const char *code_of_pile_formula(Program *program, const Expr *tree, bool in_words);
