/* The files of coq/, which the build embeds. Each may use those before it. */
#pragma once

#include "base/text.h"

typedef enum {
    LEMMAS_FUNCTIONS, /* one definition a line, so that a statement can show just those that it uses */
    LEMMAS_BASICS,
    LEMMAS_GAMES,
    LEMMAS_FORMULAS,
    LEMMAS_PILES,
    LEMMAS_TABLES,
    LEMMAS_CLOSED_FORMS,
    LEMMAS_OCTAL,
    LEMMAS_SEARCH,
    LEMMAS_CLAIMS,
    LEMMAS_REFUTATIONS,
    LEMMAS_CONDITIONS,
    LEMMAS_AUTOMATA,
    LEMMAS_COUNT
} Lemmas;

/* Sets of files. */
#define LEMMAS(name) (1U << LEMMAS_##name)

extern const char *const coq_library[LEMMAS_COUNT];

/* The definitions of LEMMAS_FUNCTIONS that a statement needs, and the rest. */
void sort_functions(const char *statement, Text *used, Text *unused);

/* A set of files, and then the proofs. Lemmas that nothing uses are left out, as Coq would spend time on
 * them. */
void write_lemmas(Text *text, unsigned files, const char *proofs);
