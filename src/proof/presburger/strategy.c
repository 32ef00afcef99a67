/* A strategy on one pile, read off the sets with which the induction's step is decided. */
#include <string.h>

#include "base/bits.h"
#include "proof/linear_strategy.h"
#include "proof/presburger/formulas.h"
#include "proof/presburger/least_point.h"
#include "proof/presburger/least_term.h"
#include "proof/presburger/prover.h"
#include "proof/presburger/watchdog.h"

enum { MOST_PARTS = 64, LEAST_PERIOD = 100 };

typedef struct {
    TermWriter writer;
    mpz_srcptr last;
    LinearStrategy *strategy;
} StrategySearch;

static const Expr *least_on_axis(const TermWriter *writer, Axis axis, isl_set *set) {
    return least_term(writer, set, writer->space->parameter_count + axis);
}

static Expr *first_parameter(ExprBuilder *builder, uint64_t parameters) {
    const Expr leaf = {EXPR_PARAMETER, USES_PARAMETER, .size = 1, .parameter = lowest_bit(parameters)};
    return COPY(&leaf);
}

/* Names each dimension that a tree may read, and gives the period. */
static const Expr *name_dimensions(TermWriter *writer, isl_set *domain) {
    const Space *const space = writer->space;
    TreeStore *const store = writer->store;
    ExprBuilder *const builder = &store->builder;
    const Expr **leaf = writer->leaves;
    for (uint64_t rest = space->claim->varying; rest; rest &= rest - 1)
        *leaf++ = store_keep(store, first_parameter(builder, rest));
    leaf[AXIS_PILE] = store_keep(store, PILE_LEAF);
    leaf[AXIS_VALUE] = store_keep(store, build_leaf(builder, EXPR_VALUE));
    if (!space->period)
        return NULL;
    isl_set *const is_period = isl_pw_aff_eq_set(on_axis(space, AXIS_TAKE), isl_pw_aff_copy(space->period));
    const Expr *const period =
        least_on_axis(writer, AXIS_TAKE, isl_set_intersect(is_period, isl_set_copy(domain)));
    leaf[AXIS_QUOTIENT] = store_keep(store, NODE(DIVIDE, PILE_LEAF, COPY(period)));
    leaf[AXIS_REMAINDER] = store_keep(store, NODE(MODULO, PILE_LEAF, COPY(period)));
    return period;
}

/* The domain's points, with the value 1 where the claim says anything, and 0 elsewhere. */
static isl_set *set_of_saying(const Space *space, isl_set *domain) {
    isl_set *const says =
        isl_set_eliminate(isl_set_copy(space->bounds), isl_dim_set, space->parameter_count, AXIS_COUNT);
    isl_set *const is_silent = isl_set_subtract(isl_set_copy(domain), isl_set_copy(says));
    return isl_set_union(isl_set_intersect(says, axis_is(space, AXIS_VALUE, 1)),
                         isl_set_intersect(is_silent, axis_is(space, AXIS_VALUE, 0)));
}

/* Each pile with its true value. At a counterexample that is the step's, and not the claim's. */
static isl_set *set_of_true_values(Space *space, isl_set *claimed, isl_set *failures, mpz_srcptr last) {
    isl_set *const before =
        last ? isl_pw_aff_lt_set(on_axis(space, AXIS_PILE), integer_term(space, last)) : all_points(space);
    if (isl_set_is_disjoint(failures, before) == isl_bool_false)
        space_refuse(space, "the claim doesn't give every pile its value, or not by one pattern");
    isl_set *const at_last =
        last ? isl_pw_aff_eq_set(on_axis(space, AXIS_PILE), integer_term(space, last)) : no_points(space);
    return isl_set_union(isl_set_intersect(claimed, before), isl_set_intersect(failures, at_last));
}

static Status find_strategy(Space *space, void *data) {
    StrategySearch *const search = data;
    TermWriter *const writer = &search->writer;
    LinearStrategy *const strategy = search->strategy;
    writer->space = space;
    const Question question = space->claim->question;
    isl_set *const domain = space->claim->domain ? set_of(space, space->claim->domain) : all_points(space);
    StepSets step;
    isl_set *const failures = set_of_failures(space, isl_set_copy(domain), &step);
    isl_set *const values = set_of_true_values(space, step.claimed, failures, search->last);
    if (!values || space->obstacle)
        store_accepts(writer->store, space_failure(space));
    strategy->parts = 1;
    strategy->period = name_dimensions(writer, domain);
    strategy->says = least_on_axis(writer, AXIS_VALUE, set_of_saying(space, domain));
    strategy->value = least_on_axis(writer, AXIS_VALUE, values);
    strategy->take = least_on_axis(writer, AXIS_TAKE,
                                   isl_set_intersect(step.landings, asks_values(question)
                                                                        ? all_points(space)
                                                                        : axis_is(space, AXIS_VALUE, 0)));
    strategy->any_take =
        least_on_axis(writer, AXIS_TAKE,
                      isl_set_intersect(for_some(space, AXIS_VALUE, step.moves),
                                        is_misere(question) ? all_points(space) : no_points(space)));
    isl_set_free(domain);
    return writer->store->builder.status;
}

/* Lists the values of the first parameter, as far as one more than may be used. */
static Status list_first_values(Space *space, void *data) {
    Integers *const values = data;
    Integers least = {0};
    isl_set *rest = set_of(space, space->claim->domain);
    Status status = OK;
    while (status == OK && values->count <= MOST_PARTS) {
        status = find_least(space, rest, 1, &least);
        if (status != OK || !least.count)
            break;
        rest = isl_set_intersect(
            rest, isl_pw_aff_gt_set(on_parameter(space, 0), integer_term(space, least.items[0])));
        status = integers_push(space->claim->context, values, least.items[0]);
    }
    isl_set_free(rest);
    integers_free(space->claim->context, &least);
    return status;
}

/* The tree that is `own` where the first parameter has this value, and elsewhere `other`. NULL stands for 1.
 */
static const Expr *at_value(TreeStore *store, const LinearClaim *claim, mpz_srcptr value, const Expr *own,
                            const Expr *other) {
    ExprBuilder *const builder = &store->builder;
    return store_keep(store,
                      NODE(IF, NODE(EQUAL, first_parameter(builder, claim->varying), BIG(value)),
                           NODE(BRANCHES, own ? COPY(own) : NUMBER(1), other ? COPY(other) : NUMBER(1))));
}

/* Joins the strategies for each of these values of the first parameter. */
static Status join_parts(TreeStore *store, const LinearClaim *claim, const Integers *values,
                         LinearStrategy *whole) {
    Integers arguments[MAX_PARAMETERS];
    LinearClaim fixed = *claim;
    memcpy(arguments, claim->arguments, sizeof arguments);
    fixed.arguments = fixed.game.arguments = arguments;
    fixed.varying &= fixed.varying - 1;
    *whole = (LinearStrategy){0};
    for (size_t i = values->count; i-- > 0;) {
        mpz_srcptr value = values->items[i];
        LinearStrategy part;
        arguments[lowest_bit(claim->varying)] = (Integers){.items = &values->items[i], .count = 1};
        TRY(find_linear_strategy(store, &fixed, NULL, &part));
        *whole = (LinearStrategy){
            at_value(store, claim, value, part.says, whole->says),
            part.period || whole->period ? at_value(store, claim, value, part.period, whole->period) : NULL,
            at_value(store, claim, value, part.value, whole->value),
            at_value(store, claim, value, part.take, whole->take),
            at_value(store, claim, value, part.any_take, whole->any_take),
            part.parts + whole->parts};
        if (whole->parts > MOST_PARTS)
            return UNDECIDED(claim->context, "it is linear only in each of over %d parts", MOST_PARTS);
    }
    return store->builder.status;
}

static Status work_in_space(const LinearClaim *claim, SpaceWork *work, void *data) {
    Space space;
    TRY(space_open(&space, claim));
    const Status status = run_watched(&space, work, data);
    space_close(&space);
    return status;
}

/* Raises `greatest` to each constant by which the tree divides something that reads the pile. */
static void find_modulus(const LinearClaim *claim, const Expr *tree, mpz_ptr greatest) {
    if (!(expr_uses(tree) & USES_PILE))
        return;
    find_modulus(claim, tree->left, greatest);
    find_modulus(claim, tree->right, greatest);
    bool divides = (tree->kind == EXPR_DIVIDE || tree->kind == EXPR_MODULO) && tree->left->uses & USES_PILE;
    for (uint64_t rest = claim->varying; divides && rest; rest &= rest - 1)
        divides = !expr_reads_parameter(tree->right, lowest_bit(rest));
    INTEGER(divisor);
    if (divides && expr_constant_value(claim->context, tree->right, claim->arguments, divisor))
        raise_to(greatest, divisor);
}

/* A large modulus is first tried as a period. Otherwise isl's formulas have huge factors, which stall lia. */
static Status find_whole_strategy(const LinearClaim *claim, StrategySearch *search) {
    INTEGER(modulus);
    LinearClaim periodic = *claim;
    periodic.modulus = modulus;
    find_modulus(claim, claim->claim, modulus);
    const Status status = mpz_cmp_ui(modulus, LEAST_PERIOD) >= 0
                              ? work_in_space(&periodic, find_strategy, search)
                              : TAKEAWAY_UNDECIDED;
    if (status != TAKEAWAY_UNDECIDED)
        return status;
    search->writer.store->builder.status = OK;
    return work_in_space(claim, find_strategy, search);
}

Status find_linear_strategy(TreeStore *store, const LinearClaim *claim, mpz_srcptr last,
                            LinearStrategy *strategy) {
    TRY(store->builder.status);
    Status status = find_whole_strategy(claim, &(StrategySearch){{.store = store}, last, strategy});
    if (status != TAKEAWAY_UNDECIDED || !claim->varying)
        return status;
    Integers values = {0};
    store->builder.status = OK;
    status = work_in_space(claim, list_first_values, &values);
    /* With too many values, the reason is still that of the first attempt. */
    if (status == OK)
        status =
            values.count <= MOST_PARTS ? join_parts(store, claim, &values, strategy) : TAKEAWAY_UNDECIDED;
    integers_free(claim->context, &values);
    return status;
}
