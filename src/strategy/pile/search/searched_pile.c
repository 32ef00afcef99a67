/* Misère play of one pile that may be split, as a pile strategy. */
#include "strategy/pile/methods.h"
#include "strategy/pile/search/search.h"

static Status open(PileStrategy *self, bool *applies) {
    *applies = true;
    Search *search = NULL;
    TRY(search_new(self->context, self->rule, &search));
    self->state = search;
    return OK;
}

static void close(PileStrategy *self) {
    search_free(self->state);
}

static Status value(PileStrategy *self, mpz_srcptr pile, mpz_ptr result) {
    uint64_t entry = clamp_to_word(pile, LARGE_PILE - 1);
    bool wins;
    TRY(search_wins(self->state, &(Piles){.entries = &entry, .count = 1}, &wins));
    mpz_set_ui(result, wins);
    return OK;
}

static Status next_move(PileStrategy *self, mpz_srcptr pile, mpz_srcptr target, Move *move, bool *found) {
    (void)target;
    uint64_t entry = clamp_to_word(pile, LARGE_PILE - 1);
    return search_next_move(self->state, &(Piles){.entries = &entry, .count = 1}, 0, move, found);
}

/* From the top down, so that a hopeless range is refused at once. */
static Status count_losing(PileStrategy *self, mpz_srcptr end, mpz_ptr count) {
    INTEGER(outcome);
    mpz_set_ui(count, 0);
    for (uint64_t pile = clamp_to_word(end, LARGE_PILE); pile-- > 0;) {
        TRY(value(self, WORD(pile), outcome));
        mpz_add_ui(count, count, mpz_sgn(outcome) == 0);
    }
    return OK;
}

const PileMethod searched_pile_method = {
    .name = "searched pile",
    .shapes = SPLITTING_SHAPES,
    .conventions = IN_MISERE_PLAY,
    .open = open,
    .close = close,
    .value = value,
    .next_move = next_move,
    .count_losing = count_losing,
    .basis = BASIS_SEARCH,
};
