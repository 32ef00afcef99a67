/* The moves that were made, and those that can be. */
#pragma once

#include "question.h"

/* Sets the position to the piles as typed, and plays the question's detail. There a move is three lines: the
 * pile, counted from 0, or "both"; the amount; and the part split off. */
bool set_up_position(Question *question);

/* A search for the least amounts that may be taken from a pile. It ends at the first limit that it meets. */
typedef struct {
    size_t pile;
    unsigned long most_offers, largest_offer;
    double most_seconds;
    unsigned long found, checked_to; /* its results, which start at 0 */
} OfferSearch;

/* Adds "offers" to the reply. */
bool add_offers(Question *question, OfferSearch *search);

/* Adds "takesFromBoth" and "splits". */
bool add_forms(Question *question);

/* Adds the move in words, as "take 2 from pile 1". */
void add_move_words(Question *question, const char *key, const takeaway_move *move);
