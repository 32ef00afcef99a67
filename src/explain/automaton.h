/* An automaton in words, and the argument that it is right. */
#pragma once

#include "base/text.h"
#include "proof/tuple_certificate.h"

/* What a place is called. */
typedef struct {
    const char *names[MOST_PLACES];
} PlaceNames;

PlaceNames place_names(const Syntax *written, size_t piles);

/* As "an automaton with 3 states, which reads the pile's digits in base 2 from the first". */
void write_automaton_size(Text *text, const Automaton *automaton);

/* Its states, if they are few. */
void write_automaton_table(Text *text, const Automaton *automaton, Question question);

/* As "6 has the digits 110, which lead in turn to B B C. The last is a state". False, with nothing written,
 * if the numeral is long or the states have no table. */
bool write_numeral_path(Text *text, const Automaton *automaton, mpz_srcptr pile);

/* A letter's digits, in the order of the places. */
Brief letter_name(const Automaton *automaton, uint32_t letter);

/* Whether some numeral has the letter after the digits that lead to the state. `may_follow` has a byte for
 * each state and letter. */
void find_numeral_steps(const Automaton *automaton, uint8_t *may_follow);

/* As "Every move lowers x + 2*y, so play ends." */
void write_descent(Text *text, const Descent *descent, const PlaceNames *names, size_t places);

/* With `in_full`, the argument too. */
void write_tuple_argument(Text *text, const TupleCertificate *certificate, const PlaceNames *names,
                          bool in_full);
