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

Expr *build_variable(ExprBuilder *builder, size_t variable) {
    Expr *const node = build_leaf(builder, EXPR_VARIABLE);
    if (node)
        node->parameter = (uint32_t)variable;
    return node;
}

Expr *build_node(ExprBuilder *builder, ExprKind kind, Expr *left, Expr *right) {
    Expr *const node = build_leaf(builder, kind);
    if (!node) {
        expr_free(builder->context, left);
        expr_free(builder->context, right);
        return NULL;
    }
    if (left && (kind == EXPR_LEAST_DIGIT || kind == EXPR_GREATEST_DIGIT)) {
        if (left->kind == EXPR_PILE) { /* the pile's digits are a leaf */
            expr_free(builder->context, left);
            return node;
        }
        node->uses = 0;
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

/* What a copy has in place of some leaves: of those that are like `leaf`, or of each variable. */
typedef struct {
    const Expr *leaf, *instead;
    const Expr *const *by_variable;
} Replacement;

static const Expr *replacement_for(const Replacement *replacement, const Expr *tree) {
    const Expr *const leaf = replacement->leaf;
    if (tree->kind == EXPR_VARIABLE && replacement->by_variable)
        return replacement->by_variable[tree->parameter];
    return leaf && tree->kind == leaf->kind &&
                   (leaf->kind != EXPR_PARAMETER || tree->parameter == leaf->parameter)
               ? replacement->instead
               : NULL;
}

static Expr *replace(ExprBuilder *builder, const Expr *tree, const Replacement *replacement) {
    if (!tree || builder->status != OK)
        return NULL;
    const Expr *const instead = replacement_for(replacement, tree);
    if (instead)
        return build_copy(builder, instead);
    Expr *const node = tree->kind == EXPR_NUMBER
                           ? build_number(builder, tree->number)
                           : build_node(builder, tree->kind, replace(builder, tree->left, replacement),
                                        replace(builder, tree->right, replacement));
    if (!node)
        return NULL;
    node->parameter = tree->parameter;
    node->combiner = tree->combiner;
    node->counts_places = tree->counts_places;
    node->offset = tree->offset;
    node->is_bracketed = tree->is_bracketed;
    Member *member;
    for (size_t i = 0; i < tree->member_count && (member = add_member(builder, node)); i++) {
        expr_count_operand(node, member->first = replace(builder, tree->members[i].first, replacement));
        expr_count_operand(node, member->last = replace(builder, tree->members[i].last, replacement));
    }
    return node;
}

Expr *build_copy(ExprBuilder *builder, const Expr *tree) {
    return replace(builder, tree, &(Replacement){0});
}

Expr *build_substitution(ExprBuilder *builder, const Expr *tree, ExprKind leaf, const Expr *instead) {
    assert(leaf != EXPR_PARAMETER);
    return replace(builder, tree, &(Replacement){&(Expr){.kind = leaf}, instead, NULL});
}

Expr *build_with_variable(ExprBuilder *builder, const Expr *tree, size_t parameter, ExprKind variable) {
    return replace(builder, tree,
                   &(Replacement){&(Expr){.kind = EXPR_PARAMETER, .parameter = (uint32_t)parameter},
                                  &(Expr){.kind = variable}, NULL});
}

Expr *build_filled_in(ExprBuilder *builder, const Expr *tree, const Expr *const *by_variable) {
    return replace(builder, tree, &(Replacement){.by_variable = by_variable});
}
