/* Numbers each distinct string of words, from 0, in the order in which they are added. */
#pragma once

#include "base/context.h"

typedef struct {
    const uint64_t *words;
    size_t length;
} Key;

/* Starts zeroed. */
typedef struct {
    uint64_t *words;
    size_t *ends; /* of each key in `words` */
    uint32_t count;
    uint64_t *slots; /* half of a key's hash, and its number plus 1; 0 for none */
    size_t slot_count;
} Interner;

enum { NOT_INTERNED = -1 };

void interner_free(Context *context, Interner *interner);

/* The key doesn't point into the interner. */
Status interner_add(Context *context, Interner *interner, Key key, uint32_t *number);

/* Its number, or NOT_INTERNED. */
int64_t interner_find(const Interner *interner, Key key);

/* It lasts until the next key is added. */
static inline Key interner_key(const Interner *interner, uint32_t number) {
    const size_t start = number ? interner->ends[number - 1] : 0;
    return (Key){interner->words + start, interner->ends[number] - start};
}

/* A key that is being written. Starts zeroed; release its words. */
typedef struct {
    uint64_t *words;
    size_t length;
} KeyBuffer;

Status key_append(Context *context, KeyBuffer *buffer, const uint64_t *words, size_t count);

static inline Status key_push(Context *context, KeyBuffer *buffer, uint64_t word) {
    return key_append(context, buffer, &word, 1);
}

static inline Key key_of(const KeyBuffer *buffer) {
    return (Key){buffer->words, buffer->length};
}

/* The magnitude. A limb is as wide as a word, though it may be of another type. */
static inline Key key_of_integer(mpz_srcptr integer) {
    return (Key){(const uint64_t *)mpz_limbs_read(integer), mpz_size(integer)};
}

/* The inverse, which reads the words in place. */
static inline mpz_srcptr view_as_integer(mpz_ptr view, const uint64_t *words, size_t length) {
    return mpz_roinit_n(view, (const mp_limb_t *)words, (mp_size_t)length);
}
