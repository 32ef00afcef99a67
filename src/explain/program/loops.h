/* Loops over the numbers that a rule lists. */
#pragma once

#include "explain/program/writer.h"
#include "rule/arrows/arrows.h"
#include "rule/formula.h"

/* The code for the least and the greatest number that matter. Both fit a pile. */
typedef struct {
    const char *least, *most;
} WantedRange;

typedef struct {
    Operand number;
    bool is_in_order, is_endless;
    bool is_in_window; /* there is no need to test that */
} OpenLoop;

/* Opens blocks in which the number is each in turn of those that a formula with a subject lists. The caller
 * closes them. Without a window, the caller must also stop an endless loop. */
OpenLoop open_numbers(Program *program, const Formula *numbers, const char *wish, const WantedRange *window);

/* Whether a tree is shown never to fall as the index or the member grows. */
bool never_falls(Program *program, const Expr *tree, ExprKind leaf);

static inline bool names_list(const Program *program, const Expr *tree) {
    return tree->kind == EXPR_PARAMETER && tree->parameter < MAX_PARAMETERS &&
           program->game->parameters->is_list[tree->parameter];
}

/* In C: whether it is a constant that is greater than any pile. It may be NULL. */
bool is_past_piles(const Program *program, const Expr *tree);

typedef void ResultWriter(Program *program, const Result *result, const void *data);

/* Writes the result's loops, the test of its condition, and within those what `write` does. The loops stop
 * where a place must be negative; or if there is a `most`, where the first must be greater. */
void write_result(Program *program, const Result *result, const char *most, ResultWriter *write,
                  const void *data);
