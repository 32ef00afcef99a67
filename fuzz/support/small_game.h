/* A random game on so many piles that the provers of whole positions may read, and the truth about a box of
 * its small positions. Rules with arrows move as the model says, and plain ones as the reference does. */
#pragma once

#include "methods/automatic/shelf.h"
#include "support/arrow_truth.h"
#include "support/plain_digits.h"

/* It must not move. */
typedef struct {
    Input *input;
    Subject subject;
    Context *context;
    Question question;
    size_t piles, places;
    uint64_t sides[MOST_PLACES]; /* of the box */
    ArrowModel model;
    ArrowModel whole; /* the same on all the places at once, so that Truth doesn't sort them */
    Truth truths[2];  /* by convention; each is empty until it is needed */
    Truth lister;     /* for true_moves() */
    Buffer rule, shown;
} SmallGame;

#define HOLDS(game, condition, what) \
    REQUIRE(condition, "%s: %s (%s)", buffer_text(&(game)->shown), what, (game)->context->message)

#define HOLDS_AT(game, condition, what, places)                                                          \
    REQUIRE(condition, "%s: %s at (%ld, %ld, %ld, %ld)", buffer_text(&(game)->shown), what, (places)[0], \
            (places)[1], (places)[2], (places)[3])

/* Declares an array of places with that name, and steps it through the box. */
#define FOR_BOX(game, name)                                          \
    for (int64_t name[MOST_PLACES] = {0}, has_more = true; has_more; \
         has_more = next_piles((game)->places, (game)->sides, name))

void small_game_open(Input *input, SmallGame *game);
void small_game_close(SmallGame *game);

static inline Definition small_game_definition(const SmallGame *game) {
    return rule_definition(game->subject.rule);
}

/* NOT_KNOWN where play can go on for ever, or goes beyond the brute force. */
int true_value(SmallGame *game, Question question, const int64_t *places);

/* The moves in order, each once, are then those of the result, until the next call. */
const Truth *true_moves(SmallGame *game, const int64_t *places);

/* Some of the piles are small; or none, for the whole game. */
Strip draw_strip(SmallGame *game);
bool is_in_strip(const SmallGame *game, const Strip *strip, const int64_t *places);

/* An automaton for the whole game or for a strip, or NULL. `room` starts cleared, and may hold it. */
ProvedAutomaton *small_game_prove(SmallGame *game, bool may_be_strip, ProvedAutomaton *room);

/* The automaton's label for a position of the box. */
uint32_t label_of_places(const SmallGame *game, const Automaton *automaton, const int64_t *places);

/* Holds all that it says against the box: the values, the measure, and that no move leaves the strip. */
void assert_certificate_is_true(SmallGame *game, const TupleCertificate *certificate);
void assert_descends(SmallGame *game, const Strip *strip, const Descent *descent);

/* A random condition or number about the piles. The tree is the caller's to free. */
Expr *draw_about_piles(SmallGame *game, bool is_condition);
void put_about_piles(SmallGame *game, bool is_condition, Buffer *text);

/* Its value at some piles that have this value themselves. */
void evaluate_at_piles(SmallGame *game, const Expr *tree, const Integers *piles, uint32_t value,
                       mpz_ptr result);
