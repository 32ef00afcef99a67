#include "expr/build.h"

#include "base/memory.h"

static Expr *build_leaf(ExprBuilder *builder, ExprKind kind) {
    Expr *node = NULL;
    if (builder->status == OK)
        builder->status = expr_new(builder->context, kind, &node);
    return node;
}

Expr *build_number(ExprBuilder *builder, mpz_srcptr number) {
    Expr *const node = build_leaf(builder, EXPR_NUMBER);
    if (node)
        builder->status = integer_keep(builder->context, node->number, number, &node->charged);
    return node;
}

Expr *build_pile(ExprBuilder *builder) {
    Expr *const node = build_leaf(builder, EXPR_PILE);
    if (node)
        node->uses = USES_PILE;
    return node;
}

Expr *build_node(ExprBuilder *builder, ExprKind kind, Expr *left, Expr *right) {
    Expr *const node = build_leaf(builder, kind);
    if (!node) {
        expr_free(builder->context, left);
        expr_free(builder->context, right);
        return NULL;
    }
    expr_count_operand(node, node->left = left);
    expr_count_operand(node, node->right = right);
    return node;
}

static void add_member(ExprBuilder *builder, Expr *set, mpz_srcptr first, mpz_srcptr last) {
    if (builder->status == OK)
        builder->status = RESERVE(builder->context, set->members, set->member_count + 1);
    if (builder->status != OK)
        return;
    Member *const member = &set->members[set->member_count++];
    expr_count_operand(set, member->first = build_number(builder, first));
    expr_count_operand(set, member->last = last ? build_number(builder, last) : NULL);
}

void build_member(ExprBuilder *builder, Expr *set, uint64_t first, uint64_t last) {
    add_member(builder, set, WORD(first), last > first ? WORD(last) : NULL);
}

Expr *build_bracketed(Expr *tree) {
    if (tree)
        tree->is_bracketed = true;
    return tree;
}

/* With no `pile`, a plain copy. */
static Expr *copy(ExprBuilder *builder, const Expr *tree, const Expr *pile) {
    if (!tree)
        return NULL;
    if (tree->kind == EXPR_NUMBER)
        return build_number(builder, tree->number);
    if (tree->kind == EXPR_PILE)
        return pile ? copy(builder, pile, NULL) : build_pile(builder);
    Expr *const node =
        build_node(builder, tree->kind, copy(builder, tree->left, pile), copy(builder, tree->right, pile));
    for (const Member *member = tree->members; member && member < tree->members + tree->member_count;
         member++)
        add_member(builder, node, member->first->number, member->last ? member->last->number : NULL);
    return tree->is_bracketed ? build_bracketed(node) : node;
}

Expr *build_substitution(ExprBuilder *builder, const Expr *tree, const Expr *pile) {
    assert(!(tree->uses & ~(unsigned)USES_PILE));
    return pile ? copy(builder, tree, pile) : NULL;
}
