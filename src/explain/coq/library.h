/* The files of coq/, which the build embeds. Each may use those before it. */
#pragma once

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
