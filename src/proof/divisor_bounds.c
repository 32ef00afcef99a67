#include "proof/divisor_bounds.h"

#include "base/memory.h"
#include "expr/match.h"

static bool tests_divisor(const Expr *test) {
    return test->kind == EXPR_EQUAL && test->left->kind == EXPR_MODULO && test->left->right->uses &&
           test->right->kind == EXPR_NUMBER && !mpz_sgn(test->right->number);
}

static Expr *lacks_bits_below(ExprBuilder *builder, const Expr *number, const Expr *divisor) {
    return NODE(EQUAL, NODE(BITAND, COPY(number), NODE(SUBTRACT, COPY(divisor), NUMBER(1))), NUMBER(0));
}

/* Unless both numbers are positive, the test stays as it is. */
static Expr *enclosing_test(ExprBuilder *builder, const Expr *test, bool is_weaker) {
    const Expr *const number = test->left->left;
    const Expr *const divisor = test->left->right;
    Expr *const instead = is_weaker ? NODE(AND, NODE(LESS_EQUAL, COPY(divisor), COPY(number)),
                                           NODE(LESS_EQUAL, NODE(TRAILING_ZEROS, COPY(divisor), NULL),
                                                NODE(TRAILING_ZEROS, COPY(number), NULL)))
                                    : NODE(OR, NODE(EQUAL, COPY(divisor), COPY(number)),
                                           NODE(AND, lacks_bits_below(builder, divisor, divisor),
                                                lacks_bits_below(builder, number, divisor)));
    Expr *const are_positive =
        NODE(AND, NODE(LESS, NUMBER(0), COPY(number)), NODE(LESS, NUMBER(0), COPY(divisor)));
    Expr *const otherwise = NODE(AND, NODE(NOT, COPY(are_positive), NULL), COPY(test));
    return NODE(OR, NODE(AND, are_positive, instead), otherwise);
}

/* A weaker part makes `and`, `or` and "for some" weaker, and `not` stronger. Anything else stays as it is. */
static Expr *enclose(ExprBuilder *builder, const Expr *tree, const void *data) {
    const bool is_weaker = *(const bool *)data;
    if (tree->kind == EXPR_AND || tree->kind == EXPR_OR || tree->kind == EXPR_SOME)
        return NULL;
    if (tree->kind == EXPR_NOT)
        return NODE(NOT, build_rewritten(builder, tree->left, enclose, &(bool){!is_weaker}), NULL);
    return tests_divisor(tree) ? enclosing_test(builder, tree, is_weaker) : COPY(tree);
}

const Relation *enclosing_relation(TreeStore *store, const Relation *relation, bool has_more) {
    Context *const context = store->builder.context;
    Relation *other = NULL;
    MoveCase *cases = NULL;
    store_accepts(store, ALLOCATE(context, other, 1));
    other = store_keep_block(store, other);
    store_accepts(store, ALLOCATE(context, cases, relation->count + 1));
    cases = store_keep_block(store, cases);
    if (!other || !cases)
        return NULL;
    bool is_same = true;
    for (size_t i = 0; i < relation->count; i++) {
        const MoveCase *const own = &relation->cases[i];
        cases[i] = (MoveCase){own->changed, store_keep(store, build_rewritten(&store->builder, own->condition,
                                                                              enclose, &has_more))};
        is_same = is_same && expr_equal(cases[i].condition, own->condition);
    }
    *other = *relation;
    other->cases = cases;
    return store->builder.status != OK ? NULL : is_same ? relation : other;
}
