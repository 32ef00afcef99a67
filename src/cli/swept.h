/* One --for: a parameter, and the list of its values and ranges. */
#pragma once

#include "cli/options.h"

typedef struct {
    Buffer first_text, last_text;
    bool is_open; /* it has no last value */
    mpz_t first, last;
} SweptRange;

typedef struct {
    const char *text;
    Buffer name;
    SweptRange *ranges;
    size_t count;
} Swept;

/* Fails the command if the text is malformed. */
void swept_parse(Swept *swept, const char *text);
void swept_free(Swept *swept);

bool swept_is_open(const Swept *swept);

/* Gives the ranges their ends, under the parameters that the context has now. The rest need that. */
takeaway_status swept_evaluate(Swept *swept, takeaway_context *context);

/* Each sets `value` to the least of the values, or of those above it. False if there is none. */
bool swept_first(const Swept *swept, mpz_ptr value);
bool swept_next(const Swept *swept, mpz_ptr value);

/* Adds the number of values, where no range is open. */
void swept_count(const Swept *swept, mpz_ptr count);

/* The condition that the parameter has one of its values, in the language of claims. */
void put_swept_condition(Buffer *buffer, const Swept *swept);
