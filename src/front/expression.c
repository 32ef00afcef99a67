#include "front/expression.h"

#include <stdlib.h>

/* It is read as a branch that isn't taken, since its values aren't known yet. `*offset` is in the renamed
 * text. */
static takeaway_status check_syntax(const SlotExpression *expression, takeaway_context *evaluator,
                                    size_t *offset) {
    static const char untaken[] = "if(0==1,";
    BUFFER(text);
    BIG_NUMBER(number);
    takeaway_status status = TAKEAWAY_OK;
    for (size_t i = 0; status == TAKEAWAY_OK && i < expression->operands->count; i++)
        status = takeaway_bind(evaluator, operand_name(i).text, number);
    put_format(&text, "%s%s,0)", untaken, expression->text.bytes);
    if (status == TAKEAWAY_OK)
        status = takeaway_evaluate(evaluator, buffer_text(&text), number);
    takeaway_error(evaluator, offset);
    *offset = *offset < strlen(untaken) || *offset == SIZE_MAX ? 0 : *offset - strlen(untaken);
    return status;
}

const char *slot_expression_parse(SlotExpression *expression, takeaway_context *evaluator, const char *text,
                                  size_t length, unsigned allowed, size_t *offset) {
    expression->operands = resize(NULL, 0, sizeof(OperandList));
    char *const renamed = buffer_room(&expression->text, renamed_size(length));
    const char *const cause = name_operands(text, length, allowed, renamed, expression->operands, offset);
    if (cause)
        return cause;
    expression->text.length = strlen(renamed);
    if (check_syntax(expression, evaluator, offset) == TAKEAWAY_OK)
        return NULL;
    *offset = original_offset(text, length, allowed, *offset);
    return *offset < length ? takeaway_error(evaluator, NULL) : "the expression ends too soon";
}

void slot_expression_free(SlotExpression *expression) {
    buffer_free(&expression->text);
    free(expression->operands);
}
