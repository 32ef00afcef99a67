/* The moves that can be made. */
#include "front/output/answer.h"
#include "question.h"

/* A search that runs out of time ends the list, and is no failure. */
void add_offers(Question *question, OfferSearch *search) {
    takeaway_set_timeout(question->context, search->most_seconds);
    json_open(&question->reply, "offers", '[');
    const takeaway_move *move;
    while (moves_are_amounts(question) && search->checked_to < search->largest_offer &&
           search->found < search->most_offers &&
           takeaway_legal_move_from(question->position, search->pile, search->checked_to + 1, &move) ==
               TAKEAWAY_OK) {
        const bool is_listed = move && takeaway_move_pile(move) == search->pile &&
                               mpz_cmp_ui(takeaway_move_take(move), search->largest_offer) <= 0;
        search->checked_to =
            is_listed ? (uint32_t)mpz_get_ui(takeaway_move_take(move)) : search->largest_offer;
        if (is_listed && !mpz_sgn(takeaway_move_split(move))) {
            json_small_number(&question->reply, NULL, search->checked_to);
            search->found++;
        }
    }
    json_close(&question->reply, ']');
}

void add_forms(Question *question) {
    json_bool(&question->reply, "takesFromBoth",
              takeaway_game_trait(question->game, TAKEAWAY_TAKES_FROM_BOTH));
    json_bool(&question->reply, "splits", takeaway_game_trait(question->game, TAKEAWAY_SPLITS));
}

void add_move_words(Question *question, const char *key, const takeaway_move *move) {
    BUFFER(words);
    put_move(&words, move, takeaway_position_size(question->position));
    json_string(&question->reply, key, buffer_text(&words));
}
