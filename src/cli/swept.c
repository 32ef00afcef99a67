#include "cli/swept.h"

#include <stdlib.h>

static size_t skip_spaces(const char *text, size_t at) {
    return at + strspn(text + at, " ");
}

/* Where the value or range that starts at `at` ends: at a comma outside brackets, or at `end`. */
static size_t end_of_range(const char *text, size_t at, size_t end) {
    for (size_t depth = 0; at < end && (depth || text[at] != ','); at++)
        depth += (size_t)(strchr("({", text[at]) != NULL) - (size_t)(depth && strchr(")}", text[at]));
    return at;
}

static void add_range(Swept *swept, size_t start, size_t end) {
    const char *const text = swept->text;
    const char *const dots = memmem(text + start, end - start, "..", 2);
    const size_t first_end = dots ? (size_t)(dots - text) : end;
    const size_t last_start = dots ? first_end + 2 : start;
    if (skip_spaces(text, start) >= first_end)
        fail_in_argument("--for", text, start, dots ? "a range needs its first value" : "expected a value");
    swept->ranges =
        resize(swept->ranges, swept->count * sizeof(SweptRange), (swept->count + 1) * sizeof(SweptRange));
    SweptRange *const range = &swept->ranges[swept->count++];
    put_bytes(&range->first_text, text + start, first_end - start);
    put_bytes(&range->last_text, text + last_start, end - last_start);
    range->is_open = skip_spaces(text, last_start) >= end;
    mpz_inits(range->first, range->last, NULL);
}

void swept_parse(Swept *swept, const char *text) {
    *swept = (Swept){.text = text};
    const size_t length = strcspn(text, "= ");
    if (text[skip_spaces(text, length)] != '=')
        fail_in_argument("--for", text, length, "expected NAME=VALUES, as in a=1..50 or a=3,6,9");
    put_bytes(&swept->name, text, length);
    size_t start = skip_spaces(text, skip_spaces(text, length) + 1);
    size_t end = strlen(text);
    if (text[start] == '{' && text[end - 1] == '}')
        start++, end--;
    for (size_t stop; start <= end; start = stop + 1)
        add_range(swept, start, stop = end_of_range(text, start, end));
}

void swept_free(Swept *swept) {
    for (SweptRange *range = swept->ranges; range < swept->ranges + swept->count; range++) {
        buffer_free(&range->first_text);
        buffer_free(&range->last_text);
        mpz_clears(range->first, range->last, NULL);
    }
    free(swept->ranges);
    buffer_free(&swept->name);
}

bool swept_is_open(const Swept *swept) {
    for (size_t i = 0; i < swept->count; i++)
        if (swept->ranges[i].is_open)
            return true;
    return false;
}

takeaway_status swept_evaluate(Swept *swept, takeaway_context *context) {
    takeaway_status status = TAKEAWAY_OK;
    for (SweptRange *range = swept->ranges; status == TAKEAWAY_OK && range < swept->ranges + swept->count;
         range++) {
        status = takeaway_evaluate(context, buffer_text(&range->first_text), range->first);
        if (status == TAKEAWAY_OK && !range->is_open)
            status = takeaway_evaluate(context, buffer_text(&range->last_text), range->last);
    }
    return status;
}

static bool reaches(const SweptRange *range, mpz_srcptr value) {
    return range->is_open || mpz_cmp(value, range->last) <= 0;
}

/* Of the ranges that have a value from `least` on, the one that starts first. `least` may be NULL. */
static const SweptRange *range_from(const Swept *swept, mpz_srcptr least) {
    const SweptRange *found = NULL;
    for (const SweptRange *range = swept->ranges; range < swept->ranges + swept->count; range++)
        if (reaches(range, range->first) && (!least || reaches(range, least)) &&
            (!found || mpz_cmp(range->first, found->first) < 0))
            found = range;
    return found;
}

bool swept_first(const Swept *swept, mpz_ptr value) {
    const SweptRange *const range = range_from(swept, NULL);
    if (range)
        mpz_set(value, range->first);
    return range != NULL;
}

bool swept_next(const Swept *swept, mpz_ptr value) {
    mpz_add_ui(value, value, 1);
    const SweptRange *const range = range_from(swept, value);
    if (range && mpz_cmp(range->first, value) > 0)
        mpz_set(value, range->first);
    return range != NULL;
}

void swept_count(const Swept *swept, mpz_ptr count) {
    mpz_t value;
    mpz_init(value);
    for (bool has_more = swept_first(swept, value); has_more; has_more = swept_next(swept, value)) {
        mpz_sub(count, count, value);
        mpz_set(value, range_from(swept, value)->last);
        mpz_add(count, count, value);
        mpz_add_ui(count, count, 1);
    }
    mpz_clear(value);
}

void put_swept_condition(Buffer *buffer, const Swept *swept) {
    const int length = (int)swept->name.length;
    for (const SweptRange *range = swept->ranges; range < swept->ranges + swept->count; range++) {
        put_format(buffer, "%s%.*s >= (%.*s)", range == swept->ranges ? "(" : " or ", length,
                   swept->name.bytes, (int)range->first_text.length, range->first_text.bytes);
        if (!range->is_open)
            put_format(buffer, " and %.*s <= (%.*s)", length, swept->name.bytes, (int)range->last_text.length,
                       range->last_text.bytes);
    }
    put(buffer, ")");
}
