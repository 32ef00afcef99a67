/* One pile's value: the least that none of its moves reaches. */
#include "base/budget.h"
#include "methods/octal/splitter.h"

enum {
    FIRST_SEARCH = 1 << 10, /* splits of one total, before the next total gets its turn */
    SEARCH_OVERHEAD = 600,  /* what starting a search costs, in splits */
};

/* The totals that the pile can split, and the tags that it reaches without splitting. */
typedef struct {
    Splits *const *totals;
    size_t count;
    const uint32_t *unsplit;
} PileMoves;

/* Tries a half's parts against this total alone. */
static void add_half(const Splitter *splitter, Splits *splits, size_t half) {
    const SplitParts parts = parts_for_half(splitter, half, splits->total);
    add_to_set(splits->reached, larger_parts(splitter, splits->total), parts);
    budget_count(splitter->context, parts.count / 8);
    splits->is_sure = splits->is_sure || half == COMMON_HALF;
}

/* Equal parts, which Grundy's game forbids, reach only 0. That is rare here, and is searched for again. */
static inline void forget_equal_parts(const Splitter *splitter, Splits *splits) {
    if (splitter->rule->shape.kind == SHAPE_GRUNDY)
        splits->reached[0] &= ~1U | (uint32_t)(splits->total & 1);
}

/* `is_newest`: no larger total has been asked for. */
static inline Splits *splits_of(Splitter *splitter, uint64_t total, bool is_newest) {
    Splits *const splits = &splitter->recent[total & (splitter->recent_count - 1)];
    if (splits->total == total)
        return splits;
    splits->total = total;
    splits->is_sure = false;
    Batches *const batches = &splitter->batches;
    if (total % BATCH == 0 && is_newest && batches->ranges[RARE_HALF].count)
        batches_advance(splitter, total);
    if (total == batches->next && total < batches->end) {
        add_one_to_batch(&batches->sets, batches->ranges, larger_parts(splitter, batches->end - BATCH),
                         part_at(splitter, total - 1), splitter->context->portable);
        for (size_t word = 0, words = splitter->bound / 32; word < words; word++)
            splits->reached[word] = batches->sets.words[word][place_in_batch(total)];
        batches->next++;
    } else {
        memset(splits->reached, 0, splitter->bound / 8);
        add_half(splitter, splits, RARE_HALF);
        add_half(splitter, splits, COMMON_HALF);
    }
    forget_equal_parts(splitter, splits);
    return splits;
}

/* The totals take turns, over ever longer stretches, since one may never reach a tag that another soon
 * does. Under a mask the small parts go first, as some rare tags need them. With none the values are large,
 * and those of small parts are too small to help. */
static bool search_splits(Splitter *splitter, PileMoves moves, uint32_t tag) {
    bool more = true;
    for (uint64_t done = 0, stretch = FIRST_SEARCH; more; done += stretch, stretch *= 2) {
        more = false;
        for (size_t i = 0; i < moves.count; i++) {
            Splits *const splits = moves.totals[i];
            const uint64_t last = rule_largest_split(splitter->rule, splits->total);
            if (done >= last)
                continue;
            const size_t length = min_word(stretch, last - done);
            const size_t first = splitter->space.mask ? done + 1 : last - done - length + 1;
            const size_t at =
                find_xor(splitter->smaller + first, larger_parts(splitter, splits->total) + first, length,
                         (uint16_t)tag, splitter->context->portable);
            budget_count(splitter->context, at / 64);
            if (at < length) {
                splits->reached[tag / 32] |= 1U << tag % 32;
                splitter->searching_cost += SEARCH_OVERHEAD + done * moves.count + at;
                return true;
            }
            more = true;
        }
    }
    return false;
}

static inline uint32_t gaps_in_word(PileMoves moves, size_t word) {
    uint32_t reached = moves.unsplit[word];
    for (size_t i = 0; i < moves.count; i++)
        reached |= moves.totals[i]->reached[word];
    return ~reached;
}

/* The least common tag that the pile doesn't reach, or else the bound. */
static inline uint32_t least_common_gap(Splitter *splitter, PileMoves moves) {
    const WordRange batched = splitter->batches.ranges[COMMON_HALF];
    for (uint32_t word = splitter->space.first_common / 32; word < splitter->bound / 32; word++) {
        for (size_t i = 0; word == batched.first + batched.count && i < moves.count; i++)
            if (!moves.totals[i]->is_sure) {
                add_half(splitter, moves.totals[i], COMMON_HALF);
                forget_equal_parts(splitter, moves.totals[i]);
            }
        const uint32_t gaps = gaps_in_word(moves, word);
        if (gaps)
            return 32 * word + lowest_bit(gaps);
    }
    return splitter->bound;
}

static inline uint32_t least_gap(Splitter *splitter, PileMoves moves, uint64_t pile) {
    const SparseSpace space = splitter->space;
    const uint32_t common = least_common_gap(splitter, moves);
    const bool has_common = common < splitter->bound;
    /* No rare tag after this one has a smaller value. */
    const uint32_t last =
        has_common ? (common - space.first_common) | unmoved_bits(space) : space.first_common - 1;
    for (uint32_t start = 0; start <= last; start += 32) {
        uint32_t gaps = gaps_in_word(moves, start / 32) & (uint32_t)low_bits(min_word(last - start + 1, 32));
        for (; gaps; gaps &= gaps - 1) {
            const uint32_t rare = start + lowest_bit(gaps);
            if (has_common && value_of(space, pile, rare) > value_of(space, pile, common))
                return common;
            if (!search_splits(splitter, moves, rare))
                return rare;
        }
    }
    return common;
}

/* The tag that the pile reaches by leaving one pile. In a mixed space the same value is of the other kind for
 * a pile of the other parity. */
static inline uint32_t tag_left(const Splitter *splitter, uint64_t pile, uint32_t amount) {
    return larger_parts(splitter, pile)[amount] ^
           (splitter->space.mixed & amount) * splitter->space.first_common;
}

uint32_t next_tag(Splitter *splitter) {
    const uint64_t pile = splitter->sequence->count;
    const Amounts *const splitting = &splitter->splitting;
    Splits *totals[COUNT_OF(splitting->items)];
    size_t count = 0;
    for (; count < splitting->count && splitting->items[count] + 2U <= pile; count++)
        totals[count] = splits_of(splitter, pile - splitting->items[count], count == 0);

    uint32_t *const unsplit = splitter->sets + splitter->recent_count * (splitter->bound / 32);
    const Amounts *const whole = &splitter->whole;
    size_t whole_count = 0;
    for (; whole_count < whole->count && whole->items[whole_count] < pile; whole_count++) {
        const uint32_t tag = tag_left(splitter, pile, whole->items[whole_count]);
        unsplit[tag / 32] |= 1U << tag % 32;
    }
    const bool can_empty = pile <= MAX_OCTAL_DIGITS && rule_leaves_whole(splitter->rule, pile, true);
    if (can_empty)
        unsplit[tag_of(splitter->space, pile, 0) / 32] |= 1;

    const uint32_t tag = least_gap(splitter, (PileMoves){totals, count, unsplit}, pile);
    /* The set is left empty for the next pile. */
    if (can_empty)
        memset(unsplit, 0, splitter->bound / 8);
    for (size_t i = 0; i < whole_count; i++)
        unsplit[tag_left(splitter, pile, whole->items[i]) / 32] = 0;
    return tag;
}
