/* The input reader: any bytes read the same however they are cut into blocks, and piles in the forms in which
 * people save them read as the clean form does. */
#include "emit/escape.h"
#include "support/harness.h"
#include "support/transcript.h"

static void hold_blocks(Input *input) {
    static const char *const layouts[] = {NULL, NULL, "n", "c n[c]", "a _ m (n n)[m]"};
    Reading reading = {PICK(input, layouts), (Commas)draw(input, 0, 2), .block = SIZE_MAX};
    reading.counted = reading.layout && chance(input, 4);
    reading.until_zero = reading.layout && !reading.counted && chance(input, 4);
    const size_t block = draw(input, 1, 9);
    const char *const bytes = (const char *)input->bytes;
    Buffer whole = {0};
    Buffer cut = {0};
    for (size_t i = 0; i < input->size; i++) /* UTF-16 puts a NUL between characters */
        put_bytes(&whole, bytes + i, bytes[i] != '\0');
    const bool is_huge = could_be_huge(whole.bytes, whole.length);
    whole.length = 0;
    if (!is_huge) {
        transcribe(&reading, bytes, input->size, &whole);
        reading.block = block;
        transcribe(&reading, bytes, input->size, &cut);
    }
    REQUIRE(strcmp(buffer_text(&whole), buffer_text(&cut)) == 0, "whole:\n%s\nin blocks of %zu:\n%s",
            whole.bytes, block, cut.bytes);
    buffer_free(&whole);
    buffer_free(&cut);
}

static void draw_pile(Input *input, Buffer *clean, Buffer *saved) {
    static const char *const marks[] = {"", "", "_", "'", "\xC2\xA0", "\xE2\x80\x89", "\\\n", "\\\r\n"};
    static const char *const frames[][2] = {{"", ""},   {"", ""},         {"\"", "\""},  {"0000", ""},
                                            {"", ".0"}, {"\"+", ".00\""}, {"(", ")*1+0"}};
    const char *const mark = PICK(input, marks);
    const char *const *const frame = PICK(input, frames);
    const uint32_t head = draw(input, 1, 999);
    put_word(clean, head);
    put_format(saved, "%s%u", frame[0], head);
    for (uint32_t groups = draw(input, 0, 9); groups--;) {
        const uint32_t group = draw(input, 0, 999);
        put_format(clean, "%03u", group);
        put_format(saved, "%s%03u", mark, group);
    }
    put(saved, frame[1]);
}

static void encode_utf16(Buffer *text, bool big_endian) {
    Buffer wide = {0};
    const char *at = buffer_text(text);
    for (uint32_t unit = 0xFEFF; unit; at += *at ? decode_utf8(at, &unit) : (unit = 0)) {
        put_char(&wide, (char)(big_endian ? unit >> 8 : unit));
        put_char(&wide, (char)(big_endian ? unit : unit >> 8));
    }
    buffer_free(text);
    *text = wide;
}

static void hold_forms(Input *input) {
    static const char *const starts[] = {"",         "",     "Round 3\nn\n",       "# piles\n",
                                         "Кучи\r\n", "\n\n", "\"pile\",\"size\"\n"};
    static const char *const gaps[] = {" ", "  ", "\t", ";", ", ", ";;", "; \"\";"};
    static const char *const ends[] = {"\n", "\r\n", "\r", " # note\n", "\n\n", ";\n"};
    Buffer clean = {0};
    Buffer saved = {0};
    Buffer read = {0};
    const uint32_t encoding = draw(input, 0, 5);
    put(&saved, encoding == 1 ? "\xEF\xBB\xBF" : "");
    put(&saved, PICK(input, starts));
    for (uint32_t lines = draw(input, 1, 3); lines--;) {
        const bool bracketed = chance(input, 4);
        put(&saved, bracketed ? "[" : "");
        for (uint32_t piles = draw(input, 1, 3); piles--;) {
            draw_pile(input, &clean, &saved);
            put(&clean, piles ? " " : "\n");
            put(&saved, piles ? PICK(input, gaps) : bracketed ? "]" : "");
        }
        put(&saved, lines || chance(input, 2) ? PICK(input, ends) : "");
    }
    if (encoding >= 4)
        encode_utf16(&saved, encoding == 5);
    transcribe(&(Reading){.block = draw(input, 1, 200)}, saved.bytes, saved.length, &read);
    REQUIRE(strcmp(buffer_text(&clean), buffer_text(&read)) == 0, "saved:\n%s\nread:\n%s",
            buffer_text(&saved), read.bytes);
    buffer_free(&clean);
    buffer_free(&saved);
    buffer_free(&read);
}

void fuzz_reader(Input *input) {
    (chance(input, 2) ? hold_forms : hold_blocks)(input);
}
