#include "rule/arrows/direction.h"

#include "expr/match.h"
#include "rule/arrows/linear.h"
#include "rule/arrows/result_walk.h"

/* Whether the condition says, in those words, that low <= high. A NULL `low` is any number from 0 up. */
static bool says_at_most(const Expr *condition, const Expr *low, const Expr *high) {
    if (condition && condition->kind == EXPR_AND)
        return says_at_most(condition->left, low, high) || says_at_most(condition->right, low, high);
    return condition && (condition->kind == EXPR_LESS || condition->kind == EXPR_LESS_EQUAL) &&
           expr_equal(condition->right, high) &&
           (low ? expr_equal(condition->left, low)
                : condition->left->kind == EXPR_NUMBER && mpz_sgn(condition->left->number) >= 0);
}

static bool is_at_least(ResultWalk *walk, const Expr *tree, uint64_t least) {
    BOUNDS(bounds);
    walk_bounds_of(walk, tree, &bounds);
    return bound_compare(&bounds.least, WORD(least)) >= 0 ||
           (!least && says_at_most(walk->result->condition, NULL, tree));
}

/* As (n+1)/2 or n*2/3. */
static bool is_share(ResultWalk *walk, const Expr *quotient, uint32_t pile) {
    LinearReader reader = {walk->context, &walk->scope, .piles = UINT64_MAX};
    Linear dividend = {.constant = 0};
    Linear divisor = {.constant = 0};
    return linear_add(&reader, quotient->left, 1, &dividend) &&
           linear_add(&reader, quotient->right, 1, &divisor) &&
           linear_reads_only(&dividend, (uint64_t)1 << pile) && linear_reads_only(&divisor, 0) &&
           divisor.constant > 0 && dividend.factors[pile] <= divisor.constant &&
           dividend.constant < divisor.constant;
}

static bool is_within_pile(ResultWalk *walk, const Expr *tree, const Expr *pile);

static bool loop_is_within_pile(ResultWalk *walk, uint32_t variable, const Expr *pile) {
    const Loop *loop = walk->result->loops;
    while (loop && loop < walk->result->loops + walk->result->loop_count && loop->variable != variable)
        loop++;
    bool is_within = loop && loop < walk->result->loops + walk->result->loop_count;
    for (size_t i = 0; is_within && i < loop->source_count; i++) {
        const Item *const source = &loop->sources[i];
        is_within = !item_is_endless(source) && source->kind != ITEM_LIST &&
                    is_within_pile(walk, source->kind == ITEM_RANGE ? source->second : source->first, pile);
    }
    return is_within;
}

/* Whether the tree is seen never to exceed the pile, which isn't negative. */
static bool is_within_pile(ResultWalk *walk, const Expr *tree, const Expr *pile) {
    const ExprKind kind = tree->kind;
    const Expr *const left = tree->left;
    const Expr *const right = tree->right;
    BOUNDS(bounds);
    walk_bounds_of(walk, tree, &bounds);
    if (expr_equal(tree, pile) || bound_sign(&bounds.most) <= 0 ||
        says_at_most(walk->result->condition, tree, pile))
        return true;
    if (kind == EXPR_VARIABLE)
        return loop_is_within_pile(walk, tree->parameter, pile);
    if (kind == EXPR_SUBTRACT)
        return is_at_least(walk, right, 0) && is_within_pile(walk, left, pile);
    if (kind == EXPR_DIVIDE)
        return is_at_least(walk, right, 1) &&
               (is_within_pile(walk, left, pile) || is_share(walk, tree, pile->parameter));
    if (kind == EXPR_MIN)
        return is_within_pile(walk, left, pile) || is_within_pile(walk, right, pile);
    if (kind == EXPR_MAX)
        return is_within_pile(walk, left, pile) && is_within_pile(walk, right, pile);
    if (kind == EXPR_IF)
        return is_within_pile(walk, right->left, pile) && is_within_pile(walk, right->right, pile);
    const bool shrinks =
        kind == EXPR_ISQRT || kind == EXPR_BITAND || kind == EXPR_MODULO || expr_counts_digits(kind);
    return shrinks && is_at_least(walk, left, 0) && (kind != EXPR_MODULO || is_at_least(walk, right, 1)) &&
           is_within_pile(walk, left, pile);
}

/* Whether the pile less its parts is a sum of things that aren't negative. */
static bool parts_are_within_pile(ResultWalk *walk, const Result *result, const Expr *pile) {
    const Expr *const first = result->place_count ? result->places[0] : NULL;
    if (result->has_times) /* as [n/d]*d */
        return result->place_count == 2 && first->kind == EXPR_DIVIDE &&
               expr_equal(first->right, result->places[1]) && is_within_pile(walk, first->left, pile);
    LinearReader reader = {walk->context, &walk->scope, .piles = 1};
    Linear taken = {.factors = {1}};
    bool is_within = true;
    for (size_t i = 0; is_within && i < result->place_count; i++)
        is_within = linear_add(&reader, result->places[i], -1, &taken);
    for (size_t i = 0; is_within && i < TERM_COUNT; i++)
        is_within = !taken.factors[i] ||
                    (taken.factors[i] > 0 && i < MAX_VARIABLES && bound_sign(&walk->ranges[i].least) >= 0);
    return is_within && taken.constant >= 0;
}

static bool result_may_add(ResultWalk *walk, const Arrow *arrow, const Result *result) {
    for (size_t name = 0; name < arrow->name_count; name++)
        bounds_set(&walk->ranges[name], WORD(0), NULL);
    if (!walk_bound_loops(walk, result))
        return false;
    Expr pile = {EXPR_VARIABLE, USES_VARIABLE, .parameter = 0};
    if (result->is_split && (result->place_count != 1 || result->has_times))
        return !parts_are_within_pile(walk, result, &pile);
    bool adds = result->outline.dots != arrow->head.dots;
    for (; !adds && pile.parameter < result->place_count; pile.parameter++)
        adds = !is_within_pile(walk, result->places[pile.parameter], &pile);
    return adds;
}

bool may_add(Context *context, const ArrowRule *rule, const Integers *arguments) {
    RESULT_WALK(walk, context, arguments);
    for (const Arrow *arrow = rule->arrows; arrow && arrow < rule->arrows + rule->arrow_count; arrow++)
        for (size_t i = 0; i < arrow->result_count; i++)
            if (result_may_add(&walk, arrow, &arrow->results[i]))
                return true;
    return false;
}
