#include "methods/strategy.h"

#include "base/budget.h"

void strategy_init(Context *context, PileStrategy *self) {
    *self = (PileStrategy){.context = context};
    MoveWalk *const walk = &self->walk;
    mpz_inits(self->form.period, walk->first, walk->last, walk->left, walk->least_left, walk->value, NULL);
}

void strategy_close(PileStrategy *self) {
    if (self->method && self->state)
        self->method->close(self);
    self->method = NULL;
    self->state = NULL;
}

void strategy_free(PileStrategy *self) {
    strategy_close(self);
    MoveWalk *const walk = &self->walk;
    mpz_clears(self->form.period, walk->first, walk->last, walk->left, walk->least_left, walk->value, NULL);
}

Status strategy_open(PileStrategy *self, const PileMethod *method, const Rule *rule, Question question) {
    strategy_close(self);
    bool applies = method_serves(method, rule, question);
    if (!applies)
        return OK;
    self->method = method;
    self->rule = rule;
    self->question = question;
    self->has_values = !is_misere(question);
    const Status status = method->open ? method->open(self, &applies) : OK;
    if (status != OK || !applies)
        strategy_close(self);
    return status;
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
    mpz_set_ui(cycle->modulus, 0);
    return self->method->cycle ? self->method->cycle(self, effort, cycle) : OK;
}
