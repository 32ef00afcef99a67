/* A family's parameters, and the stepping through their values. A point is one value for each parameter. */
#pragma once

#include "base/text.h"
#include "query/game.h"

/* A value, as 3, or a range, as 1..a or 5.. */
typedef struct {
    Expr *first, *last; /* `last` is NULL for a value, and for a range with no end */
    bool is_endless;
    mpz_t low, high; /* its ends, under the values that the earlier parameters have now */
} ValueRange;

typedef struct {
    size_t index; /* among the context's parameters */
    ValueRange *ranges;
    size_t range_count;
    bool is_endless;
    Text condition; /* that it has one of its values, in the language of claims */
    mpz_t value;
} FamilyParameter;

struct takeaway_family {
    takeaway_context *context;
    FamilyParameter parameters[MAX_PARAMETERS];
    size_t count;
    uint64_t names_used; /* a bit for each parameter of the context that it has, or that its ranges read */
    bool is_empty;       /* some parameter has no value, whatever the others are */
    bool has_started;
    size_t valued; /* how many of the parameters have values now */
};

static inline const char *parameter_name(const takeaway_family *family, size_t index) {
    return family->context->parameters.names[family->parameters[index].index];
}

/* The text is NAME=VALUES. A failure leaves the family as it was. */
Status points_add_parameter(takeaway_family *family, const char *text);
void points_free(takeaway_family *family);

/* The condition that the parameters from this one on have values of theirs, in the language of claims. */
Status points_domain(const takeaway_family *family, size_t from, Text *domain);

/* A bit for each of its parameters, by their places in the context. */
uint64_t points_varying(const takeaway_family *family);

/* Whether a parameter from this one on has a range with no end. */
bool points_are_endless(const takeaway_family *family, size_t from);

static inline void points_restart(takeaway_family *family) {
    family->has_started = false;
    family->valued = 0;
}

/* Binds the parameters that have values, and the others to 0. */
Status points_bind(const takeaway_family *family);

/* Steps the first `depth` parameters to their next values, and binds them. After the last, or a failure, it
 * starts over. */
Status points_next(takeaway_family *family, size_t depth, bool *is_found);

/* The number of points, which may stop short once it has reached `enough`; that may be NULL. It is 0 if they
 * are endless, or too slow to count. */
Status points_count(takeaway_family *family, mpz_srcptr enough, mpz_ptr count);
