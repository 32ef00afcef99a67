/* A growing string. A failed allocation is remembered, so that a writer need check only once, at the end. */
#pragma once

#include "base/context.h"

typedef struct {
    char *characters; /* NULL until something is written */
    size_t length, capacity;
    bool failed;
} Text;

/* Each appends. The format is printf's. */
__attribute__((format(printf, 2, 3))) void text_add(Text *text, const char *format, ...);
__attribute__((format(printf, 2, 0))) void text_add_list(Text *text, const char *format, va_list list);
void text_add_string(Text *text, const char *string);
void text_add_word(Text *text, uint64_t word);
void text_add_integer(Text *text, mpz_srcptr integer);

/* Keeps at most its first `length` characters. */
void text_shorten(Text *text, size_t length);
void text_free(Text *text);

static inline const char *text_string(const Text *text) {
    return text->characters ? text->characters : "";
}

static inline Status text_status(Context *context, const Text *text) {
    return text->failed ? NO_MEMORY(context) : OK;
}

#define TEXT(name) __attribute__((cleanup(text_free))) Text name = {0}
