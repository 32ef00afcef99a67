/* What a tree shows of its number, for all inputs that a program accepts. */
#pragma once

#include "explain/program/writer.h"

/* Safely less than the greatest long long. */
#define LARGEST_WORD 9e18

/* What a leaf stands for; NULL for any other tree. */
const Operand *leaf_operand(const Program *program, const Expr *tree);

/* Whether it reads a parameter that has no value until the program runs. */
bool reads_input(const Program *program, const Expr *tree);

/* False if the tree reads anything that the program's input decides, or has no value. */
bool fixed_value(const Program *program, const Expr *tree, mpz_ptr value);

/* Bounds on an operation's exact result, whether or not that fits a word. */
Interval exact_range(const Program *program, const Expr *tree);

/* The same, given that a program in C stops where a result doesn't fit. A condition is 0 or 1. */
Interval range_of(const Program *program, const Expr *tree);
