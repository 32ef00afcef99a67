#include "front/output/escape.h"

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
        length = 0;
        while (text[length] >= ' ' && text[length] < 0x7F && text[length] != '"' && text[length] != '\\')
            length++;
        if (length) {
            put_bytes(buffer, text, length);
            continue;
        }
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

static bool is_control(uint32_t character) {
    static const struct {
        uint32_t first, last;
    } controls[] = {
        {0x00, 0x1F},     /* C0 */
        {0x7F, 0x9F},     /* DEL and C1 */
        {0x061C, 0x061C}, /* the Arabic letter mark */
        {0x200E, 0x200F}, /* the marks of direction */
        {0x2028, 0x202E}, /* line and paragraph separators; embeddings and overrides of direction */
        {0x2066, 0x2069}, /* isolates of direction */
    };
    for (size_t i = 0; i < sizeof controls / sizeof *controls; i++)
        if (character >= controls[i].first && character <= controls[i].last)
            return true;
    return false;
}

void put_printable_bytes(Buffer *buffer, const char *text, size_t count) {
    const char *const end = text + count;
    for (size_t length; text < end; text += length ? length : 1) {
        uint32_t character;
        length = decode_utf8(text, &character);
        if (strchr("\t\n\v\f\r", *text))
            put_char(buffer, ' ');
        else if (!length || is_control(character))
            put(buffer, replacement_character);
        else
            put_bytes(buffer, text, length);
    }
}
