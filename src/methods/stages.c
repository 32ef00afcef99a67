#include "methods/stages.h"

#include "analysis/schedule.h"
#include "methods/certify.h"
#include "methods/far/far.h"

/* A small pile always gets the table. Others below a quick one get it until the head start, of about a tenth
 * of a second, is used up. A method that gave up once isn't asked again while a table could answer. */
enum { SMALL_PILE = 1 << 10, QUICK_PILE = 1 << 21, HEAD_START_STEPS = 1 << 24, TABLE_PILE_BITS = 32 };

/* Nor does it then get many more steps than that table would take. */
enum { LEAST_FAR_STEPS = 1 << 28, FAR_STEPS_PER_PILE = 256 };

typedef struct {
    const PileMethod *method;
    PileStrategy strategy; /* it has no method until that is needed, or if that doesn't apply */
    bool has_given_up;
} FarMethod;

typedef struct {
    PileStrategy near;
    FarMethod *far, *far_end;
    bool has_opened_quick, has_opened_far;
    PileStrategy *current; /* the far one that last answered, or NULL */
    uint64_t head_start;
    char reason[MESSAGE_SIZE / 4]; /* why the request in hand is unanswered, where a far method can tell */
} Stages;

static Status needs_only_a_window(const PileStrategy *self, bool *suffices) {
    const Rule *const rule = self->rule;
    Schedule schedule;
    *suffices = rule_is_among(rule, CONSTANT_SHAPES);
    for (size_t i = 0; *suffices && i < rule->clause_count; i++)
        *suffices = !is_endless(moves_bound(&rule->clauses[i].moves));
    if (!*suffices)
        return OK;
    TRY(rule_schedule(self->context, rule, &schedule));
    *suffices = schedule.known && schedule.threshold < QUICK_PILE;
    return OK;
}

static void close(PileStrategy *self) {
    Stages *const state = self->state;
    strategy_free(&state->near);
    for (FarMethod *far = state->far; far != state->far_end; far++)
        strategy_free(&far->strategy);
    release(self->context, state->far);
    release(self->context, state);
}

static Status open_far(const PileStrategy *self) {
    Stages *const state = self->state;
    for (FarMethod *far = state->far; !state->has_opened_far && far < state->far_end; far++)
        if (!far->strategy.method)
            TRY(strategy_open(&far->strategy, far->method, self->rule, self->question));
    state->has_opened_far = true;
    return OK;
}

/* A question that any of the strategies may be asked. */
typedef struct Request Request;
struct Request {
    Status (*put)(PileStrategy *strategy, const Request *request);
    mpz_srcptr pile, target;
    mpz_ptr number;
    Move *move;
    bool *found;
};

static Status put_value(PileStrategy *strategy, const Request *request) {
    return strategy->method->value(strategy, request->pile, request->number);
}

/* A far method leaves the move as it was, if it gives up. */
static Status put_move(PileStrategy *strategy, const Request *request) {
    return strategy->method->next_move(strategy, request->pile, request->target, request->move,
                                       request->found);
}

static Status put_count(PileStrategy *strategy, const Request *request) {
    return strategy->method->count_losing
               ? strategy->method->count_losing(strategy, request->pile, request->number)
               : gives_up(strategy);
}

static Status attempt(Stages *state, PileStrategy *strategy, const Request *request, uint64_t steps,
                      bool *is_answered) {
    const Attempt begun = attempt_begin(strategy->context, steps);
    TRY(attempt_end(strategy->context, begun, request->put(strategy, request), is_answered));
    const bool can_tell = request->put == put_move
                              ? strategy == state->current
                              : request->put == put_value && strategy->method->explains_giving_up;
    if (!*is_answered && can_tell)
        gmp_snprintf(state->reason, sizeof state->reason, "%s", strategy->context->message);
    return OK;
}

static bool works_anew(const PileStrategy *far) {
    return far && (strategy_basis(far) == BASIS_SPARSE || strategy_basis(far) == BASIS_RECURRENCE);
}

/* Methods that work for each pile anew are no match for a table that has nearly reached it. */
static bool prefers_near(const Stages *state, mpz_srcptr pile) {
    const uint64_t word = clamp_to_word(pile, UINT64_MAX);
    const PileStrategy *const near = &state->near;
    const uint64_t count = near->method->piles_done ? near->method->piles_done(near) : 0;
    return word < SMALL_PILE || near->method->knows(near, pile) ||
           (works_anew(state->current) && word < count + count / 4 + SMALL_PILE);
}

static Status use_head_start(Stages *state, mpz_srcptr pile, bool *is_reached) {
    Context *const context = state->near.context;
    *is_reached = false;
    if (state->head_start && mpz_cmp_ui(pile, QUICK_PILE) < 0) {
        INTEGER(value);
        const Attempt begun = attempt_begin(context, state->head_start);
        const Status status = strategy_value(&state->near, pile, value);
        state->head_start -= begun.part - context->clock.steps_left;
        TRY(attempt_end(context, begun, status, is_reached));
    }
    if (*is_reached || !state->near.method->guess)
        return OK;
    TRY(state->near.method->guess(&state->near, pile));
    *is_reached = state->near.method->knows(&state->near, pile);
    return OK;
}

/* Each pile of a sum may have a rule of its own, so nothing slow is tried before a method that is quick. */
static Status look_for_quick_method(const PileStrategy *self) {
    Stages *const state = self->state;
    for (FarMethod *far = state->far;
         !state->has_opened_quick && !state->has_opened_far && !state->current && far < state->far_end;
         far++) {
        if (far->method->is_quick)
            TRY(strategy_open(&far->strategy, far->method, self->rule, self->question));
        state->current =
            far->strategy.method && far->method->is_quick(&far->strategy) ? &far->strategy : NULL;
    }
    state->has_opened_quick = true;
    return OK;
}

/* Leaves it unanswered where the near strategy is to answer. */
static Status ask_far(const PileStrategy *self, const Request *request, bool *is_answered) {
    Stages *const state = self->state;
    bool is_near = prefers_near(state, request->pile);
    *is_answered = false;
    if (!is_near && !state->current)
        TRY(look_for_quick_method(self));
    if (!is_near && !state->current)
        TRY(use_head_start(state, request->pile, &is_near));
    if (is_near)
        return OK;
    const bool is_past_tables = !is_word(request->pile) || mpz_get_ui(request->pile) >> TABLE_PILE_BITS;
    const uint64_t steps =
        is_past_tables ? NO_STEP_LIMIT : LEAST_FAR_STEPS + FAR_STEPS_PER_PILE * mpz_get_ui(request->pile);
    if (state->current)
        TRY(attempt(state, state->current, request, steps, is_answered));
    if (!*is_answered)
        TRY(open_far(self));
    for (FarMethod *far = state->far; !*is_answered && far < state->far_end; far++) {
        PileStrategy *const strategy = &far->strategy;
        if (!strategy->method || strategy == state->current || (far->has_given_up && !is_past_tables))
            continue;
        TRY(attempt(state, strategy, request, steps, is_answered));
        far->has_given_up = !*is_answered && request->put == put_value;
        state->current = *is_answered ? strategy : state->current;
    }
    if (!*is_answered && !is_past_tables && request->put == put_value)
        state->current = NULL;
    return OK;
}

static Status ask(const PileStrategy *self, const Request *request) {
    Stages *const state = self->state;
    bool is_answered;
    state->reason[0] = '\0';
    TRY(ask_far(self, request, &is_answered));
    const Status status = is_answered ? OK : request->put(&state->near, request);
    if (status != TAKEAWAY_UNDECIDED || !state->reason[0] || self->context->clock.was_stopped)
        return status;
    return request->put == put_move
               ? UNDECIDED(self->context,
                           "the winner is known, but the search for the move stopped because %s",
                           state->reason)
               : UNDECIDED(self->context, "%s; a search from the pile stopped because %s",
                           self->context->message, state->reason);
}

static Status value(PileStrategy *self, mpz_srcptr pile, mpz_ptr result) {
    return ask(self, &(Request){put_value, pile, .number = result});
}

static Status next_move(PileStrategy *self, mpz_srcptr pile, mpz_srcptr target, Move *move, bool *found) {
    Request request = {put_move, pile, target, .move = move};
    request.found = found;
    return ask(self, &request);
}

static Status count_losing(PileStrategy *self, mpz_srcptr end, mpz_ptr count) {
    return ask(self, &(Request){put_count, end, .number = count});
}

static Status expect(PileStrategy *self, mpz_srcptr last) {
    Stages *const state = self->state;
    INTEGER(result);
    bool is_answered;
    TRY(ask_far(self, &(Request){put_value, last, .number = result}, &is_answered));
    if (!is_answered)
        return strategy_expect(&state->near, last);
    /* The table may still be the one to go there, if the piles are asked for from the start. */
    const Attempt begun = attempt_begin(self->context, NO_STEP_LIMIT);
    return attempt_end(self->context, begun,
                       works_anew(state->current) ? strategy_expect(&state->near, last) : OK, &is_answered);
}

static Status certify_far(const PileStrategy *self, Certificate *certificate, bool *is_found) {
    Stages *const state = self->state;
    TRY(open_far(self));
    for (FarMethod *far = state->far; !*is_found && far < state->far_end; far++) {
        if (far->strategy.method && far->method->certify)
            TRY(attempt_certificate(&far->strategy, certificate, is_found));
        state->current = *is_found ? &far->strategy : state->current;
    }
    return OK;
}

/* A table that guesses is quick, and goes first. Any other must walk to the last threshold, and goes last. */
static Status certify(PileStrategy *self, Certificate *certificate) {
    PileStrategy *const near = &((Stages *)self->state)->near;
    mpz_srcptr limit = certificate->pattern.limit;
    if (near->method->guess)
        TRY(near->method->certify(near, certificate));
    /* A period that is known to break far out would mislead every guess from a table. */
    bool is_found =
        certificate->argument != ARGUMENT_NONE &&
        (is_endless(limit) || (mpz_cmp_ui(limit, QUICK_PILE) > 0 && near->method->knows(near, limit)));
    if (!is_found)
        TRY(certify_far(self, certificate, &is_found));
    return is_found || near->method->guess ? OK : near->method->certify(near, certificate);
}

static Status cycle(PileStrategy *self, Effort effort, Cycle *result) {
    Stages *const state = self->state;
    if (effort != EFFORT_NONE)
        TRY(open_far(self));
    for (FarMethod *far = state->far; !mpz_sgn(result->modulus) && far < state->far_end; far++)
        if (far->strategy.method && far->method->cycle) {
            TRY(strategy_cycle(&far->strategy, effort, result));
            state->current = mpz_sgn(result->modulus) ? &far->strategy : state->current;
        }
    return mpz_sgn(result->modulus) ? OK : strategy_cycle(&state->near, effort, result);
}

static Status classify(PileStrategy *self, const DigitClasses **classes) {
    Stages *const state = self->state;
    TRY(open_far(self));
    for (FarMethod *far = state->far; !*classes && far < state->far_end; far++)
        if (far->strategy.method && far->method->classify)
            TRY(far->method->classify(&far->strategy, classes));
    return OK;
}

static Basis basis(const PileStrategy *self) {
    const Stages *const state = self->state;
    return strategy_basis(state->current ? state->current : &state->near);
}

static const PileMethod in_stages = {
    .name = "in stages",
    .close = close,
    .value = value,
    .next_move = next_move,
    .count_losing = count_losing,
    .expect = expect,
    .certify = certify,
    .cycle = cycle,
    .classify = classify,
    .basis_so_far = basis,
};

Status add_far_methods(PileStrategy *self, const PileMethod *const *methods, size_t count) {
    bool suffices;
    Stages *state = NULL;
    TRY(needs_only_a_window(self, &suffices));
    if (suffices)
        return OK;
    TRY(ALLOCATE(self->context, state, 1));
    *state = (Stages){.near = *self, .head_start = HEAD_START_STEPS};
    strategy_init(self->context, self);
    self->method = &in_stages;
    self->state = state;
    self->rule = state->near.rule;
    self->question = state->near.question;
    self->has_values = asks_values(self->question);
    TRY(ALLOCATE(self->context, state->far, count));
    state->far_end = state->far;
    for (size_t i = 0; i < count; i++)
        if (methods[i]->is_far && method_serves(methods[i], self->rule, self->question)) {
            state->far_end->method = methods[i];
            strategy_init(self->context, &state->far_end++->strategy);
        }
    return OK;
}
