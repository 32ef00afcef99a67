#include "moves.h"

#include <stdlib.h>
#include <time.h>

#include "front/move_forms.h"
#include "front/output/answer.h"

typedef struct {
    const char *rest;
    Buffer line;
    mpz_t take, split;
} Replay;

static const char *next_line(Replay *replay) {
    const size_t length = strcspn(replay->rest, "\n");
    replay->line.length = 0;
    put_bytes(&replay->line, replay->rest, length);
    replay->rest += length + (replay->rest[length] != '\0');
    return buffer_text(&replay->line);
}

static bool replay_move(Question *question, Replay *replay) {
    const char *const name = next_line(replay);
    const size_t pile = strcmp(name, "both") == 0 ? TAKEAWAY_BOTH_PILES : strtoul(name, NULL, 10);
    return succeeded(question, takeaway_evaluate(question->context, next_line(replay), replay->take),
                     "take") &&
           succeeded(question, takeaway_evaluate(question->context, next_line(replay), replay->split),
                     "split") &&
           succeeded(question, takeaway_play(question->position, pile, replay->take, replay->split), "take");
}

bool set_up_position(Question *question) {
    Replay replay = {.rest = question->detail};
    mpz_inits(replay.take, replay.split, NULL);
    bool goes_on = set_up_piles(question);
    while (goes_on && *replay.rest)
        goes_on = replay_move(question, &replay);
    mpz_clears(replay.take, replay.split, NULL);
    buffer_free(&replay.line);
    return goes_on;
}

static double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

bool add_offers(Question *question, OfferSearch *search) {
    const double deadline = seconds_now() + search->most_seconds;
    json_open(&question->reply, "offers", '[');
    while (search->checked_to < search->largest_offer && search->found < search->most_offers &&
           seconds_now() < deadline) {
        mp_limb_t amount = search->checked_to + 1;
        const mpz_t take = MPZ_ROINIT_N(&amount, 1);
        const mpz_t no_split = MPZ_ROINIT_N(&amount, 0);
        const takeaway_status status = takeaway_play(question->position, search->pile, take, no_split);
        if (status != TAKEAWAY_OK && status != TAKEAWAY_BAD_INPUT)
            break;
        search->checked_to = amount;
        if (status != TAKEAWAY_OK)
            continue;
        json_small_number(&question->reply, NULL, amount);
        search->found++;
        /* A position can't be copied, and may remember its moves, so this is how one is taken back. */
        if (!set_up_position(question))
            return false;
    }
    json_close(&question->reply, ']');
    return true;
}

bool add_forms(Question *question) {
    MoveForms forms = {0};
    if (!succeeded(question,
                   add_move_forms(question->game, takeaway_position_size(question->position), &forms), NULL))
        return false;
    json_bool(&question->reply, "takesFromBoth", forms.takes_from_both);
    json_bool(&question->reply, "splits", forms.splits);
    return true;
}

void add_move_words(Question *question, const char *key, const takeaway_move *move) {
    Buffer words = {0};
    put_move(&words, move, takeaway_position_size(question->position));
    json_string(&question->reply, key, buffer_text(&words));
    buffer_free(&words);
}
