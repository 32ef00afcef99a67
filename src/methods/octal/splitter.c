#include "methods/octal/splitter.h"

#include "base/budget.h"

enum {
    LEAST_BOUND = 64, /* a word for each half of a set */
    TUNING_INTERVAL = 64,
    /* The gap between the sample's parts grows by one after each so many, up to the widest. */
    PARTS_PER_GAP = 16,
    WIDEST_GAP = 37,
};

void splitter_free(Splitter *splitter) {
    Context *const context = splitter->context;
    release(context, splitter->values);
    release(context, splitter->smaller);
    release(context, splitter->reversed);
    release(context, splitter->tallies);
    release(context, splitter->rare);
    release(context, splitter->sample);
    release(context, splitter->recent);
    release(context, splitter->sets);
}

static Status add_rare_pile(Splitter *splitter, uint64_t pile) {
    if (block_bytes(splitter->rare) < (splitter->rare_count + 1) * sizeof *splitter->rare)
        batches_pause(splitter);
    TRY(RESERVE(splitter->context, splitter->rare, splitter->rare_count + 1));
    splitter->rare[splitter->rare_count++] = part_at(splitter, pile);
    return OK;
}

static inline Status add_tag(Splitter *splitter, uint64_t pile, uint16_t tag) {
    splitter->reversed[splitter->capacity - 1 - pile] = tag;
    if (pile <= splitter->capacity / 2)
        splitter->smaller[pile] = tag;
    return tag < splitter->space.first_common && splitter->space.mask && pile ? add_rare_pile(splitter, pile)
                                                                              : OK;
}

static Status adopt_space(Splitter *splitter, SparseSpace space) {
    splitter->space = space;
    splitter->rare_count = 0;
    Status status = OK;
    for (uint64_t pile = 0; status == OK && pile < splitter->sequence->count; pile++)
        status = add_tag(splitter, pile, tag_of(space, pile, splitter->values[pile]));
    if (status != OK) /* so that the next survey starts again */
        splitter->space = (SparseSpace){0};
    return status;
}

/* In some games the first piles have the widest choice of values. In others values come and go over thousands
 * of piles, so that neighbouring splits all miss the same ones. So the sample starts dense, and thins out. */
static Status choose_sample(Splitter *splitter) {
    /* Half of the last total before the next survey. */
    const uint64_t end = splitter->sequence->count / 4 * 3;
    /* The gaps leave room for it to grow by half at least. */
    const size_t wanted = splitter->sample_count + splitter->sample_count / 2 + 128;
    const uint64_t widest = min_word(max_word(end / wanted, 1), WIDEST_GAP);
    const size_t most = min_word(end, 2 * wanted);
    TRY(ALLOCATE(splitter->context, splitter->sample, most));
    size_t count = 0;
    for (uint64_t pile = 1; pile < end && count < most; pile += min_word(1 + count / PARTS_PER_GAP, widest))
        splitter->sample[count++] = part_at(splitter, pile);
    splitter->sample_room = count;
    splitter->sample_count = min_word(splitter->sample_count, count);
    return OK;
}

/* A larger sample leaves less to search for. It grows or shrinks in step with the excess of one cost over the
 * other, so that they are about equal on average. */
static void tune_sample(Splitter *splitter) {
    const uint64_t count = splitter->sample_count;
    const uint64_t worth = splitter->searching_cost / (TUNING_INTERVAL * splitter->batches.part_cost);
    const uint64_t next = min_word((31 * count + worth + 16) / 32, count + count / 4 + 4);
    splitter->sample_count = min_word(next, splitter->sample_room);
    splitter->searching_cost = 0;
}

/* Chooses the space and the sample afresh, and makes room for values below the bound. */
static Status survey(Splitter *splitter) {
    Context *const context = splitter->context;
    const size_t words = splitter->bound / 32;
    batches_pause(splitter);
    TRY(ALLOCATE(context, splitter->recent, splitter->recent_count));
    TRY(ALLOCATE(context, splitter->sets, (splitter->recent_count + 1) * words));
    TRY(ALLOCATE(context, splitter->tallies, splitter->bound));
    memset(splitter->sets, 0, block_bytes(splitter->sets));
    for (size_t i = 0; i < splitter->recent_count; i++)
        splitter->recent[i] = (Splits){.reached = splitter->sets + i * words};
    SparseSpace space;
    TRY(find_space(context, splitter->rule, splitter->tallies, splitter->bound, &space));
    if (memcmp(&space, &splitter->space, sizeof space) != 0)
        TRY(adopt_space(splitter, space));
    TRY(choose_sample(splitter));
    batches_prepare(splitter);
    splitter->next_survey = splitter->sequence->count + splitter->sequence->count / 2 + 64;
    return OK;
}

static Status reserve_piles(Splitter *splitter, uint64_t count) {
    const uint64_t before = splitter->capacity;
    if (count <= before)
        return OK;
    TRY(ALLOCATE(splitter->context, splitter->values, count));
    splitter->sequence->cells = (Cells){splitter->values, SHORT_CELLS, 0};
    TRY(ALLOCATE(splitter->context, splitter->smaller, count / 2 + 1));
    TRY(ALLOCATE(splitter->context, splitter->reversed, count + BATCH)); /* see add_to_batch() */
    memmove(splitter->reversed + (count - before), splitter->reversed, before * sizeof(uint16_t));
    splitter->capacity = count;
    for (uint64_t pile = before / 2; pile <= count / 2 && pile < splitter->sequence->count; pile++)
        splitter->smaller[pile] = *larger_parts(splitter, pile);
    return OK;
}

static Status add_pile(Splitter *splitter) {
    const uint64_t pile = splitter->sequence->count;
    if (pile >= splitter->next_survey)
        TRY(survey(splitter));
    uint32_t tag = next_tag(splitter);
    assert(tag <= splitter->bound && pile < splitter->capacity);
    const uint32_t value = tag < splitter->bound ? value_of(splitter->space, pile, tag) : tag;
    if (value > UINT16_MAX)
        return UNDECIDED(splitter->context, "the nim-values pass 65535, the largest that the table holds");
    if (value == splitter->bound) {
        TRY(ALLOCATE(splitter->context, splitter->tallies, value + 1));
        splitter->tallies[value][pile % 2]++;
        splitter->bound *= 2;
        splitter->next_survey = 0;
        TRY(survey(splitter));
        tag = tag_of(splitter->space, pile, value);
    } else {
        splitter->tallies[value][pile % 2]++;
    }
    splitter->values[pile] = (uint16_t)value;
    TRY(add_tag(splitter, pile, (uint16_t)tag));
    if (++splitter->sequence->count % TUNING_INTERVAL == 0)
        tune_sample(splitter);
    return OK;
}

static void read_rule(Splitter *splitter) {
    const Rule *const rule = splitter->rule;
    splitter->bound = LEAST_BOUND;
    splitter->recent_count = 1;
    while (splitter->recent_count <= rule_largest_amount(rule))
        splitter->recent_count *= 2;
    for (uint64_t amount = 0; amount <= rule_largest_amount(rule); amount++) {
        if (rule_leaves_whole(rule, amount, false))
            splitter->whole.items[splitter->whole.count++] = (uint16_t)amount;
        if (rule_digit(rule, amount) & LEAVES_TWO_PILES)
            splitter->splitting.items[splitter->splitting.count++] = (uint16_t)amount;
    }
}

Status splitter_grow(Splitter *splitter, uint64_t count, uint64_t goal) {
    if (!splitter->bound)
        read_rule(splitter);
    Status status = reserve_piles(splitter, count);
    while (status == OK && splitter->sequence->count < count) {
        status = add_pile(splitter);
        if (status == OK)
            status = budget_spend(splitter->context, 16, splitter->sequence->count, goal);
    }
    batches_pause(splitter);
    return status;
}
