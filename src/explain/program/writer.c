#include "explain/program/writer.h"

#include "explain/wording.h"

enum { LETTERS_PER_LINE = 80, MOST_LETTERS_BESIDE_NAME = 70 };

/* Python refuses a numeral of over 4300 digits, before the program can lift that limit. */
enum { LONGEST_NUMERAL = 4000, LONGEST_PLAIN_NUMERAL = 12, ROUND_NUMBER = 1000000 };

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

/* As a * 10**k + b, where a and b are small. */
static bool write_round_numeral(Text *text, mpz_srcptr number) {
    INTEGER(multiple);
    mpz_add_ui(multiple, number, ROUND_NUMBER / 2);
    const long offset = (long)mpz_fdiv_q_ui(multiple, multiple, ROUND_NUMBER) - ROUND_NUMBER / 2;
    mpz_mul_ui(multiple, multiple, ROUND_NUMBER);
    const uint64_t zeros = mpz_remove(multiple, multiple, WORD(10));
    if (mpz_cmp_ui(multiple, ROUND_NUMBER) >= 0)
        return false;
    const bool has_factor = !equals_word(multiple, 1);
    text_add_string(text, has_factor || offset ? "(" : "");
    if (has_factor)
        text_add(text, "%s * ", SHOWN(multiple));
    text_add(text, "10**%lu", zeros);
    if (offset)
        text_add(text, offset < 0 ? " - %ld" : " + %ld", offset < 0 ? -offset : offset);
    text_add_string(text, has_factor || offset ? ")" : "");
    return true;
}

void write_numeral(Program *program, Text *text, mpz_srcptr number) {
    const size_t digits = mpz_sizeinbase(number, 10);
    if (program->is_python && digits > LONGEST_PLAIN_NUMERAL && write_round_numeral(text, number))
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
