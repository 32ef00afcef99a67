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

Expr *build_variable(ExprBuilder *builder, ExprKind kind, unsigned uses) {
    Expr *const node = build_leaf(builder, kind);
    if (node)
        node->uses = uses;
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

Expr *build_substitution(ExprBuilder *builder, const Expr *tree, ExprKind leaf, const Expr *instead) {
    if (!tree || builder->status != OK)
        return NULL;
    if (tree->kind == leaf && instead)
        return build_copy(builder, instead);
    Expr *const node =
        tree->kind == EXPR_NUMBER
            ? build_number(builder, tree->number)
            : build_node(builder, tree->kind, build_substitution(builder, tree->left, leaf, instead),
                         build_substitution(builder, tree->right, leaf, instead));
    if (!node)
        return NULL;
    node->uses |= tree->left ? 0 : tree->uses;
    node->parameter = tree->parameter;
    node->offset = tree->offset;
    node->is_bracketed = tree->is_bracketed;
    Member *member;
    for (size_t i = 0; i < tree->member_count && (member = add_member(builder, node)); i++) {
        expr_count_operand(node, member->first =
                                     build_substitution(builder, tree->members[i].first, leaf, instead));
        expr_count_operand(node,
                           member->last = build_substitution(builder, tree->members[i].last, leaf, instead));
    }
    return node;
}

/* Gives what the tree then uses. */
static unsigned make_variable(Expr *tree, size_t parameter, ExprKind variable) {
    if (!tree)
        return 0;
    if (tree->kind == EXPR_PARAMETER && tree->parameter == parameter) {
        tree->kind = variable;
        tree->uses = variable == EXPR_PILE ? USES_PILE : USES_INDEX;
    }
    if (tree->left)
        tree->uses =
            make_variable(tree->left, parameter, variable) | make_variable(tree->right, parameter, variable);
    for (size_t i = 0; i < tree->member_count; i++)
        tree->uses |= make_variable(tree->members[i].first, parameter, variable) |
                      make_variable(tree->members[i].last, parameter, variable);
    return tree->uses;
}

Expr *build_with_variable(ExprBuilder *builder, const Expr *tree, size_t parameter, ExprKind variable) {
    Expr *const copy = build_copy(builder, tree);
    make_variable(copy, parameter, variable);
    return copy;
}

Expr *build_copy(ExprBuilder *builder, const Expr *tree) {
    return build_substitution(builder, tree, EXPR_PILE, NULL);
}
