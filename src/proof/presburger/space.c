#include "proof/presburger/space.h"

#include <isl/options.h>
#include <isl/val_gmp.h>

#include "base/bits.h"
#include "base/budget.h"
#include "rule/lower.h"

/* About a second of isl's work, as a limit that is the same on every machine. One operation can't be
 * interrupted, so the length of its numbers has a limit too. */
enum { MOST_OPERATIONS = 1 << 22, MOST_LIMBS = 1 << 12, USUAL_STEPS = 1 << 14 };

static Status start_isl(Space *space) {
    const LinearClaim *const claim = space->claim;
    space->isl = isl_ctx_alloc();
    if (!space->isl)
        return NO_MEMORY(claim->context);
    isl_options_set_on_error(space->isl, ISL_ON_ERROR_CONTINUE);
    isl_ctx_set_max_operations(space->isl, claim->is_brief ? MOST_OPERATIONS / 8 : MOST_OPERATIONS);
    space->everything =
        isl_set_universe(isl_space_set_alloc(space->isl, 0, space->parameter_count + AXIS_COUNT));
    space->bounds = all_points(space);
    budget_count(claim->context, USUAL_STEPS);
    return OK;
}

Status space_open(Space *space, const LinearClaim *claim) {
    const Definition game = claim->game;
    if (game.syntax->kind != GAME_SUBTRACTION)
        return UNDECIDED(claim->context, "the game does more than take from a pile, or reads last or turn");
    *space = (Space){claim,
                     {{.context = claim->context}, .arguments = claim->arguments},
                     .parameter_count = count_bits(claim->varying)};
    /* isl does better with a `for` as it stands than with each member written out. */
    space->moves = game.unit ? lower_rule(&space->store, game) : lower_family(&space->store, game.syntax);
    const Status status = space->moves ? start_isl(space) : space->store.builder.status;
    if (status != OK)
        store_empty(&space->store);
    return status;
}

Status space_open_for(Space *space, const LinearClaim *claim, uint64_t variables) {
    *space = (Space){claim,
                     {{.context = claim->context}, .arguments = NULL},
                     .parameter_count = 1 + count_bits(variables),
                     .variables = variables};
    return start_isl(space);
}

unsigned place_of_variable(const Space *space, unsigned variable) {
    assert(space->variables >> variable & 1);
    return 1 + count_bits(space->variables & low_bits(variable));
}

void space_close(Space *space) {
    isl_set_free(space->everything);
    isl_set_free(space->bounds);
    isl_pw_aff_free(space->period);
    isl_ctx_free(space->isl);
    store_empty(&space->store);
}

Status space_failure(const Space *space) {
    const enum isl_error error = isl_ctx_last_error(space->isl);
    if (error == isl_error_alloc)
        return NO_MEMORY(space->claim->context);
    return UNDECIDED(space->claim->context, "%s",
                     space->obstacle && error != isl_error_quota && !isl_ctx_aborted(space->isl)
                         ? space->obstacle
                         : "its arithmetic takes too many steps");
}

void *space_refuse(Space *space, const char *obstacle) {
    if (!space->obstacle)
        space->obstacle = obstacle;
    return NULL;
}

isl_pw_aff *on_parameter(const Space *space, unsigned place) {
    return isl_pw_aff_var_on_domain(isl_local_space_from_space(isl_set_get_space(space->everything)),
                                    isl_dim_set, place);
}

isl_pw_aff *on_axis(const Space *space, Axis axis) {
    return on_parameter(space, space->parameter_count + axis);
}

isl_pw_aff *integer_term(Space *space, mpz_srcptr integer) {
    if (mpz_size(integer) > MOST_LIMBS)
        return space_refuse(space, "a number has over 78,000 digits, which is too long for isl");
    /* isl only reads it. */
    return isl_pw_aff_val_on_domain(all_points(space), isl_val_int_from_gmp(space->isl, (mpz_ptr)integer));
}

isl_pw_aff *small_term(const Space *space, long number) {
    return isl_pw_aff_val_on_domain(all_points(space), isl_val_int_from_si(space->isl, number));
}

isl_pw_aff *multiple_of(const Space *space, long factor, isl_pw_aff *term) {
    return isl_pw_aff_scale_val(term, isl_val_int_from_si(space->isl, factor));
}

isl_set *all_points(const Space *space) {
    return isl_set_copy(space->everything);
}

isl_set *no_points(const Space *space) {
    return isl_set_empty(isl_set_get_space(space->everything));
}

isl_set *axis_is(const Space *space, Axis axis, long number) {
    return isl_pw_aff_eq_set(on_axis(space, axis), small_term(space, number));
}

isl_set *axis_at_least(const Space *space, Axis axis, long number) {
    return isl_pw_aff_ge_set(on_axis(space, axis), small_term(space, number));
}

isl_set *term_within(isl_pw_aff *least, isl_pw_aff *term, isl_pw_aff *end) {
    isl_set *const is_late = isl_pw_aff_le_set(least, isl_pw_aff_copy(term));
    return isl_set_intersect(is_late, isl_pw_aff_lt_set(term, end));
}

isl_set *for_some(const Space *space, Axis axis, isl_set *set) {
    return isl_set_eliminate(set, isl_dim_set, space->parameter_count + axis, 1);
}

isl_set *after_adding(const Space *space, Axis axis, isl_pw_aff *change, isl_set *set) {
    isl_pw_multi_aff *const identity = isl_pw_multi_aff_identity_on_domain_space(isl_set_get_space(set));
    return isl_set_preimage_pw_multi_aff(
        set, isl_pw_multi_aff_set_pw_aff(identity, space->parameter_count + axis,
                                         isl_pw_aff_add(on_axis(space, axis), change)));
}
