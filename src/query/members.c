#include "query/members.h"

#include <stdlib.h>

#include "formulas/tabulate.h"

enum { LARGEST_VALUE = 1000, LEAST_SIDE = 3, LARGEST_SIDE = 36 };

/* Each parameter takes `side` values before the one outside it moves on, even if it has no end. */
Status visit_members(takeaway_family *family, uint64_t most, FamilyVisitor *visit, void *data) {
    const uint64_t side = min_word(max_word(side_of_box(family->count, most), LEAST_SIDE), LARGEST_SIDE);
    uint64_t taken[MOST_SAMPLED_PARAMETERS] = {0};
    int64_t values[MOST_SAMPLED_PARAMETERS] = {0};
    Status status = OK;
    assert(family->count && family->count <= MOST_SAMPLED_PARAMETERS);
    points_restart(family);
    for (bool is_found = true; status == OK;) {
        const Clock before = family->context->base.clock;
        status = points_next(family, family->count, &is_found);
        family->context->base.clock.spent += before.spent; /* the members share one timeout */
        if (status != OK || !is_found)
            break;
        bool has_moved = !taken[0];
        bool is_small = true;
        for (size_t i = 0; i < family->count; i++) {
            const int64_t value = mpz_get_si(family->parameters[i].value);
            taken[i] = has_moved ? 1 : taken[i] + (value != values[i]);
            has_moved = has_moved || value != values[i];
            is_small = is_small && mpz_cmpabs_ui(family->parameters[i].value, LARGEST_VALUE) <= 0;
            values[i] = value;
        }
        status = is_small ? visit(data, values) : OK;
        while (family->valued && taken[family->valued - 1] >= side)
            family->valued--;
    }
    points_restart(family);
    return status;
}

Status add_parameter_columns(const takeaway_family *family, Rows *rows) {
    for (size_t i = 0; i < family->count; i++)
        TRY(rows_add_column(rows, COLUMN_PARAMETER, parameter_name(family, i), PRICE_OF_NAME));
    return OK;
}

uint64_t piles_for_member(const takeaway_family *family, const int64_t *values, uint64_t periods) {
    uint64_t size = 2;
    for (size_t i = 0; i < family->count; i++)
        size += (uint64_t)labs(values[i]);
    return 3 * periods * size;
}
