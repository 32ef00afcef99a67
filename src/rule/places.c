#include "rule/places.h"

#include "base/memory.h"
#include "expr/match.h"
#include "rule/relation.h"

Expr *refuse_tree(ExprBuilder *builder, const char *why) {
    if (builder->status == OK)
        builder->status = UNDECIDED(builder->context, "%s", why);
    return NULL;
}

/* A number that reads nothing becomes a numeral, unless it is at fault. */
static Expr *folded(ExprBuilder *builder, Expr *tree) {
    INTEGER(value);
    if (builder->status != OK || tree->uses || expr_is_condition(tree) || tree->kind == EXPR_BRANCHES ||
        !expr_constant_value(builder->context, tree, NULL, value))
        return tree;
    expr_free(builder->context, tree);
    return BIG(value);
}

static Expr *choice(ExprBuilder *builder, Expr *condition, Expr *then, Expr *otherwise) {
    return folded(builder, NODE(IF, condition, NODE(BRANCHES, then, otherwise)));
}

/* It is 0 if no pile satisfies the condition, and a pile that doesn't is passed over. */
static Expr *combination(Renaming *renaming, const Expr *tree) {
    ExprBuilder *const builder = renaming->builder;
    const ExprKind combiner = tree->combiner;
    const bool ignores_0 = combiner != EXPR_MIN && combiner != EXPR_MAX;
    Expr *whole = NULL;
    Expr *has_any = NULL;
    for (size_t pile = 0; pile < renaming->piles; pile++) {
        renaming->variables[tree->parameter] = place_variable(pile);
        renaming->pile_numbers[tree->parameter] = tree->counts_places ? pile + 1 : 0;
        Expr *const holds = renamed(renaming, tree->right);
        Expr *term = renamed(renaming, tree->left);
        if (holds && whole && !ignores_0) {
            Expr *const both = build_node(builder, combiner, COPY(whole), COPY(term));
            whole = choice(builder, COPY(holds), choice(builder, COPY(has_any), both, term), whole);
        } else {
            term = holds ? choice(builder, COPY(holds), term, NUMBER(0)) : term;
            whole = whole ? folded(builder, build_node(builder, combiner, whole, term)) : term;
        }
        has_any = has_any ? NODE(OR, has_any, holds) : holds;
    }
    expr_free(builder->context, has_any);
    return whole;
}

static Expr *numbered_pile(Renaming *renaming, const Expr *tree) {
    ExprBuilder *const builder = renaming->builder;
    Expr *const number = renamed(renaming, tree->left);
    const uint64_t pile =
        number && number->kind == EXPR_NUMBER ? clamp_to_word(number->number, UINT64_MAX) : 0;
    expr_free(builder->context, number);
    return pile && pile <= renaming->piles
               ? build_variable(builder, place_variable(pile - 1))
               : refuse_tree(builder, "the provers read only piles with fixed numbers");
}

static Expr *renamed_leaf(const Renaming *renaming, const Expr *leaf) {
    ExprBuilder *const builder = renaming->builder;
    const ExprKind kind = leaf->kind;
    const unsigned pile = place_variable(renaming->pile);
    if (kind == EXPR_VARIABLE && renaming->pile_numbers[leaf->parameter])
        return NUMBER(renaming->pile_numbers[leaf->parameter]);
    if (kind == EXPR_VARIABLE)
        return renaming->index ? COPY(renaming->index)
                               : build_variable(builder, renaming->variables[leaf->parameter]);
    if (kind == EXPR_PILE || kind == EXPR_MEMBER)
        return build_variable(builder, kind == EXPR_PILE ? pile : renaming->member);
    if (kind == EXPR_LEAST_DIGIT || kind == EXPR_GREATEST_DIGIT)
        return build_node(builder, kind, build_variable(builder, pile), NULL);
    if (kind == EXPR_TAKE)
        return NODE(SUBTRACT, build_variable(builder, pile),
                    build_variable(builder, next_variable(renaming->pile)));
    if (kind != EXPR_PARAMETER)
        return COPY(leaf);
    return leaf->parameter == ARGUMENT_LAST ? build_variable(builder, place_variable(renaming->last))
           : leaf->parameter == ARGUMENT_TURN
               ? NODE(ADD, build_variable(builder, place_variable(renaming->turn)), NUMBER(1))
               : BIG(renaming->arguments[leaf->parameter].items[0]);
}

static Expr *renamed_set(Renaming *renaming, const Expr *set) {
    ExprBuilder *const builder = renaming->builder;
    Expr *const node = NODE(IN, renamed(renaming, set->left), NULL);
    if (builder->status == OK)
        builder->status = ALLOCATE(builder->context, node->members, set->member_count);
    for (size_t i = 0; builder->status == OK && i < set->member_count; i++) {
        Member *const member = &node->members[node->member_count++];
        expr_count_operand(node, member->first = renamed(renaming, set->members[i].first));
        expr_count_operand(node, member->last = renamed(renaming, set->members[i].last));
    }
    return node;
}

Expr *renamed(Renaming *renaming, const Expr *tree) {
    ExprBuilder *const builder = renaming->builder;
    if (!tree || builder->status != OK)
        return NULL;
    if (!tree->left)
        return renamed_leaf(renaming, tree);
    for (size_t i = 0; (tree->kind == EXPR_POWER || tree->kind == EXPR_FIBONACCI) && i < MAX_VARIABLES; i++)
        if (renaming->terms[i] && expr_equal(renaming->terms[i], tree))
            return build_variable(builder, renaming->variables[i]);
    if (tree->kind == EXPR_OVER_PILES || tree->kind == EXPR_PILE_AT || tree->kind == EXPR_IN)
        return (tree->kind == EXPR_IN        ? renamed_set
                : tree->kind == EXPR_PILE_AT ? numbered_pile
                                             : combination)(renaming, tree);
    Expr *const left = renamed(renaming, tree->left);
    return folded(builder, build_node(builder, tree->kind, left, renamed(renaming, tree->right)));
}
