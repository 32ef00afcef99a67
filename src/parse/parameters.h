/* The parameters that text may name, and their values. */
#pragma once

#include "rule/syntax.h"

enum { PARAMETER_NAME_SIZE = 16, NO_PARAMETER = MAX_PARAMETERS };

typedef struct {
    size_t count;
    char names[MAX_PARAMETERS][PARAMETER_NAME_SIZE];
    bool is_list[MAX_PARAMETERS];
    Integers values[MAX_PARAMETERS];
} Parameters;

/* One letter and any digits. */
bool is_parameter_name(const char *name, size_t length);

/* Its index, or NO_PARAMETER. */
size_t parameters_find(const Parameters *parameters, const char *name, size_t length);

/* Adds the name, as 0 or the empty list, unless it is there. */
Status parameters_declare(Context *context, Parameters *parameters, const char *name, bool is_list,
                          size_t *index);
void parameters_free(Context *context, Parameters *parameters);
