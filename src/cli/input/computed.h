/* The formulas of a layout's computed fields. */
#pragma once

#include "front/expression.h"
#include "front/named_values.h"

/* Set the first two members; zero the rest. */
typedef struct {
    const NamedValues *values; /* with the layout */
    takeaway_context *evaluator;
    SlotExpression formulas[MOST_FIELDS];
} ComputedFields;

/* On failure gives the cause, and its offset in the layout's text. */
const char *computed_parse(ComputedFields *computed, size_t *offset);

/* It frees the evaluator too. */
void computed_free(ComputedFields *computed);

/* The value of field `index`, from those before it. The cause of a failure is the evaluator's error. */
takeaway_status computed_value(const ComputedFields *computed, size_t index, mpz_ptr value);
