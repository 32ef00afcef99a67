#include "parse/parameters.h"

#include <string.h>

#include "parse/lexer.h"

bool is_parameter_name(const char *name, size_t length) {
    for (size_t i = 1; i < length; i++)
        if (!is_digit(name[i]))
            return false;
    return length > 0 && is_letter(name[0]);
}

size_t parameters_find(const Parameters *parameters, const char *name, size_t length) {
    for (size_t i = 0; length < PARAMETER_NAME_SIZE && i < parameters->count; i++) {
        const char *const known = parameters->names[i];
        if (known[0] == name[0] && known[length] == '\0' && (length == 1 || memcmp(known, name, length) == 0))
            return i;
    }
    return NO_PARAMETER;
}

Status parameters_declare(Context *context, Parameters *parameters, const char *name, bool is_list,
                          size_t *index) {
    const size_t length = strlen(name);
    *index = parameters_find(parameters, name, length);
    if (*index != NO_PARAMETER)
        return parameters->is_list[*index] == is_list
                   ? OK
                   : BAD_INPUT(context, "'%s' can't be both a number and a list", name);
    if (!is_parameter_name(name, length) || length >= PARAMETER_NAME_SIZE)
        return BAD_INPUT(context, "a parameter's name is one letter and up to %d digits",
                         PARAMETER_NAME_SIZE - 2);
    if (strcmp(name, "n") == 0)
        return BAD_INPUT(context, "'n' is the pile, and can't be a parameter");
    if (parameters->count == MAX_PARAMETERS)
        return BAD_INPUT(context, "there may be at most %d parameters", MAX_PARAMETERS);
    if (!is_list)
        TRY(integers_push(context, &parameters->values[parameters->count], WORD(0)));
    *index = parameters->count++;
    memcpy(parameters->names[*index], name, length + 1);
    parameters->is_list[*index] = is_list;
    return OK;
}

void parameters_free(Context *context, Parameters *parameters) {
    for (size_t i = 0; i < parameters->count; i++)
        integers_free(context, &parameters->values[i]);
}
