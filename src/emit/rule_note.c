#include "emit/rule_note.h"

#include <ctype.h>
#include <strings.h>

/* A longer item is left without a note, which would have to quote it. */
enum { LONGEST_ITEM = 80 };

/* A stretch of the rule. */
typedef struct {
    const char *start;
    int length;
} Excerpt;

static Excerpt trimmed(const char *start, const char *end) {
    while (start < end && isspace((unsigned char)*start))
        start++;
    while (start < end && isspace((unsigned char)end[-1]))
        end--;
    return (Excerpt){start, (int)(end - start)};
}

static bool is_bound(const char *bindings, char letter) {
    for (const char *at = bindings; *at; at++)
        if (*at == letter && !isdigit((unsigned char)at[1]))
            return true;
    return false;
}

static bool is_pile(const char *bindings, Excerpt span) {
    return span.length == 1 && (*span.start == 'n' || (*span.start == 'N' && !is_bound(bindings, 'N')));
}

/* A numeral, a parameter, or something in parentheses; and it doesn't read the pile. */
static bool is_fixed_operand(const char *bindings, Excerpt span) {
    int depth = 0;
    for (const char *at = span.start; at < span.start + span.length; at++) {
        depth += (*at == '(') - (*at == ')');
        const bool is_alone =
            !isalnum((unsigned char)at[1]) && (at == span.start || !isalpha((unsigned char)at[-1]));
        if ((is_alone && is_pile(bindings, (Excerpt){at, 1})) ||
            (!depth && !isalnum((unsigned char)*at) && *at != '_' && *at != ')'))
            return false;
    }
    return true;
}

static bool note_power(Buffer *note, const char *bindings, Excerpt item) {
    const char *const end = item.start + item.length;
    for (const char *sign = item.start; sign < end; sign++) {
        const int size = *sign == '^' ? 1 : sign[0] == '*' && sign[1] == '*' ? 2 : 0;
        if (!size)
            continue;
        Excerpt base = trimmed(item.start, sign);
        Excerpt exponent = trimmed(sign + size, end);
        Excerpt *const pile = is_pile(bindings, base) ? &base : &exponent;
        if (!is_pile(bindings, *pile) || !is_fixed_operand(bindings, pile == &base ? exponent : base))
            continue;
        pile->start = is_bound(bindings, 'k') ? "i" : "k";
        put_format(note,
                   "in the rule, n is the pile, so %.*s is one amount; for all such powers, write %.*s^%.*s",
                   item.length, item.start, base.length, base.start, exponent.length, exponent.start);
        return true;
    }
    return false;
}

/* Whether the item is one amount: it holds no range, no named set and no index. */
static bool is_amount(const char *bindings, Excerpt item) {
    for (const char *at = item.start; at < item.start + item.length; at++) {
        const char *const word = at;
        while (isalpha((unsigned char)*at))
            at++;
        const bool is_index = at == word + 1 && strchr("kiKI", *word) && !isdigit((unsigned char)*at) &&
                              !is_bound(bindings, *word);
        if (is_index || (at > word + 1 && *at != '(') || *at == '.')
            return false;
    }
    return true;
}

static bool evaluate(takeaway_context *context, Excerpt span, mpz_ptr value) {
    char text[LONGEST_ITEM + 1] = {0};
    memcpy(text, span.start, (size_t)span.length);
    return takeaway_evaluate(context, text, value) == TAKEAWAY_OK;
}

/* False if both are constants with nothing between them, as in [1,2] or [7,3]. */
static bool may_have_gap(Excerpt first, Excerpt last) {
    takeaway_context *const context = takeaway_context_new();
    mpz_t low;
    mpz_t high;
    mpz_inits(low, high, NULL);
    const bool are_constants = context && evaluate(context, first, low) && evaluate(context, last, high);
    mpz_add_ui(low, low, 1);
    const bool has_gap = !are_constants || mpz_cmp(low, high) < 0;
    mpz_clears(low, high, NULL);
    takeaway_context_free(context);
    return has_gap;
}

static bool note_interval(Buffer *note, const char *bindings, Excerpt first, Excerpt last) {
    if (first.length > LONGEST_ITEM || !is_amount(bindings, first) || !is_amount(bindings, last) ||
        !may_have_gap(first, last))
        return false;
    put_format(
        note,
        "in the rule, [%.*s,%.*s] is just those two moves; for all from one to the other, write %.*s..%.*s",
        first.length, first.start, last.length, last.start, first.length, first.start, last.length,
        last.start);
    return true;
}

/* The length of a mark or a word at `at` that ends an item; or 0. */
static size_t divider_length(const char *at) {
    if (strchr(",;:[]{}", *at))
        return 1;
    return strncasecmp(at, "upto", 4) == 0 ? 4 : strncasecmp(at, "except", 6) == 0 ? 6 : 0;
}

static const char *end_of_item(const char *at) {
    for (int depth = 0; *at && (depth || !divider_length(at)); at++)
        depth += (*at == '(') - (*at == ')');
    return at;
}

void put_rule_note(Buffer *note, const char *rule, const char *bindings) {
    Excerpt previous = {0};
    char openers[2] = {0}; /* what stands before the previous item, and before this one */
    for (const char *at = rule;;) {
        const char *const end = end_of_item(at);
        const Excerpt item = trimmed(at, end);
        const bool is_pair = openers[0] == '[' && openers[1] == ',' && *end == ']';
        const bool is_bound_of_list = tolower((unsigned char)openers[1]) == 'u'; /* after `upto` */
        if (item.length <= LONGEST_ITEM && !is_bound_of_list &&
            (note_power(note, bindings, item) || (is_pair && note_interval(note, bindings, previous, item))))
            return;
        if (!*end)
            return;
        previous = item;
        openers[0] = openers[1];
        openers[1] = *end;
        at = end + divider_length(end);
    }
}
