#include "cli/input/computed.h"

#include "front/exit.h"

static const char *parse_formula(ComputedFields *computed, size_t index, size_t *offset) {
    const Layout *const layout = computed->values->layout;
    const Field *const field = &layout->fields[index];
    const char *const cause =
        slot_expression_parse(&computed->formulas[index], computed->evaluator, field->formula,
                              field->formula_length, SLOTS_OF_INPUT, offset);
    const OperandList *const operands = computed->formulas[index].operands;
    for (size_t i = 0; !cause && i < operands->count; i++) {
        const char *const name = operands->slots[i].name;
        *offset = operands->offsets[i];
        if (layout_operand(layout, index, name) == NO_FIELD && !given_value(computed->values, name))
            return "this name has no value; read it earlier in the layout, or give it one with --for";
    }
    return cause;
}

const char *computed_parse(ComputedFields *computed, size_t *offset) {
    const Layout *const layout = computed->values->layout;
    for (size_t i = 1; i < layout->count; i++) {
        const char *const cause = layout->fields[i].formula ? parse_formula(computed, i, offset) : NULL;
        if (cause) {
            *offset += (size_t)(layout->fields[i].formula - layout->text);
            return cause;
        }
    }
    return NULL;
}

void computed_free(ComputedFields *computed) {
    for (size_t i = 0; i < MOST_FIELDS; i++)
        slot_expression_free(&computed->formulas[i]);
    takeaway_context_free(computed->evaluator);
}

takeaway_status computed_value(const ComputedFields *computed, size_t index, mpz_ptr value) {
    const NamedValues *const values = computed->values;
    const SlotExpression *const formula = &computed->formulas[index];
    for (size_t i = 0; i < formula->operands->count; i++) {
        const char *const name = formula->operands->slots[i].name;
        const size_t field = layout_operand(values->layout, index, name);
        CHECK(takeaway_bind(computed->evaluator, operand_name(i).text,
                            field == NO_FIELD ? given_value(values, name) : values->fields[field]));
    }
    return takeaway_evaluate(computed->evaluator, formula->text.bytes, value);
}
