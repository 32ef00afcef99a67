/* A table with the far methods beside it. The table gets the piles that it soon reaches, and the first far
 * method that answers gets the others. The table is the strategy's `inner`, and `source` is whichever
 * answered last. */
#include "methods/certify.h"
#include "methods/chooser.h"

/* A small pile always gets the table. Others below a quick one get it until the head start, of about a tenth
 * of a second, is used up. A method that gave up once isn't asked again while a table could answer. */
enum {
    SMALL_PILE = 1 << 10,
    QUICK_PILE = 1 << 21,
    HEAD_START_STEPS = 1 << 24,
    TABLE_PILE_BITS = 32,
    LONG_MOVE = 1 << 24
};

/* Nor does it then get many more steps than that table would take. */
enum { LEAST_FAR_STEPS = 1 << 28, FAR_STEPS_PER_PILE = 256 };

/* A table is *brisk* while it takes so few steps a pile. For a pile below the second bound, each far method
 * then gets only a step a pile before the table has its turn. */
enum { BRISK_STEPS_PER_PILE = 64, BRISK_PILE = 1 << 27, FIRST_BRISK_COUNT = 1 << 12 };

typedef struct {
    PileStrategy
        *far; /* as in far_methods; each has no method until that is needed, or if that doesn't apply */
    bool has_given_up[FAR_METHOD_COUNT];
    uint64_t spent[FAR_METHOD_COUNT]; /* steps that left nothing for other piles to use */
    bool has_opened_quick, has_opened_far, is_table_slow;
    uint64_t head_start;
    char reason[MESSAGE_SIZE / 4]; /* why the request in hand is unanswered, where a far method can tell */
} Stages;

/* It doesn't apply where a table is sure to find a period soon: the moves are short, and the clauses
 * repeat. */
static Status open(PileStrategy *self, bool *applies) {
    Stages *const state = self->state;
    Schedule schedule = {0};
    bool is_bounded = true;
    for (size_t i = 0; is_bounded && i < self->rule->clause_count; i++)
        is_bounded = ends_before(moves_bound(&self->rule->clauses[i].moves), WORD(LONG_MOVE));
    if (is_bounded)
        TRY(rule_schedule(self->context, self->rule, &schedule));
    *applies = !schedule.known || schedule.threshold >= QUICK_PILE;
    if (!*applies)
        return OK;
    TRY(strategy_add_inner(self));
    TRY(ALLOCATE(self->context, state->far, FAR_METHOD_COUNT));
    self->source = self->inner;
    state->head_start = HEAD_START_STEPS;
    for (size_t i = 0; i < FAR_METHOD_COUNT; i++)
        strategy_init(self->context, &state->far[i]);
    for (size_t i = 0; !self->inner->method && i < PILE_METHOD_COUNT; i++)
        if (pile_methods[i]->basis == BASIS_TABLE)
            TRY(strategy_open(self->inner, pile_methods[i], self->rule, self->question));
    return OK;
}

static void close(PileStrategy *self) {
    PileStrategy *const far = ((Stages *)self->state)->far;
    for (size_t i = 0; far && i < FAR_METHOD_COUNT; i++)
        strategy_free(&far[i]);
    release(self->context, far);
}

static Status open_far(const PileStrategy *self) {
    Stages *const state = self->state;
    for (size_t i = 0; !state->has_opened_far && i < FAR_METHOD_COUNT; i++)
        if (!state->far[i].method)
            TRY(strategy_open(&state->far[i], far_methods[i], self->rule, self->question));
    state->has_opened_far = true;
    return OK;
}

/* The arguments of a call of `value`, `next_move` or `count_losing`. */
typedef struct {
    enum { WANTS_VALUE, WANTS_MOVE, WANTS_COUNT } kind;
    mpz_srcptr pile, target;
    mpz_ptr number;
    Move *move; /* a far method leaves it as it was, if it gives up */
    bool *found;
} Request;

static Status put(PileStrategy *strategy, const Request *request) {
    const PileMethod *const method = strategy->method;
    TRY(strategy_search(strategy));
    if (request->kind == WANTS_VALUE)
        return method->value(strategy, request->pile, request->number);
    if (request->kind == WANTS_MOVE)
        return method->next_move(strategy, request->pile, request->target, request->move, request->found);
    return method->count_losing ? method->count_losing(strategy, request->pile, request->number)
                                : gives_up(strategy);
}

static bool works_for_each_pile_anew(const PileStrategy *far) {
    return far->basis == BASIS_SPARSE || far->basis == BASIS_RECURRENCE;
}

static Status attempt(const PileStrategy *self, PileStrategy *far, const Request *request, uint64_t steps,
                      bool *is_answered) {
    Stages *const state = self->state;
    const Attempt begun =
        attempt_begin(self->context, far->method->search ? steps : min_word(steps, far->method->most_steps));
    const Status status = put(far, request);
    if (status != OK || works_for_each_pile_anew(far))
        state->spent[far - state->far] += begun.part - self->context->clock.steps_left;
    TRY(attempt_end(self->context, begun, status, is_answered));
    const bool can_tell = request->kind == WANTS_MOVE
                              ? far == self->source
                              : request->kind == WANTS_VALUE && far->method->explains_giving_up;
    if (!*is_answered && can_tell)
        gmp_snprintf(state->reason, sizeof state->reason, "%s", self->context->message);
    return OK;
}

/* A far method that works for each pile anew is no match for a table that has nearly reached the pile. */
static bool prefers_table(const PileStrategy *self, mpz_srcptr pile) {
    const uint64_t word = clamp_to_word(pile, UINT64_MAX);
    const PileStrategy *const table = self->inner;
    const uint64_t count = table->sequence.count;
    return word < max_word(SMALL_PILE, count) ||
           (table->method->knows ? table->method->knows(table, pile) : table->basis == BASIS_PERIOD) ||
           (works_for_each_pile_anew(self->source) && word < count + count / 4 + SMALL_PILE);
}

static Status use_head_start(const PileStrategy *self, mpz_srcptr pile, bool *is_reached) {
    Stages *const state = self->state;
    PileStrategy *const table = self->inner;
    if (state->head_start && mpz_cmp_ui(pile, QUICK_PILE) < 0) {
        const Attempt begun = attempt_begin(self->context, state->head_start);
        INTEGER(value);
        const Status status = strategy_value(table, pile, value);
        state->head_start -= begun.part - self->context->clock.steps_left;
        TRY(attempt_end(self->context, begun, status, is_reached));
    }
    if (*is_reached || !table->method->guess)
        return OK;
    TRY(table->method->guess(table, pile));
    *is_reached = table->method->knows(table, pile);
    return OK;
}

/* Each pile of a sum may have a rule of its own, so nothing slow is tried before a method that is quick. */
static Status look_for_quick_method(PileStrategy *self) {
    Stages *const state = self->state;
    for (size_t i = 0; self->source == self->inner && i < FAR_METHOD_COUNT; i++) {
        if (far_methods[i]->is_quick)
            TRY(strategy_open(&state->far[i], far_methods[i], self->rule, self->question));
        if (far_methods[i]->is_quick && state->far[i].method && far_methods[i]->is_quick(&state->far[i]))
            self->source = &state->far[i];
    }
    state->has_opened_quick = true;
    return OK;
}

/* Extends the table to the pile, by doublings, for as long as it is brisk. A fault in the rule is left for
 * later, as a far method may never meet it. */
static Status use_brisk_table(const PileStrategy *self, uint64_t pile, bool *is_reached) {
    Stages *const state = self->state;
    PileStrategy *const table = self->inner;
    const uint64_t goal = max_word(pile, table->sequence.count + table->sequence.count / 4);
    INTEGER(value);
    Attempt begun = attempt_begin(self->context, NO_STEP_LIMIT);
    Status status = strategy_expect(table, WORD(goal));
    for (;;) {
        TRY(attempt_end(self->context, begun, status == TAKEAWAY_BAD_INPUT ? gives_up(table) : status,
                        is_reached));
        state->is_table_slow = !*is_reached;
        if (state->is_table_slow || table->method->knows(table, WORD(goal)))
            return OK;
        const uint64_t count = min_word(max_word(2 * table->sequence.count, FIRST_BRISK_COUNT), goal + 1);
        begun = attempt_begin(self->context,
                              BRISK_STEPS_PER_PILE * (count - table->sequence.count + FIRST_BRISK_COUNT));
        status = strategy_value(table, WORD(count - 1), value);
    }
}

static bool is_past_tables(mpz_srcptr pile) {
    return !is_word(pile) || mpz_get_ui(pile) >> TABLE_PILE_BITS;
}

/* 0 if the method isn't to be asked. */
static uint64_t allowance(const Stages *state, const PileStrategy *far, mpz_srcptr pile, bool is_brief) {
    if (is_past_tables(pile))
        return NO_STEP_LIMIT;
    if (!is_brief)
        return LEAST_FAR_STEPS + FAR_STEPS_PER_PILE * mpz_get_ui(pile);
    const uint64_t steps = max_word(mpz_get_ui(pile), QUICK_PILE);
    return steps - min_word(steps, state->spent[far - state->far]);
}

/* The one that answered last is asked first. */
static Status ask_each(PileStrategy *self, const Request *request, bool is_brief, bool *is_answered) {
    Stages *const state = self->state;
    uint64_t steps =
        self->source == self->inner ? 0 : allowance(state, self->source, request->pile, is_brief);
    if (steps)
        TRY(attempt(self, self->source, request, steps, is_answered));
    if (!*is_answered)
        TRY(open_far(self));
    for (size_t i = 0; !*is_answered && i < FAR_METHOD_COUNT; i++) {
        PileStrategy *const far = &state->far[i];
        steps = allowance(state, far, request->pile, is_brief);
        if (!far->method || far == self->source || !steps ||
            (state->has_given_up[i] && !is_past_tables(request->pile)))
            continue;
        TRY(attempt(self, far, request, steps, is_answered));
        state->has_given_up[i] = !*is_answered && request->kind == WANTS_VALUE && !is_brief;
        self->source = *is_answered ? far : self->source;
    }
    return OK;
}

/* The sieve for fixed moves has a pace of its own. */
static bool may_be_brisk(const PileStrategy *self, mpz_srcptr pile) {
    return clamp_to_word(pile, BRISK_PILE) < BRISK_PILE && !((const Stages *)self->state)->is_table_slow &&
           self->inner->method == &table_method && !rule_fixed_moves(self->rule);
}

/* Leaves it unanswered where the table is to answer. */
static Status ask_far(PileStrategy *self, const Request *request, bool *is_answered) {
    Stages *const state = self->state;
    bool is_near = prefers_table(self, request->pile);
    *is_answered = false;
    if (!is_near && !state->has_opened_quick && !state->has_opened_far)
        TRY(look_for_quick_method(self));
    if (!is_near && self->source == self->inner)
        TRY(use_head_start(self, request->pile, &is_near));
    if (is_near)
        return OK;
    if (may_be_brisk(self, request->pile)) {
        TRY(ask_each(self, request, true, is_answered));
        if (!*is_answered)
            TRY(use_brisk_table(self, mpz_get_ui(request->pile), &is_near));
    }
    if (!is_near && !*is_answered)
        TRY(ask_each(self, request, false, is_answered));
    if (!*is_answered && !is_past_tables(request->pile) && request->kind == WANTS_VALUE)
        self->source = self->inner;
    return OK;
}

static Status ask(PileStrategy *self, const Request *request) {
    Stages *const state = self->state;
    bool is_answered;
    state->reason[0] = '\0';
    TRY(ask_far(self, request, &is_answered));
    const Status status = is_answered ? OK : put(self->inner, request);
    if (status != TAKEAWAY_UNDECIDED || !state->reason[0] || self->context->clock.was_stopped)
        return status;
    if (request->kind == WANTS_MOVE)
        return UNDECIDED(self->context, "the winner is known, but the search for the move stopped because %s",
                         state->reason);
    return UNDECIDED(self->context, "%s; a search from the pile stopped because %s", self->context->message,
                     state->reason);
}

static Status value(PileStrategy *self, mpz_srcptr pile, mpz_ptr result) {
    return ask(self, &(Request){WANTS_VALUE, pile, .number = result});
}

static Status next_move(PileStrategy *self, mpz_srcptr pile, mpz_srcptr target, Move *move, bool *found) {
    Request request = {WANTS_MOVE, pile, target, .move = move};
    request.found = found;
    return ask(self, &request);
}

static Status count_losing(PileStrategy *self, mpz_srcptr end, mpz_ptr count) {
    return ask(self, &(Request){WANTS_COUNT, end, .number = count});
}

static Status expect(PileStrategy *self, mpz_srcptr last) {
    INTEGER(result);
    bool is_answered;
    TRY(ask_far(self, &(Request){WANTS_VALUE, last, .number = result}, &is_answered));
    if (!is_answered)
        return strategy_expect(self->inner, last);
    /* The table may still be the one to go there, if the piles are asked for from the start. */
    const Attempt begun = attempt_begin(self->context, NO_STEP_LIMIT);
    return attempt_end(self->context, begun,
                       works_for_each_pile_anew(self->source) ? strategy_expect(self->inner, last) : OK,
                       &is_answered);
}

/* A table that guesses its period is quick, and is asked before the far methods. Any other must step to the
 * last pile at which the clauses change, and is asked after them. */
static Status certify(PileStrategy *self, Certificate *certificate) {
    PileStrategy *const table = self->inner;
    mpz_srcptr limit = certificate->pattern.limit;
    if (table->method->guess)
        TRY(table->method->certify(table, certificate));
    if (certificate_is_complete(certificate))
        return OK;
    const bool breaks_far_out = certificate->argument != ARGUMENT_NONE && mpz_cmp_ui(limit, QUICK_PILE) > 0 &&
                                table->method->knows(table, limit);
    TRY(open_far(self));
    bool is_found = false;
    for (size_t i = 0; !is_found && i < FAR_METHOD_COUNT; i++) {
        PileStrategy *const far = &((Stages *)self->state)->far[i];
        if (far->method && far->method->certify && (!breaks_far_out || far->method->sees_past_tables))
            TRY(attempt_certificate(far, certificate, &is_found));
        self->source = is_found ? far : self->source;
    }
    return is_found || table->method->guess ? OK : table->method->certify(table, certificate);
}

static Status cycle(PileStrategy *self, Effort effort, Cycle *result) {
    if (effort != EFFORT_NONE)
        TRY(open_far(self));
    for (size_t i = 0; !mpz_sgn(result->modulus) && i < FAR_METHOD_COUNT; i++) {
        PileStrategy *const far = &((Stages *)self->state)->far[i];
        if (far->method)
            TRY(strategy_cycle(far, effort, result));
        self->source = mpz_sgn(result->modulus) ? far : self->source;
    }
    return mpz_sgn(result->modulus) ? OK : strategy_cycle(self->inner, effort, result);
}

static Status classify(PileStrategy *self, const DigitClasses **classes) {
    Stages *const state = self->state;
    TRY(open_far(self));
    for (PileStrategy *far = state->far; !*classes && far < state->far + FAR_METHOD_COUNT; far++)
        if (far->method && far->method->classify)
            TRY(far->method->classify(far, classes));
    return OK;
}

const PileMethod staged_method = {
    .name = "in stages",
    .shapes = SUBTRACTION_SHAPES,
    .conventions = IN_NORMAL_PLAY | IN_MISERE_PLAY,
    .state_size = sizeof(Stages),
    .open = open,
    .close = close,
    .value = value,
    .next_move = next_move,
    .count_losing = count_losing,
    .expect = expect,
    .certify = certify,
    .cycle = cycle,
    .classify = classify,
};
