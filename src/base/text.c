#include "base/text.h"

#include <stdlib.h>

void text_add(Text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const int length = gmp_vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    char *const grown = length < 0 ? NULL : realloc(text->characters, text->length + (size_t)length + 1);
    if (!grown) {
        text->failed = true;
        return;
    }
    va_start(arguments, format);
    gmp_vsnprintf(grown + text->length, (size_t)length + 1, format, arguments);
    va_end(arguments);
    text->characters = grown;
    text->length += (size_t)length;
}

void text_free(Text *text) {
    free(text->characters);
    *text = (Text){0};
}
