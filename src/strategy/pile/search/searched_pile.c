/* One pile that no other method takes: in misère play if it may be split, or under a rule with memory. */
#include "strategy/pile/methods.h"
#include "strategy/pile/search/search.h"

static Status open(PileStrategy *self, bool *applies) {
    *applies = is_misere(self->question) || rule_has_memory(self->rule);
    if (!*applies)
        return OK;
    Search *search = NULL;
    TRY(search_new(self->context, self->rule, 1, self->question.convention, false, &search));
    self->has_values = false;
    self->state = search;
    return OK;
}

static void close(PileStrategy *self) {
    search_free(self->state);
}

static Status value(PileStrategy *self, mpz_srcptr pile, mpz_ptr result) {
    uint32_t score;
    TRY(search_pile_score(self->state, pile, STRATEGY_MEMORY(self), &score));
    mpz_set_ui(result, score % 2);
    return OK;
}

static Status next_move(PileStrategy *self, mpz_srcptr pile, mpz_srcptr target, Move *move, bool *found) {
    (void)target;
    return search_pile_move(self->state, pile, STRATEGY_MEMORY(self), move, found);
}

const PileMethod searched_pile_method = {
    .name = "searched pile",
    .shapes = SPLITTING_SHAPES | MEMORY_SHAPES,
    .conventions = IN_NORMAL_PLAY | IN_MISERE_PLAY,
    .open = open,
    .close = close,
    .value = value,
    .next_move = next_move,
    .count_losing = count_one_by_one,
    .basis = BASIS_SEARCH,
};
