/* Misère play of one pile that may be split, as a pile strategy. */
#include "strategy/position/search.h"

static Status open(PileStrategy *self, bool *applies) {
    *applies = self->sense == SENSE_MISERE && rule_splits(self->rule);
    Search *search = NULL;
    if (*applies)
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

static Status prove(PileStrategy *self, Sense sense, Facts *facts) {
    (void)self, (void)sense, (void)facts;
    return OK;
}

static void explain(const PileStrategy *self, Sense sense, bool in_full, Text *text) {
    (void)self, (void)sense, (void)in_full;
    text_add(text, "Misère play of this game is decided by searching the game tree.");
}

static Basis basis(const PileStrategy *self) {
    (void)self;
    return BASIS_SEARCH;
}

const PileMethod searched_pile_method = {
    .name = "searched pile",
    .open = open,
    .close = close,
    .value = value,
    .next_move = next_move,
    .count_losing = count_losing,
    .prove = prove,
    .explain = explain,
    .basis = basis,
};
