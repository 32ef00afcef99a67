/* The values of the first piles; or in a game of two piles, the outcomes of the first pairs. */
#include "question.h"

enum { SHOWN_PILES = 120, SHOWN_SIDE = 16, SHOWN_PAIRS = SHOWN_SIDE * SHOWN_SIDE };

static takeaway_status solve_pair(takeaway_position *position, mp_limb_t first, mp_limb_t second,
                                  uint64_t *outcome) {
    const mpz_t piles[] = {MPZ_ROINIT_N(&first, first != 0), MPZ_ROINIT_N(&second, second != 0)};
    takeaway_position_clear(position);
    CHECK(takeaway_position_add(position, piles[0]));
    CHECK(takeaway_position_add(position, piles[1]));
    bool wins;
    CHECK(takeaway_solve(position, &wins));
    *outcome = wins;
    return TAKEAWAY_OK;
}

static takeaway_status solve_pairs(takeaway_position *position, uint64_t *outcomes) {
    for (mp_limb_t i = 0; i < SHOWN_PAIRS; i++)
        CHECK(solve_pair(position, i / SHOWN_SIDE, i % SHOWN_SIDE, &outcomes[i]));
    return TAKEAWAY_OK;
}

/* Each pile of a searched game may cost twice the last, so the list ends where the time does. */
static takeaway_status list_piles(const Question *question, takeaway_listing listing, uint64_t *values,
                                  size_t *count) {
    static const double most_seconds = 2;
    takeaway_status status = TAKEAWAY_OK;
    for (mp_limb_t limb = 0; status == TAKEAWAY_OK && limb < SHOWN_PILES; limb++) {
        const mpz_t pile = MPZ_ROINIT_N(&limb, limb != 0);
        status = takeaway_values(question->game, listing, pile, 1, &values[limb]);
        *count = limb + (status == TAKEAWAY_OK);
        if (limb == 0)
            takeaway_set_timeout(question->context, most_seconds);
    }
    return status == TAKEAWAY_UNDECIDED && *count ? TAKEAWAY_OK : status;
}

void reply_with_pattern(Question *question) {
    uint64_t values[SHOWN_PAIRS] = {0};
    _Static_assert(SHOWN_PILES <= SHOWN_PAIRS, "either pattern fits");
    const takeaway_listing listing = takeaway_game_trait(question->game, TAKEAWAY_HAS_NIM_VALUES)
                                         ? TAKEAWAY_NIM_VALUES
                                         : TAKEAWAY_OUTCOMES;
    const bool is_of_pairs = takeaway_game_trait(question->game, TAKEAWAY_PILES_NEEDED) == 2;
    size_t count = SHOWN_PAIRS;
    const takeaway_status status =
        is_of_pairs ? solve_pairs(question->position, values) : list_piles(question, listing, values, &count);
    if (!succeeded(question, status, NULL))
        return;
    json_string(&question->reply, "kind",
                is_of_pairs                    ? "pairs"
                : listing == TAKEAWAY_OUTCOMES ? "outcomes"
                                               : "values");
    json_open(&question->reply, "values", '[');
    for (size_t i = 0; i < count; i++)
        json_small_number(&question->reply, NULL, values[i]);
    json_close(&question->reply, ']');
}
