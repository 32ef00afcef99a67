#include "methods/strategy.h"

void strategy_init(Context *context, PileStrategy *self) {
    *self = (PileStrategy){.context = context};
    MoveWalk *const walk = &self->walk;
    mpz_inits(self->form.period, walk->first, walk->last, walk->left, walk->value, NULL);
}

void strategy_close(PileStrategy *self) {
    if (self->inner)
        strategy_close(self->inner);
    if (self->state && self->method->close)
        self->method->close(self);
    if (self->state && self->method->state_size)
        release(self->context, self->state);
    self->method = NULL;
    self->state = self->source = NULL;
}

void strategy_free(PileStrategy *self) {
    strategy_close(self);
    if (self->inner)
        strategy_free(self->inner);
    release(self->context, self->inner);
    MoveWalk *const walk = &self->walk;
    mpz_clears(self->form.period, walk->first, walk->last, walk->left, walk->value, NULL);
}

Status strategy_open(PileStrategy *self, const PileMethod *method, const Rule *rule, Question question) {
    strategy_close(self);
    bool applies = rule_is_among(rule, method->shapes) && method->conventions >> question.convention & 1;
    if (!applies)
        return OK;
    if (method->state_size)
        TRY(block_reserve(self->context, &self->state, 1, method->state_size, false));
    self->method = method;
    self->rule = rule;
    self->question = question;
    self->basis = method->basis;
    self->search = SEARCH_PENDING;
    self->sequence = (Sequence){0};
    const Status status = method->open ? method->open(self, &applies) : OK;
    if (status != OK || !applies)
        strategy_close(self);
    return status;
}

Status strategy_add_inner(PileStrategy *self) {
    if (self->inner)
        return OK;
    TRY(ALLOCATE(self->context, self->inner, 1));
    assert(self->inner);
    strategy_init(self->context, self->inner);
    return OK;
}

Status search_once(PileStrategy *self, SearchState *state, Status (*search)(PileStrategy *self),
                   uint64_t steps) {
    if (*state == SEARCH_PENDING) {
        bool is_found;
        const Attempt attempt = attempt_begin(self->context, steps);
        const Status status = search(self);
        TRY(attempt_end(self->context, attempt, status == TAKEAWAY_BAD_INPUT ? gives_up(self) : status,
                        &is_found));
        *state = is_found ? SEARCH_SUCCEEDED : SEARCH_FAILED;
    }
    return *state == SEARCH_SUCCEEDED ? OK : gives_up(self);
}

Status strategy_value(void *strategy, mpz_srcptr pile, mpz_ptr value) {
    PileStrategy *const self = strategy;
    return self->method->value(self, pile, value);
}

Status value_at_opening(PileStrategy *self, mpz_srcptr pile, mpz_ptr value) {
    return self->method->value_after(self, OPENING, pile, value);
}

Status next_move_at_opening(PileStrategy *self, mpz_srcptr pile, mpz_srcptr target, Move *move, bool *found) {
    (void)target;
    return self->method->next_move_after(self, OPENING, pile, move, found);
}

Status strategy_expect(PileStrategy *self, mpz_srcptr last) {
    return self->method->expect ? self->method->expect(self, last) : OK;
}

/* From the top down, so that a pile which is out of reach is met at once. */
Status count_one_by_one(PileStrategy *self, mpz_srcptr end, mpz_ptr count) {
    if (mpz_cmp_ui(end, UINT32_MAX) > 0)
        return UNDECIDED(self->context,
                         "no method here counts these piles, and they are too many to go through");
    INTEGER(outcome);
    mpz_set_ui(count, 0);
    for (uint64_t total = mpz_get_ui(end), done = 0; done < total; done++) {
        TRY(strategy_value(self, WORD(total - 1 - done), outcome));
        mpz_add_ui(count, count, mpz_sgn(outcome) == 0);
        TRY(budget_spend(self->context, 16, done, total));
    }
    return OK;
}

Status strategy_cycle(PileStrategy *self, Effort effort, Cycle *cycle) {
    assign_word(cycle->modulus, 0);
    return self->method->cycle ? self->method->cycle(self, effort, cycle) : OK;
}
