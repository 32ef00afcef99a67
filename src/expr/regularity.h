/* Where a condition on the pile repeats, read off its tree. */
#pragma once

#include "base/spans.h"
#include "expr/trend.h"

/* A zone is a range of piles in which a comparison changes its truth. Between the zones, and after the last,
 * the conditions repeat with `period`: `n > 100 and n % 3 == 0` has a zone at 100, and the period 3. */
typedef struct {
    Context *context;
    bool known;
    mpz_t period;
    Spans zones;
} Regularity;

/* A source of piles' values. The output never aliases the pile. */
typedef Status ValueAt(void *data, mpz_srcptr pile, mpz_ptr value);

typedef struct {
    ValueAt *at;
    void *data;
} PileValues;

/* The `at` of PositionValues whose data is a PileValues. */
Status value_of_one_pile(void *pile_values, const Integers *piles, mpz_ptr value);

/* What is proved of `value` and `losing`: from `start` on, they follow `trend`. */
typedef struct {
    mpz_srcptr start;
    const Trend *trend;
    ValueAt *value_at;
    void *data;
    bool is_piecewise; /* they do so only between zones that the caller adds, and otherwise in each stretch */
} ValueLaw;

void regularity_init(Context *context, Regularity *regularity);
void regularity_clear(Regularity *regularity);

#define REGULARITY(context, name)                               \
    __attribute__((cleanup(regularity_clear))) Regularity name; \
    regularity_init(context, &name)

/* Takes in one more condition. `law` is NULL for a condition on the pile alone. */
Status regularity_add(Regularity *regularity, const Expr *condition, const Integers *arguments,
                      const ValueLaw *law);

/* Puts the zones in order, after the last condition. */
void regularity_finish(Regularity *regularity);
