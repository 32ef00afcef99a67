#include "rule/arrows/linear.h"

#include "base/bits.h"
#include "expr/match.h"
#include "expr/word.h"

/* So that a sum of a few products fits a word. */
static const int64_t largest_factor = (int64_t)1 << 24;

static bool add_product(int64_t *sum, int64_t a, int64_t b) {
    int64_t product;
    return !__builtin_mul_overflow(a, b, &product) && !__builtin_add_overflow(*sum, product, sum) &&
           -largest_factor <= *sum && *sum <= largest_factor;
}

static bool is_constant(const LinearReader *reader, const Expr *tree, int64_t *value) {
    for (uint64_t rest = expr_variables(tree); rest; rest &= rest - 1)
        if (!reader->scope->variables[lowest_bit(rest)])
            return false;
    INTEGER(number);
    return !(tree->uses & ~(unsigned)(USES_VARIABLE | USES_PARAMETER)) &&
           expr_value(reader->context, tree, reader->scope, number) == OK && fits_word(number, value);
}

static bool reads_piles(const LinearReader *reader, const Expr *tree) {
    return expr_uses(tree) & USES_PILES || expr_variables(tree) & reader->piles;
}

static bool add_atom(LinearReader *reader, const Expr *tree, int64_t factor, Linear *sum) {
    size_t atom = 0;
    while (atom < reader->atom_count && !expr_equal(reader->atoms[atom], tree))
        atom++;
    if (atom == MOST_ATOMS || reads_piles(reader, tree))
        return false;
    reader->atoms[atom] = tree;
    reader->atom_count += atom == reader->atom_count;
    return add_product(&sum->factors[MAX_VARIABLES + atom], factor, 1);
}

bool linear_add(LinearReader *reader, const Expr *tree, int64_t factor, Linear *sum) {
    int64_t value;
    int64_t scaled = 0;
    if (tree->kind == EXPR_ADD || tree->kind == EXPR_SUBTRACT)
        return linear_add(reader, tree->left, factor, sum) &&
               linear_add(reader, tree->right, tree->kind == EXPR_ADD ? factor : -factor, sum);
    if (is_constant(reader, tree, &value))
        return add_product(&sum->constant, factor, value);
    if (tree->kind == EXPR_VARIABLE)
        return add_product(&sum->factors[tree->parameter], factor, 1);
    if (tree->kind == EXPR_NEGATE)
        return linear_add(reader, tree->left, -factor, sum);
    if (tree->kind == EXPR_MULTIPLY && is_constant(reader, tree->left, &value))
        return add_product(&scaled, factor, value) && linear_add(reader, tree->right, scaled, sum);
    if (tree->kind == EXPR_MULTIPLY && is_constant(reader, tree->right, &value))
        return add_product(&scaled, factor, value) && linear_add(reader, tree->left, scaled, sum);
    return add_atom(reader, tree, factor, sum);
}

bool linear_add_form(const Linear *form, int64_t factor, Linear *sum) {
    bool fits = add_product(&sum->constant, factor, form->constant);
    for (size_t i = 0; fits && i < TERM_COUNT; i++)
        fits = add_product(&sum->factors[i], factor, form->factors[i]);
    return fits;
}

bool linear_reads_only(const Linear *form, uint64_t variables) {
    for (size_t i = 0; i < TERM_COUNT; i++)
        if (form->factors[i] && (i >= MAX_VARIABLES || !(variables >> i & 1)))
            return false;
    return true;
}

/* Adds that low + gap <= high. Where high is a quotient by a constant, both sides are multiplied by that. */
static bool add_order(LinearReader *reader, const Expr *low, int64_t gap, const Expr *high,
                      Constraints *all) {
    int64_t divisor = 1;
    const bool is_quotient =
        high->kind == EXPR_DIVIDE && is_constant(reader, high->right, &divisor) && divisor > 0;
    divisor = is_quotient ? divisor : 1;
    if (all->count == MOST_CONSTRAINTS)
        return false;
    Linear *const form = &all->forms[all->count++];
    *form = (Linear){.constant = 0};
    return linear_add(reader, is_quotient ? high->left : high, 1, form) &&
           linear_add(reader, low, -divisor, form) && add_product(&form->constant, gap, -divisor);
}

static bool add_condition(LinearReader *reader, const Expr *condition, bool only_on_piles, Constraints *all) {
    const ExprKind kind = condition->kind;
    if (only_on_piles && !reads_piles(reader, condition))
        return true;
    if (kind == EXPR_AND)
        return add_condition(reader, condition->left, only_on_piles, all) &&
               add_condition(reader, condition->right, only_on_piles, all);
    if (kind == EXPR_UNEQUAL && condition->right->kind != EXPR_DIVIDE && all->count < MOST_CONSTRAINTS)
        all->are_unequal |= 1U << all->count;
    else if (kind != EXPR_LESS && kind != EXPR_LESS_EQUAL && kind != EXPR_EQUAL)
        return false;
    return add_order(reader, condition->left, kind == EXPR_LESS, condition->right, all) &&
           (kind != EXPR_EQUAL || add_order(reader, condition->right, 0, condition->left, all));
}

static bool add_loop(LinearReader *reader, const Loop *loop, bool only_on_piles, Constraints *all) {
    const Item *const source = loop->sources;
    const Expr variable = {EXPR_VARIABLE, USES_VARIABLE, .parameter = loop->variable};
    if (reader->scope->variables[loop->variable] ||
        (only_on_piles && !(loop_uses(loop) & USES_PILES) && !(loop_variables(loop) & reader->piles)))
        return true;
    if (loop->source_count > 1 || source->kind != ITEM_RANGE)
        return false;
    return ((only_on_piles && !reads_piles(reader, source->first)) ||
            add_order(reader, source->first, 0, &variable, all)) &&
           (!source->second || (only_on_piles && !reads_piles(reader, source->second)) ||
            add_order(reader, &variable, 0, source->second, all));
}

bool read_constraints(LinearReader *reader, const Result *result, bool only_on_piles,
                      Constraints *constraints) {
    constraints->count = constraints->are_unequal = 0;
    for (size_t i = 0; i < result->loop_count; i++)
        if (!add_loop(reader, &result->loops[i], only_on_piles, constraints))
            return false;
    return !result->condition || add_condition(reader, result->condition, only_on_piles, constraints);
}
