#include "expr/build.h"

#include "base/memory.h"

Expr *build_leaf(ExprBuilder *builder, ExprKind kind) {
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

static Member *add_member(ExprBuilder *builder, Expr *set) {
    if (builder->status == OK)
        builder->status = RESERVE(builder->context, set->members, set->member_count + 1);
    return builder->status == OK ? &set->members[set->member_count++] : NULL;
}

void build_member(ExprBuilder *builder, Expr *set, uint64_t first, uint64_t last) {
    Member *const member = add_member(builder, set);
    if (!member)
        return;
    expr_count_operand(set, member->first = build_number(builder, WORD(first)));
    expr_count_operand(set, member->last = last > first ? build_number(builder, WORD(last)) : NULL);
}

Expr *build_bracketed(Expr *tree) {
    if (tree)
        tree->is_bracketed = true;
    return tree;
}

/* A copy of the tree, with a copy of `instead` in place of each leaf that is like `leaf`. Both may be NULL.
 */
static Expr *replace(ExprBuilder *builder, const Expr *tree, const Expr *leaf, const Expr *instead) {
    if (!tree || builder->status != OK)
        return NULL;
    if (instead && tree->kind == leaf->kind &&
        (leaf->kind != EXPR_PARAMETER || tree->parameter == leaf->parameter))
        return build_copy(builder, instead);
    Expr *const node = tree->kind == EXPR_NUMBER
                           ? build_number(builder, tree->number)
                           : build_node(builder, tree->kind, replace(builder, tree->left, leaf, instead),
                                        replace(builder, tree->right, leaf, instead));
    if (!node)
        return NULL;
    node->parameter = tree->parameter;
    node->offset = tree->offset;
    node->is_bracketed = tree->is_bracketed;
    Member *member;
    for (size_t i = 0; i < tree->member_count && (member = add_member(builder, node)); i++) {
        expr_count_operand(node, member->first = replace(builder, tree->members[i].first, leaf, instead));
        expr_count_operand(node, member->last = replace(builder, tree->members[i].last, leaf, instead));
    }
    return node;
}

Expr *build_copy(ExprBuilder *builder, const Expr *tree) {
    return replace(builder, tree, NULL, NULL);
}

Expr *build_substitution(ExprBuilder *builder, const Expr *tree, ExprKind leaf, const Expr *instead) {
    assert(leaf != EXPR_PARAMETER);
    return replace(builder, tree, &(Expr){.kind = leaf}, instead);
}

Expr *build_with_variable(ExprBuilder *builder, const Expr *tree, size_t parameter, ExprKind variable) {
    return replace(builder, tree, &(Expr){.kind = EXPR_PARAMETER, .parameter = parameter},
                   &(Expr){.kind = variable});
}
