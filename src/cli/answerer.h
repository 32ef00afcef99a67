/* A game with all that its cases need to become text. Each thread that answers cases has one of its own. */
#pragma once

#include "cli/answers.h"

typedef struct {
    Answers answers; /* its style has the context */
    NamedValues values;
    mpz_t last; /* 0 without --last */
    takeaway_game *game;
    takeaway_keep keep;
    takeaway_position *position;
    double timeout;
    /* Cases that may have had other parameters were answered without its game. Solving those would have
     * started the timeout afresh. */
    bool missed_other_rules;
} Answerer;

/* Opens its answers. It must not move. */
void answerer_open(Answerer *answerer, const Arguments *arguments);

/* Once its values are set. The caller then gives it a position, which keeps as much as `keep` says. */
void answerer_fit(Answerer *answerer, takeaway_context *context, takeaway_game *game);

/* It frees neither the context nor what was made from that. */
void answerer_close(Answerer *answerer);

/* Appends the answer to its position, after whatever last move the input or the options give. */
takeaway_status put_case(Answerer *answerer, uint64_t case_number);
