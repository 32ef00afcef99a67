#include "proof/presburger/least_point.h"

#include <isl/ilp.h>
#include <isl/val_gmp.h>

#include "proof/presburger/formulas.h"
#include "proof/presburger/watchdog.h"
#include "rule/relation.h"

/* The least coordinate of a point; infinity if there is none. It is found piece by piece, as isl 0.25 gets
 * the minimum of a union wrong if a piece is empty. (Its lexmin can take for ever with huge constants.) */
static isl_val *least_coordinate(const Space *space, isl_set *set, unsigned axis) {
    isl_basic_set_list *const pieces = isl_set_get_basic_set_list(set);
    isl_val *least = pieces ? isl_val_infty(space->isl) : NULL;
    for (int i = 0; least && i < isl_basic_set_list_size(pieces); i++) {
        isl_set *const piece = isl_set_from_basic_set(isl_basic_set_list_get_at(pieces, i));
        if (isl_set_is_empty(piece) != isl_bool_true)
            least = isl_val_min(least, isl_set_dim_min_val(isl_set_copy(piece), (int)axis));
        isl_set_free(piece);
    }
    isl_basic_set_list_free(pieces);
    return least;
}

Status find_least(const Space *space, isl_set *whole, unsigned count, Integers *least) {
    Context *const context = space->claim->context;
    INTEGER(coordinate);
    const isl_bool is_empty = isl_set_is_empty(whole);
    Status status = OK;
    isl_set *set = isl_set_copy(whole);
    least->count = 0;
    for (unsigned i = 0; is_empty == isl_bool_false && status == OK && i < count; i++) {
        isl_val *const value = least_coordinate(space, set, i);
        if (isl_val_is_neginfty(value) == isl_bool_true)
            status = BAD_INPUT(context, "each parameter needs a least value");
        else if (isl_val_is_int(value) == isl_bool_true && isl_val_get_num_gmp(value, coordinate) == 0)
            status = integers_push(context, least, coordinate);
        else
            status = space_failure(space);
        set = isl_set_fix_val(set, isl_dim_set, i, value);
    }
    isl_set_free(set);
    const bool has_failed = is_empty == isl_bool_error || isl_ctx_last_error(space->isl) != isl_error_none;
    return status == OK && has_failed ? space_failure(space) : status;
}

typedef struct {
    size_t piles;
    SolutionOrder order;
    Integers *least;
} SolutionSearch;

/* The spare parameter is the total, and the piles come next. */
static Status find_solution(Space *space, void *data) {
    const SolutionSearch *const search = data;
    isl_set *solutions = set_of(space, space->claim->claim);
    isl_pw_aff *total = small_term(space, 0);
    for (unsigned pile = 1; pile <= search->piles; pile++) {
        total = search->order == BY_TOTAL_FIRST ? isl_pw_aff_add(total, on_parameter(space, pile)) : total;
        solutions = isl_set_intersect(solutions, isl_pw_aff_nonneg_set(on_parameter(space, pile)));
    }
    solutions = isl_set_intersect(solutions, isl_pw_aff_eq_set(on_parameter(space, 0), total));
    const Status status = find_least(space, solutions, 1 + (unsigned)search->piles, search->least);
    isl_set_free(solutions);
    return status;
}

Status least_linear_solution(Context *context, const Expr *condition, size_t piles, SolutionOrder order,
                             Integers *least) {
    const LinearClaim claim = {context, .claim = condition};
    uint64_t variables = bound_variables(condition);
    for (size_t pile = 0; pile < piles; pile++)
        variables |= (uint64_t)1 << place_variable(pile);
    Space space;
    TRY(space_open_for(&space, &claim, variables));
    const Status status = run_watched(&space, find_solution, &(SolutionSearch){piles, order, least});
    space_close(&space);
    for (size_t pile = 0; status == OK && least->count && pile < piles; pile++)
        mpz_swap(least->items[pile], least->items[pile + 1]);
    least->count = status == OK && least->count ? piles : 0;
    return status;
}
