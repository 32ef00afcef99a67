#include "proof/presburger/move_set.h"

#include "proof/presburger/formulas.h"

static const char has_named_set[] = "the rule has a set of moves that isn't linear";

static Status find_period_of_tree(void *space, const Expr *tree) {
    find_period(space, tree);
    return OK;
}

void find_period_of_rule(Space *space) {
    formula_each_tree(space->moves, find_period_of_tree, space);
}

static isl_pw_aff *subject_of(const Space *space, const Formula *formula) {
    return formula->subject == OF_LEFT
               ? isl_pw_aff_sub(on_axis(space, AXIS_PILE), on_axis(space, AXIS_TAKE))
               : on_axis(space, formula->subject == OF_TAKE ? AXIS_TAKE : AXIS_MEMBER);
}

/* The numbers that a subject may be, in terms of the index; NULL if they aren't linear in it. */
static isl_pw_aff *sequence_of(Space *space, const Formula *formula) {
    /* With a parameter a sequence may fall at some values, which is an error. */
    if (formula->kind == FORMULA_TERM && !(formula->first->uses & USES_PARAMETER && space->claim->varying))
        return term_of(space, formula->first);
    isl_pw_aff *const term = formula->kind == FORMULA_NAMED && formula->named == SET_LINEAR
                                 ? isl_pw_aff_mul(term_of(space, formula->first), on_axis(space, AXIS_INDEX))
                                 : NULL;
    if (!term)
        return space_refuse(space, has_named_set);
    return formula->last ? isl_pw_aff_add(term, term_of(space, formula->last)) : term;
}

static isl_set *set_of_subject(Space *space, const Formula *formula) {
    if (formula->kind == FORMULA_EQUAL)
        return isl_pw_aff_eq_set(subject_of(space, formula), term_of(space, formula->first));
    if (formula->kind != FORMULA_BETWEEN)
        return for_some(
            space, AXIS_INDEX,
            isl_set_intersect(axis_at_least(space, AXIS_INDEX, 0),
                              isl_pw_aff_eq_set(sequence_of(space, formula), subject_of(space, formula))));
    isl_set *const from = formula->first
                              ? isl_pw_aff_ge_set(subject_of(space, formula), term_of(space, formula->first))
                              : all_points(space);
    return formula->last ? isl_set_intersect(from, isl_pw_aff_le_set(subject_of(space, formula),
                                                                     term_of(space, formula->last)))
                         : from;
}

/* Over an endless set an amount must rise, and that is checked only once the parameters have values. */
static bool is_endless_source(const Formula *source) {
    return source->kind == FORMULA_TERM || source->kind == FORMULA_NAMED ||
           (source->kind == FORMULA_BETWEEN && !source->last);
}

static isl_set *set_of_formula(Space *space, const Formula *formula) {
    const FormulaKind kind = formula->kind;
    if (kind == FORMULA_NESTED)
        return space_refuse(space, has_named_set);
    if (formula_has_subject(formula))
        return set_of_subject(space, formula);
    if (kind == FORMULA_TEST)
        return set_of(space, formula->first);
    if (kind == FORMULA_SOME_MEMBER && is_endless_source(formula->parts[0]))
        return space_refuse(space, has_named_set);
    const bool is_union = kind == FORMULA_ANY || kind == FORMULA_CASES;
    isl_set *set = is_union ? no_points(space) : all_points(space);
    isl_set *unclaimed = all_points(space);
    for (size_t i = 0; set && i < formula->count; i++) {
        const Formula *const part = formula->parts[i];
        if (!is_union && part->kind == FORMULA_NOT) {
            set = isl_set_subtract(set, set_of_formula(space, part->parts[0]));
            continue;
        }
        isl_set *more = set_of_formula(space, part);
        if (kind == FORMULA_CASES) {
            isl_set *const holds =
                formula->conditions[i] ? set_of(space, formula->conditions[i]) : all_points(space);
            more = isl_set_intersect(isl_set_intersect(more, isl_set_copy(holds)), isl_set_copy(unclaimed));
            unclaimed = isl_set_subtract(unclaimed, holds);
        }
        set = (is_union ? isl_set_union : isl_set_intersect)(set, more);
    }
    isl_set_free(unclaimed);
    return kind == FORMULA_NOT           ? isl_set_complement(set)
           : kind == FORMULA_SOME_MEMBER ? for_some(space, AXIS_MEMBER, set)
                                         : set;
}

isl_set *set_of_moves(Space *space) {
    isl_set *const lowers = term_within(small_term(space, 0),
                                        isl_pw_aff_sub(on_axis(space, AXIS_PILE), on_axis(space, AXIS_TAKE)),
                                        on_axis(space, AXIS_PILE));
    return isl_set_coalesce(isl_set_intersect(set_of_formula(space, space->moves), lowers));
}
