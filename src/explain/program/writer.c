#include "explain/program/writer.h"

#include "explain/wording.h"

enum { LETTERS_PER_LINE = 80, MOST_LETTERS_BESIDE_NAME = 70 };

/* Python refuses a numeral of over 4300 digits, before the program can lift that limit. */
enum { LONGEST_NUMERAL = 4000, LONGEST_PLAIN_NUMERAL = 12 };

Text *next_item(Text *list) {
    text_add_string(list, list->length ? "," SOFT_SPACE : "");
    return list;
}

void set_letters(Program *program, const char *name, const Text *letters) {
    Text *const text = emptied_hole(&program->filler, name);
    const bool is_long = letters->length > MOST_LETTERS_BESIDE_NAME;
    text_add_string(text, is_long && program->is_python ? "(" : "");
    for (size_t start = 0; start < letters->length; start += LETTERS_PER_LINE)
        text_add(text, "%s\"%.*s\"", is_long ? "\n" : "", LETTERS_PER_LINE, letters->characters + start);
    text_add_string(text, is_long && program->is_python ? ")" : "");
    text->failed = text->failed || letters->failed;
}

void write_numeral(Program *program, Text *text, mpz_srcptr number) {
    const size_t digits = mpz_sizeinbase(number, 10);
    if (program->is_python && digits > LONGEST_PLAIN_NUMERAL && write_round_number(text, number, "**", false))
        return;
    const bool is_quoted = program->is_python && digits > LONGEST_NUMERAL;
    if (is_quoted)
        need_helper(&program->filler, "long_integers");
    text_add_string(text, is_quoted ? "int(\"" : "");
    text_add_integer(text, number);
    text_add_string(text, is_quoted ? "\")" : "");
}

void set_stand_in(Program *program, uint64_t floor, uint64_t period) {
    set_flag(&program->filler, "has_floor", floor > 0);
    set_word(&program->filler, "floor", floor);
    set_word(&program->filler, "period", period);
}
