/* Whichever named theorem fits the rule, as a method. */
#include "methods/chooser.h"

static Status open(PileStrategy *self, bool *applies) {
    *applies = find_closed_form(self->context, self->rule, &self->form);
    return OK;
}

static Status value(PileStrategy *self, mpz_srcptr pile, mpz_ptr result) {
    self->form.theorem->value(&self->form, pile, result);
    return OK;
}

static Status last_with_value(PileStrategy *self, mpz_srcptr target, mpz_ptr pile, bool *found) {
    *found = self->form.theorem->last_with_value(&self->form, target, pile);
    return OK;
}

static Status next_move(PileStrategy *self, mpz_srcptr pile, mpz_srcptr target, Move *move, bool *found) {
    const Theorem *const theorem = self->form.theorem;
    bool finished;
    if (theorem->next_move)
        return theorem->next_move(self->context, pile, target, move, found);
    const uint64_t most = theorem->moves_worth_trying;
    TRY(walk_moves(self, theorem->last_with_value ? last_with_value : NULL, pile, target,
                   most ? most : UINT64_MAX, move, found, &finished));
    return finished || most ? OK : unknown_member(self->context, move->take);
}

static Status count_losing(PileStrategy *self, mpz_srcptr end, mpz_ptr count) {
    self->form.theorem->count_losing(&self->form, end, count);
    return OK;
}

static Status certify(PileStrategy *self, Certificate *certificate) {
    return certify_closed_form(self->context, &self->form, certificate);
}

/* One period on, every move that could come first fits in the pile. */
static Status cycle(PileStrategy *self, Effort effort, Cycle *result) {
    (void)effort;
    assign(result->floor, self->form.period);
    assign(result->modulus, self->form.period);
    return OK;
}

const PileMethod closed_form_method = {
    .name = "closed form",
    .shapes = PILE_SHAPES,
    .conventions = IN_NORMAL_PLAY,
    .open = open,
    .value = value,
    .next_move = next_move,
    .count_losing = count_losing,
    .certify = certify,
    .cycle = cycle,
    .basis = BASIS_CLOSED_FORM,
};
