#include "front/named_values.h"

mpz_srcptr given_value(const NamedValues *values, const char *name) {
    for (size_t i = 0; i < values->given.count; i++)
        if (strcmp(values->given.names[i], name) == 0)
            return values->given.values[i];
    return strcmp(name, "last") == 0 ? values->last : NULL;
}

const char *why_no_value(const NamedValues *values, const char *name) {
    size_t field = NO_FIELD;
    const char *const cause = values->layout ? layout_placeholder(values->layout, name, &field) : NULL;
    if (field != NO_FIELD || given_value(values, name))
        return cause;
    return strcmp(name, "n") == 0 ? "a count has no one pile; here n can only be a number of the --layout"
           : strcmp(name, "last") == 0
               ? "this has a value only where solve is given --last, or reads it by --layout"
               : "this name has no value; give it one with --for or --layout";
}

mpz_srcptr named_value(const NamedValues *values, const char *name) {
    mpz_srcptr given = given_value(values, name);
    return given ? given : values->fields[layout_operand(values->layout, values->layout->count, name)];
}
