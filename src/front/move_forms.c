#include "front/move_forms.h"

/* Past the longest octal code, so that every amount that can split a pile does so here. */
enum { PROBED_PILE = 1010 };

typedef struct {
    takeaway_position *position;
    size_t pile_count;
    bool lacks_memory;
} Probe;

/* Whether the game allows the move where all piles are large. */
static bool allows(Probe *probe, size_t pile, mp_limb_t take, mp_limb_t split) {
    mp_limb_t size = PROBED_PILE;
    const mpz_t numbers[] = {MPZ_ROINIT_N(&size, 1), MPZ_ROINIT_N(&take, take != 0),
                             MPZ_ROINIT_N(&split, split != 0)};
    takeaway_position_clear(probe->position);
    takeaway_status status = TAKEAWAY_OK;
    for (size_t i = 0; status == TAKEAWAY_OK && i < 2 && i < probe->pile_count; i++)
        status = takeaway_position_add(probe->position, numbers[0]);
    if (status == TAKEAWAY_OK)
        status = takeaway_play(probe->position, pile, numbers[1], numbers[2]);
    probe->lacks_memory = probe->lacks_memory || status == TAKEAWAY_NO_MEMORY;
    return status == TAKEAWAY_OK;
}

takeaway_status add_move_forms(takeaway_game *game, size_t pile_count, MoveForms *forms) {
    Probe probe = {.pile_count = pile_count};
    const takeaway_status status = takeaway_position_new(game, TAKEAWAY_KEEP_WHOLE, &probe.position);
    if (status != TAKEAWAY_OK)
        return status;
    for (unsigned long take = 0; take < (forms->splits ? forms->splitting_take : PROBED_PILE); take++)
        if (allows(&probe, 0, take, 1)) {
            forms->splits = true;
            forms->splitting_take = take;
        }
    forms->takes_from_both = allows(&probe, TAKEAWAY_BOTH_PILES, 1, 0);
    takeaway_position_free(probe.position);
    return probe.lacks_memory ? TAKEAWAY_NO_MEMORY : TAKEAWAY_OK;
}
