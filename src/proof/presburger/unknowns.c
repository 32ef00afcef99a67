/* Formulas for the unknowns of a linear problem: each is the least that the earlier ones allow. */
#include "base/bits.h"
#include "proof/linear_strategy.h"
#include "proof/presburger/formulas.h"
#include "proof/presburger/least_term.h"
#include "proof/presburger/watchdog.h"

typedef struct {
    TermWriter writer;
    const LinearProblem *problem;
    const Expr **solution;
} UnknownSearch;

static isl_set *for_some_variables(const Space *space, uint64_t variables, isl_set *set) {
    for (; variables; variables &= variables - 1)
        set = isl_set_eliminate(set, isl_dim_set, place_of_variable(space, lowest_bit(variables)), 1);
    return set;
}

static Status find_unknowns(Space *space, void *data) {
    UnknownSearch *const search = data;
    TreeStore *const store = search->writer.store;
    const uint64_t unknowns = search->problem->unknowns;
    isl_set *const needed = set_of(space, search->problem->needed);
    isl_set *solved = isl_set_intersect(set_of(space, search->problem->solved), isl_set_copy(needed));
    for (uint64_t rest = space->variables; rest; rest &= rest - 1) {
        const unsigned place = place_of_variable(space, lowest_bit(rest));
        search->writer.leaves[place] = store_keep(store, build_variable(&store->builder, lowest_bit(rest)));
        if (unknowns >> lowest_bit(rest) & 1)
            solved = isl_set_lower_bound_si(solved, isl_dim_set, place, 0);
    }
    isl_set *const solvable = for_some_variables(space, unknowns, isl_set_copy(solved));
    if (isl_set_is_subset(needed, solvable) != isl_bool_true) {
        space_refuse(space, "no formula is found for the winning move");
        store_accepts(store, space_failure(space));
    }
    for (uint64_t rest = unknowns; rest && store->builder.status == OK; rest &= rest - 1)
        search->solution[lowest_bit(rest)] =
            least_term(&search->writer, for_some_variables(space, rest & (rest - 1), isl_set_copy(solved)),
                       place_of_variable(space, lowest_bit(rest)));
    isl_set_free(solvable);
    isl_set_free(solved);
    isl_set_free(needed);
    return store->builder.status;
}

Status solve_linear_problem(TreeStore *store, const LinearProblem *problem, const Expr **solution) {
    const LinearClaim claim = {store->builder.context, .claim = problem->solved};
    Space space;
    TRY(space_open_for(&space, &claim,
                       problem->unknowns | expr_variables(problem->solved) |
                           expr_variables(problem->needed)));
    const Status status =
        run_watched(&space, find_unknowns, &(UnknownSearch){{&space, store, {0}}, problem, solution});
    space_close(&space);
    return status;
}
