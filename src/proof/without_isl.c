/* What a build without isl has in place of presburger/. */
#include "proof/linear_strategy.h"

#ifdef TAKEAWAY_WITHOUT_ISL
static Status lack_isl(const LinearClaim *claim) {
    return UNDECIDED(claim->context, "this build of takeaway lacks the library isl");
}

Status decide_linear_claim(const LinearClaim *claim, bool *is_proved, mpz_ptr pile, mpz_ptr value) {
    (void)is_proved, (void)pile, (void)value;
    return lack_isl(claim);
}

Status check_linear_advice(const LinearClaim *claim, AdviceKind kind, const Expr *condition, bool *holds) {
    (void)kind, (void)condition, (void)holds;
    return lack_isl(claim);
}

Status each_take_has_pile(const LinearClaim *claim, mpz_srcptr last, bool *each_has) {
    (void)last, (void)each_has;
    return lack_isl(claim);
}

Status visit_unproved_points(const LinearClaim *claim, PointVisitor *visit, void *data) {
    (void)visit, (void)data;
    return lack_isl(claim);
}

Status least_linear_solution(Context *context, const Expr *condition, size_t piles, SolutionOrder order,
                             Integers *least) {
    (void)condition, (void)piles, (void)order, (void)least;
    return lack_isl(&(LinearClaim){.context = context});
}

Status find_linear_strategy(TreeStore *store, const LinearClaim *claim, mpz_srcptr last,
                            LinearStrategy *strategy) {
    (void)store, (void)last, (void)strategy;
    return lack_isl(claim);
}

Status solve_linear_problem(TreeStore *store, const LinearProblem *problem, const Expr **solution) {
    (void)problem, (void)solution;
    return lack_isl(&(LinearClaim){.context = store->builder.context});
}
#endif
