#include "analysis/moves.h"

#include "base/budget.h"
#include "base/memory.h"

/* How many limbs of candidates that a named set excludes a search steps over, before it gives up. */
enum { MOST_EXCLUSIONS = 1 << 12 };

void moves_init(MoveSet *set) {
    *set = (MoveSet){0};
    mpz_init_set_si(set->upto, -1);
}

void moves_empty(MoveSet *set) {
    set->included.spans.count = set->included.named_count = 0;
    set->excluded.spans.count = set->excluded.named_count = 0;
    set->variable_count = 0;
    if (!is_endless(set->upto))
        set_endless(set->upto);
}

static void terms_free(Context *context, Terms *terms) {
    spans_free(context, &terms->spans);
    for (size_t i = 0; i < terms->named_sets_initialised; i++)
        mpz_clears(terms->named_sets[i].size, terms->named_sets[i].first, NULL);
    release(context, terms->named_sets);
    memory_refund(context, &terms->charged);
}

void moves_free(Context *context, MoveSet *set) {
    terms_free(context, &set->included);
    terms_free(context, &set->excluded);
    mpz_clear(set->upto);
    release(context, set->variable_items);
}

Status terms_add_named_set(Context *context, Terms *terms, NamedSetKind kind, mpz_srcptr size,
                           mpz_srcptr first) {
    if (terms->named_count == terms->named_sets_initialised) {
        TRY(RESERVE(context, terms->named_sets, terms->named_count + 1));
        NamedSet *const fresh = &terms->named_sets[terms->named_sets_initialised++];
        mpz_inits(fresh->size, fresh->first, NULL);
    }
    NamedSet *const named = &terms->named_sets[terms->named_count];
    named->kind = kind;
    TRY(integer_keep(context, named->size, size, &terms->charged));
    TRY(integer_keep(context, named->first, first, &terms->charged));
    terms->named_count++;
    return OK;
}

Status terms_contain(Context *context, const Terms *terms, mpz_srcptr amount, Finding *finding) {
    *finding = spans_contain(&terms->spans, amount) ? MEMBER_FOUND : MEMBER_NONE;
    for (size_t i = 0; *finding != MEMBER_FOUND && i < terms->named_count; i++) {
        const Finding in_named_set = named_set_contains(&terms->named_sets[i], amount);
        *finding = in_named_set == MEMBER_NONE ? *finding : in_named_set;
        TRY(budget_spend_inner(context, named_set_cost(amount, 1)));
    }
    return OK;
}

mpz_srcptr moves_bound(const MoveSet *set) {
    const Spans *const spans = &set->included.spans;
    return set->included.named_count || !spans->count ? set->upto : spans->items[spans->count - 1].last;
}

static Status terms_next_in_class(Context *context, const Terms *terms, mpz_srcptr from, uint64_t residue,
                                  uint64_t modulus, mpz_ptr member, Finding *result) {
    *result = MEMBER_NONE;
    for (const Span *span = spans_find(&terms->spans, from);
         *result == MEMBER_NONE && span && span < terms->spans.items + terms->spans.count; span++) {
        assign(member, compare(from, span->first) > 0 ? from : span->first);
        if (modulus > 1)
            raise_to_class(member, residue, modulus);
        *result = ends_before(span->last, member) ? MEMBER_NONE : MEMBER_FOUND;
        budget_count(context, 8 + mpz_size(member));
    }
    for (size_t i = 0; i < terms->named_count; i++) {
        INTEGER(later);
        mpz_ptr candidate = *result == MEMBER_NONE ? member : later;
        const Finding finding =
            named_set_next_in_class(&terms->named_sets[i], from, residue, modulus, candidate);
        TRY(budget_spend_inner(context, named_set_cost(candidate, modulus)));
        const int order = *result == MEMBER_NONE ? -1 : compare(candidate, member);
        if (finding != MEMBER_NONE && (order < 0 || (order == 0 && finding == MEMBER_FOUND))) {
            mpz_swap(member, candidate);
            *result = finding;
        }
    }
    return OK;
}

/* How far the terms hold `member`, which they do hold, and every `step`th number after it. */
static void terms_run(const Terms *terms, mpz_srcptr member, uint64_t step, mpz_ptr last) {
    const Span *const span = spans_find(&terms->spans, member);
    assign(last, span && compare(span->first, member) <= 0 ? span->last : member);
    for (size_t i = 0; i < terms->named_count; i++) {
        const NamedSet *const named = &terms->named_sets[i];
        if (named->kind == SET_LINEAR && mpz_divisible_p(WORD(step), named->size) &&
            named_set_contains(named, member) == MEMBER_FOUND)
            set_endless(last);
    }
}

Status moves_next_in_class(Context *context, const MoveSet *set, mpz_srcptr from, uint64_t residue,
                           uint64_t modulus, mpz_ptr member, Finding *finding) {
    assert(moves_are_constant(set) && mpz_sgn(from) > 0 && residue < modulus && from != member);
    INTEGER(after);
    for (size_t excluded_limbs = 0;; from = after) {
        TRY(terms_next_in_class(context, &set->included, from, residue, modulus, member, finding));
        if (*finding != MEMBER_NONE && ends_before(set->upto, member))
            *finding = MEMBER_NONE;
        if (*finding == MEMBER_FOUND && excluded_limbs > MOST_EXCLUSIONS)
            *finding = MEMBER_UNKNOWN;
        if (*finding != MEMBER_FOUND)
            return OK;
        Finding excluded;
        TRY(terms_contain(context, &set->excluded, member, &excluded));
        assert(mpz_cmp(member, from) >= 0 && mpz_fdiv_ui(member, modulus) == residue);
        if (excluded != MEMBER_FOUND) {
            *finding = excluded == MEMBER_NONE ? MEMBER_FOUND : MEMBER_UNKNOWN;
            return OK;
        }
        excluded_limbs += spans_contain(&set->excluded.spans, member) ? 0 : mpz_size(member);
        terms_run(&set->excluded, member, modulus, after);
        if (is_endless(after)) {
            *finding = MEMBER_NONE;
            return OK;
        }
        mpz_add_ui(after, after, 1);
    }
}

Status moves_run(Context *context, const MoveSet *set, mpz_srcptr member, uint64_t step, mpz_ptr last) {
    terms_run(&set->included, member, step, last);
    lower_end(last, set->upto);
    if (terms_are_empty(&set->excluded) || mpz_cmp(last, member) == 0)
        return OK;
    INTEGER(hole);
    Finding finding;
    TRY(terms_next_in_class(context, &set->excluded, member, mpz_fdiv_ui(member, step), step, hole,
                            &finding));
    if (finding != MEMBER_NONE) {
        mpz_sub_ui(hole, hole, 1);
        raise_to(hole, member);
        lower_end(last, hole);
    }
    return OK;
}
