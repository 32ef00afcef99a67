/* Users' text in other languages' files and on terminals, where it must stay text. */
#pragma once

#include "front/output/buffer.h"

/* The length of the valid UTF-8 character with which the bytes start, or 0. They end at a NUL or
 * hold four. */
size_t decode_utf8(const char *bytes, uint32_t *code_point);

/* With its quotes; NULL is null. */
void put_json_string(Buffer *buffer, const char *text);
void put_xml_text(Buffer *buffer, const char *text);

/* Text that keeps to one line, and can't command a terminal or reorder what it shows. White space becomes a
 * space; any other control, or a byte that isn't UTF-8, becomes U+FFFD. */
void put_printable_bytes(Buffer *buffer, const char *text, size_t count);

static inline void put_printable(Buffer *buffer, const char *text) {
    put_printable_bytes(buffer, text, strlen(text));
}
