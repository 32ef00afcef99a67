#include "emit/escape.h"

static const char replacement_character[] = "\xEF\xBF\xBD";

size_t decode_utf8(const char *bytes, uint32_t *code_point) {
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char first = (unsigned char)bytes[0];
    const size_t length = first < 0x80   ? 1
                          : first < 0xC0 ? 0
                          : first < 0xE0 ? 2
                          : first < 0xF0 ? 3
                          : first < 0xF8 ? 4
                                         : 0;
    *code_point = length > 1 ? first & (0x7FU >> length) : first;
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return 0;
        *code_point = *code_point << 6 | (uint32_t)(bytes[i] & 0x3F);
    }
    const bool is_surrogate = *code_point >= 0xD800 && *code_point < 0xE000;
    return *code_point < least[length] || *code_point > 0x10FFFF || is_surrogate ? 0 : length;
}

void put_json_string(Buffer *buffer, const char *text) {
    if (!text) {
        put(buffer, "null");
        return;
    }
    put_char(buffer, '"');
    for (size_t length; *text; text += length ? length : 1) {
        uint32_t character;
        length = decode_utf8(text, &character);
        if (!length)
            put(buffer, replacement_character);
        else if (character == '"' || character == '\\' || character == '\n')
            put_format(buffer, "\\%c", character == '\n' ? 'n' : *text);
        else if (character < ' ')
            put_format(buffer, "\\u%04x", character);
        else
            put_bytes(buffer, text, length);
    }
    put_char(buffer, '"');
}

void put_xml_text(Buffer *buffer, const char *text) {
    for (size_t length; *text; text += length ? length : 1) {
        uint32_t character;
        length = decode_utf8(text, &character);
        if (!length || character == 0xFFFE || character == 0xFFFF)
            put(buffer, replacement_character);
        else if (character < ' ')
            put_char(buffer, ' ');
        else if (strchr("<>&\"'", *text))
            put_format(buffer, "&#%u;", character);
        else
            put_bytes(buffer, text, length);
    }
}
