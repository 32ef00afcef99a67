#include "rule/amounts.h"

#include "base/budget.h"
#include "base/divisors.h"
#include "base/gallop.h"
#include "base/spans.h"
#include "rule/arrows/result_walk.h"

/* So few candidates are tested one by one, which needs no factors. */
enum { FEW_CANDIDATES = 64 };

void amount_walk_init(AmountWalk *walk, Context *context, RangeVisitor *visit, void *data, uint64_t *tries) {
    *walk = (AmountWalk){.context = context, .visit = visit, .data = data};
    walk->tries = tries;
    mpz_init(walk->first);
    mpz_init(walk->last);
}

void amount_walk_clear(AmountWalk *walk) {
    mpz_clear(walk->first);
    mpz_clear(walk->last);
}

void amount_walk_bound(AmountWalk *walk, mpz_srcptr first, mpz_srcptr last) {
    walk->has_first = true;
    walk->has_last = last != NULL;
    mpz_set(walk->first, first);
    if (last)
        mpz_set(walk->last, last);
}

static Status spend_try(const AmountWalk *walk, mpz_srcptr number) {
    if (!*walk->tries)
        return UNDECIDED(walk->context, "the moves are too many to go through");
    --*walk->tries;
    return budget_spend_inner(walk->context, 8 + mpz_size(number));
}

static bool is_past(const AmountWalk *walk, mpz_srcptr number) {
    return walk->has_last && compare(number, walk->last) > 0;
}

static Status visit_within_bounds(AmountWalk *walk, mpz_srcptr first, mpz_srcptr last) {
    if (walk->has_first && compare(first, walk->first) < 0)
        first = walk->first;
    if (walk->has_last && (!last || is_past(walk, last)))
        last = walk->last;
    return last && compare(first, last) > 0 ? OK : walk->visit(walk, first, last);
}

Status walk_range(AmountWalk *walk, mpz_srcptr first, mpz_srcptr last) {
    TRY(spend_try(walk, first));
    return visit_within_bounds(walk, first, last);
}

Status collect_spans(AmountWalk *walk, mpz_srcptr first, mpz_srcptr last) {
    return spans_add(walk->context, walk->data, first, last);
}

static Status walk_word(void *walk, uint64_t number) {
    return walk_range(walk, WORD(number), WORD(number));
}

/* Where most members up to a small bound are wanted, listing them all is much quicker than seeking each. */
static bool wants_most_members(const AmountWalk *walk) {
    return *walk->tries > UINT64_MAX / 2 && walk->has_last && mpz_sgn(walk->last) > 0 &&
           mpz_fits_uint_p(walk->last) && mpz_cmp_ui(walk->first, mpz_get_ui(walk->last) / 2) <= 0;
}

Status walk_named_set(AmountWalk *walk, const NamedSet *named) {
    if (wants_most_members(walk))
        return named_set_each(walk->context, named, mpz_get_ui(walk->last), walk_word, walk);
    INTEGER(from);
    INTEGER(member);
    for (mpz_set_ui(from, 1);; mpz_add_ui(from, member, 1)) {
        if (walk->has_first)
            raise_to(from, walk->first);
        const Finding finding = is_past(walk, from) ? MEMBER_NONE : named_set_next(named, from, member);
        if (finding == MEMBER_NONE || is_past(walk, member))
            return OK;
        if (finding == MEMBER_UNKNOWN)
            return unknown_member(walk->context, member);
        budget_count(walk->context, named_set_cost(member, 1) / 8);
        TRY(walk_range(walk, member, member));
    }
}

/* A tree as a function of its index or its member, turned over if it falls. */
typedef struct {
    Context *context;
    const Expr *tree;
    const Scope *scope;
    bool is_of_index, is_negated;
} TreeFunction;

static Status evaluate_function(const void *data, mpz_srcptr x, mpz_ptr value) {
    const TreeFunction *const function = data;
    Scope scope = *function->scope;
    *(function->is_of_index ? &scope.index : &scope.member) = x;
    TRY(expr_value(function->context, function->tree, &scope, value));
    if (function->is_negated)
        mpz_neg(value, value);
    return OK;
}

static Status walk_sequence(AmountWalk *walk, const Expr *term, const Scope *scope) {
    const TreeFunction function = {walk->context, term, scope, .is_of_index = true};
    INTEGER(index);
    INTEGER(value);
    INTEGER(target);
    TRY(evaluate_function(&function, index, target));
    for (;; mpz_add_ui(index, index, 1)) {
        if (walk->has_first)
            raise_to(target, walk->first);
        if (is_past(walk, target))
            return OK;
        TRY(gallop(evaluate_function, &function, target, NULL, index));
        TRY(evaluate_function(&function, index, value));
        TRY(walk_range(walk, value, value));
        mpz_add_ui(target, value, 1);
    }
}

static Status walk_number(void *walk, mpz_srcptr number) {
    return walk_range(walk, number, number);
}

static Status walk_divisors(AmountWalk *walk, mpz_srcptr pile) {
    INTEGER(candidate);
    mpz_sub(candidate, walk->last, walk->first);
    if (!walk->has_first || !walk->has_last || mpz_cmp_ui(candidate, FEW_CANDIDATES) >= 0)
        return each_divisor(walk->context, pile, walk_number, walk);
    for (mpz_set(candidate, walk->first); !is_past(walk, candidate); mpz_add_ui(candidate, candidate, 1))
        if (mpz_sgn(candidate) > 0 && mpz_divisible_p(pile, candidate))
            TRY(walk_range(walk, candidate, candidate));
    return OK;
}

static Status walk_ends(AmountWalk *walk, const Formula *formula, const Scope *scope) {
    INTEGER(first);
    INTEGER(last);
    if (formula->first)
        TRY(expr_value(walk->context, formula->first, scope, first));
    if (formula->last)
        TRY(expr_value(walk->context, formula->last, scope, last));
    return walk_range(walk, first, formula->kind == FORMULA_EQUAL ? first : formula->last ? last : NULL);
}

static Status walk_named_formula(AmountWalk *walk, const Formula *formula, const Scope *scope) {
    NAMED_SET(set);
    TRY(formula_named_set(walk->context, formula, scope, &set));
    return walk_named_set(walk, &set);
}

static Status walk_digits(AmountWalk *walk, mpz_srcptr pile) {
    budget_count(walk->context, conversion_steps(pile));
    for (unsigned digits = digits_of(pile), digit = 1; digit < 10; digit++)
        if (digits >> digit & 1)
            TRY(walk_range(walk, WORD(digit), WORD(digit)));
    return OK;
}

static bool may_be_within_bounds(ResultWalk *loops) {
    const AmountWalk *const walk = loops->data;
    return bound_compare(&loops->place_bounds->most, walk->first) >= 0 &&
           (!walk->has_last || bound_compare(&loops->place_bounds->least, walk->last) <= 0);
}

static Status visit_nested_amount(ResultWalk *loops, bool *is_wanted) {
    AmountWalk *const walk = loops->data;
    *is_wanted = compare(loops->places[0], walk->first) >= 0 && !is_past(walk, loops->places[0]);
    return walk_number(walk, loops->places[0]);
}

static Status walk_nest(AmountWalk *walk, const Result *nest, const Scope *scope) {
    if (!walk->has_last && !nest_is_finite(nest)) { /* it has no end, so no number of tries would do */
        *walk->tries = 0;
        return spend_try(walk, walk->first);
    }
    RESULT_WALK(loops, walk->context, scope->arguments);
    loops.scope.pile = scope->pile;
    loops.may_want = may_be_within_bounds;
    loops.visit = visit_nested_amount;
    loops.data = walk;
    result_walk_allow(&loops, scope->pile ? scope->pile : walk->last);
    return walk_result(&loops, nest);
}

/* For a formula with a subject: the numbers that this may be. */
static Status walk_subject(AmountWalk *walk, const Formula *formula, const Scope *scope) {
    return formula->kind == FORMULA_TERM      ? walk_sequence(walk, formula->first, scope)
           : formula->kind == FORMULA_NAMED   ? walk_named_formula(walk, formula, scope)
           : formula->kind == FORMULA_DIVISOR ? walk_divisors(walk, scope->pile)
           : formula->kind == FORMULA_NESTED  ? walk_nest(walk, formula->nest, scope)
           : formula->kind == FORMULA_DIGIT   ? walk_digits(walk, scope->pile)
                                              : walk_ends(walk, formula, scope);
}

/* A walk of some of a formula's parts, on behalf of the walk of the whole. */
typedef struct {
    AmountWalk *outer;
    const Formula *formula;
    size_t next_part;
    const Scope *scope;
} InnerWalk;

/* Gives a walk of the subject's numbers the bounds that match those on the amounts. */
static void bound_subject(AmountWalk *numbers, const InnerWalk *inner, FormulaSubject subject) {
    const AmountWalk *const amounts = inner->outer;
    amount_walk_bound(numbers, amounts->first, amounts->has_last ? amounts->last : NULL);
    if (subject != OF_LEFT)
        return;
    mpz_sub(numbers->first, inner->scope->pile, amounts->last);
    mpz_sub(numbers->last, inner->scope->pile, amounts->first);
}

static Status visit_left(AmountWalk *walk, mpz_srcptr first, mpz_srcptr last) {
    const InnerWalk *const inner = walk->data;
    INTEGER(least);
    INTEGER(most);
    mpz_sub(least, inner->scope->pile, last);
    mpz_sub(most, inner->scope->pile, first);
    TRY(visit_within_bounds(inner->outer, least, most));
    bound_subject(walk, inner, OF_LEFT);
    return OK;
}

static Status walk_left(AmountWalk *walk, const Formula *formula, const Scope *scope) {
    InnerWalk inner = {walk, formula, 0, scope};
    AMOUNT_WALK(numbers, walk->context, visit_left, &inner, walk->tries);
    bound_subject(&numbers, &inner, OF_LEFT);
    return walk_subject(&numbers, formula, scope);
}

/* Visits the amounts from `first` to `last` that pass the test. */
static Status test_each(AmountWalk *walk, const Expr *test, const Scope *outer, mpz_srcptr first,
                        mpz_srcptr last) {
    INTEGER(take);
    Scope scope = *outer;
    scope.take = take;
    for (mpz_set(take, first); (!last || compare(take, last) <= 0) && !is_past(walk, take);
         mpz_add_ui(take, take, 1)) {
        bool holds;
        TRY(expr_holds(walk->context, test, &scope, &holds));
        TRY(holds ? walk_range(walk, take, take) : spend_try(walk, take));
    }
    return OK;
}

/* A visitor may have narrowed the outer walk. */
static void narrow_to(AmountWalk *walk, const AmountWalk *outer) {
    if (outer->has_last && (!walk->has_last || compare(outer->last, walk->last) < 0)) {
        mpz_set(walk->last, outer->last);
        walk->has_last = true;
    }
}

static Status pass_on(AmountWalk *walk, mpz_srcptr first, mpz_srcptr last) {
    TRY(visit_within_bounds(walk->data, first, last));
    narrow_to(walk, walk->data);
    return OK;
}

static Status walk_all(AmountWalk *walk, const Formula *all, size_t part, const Scope *scope);

/* Gets what satisfies one part, and walks the later parts within that. */
static Status visit_candidates(AmountWalk *walk, mpz_srcptr first, mpz_srcptr last) {
    const InnerWalk *const inner = walk->data;
    const Formula *const next = inner->formula->parts[inner->next_part];
    if (inner->next_part + 1 == inner->formula->count && next->kind == FORMULA_TEST &&
        next->first->uses & USES_TAKE) {
        TRY(test_each(inner->outer, next->first, inner->scope, first, last));
    } else {
        AMOUNT_WALK(rest, walk->context, pass_on, inner->outer, walk->tries);
        amount_walk_bound(&rest, first, last);
        TRY(walk_all(&rest, inner->formula, inner->next_part, inner->scope));
    }
    narrow_to(walk, inner->outer);
    return OK;
}

static Status walk_all(AmountWalk *walk, const Formula *all, size_t part, const Scope *scope) {
    const Formula *const first = all->parts[part];
    if (part + 1 == all->count)
        return walk_formula(walk, first, scope);
    if (first->kind == FORMULA_TEST && !(first->first->uses & USES_TAKE)) {
        bool holds;
        TRY(expr_holds(walk->context, first->first, scope, &holds));
        return holds ? walk_all(walk, all, part + 1, scope) : OK;
    }
    InnerWalk inner = {walk, all, part + 1, scope};
    AMOUNT_WALK(candidates, walk->context, visit_candidates, &inner, walk->tries);
    bound_subject(&candidates, &inner, OF_TAKE);
    return walk_formula(&candidates, first, scope);
}

static Status walk_test(AmountWalk *walk, const Expr *test, const Scope *scope) {
    if (test->uses & USES_TAKE)
        return test_each(walk, test, scope, walk->first, NULL);
    bool holds;
    TRY(expr_holds(walk->context, test, scope, &holds));
    return holds ? walk_range(walk, walk->first, NULL) : OK;
}

/* Visits the gaps between the amounts that satisfy the formula, which it gathers in `holes`. */
static Status walk_gaps(AmountWalk *walk, const Formula *formula, const Scope *scope, Spans *holes) {
    TRY(list_amounts(walk->context, formula, scope, walk->first, walk->has_last ? walk->last : NULL,
                     walk->tries, holes));
    INTEGER(first);
    INTEGER(last);
    for (size_t i = 0; i < holes->count; i++) {
        mpz_sub_ui(last, holes->items[i].first, 1);
        TRY(visit_within_bounds(walk, first, last));
        mpz_add_ui(first, holes->items[i].last, 1);
    }
    return spans_are_endless(holes) ? OK : visit_within_bounds(walk, first, NULL);
}

/* Where the first number moves one way as the member grows, steps over members that can add nothing. */
static Status next_member(AmountWalk *members, mpz_srcptr last, mpz_ptr member) {
    const InnerWalk *const inner = members->data;
    const Formula *const some = inner->formula;
    const TreeFunction function = {members->context, some->numbers->first, inner->scope, false,
                                   some->drift == DRIFT_FALLS};
    AMOUNT_WALK(numbers, members->context, NULL, NULL, NULL);
    INTEGER(target);
    bound_subject(&numbers, inner, some->numbers->subject);
    TRY(evaluate_function(&function, member, target));
    if (!function.is_negated && is_past(&numbers, target)) {
        amount_walk_bound(members, member, member);
    } else if (some->numbers->kind == FORMULA_EQUAL) {
        mpz_add_ui(target, target, !some->tests_member);
        if (!function.is_negated)
            raise_to(target, numbers.first);
        mpz_add_ui(member, member, 1);
        TRY(gallop(evaluate_function, &function, target, some->drift == DRIFT_RISES_FOR_EVER ? NULL : last,
                   member));
        amount_walk_bound(members, member, NULL);
        return OK;
    }
    mpz_add_ui(member, member, 1);
    return OK;
}

static Status visit_members(AmountWalk *members, mpz_srcptr first, mpz_srcptr last) {
    const InnerWalk *const inner = members->data;
    INTEGER(member);
    INTEGER(end);
    Scope scope = *inner->scope;
    scope.member = member;
    mpz_set(end, last ? last : first);
    for (mpz_set(member, first); (!last || compare(member, end) <= 0) && !is_past(members, member);) {
        TRY(spend_try(members, member));
        TRY(walk_formula(inner->outer, inner->formula->parts[1], &scope));
        if (inner->formula->drift == DRIFT_UNKNOWN)
            mpz_add_ui(member, member, 1);
        else
            TRY(next_member(members, last ? end : NULL, member));
    }
    return OK;
}

static Status walk_members(AmountWalk *walk, const Formula *some, const Scope *scope) {
    /* To step over members evaluates the amount, so a guard on the pile is tested first. */
    const Formula *const body = some->parts[1];
    for (size_t i = 0; body->kind == FORMULA_ALL && i < body->count && formula_tests_pile(body->parts[i]);
         i++) {
        bool holds;
        TRY(expr_holds(walk->context, body->parts[i]->first, scope, &holds));
        if (!holds)
            return OK;
    }
    InnerWalk inner = {walk, some, 0, scope};
    AMOUNT_WALK(members, walk->context, visit_members, &inner, walk->tries);
    return walk_formula(&members, some->parts[0], scope);
}

Status walk_formula(AmountWalk *walk, const Formula *formula, const Scope *scope) {
    if (formula_has_subject(formula))
        return (formula->subject == OF_LEFT ? walk_left : walk_subject)(walk, formula, scope);
    if (formula->kind == FORMULA_TEST)
        return walk_test(walk, formula->first, scope);
    if (formula->kind == FORMULA_ALL)
        return walk_all(walk, formula, 0, scope);
    if (formula->kind == FORMULA_SOME_MEMBER)
        return walk_members(walk, formula, scope);
    if (formula->kind == FORMULA_NOT) {
        Spans holes = {0};
        const Status status = walk_gaps(walk, formula->parts[0], scope, &holes);
        spans_free(walk->context, &holes);
        return status;
    }
    assert(formula->kind == FORMULA_ANY);
    for (size_t i = 0; i < formula->count; i++)
        TRY(walk_formula(walk, formula->parts[i], scope));
    return OK;
}

Status list_amounts(Context *context, const Formula *formula, const Scope *scope, mpz_srcptr first,
                    mpz_srcptr last, uint64_t *tries, Spans *amounts) {
    AMOUNT_WALK(walk, context, collect_spans, amounts, tries);
    amount_walk_bound(&walk, first, last);
    amounts->count = 0;
    const Status status = walk_formula(&walk, formula, scope);
    spans_tidy(amounts);
    return status;
}

static Status keep_least(AmountWalk *walk, mpz_srcptr first, mpz_srcptr last) {
    (void)last;
    mpz_set(walk->data, first);
    mpz_sub_ui(walk->last, walk->data, 1);
    walk->has_last = true;
    return OK;
}

Status first_amount(Context *context, const Formula *formula, const Scope *scope, mpz_srcptr first,
                    mpz_srcptr last, uint64_t *tries, mpz_ptr amount) {
    AMOUNT_WALK(walk, context, keep_least, amount, tries);
    amount_walk_bound(&walk, first, last);
    mpz_set_ui(amount, 0);
    return walk_formula(&walk, formula, scope);
}
