#include "proof/presburger/least_term.h"

#include <isl/constraint.h>
#include <isl/map.h>
#include <isl/val_gmp.h>

static Expr *give_up(const TermWriter *writer) {
    if (writer->store->builder.status == OK)
        writer->store->builder.status = space_failure(writer->space);
    return NULL;
}

/* Adds factor * term to the sum, which may be NULL for 0. It takes over all three. With no term, it is 1. */
static Expr *add_multiple(const TermWriter *writer, Expr *sum, isl_val *factor, Expr *term) {
    ExprBuilder *const builder = &writer->store->builder;
    INTEGER(size);
    if (isl_val_get_num_gmp(factor, size) < 0)
        give_up(writer);
    isl_val_free(factor);
    const bool subtracts = sum && mpz_sgn(size) < 0;
    if (subtracts)
        mpz_neg(size, size);
    Expr *const multiple = !term ? BIG(size) : mpz_cmp_ui(size, 1) ? NODE(MULTIPLY, BIG(size), term) : term;
    return sum ? build_node(builder, subtracts ? EXPR_SUBTRACT : EXPR_ADD, sum, multiple) : multiple;
}

/* Rounded down. It takes over the form. */
static Expr *tree_of_form(const TermWriter *writer, isl_aff *form) {
    static const enum isl_dim_type types[] = {isl_dim_in, isl_dim_div};
    ExprBuilder *const builder = &writer->store->builder;
    isl_val *const denominator = isl_aff_get_denominator_val(form);
    Expr *sum = NULL;
    for (const enum isl_dim_type *type = types; type < types + COUNT_OF(types); type++)
        for (int i = 0; i < isl_aff_dim(form, *type); i++) {
            isl_val *const factor =
                isl_val_mul(isl_aff_get_coefficient_val(form, *type, i), isl_val_copy(denominator));
            if (isl_val_is_zero(factor) == isl_bool_true)
                isl_val_free(factor);
            else
                sum = add_multiple(writer, sum, factor,
                                   *type == isl_dim_in ? COPY(writer->leaves[i])
                                                       : tree_of_form(writer, isl_aff_get_div(form, i)));
        }
    isl_val *const constant = isl_val_mul(isl_aff_get_constant_val(form), isl_val_copy(denominator));
    if (!sum || isl_val_is_zero(constant) != isl_bool_true)
        sum = add_multiple(writer, sum, isl_val_copy(constant), NULL);
    if (isl_val_is_one(denominator) != isl_bool_true)
        sum = NODE(DIVIDE, sum, add_multiple(writer, NULL, isl_val_copy(denominator), NULL));
    isl_val_free(constant);
    isl_val_free(denominator);
    isl_aff_free(form);
    return sum;
}

/* Where a function has one linear form. */
typedef struct {
    isl_basic_set *region;
    isl_aff *form;
} FormPiece;

static isl_stat keep_first_piece(isl_set *set, isl_aff *form, void *data) {
    FormPiece *const first = data;
    set = isl_set_compute_divs(set);
    isl_basic_set_list *const regions = isl_set_get_basic_set_list(set);
    for (int i = 0; !first->region && i < isl_basic_set_list_size(regions); i++) {
        isl_basic_set *const region = isl_basic_set_list_get_at(regions, i);
        if (isl_basic_set_is_empty(region) == isl_bool_false)
            *first = (FormPiece){isl_basic_set_copy(region), isl_aff_copy(form)};
        isl_basic_set_free(region);
    }
    isl_basic_set_list_free(regions);
    isl_set_free(set);
    isl_aff_free(form);
    return isl_stat_ok;
}

static isl_set *set_of_constraint(isl_constraint *constraint) {
    return isl_set_from_basic_set(isl_basic_set_from_constraint(isl_constraint_copy(constraint)));
}

/* A side of the piece that some point with another value lies beyond; NULL if there is no such point. */
static isl_constraint *separating_side(isl_pw_aff *function, FormPiece piece) {
    isl_set *const others =
        isl_pw_aff_ne_set(isl_pw_aff_copy(function), isl_pw_aff_from_aff(isl_aff_copy(piece.form)));
    isl_constraint_list *const sides = isl_basic_set_get_constraint_list(piece.region);
    isl_constraint *found = NULL;
    for (int i = 0; !found && i < isl_constraint_list_size(sides); i++) {
        found = isl_constraint_list_get_at(sides, i);
        isl_set *const within = set_of_constraint(found);
        if (isl_set_is_subset(others, within) != isl_bool_false)
            found = isl_constraint_free(found);
        isl_set_free(within);
    }
    isl_constraint_list_free(sides);
    isl_set_free(others);
    return found;
}

/* It takes over the function. Where that has no value, any will do. */
static Expr *tree_of_function(const TermWriter *writer, isl_pw_aff *function) {
    ExprBuilder *const builder = &writer->store->builder;
    FormPiece piece = {0};
    Expr *tree = NULL;
    if (builder->status == OK && isl_pw_aff_foreach_piece(function, keep_first_piece, &piece) != isl_stat_ok)
        give_up(writer);
    isl_constraint *const side = piece.region ? separating_side(function, piece) : NULL;
    if (side) {
        Expr *const test = build_node(
            builder, isl_constraint_is_equality(side) == isl_bool_true ? EXPR_EQUAL : EXPR_LESS_EQUAL,
            NUMBER(0), tree_of_form(writer, isl_constraint_get_aff(side)));
        Expr *const if_so = tree_of_function(
            writer, isl_pw_aff_intersect_domain(isl_pw_aff_copy(function), set_of_constraint(side)));
        Expr *const if_not = tree_of_function(
            writer, isl_pw_aff_subtract_domain(isl_pw_aff_copy(function), set_of_constraint(side)));
        tree = NODE(IF, test, NODE(BRANCHES, if_so, if_not));
    } else {
        tree = piece.form ? tree_of_form(writer, isl_aff_copy(piece.form)) : NUMBER(0);
    }
    isl_constraint_free(side);
    isl_basic_set_free(piece.region);
    isl_aff_free(piece.form);
    isl_pw_aff_free(function);
    return tree;
}

const Expr *least_term(const TermWriter *writer, isl_set *set, unsigned place) {
    isl_map *choices = isl_map_add_dims(isl_map_from_domain(isl_set_coalesce(set)), isl_dim_out, 1);
    choices = isl_map_eliminate(isl_map_equate(choices, isl_dim_in, (int)place, isl_dim_out, 0), isl_dim_in,
                                place, 1);
    isl_pw_multi_aff *const least = isl_map_lexmin_pw_multi_aff(choices);
    Expr *const tree = tree_of_function(writer, isl_pw_aff_coalesce(isl_pw_multi_aff_get_pw_aff(least, 0)));
    isl_pw_multi_aff_free(least);
    if (isl_ctx_last_error(writer->space->isl) != isl_error_none)
        give_up(writer);
    return store_keep(writer->store, tree);
}
