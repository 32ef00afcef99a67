#include "formulas/scans.h"

#include <math.h>

#include "base/budget.h"

enum { MOST_NARROWING_TESTS = 2048 };

/* A bit for "in some row of the set", and one for "not in some row of it". Most tests show both at once. */
enum { HOLDS_SOMEWHERE = 1, FAILS_SOMEWHERE = 2 };

KERNEL_BODY unsigned overlap(const uint64_t *rows, const RowSet *set, size_t blocks, unsigned enough) {
    unsigned seen = 0;
    for (size_t i = 0; i < blocks && (seen & enough) != enough; i++)
        seen |= (rows[i] & set->words[i] ? HOLDS_SOMEWHERE : 0U) |
                (~rows[i] & set->words[i] ? FAILS_SOMEWHERE : 0U);
    return seen;
}

KERNEL_BODY unsigned count_within(const uint64_t *rows, const RowSet *set, size_t blocks) {
    unsigned count = 0;
    for (size_t i = 0; i < blocks; i++)
        count += count_bits(rows[i] & set->words[i]);
    return count;
}

static void offer(const Tests *tests, Literal literal, unsigned count, unsigned dearest, Catches *catches) {
    const unsigned price = literal_price(tests, literal);
    if (price <= dearest && count > catches->by_price[price].count)
        catches->by_price[price] = (Catch){literal, count};
}

/* Lists the values that catch something, or with `not in`, those that must be kept out. */
KERNEL_BODY void catch_by_lists(const Tests *tests, const Sides *sides, unsigned dearest, Catches *catches) {
    const size_t blocks = tests->terms->sample->blocks;
    const unsigned wanted = row_count(&sides->wanted);
    const unsigned unwanted = row_count(&sides->unwanted);
    for (uint32_t index = 0; index < tests->listable_count; index++) {
        const Listable *const listable = &tests->listables[index];
        if (tests->terms->items[listable->term].price + 6U > dearest)
            break;
        const uint64_t *const first = tests->value_rows + listable->first * blocks;
        const uint64_t *rows = first;
        uint64_t kept_out = 0;
        for (uint64_t rest = listable->values; rest; rest &= rest - 1, rows += blocks)
            kept_out |=
                overlap(rows, &sides->unwanted, blocks, HOLDS_SOMEWHERE) & HOLDS_SOMEWHERE ? rest & -rest : 0;
        if (kept_out == listable->values)
            continue;
        uint64_t members = 0;
        unsigned caught = 0, lost = 0, barred = 0;
        rows = first;
        for (uint64_t rest = listable->values; rest; rest &= rest - 1, rows += blocks) {
            const unsigned count = count_within(rows, &sides->wanted, blocks);
            *(kept_out & rest & -rest ? &lost : &caught) += count;
            barred += kept_out & rest & -rest ? count_within(rows, &sides->unwanted, blocks) : 0;
            members |= count ? rest & -rest & ~kept_out : 0;
        }
        if (count_bits(members) > 1)
            offer(tests, (Literal){index, false, members}, caught, dearest, catches);
        if (count_bits(kept_out) > 1 && barred == unwanted)
            offer(tests, (Literal){index, true, kept_out}, wanted - lost, dearest, catches);
    }
}

/* Gives the steps that it took. */
KERNEL_BODY uint64_t scan_catches(const Tests *tests, const Sides *sides, unsigned dearest,
                                  uint32_t most_tests, Catches *catches) {
    const size_t blocks = tests->terms->sample->blocks;
    const unsigned wanted = row_count(&sides->wanted);
    unsigned best = 0;
    uint32_t index = 0;
    for (; index < most_tests && tests->items[index].price <= dearest && best < wanted; index++) {
        const uint64_t *const rows = tests->rows + index * blocks;
        const unsigned seen = overlap(rows, &sides->unwanted, blocks, HOLDS_SOMEWHERE | FAILS_SOMEWHERE);
        if (seen == (HOLDS_SOMEWHERE | FAILS_SOMEWHERE))
            continue;
        const unsigned within = count_within(rows, &sides->wanted, blocks);
        const unsigned count = seen & HOLDS_SOMEWHERE ? wanted - within : within;
        if (count > best)
            catches->by_price[tests->items[index].price] =
                (Catch){{index, seen & HOLDS_SOMEWHERE, 0}, best = count};
    }
    catch_by_lists(tests, sides, best < wanted ? dearest : tests->items[index - 1].price, catches);
    return 2 * (uint64_t)index + 8 * tests->listable_count;
}

KERNEL_BODY uint64_t scan_narrowers(const Tests *tests, const Sides *sides, unsigned dearest, size_t most,
                                    Literal *narrowers, size_t *count) {
    const size_t blocks = tests->terms->sample->blocks;
    const unsigned wanted = row_count(&sides->wanted);
    const unsigned unwanted = row_count(&sides->unwanted);
    const float before = (float)wanted / (float)(wanted + unwanted);
    float gains[MOST_NARROWERS + 1];
    uint32_t index = 0;
    for (; index < min_word(tests->count, MOST_NARROWING_TESTS) && tests->items[index].price <= dearest;
         index++) {
        unsigned kept = count_within(tests->rows + index * blocks, &sides->wanted, blocks);
        unsigned let_in = count_within(tests->rows + index * blocks, &sides->unwanted, blocks);
        const bool is_negated = kept * unwanted < let_in * wanted;
        kept = is_negated ? wanted - kept : kept;
        let_in = is_negated ? unwanted - let_in : let_in;
        if (!kept || !let_in)
            continue;
        /* The square root of the ratio of the shares serves for its logarithm, and is the same everywhere. */
        const float gain = (float)kept * (sqrtf((float)kept / (float)(kept + let_in) / before) - 1) /
                           (float)(tests->items[index].price + 4);
        size_t place = *count;
        for (; place && gains[place - 1] < gain; place--) {
            gains[place] = gains[place - 1];
            if (place < most)
                narrowers[place] = narrowers[place - 1];
        }
        gains[place] = gain;
        if (place < most)
            narrowers[place] = (Literal){index, is_negated, 0};
        *count += *count < most;
    }
    return index * (4 + blocks);
}

static TUNED uint64_t scan_catches_tuned(const Tests *tests, const Sides *sides, unsigned dearest,
                                         uint32_t most_tests, Catches *catches) {
    return scan_catches(tests, sides, dearest, most_tests, catches);
}

static TUNED uint64_t scan_narrowers_tuned(const Tests *tests, const Sides *sides, unsigned dearest,
                                           size_t most, Literal *narrowers, size_t *count) {
    return scan_narrowers(tests, sides, dearest, most, narrowers, count);
}

Status find_catches(const Tests *tests, const Sides *sides, unsigned dearest, uint32_t most_tests,
                    Catches *catches) {
    Context *const context = tests->terms->sample->rows->context;
    *catches = (Catches){0};
    dearest = (unsigned)min_word(dearest, DEAREST_LITERAL);
    most_tests = (uint32_t)min_word(most_tests, tests->count);
    const uint64_t steps = context->portable ? scan_catches(tests, sides, dearest, most_tests, catches)
                                             : scan_catches_tuned(tests, sides, dearest, most_tests, catches);
    for (unsigned price = 0, best = 0; price <= dearest; price++) {
        unsigned *const count = &catches->by_price[price].count;
        *count = *count > best ? (best = *count) : 0;
    }
    return budget_spend_inner(context, 256 + steps);
}

Status find_narrowers(const Tests *tests, const Sides *sides, unsigned dearest, size_t most,
                      Literal *narrowers, size_t *count) {
    Context *const context = tests->terms->sample->rows->context;
    assert(most <= MOST_NARROWERS);
    *count = 0;
    return budget_spend_inner(
        context, context->portable ? scan_narrowers(tests, sides, dearest, most, narrowers, count)
                                   : scan_narrowers_tuned(tests, sides, dearest, most, narrowers, count));
}
