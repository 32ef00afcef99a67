/* Rewritings that keep a set's members and make its form depend less on its spelling. */
#include "analysis/moves.h"
#include "base/budget.h"
#include "expr/trend.h"

/* Sets this small are written out; lists of named sets this short are compared with other items one by one.
 */
enum { MOST_LISTED = 1 << 12, MOST_COMPARED = 64 };

bool is_pile_fraction(Context *context, const Expr *expr, const Integers *arguments, long offset,
                      uint64_t divisor) {
    TREND(trend);
    INTEGER(value);
    if (!trend_of(&(TrendScope){context, arguments, NULL}, expr, &trend) ||
        mpz_cmp_ui(trend.period, MOST_LISTED) > 0)
        return false;
    mpz_mul_ui(value, trend.rise, divisor);
    if (mpz_cmp(value, trend.period) != 0)
        return false;
    /* Both sides rise alike, so one period decides. Pile 0 has no move either way. */
    for (long pile = 1; mpz_cmp_si(trend.period, pile) >= 0; pile++)
        if (expr_evaluate(context, expr, &(Scope){.arguments = arguments, .pile = WORD((uint64_t)pile)},
                          value) != OK ||
            !equals_word(value, (uint64_t)(pile + offset) / divisor))
            return false;
    return true;
}

static void remove_named_set(Terms *terms, size_t index) {
    const NamedSet spare = terms->named_sets[index];
    terms->named_sets[index] = terms->named_sets[--terms->named_count];
    terms->named_sets[terms->named_count] = spare;
}

static bool named_set_includes(const NamedSet *large, const NamedSet *small) {
    if (large->kind != small->kind)
        return large->kind == SET_PRIME_POWERS && small->kind == SET_PRIMES;
    switch (large->kind) {
    case SET_POWERS: return named_set_contains(large, small->size) == MEMBER_FOUND;
    case SET_POLYNOMIAL: return mpz_divisible_p(small->size, large->size);
    case SET_LINEAR:
        return mpz_divisible_p(small->size, large->size) &&
               named_set_contains(large, small->first) == MEMBER_FOUND;
    case SET_FACTORIALS:
    case SET_TRIANGULAR:
    case SET_FIBONACCI:
    case SET_PRIMES:
    case SET_PRIME_POWERS:
    case SET_PALINDROMES: return true;
    case SET_DESCRIBED: break;
    }
    return false;
}

/* Drops each named set that lies within another one of `others`, which may be the terms themselves. */
static void drop_named_sets_within(Terms *terms, const Terms *others) {
    for (size_t i = terms->named_count; others->named_count <= MOST_COMPARED && i-- > 0;)
        for (size_t j = 0; j < others->named_count; j++)
            if ((others != terms || j != i) &&
                named_set_includes(&others->named_sets[j], &terms->named_sets[i])) {
                remove_named_set(terms, i);
                break;
            }
}

/* Progressions that fill every class between them, such as `odd` and `2*k`, make an endless range. */
static Status add_covered_tail(Context *context, Terms *terms) {
    if (terms->named_count < 2 || terms->named_count > MOST_COMPARED)
        return OK;
    INTEGER(start);
    INTEGER(cycle);
    NamedSet progressions[MOST_COMPARED];
    Terms linear = {.named_sets = progressions};
    mpz_set_ui(cycle, 1);
    for (size_t i = 0; i < terms->named_count; i++)
        if (terms->named_sets[i].kind == SET_LINEAR) {
            progressions[linear.named_count++] = terms->named_sets[i];
            raise_to(start, terms->named_sets[i].first);
            mpz_lcm(cycle, cycle, terms->named_sets[i].size);
        }
    if (!linear.named_count || mpz_cmp_ui(cycle, MOST_LISTED) > 0)
        return OK;
    Finding finding = MEMBER_FOUND;
    INTEGER(probe);
    for (uint64_t step = 0; finding == MEMBER_FOUND && step < mpz_get_ui(cycle); step++) {
        mpz_add_ui(probe, start, step);
        TRY(terms_contain(context, &linear, probe, &finding));
    }
    return finding == MEMBER_FOUND ? spans_add(context, &terms->spans, start, NULL) : OK;
}

/* Writes out each named set that has few members up to `last`, beyond which it makes no difference. */
static Status list_named_sets(Context *context, Terms *terms, mpz_srcptr last) {
    INTEGER(from);
    INTEGER(member);
    for (size_t i = terms->named_count; !is_endless(last) && i-- > 0;) {
        const size_t before = terms->spans.count;
        mpz_set_ui(from, 1);
        while (named_set_next(&terms->named_sets[i], from, member) == MEMBER_FOUND &&
               mpz_cmp(member, last) <= 0 && terms->spans.count - before < MOST_LISTED &&
               mpz_size(member) < MOST_LISTED) {
            TRY(spans_add(context, &terms->spans, member, member));
            mpz_add_ui(from, member, 1);
            TRY(budget_spend_inner(context, named_set_cost(member, 1)));
        }
        if (mpz_cmp(member, last) > 0)
            remove_named_set(terms, i);
        else
            terms->spans.count = before;
    }
    spans_tidy(&terms->spans);
    return OK;
}

/* Drops the short spans that a named set holds anyway, as in `1,2,2^k`. */
static Status drop_held_spans(Context *context, Terms *terms) {
    const Terms named_sets = {.named_sets = terms->named_sets, .named_count = terms->named_count};
    INTEGER(amount);
    size_t kept = 0;
    for (size_t i = 0; i < terms->spans.count; i++) {
        const Span span = terms->spans.items[i];
        mpz_set(amount, span.first);
        Finding finding = MEMBER_FOUND;
        for (int held = 0; finding == MEMBER_FOUND && held < MOST_COMPARED && !ends_before(span.last, amount);
             held++) {
            TRY(terms_contain(context, &named_sets, amount, &finding));
            mpz_add_ui(amount, amount, finding == MEMBER_FOUND);
        }
        if (!ends_before(span.last, amount)) {
            terms->spans.items[i] = terms->spans.items[kept];
            terms->spans.items[kept++] = span;
        }
    }
    terms->spans.count = kept;
    return OK;
}

static Status normalise_terms(Context *context, Terms *terms, mpz_srcptr upto) {
    spans_tidy(&terms->spans);
    if (!terms->named_count)
        return OK;
    drop_named_sets_within(terms, terms);
    TRY(add_covered_tail(context, terms));
    spans_tidy(&terms->spans);
    INTEGER(last);
    mpz_set(last, upto);
    if (spans_are_endless(&terms->spans))
        lower_end(last, terms->spans.items[terms->spans.count - 1].first);
    TRY(list_named_sets(context, terms, last));
    if (terms->named_count && terms->named_count <= MOST_COMPARED && !spans_are_endless(&terms->spans))
        TRY(drop_held_spans(context, terms));
    return OK;
}

static Status apply_exclusions(Context *context, MoveSet *set) {
    Terms *const excluded = &set->excluded;
    drop_named_sets_within(&set->included, excluded);
    TRY(normalise_terms(context, excluded, moves_are_constant(set) ? moves_bound(set) : set->upto));
    TRY(spans_subtract(context, &set->included.spans, &excluded->spans));
    if (spans_are_endless(&excluded->spans)) {
        INTEGER(last);
        mpz_sub_ui(last, excluded->spans.items[--excluded->spans.count].first, 1);
        lower_end(set->upto, last);
        TRY(normalise_terms(context, &set->included, set->upto));
        TRY(spans_subtract(context, &set->included.spans, &excluded->spans));
    }
    if (!moves_are_constant(set))
        return OK;
    /* An excluded span is spent unless it may still hold a member of a named set. */
    INTEGER(member);
    bool spent = set->included.named_count <= MOST_COMPARED;
    for (size_t i = 0; spent && i < excluded->spans.count; i++)
        for (size_t j = 0; spent && j < set->included.named_count; j++) {
            named_set_next(&set->included.named_sets[j], excluded->spans.items[i].first, member);
            spent = ends_before(excluded->spans.items[i].last, member);
            TRY(budget_spend_inner(context, named_set_cost(member, 1)));
        }
    if (spent)
        excluded->spans.count = 0;
    return OK;
}

Status moves_normalise(Context *context, MoveSet *set) {
    TRY(normalise_terms(context, &set->included, set->upto));
    if (!terms_are_empty(&set->excluded))
        TRY(apply_exclusions(context, set));
    if (!is_endless(set->upto))
        spans_cut_after(&set->included.spans, set->upto);
    if (moves_are_constant(set) && terms_are_empty(&set->included))
        mpz_set_ui(set->upto, 0);
    return OK;
}
