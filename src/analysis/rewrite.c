#include "analysis/rewrite.h"

#include <math.h>

#include "analysis/take_bounds.h"
#include "base/memory.h"
#include "rule/amounts.h"
#include "rule/sequence_form.h"

/* A `for` over more members than this is left as a loop. */
enum { MOST_EXPANDED = 1 << 12 };

/* Trees are written with these. They all use `builder`, and take over their operands. */
#define NODE(kind, left, right) build_node(builder, EXPR_##kind, left, right)
#define COPY(tree) build_copy(builder, tree)
#define NUMBER(word) build_number(builder, WORD(word))

typedef struct {
    Rewriter *rewriter;
    ClauseSyntax *result;
    bool is_alone; /* the item in hand is all that its clause includes */
} ClauseRewrite;

static Status rewrite_item(ClauseRewrite *rewrite, Item item);

static Expr *with_leaf(Rewriter *rewriter, const Expr *tree, ExprKind leaf, const Expr *instead) {
    return tree ? rewriter_keep(rewriter, build_substitution(&rewriter->builder, tree, leaf, instead)) : NULL;
}

static Item with_member(Rewriter *rewriter, Item item, const Expr *member) {
    item.first = with_leaf(rewriter, item.first, EXPR_MEMBER, member);
    item.second = with_leaf(rewriter, item.second, EXPR_MEMBER, member);
    item.condition = with_leaf(rewriter, item.condition, EXPR_MEMBER, member);
    item.sources = NULL;
    item.source_count = 0;
    return item;
}

static Status collect_members(AmountWalk *walk, mpz_srcptr first, mpz_srcptr last) {
    Integers *const members = walk->data;
    INTEGER(member);
    for (mpz_set(member, first); mpz_cmp(member, last) <= 0 && members->count <= MOST_EXPANDED;
         mpz_add_ui(member, member, 1))
        TRY(integers_push(walk->context, members, member));
    return OK;
}

static Status expand(ClauseRewrite *rewrite, const Item *item, Integers *members, bool *is_expanded) {
    Rewriter *const rewriter = rewrite->rewriter;
    uint64_t tries = UINT64_MAX;
    AMOUNT_WALK(walk, rewriter->builder.context, collect_members, members, &tries);
    for (const Item *source = item->sources; source < item->sources + item->source_count; source++) {
        if (item_is_endless(source) || item_depends_on_pile(source))
            return OK;
        TRY(walk_item(&walk, source, &(Scope){.arguments = rewriter->arguments}));
    }
    *is_expanded = members->count <= MOST_EXPANDED;
    rewrite->is_alone = rewrite->is_alone && !*is_expanded;
    for (size_t i = 0; *is_expanded && i < members->count; i++) {
        const Expr *const member =
            rewriter_keep(rewriter, build_number(&rewriter->builder, members->items[i]));
        TRY(rewrite_item(rewrite, with_member(rewriter, *item, member)));
    }
    return OK;
}

/* `p for p in primes` is `primes`. */
static Status rewrite_as_sources(ClauseRewrite *rewrite, const Item *item) {
    ExprBuilder *const builder = &rewrite->rewriter->builder;
    Expr *const take = build_variable(builder, EXPR_TAKE, USES_TAKE);
    const Expr *const member =
        rewriter_keep(rewrite->rewriter, item->names_left ? NODE(SUBTRACT, build_pile(builder), take) : take);
    Expr *const condition = with_leaf(rewrite->rewriter, item->condition, EXPR_MEMBER, member);
    rewrite->is_alone = rewrite->is_alone && item->source_count == 1;
    for (size_t i = 0; i < item->source_count; i++) {
        Item source = item->sources[i];
        source.role = item->role;
        source.names_left = item->names_left;
        source.condition = condition;
        TRY(rewrite_item(rewrite, source));
    }
    return OK;
}

static double least_member(const Rewriter *rewriter, const Item *item) {
    const GrowthScope scope = growth_scope(rewriter, 0, -INFINITY);
    double least = INFINITY;
    for (const Item *source = item->sources; source < item->sources + item->source_count; source++) {
        const bool is_computed = source->first && source->kind != ITEM_FAMILY;
        least = fmin(least, is_computed                 ? growth_of(&scope, source->first).value.least
                            : source->kind == ITEM_LIST ? -INFINITY
                                                        : 1);
    }
    return least;
}

static Status require_rise(const Rewriter *rewriter, const Item *item, unsigned variable, double least) {
    const GrowthScope scope = growth_scope(rewriter, variable, least);
    if (rises_for_ever(&scope, item->first))
        return OK;
    if (variable == USES_MEMBER)
        return BAD_INPUT_AT(scope.context, item->first->offset,
                            "over an endless set, an amount must be seen never to fall and to have no bound; "
                            "give the set an end, as in 'for p in 2..n where isprime(p)'");
    return UNBOUND_LETTER(
        scope.context, item->first->offset,
        "an expression in the index must be seen never to fall and to have no bound, as 2^k-1 "
        "is; if the letter is meant as one number, " WRITE_A_NUMBER);
}

static Status keep_as_loop(const ClauseRewrite *rewrite, Item item) {
    const Rewriter *const rewriter = rewrite->rewriter;
    const double least = least_member(rewriter, &item);
    const GrowthScope scope = growth_scope(rewriter, USES_MEMBER, least);
    const bool has_ends = item.kind == ITEM_AMOUNT || item.kind == ITEM_RANGE;
    if (item.kind == ITEM_SEQUENCE)
        TRY(require_rise(rewriter, &item, USES_INDEX, least));
    if (item_has_endless_source(&item)) {
        if (!has_ends)
            return BAD_INPUT(scope.context, "over an endless set, 'for' takes an amount or a range");
        TRY(require_rise(rewriter, &item, USES_MEMBER, least));
        item.drift = DRIFT_RISES_FOR_EVER;
    } else if (has_ends && !(expr_uses(item.condition) & USES_MEMBER)) { /* which might guard it */
        const Interval step = growth_of(&scope, item.first).step;
        item.drift = step.least >= 0 ? DRIFT_RISES : step.most <= 0 ? DRIFT_FALLS : DRIFT_UNKNOWN;
    }
    return rewriter_append(rewrite->rewriter, rewrite->result, item);
}

static Status rewrite_loop(ClauseRewrite *rewrite, Item item) {
    Rewriter *const rewriter = rewrite->rewriter;
    ExprBuilder *const builder = &rewriter->builder;
    const Item *const source = item.sources;
    for (size_t i = 0; i < item.source_count; i++)
        if (source[i].kind == ITEM_SEQUENCE)
            TRY(require_rise(rewriter, &source[i], USES_INDEX, 0));
    if (item.kind == ITEM_AMOUNT && item.first->kind == EXPR_MEMBER)
        return rewrite_as_sources(rewrite, &item);
    Integers members = {0};
    bool is_expanded = false;
    const Status status = expand(rewrite, &item, &members, &is_expanded);
    integers_free(builder->context, &members);
    if (status != OK || is_expanded)
        return status;
    const bool counts_up = item.source_count == 1 && source->kind == ITEM_RANGE && !source->second;
    if (!counts_up || item.kind != ITEM_AMOUNT || expr_uses(item.condition) & USES_MEMBER)
        return keep_as_loop(rewrite, item);
    TRY(require_rise(rewriter, &item, USES_MEMBER, least_member(rewriter, &item)));
    Expr *const index = build_variable(builder, EXPR_INDEX, USES_INDEX);
    const bool starts_at_0 = source->first->kind == EXPR_NUMBER && !mpz_sgn(source->first->number);
    item = with_member(rewriter, item,
                       rewriter_keep(rewriter, starts_at_0 ? index : NODE(ADD, index, COPY(source->first))));
    item.kind = ITEM_SEQUENCE;
    item.drift = DRIFT_RISES_FOR_EVER;
    return rewrite_item(rewrite, item);
}

static Expr *pile_less(Rewriter *rewriter, const Expr *left) {
    ExprBuilder *const builder = &rewriter->builder;
    return rewriter_fold(rewriter, left ? NODE(SUBTRACT, build_pile(builder), COPY(left)) : NUMBER(1));
}

static void name_amounts(Rewriter *rewriter, Item *item) {
    const Expr *const least_left = item->first;
    item->names_left = false;
    item->first = pile_less(rewriter, item->kind == ITEM_RANGE ? item->second : least_left);
    item->second = item->kind == ITEM_RANGE ? pile_less(rewriter, least_left) : NULL;
}

static bool is_any_prime(const Item *item) {
    return item->kind == ITEM_RANGE && !item->second && item->first->kind == EXPR_NUMBER &&
           mpz_cmp_ui(item->first->number, 2) <= 0 && item->condition &&
           item->condition->kind == EXPR_ISPRIME && item->condition->left->kind == EXPR_TAKE;
}

static Status rewrite_item(ClauseRewrite *rewrite, Item item) {
    Rewriter *const rewriter = rewrite->rewriter;
    TRY(rewriter->builder.status);
    if (item.sources)
        return rewrite_loop(rewrite, item);
    const Expr *const guard = item_guard(&item);
    if (guard && expr_is_constant(guard)) {
        bool holds;
        TRY(expr_holds(rewriter->builder.context, guard, &(Scope){.arguments = rewriter->arguments}, &holds));
        if (!holds)
            return OK;
        item.condition = guard == item.condition ? NULL : item.condition;
    }
    if (item.names_left && (item.kind == ITEM_AMOUNT || item.kind == ITEM_RANGE))
        name_amounts(rewriter, &item);
    TRY(rewriter->builder.status);
    if (item.condition && (item.kind == ITEM_RANGE || (rewrite->is_alone && item.role == ROLE_INCLUDE)))
        TRY(take_bounds(rewriter, rewrite->result, &item, item.condition, &item.condition));
    if (is_any_prime(&item))
        item = (Item){ITEM_FAMILY, item.role, .family = FAMILY_PRIMES};
    if (item.kind == ITEM_SEQUENCE && item.drift != DRIFT_RISES_FOR_EVER)
        TRY(require_rise(rewriter, &item, USES_INDEX, 0));
    if (item.kind == ITEM_SEQUENCE && !item.condition && !item_depends_on_pile(&item)) {
        INTEGER(size);
        INTEGER(offset);
        if (sequence_is_family(rewriter->builder.context, item.first, rewriter->arguments, &item.family, size,
                               offset)) {
            item.kind = ITEM_FAMILY;
            item.first =
                mpz_sgn(size) ? rewriter_keep(rewriter, build_number(&rewriter->builder, size)) : NULL;
            item.second = rewriter_keep(rewriter, build_number(&rewriter->builder, offset));
        }
    }
    return rewriter_append(rewrite->rewriter, rewrite->result, item);
}

Status rewrite_clause(Rewriter *rewriter, const ClauseSyntax *clause, ClauseSyntax *result) {
    Context *const context = rewriter->builder.context;
    size_t included = 0;
    for (size_t i = 0; i < clause->count; i++)
        included += clause->items[i].role == ROLE_INCLUDE;
    *result = (ClauseSyntax){.condition = clause->condition};
    TRY(RESERVE(context, rewriter->lists, rewriter->list_count + 1));
    Status status = OK;
    for (size_t i = 0; status == OK && i < clause->count; i++)
        status = rewrite_item(&(ClauseRewrite){rewriter, result, included == 1}, clause->items[i]);
    rewriter->lists[rewriter->list_count++] = result->items;
    return status;
}
