/* Phrases that the explanations share. An explanation is paragraphs of plain text; a line that starts with a
 * space is part of a table. */
#pragma once

#include "analysis/rule.h"
#include "base/text.h"

static inline const char *quantity_name(Question question) {
    return asks_values(question) ? "nim-value" : "outcome";
}

static inline const char *wins_or_loses(bool wins) {
    return wins ? "wins" : "loses";
}

/* Starts a sentence or a paragraph, after any that is there. */
void start_sentence(Text *text);
void start_paragraph(Text *text);

/* What goes before item `index` of `count`, as in "1, 2 or 3". */
void write_separator(Text *text, size_t index, size_t count, const char *conjunction);

void write_words(Text *text, const uint64_t *words, size_t count, const char *conjunction);

/* The `length` piles before `end`, as "piles 3 to 6". */
void write_stretch(Text *text, uint64_t end, uint64_t length);

/* Writes a positive number as in (3 * 10**50 - 1), if it is that near a small multiple of a power of ten. */
bool write_round_number(Text *text, mpz_srcptr number, const char *power_sign, bool always_brackets);

/* What is left of the pile after the move; the larger part, if it splits. */
void pile_after(mpz_srcptr pile, const Move *move, mpz_ptr left);

/* "3 leaves 102" or "1 leaves 4 and 2", to follow "taking". */
void write_move(Text *text, mpz_srcptr pile, const Move *move);
