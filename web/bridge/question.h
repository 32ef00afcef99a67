/* One question from the page, from its fields to its reply. Nothing outlives it. */
#pragma once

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

bool question_open(Question *question);
void question_close(Question *question);

/* Whether a call of the library succeeded. Bad input is laid to the named field, if there is one. */
bool succeeded(Question *question, takeaway_status status, const char *field);

/* Sets the position to the piles as they were typed. */
bool set_up_piles(Question *question);
