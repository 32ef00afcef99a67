#include "strategy/pile/strategy.h"

const PileMethod *const pile_methods[] = {
    &ferguson_method, /* misère play, from normal play */
    &range_method,    &endless_range_method,   &pair_method,   &one_two_k_method, &powers_method,
    &halves_method,   &proper_divisors_method, &lasker_method, &scaled_method, /* a set with a common factor,
                                                                                  from the set without it */
    &bounded_method, /* a period, proved by a repeated state */
    &octal_method,   /* a period, proved by the Guy-Smith theorem */
    &table_method,   /* a period that is guessed and then checked, or else a table */
};

const size_t pile_method_count = COUNT_OF(pile_methods);

void strategy_init(Context *context, PileStrategy *self) {
    *self = (PileStrategy){.context = context};
    mpz_init(self->modulus);
    for (size_t i = 0; i < COUNT_OF(self->scratch); i++)
        mpz_init(self->scratch[i]);
}

void strategy_close(PileStrategy *self) {
    if (self->method && self->state)
        self->method->close(self);
    self->method = NULL;
    self->state = NULL;
}

void strategy_free(PileStrategy *self) {
    strategy_close(self);
    mpz_clear(self->modulus);
    for (size_t i = 0; i < COUNT_OF(self->scratch); i++)
        mpz_clear(self->scratch[i]);
}

Status strategy_open(PileStrategy *self, const PileMethod *method, const Rule *rule, Sense sense) {
    strategy_close(self);
    self->method = method;
    self->rule = rule;
    self->sense = sense;
    self->has_values = sense != SENSE_MISERE;
    if (mpz_sgn(self->modulus))
        mpz_set_ui(self->modulus, 0);
    bool applies = false;
    const Status status = method->open(self, &applies);
    if (status != OK || !applies)
        strategy_close(self);
    return status;
}

Status strategy_choose(PileStrategy *self, const Rule *rule, Sense sense) {
    strategy_close(self);
    for (size_t i = 0; !self->method && i < pile_method_count; i++)
        TRY(strategy_open(self, pile_methods[i], rule, sense));
    return OK;
}

Status strategy_expect(PileStrategy *self, mpz_srcptr last) {
    return self->method->expect ? self->method->expect(self, last) : OK;
}

Status strategy_cycle(PileStrategy *self, Effort effort, Cycle *cycle) {
    mpz_set(cycle->floor, self->modulus);
    mpz_set(cycle->modulus, self->modulus);
    return self->method->cycle ? self->method->cycle(self, effort, cycle) : OK;
}

Basis strategy_basis(const PileStrategy *self) {
    return self->method->basis ? self->method->basis(self) : BASIS_CLOSED_FORM;
}

void facts_init(Facts *facts) {
    *facts = (Facts){0};
    mpz_inits(facts->preperiod, facts->period, facts->rise, NULL);
    mpz_init_set_si(facts->limit, -1);
}

void facts_clear(Facts *facts) {
    mpz_clears(facts->preperiod, facts->period, facts->rise, facts->limit, NULL);
}

void facts_set_period(Facts *facts, mpz_srcptr preperiod, mpz_srcptr period) {
    assert(mpz_sgn(preperiod) >= 0 && mpz_sgn(period) > 0);
    facts->has_trend = true;
    mpz_set(facts->preperiod, preperiod);
    mpz_set(facts->period, period);
}
