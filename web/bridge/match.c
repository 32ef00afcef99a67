/* A game in progress: the position after the moves so far, and what can be done there. */
#include <stdlib.h>

#include "question.h"

/* The amounts that get a button. */
enum { MOST_OFFERED_PILES = 8, MOST_OFFERS = 6, LARGEST_OFFER = 64 };

/* The board waits this long for each pile's buttons. */
static const double most_seconds = 0.25;

static const char *next_line(const char **rest, Buffer *line) {
    const size_t length = strcspn(*rest, "\n");
    line->length = 0;
    put_bytes(line, *rest, length);
    *rest += length + ((*rest)[length] != '\0');
    return buffer_text(line);
}

/* A move is three lines: the pile, counted from 0, or "both"; the amount; and the part split off. */
static bool replay_move(Question *question, const char **rest) {
    BUFFER(line);
    BIG_NUMBER(take);
    BIG_NUMBER(split);
    const char *const name = next_line(rest, &line);
    const size_t pile = strcmp(name, "both") == 0 ? TAKEAWAY_BOTH_PILES : strtoul(name, NULL, 10);
    return succeeded(question, takeaway_evaluate(question->context, next_line(rest, &line), take), "take") &&
           succeeded(question, takeaway_evaluate(question->context, next_line(rest, &line), split),
                     "split") &&
           succeeded(question, takeaway_play(question->position, pile, take, split), "take");
}

/* Sets the position to the piles as typed, and plays the moves in the question's detail. */
static bool set_up_position(Question *question) {
    bool goes_on = set_up_piles(question);
    for (const char *rest = question->detail; goes_on && *rest;)
        goes_on = replay_move(question, &rest);
    return goes_on;
}

static bool add_piles(Question *question) {
    BIG_NUMBER(pile);
    Json *const reply = &question->reply;
    json_open(reply, "piles", '[');
    for (size_t i = 0; i < takeaway_position_size(question->position); i++) {
        if (!succeeded(question, takeaway_position_pile(question->position, i, pile), NULL))
            return false;
        json_open(reply, NULL, '{');
        json_integer(reply, "size", pile);
        OfferSearch search = {.pile = i,
                              .most_offers = i < MOST_OFFERED_PILES ? MOST_OFFERS : 0,
                              .largest_offer = LARGEST_OFFER,
                              .most_seconds = most_seconds};
        add_offers(question, &search);
        json_close(reply, '}');
    }
    json_close(reply, ']');
    return true;
}

/* A winning move if there is one, and else any; none once the game is over. */
static bool add_best_move(Question *question) {
    Json *const reply = &question->reply;
    bool wins;
    const takeaway_move *move;
    if (!succeeded(question, takeaway_solve(question->position, &wins), NULL) ||
        !succeeded(question, takeaway_next_move(question->position, &move), NULL) ||
        (!move && !succeeded(question, takeaway_legal_move(question->position, &move), NULL)))
        return false;
    json_bool(reply, "moverWins", wins);
    if (!move)
        return true;
    char pile[24] = "both";
    if (takeaway_move_pile(move) != TAKEAWAY_BOTH_PILES)
        gmp_snprintf(pile, sizeof pile, "%zu", takeaway_move_pile(move));
    json_open(reply, "best", '{');
    json_string(reply, "pile", pile);
    json_integer(reply, "take", takeaway_move_take(move));
    json_integer(reply, "split", takeaway_move_split(move));
    json_close(reply, '}');
    return true;
}

void reply_with_match(Question *question) {
    if (!moves_are_amounts(question))
        reply_with_failure(question, EXIT_UNDECIDED, NULL, SIZE_MAX,
                           "the page plays only games whose moves are amounts");
    else if (set_up_position(question) && add_best_move(question) && add_piles(question))
        add_forms(question);
}
