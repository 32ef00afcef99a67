#include "base/spans.h"

#include <stdlib.h>

#include "base/memory.h"

Status spans_add(Context *context, Spans *spans, mpz_srcptr first, mpz_srcptr last) {
    if (spans->count == spans->initialised) {
        TRY(RESERVE(context, spans->items, spans->count + 1));
        Span *const fresh = &spans->items[spans->initialised++];
        mpz_inits(fresh->first, fresh->last, NULL);
    }
    assert(mpz_sgn(first) >= 0 && (!last || !ends_before(last, first)));
    Span *const span = &spans->items[spans->count];
    TRY(integer_keep(context, span->first, first, &spans->charged));
    if (last)
        TRY(integer_keep(context, span->last, last, &spans->charged));
    else
        set_endless(span->last);
    spans->count++;
    return OK;
}

static int compare_spans(const void *a, const void *b) {
    return compare(((const Span *)a)->first, ((const Span *)b)->first);
}

/* Whether a span that starts at `first` overlaps or touches one that ends at `last`. */
static bool joins(mpz_srcptr last, mpz_srcptr first) {
    if (is_endless(last))
        return true;
    if (is_word(last) && is_word(first))
        return mpz_get_ui(first) <= mpz_get_ui(last) || mpz_get_ui(first) - mpz_get_ui(last) == 1;
    INTEGER(gap);
    mpz_sub(gap, first, last);
    return mpz_cmp_ui(gap, 1) <= 0;
}

__attribute__((unused)) static bool are_tidy(const Spans *spans) {
    for (size_t i = 1; i < spans->count; i++)
        if (joins(spans->items[i - 1].last, spans->items[i].first))
            return false;
    return true;
}

void spans_tidy(Spans *spans) {
    if (spans->count < 2)
        return;
    Span *const items = spans->items;
    for (size_t i = 1; i < spans->count; i++)
        if (compare_spans(&items[i - 1], &items[i]) > 0) {
            qsort(items, spans->count, sizeof *items, compare_spans);
            break;
        }
    size_t kept = 0;
    for (size_t i = 1; i < spans->count; i++) {
        if (!joins(items[kept].last, items[i].first)) {
            const Span spare = items[++kept];
            items[kept] = items[i];
            items[i] = spare;
        } else if (ends_before(items[kept].last, items[i].last)) {
            mpz_swap(items[kept].last, items[i].last);
        }
    }
    spans->count = kept + 1;
    assert(are_tidy(spans));
}

const Span *spans_find(const Spans *spans, mpz_srcptr from) {
    size_t low = 0;
    size_t high = spans->count;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if (ends_before(spans->items[middle].last, from))
            low = middle + 1;
        else
            high = middle;
    }
    return low < spans->count ? &spans->items[low] : NULL;
}

bool spans_contain(const Spans *spans, mpz_srcptr number) {
    const Span *const span = spans_find(spans, number);
    return span && compare(span->first, number) <= 0;
}

bool spans_equal(const Spans *a, const Spans *b) {
    if (a->count != b->count)
        return false;
    for (size_t i = 0; i < a->count; i++)
        if (compare(a->items[i].first, b->items[i].first) != 0 ||
            compare(a->items[i].last, b->items[i].last) != 0)
            return false;
    return true;
}

void spans_cut_after(Spans *spans, mpz_srcptr last) {
    while (spans->count && ends_before(last, spans->items[spans->count - 1].first))
        spans->count--;
    if (spans->count)
        lower_end(spans->items[spans->count - 1].last, last);
}

static Status add_difference(Context *context, Spans *result, const Span *span, const Spans *removed) {
    INTEGER(first);
    INTEGER(last);
    mpz_set(first, span->first);
    while (!ends_before(span->last, first)) {
        const Span *const hole = spans_find(removed, first);
        if (!hole || ends_before(span->last, hole->first))
            return spans_add(context, result, first, span->last);
        mpz_sub_ui(last, hole->first, 1);
        if (compare(first, last) <= 0)
            TRY(spans_add(context, result, first, last));
        if (is_endless(hole->last))
            break;
        mpz_add_ui(first, hole->last, 1);
    }
    return OK;
}

Status spans_subtract(Context *context, Spans *spans, const Spans *removed) {
    if (!removed->count)
        return OK;
    assert(are_tidy(spans) && are_tidy(removed));
    Spans result = {0};
    Status status = OK;
    for (size_t i = 0; status == OK && i < spans->count; i++)
        status = add_difference(context, &result, &spans->items[i], removed);
    spans_free(context, spans);
    *spans = result;
    return status;
}

void spans_free(Context *context, Spans *spans) {
    for (size_t i = 0; i < spans->initialised; i++)
        mpz_clears(spans->items[i].first, spans->items[i].last, NULL);
    release(context, spans->items);
    memory_refund(context, &spans->charged);
    *spans = (Spans){0};
}
