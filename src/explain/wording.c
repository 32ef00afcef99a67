#include "explain/wording.h"

#include <string.h>

static bool ends_in_table(const Text *text) {
    const char *const line_end = text->length ? strrchr(text->characters, '\n') : NULL;
    return line_end && line_end[1] == ' ';
}

void start_sentence(Text *text) {
    if (text->length && !strchr(" \n", text->characters[text->length - 1]))
        text_add_string(text, ends_in_table(text) ? "\n\n" : " ");
}

void start_paragraph(Text *text) {
    if (text->length && text->characters[text->length - 1] != '\n')
        text_add_string(text, "\n\n");
}

void write_separator(Text *text, size_t index, size_t count, const char *conjunction) {
    if (index && index + 1 == count)
        text_add(text, " %s ", conjunction);
    else if (index)
        text_add_string(text, ", ");
}

void write_words(Text *text, const uint64_t *words, size_t count, const char *conjunction) {
    for (size_t i = 0; i < count; i++) {
        write_separator(text, i, count, conjunction);
        text_add_word(text, words[i]);
    }
}

void write_stretch(Text *text, uint64_t end, uint64_t length) {
    if (length == 1)
        text_add(text, "pile %lu", end - 1);
    else
        text_add(text, "piles %lu to %lu", end - length, end - 1);
}

bool write_round_number(Text *text, mpz_srcptr number, const char *power_sign, bool always_brackets) {
    enum { SMALL = 1000000 };
    INTEGER(multiple);
    mpz_add_ui(multiple, number, SMALL / 2);
    const long offset = (long)mpz_fdiv_q_ui(multiple, multiple, SMALL) - SMALL / 2;
    mpz_mul_ui(multiple, multiple, SMALL);
    const uint64_t zeros = mpz_remove(multiple, multiple, WORD(10));
    if (mpz_sgn(multiple) <= 0 || mpz_cmp_ui(multiple, SMALL) >= 0)
        return false;
    const bool has_brackets = always_brackets || offset || !equals_word(multiple, 1);
    text_add_string(text, has_brackets ? "(" : "");
    if (!equals_word(multiple, 1))
        text_add(text, "%s * ", SHOWN(multiple));
    text_add(text, "10%s%lu", power_sign, zeros);
    if (offset)
        text_add(text, offset < 0 ? " - %ld" : " + %ld", offset < 0 ? -offset : offset);
    text_add_string(text, has_brackets ? ")" : "");
    return true;
}

void pile_after(mpz_srcptr pile, const Move *move, mpz_ptr left) {
    mpz_sub(left, pile, move->take);
    mpz_sub(left, left, move->split);
}

void write_move(Text *text, mpz_srcptr pile, const Move *move) {
    INTEGER(left);
    pile_after(pile, move, left);
    text_add(text, "%s leaves %s", SHOWN(move->take), SHOWN(left));
    if (mpz_sgn(move->split))
        text_add(text, " and %s", SHOWN(move->split));
}
