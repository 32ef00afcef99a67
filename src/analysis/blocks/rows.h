/* Batches of rows, each a pile of one block with perhaps a member and an amount, and trees evaluated on them.
 */
#pragma once

#include "base/bits.h"
#include "base/budget.h"
#include "expr/column.h"
#include "rule/formula.h"

/* A batch is passed on once it has so many rows, and has room for a column more. */
enum { FULL_BATCH = 8 * COLUMN_SIZE, BATCH_ROOM = FULL_BATCH + COLUMN_SIZE };

typedef struct {
    size_t count;
    int32_t places[BATCH_ROOM]; /* each pile, less the block's first */
    int32_t members[BATCH_ROOM], takes[BATCH_ROOM];
} MoveRows;

/* The piles in hand, all below 2^30. */
typedef struct {
    Context *context;
    const Integers *arguments;
    PrimeBits primes;
    int32_t first, size;
    int32_t *chosen; /* the places of the clause in hand, in order */
    size_t chosen_count;
    bool is_declined;
} PileBlock;

static inline uint64_t last_pile(const PileBlock *block) {
    return (uint64_t)block->first + (uint64_t)block->size - 1;
}

/* Leaves the block to the plain lister. It unwinds as a failure does, as far as list_block(). */
static inline Status decline(PileBlock *block) {
    block->is_declined = true;
    return TAKEAWAY_UNDECIDED;
}

static inline int64_t clamp(int64_t number, int64_t least, int64_t most) {
    return number < least ? least : number > most ? most : number;
}

/* Each is for as many as make a column. */
static inline Columns columns_of_places(PileBlock *block, const int32_t *places, size_t count) {
    return (Columns){block->arguments, min_word(count, COLUMN_SIZE), block->first, places,
                     .primes = &block->primes};
}

static inline Columns columns_of_rows(PileBlock *block, const MoveRows *rows, size_t from) {
    Columns columns = columns_of_places(block, rows->places + from, rows->count - from);
    columns.members = rows->members + from;
    columns.takes = rows->takes + from;
    return columns;
}

static inline Status evaluate_rows(PileBlock *block, const Expr *tree, const Columns *columns,
                                   int64_t *results) {
    budget_count(block->context, tree->size * columns->count / 4);
    return expr_evaluate_column(tree, columns, results) ? decline(block) : OK;
}

/* Of a FORMULA_EQUAL or a FORMULA_BETWEEN. */
static inline Status evaluate_ends(PileBlock *block, const Formula *range, const Columns *columns,
                                   int64_t *firsts, int64_t *lasts) {
    TRY(evaluate_rows(block, range->first, columns, firsts));
    if (range->last)
        return evaluate_rows(block, range->last, columns, lasts);
    EACH_ROW (columns->count)
        lasts[row] = range->kind == FORMULA_EQUAL ? firsts[row] : INT64_MAX;
    return OK;
}

/* For a filter that has kept so many of the rows before `from`: keeps those from there on that have a bit in
 * `passed`, and gives how many it has then kept. */
static inline size_t keep_rows(MoveRows *rows, size_t kept, size_t from, uint64_t passed) {
    if (kept == from && passed == UINT64_MAX)
        return kept + COLUMN_SIZE;
    for (; passed; passed &= passed - 1, kept++) {
        const size_t row = from + lowest_bit(passed);
        rows->places[kept] = rows->places[row];
        rows->members[kept] = rows->members[row];
        rows->takes[kept] = rows->takes[row];
    }
    return kept;
}

typedef bool RowTest(const void *data, int32_t place, int32_t take);

KERNEL_BODY void filter_rows(MoveRows *rows, RowTest *test, const void *data) {
    size_t kept = 0;
    for (size_t from = 0; from < rows->count; from += COLUMN_SIZE) {
        uint64_t passed = 0;
        for (size_t row = min_word(from + COLUMN_SIZE, rows->count); row-- > from;)
            passed = 2 * passed + test(data, rows->places[row], rows->takes[row]);
        kept = keep_rows(rows, kept, from, passed);
    }
    rows->count = kept;
}
