/* Users' text in other languages' files, where it must stay text. */
#pragma once

#include "emit/buffer.h"

/* The length of the valid UTF-8 character with which the bytes start, or 0. They end at a NUL or hold four.
 */
size_t decode_utf8(const char *bytes, uint32_t *code_point);

/* With its quotes; NULL is null. */
void put_json_string(Buffer *buffer, const char *text);
void put_xml_text(Buffer *buffer, const char *text);
