#include "rule/divide.h"

#include "base/budget.h"
#include "rule/amounts.h"
#include "rule/least_amount.h"

/* A set is listed if that takes so few tries, and a factor this small has its remainders tried one by one. */
enum { MOST_TRIES = 1 << 12, LARGEST_TRIED_FACTOR = 1 << 8 };

#define LARGEST_LISTED ((uint64_t)1 << 56)

typedef struct {
    TreeStore *store;
    Context *context;
    Scope scope;
    mpz_srcptr factor;
} Division;

static const Formula *refuse(const Division *work) {
    if (work->store->builder.status == OK)
        store_accepts(work->store, UNDECIDED(work->context, "the moves aren't seen to have a common factor"));
    return NULL;
}

/* The amounts that lie from `first` to `last`, which may be NULL, once they are multiplied by the factor. */
static const Formula *divide_range(const Division *work, mpz_srcptr first, mpz_srcptr last) {
    INTEGER(least);
    INTEGER(most);
    mpz_cdiv_q(least, first, work->factor);
    mpz_fdiv_q(most, last ? last : first, work->factor);
    return formula_of_trees(work->store, FORMULA_BETWEEN, OF_TAKE, store_number(work->store, least),
                            last ? store_number(work->store, most) : NULL);
}

/* In each of the next four, `*are_multiples` says whether the amounts that satisfy the formula all are. */
static const Formula *divide_ends(const Division *work, const Formula *formula, bool *are_multiples) {
    INTEGER(first);
    INTEGER(last);
    const Expr *const end = formula->kind == FORMULA_EQUAL ? formula->first : formula->last;
    if ((formula->first &&
         !store_accepts(work->store, expr_value(work->context, formula->first, &work->scope, first))) ||
        (end && !store_accepts(work->store, expr_value(work->context, end, &work->scope, last))))
        return NULL;
    raise_to(first, WORD(1));
    *are_multiples = end && (mpz_cmp(first, last) > 0 ||
                             (mpz_cmp(first, last) == 0 && mpz_divisible_p(first, work->factor)));
    return divide_range(work, first, end ? last : NULL);
}

static const Formula *divide_progression(const Division *work, const Formula *formula, bool *are_multiples) {
    NAMED_SET(set);
    if (!store_accepts(work->store, formula_named_set(work->context, formula, &work->scope, &set)) ||
        !mpz_divisible_p(set.size, work->factor) || !mpz_divisible_p(set.first, work->factor))
        return refuse(work);
    *are_multiples = true;
    if (mpz_cmp(set.size, work->factor) == 0)
        return divide_range(work, set.first, NULL);
    mpz_divexact(set.size, set.size, work->factor);
    mpz_divexact(set.first, set.first, work->factor);
    return formula_of_numbers(work->store,
                              &(Item){ITEM_NAMED_SET, .named = SET_LINEAR,
                                      .first = store_number(work->store, set.size),
                                      .second = store_number(work->store, set.first)},
                              OF_TAKE);
}

static const Formula *divide_test(const Division *work, const Formula *test, bool *are_multiples) {
    ExprBuilder *const builder = &work->store->builder;
    const uint64_t factor = clamp_to_word(work->factor, LARGEST_TRIED_FACTOR + 1);
    INTEGER(amount);
    *are_multiples = factor <= LARGEST_TRIED_FACTOR;
    for (uint64_t residue = 1; *are_multiples && residue < factor; residue++) {
        Finding finding;
        mpz_set_ui(amount, residue);
        *are_multiples = store_accepts(work->store, least_amount(work->context, test, &work->scope, true,
                                                                 factor, amount, &finding)) &&
                         finding == MEMBER_NONE;
    }
    const Expr *const multiple =
        store_keep(work->store, NODE(MULTIPLY, BIG(work->factor), build_leaf(builder, EXPR_TAKE)));
    return formula_of_trees(work->store, FORMULA_TEST, OF_TAKE,
                            store_substitution(work->store, test->first, EXPR_TAKE, multiple), NULL);
}

static const Formula *divide(const Division *work, const Formula *formula, bool *are_multiples) {
    const FormulaKind kind = formula->kind;
    *are_multiples = kind == FORMULA_ANY;
    if (kind == FORMULA_EQUAL || kind == FORMULA_BETWEEN)
        return divide_ends(work, formula, are_multiples);
    if (kind == FORMULA_NAMED && formula->named == SET_LINEAR)
        return divide_progression(work, formula, are_multiples);
    if (kind == FORMULA_TEST)
        return divide_test(work, formula, are_multiples);
    if (kind != FORMULA_ALL && kind != FORMULA_ANY && kind != FORMULA_NOT)
        return refuse(work);
    Formula *const whole = formula_new(work->store, kind, formula->count);
    for (size_t i = 0; work->store->builder.status == OK && i < formula->count; i++) {
        bool part_has_multiples = false;
        formula_add(whole, divide(work, formula->parts[i], &part_has_multiples));
        *are_multiples = kind == FORMULA_ANY ? *are_multiples && part_has_multiples
                                             : kind == FORMULA_ALL && (*are_multiples || part_has_multiples);
    }
    return whole;
}

static const Formula *divide_listed(const Division *work, const Spans *amounts, bool *are_multiples) {
    Formula *const any = formula_new(work->store, FORMULA_ANY, amounts->count);
    *are_multiples = true;
    for (size_t i = 0; *are_multiples && i < amounts->count; i++) {
        const Span *const span = &amounts->items[i];
        *are_multiples = span_is_single(span) && mpz_divisible_p(span->first, work->factor);
        formula_add(any, divide_range(work, span->first, span->first));
    }
    return any;
}

const Formula *divide_moves(TreeStore *store, const Formula *moves, mpz_srcptr factor) {
    const Division work = {store, store->builder.context, {.arguments = store->arguments}, factor};
    if (moves->reads_pile)
        return refuse(&work);
    bool are_multiples = false;
    const Formula *divided = NULL;
    Spans amounts = {0};
    bool is_listed;
    uint64_t largest; /* an endless set may be cut off by what is left out of it */
    if (store_accepts(store, largest_amount(work.context, moves, &work.scope, LARGEST_LISTED, &largest)) &&
        store_accepts(store, list_if_few(work.context, moves, &work.scope,
                                         largest > LARGEST_LISTED ? NULL : WORD(largest), MOST_TRIES,
                                         &amounts, &is_listed)))
        divided =
            is_listed ? divide_listed(&work, &amounts, &are_multiples) : divide(&work, moves, &are_multiples);
    spans_free(work.context, &amounts);
    return are_multiples && store->builder.status == OK ? divided : refuse(&work);
}
