#include "proof/statement.h"

#include "rule/places.h"

/* In nodes. A guard, and a formula that reads its pile twice, each repeat a part of the claim. */
enum { LARGEST_CLAIM = 1 << 10, LARGEST_PILE = 1 << 8 };

/* Of a pattern's values, in its formula. */
enum { MOST_LISTED = 32 };

static const char too_long[] = "the claim is too long for the provers";

/* NULL stands for a condition that always holds. */
static Expr *both(ExprBuilder *builder, Expr *one, Expr *other) {
    return one && other ? NODE(AND, one, other) : one ? one : other;
}

static Expr *only_where(ExprBuilder *builder, const Expr *guard, bool holds, Expr *condition) {
    return condition ? build_node(builder, holds ? EXPR_IMPLIES : EXPR_OR, COPY(guard), condition) : NULL;
}

/* Where evaluating the tree asks about no negative pile. It follows expr_evaluate() past what that leaves
 * out. */
static Expr *asks_only_piles(ExprBuilder *builder, const Expr *tree) {
    if (!(expr_uses(tree) & USES_ELSEWHERE) || builder->status != OK)
        return NULL;
    const ExprKind kind = tree->kind;
    if (expr_asks_elsewhere(kind)) {
        Expr *all = NULL;
        for (; tree; tree = tree->right)
            all = both(builder, both(builder, all, asks_only_piles(builder, tree->left)),
                       tree->left->kind == EXPR_VARIABLE ? NULL
                                                         : NODE(LESS_EQUAL, NUMBER(0), COPY(tree->left)));
        return all;
    }
    if (kind == EXPR_IN) {
        Expr *const comparisons = build_comparisons(builder, tree);
        Expr *const all = asks_only_piles(builder, comparisons);
        expr_free(builder->context, comparisons);
        return all;
    }
    Expr *const first = asks_only_piles(builder, tree->left);
    if (kind == EXPR_IF)
        return both(
            builder, first,
            both(builder, only_where(builder, tree->left, true, asks_only_piles(builder, tree->right->left)),
                 only_where(builder, tree->left, false, asks_only_piles(builder, tree->right->right))));
    Expr *const second = asks_only_piles(builder, tree->right);
    return both(builder, first,
                kind == EXPR_AND || kind == EXPR_IMPLIES || kind == EXPR_OR
                    ? only_where(builder, tree->left, kind != EXPR_OR, second)
                    : second);
}

/* value becomes value(x, y). */
static Expr *name_position(ExprBuilder *builder, const Expr *tree, const void *piles) {
    if (tree->kind != EXPR_VALUE && tree->kind != EXPR_LOSING)
        return NULL;
    Expr *others = NULL;
    for (size_t pile = *(const size_t *)piles; --pile;)
        others = NODE(BRANCHES, build_variable(builder, place_variable(pile)), others);
    return build_node(builder, tree->kind == EXPR_VALUE ? EXPR_VALUE_AT : EXPR_LOSING_AT,
                      build_variable(builder, place_variable(0)), others);
}

/* A XOR is 0 where its operands are equal, which more provers can tell. */
static Expr *formula_at(ExprBuilder *builder, const Expr *formula, const Expr *const *piles,
                        bool asks_outcome) {
    assert(asks_outcome || !expr_is_condition(formula));
    if (!asks_outcome || expr_is_condition(formula))
        return build_filled_in(builder, formula, piles);
    const bool is_xor = formula->kind == EXPR_XOR;
    return NODE(EQUAL, build_filled_in(builder, is_xor ? formula->left : formula, piles),
                is_xor ? build_filled_in(builder, formula->right, piles) : NUMBER(0));
}

static Expr *answer_by_formula(ExprBuilder *builder, const Expr *tree, const void *formula) {
    if (!expr_asks_elsewhere(tree->kind))
        return NULL;
    Expr *piles[MAX_VARIABLES] = {0};
    size_t count = 0;
    for (const Expr *rest = tree; rest; rest = rest->right) {
        Expr *const pile = build_rewritten(builder, rest->left, answer_by_formula, formula);
        piles[place_variable(count++)] = pile;
        if (pile && pile->size > LARGEST_PILE)
            refuse_tree(builder, too_long);
    }
    Expr *const answer =
        formula_at(builder, formula, (const Expr *const *)piles, tree->kind == EXPR_LOSING_AT);
    while (count)
        expr_free(builder->context, piles[place_variable(--count)]);
    return answer;
}

const Expr *where_claim_fails(TreeStore *store, const Expr *claim, size_t piles, const Expr *formula) {
    ExprBuilder *const builder = &store->builder;
    assert(piles && piles <= MOST_PLACES);
    if (builder->status == OK && claim->size > LARGEST_CLAIM)
        return refuse_tree(builder, too_long);
    Expr *const named = build_rewritten(builder, claim, name_position, &piles);
    const Expr *const fails =
        store_keep(store, NODE(NOT, both(builder, asks_only_piles(builder, named), named), NULL));
    return formula ? store_keep(store, build_rewritten(builder, fails, answer_by_formula, formula)) : fails;
}

const Expr *formula_of_sum(TreeStore *store, const Expr *formula, size_t piles) {
    ExprBuilder *const builder = &store->builder;
    Expr *sum = COPY(formula);
    for (size_t pile = 1; pile < piles; pile++) {
        const Expr own = {EXPR_VARIABLE, USES_VARIABLE, .size = 1, .parameter = place_variable(pile)};
        sum = NODE(XOR, sum, build_filled_in(builder, formula, (const Expr *const[MAX_VARIABLES]){&own}));
    }
    return store_keep(store, sum);
}

/* A pile n from the preperiod on has the value of the first like it, f, and n / period - f / period rises
 * more. */
const Expr *formula_of_pattern(TreeStore *store, const Pattern *pattern) {
    ExprBuilder *const builder = &store->builder;
    const uint64_t length = pattern_length(pattern);
    if (pattern->formula || !pattern->rising_values || length > MOST_LISTED)
        return pattern->formula;
    const uint64_t period = mpz_get_ui(pattern->period);
    INTEGER(base);
    Expr *formula = NULL;
    for (uint64_t first = length; first-- > 0;) {
        const bool repeats = first + period >= length;
        mpz_set_ui(base, pattern->rising_values[first]);
        mpz_submul_ui(base, pattern->rise, repeats ? first / period : 0);
        Expr *value = BIG(base);
        if (repeats)
            value =
                NODE(ADD, value, NODE(MULTIPLY, BIG(pattern->rise), NODE(DIVIDE, PILE_LEAF, NUMBER(period))));
        formula =
            first + 1 == length
                ? value
                : NODE(IF,
                       repeats ? NODE(EQUAL, NODE(MODULO, PILE_LEAF, NUMBER(period)), NUMBER(first % period))
                               : NODE(EQUAL, PILE_LEAF, NUMBER(first)),
                       NODE(BRANCHES, value, formula));
    }
    return store_keep(store, formula);
}
