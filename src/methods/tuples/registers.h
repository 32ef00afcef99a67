/* The registers of word code, while it is compiled. Each holds a pile, a variable, a constant, or one
 * operation on two others; and there is only one for each. */
#pragma once

#include "base/interner.h"
#include "methods/tuples/word_code.h"

typedef struct {
    ExprKind operation; /* EXPR_NUMBER for a constant, and EXPR_VARIABLE for a pile or a variable */
    Register left, right;
    int64_t constant;
    size_t level; /* 0, or 1 more than the innermost loop that it reads */
    size_t user;  /* the last case that has worked it out, counted from 1 */
} RegisterInfo;

/* Starts with its context. After a failure, which it remembers, every register that it gives is 0. */
typedef struct {
    Context *context;
    Status status;
    Interner keys;
    RegisterInfo *items;
} Registers;

Status registers_open(Registers *registers);
void registers_free(Registers *registers);

Register constant_register(Registers *registers, int64_t constant);

/* An operation of one operand is given that twice. */
Register operation_register(Registers *registers, ExprKind operation, Register left, Register right);

/* Whether it is linear in the variable of the loop at this level, from 1. */
bool split_register(Registers *registers, Register whole, size_t level, Affine *parts);
