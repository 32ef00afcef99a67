/* An expression over slots, in a template or in a layout's computed field. The library evaluates it. */
#pragma once

#include "formats/placeholders.h"
#include "front/output/buffer.h"

/* Starts zeroed. */
typedef struct {
    Buffer text;           /* with a parameter in place of each slot */
    OperandList *operands; /* those slots */
} SlotExpression;

/* The evaluator is a context that serves only such expressions. On failure this gives the cause, which lasts
 * until the evaluator's next use, and its offset. */
const char *slot_expression_parse(SlotExpression *expression, takeaway_context *evaluator, const char *text,
                                  size_t length, unsigned allowed, size_t *offset);
void slot_expression_free(SlotExpression *expression);
