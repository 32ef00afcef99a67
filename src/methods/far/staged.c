/* Any subtraction game that may need more than a table: the table for piles that it soon reaches, and for the
 * others the first far method that answers. */
#include "analysis/schedule.h"
#include "methods/certify.h"
#include "methods/far/far.h"
#include "methods/methods.h"
#include "methods/table/table.h"

enum { LEVINE_PLACE = 3 };

const PileMethod *const far_methods[FAR_METHOD_COUNT] = {
    &saltus_method,                  /* any except a few */
    &zones_method,                   /* clauses that change far out */
    &runs_method,                    /* outcomes, where no move's reach falls back */
    [LEVINE_PLACE] = &levine_method, /* 1..f(n) */
    &automaton_method,               /* guessed from a table, and proved */
    &few_losses_method,              /* the losing piles end */
    &sparse_method,                  /* one pile, from the few that it leads to */
};

/* A small pile always gets the table. Others below a quick one get it until the head start, of about a tenth
 * of a second, is used up. A method that gave up once isn't asked again while a table could answer. */
enum { SMALL_PILE = 1 << 10, QUICK_PILE = 1 << 21, HEAD_START_STEPS = 1 << 24, TABLE_PILE_BITS = 32 };

/* Nor does it then get many more steps than that table would take. */
enum { LEAST_FAR_STEPS = 1 << 28, FAR_STEPS_PER_PILE = 256 };

typedef struct {
    PileStrategy near, far[FAR_METHOD_COUNT];
    bool has_opened_far, has_given_up[FAR_METHOD_COUNT];
    PileStrategy *current; /* the far one that last answered, or NULL */
    uint64_t head_start;
    char reason[MESSAGE_SIZE / 4]; /* why the request in hand is unanswered, where a far method can tell */
} Staged;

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

static Status open(PileStrategy *self, bool *applies) {
    TRY(needs_only_a_window(self, applies));
    *applies = !*applies;
    if (!*applies)
        return OK;
    Staged *state = NULL;
    TRY(ALLOCATE(self->context, state, 1));
    self->state = state;
    self->has_values = asks_values(self->question);
    state->head_start = HEAD_START_STEPS;
    strategy_init(self->context, &state->near);
    for (size_t i = 0; i < FAR_METHOD_COUNT; i++)
        strategy_init(self->context, &state->far[i]);
    TRY(strategy_open(&state->near, &bounded_method, self->rule, self->question));
    return state->near.method ? OK : strategy_open(&state->near, &table_method, self->rule, self->question);
}

static void close(PileStrategy *self) {
    Staged *const state = self->state;
    strategy_free(&state->near);
    for (size_t i = 0; i < FAR_METHOD_COUNT; i++)
        strategy_free(&state->far[i]);
    release(self->context, state);
}

static Status open_far(const PileStrategy *self) {
    Staged *const state = self->state;
    if (state->has_opened_far)
        return OK;
    for (size_t i = 0; i < FAR_METHOD_COUNT; i++)
        TRY(strategy_open(&state->far[i], far_methods[i], self->rule, self->question));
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

static Status attempt(Staged *state, PileStrategy *strategy, const Request *request, uint64_t steps,
                      bool *is_answered) {
    const Attempt begun = attempt_begin(strategy->context, steps);
    TRY(attempt_end(strategy->context, begun, request->put(strategy, request), is_answered));
    const bool can_tell = request->put == put_move
                              ? strategy == state->current
                              : request->put == put_value && strategy->method == &sparse_method;
    if (!*is_answered && can_tell)
        gmp_snprintf(state->reason, sizeof state->reason, "%s", strategy->context->message);
    return OK;
}

static bool works_anew(const PileStrategy *far) {
    return far && (strategy_basis(far) == BASIS_SPARSE || strategy_basis(far) == BASIS_RECURRENCE);
}

/* Methods that work for each pile anew are no match for a table that has nearly reached it. */
static bool prefers_near(const Staged *state, mpz_srcptr pile) {
    const uint64_t word = clamp_to_word(pile, UINT64_MAX);
    if (word < SMALL_PILE)
        return true;
    if (state->near.method != &table_method)
        return strategy_has_theorem(&state->near);
    const uint64_t count = table_size(&state->near);
    return table_knows(&state->near, pile) ||
           (works_anew(state->current) && word < count + count / 4 + SMALL_PILE);
}

static Status use_head_start(Staged *state, mpz_srcptr pile, bool *is_reached) {
    Context *const context = state->near.context;
    *is_reached = false;
    if (state->head_start && mpz_cmp_ui(pile, QUICK_PILE) < 0) {
        INTEGER(value);
        const Attempt begun = attempt_begin(context, state->head_start);
        const Status status = strategy_value(&state->near, pile, value);
        state->head_start -= begun.part - context->clock.steps_left;
        TRY(attempt_end(context, begun, status, is_reached));
    }
    if (*is_reached || state->near.method != &table_method)
        return OK;
    TRY(table_guess(&state->near, pile));
    *is_reached = table_knows(&state->near, pile);
    return OK;
}

/* Each pile of a sum may have a rule of its own, so nothing slow is tried before a quick recurrence. */
static Status try_levine_first(const PileStrategy *self) {
    Staged *const state = self->state;
    PileStrategy *const levine = &state->far[LEVINE_PLACE];
    if (state->has_opened_far || levine->method || !asks_values(self->question))
        return OK;
    TRY(strategy_open(levine, &levine_method, self->rule, self->question));
    state->current = levine_is_quick(levine) ? levine : NULL;
    return OK;
}

/* Leaves it unanswered where the near strategy is to answer. */
static Status ask_far(const PileStrategy *self, const Request *request, bool *is_answered) {
    Staged *const state = self->state;
    bool is_near = prefers_near(state, request->pile);
    *is_answered = false;
    if (!is_near && !state->current)
        TRY(try_levine_first(self));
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
    for (size_t i = 0; !*is_answered && i < FAR_METHOD_COUNT; i++) {
        PileStrategy *const far = &state->far[i];
        if (!far->method || far == state->current || (state->has_given_up[i] && !is_past_tables))
            continue;
        TRY(attempt(state, far, request, steps, is_answered));
        state->has_given_up[i] = !*is_answered && request->put == put_value;
        state->current = *is_answered ? far : state->current;
    }
    if (!*is_answered && !is_past_tables && request->put == put_value)
        state->current = NULL;
    return OK;
}

static Status ask(const PileStrategy *self, const Request *request) {
    Staged *const state = self->state;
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
    Staged *const state = self->state;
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
    Staged *const state = self->state;
    TRY(open_far(self));
    for (PileStrategy *far = state->far; !*is_found && far < state->far + FAR_METHOD_COUNT; far++) {
        if (far->method && far->method->certify)
            TRY(attempt_certificate(far, certificate, is_found));
        state->current = *is_found ? far : state->current;
    }
    return OK;
}

/* A window would have to walk to the last threshold, so it comes last; a table's guess is quick. */
static Status certify(PileStrategy *self, Certificate *certificate) {
    PileStrategy *const near = &((Staged *)self->state)->near;
    if (near->method == &table_method)
        TRY(near->method->certify(near, certificate));
    /* A period that is proved to break far out would mislead every guess from a table. */
    bool is_found =
        certificate_is_complete(certificate) ||
        (certificate->argument != ARGUMENT_NONE && ((const PileTable *)near->state)->breaks_at_limit &&
         mpz_cmp_ui(certificate->pattern.limit, QUICK_PILE) > 0);
    if (!is_found)
        TRY(certify_far(self, certificate, &is_found));
    return is_found || near->method == &table_method ? OK : near->method->certify(near, certificate);
}

static Status cycle(PileStrategy *self, Effort effort, Cycle *result) {
    Staged *const state = self->state;
    if (effort != EFFORT_NONE)
        TRY(open_far(self));
    for (size_t i = 0; state->has_opened_far && !mpz_sgn(result->modulus) && i < FAR_METHOD_COUNT; i++)
        if (state->far[i].method && state->far[i].method->cycle) {
            TRY(strategy_cycle(&state->far[i], effort, result));
            state->current = mpz_sgn(result->modulus) ? &state->far[i] : state->current;
        }
    return mpz_sgn(result->modulus) ? OK : strategy_cycle(&state->near, effort, result);
}

static Status classify(PileStrategy *self, const DigitClasses **classes) {
    Staged *const state = self->state;
    TRY(open_far(self));
    for (size_t i = 0; !*classes && i < FAR_METHOD_COUNT; i++)
        if (state->far[i].method && state->far[i].method->classify)
            TRY(state->far[i].method->classify(&state->far[i], classes));
    return OK;
}

static Basis basis(const PileStrategy *self) {
    const Staged *const state = self->state;
    return strategy_basis(state->current ? state->current : &state->near);
}

const PileMethod staged_method = {
    .name = "staged",
    .shapes = SUBTRACTION_SHAPES,
    .conventions = IN_NORMAL_PLAY | IN_MISERE_PLAY,
    .open = open,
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
