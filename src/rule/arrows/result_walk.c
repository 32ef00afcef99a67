#include "rule/arrows/result_walk.h"

#include "base/bits.h"
#include "base/budget.h"
#include "base/divisors.h"
#include "rule/formula.h"

enum { STEPS_PER_MEMBER = 24, SPARE_BITS = 1024 };

/* An endless loop that has gone this far must show that it ends. */
enum { FEW_MEMBERS = 64 };

/* Where bounds don't help, they are tried ever less often, but at least after this many misses. */
enum { MOST_PATIENCE = 64 };

void result_walk_init(ResultWalk *walk, Context *context, const Integers *arguments) {
    *walk = (ResultWalk){
        context, {.arguments = arguments, .variables = walk->variables}, .most_bits = SPARE_BITS};
    mpz_init(walk->place);
    for (size_t i = 0; i <= MAX_PLACES; i++) {
        mpz_init(walk->places[i]);
        bounds_init(&walk->place_bounds[i]);
    }
    for (size_t i = 0; i < MAX_VARIABLES; i++) {
        bounds_init(&walk->ranges[i]);
        walk->ranges[i].most.infinity = 1;
    }
}

void result_walk_clear(ResultWalk *walk) {
    mpz_clear(walk->place);
    for (size_t i = 0; i <= MAX_PLACES; i++) {
        mpz_clear(walk->places[i]);
        bounds_clear(&walk->place_bounds[i]);
    }
    for (size_t i = 0; i < MAX_VARIABLES; i++)
        bounds_clear(&walk->ranges[i]);
}

void result_walk_allow(ResultWalk *walk, mpz_srcptr number) {
    walk->most_bits = max_word(walk->most_bits, SPARE_BITS + (size_t)4 * GMP_NUMB_BITS * mpz_size(number));
}

static BoundsScope bounds_scope(const ResultWalk *walk) {
    return (BoundsScope){walk->context, &walk->scope, walk->ranges, NULL, walk->most_bits};
}

void walk_bounds_of(ResultWalk *walk, const Expr *tree, Bounds *bounds) {
    const BoundsScope scope = bounds_scope(walk);
    bounds_of(&scope, tree, bounds);
}

static void bound_list(const Integers *list, Bounds *range) {
    BOUNDS(member);
    bounds_set(range, WORD(1), WORD(0));
    for (size_t i = 0; i < list->count; i++) {
        bounds_set(i ? &member : range, list->items[i], list->items[i]);
        if (i)
            bounds_join(range, &member);
    }
}

static void bound_source(ResultWalk *walk, const Item *source, Bounds *range) {
    BOUNDS(end);
    if (source->kind == ITEM_LIST) {
        bounds_set(range, NULL, NULL);
        if (walk->scope.arguments)
            bound_list(&walk->scope.arguments[source->parameter], range);
    } else if (source->kind == ITEM_NAMED_SET || source->kind == ITEM_DIGITS) {
        bounds_set(range, WORD(1), source->kind == ITEM_DIGITS ? WORD(9) : NULL);
    } else {
        walk_bounds_of(walk, source->first, range);
        if (source->second)
            walk_bounds_of(walk, source->second, &end);
        if (source->kind == ITEM_DIVISORS)
            bounds_set(range, WORD(1), bound_number(&range->most));
        else if (source->kind == ITEM_RANGE)
            bounds_set(range, bound_number(&range->least), source->second ? bound_number(&end.most) : NULL);
    }
}

static bool is_empty(const Bounds *range) {
    return !range->least.infinity && bound_compare(&range->most, range->least.number) < 0;
}

/* Bounds the variables of the loops from `first` to before `end`. False if one has no member. */
static bool bound_loops(ResultWalk *walk, size_t first, size_t end) {
    BOUNDS(more);
    for (size_t depth = first; depth < end; depth++) {
        const Loop *const loop = &walk->result->loops[depth];
        Bounds *const range = &walk->ranges[loop->variable];
        walk->variables[loop->variable] = NULL;
        bound_source(walk, loop->sources, range);
        for (size_t i = 1; i < loop->source_count; i++) {
            bound_source(walk, &loop->sources[i], &more);
            bounds_join(range, &more);
        }
        if (is_empty(range))
            return false;
    }
    return true;
}

bool walk_bound_loops(ResultWalk *walk, const Result *result) {
    walk->result = result;
    return bound_loops(walk, 0, result->loop_count);
}

/* What bounds show of a stretch of a loop. */
typedef enum { GIVES_NOTHING, GIVES_THE_SAME, MAY_GIVE_MORE } Prospect;

/* The variable of the loop at `depth` has its range, and those of the outer loops a value or a range. */
static Prospect judge(ResultWalk *walk, size_t depth) {
    const Result *const result = walk->result;
    const uint32_t variable = result->loops[depth].variable;
    BOUNDS(truth);
    walk->variables[variable] = NULL;
    if (!bound_loops(walk, depth + 1, result->loop_count))
        return GIVES_NOTHING;
    if (result->condition)
        walk_bounds_of(walk, result->condition, &truth);
    if (result->condition && !bound_sign(&truth.most))
        return GIVES_NOTHING;
    bool is_same = !result->condition || bound_sign(&truth.least);
    for (size_t i = 0; i < result->place_count; i++) {
        walk_bounds_of(walk, result->places[i], &walk->place_bounds[i]);
        is_same = is_same && bounds_are_exact(&walk->place_bounds[i]);
    }
    for (size_t inner = depth + 1; is_same && inner < result->loop_count; inner++)
        is_same = !(loop_variables(&result->loops[inner]) >> variable & 1);
    return !walk->may_want(walk) ? GIVES_NOTHING : is_same ? GIVES_THE_SAME : MAY_GIVE_MORE;
}

bool walk_rules_out(ResultWalk *walk, const Result *result, size_t loop, mpz_srcptr first, mpz_srcptr last) {
    walk->result = result;
    if (!bound_loops(walk, 0, loop + 1))
        return true;
    Bounds *const range = &walk->ranges[result->loops[loop].variable];
    bounds_set(range, first, last ? last : bound_number(&range->most));
    return is_empty(range) || judge(walk, loop) == GIVES_NOTHING;
}

/* The condition comes first, so that it can guard a division. */
static Status visit_result(ResultWalk *walk) {
    const Result *const result = walk->result;
    bool holds = true;
    if (result->condition)
        TRY(expr_holds(walk->context, result->condition, &walk->scope, &holds));
    if (!holds)
        return OK;
    bool is_new = !walk->has_places;
    for (size_t i = 0; i < result->place_count; i++) {
        TRY(expr_value(walk->context, result->places[i], &walk->scope, walk->place));
        is_new = is_new || compare(walk->place, walk->places[i]) != 0;
        mpz_swap(walk->place, walk->places[i]);
    }
    walk->has_places = true;
    bool is_wanted = false;
    if (is_new)
        TRY(walk->visit(walk, &is_wanted));
    walk->wanted += is_wanted;
    return OK;
}

static Status walk_loops(ResultWalk *walk, size_t depth);

/* One source of one loop, while it is gone through. */
typedef struct {
    ResultWalk *walk;
    size_t depth;
    const Expr *term;    /* of a sequence, which is gone through by its index; else NULL */
    const NamedSet *set; /* or NULL */
    mpz_ptr at;
    mpz_srcptr last; /* NULL for no end */
} SourcePass;

static Status visit_member(void *data, mpz_srcptr member) {
    const SourcePass *const pass = data;
    ResultWalk *const walk = pass->walk;
    INTEGER(term);
    if (walk->is_done)
        return OK;
    if (pass->term) {
        Scope scope = walk->scope;
        scope.index = member;
        TRY(expr_value(walk->context, pass->term, &scope, term));
    }
    TRY(budget_spend_inner(walk->context, STEPS_PER_MEMBER));
    walk->variables[walk->result->loops[pass->depth].variable] = pass->term ? term : member;
    return walk_loops(walk, pass->depth + 1);
}

static Prospect judge_stretch(const SourcePass *pass, mpz_srcptr first, mpz_srcptr last) {
    ResultWalk *const walk = pass->walk;
    Bounds *const range = &walk->ranges[walk->result->loops[pass->depth].variable];
    BOUNDS(index);
    bounds_set(pass->term ? &index : range, first, last);
    if (pass->term) {
        BoundsScope scope = bounds_scope(walk);
        scope.index = &index;
        bounds_of(&scope, pass->term, range);
    }
    return judge(walk, pass->depth);
}

/* Raises the pass to a member, if it has one left. */
static Status find_member(const SourcePass *pass, bool *is_found) {
    *is_found = !pass->walk->is_done && (!pass->last || compare(pass->at, pass->last) <= 0);
    if (!pass->set || !*is_found)
        return OK;
    INTEGER(member);
    const Finding finding = named_set_next(pass->set, pass->at, member);
    budget_count(pass->walk->context, named_set_cost(member, 1) / 8);
    mpz_swap(pass->at, member);
    *is_found = finding == MEMBER_FOUND;
    return finding == MEMBER_UNKNOWN ? unknown_member(pass->walk->context, pass->at) : OK;
}

static Status refuse_endless(const ResultWalk *walk) {
    return BAD_INPUT(
        walk->context,
        "the rule has infinitely many moves%s%s, or its form doesn't show where they end; give each "
        "loop a last value, as in 'for k in 1..x'",
        walk->scope.piles ? " from " : "", walk->scope.piles ? brief_piles(walk->scope.piles).text : "");
}

static Status require_end(const SourcePass *pass) {
    INTEGER(far);
    mpz_setbit(far, pass->walk->most_bits / 2);
    mpz_add(far, far, pass->at);
    return pass->last || judge_stretch(pass, far, NULL) != MAY_GIVE_MORE ? OK : refuse_endless(pass->walk);
}

/* Deals with the members up to `last` at once, if bounds allow that. */
static Status try_stretch(SourcePass *pass, mpz_srcptr last, bool *is_dealt_with) {
    const Prospect prospect = judge_stretch(pass, pass->at, last);
    *is_dealt_with = prospect != MAY_GIVE_MORE;
    return prospect == GIVES_THE_SAME ? visit_member(pass, pass->at)
                                      : budget_spend_inner(pass->walk->context, mpz_size(pass->at));
}

/* Steps over stretches, which double while that works, and halve while it doesn't. */
static Status skip_ahead(SourcePass *pass, bool *has_skipped, bool *goes_on) {
    INTEGER(end);
    *has_skipped = false;
    for (size_t bits = 1; bits && *goes_on;) {
        bool is_dealt_with;
        if (bits > pass->walk->most_bits && !pass->last)
            return refuse_endless(pass->walk);
        mpz_set_ui(end, 0);
        mpz_setbit(end, bits);
        mpz_add(end, end, pass->at);
        mpz_sub_ui(end, end, 1);
        if (pass->last)
            lower_to(end, pass->last);
        TRY(try_stretch(pass, end, &is_dealt_with));
        bits = is_dealt_with ? bits + 1 : bits - 1;
        if (!is_dealt_with)
            continue;
        *has_skipped = true;
        mpz_add_ui(pass->at, end, 1);
        TRY(find_member(pass, goes_on));
        if (*goes_on)
            TRY(try_stretch(pass, pass->last, &is_dealt_with));
        *goes_on = *goes_on && !is_dealt_with;
    }
    return OK;
}

/* Bounds are slow beside a visit, so they are tried only after members that gave nothing. */
static Status walk_in_order(SourcePass *pass) {
    for (uint64_t visits = 0, misses = 0, patience = 2;; visits++) {
        bool goes_on;
        bool is_over = false;
        TRY(find_member(pass, &goes_on));
        if (goes_on && (misses >= patience || (!pass->last && misses >= 2)))
            TRY(try_stretch(pass, pass->last, &is_over));
        if (goes_on && !is_over && misses >= patience) {
            bool has_skipped;
            TRY(skip_ahead(pass, &has_skipped, &goes_on));
            patience = has_skipped ? 2 : min_word(2 * patience, MOST_PATIENCE);
            misses = 0;
        }
        if (!goes_on || is_over)
            return OK;
        if (visits == FEW_MEMBERS)
            TRY(require_end(pass));
        const uint64_t wanted = pass->walk->wanted;
        TRY(visit_member(pass, pass->at));
        misses = pass->walk->wanted == wanted ? misses + 1 : 0;
        mpz_add_ui(pass->at, pass->at, 1);
    }
}

static Status walk_named_set(SourcePass *pass, const Item *source) {
    NAMED_SET(set);
    TRY(formula_named_set(pass->walk->context,
                          &(Formula){.named = source->named, .first = source->first, .last = source->second},
                          &pass->walk->scope, &set));
    mpz_set_ui(pass->at, 1);
    return walk_in_order(&(SourcePass){pass->walk, pass->depth, .set = &set, .at = pass->at});
}

static Status walk_digits(SourcePass *pass) {
    budget_count(pass->walk->context, conversion_steps(pass->at));
    for (unsigned digits = digits_of(pass->at); digits; digits &= digits - 1)
        TRY(visit_member(pass, WORD(lowest_bit(digits))));
    return OK;
}

static Status walk_list(SourcePass *pass, const Integers *list) {
    for (size_t i = 0; i < list->count; i++)
        TRY(visit_member(pass, list->items[i]));
    return OK;
}

/* A fault in a source's numbers is none if the condition is sure to fail, since that may guard them. */
static Status evaluate_ends(ResultWalk *walk, size_t depth, const Item *source, mpz_ptr first, mpz_ptr last,
                            bool *is_guarded) {
    Status status = expr_value(walk->context, source->first, &walk->scope, first);
    if (status == OK && source->second)
        status = expr_value(walk->context, source->second, &walk->scope, last);
    *is_guarded = false;
    if (status != TAKEAWAY_BAD_INPUT || !walk->result->condition)
        return status;
    const Context fault = *walk->context;
    BOUNDS(truth);
    if (bound_loops(walk, depth, walk->result->loop_count))
        walk_bounds_of(walk, walk->result->condition, &truth);
    *is_guarded = !bound_sign(&truth.most);
    return *is_guarded ? OK : BAD_INPUT_AT(walk->context, fault.offset, "%s", fault.message);
}

static Status walk_source(ResultWalk *walk, size_t depth, const Item *source) {
    INTEGER(first);
    INTEGER(last);
    SourcePass pass = {walk, depth, .at = first};
    if (source->kind == ITEM_NAMED_SET)
        return walk_named_set(&pass, source);
    if (source->kind == ITEM_LIST)
        return walk_list(&pass, &walk->scope.arguments[source->parameter]);
    if (source->kind == ITEM_SEQUENCE) {
        pass.term = source->first;
        return walk_in_order(&pass);
    }
    bool is_guarded;
    TRY(evaluate_ends(walk, depth, source, first, last, &is_guarded));
    if (is_guarded)
        return OK;
    if (source->kind == ITEM_AMOUNT)
        return visit_member(&pass, first);
    if (source->kind == ITEM_RANGE) {
        pass.last = source->second ? last : NULL;
        return walk_in_order(&pass);
    }
    return mpz_sgn(first) <= 0           ? OK
           : source->kind == ITEM_DIGITS ? walk_digits(&pass)
                                         : each_divisor(walk->context, first, visit_member, &pass);
}

static Status walk_loops(ResultWalk *walk, size_t depth) {
    if (depth == walk->result->loop_count)
        return visit_result(walk);
    const Loop *const loop = &walk->result->loops[depth];
    for (size_t i = 0; i < loop->source_count && !walk->is_done; i++)
        TRY(walk_source(walk, depth, &loop->sources[i]));
    return OK;
}

Status walk_result(ResultWalk *walk, const Result *result) {
    walk->result = result;
    walk->has_places = false;
    return walk_loops(walk, 0);
}
