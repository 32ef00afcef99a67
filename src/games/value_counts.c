#include "games/value_counts.h"

#include "base/budget.h"

void value_counts_free(ValueCounts *counts) {
    integers_free(counts->context, &counts->edges);
    integers_free(counts->context, &counts->weights);
}

void count_at(const ValueCounts *counts, uint64_t value, mpz_ptr count) {
    mpz_set_ui(count, 0);
    for (size_t i = 0; i < counts->edges.count; i++)
        if (mpz_cmp_ui(counts->edges.items[i], value) > 0)
            mpz_add(count, count, counts->weights.items[i]);
}

Status count_values_below(ValueCounts *counts, mpz_srcptr edge, mpz_srcptr weight, mpz_srcptr times) {
    INTEGER(product);
    mpz_mul(product, weight, times);
    if (!mpz_sgn(edge) || !mpz_sgn(product))
        return OK;
    TRY(integers_push(counts->context, &counts->weights, product));
    TRY(integers_push(counts->context, &counts->edges, edge));
    return budget_spend(counts->context, 32 + mpz_size(product), 0, END_UNCOUNTED);
}

Status count_value(ValueCounts *counts, mpz_srcptr value, mpz_srcptr weight, mpz_srcptr times) {
    INTEGER(other);
    mpz_neg(other, weight);
    TRY(count_values_below(counts, value, other, times));
    mpz_add_ui(other, value, 1);
    return count_values_below(counts, other, weight, times);
}
