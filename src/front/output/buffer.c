#include "front/output/buffer.h"

#include <stdlib.h>

#include "base/eight.h"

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

/* The eight digits of a number below 10^8, as the bytes 0 to 9 in the order of writing. Each step halves all
 * the groups of digits at once, dividing by a product and a shift. */
static inline uint64_t split_into_digits(uint64_t number) {
    const uint64_t fours = number / 10000 | number % 10000 << 32;
    const uint64_t hundreds = fours * 10486 >> 20 & 0x0000007F0000007F;
    const uint64_t pairs = hundreds | (fours - 100 * hundreds) << 16;
    const uint64_t tens = pairs * 103 >> 10 & 0x000F000F000F000F;
    return tens | (pairs - 10 * tens) << 8;
}

void put_word(Buffer *buffer, uint64_t word) {
    const uint64_t head = word / powers_of_ten[8];
    if (head)
        put_word(buffer, head);
    const uint64_t digits = split_into_digits(word % powers_of_ten[8]);
    const unsigned zeros = head ? 0 : lowest_bit(digits | (uint64_t)1 << 56) / 8;
    const uint64_t text = (digits | each_byte * '0') >> 8 * zeros;
    memcpy(buffer_room(buffer, sizeof text), &text, sizeof text);
    buffer->length += sizeof text - zeros;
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
