/* Misère play of one pile that may be split, as a pile strategy. */
#include "methods/chooser.h"
#include "methods/search/search.h"

static Status open(PileStrategy *self, bool *applies) {
    *applies = true;
    Search *search = NULL;
    TRY(search_new(self->context, self->rule, 1, self->question.convention, false, &search));
    self->state = search;
    return OK;
}

static void close(PileStrategy *self) {
    search_free(self->state);
}

static Status value(PileStrategy *self, mpz_srcptr pile, mpz_ptr result) {
    uint32_t score;
    TRY(search_pile_score(self->state, pile, OPENING, &score));
    mpz_set_ui(result, score % 2);
    return OK;
}

static Status next_move(PileStrategy *self, mpz_srcptr pile, mpz_srcptr target, Move *move, bool *found) {
    (void)target;
    return search_pile_move(self->state, pile, OPENING, move, found);
}

const PileMethod searched_pile_method = {
    .name = "searched pile",
    .shapes = SPLITTING_SHAPES,
    .conventions = IN_MISERE_PLAY,
    .open = open,
    .close = close,
    .value = value,
    .next_move = next_move,
    .count_losing = count_one_by_one,
    .basis = BASIS_SEARCH,
};
