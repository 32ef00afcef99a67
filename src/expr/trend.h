/* What a tree shows about how a number grows with the pile. */
#pragma once

#include "expr/expression.h"

/* f(n + period) = f(n) + rise, for every n from some start that the caller knows. n / 3 * 2 has the period 3
 * and the rise 2, and n % 5 has the period 5 and the rise 0. */
typedef struct {
    mpz_t period, rise;
} Trend;

static inline void trend_init(Trend *trend) {
    mpz_init_set_ui(trend->period, 1);
    mpz_init(trend->rise);
}

static inline void trend_clear(Trend *trend) {
    mpz_clears(trend->period, trend->rise, NULL);
}

#define TREND(name)                                   \
    __attribute__((cleanup(trend_clear))) Trend name; \
    trend_init(&name)

typedef struct {
    Context *context;
    const Integers *arguments;
    /* Of the nim-value, if it has one. Each pile that the tree asks about must be late enough to follow it,
     * unless that pile repeats. */
    const Trend *value;
} TrendScope;

/* False if the tree shows no trend. */
bool trend_of(const TrendScope *scope, const Expr *expr, Trend *trend);

/* Makes `trend` that of its function minus the other's. */
void trend_subtract(Trend *trend, const Trend *other);

/* Whether the tree shows that it never falls, or never rises. */
bool is_monotone(const TrendScope *scope, const Expr *expr);
