/* Expressions over placeholders and fields, as code. */
#include <string.h>

#include "base/memory.h"
#include "explain/program/notation.h"
#include "explain/program/plan.h"
#include "parse/expression_parser.h"

NamedValue fixed_parameter(Program *program, const char *name) {
    const Parameters *const parameters = program->game->parameters;
    const size_t index = parameters_find(parameters, name, strlen(name));
    if (index != NO_PARAMETER && !parameters->is_list[index])
        return (NamedValue){.fixed = parameters->values[index].items[0]};
    if (program->status == OK)
        program->status = BAD_INPUT(program->context, "'%s' has no value", name);
    return (NamedValue){.operand = {.code = "0"}};
}

/* The operands stand where a rule's parameters would. */
static Status write_renamed(Program *program, const char *renamed, const OperandList *operands,
                            const NamedValue *values, Parameters *parameters, Operand *result) {
    Context *const context = program->context;
    Leaves leaves = {.arguments = parameters->values};
    for (size_t i = 0, index; i < operands->count; i++) {
        TRY(parameters_declare(context, parameters, operand_name(i).text, false, &index));
        leaves.parameters[index] = values[i].operand;
        if (values[i].fixed)
            mpz_set(parameters->values[index].items[0], values[i].fixed);
    }
    Expr *tree = NULL;
    const Status status = parse_expression(context, parameters, renamed, &tree);
    context->offset = NO_OFFSET;
    if (status == OK) {
        const Leaves outer = program->leaves;
        program->leaves = leaves;
        *result = operand_of(program, tree);
        program->leaves = outer;
    }
    expr_free(context, tree);
    return status;
}

Operand expression_over_slots(Program *program, const char *text, size_t length, unsigned allowed,
                              ValueFinder *find, const void *data) {
    Context *const context = program->context;
    Operand result = {.code = ""};
    Parameters parameters = {0};
    OperandList operands;
    NamedValue values[MOST_OPERANDS];
    char *renamed = NULL;
    size_t offset;
    if (program->status != OK || !program_accepts(program, ALLOCATE(context, renamed, renamed_size(length))))
        return result;
    const char *const cause = name_operands(text, length, allowed, renamed, &operands, &offset);
    for (size_t i = 0; !cause && i < operands.count; i++)
        values[i] = find(program, operands.slots[i], data);
    if (program->status == OK)
        program_accepts(program,
                        cause ? BAD_INPUT(context, "%s", cause)
                              : write_renamed(program, renamed, &operands, values, &parameters, &result));
    parameters_free(context, &parameters);
    release(context, renamed);
    return result;
}
