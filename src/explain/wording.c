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
