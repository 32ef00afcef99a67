#include "methods/mex.h"

#include "base/budget.h"

enum { MEX_LEVELS = 4, LONG_RANGE = 32 };

/* Half-open ranges of cells. */
typedef Runs Windows;

struct Mex {
    uint32_t limit;             /* values from here on are ignored, until the answer is one of them */
    uint64_t *counts;           /* by value */
    uint64_t *full[MEX_LEVELS]; /* level 0: the value is present; above: the word below is all ones */
    /* For short ranges of moves, and for long ones. So a long one keeps its window as short ones come and go.
     */
    Windows windows[2];
};

static void mex_reset(Mex *mex) {
    if (!mex->windows[0].count && !mex->windows[1].count)
        return;
    memset(mex->counts, 0, block_bytes(mex->counts));
    for (size_t level = 0; level < MEX_LEVELS; level++)
        memset(mex->full[level], 0, block_bytes(mex->full[level]));
    mex->windows[0].count = mex->windows[1].count = 0;
}

void mexes_reset(Mex *mexes) {
    for (size_t i = 0; i < block_bytes(mexes) / sizeof *mexes; i++)
        mex_reset(&mexes[i]);
}

void mexes_free(Context *context, Mex *mexes) {
    for (size_t i = 0; i < block_bytes(mexes) / sizeof *mexes; i++) {
        release(context, mexes[i].counts);
        release(context, mexes[i].windows[0].items);
        release(context, mexes[i].windows[1].items);
        for (size_t level = 0; level < MEX_LEVELS; level++)
            release(context, mexes[i].full[level]);
    }
    release(context, mexes);
}

static Status raise_limit(Context *context, Mex *mex) {
    if (mex->limit > UINT32_MAX / 2)
        return UNDECIDED(context, "the nim-values are too large for a table");
    const uint32_t limit = mex->limit ? 2 * mex->limit : 64;
    mex_reset(mex);
    TRY(ALLOCATE(context, mex->counts, limit));
    for (size_t level = 0; level < MEX_LEVELS; level++)
        TRY(ALLOCATE(context, mex->full[level], (limit >> (6 * level + 6)) + 1));
    mex->limit = limit;
    return OK;
}

static void enter(Mex *mex, Cells cells, uint64_t first, uint64_t end) {
    for (; first < end; first++) {
        uint32_t bit = cell_value(cells, first);
        if (bit >= mex->limit || mex->counts[bit]++)
            continue;
        for (size_t level = 0; level < MEX_LEVELS; level++, bit /= 64) {
            bit_set(mex->full[level], bit);
            if (mex->full[level][bit / 64] != UINT64_MAX)
                break;
        }
    }
}

static void leave(Mex *mex, Cells cells, uint64_t first, uint64_t end) {
    for (; first < end; first++) {
        uint32_t bit = cell_value(cells, first);
        assert(bit >= mex->limit || mex->counts[bit] > 0);
        if (bit >= mex->limit || --mex->counts[bit])
            continue;
        for (size_t level = 0; level < MEX_LEVELS; level++, bit /= 64)
            bit_clear(mex->full[level], bit);
    }
}

static uint64_t slide(Mex *mex, Cells cells, Run *window, Run to) {
    const Run from = *window;
    *window = to;
    enter(mex, cells, to.first, min_word(to.last, from.first));
    enter(mex, cells, max_word(to.first, from.last), to.last);
    leave(mex, cells, from.first, min_word(from.last, to.first));
    leave(mex, cells, max_word(from.first, to.last), from.last);
    const uint64_t shared_first = max_word(from.first, to.first);
    const uint64_t shared = max_word(min_word(from.last, to.last), shared_first) - shared_first;
    return (from.last - from.first) + (to.last - to.first) - 2 * shared;
}

static Status slide_all(Context *context, Mex *mex, Cells cells, uint64_t index, const Runs *moves) {
    size_t used[2] = {0, 0};
    for (size_t i = 0; i < moves->count; i++) {
        const Run move = moves->items[i];
        const size_t kind = move.last - move.first >= LONG_RANGE;
        Windows *const windows = &mex->windows[kind];
        if (used[kind] == windows->count) {
            TRY(RESERVE(context, windows->items, windows->count + 1));
            windows->items[windows->count++] = (Run){0, 0};
        }
        const Run to = {index - min_word(move.last, index), index - move.first + 1};
        budget_count(context, slide(mex, cells, &windows->items[used[kind]++], to));
    }
    for (size_t kind = 0; kind < 2; kind++)
        for (Windows *const windows = &mex->windows[kind]; windows->count > used[kind];)
            budget_count(context, slide(mex, cells, &windows->items[--windows->count], (Run){0, 0}));
    return OK;
}

static uint64_t least_absent(const Mex *mex) {
    uint64_t index = 0;
    while (mex->full[MEX_LEVELS - 1][index] == UINT64_MAX)
        index++;
    for (size_t level = MEX_LEVELS; level-- > 0;)
        index = index * 64 + lowest_bit(~mex->full[level][index]);
    return index;
}

Status mex_value(Context *context, Mex **mexes, size_t clause, Cells cells, uint64_t index, const Runs *moves,
                 Question question, uint32_t *value) {
    TRY(RESERVE(context, *mexes, clause + 1));
    Mex *const mex = &(*mexes)[clause];
    if (!mex->limit)
        TRY(raise_limit(context, mex));
    for (;;) {
        TRY(slide_all(context, mex, cells, index, moves));
        const uint64_t least = least_absent(mex);
        if (least < mex->limit) {
            *value = value_from_mex(question, (uint32_t)least, moves->count);
            return OK;
        }
        TRY(raise_limit(context, mex));
    }
}
