/* An expression over slots, in a template or in a layout's computed field. The library evaluates it. */
#pragma once

#include "formats/placeholders.h"
#include "front/output/buffer.h"

/* Starts zeroed. */
typedef struct {
    Buffer text;           /* with a parameter in place of each slot */
    OperandList *operands; /* those slots */
    Buffer cause;          /* of a fault in its syntax */
} SlotExpression;

/* Among the causes of failure here and in templates, this one alone is no fault of the text or the input. */
extern const char out_of_memory_cause[];

static inline takeaway_status status_for_cause(const char *cause) {
    return cause == out_of_memory_cause ? TAKEAWAY_NO_MEMORY : TAKEAWAY_BAD_INPUT;
}

/* The evaluator is a context that serves only such expressions. On failure this gives the cause, which lasts
 * as long as the expression, and its offset. */
const char *slot_expression_parse(SlotExpression *expression, takeaway_context *evaluator, const char *text,
                                  size_t length, unsigned allowed, size_t *offset);
void slot_expression_free(SlotExpression *expression);
