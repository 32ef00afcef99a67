#include "methods/octal/splitter.h"

#include "base/budget.h"

enum {
    FIRST_SEARCH = 1 << 10, /* splits of one total, before the next total gets its turn */
    TUNING_INTERVAL = 64,
    /* Costs, in units of one split marked outright. */
    SEARCH_OVERHEAD = 24,
    SPLITS_PER_UNIT = 12,
};

void splitter_free(Splitter *splitter) {
    Context *const context = splitter->context;
    release(context, splitter->values);
    release(context, splitter->reversed);
    release(context, splitter->rare_piles);
    release(context, splitter->rare_values);
    release(context, splitter->recent);
    release(context, splitter->marks);
}

/* Entry i is the value of the larger part when i is split off. */
static const uint16_t *larger_parts(const Splitter *splitter, uint64_t total) {
    return splitter->reversed + (splitter->capacity - 1 - total);
}

static void mark_rare_splits(Splitter *splitter, uint64_t total, uint64_t marked, uint8_t *restrict reached) {
    const uint16_t *const larger = larger_parts(splitter, total);
    const uint32_t *const piles = splitter->rare_piles;
    const uint16_t *const values = splitter->rare_values;
    size_t count = splitter->rare_count;
    while (count && piles[count - 1] >= total)
        count--;
    size_t first = min_word(splitter->rare_marked, count);
    while (first && piles[first - 1] > marked)
        first--;
    while (first < count && piles[first] <= marked)
        first++;
    splitter->rare_marked = first;
#pragma GCC unroll 8
    for (size_t i = first; i < count; i++)
        reached[values[i] ^ larger[piles[i]]] = 1;
    /* Equal parts, which Grundy's game forbids, reach only 0. That is rare here, and is searched
     * for again. */
    if (splitter->rule->shape.kind == SHAPE_GRUNDY && total % 2 == 0)
        reached[0] = 0;
}

static void mark_first_splits(const uint16_t *smaller, const uint16_t *larger, uint64_t count,
                              uint8_t *restrict reached) {
    uint64_t i = 0;
    for (; i + 4 <= count; i += 4) {
        uint64_t a;
        uint64_t b;
        memcpy(&a, smaller + i, sizeof a);
        memcpy(&b, larger + i, sizeof b);
        for (unsigned shift = 0; shift < 64; shift += 16)
            reached[(uint16_t)((a ^ b) >> shift)] = 1;
    }
    for (; i < count; i++)
        reached[smaller[i] ^ larger[i]] = 1;
}

static Splits *splits_of(Splitter *splitter, uint64_t total) {
    Splits *const splits = &splitter->recent[total & (splitter->recent_count - 1)];
    if (splits->total == total)
        return splits;
    splits->total = total;
    splits->marked = min_word(splitter->marked_outright, rule_largest_split(splitter->rule, total));
    memset(splits->reached, 0, splitter->bound);
    mark_rare_splits(splitter, total, splits->marked, splits->reached);
    mark_first_splits(splitter->values + 1, larger_parts(splitter, total) + 1, splits->marked,
                      splits->reached);
    budget_count(splitter->context, (splitter->rare_count + splits->marked + splitter->bound / 16) / 8);
    return splits;
}

/* The totals take turns, over ever longer stretches, since one may never reach a value that another soon
 * does. */
static bool search_splits(Splitter *splitter, Splits *const *totals, size_t count, uint16_t value) {
    bool more = true;
    for (uint64_t done = 0, stretch = FIRST_SEARCH; more; done += stretch, stretch *= 2) {
        more = false;
        for (size_t i = 0; i < count; i++) {
            const uint64_t first = totals[i]->marked + done + 1;
            const uint64_t last = rule_largest_split(splitter->rule, totals[i]->total);
            if (first > last)
                continue;
            const size_t length = min_word(stretch, last - first + 1);
            const size_t at =
                find_xor(splitter->values + first, larger_parts(splitter, totals[i]->total) + first, length,
                         value, splitter->context->portable);
            budget_count(splitter->context, at / 64);
            if (at < length) {
                totals[i]->reached[value] = 1;
                splitter->searching_cost += SEARCH_OVERHEAD + (done * count + at) / SPLITS_PER_UNIT;
                return true;
            }
            more = true;
        }
    }
    return false;
}

static uint32_t next_value(Splitter *splitter, uint64_t pile) {
    const uint32_t bound = splitter->bound;
    uint8_t *restrict const reached = splitter->marks + splitter->recent_count * bound;
    Splits *totals[MAX_OCTAL_DIGITS + 1];
    size_t total_count = 0;
    memset(reached, 0, bound);
    for (uint64_t amount = 0; amount <= min_word(pile, rule_largest_amount(splitter->rule)); amount++) {
        const unsigned digit = rule_digit(splitter->rule, amount);
        if (rule_leaves_whole(splitter->rule, amount, amount == pile))
            reached[splitter->values[pile - amount]] = 1;
        if (digit & LEAVES_TWO_PILES && pile - amount >= 2) {
            totals[total_count] = splits_of(splitter, pile - amount);
            const uint8_t *const more = totals[total_count++]->reached;
            for (uint32_t value = 0; value < bound; value++)
                reached[value] |= more[value];
        }
    }
    for (const uint8_t *gap = reached; (gap = memchr(gap, 0, (size_t)(reached + bound - gap))); gap++) {
        const uint16_t value = (uint16_t)(gap - reached);
        if (is_common(splitter->space, pile, value) || !search_splits(splitter, totals, total_count, value))
            return value;
    }
    return bound;
}

static Status note_if_rare(Splitter *splitter, uint64_t pile) {
    if (!pile || !splitter->space.mask || is_common(splitter->space, pile, splitter->values[pile]))
        return OK;
    TRY(RESERVE(splitter->context, splitter->rare_piles, splitter->rare_count + 1));
    TRY(RESERVE(splitter->context, splitter->rare_values, splitter->rare_count + 1));
    splitter->rare_piles[splitter->rare_count] = (uint32_t)pile;
    splitter->rare_values[splitter->rare_count++] = splitter->values[pile];
    return OK;
}

/* Chooses the space afresh, and makes room for values below the bound. */
static Status survey(Splitter *splitter) {
    Context *const context = splitter->context;
    splitter->recent_count = 1;
    while (splitter->recent_count <= rule_largest_amount(splitter->rule))
        splitter->recent_count *= 2;
    TRY(ALLOCATE(context, splitter->recent, splitter->recent_count));
    TRY(ALLOCATE(context, splitter->marks, (splitter->recent_count + 1) * splitter->bound));
    for (size_t i = 0; i < splitter->recent_count; i++)
        splitter->recent[i] = (Splits){.reached = splitter->marks + i * splitter->bound};
    TRY(find_space(splitter, &splitter->space));
    splitter->rare_count = 0;
    for (uint64_t pile = 1; pile < splitter->sequence->count; pile++)
        TRY(note_if_rare(splitter, pile));
    splitter->next_survey = splitter->sequence->count + splitter->sequence->count / 2 + 64;
    return OK;
}

static Status reserve_piles(Splitter *splitter, uint64_t count) {
    if (count <= splitter->capacity)
        return OK;
    TRY(ALLOCATE(splitter->context, splitter->values, count));
    splitter->sequence->cells = (Cells){splitter->values, SHORT_CELLS, 0};
    TRY(ALLOCATE(splitter->context, splitter->reversed, count));
    memmove(splitter->reversed + (count - splitter->capacity), splitter->reversed,
            splitter->capacity * sizeof(uint16_t));
    splitter->capacity = count;
    return OK;
}

/* Marking more splits outright leaves fewer values to search for. The best balance gives each about half the
 * time. */
static void tune_marking(Splitter *splitter) {
    const uint64_t step = splitter->marked_outright / 16 + 4;
    if (splitter->searching_cost > splitter->marked_outright * TUNING_INTERVAL)
        splitter->marked_outright += step;
    else
        splitter->marked_outright -= min_word(step, splitter->marked_outright);
    splitter->searching_cost = 0;
}

static Status add_pile(Splitter *splitter) {
    const uint64_t pile = splitter->sequence->count;
    if (pile >= splitter->next_survey)
        TRY(survey(splitter));
    const uint32_t value = next_value(splitter, pile);
    assert(value <= splitter->bound && pile < splitter->capacity);
    if (value > UINT16_MAX)
        return UNDECIDED(splitter->context, "the nim-values pass 65535, the largest that the table holds");
    splitter->values[pile] = splitter->reversed[splitter->capacity - 1 - pile] = (uint16_t)value;
    TRY(note_if_rare(splitter, pile));
    if (value == splitter->bound) {
        splitter->bound *= 2;
        splitter->next_survey = 0;
    }
    if (++splitter->sequence->count % TUNING_INTERVAL == 0)
        tune_marking(splitter);
    return OK;
}

Status splitter_grow(Splitter *splitter, uint64_t count, uint64_t goal) {
    splitter->bound = (uint32_t)max_word(splitter->bound, 32);
    TRY(reserve_piles(splitter, count));
    while (splitter->sequence->count < count) {
        TRY(add_pile(splitter));
        TRY(budget_spend(splitter->context, 16, splitter->sequence->count, goal));
    }
    return OK;
}
