/* A growing string. A failed allocation is remembered, so that a writer need check only once, at the end. */
#pragma once

#include "base/context.h"

typedef struct {
    char *characters; /* NULL until something is written */
    size_t length;
    bool failed;
} Text;

/* Appends, in gmp_printf's format. */
void text_add(Text *text, const char *format, ...);
void text_free(Text *text);

static inline const char *text_string(const Text *text) {
    return text->characters ? text->characters : "";
}

static inline Status text_status(Context *context, const Text *text) {
    return text->failed ? NO_MEMORY(context) : OK;
}

#define TEXT(name) __attribute__((cleanup(text_free))) Text name = {0}
