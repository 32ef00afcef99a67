#include "front/expression.h"

#include <ctype.h>
#include <stdlib.h>

const char out_of_memory_cause[] = "out of memory";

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

/* The library's error may quote the operand at fault, by a name that the user never wrote. */
static const char *restore_name(SlotExpression *expression, const char *error, const char *word,
                                size_t most) {
    size_t length = 0;
    while (length < most && isalnum((unsigned char)word[length]))
        length++;
    const char *const quote = strstr(error, "'z");
    if (quote && isdigit((unsigned char)quote[2]) && strchr(quote + 1, '\'') == quote + sizeof(OperandName))
        put_format(&expression->cause, "%.*s'%.*s%s", (int)(quote - error), error, (int)length, word,
                   quote + sizeof(OperandName));
    else
        put(&expression->cause, error);
    return buffer_text(&expression->cause);
}

const char *slot_expression_parse(SlotExpression *expression, takeaway_context *evaluator, const char *text,
                                  size_t length, unsigned allowed, size_t *offset) {
    expression->operands = resize(NULL, 0, sizeof(OperandList));
    char *const renamed = buffer_room(&expression->text, renamed_size(length));
    const char *const cause = name_operands(text, length, allowed, renamed, expression->operands, offset);
    if (cause)
        return cause;
    expression->text.length = strlen(renamed);
    const takeaway_status status = check_syntax(expression, evaluator, offset);
    if (status == TAKEAWAY_OK || status == TAKEAWAY_NO_MEMORY)
        return status == TAKEAWAY_OK ? NULL : out_of_memory_cause;
    *offset = original_offset(text, length, allowed, *offset);
    return *offset < length
               ? restore_name(expression, takeaway_error(evaluator, NULL), text + *offset, length - *offset)
               : "the expression ends too soon";
}

void slot_expression_free(SlotExpression *expression) {
    buffer_free(&expression->text);
    buffer_free(&expression->cause);
    free(expression->operands);
}
