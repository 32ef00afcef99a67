/* Zeroed arrays that know their size and count against the memory budget. NULL is the empty array. */
#pragma once

#include <string.h>

#include "base/context.h"

typedef union {
    size_t bytes;
    max_align_t alignment;
} BlockHeader;

static inline size_t block_bytes(const void *block) {
    return block ? ((const BlockHeader *)block)[-1].bytes : 0;
}

typedef void *__attribute__((may_alias)) AnyPointer;

/* `array` is the address of the caller's pointer, which stays as it was on failure. */
Status block_grow(Context *context, void *array, size_t count, size_t size, bool with_slack);

static inline Status block_reserve(Context *context, void *array, size_t count, size_t size,
                                   bool with_slack) {
    const void *const block = *(AnyPointer *)array;
    size_t bytes;
    if (block && !__builtin_mul_overflow(count, size, &bytes) && bytes <= block_bytes(block))
        return OK;
    return block_grow(context, array, count, size, with_slack);
}

/* Makes room for `count` elements. RESERVE is for lists that grow by small steps. */
#define ALLOCATE(context, array, count) block_reserve(context, &(array), count, sizeof *(array), false)
#define RESERVE(context, array, count) block_reserve(context, &(array), count, sizeof *(array), true)

Status over_memory_limit(Context *context);

/* Gives its condition, and notes it: that the limit on memory rules out some plan. */
static inline bool is_short_of_memory(Context *context, bool is_short) {
    context->lacked_memory = context->lacked_memory || is_short;
    return is_short;
}

/* For memory that is held outside these arrays, such as GMP's. `*charged` tallies what to refund. */
Status memory_charge(Context *context, size_t bytes, size_t *charged);
void memory_refund(Context *context, size_t *charged);

/* About what the system's allocator adds to each block. */
enum { ALLOCATOR_OVERHEAD = 24 };
void release(Context *context, void *block);

static inline size_t memory_left(const Context *context) {
    return context->memory < context->max_memory ? context->max_memory - context->memory : 0;
}
