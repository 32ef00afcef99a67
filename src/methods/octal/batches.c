#include "base/budget.h"
#include "methods/octal/splitter.h"

enum {
    LEAST_PILES = 1 << 8,
    WORD_SHARE = 32, /* a word is left out if fewer than one pile in so many would look at it */
    /* A lookahead needs parts that cost so much, and so many piles to go, to repay its thread. */
    LEAST_JOB_SIZE = 1 << 11,
    LEAST_PILES_AHEAD = 1 << 12,
};

void batches_prepare(Splitter *splitter) {
    Batches *const self = &splitter->batches;
    const SparseSpace space = splitter->space;
    const uint64_t count = splitter->sequence->count;
    self->ranges[RARE_HALF] = self->ranges[COMMON_HALF] = (WordRange){0};
    self->next = self->end = 0;
    self->part_cost = LONE_PART_COST;
    if (count < LEAST_PILES || splitter->bound > 32 * MOST_BATCH_WORDS)
        return;
    uint32_t value = splitter->bound; /* becomes the largest that is worth a word */
    for (uint64_t above = 0; above <= count / WORD_SHARE;
         above += splitter->tallies[value][0] + splitter->tallies[value][1])
        value--;
    uint32_t words = tag_of(space, 0, value) % space.first_common / 32 + 1;
    self->part_cost = batched_part_cost(words, splitter->context->portable);
    if (self->part_cost == LONE_PART_COST) /* then more words cost no more */
        words = space.first_common / 32;
    self->ranges[RARE_HALF].count = words;
    if (space.mask)
        self->ranges[COMMON_HALF] = (WordRange){space.first_common / 32, words};
}

void batches_pause(Splitter *splitter) {
    lookahead_end(splitter->context, &splitter->batches.lookahead);
    splitter->batches.job = NULL;
}

static SplitParts parts_between(SplitParts parts, size_t first, size_t end) {
    return first < end ? (SplitParts){parts.items + first, end - first} : (SplitParts){0};
}

/* For the totals from `first`. It has the large parts that are below `now`. */
static SplitJob job_at(const Splitter *splitter, uint64_t first, uint64_t now) {
    SplitJob job = {larger_parts(splitter, first), .portable = splitter->context->portable};
    for (size_t half = 0; half < HALVES; half++) {
        const SplitParts parts = parts_for_half(splitter, half, now);
        job.ranges[half] = splitter->batches.ranges[half];
        job.parts[half] = parts_between(parts, parts_below(parts, LOOKAHEAD), parts.count);
    }
    return job;
}

static bool is_worth_looking_ahead(const Splitter *splitter, uint64_t total) {
    const SplitJob job = job_at(splitter, total, total);
    return (job.parts[RARE_HALF].count + job.parts[COMMON_HALF].count) * splitter->batches.part_cost >=
               LEAST_JOB_SIZE &&
           total + LEAST_PILES_AHEAD <= splitter->capacity &&
           memory_left(splitter->context) / 8 >= sizeof(BatchSets) * LOOKAHEAD / BATCH;
}

/* Posts what jobs it can, and takes the one for the totals from here, if there is one. */
static void next_job(Splitter *splitter, uint64_t total) {
    Batches *const self = &splitter->batches;
    self->job = NULL;
    if (!self->lookahead) { /* without it the table is only slower */
        if (!is_worth_looking_ahead(splitter, total) ||
            lookahead_begin(splitter->context, &self->lookahead) != OK)
            return;
        self->posted_end = total;
    }
    for (; self->posted_end + JOB_TOTALS <= min_word(total + LOOKAHEAD, splitter->capacity);
         self->posted_end += JOB_TOTALS)
        lookahead_post(self->lookahead, job_at(splitter, self->posted_end, total));
    if (total < self->posted_end)
        self->job = lookahead_wait(self->lookahead, &self->job_sets);
}

/* Works out the half's range, but for what the parts below BATCH reach. */
static void add_large_parts(Splitter *splitter, size_t half, uint64_t total) {
    Batches *const self = &splitter->batches;
    const uint16_t *const larger = larger_parts(splitter, total);
    const bool portable = splitter->context->portable;
    const WordRange range = self->ranges[half];
    const SplitParts parts = parts_for_half(splitter, half, total);
    size_t first = parts_below(parts, BATCH);
    if (self->job && self->job->parts[half].count) {
        const BatchSets *const done = &self->job_sets[total % JOB_TOTALS / BATCH];
        const size_t job_first = (size_t)(self->job->parts[half].items - parts.items);
        memcpy(self->sets.words + range.first, done->words + range.first, range.count * sizeof *done->words);
        add_to_batch(&self->sets, range, larger,
                     parts_between(parts, first, min_word(job_first, parts.count)), portable);
        first = job_first + self->job->parts[half].count;
    }
    add_to_batch(&self->sets, range, larger, parts_between(parts, first, parts.count), portable);
    budget_count(splitter->context, parts.count * self->part_cost / 4);
}

void batches_advance(Splitter *splitter, uint64_t total) {
    Batches *const self = &splitter->batches;
    assert(total % BATCH == 0 && total <= splitter->sequence->count);
    if (total % JOB_TOTALS == 0)
        next_job(splitter, total);
    /* The pile just before the total is tried when its set is taken. */
    SplitPart latest[BATCH - 2];
    for (size_t i = 0; i < COUNT_OF(latest); i++)
        latest[i] = part_at(splitter, total - (BATCH - 1) + i);
    memset(&self->sets, 0, splitter->bound / 32 * sizeof *self->sets.words);
    for (size_t half = 0; half < HALVES && self->ranges[half].count; half++) {
        add_large_parts(splitter, half, total);
        add_to_batch(&self->sets, self->ranges[half], larger_parts(splitter, total),
                     (SplitParts){latest, COUNT_OF(latest)}, splitter->context->portable);
    }
    self->next = total;
    self->end = total + BATCH;
}
