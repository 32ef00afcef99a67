/* Text on its way out. Memory comes from GMP's allocator, so the command handles a failure in one place. */
#pragma once

#include <string.h>

#include "takeaway.h"

/* Starts zeroed. */
typedef struct {
    char *bytes;
    size_t length, capacity;
} Buffer;

/* Like realloc, but it doesn't return on failure; new bytes are zero. Release with free(). */
void *resize(void *block, size_t old_size, size_t new_size);

void buffer_grow(Buffer *buffer, size_t extra);
void buffer_free(Buffer *buffer);

/* Each declares an empty buffer, or a zero, that is freed however its scope is left. */
#define BUFFER(name) __attribute__((cleanup(buffer_free))) Buffer name = {0}
#define BIG_NUMBER(name)                               \
    __attribute__((cleanup(number_clear))) mpz_t name; \
    mpz_init(name)

static inline void number_clear(mpz_t *number) {
    mpz_clear(*number);
}

/* Room for `extra` more bytes and a terminator. */
static inline char *buffer_room(Buffer *buffer, size_t extra) {
    if (buffer->capacity - buffer->length <= extra)
        buffer_grow(buffer, extra);
    return buffer->bytes + buffer->length;
}

static inline void put_bytes(Buffer *buffer, const char *bytes, size_t count) {
    char *const room = buffer_room(buffer, count);
    if (count)
        memcpy(room, bytes, count);
    buffer->length += count;
}

static inline void put(Buffer *buffer, const char *text) {
    put_bytes(buffer, text, strlen(text));
}

static inline void put_char(Buffer *buffer, char character) {
    *buffer_room(buffer, 1) = character;
    buffer->length++;
}

static inline const char *buffer_text(Buffer *buffer) {
    *buffer_room(buffer, 0) = '\0';
    return buffer->bytes;
}

void put_word(Buffer *buffer, uint64_t word);
void put_integer(Buffer *buffer, mpz_srcptr integer);

/* In gmp_printf's format. */
void put_format(Buffer *buffer, const char *format, ...);
void put_arguments(Buffer *buffer, const char *format, va_list arguments);

/* Breaks lines at spaces, and starts each with `indent` spaces. A line that starts with a space is left
 * whole. */
void put_wrapped(Buffer *buffer, const char *text, size_t indent);
