#include "front/output/buffer.h"

#include <stdlib.h>

enum { LINE_WIDTH = 88 };

static void *reallocate(void *block, size_t old_size, size_t new_size) {
    void *(*allocate)(size_t);
    void *(*grow)(void *, size_t, size_t);
    mp_get_memory_functions(&allocate, &grow, NULL);
    return block ? grow(block, old_size, new_size) : allocate(new_size);
}

void *resize(void *block, size_t old_size, size_t new_size) {
    char *const bytes = reallocate(block, old_size, new_size);
    if (new_size > old_size)
        memset(bytes + old_size, 0, new_size - old_size);
    return bytes;
}

void buffer_grow(Buffer *buffer, size_t extra) {
    const size_t capacity = buffer->length + buffer->length / 2 + extra + 64;
    buffer->bytes = reallocate(buffer->bytes, buffer->capacity, capacity);
    buffer->capacity = capacity;
}

void buffer_free(Buffer *buffer) {
    free(buffer->bytes);
    *buffer = (Buffer){0};
}

void put_word(Buffer *buffer, uint64_t word) {
    size_t count = 1;
    for (uint64_t power = 10; count < 20 && word >= power; power *= 10)
        count++;
    char *digit = buffer_room(buffer, count) + count;
    buffer->length += count;
    for (; word >= 100; word /= 100) {
        const unsigned pair = (unsigned)(word % 100);
        *--digit = (char)('0' + pair % 10);
        *--digit = (char)('0' + pair / 10);
    }
    *--digit = (char)('0' + word % 10);
    if (word >= 10)
        *--digit = (char)('0' + word / 10);
}

void put_integer(Buffer *buffer, mpz_srcptr integer) {
    if (mpz_sgn(integer) >= 0 && mpz_size(integer) <= 1)
        put_word(buffer, mpz_getlimbn(integer, 0));
    else
        buffer->length +=
            strlen(mpz_get_str(buffer_room(buffer, mpz_sizeinbase(integer, 10) + 1), 10, integer));
}

void put_arguments(Buffer *buffer, const char *format, va_list arguments) {
    char *text;
    const int length = gmp_vasprintf(&text, format, arguments);
    put_bytes(buffer, text, (size_t)length);
    free(text);
}

void put_format(Buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    put_arguments(buffer, format, arguments);
    va_end(arguments);
}

void put_wrapped(Buffer *buffer, const char *text, size_t indent) {
    while (*text) {
        size_t length = strcspn(text, "\n");
        if (*text != ' ' && indent + length > LINE_WIDTH) {
            size_t cut = strcspn(text, " \n");
            for (size_t i = cut; indent + i <= LINE_WIDTH; i++)
                cut = text[i] == ' ' ? i : cut;
            length = cut;
        }
        put_format(buffer, "%*s%.*s\n", length ? (int)indent : 0, "", (int)length, text);
        text += length + (text[length] != '\0');
    }
}
