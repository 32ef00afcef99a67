/* One question from the page, from its fields to its reply. Nothing outlives it. */
#pragma once

#include "front/exit.h"
#include "front/output/json.h"

typedef struct {
    const char *rule, *piles;
    const char *detail; /* the claim, the moves of a match, or "values" for their proof */
    bool misere;

    takeaway_context *context;
    takeaway_game *game;
    takeaway_position *position;
    Buffer text;
    Json reply;
} Question;

/* A function that gives false has replaced the reply by a failure. */

/* `field` may be NULL, and `offset` SIZE_MAX. */
bool reply_with_failure(Question *question, Exit exit, const char *field, size_t offset, const char *message);

bool question_open(Question *question);
void question_close(Question *question);

/* Whether a call of the library succeeded. Bad input is laid to the named field, if there is one. */
bool succeeded(Question *question, takeaway_status status, const char *field);

/* Sets the position to the piles as they were typed. */
bool set_up_piles(Question *question);

/* A search for the least amounts that may be taken from a pile. It ends at the first limit that it meets. */
typedef struct {
    size_t pile;
    uint32_t most_offers, largest_offer;
    double most_seconds;
    uint32_t found, checked_to; /* its results, which start at 0 */
} OfferSearch;

static inline bool moves_are_amounts(const Question *question) {
    return takeaway_game_trait(question->game, TAKEAWAY_MOVE_FORM) == TAKEAWAY_AS_AMOUNT;
}

/* Adds "offers" to the reply. The search's time limit stays on the context. */
void add_offers(Question *question, OfferSearch *search);

/* Adds "takesFromBoth" and "splits". */
void add_forms(Question *question);

/* Adds the move in words, as "take 2 from pile 1". */
void add_move_words(Question *question, const char *key, const takeaway_move *move);

/* What the page can ask. Each adds its keys to the reply, as site/types.d.ts lists them. */
void reply_with_reading(Question *question);
void reply_with_answer(Question *question);
void reply_with_pattern(Question *question);
void reply_with_proof(Question *question);
void reply_with_verdict(Question *question);
void reply_with_match(Question *question);
