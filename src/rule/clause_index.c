/* The clauses are tried in order, but a block of 8, 64, 512, ... of them is passed over where its guard
 * excludes the pile. A block starts at a multiple of its size, other than 0. */
#include "rule/clause_index.h"

#include "base/bits.h"
#include "base/budget.h"
#include "base/memory.h"
#include "expr/guard.h"

enum { LEVEL_BITS = 3, LEAST_BLOCK = 1 << LEVEL_BITS, MOST_ALTERNATIVES = 32 };

typedef struct {
    Guard guard; /* of its conditions, once it has had VISITS_BEFORE_GUARD */
    unsigned visits;
} ClauseBlock;

struct ClauseIndex {
    const Expr **conditions;
    size_t count;
    ClauseBlock *blocks; /* numbered as in a heap: (width + its first clause) / its size */
    size_t width;        /* a power of two, above the number of clauses */
    uint64_t steps;
};

Status clause_index_new(Context *context, const Expr **conditions, size_t count, ClauseIndex **index) {
    const size_t width = (size_t)2 << highest_bit(count);
    ClauseBlock *blocks = NULL;
    TRY(ALLOCATE(context, blocks, 2 * width / LEAST_BLOCK));
    const Status status = ALLOCATE(context, *index, 1);
    if (status == OK)
        **index = (ClauseIndex){conditions, count, blocks, width, 0};
    else
        release(context, blocks);
    return status;
}

void clause_index_free(Context *context, ClauseIndex *index) {
    if (!index)
        return;
    for (size_t i = 0; i < 2 * index->width / LEAST_BLOCK; i++)
        guard_free(context, &index->blocks[i].guard);
    release(context, index->blocks);
    release(context, index);
}

uint64_t clause_index_steps(const ClauseIndex *index) {
    return index ? index->steps : 0;
}

/* One that doesn't fit the memory limit is left open. */
static Status make_guard(Context *context, const ClauseIndex *index, const Scope *scope, size_t first,
                         size_t end, Guard *guard) {
    *guard = (Guard){.most = min_word((end - first + 1) / 2, MOST_ALTERNATIVES)};
    const Attempt attempt = attempt_begin(context, NO_STEP_LIMIT);
    Status status = OK;
    for (size_t i = first; status == OK && i < end; i++)
        status = guard_add(context, guard, index->conditions[i], scope->arguments);
    if (status == OK)
        guard_finish(guard);
    else
        guard_free(context, guard);
    bool is_made;
    return attempt_end(context, attempt, status, &is_made);
}

/* Moves `clause` past the largest block that starts there and excludes the pile, if any does. */
static Status pass_block(Context *context, ClauseIndex *index, const Scope *scope, mpz_ptr scratch,
                         size_t *clause, bool *has_passed) {
    const size_t first = *clause;
    for (unsigned level = lowest_bit(first) / LEVEL_BITS; level && !*has_passed; level--) {
        const size_t size = (size_t)1 << (level * LEVEL_BITS);
        const size_t end = min_word(first + size, index->count - 1); /* the last has no condition */
        ClauseBlock *const block = &index->blocks[(index->width + first) / size];
        if (block->visits < VISITS_BEFORE_GUARD) {
            if (block->visits == VISITS_BEFORE_GUARD - 1)
                TRY(make_guard(context, index, scope, first, end, &block->guard));
            block->visits++;
            continue;
        }
        index->steps += block->guard.size;
        TRY(guard_excludes(context, &block->guard, scope, scratch, has_passed));
        *clause = *has_passed ? end : first;
    }
    return OK;
}

Status clause_index_find(Context *context, ClauseIndex *index, const Scope *scope, size_t *clause) {
    INTEGER(scratch);
    for (*clause = 0; index->conditions[*clause];) {
        bool has_passed = false;
        if (*clause && *clause % LEAST_BLOCK == 0)
            TRY(pass_block(context, index, scope, scratch, clause, &has_passed));
        if (has_passed)
            continue;
        const Expr *const condition = index->conditions[*clause];
        bool holds;
        index->steps += condition->size;
        TRY(expr_holds(context, condition, scope, &holds));
        if (holds)
            break;
        ++*clause;
    }
    return OK;
}
