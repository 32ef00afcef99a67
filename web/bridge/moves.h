/* The moves that can be made. */
#pragma once

#include "question.h"

/* A search for the least amounts that may be taken from a pile. It ends at the first limit that it meets. */
typedef struct {
    size_t pile;
    uint32_t most_offers, largest_offer;
    double most_seconds;
    uint32_t found, checked_to; /* its results, which start at 0 */
} OfferSearch;

/* Adds "offers" to the reply. The search's time limit stays on the context. */
void add_offers(Question *question, OfferSearch *search);

/* Adds "takesFromBoth" and "splits". */
void add_forms(Question *question);

/* Adds the move in words, as "take 2 from pile 1". */
void add_move_words(Question *question, const char *key, const takeaway_move *move);
