#include "expr/build.h"

#include "base/memory.h"
#include "expr/match.h"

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

Expr *build_rewritten(ExprBuilder *builder, const Expr *tree, Rewriter *rewriter, const void *data) {
    if (!tree || builder->status != OK)
        return NULL;
    Expr *const instead = rewriter ? rewriter(builder, tree, data) : NULL;
    if (instead)
        return instead;
    Expr *const node =
        tree->kind == EXPR_NUMBER
            ? build_number(builder, tree->number)
            : build_node(builder, tree->kind, build_rewritten(builder, tree->left, rewriter, data),
                         build_rewritten(builder, tree->right, rewriter, data));
    if (!node)
        return NULL;
    node->parameter = tree->parameter;
    node->combiner = tree->combiner;
    node->counts_places = tree->counts_places;
    node->offset = tree->offset;
    node->is_bracketed = tree->is_bracketed;
    Member *member;
    for (size_t i = 0; i < tree->member_count && (member = add_member(builder, node)); i++) {
        expr_count_operand(node,
                           member->first = build_rewritten(builder, tree->members[i].first, rewriter, data));
        expr_count_operand(node,
                           member->last = build_rewritten(builder, tree->members[i].last, rewriter, data));
    }
    return node;
}

Expr *build_copy(ExprBuilder *builder, const Expr *tree) {
    return build_rewritten(builder, tree, NULL, NULL);
}

typedef struct {
    const Expr *part, *instead;
} Replacement;

static Expr *replace_part(ExprBuilder *builder, const Expr *tree, const void *data) {
    const Replacement *const replacement = data;
    return expr_equal(tree, replacement->part) ? COPY(replacement->instead) : NULL;
}

Expr *build_replacing(ExprBuilder *builder, const Expr *tree, const Expr *part, const Expr *instead) {
    return build_rewritten(builder, tree, replace_part, &(Replacement){part, instead});
}

Expr *build_substitution(ExprBuilder *builder, const Expr *tree, ExprKind leaf, const Expr *instead) {
    assert(leaf != EXPR_PARAMETER && leaf != EXPR_VARIABLE && leaf != EXPR_NUMBER);
    return build_replacing(builder, tree, &(Expr){.kind = leaf}, instead);
}

Expr *build_with_variable(ExprBuilder *builder, const Expr *tree, size_t parameter, ExprKind variable) {
    return build_replacing(builder, tree, &(Expr){.kind = EXPR_PARAMETER, .parameter = (uint32_t)parameter},
                           &(Expr){.kind = variable});
}

static Expr *fill_in(ExprBuilder *builder, const Expr *tree, const void *by_variable) {
    return tree->kind == EXPR_VARIABLE ? COPY(((const Expr *const *)by_variable)[tree->parameter]) : NULL;
}

Expr *build_filled_in(ExprBuilder *builder, const Expr *tree, const Expr *const *by_variable) {
    return build_rewritten(builder, tree, fill_in, by_variable);
}

Expr *build_comparisons(ExprBuilder *builder, const Expr *membership) {
    const Expr *const number = membership->left;
    Expr *any = NODE(UNEQUAL, COPY(number), COPY(number));
    for (size_t i = 0; i < membership->member_count; i++) {
        const Member member = membership->members[i];
        Expr *const is_inside = member.last ? NODE(AND, NODE(LESS_EQUAL, COPY(member.first), COPY(number)),
                                                   NODE(LESS_EQUAL, COPY(number), COPY(member.last)))
                                            : NODE(EQUAL, COPY(number), COPY(member.first));
        if (!i)
            expr_free(builder->context, any);
        any = i ? NODE(OR, any, is_inside) : is_inside;
    }
    return any;
}
