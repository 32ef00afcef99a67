/* A game in progress: the position after the moves so far, and what can be done there. A move is three lines
 * of the question's detail: the pile, counted from 0, or "both"; the amount; and the part split off. */
#include <stdlib.h>

#include "cli/move_forms.h"
#include "topics.h"

/* The amounts that get a button. */
enum { MOST_OFFERED_PILES = 8, MOST_OFFERS = 6, LARGEST_OFFER = 64 };

typedef struct {
    Question *question;
    Buffer line;
    mpz_t take, split, pile;
} Replay;

static const char *next_line(Replay *replay, const char **rest) {
    const size_t length = strcspn(*rest, "\n");
    replay->line.length = 0;
    put_bytes(&replay->line, *rest, length);
    *rest += length + ((*rest)[length] != '\0');
    return buffer_text(&replay->line);
}

static bool replay_move(Replay *replay, const char **rest) {
    Question *const question = replay->question;
    const char *const name = next_line(replay, rest);
    const size_t pile = strcmp(name, "both") == 0 ? TAKEAWAY_BOTH_PILES : strtoul(name, NULL, 10);
    return succeeded(question, takeaway_evaluate(question->context, next_line(replay, rest), replay->take),
                     "take") &&
           succeeded(question, takeaway_evaluate(question->context, next_line(replay, rest), replay->split),
                     "split") &&
           succeeded(question, takeaway_play(question->position, pile, replay->take, replay->split), "take");
}

/* A position can't be copied, and may remember its moves, so this is also how a move is taken back. */
static bool replay_all(Replay *replay) {
    bool goes_on = set_up_piles(replay->question);
    for (const char *rest = replay->question->detail; goes_on && *rest;)
        goes_on = replay_move(replay, &rest);
    return goes_on;
}

static bool add_offers(Replay *replay, size_t pile) {
    Question *const question = replay->question;
    for (unsigned long take = 1, count = 0; take <= LARGEST_OFFER && count < MOST_OFFERS; take++) {
        mpz_set_ui(replay->take, take);
        mpz_set_ui(replay->split, 0);
        if (takeaway_play(question->position, pile, replay->take, replay->split) != TAKEAWAY_OK)
            continue;
        json_small_number(&question->reply, NULL, take);
        count++;
        if (!replay_all(replay))
            return false;
    }
    return true;
}

static bool add_piles(Replay *replay) {
    Question *const question = replay->question;
    Json *const reply = &question->reply;
    json_open(reply, "piles", '[');
    for (size_t i = 0; i < takeaway_position_size(question->position); i++) {
        if (!succeeded(question, takeaway_position_pile(question->position, i, replay->pile), NULL))
            return false;
        json_open(reply, NULL, '{');
        json_integer(reply, "size", replay->pile);
        json_open(reply, "offers", '[');
        if (i < MOST_OFFERED_PILES && !add_offers(replay, i))
            return false;
        json_close(reply, ']');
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
    Replay replay = {.question = question};
    mpz_inits(replay.take, replay.split, replay.pile, NULL);
    MoveForms forms = {0};
    if (replay_all(&replay) && add_best_move(question) && add_piles(&replay) &&
        succeeded(question,
                  add_move_forms(question->game, takeaway_position_size(question->position), &forms), NULL)) {
        json_bool(&question->reply, "takesFromBoth", forms.takes_from_both);
        json_bool(&question->reply, "splits", forms.splits);
    }
    mpz_clears(replay.take, replay.split, replay.pile, NULL);
    buffer_free(&replay.line);
}
