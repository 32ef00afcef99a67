/* A rule's forms as short programs on machine words. A form becomes one program for each case of the `or`,
 * `abs`, `min` and the like that its innermost loop passes through. In a case, a condition that is linear in
 * a loop's variable limits that loop, and needs no test within it. */
#pragma once

#include "methods/tuples/box.h"
#include "rule/arrows/forms.h"

enum { MOST_CODED_LOOPS = MOST_TABLE_PILES };

/* The first registers hold the piles, and the next the loops' variables. */
typedef uint32_t Register;

static inline Register loop_register(size_t loop) {
    return (Register)(MOST_TABLE_PILES + loop);
}

/* An operation that no tree has between two numbers: it goes on only if its left operand is at least 0. */
#define CHECK_SIGN EXPR_BRANCHES

typedef struct {
    ExprKind operation;
    Register result, left, right;
} Instruction;

typedef struct {
    Instruction *items;
    size_t count;
} Instructions;

/* base + slope * the variable of some loop */
typedef struct {
    Register base, slope;
} Affine;

typedef struct {
    Affine *limits; /* each is at least 0 */
    size_t limit_count;
    Instructions body;
    bool is_listed;   /* its members come from its sources, and aren't just the numbers within its limits */
    bool has_end;     /* some pile limits it */
    int64_t last;     /* of the numbers that can matter in the box */
    int64_t *members; /* of one that is listed */
    size_t member_count;
    const Item *lister; /* its only source, if that is the divisors or the digits of the subject; else NULL */
    Register subject;
    bool keeps_members; /* they are the same for all positions, and in order */
} CodedLoop;

typedef struct {
    const MoveForm *form;
    Instructions start;
    CodedLoop *loops;
    size_t loop_count;
    Affine places[MOST_TABLE_PILES]; /* in the variable of the innermost loop */
    size_t width;
    bool is_split;
    Register times;
    bool is_line; /* the innermost loop has no body, so it need not be run */
} CodedCase;

typedef struct {
    CodedCase *cases; /* those of `until` come first, and have no places */
    size_t count, ending_count;
    int64_t *constants; /* by register; 0 for one that holds none */
    size_t register_count;
} WordCode;

/* The code starts zeroed, and is the caller's to clear. `is_coded` is false if some part of the rule can't
 * be. */
Status compile_forms(MoveForms *forms, WordCode *code, bool *is_coded);
void code_clear(Context *context, WordCode *code);
