/* 1..f(last): a winning move is a legal one among the amounts that the terms give. */
#include "analysis/legal.h"
#include "games/greedy_sums.h"
#include "methods/automatic/search.h"
#include "methods/chooser.h"
#include "proof/tuple_checker.h"

/* For the search for an automaton, by which the checker can do without the theorem. */
enum { MOST_PROOF_STEPS = 1 << 24 };

/* The last pile that was asked about, as its move usually follows its outcome. */
typedef struct {
    mpz_t pile, least_win;
    size_t charged;
    Move move; /* the rest is kept so that a pile allocates nothing */
    mpz_t counted, winning;
} Greedy;

static Status open(PileStrategy *self, bool *applies) {
    Greedy *const state = self->state;
    *applies = true;
    mpz_inits(state->pile, state->least_win, state->counted, state->winning, NULL);
    move_init(&state->move);
    return OK;
}

static void close(PileStrategy *self) {
    Greedy *const state = self->state;
    mpz_clears(state->pile, state->least_win, state->counted, state->winning, NULL);
    move_clear(&state->move);
    memory_refund(self->context, &state->charged);
}

static Status find_least_win(const PileStrategy *self, mpz_srcptr pile) {
    Greedy *const state = self->state;
    if (compare(state->pile, pile) == 0)
        return OK;
    mpz_set_ui(state->pile, 0);
    mpz_set(state->least_win, pile);
    TRY(lower_to_winning_amount(self->context, self->rule, WORD(1), state->least_win));
    return integer_keep(self->context, state->pile, pile, &state->charged);
}

/* The legal amounts and the winning ones take turns to catch up with each other. */
static Status next_move(PileStrategy *self, History history, mpz_srcptr pile, Move *move, bool *found) {
    Greedy *const state = self->state;
    mpz_ptr counted = state->counted;
    mpz_ptr winning = state->winning;
    mpz_set_ui(winning, 0);
    /* To lose is to take the last counter, so misère play is normal play without it. */
    mpz_sub_ui(counted, pile, is_misere(self->question));
    for (;;) {
        TRY(state_next_move(self->context, self->rule, pile, history, move, found));
        *found = *found && compare(move->take, counted) <= 0;
        if (!*found || compare(move->take, winning) == 0)
            return OK;
        TRY(find_least_win(self, counted));
        const bool is_past_least = compare(move->take, state->least_win) > 0;
        mpz_set(winning, is_past_least ? counted : state->least_win);
        if (is_past_least)
            TRY(lower_to_winning_amount(self->context, self->rule, move->take, winning));
        mpz_set(move->take, winning);
        TRY(budget_spend(self->context, 64, 0, is_past_least ? NO_KNOWN_END : END_UNCOUNTED));
    }
}

static Status value(PileStrategy *self, History history, mpz_srcptr pile, mpz_ptr result) {
    Move *const move = &((Greedy *)self->state)->move;
    bool wins;
    bool can_move = true;
    move_rewind(move);
    TRY(next_move(self, history, pile, move, &wins));
    move_rewind(move);
    if (!wins && is_misere(self->question))
        TRY(state_next_move(self->context, self->rule, pile, history, move, &can_move));
    mpz_set_ui(result, wins || !can_move);
    return OK;
}

/* Where the opener may take all but the pile, just 0 and the terms lose; and in misère play nothing does. */
static Status count_losing(PileStrategy *self, mpz_srcptr end, mpz_ptr count) {
    if (!self->rule->shape.greedy->spares_pile)
        return count_one_by_one(self, end, count);
    INTEGER(most);
    mpz_sub_ui(most, end, 1);
    mpz_set_ui(count, 0);
    if (!is_misere(self->question) && mpz_sgn(most) > 0)
        TRY(count_terms(self->context, self->rule, most, count));
    mpz_add_ui(count, count, !is_misere(self->question) && mpz_sgn(end));
    return OK;
}

static Status value_in_state(void *data, const int64_t *places, mpz_ptr result) {
    return value(data, (History){WORD((uint64_t)places[1]), 0}, WORD((uint64_t)places[0]), result);
}

static Status sample(void *data, const Box *box, uint8_t *values) {
    return sample_one_by_one(((PileStrategy *)data)->context, value_in_state, data, box, values);
}

static Status add_automata(Context *context, ProvedAutomaton *proved, Certificate *certificate) {
    POOL(pool, context, proved->moves.numeration);
    const Automaton *const openings = automaton_of_openings(&pool, &proved->certificate);
    TRY(pool.status);
    TRY(ALLOCATE(context, certificate->histories, 1));
    *certificate->histories = proved->certificate;
    proved->certificate.automaton = NULL;
    return automaton_copy(context, openings, &certificate->pattern.automaton);
}

static Status certify(PileStrategy *self, Certificate *certificate) {
    const Syntax *const syntax = self->rule->syntax;
    certify_greedy_sums(self->rule, certificate);
    if (!syntax->reads_last || syntax->reads_turn)
        return OK;
    const AutomatonRequest request = {self->context, rule_definition(self->rule), 1, self->question, sample,
                                      .data = self};
    ProvedAutomaton proved = {.wide = NULL};
    bool is_found;
    const Attempt attempt = attempt_begin(self->context, MOST_PROOF_STEPS);
    Status status = find_automaton(&request, &proved);
    TRY(attempt_end(self->context, attempt, status == TAKEAWAY_BAD_INPUT ? TAKEAWAY_UNDECIDED : status,
                    &is_found));
    status = is_found ? add_automata(self->context, &proved, certificate) : OK;
    proved_clear(self->context, &proved);
    return status;
}

const PileMethod greedy_method = {
    .name = "greedy sums",
    .shapes = SHAPES(SHAPE_GREEDY),
    .conventions = IN_NORMAL_PLAY | IN_MISERE_PLAY,
    .state_size = sizeof(Greedy),
    .open = open,
    .close = close,
    .value = value_at_opening,
    .next_move = next_move_at_opening,
    .value_after = value,
    .next_move_after = next_move,
    .count_losing = count_losing,
    .certify = certify,
    .basis = BASIS_CLOSED_FORM,
};
