/* The input reader: any bytes read the same however they are cut into blocks, and piles in the forms in which
 * people save them read as the clean form does; and a cell that lacks its number is refused wherever
 * it is. */
#include "front/output/escape.h"
#include "support/harness.h"
#include "support/transcript.h"

/* Random bytes seldom spell the forms for which the reader looks ahead. */
static void draw_pieces(Input *input, Buffer *text) {
    static const char *const pieces[] = {"1", "1", "23", "00", "000",  "456", ",",    ",",
                                         ",", ";", " ",  "\t", "\n",   "E+1", "(",    ")",
                                         "[", "]", "\"", "#",  "#N/A", "NaN", "n = ", "x="};
    for (uint32_t count = draw(input, 1, 12); count--;)
        put(text, PICK(input, pieces));
}

static void hold_blocks(Input *input) {
    static const char *const layouts[] = {
        NULL, NULL, "n", "c n[c]", "a _ m (n n)[m]", "_ n", "c=2 n m n=n%7-m%7[c]"};
    Reading reading = {PICK(input, layouts), (Commas)draw(input, 0, 2), .block = SIZE_MAX};
    reading.counted = reading.layout && chance(input, 4);
    reading.until_zero = reading.layout && !reading.counted && chance(input, 4);
    const size_t block = draw(input, 1, 9);
    Buffer text = {0};
    if (chance(input, 2))
        draw_pieces(input, &text);
    else
        put_bytes(&text, (const char *)input->bytes, input->size);
    const char *const bytes = buffer_text(&text);
    Buffer whole = {0};
    Buffer cut = {0};
    for (size_t i = 0; i < text.length; i++) /* UTF-16 puts a NUL between characters */
        put_bytes(&whole, bytes + i, bytes[i] != '\0');
    const bool is_huge = could_be_huge(whole.bytes, whole.length);
    whole.length = 0;
    if (!is_huge) {
        transcribe(&reading, bytes, text.length, &whole);
        reading.block = block;
        transcribe(&reading, bytes, text.length, &cut);
    }
    REQUIRE(strcmp(buffer_text(&whole), buffer_text(&cut)) == 0, "whole:\n%s\nin blocks of %zu:\n%s",
            whole.bytes, block, cut.bytes);
    buffer_free(&text);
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
    /* Under a header, a first cell of "1" in quotes is how R numbers a row, which is refused. */
    for (uint32_t groups = draw(input, head == 1 && *frame[0] == '"', 9); groups--;) {
        const uint32_t group = draw(input, 0, 999);
        put_format(clean, "%03u", group);
        put_format(saved, "%s%03u", mark, group);
    }
    put(saved, frame[1]);
}

/* In quotes, which settle the commas. */
static void draw_indian_pile(Input *input, Buffer *clean, Buffer *saved) {
    const uint32_t head = draw(input, 1, 99);
    put_word(clean, head);
    put_format(saved, "\"%u", head);
    for (uint32_t groups = draw(input, 1, 5); groups--;) {
        const int width = groups ? 2 : 3;
        const uint32_t group = draw(input, 0, groups ? 99 : 999);
        put_format(clean, "%0*u", width, group);
        put_format(saved, ",%0*u", width, group);
    }
    put(saved, "\"");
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
    static const char *const starts[] = {"",          "",         "Round 3\nn\n", "x: 3\nNone of 4\n",
                                         "# piles\n", "Кучи\r\n", "\n\n",         "\"pile\",\"size\"\n"};
    static const char *const gaps[] = {" ", "  ", ", ", "\t", ";", ";;", "; \"\";"};
    static const char *const frames[][2] = {{"", ""},      {"", ""},       {"", ""},
                                            {"[", "]"},    {"(", ", )"},   {"n = ", ""},
                                            {"Pile=", ""}, {"x = [", "]"}, {"кучи = (", ", )"}};
    static const char *const ends[] = {" #NOTE!\n", "\n", "\r\n", "\r", " # note\n", "\n\n", ";\n"};
    Buffer clean = {0};
    Buffer saved = {0};
    Buffer read = {0};
    const uint32_t encoding = draw(input, 0, 5);
    put(&saved, encoding == 1 ? "\xEF\xBB\xBF" : "");
    put(&saved, PICK(input, starts));
    for (uint32_t lines = draw(input, 1, 3); lines--;) {
        const char *const *const frame = PICK(input, frames);
        const bool has_columns = chance(input, 2); /* in which a lone space may group thousands */
        put(&saved, frame[0]);
        for (uint32_t piles = draw(input, 1, 3); piles--;) {
            (chance(input, 8) ? draw_indian_pile : draw_pile)(input, &clean, &saved);
            put(&clean, piles ? " " : "\n");
            put(&saved,
                piles ? gaps[draw(input, has_columns, has_columns ? COUNT_OF(gaps) - 1 : 2)] : frame[1]);
        }
        put(&saved, lines || chance(input, 2) ? ends[draw(input, 0, COUNT_OF(ends) - 1 - !has_columns)] : "");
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

static void require_refusal(Input *input) {
    static const char *const cells[] = {"#N/A",     "#DIV/0!", "#NAME?",  "#NV",         "#ЗНАЧ!",
                                        "#¡VALOR!", "#NOM ?",  "Err:502", "NaN",         "NA",
                                        "null",     "None",    "inf",     "1,23457E+17", "2,5E+20"};
    static const char *const separators[] = {",", ";", "\t", " ", ", "};
    static const char *const starts[] = {"", "", "a,b\n", "7\n"};
    const char *const separator = PICK(input, separators);
    const char *const quote = chance(input, 3) ? "\"" : "";
    const char *const start = PICK(input, starts);
    const Reading reading = {chance(input, 2) ? "n[9]" : NULL, .block = draw(input, 1, 200)};
    Buffer saved = {0};
    Buffer read = {0};
    put(&saved, start);
    for (uint32_t before = draw(input, 0, 2); before--;)
        put_format(&saved, "%u%s", draw(input, 0, 99), separator);
    put_format(&saved, "%s%s%s", quote, PICK(input, cells), quote);
    for (uint32_t after = draw(input, 0, 2); after--;)
        put_format(&saved, "%s%u", separator, draw(input, 0, 99));
    put(&saved, "\n1 2 3 4 5 6 7 8 9\n");
    transcribe(&reading, saved.bytes, saved.length, &read);
    const char *const fault = buffer_text(&read) + (*start == '7' && !reading.layout ? strlen("7\n") : 0);
    REQUIRE(strncmp(fault, *start ? "2:" : "1:", 2) == 0, "saved:\n%s\nread:\n%s", buffer_text(&saved),
            read.bytes);
    buffer_free(&saved);
    buffer_free(&read);
}

typedef enum { ROW_WHOLE, ROW_BLANKED, ROW_SHORT } RowDamage;

/* A row for the layout, whose fields are each one letter. A damaged one lacks a pile, or its last cell. */
static void draw_row(Input *input, const char *layout, const char *separator, RowDamage damage, Buffer *clean,
                     Buffer *saved) {
    static const char *const texts[] = {
        "",    "red", "round 2 final",   "#1", "\"a, b; \"\"c\"\"\"", "7", "-2.5", "#N/A", "\"two\nlines\"",
        "NaN", "(x",  "2024-01-05 10:30"};
    const char *const last_pile = strrchr(layout, 'n');
    const char *const blanked = damage != ROW_BLANKED ? NULL
                                : chance(input, 2)    ? last_pile
                                                      : strchr(layout, 'n');
    for (const char *field = layout; *field && (field[1] || damage != ROW_SHORT);
         field += 1 + (field[1] != '\0')) {
        const uint32_t pile = draw(input, 1000, 9999);
        put(saved, field > layout ? separator : "");
        if (*field == '_')
            put(saved, PICK(input, texts));
        else if (field != blanked)
            put_format(saved, chance(input, 4) ? "\"%u\"" : "%u", pile);
        if (*field == 'n' && !damage)
            put_format(clean, field == last_pile ? "%u\n" : "%u ", pile);
    }
}

/* A table as a spreadsheet saves it reads as its piles; and a row that lacks one never borrows from the next.
 */
static void hold_tables(Input *input) {
    static const char *const layouts[] = {"n n", "n _ n", "_ n n", "n n _ n", "_ _ n _ n", "n n _"};
    static const char *const separators[] = {",", ";", "\t", ", ", " ; "};
    const char *const layout = PICK(input, layouts);
    const char *const separator = PICK(input, separators);
    const uint32_t padding = draw(input, 0, 2);
    const RowDamage damage = (RowDamage)draw(input, 0, padding || layout[strlen(layout) - 1] == '_' ? 1 : 2);
    const uint32_t damaged = draw(input, 1, 3);
    Buffer clean = {0};
    Buffer saved = {0};
    Buffer read = {0};
    size_t sound_length = SIZE_MAX;
    for (const char *field = layout; *field; field++) /* the header */
        put(&saved, *field == ' ' ? separator : *field == 'n' ? "n" : "name");
    for (uint32_t row = 0; row < 5; row++) {
        put(&saved, chance(input, 2) ? "\n" : "\r\n");
        if (chance(input, 6))
            put_format(&saved, "%s%s\n", separator, separator);
        sound_length = damage && row == damaged ? clean.length : sound_length;
        draw_row(input, layout, separator, row == damaged ? damage : ROW_WHOLE, &clean, &saved);
        for (uint32_t i = 0; i < padding; i++)
            put(&saved, separator);
    }
    /* Computed fields have no cells, so they change nothing. */
    static const char *const computed[] = {"", "", "", "a=1", "b=2 (c=b)[b]", "d=0 n=5[d]"};
    BUFFER(text);
    for (uint32_t i = 0, place = draw(input, 0, 5); i <= (strlen(layout) + 1) / 2; i++)
        put_format(&text, "%s %.1s ", i == place ? PICK(input, computed) : "",
                   layout + min_word((size_t)2 * i, strlen(layout)));
    transcribe(&(Reading){buffer_text(&text), .block = draw(input, 1, 200)}, saved.bytes, saved.length,
               &read);
    const char *const rest = buffer_text(&read) + min_word(sound_length, read.length);
    REQUIRE(strncmp(buffer_text(&clean), read.bytes, sound_length) == 0 &&
                (!damage || (strchr(rest, ':') && !strchr(rest, '\n'))),
            "'%s' of:\n%s\nread:\n%s", text.bytes, buffer_text(&saved), read.bytes);
    buffer_free(&clean);
    buffer_free(&saved);
    buffer_free(&read);
}

void fuzz_reader(Input *input) {
    static void (*const properties[])(Input *) = {hold_blocks, hold_forms,      hold_blocks, hold_forms,
                                                  hold_blocks, require_refusal, hold_tables, hold_tables};
    PICK(input, properties)(input);
}
