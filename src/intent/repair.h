/* From text that doesn't read to the nearest that does, by replacing phrases where the parser stops. */
#pragma once

#include "base/text.h"
#include "parse/parameters.h"

/* A '#' stands for a numeral, and a space for any spaces or none. */
typedef struct {
    const char *typed, *meant;
} Phrase;

typedef struct {
    /* Bad input, with its place, unless the text reads. */
    Status (*read)(Context *context, const Parameters *parameters, const char *text);
    const Phrase *phrases; /* the likelier of two that do as well comes first */
    size_t phrase_count;
} Language;

/* Whether the text reads, within a small budget. */
bool reads_as(const Language *language, const Parameters *parameters, const char *text);

/* False if no repair is found. `is_misspelt` is whether it only took the words that the parser suggests. */
bool repair_text(const Language *language, const Parameters *parameters, const char *text, Text *repaired,
                 bool *is_misspelt);

/* The value of a word such as "two", or -1. */
int number_of_word(const char *word, size_t length);
