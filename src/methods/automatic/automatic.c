/* The method for one pile of a subtraction game. */
#include "methods/automatic/counting.h"
#include "methods/automatic/one_pile.h"
#include "methods/automatic/search.h"
#include "methods/chooser.h"
#include "methods/table/table.h"

enum { MOST_SEARCH_STEPS = 1 << 27 };

/* So few moves are tried one by one, which is quicker than a scan. */
enum { FEW_MOVES = 12 };

typedef struct {
    ProvedAutomaton proved;
    MoveList list;
    MoveKey key;
    SearchState classes_search;
    DigitClasses classes;
} Automatic;

static Status open(PileStrategy *self, bool *applies) {
    *applies = true;
    move_list_init(&((Automatic *)self->state)->list, self->context, self->rule);
    return OK;
}

static void close(PileStrategy *self) {
    Automatic *const state = self->state;
    proved_clear(self->context, &state->proved);
    move_list_clear(&state->list);
    integers_free(self->context, &state->key);
    digit_classes_free(self->context, &state->classes);
}

static const Automaton *game_of(const PileStrategy *self) {
    return ((const Automatic *)self->state)->proved.certificate.automaton;
}

static Status sample(void *data, const Box *box, uint8_t *values) {
    PileStrategy *const self = data;
    TRY(table_sample(self, box->cells));
    for (uint64_t pile = 0; pile < box->cells; pile++)
        values[pile] = (uint8_t)min_word(cell_value(self->sequence.cells, pile), LARGEST_SAMPLED);
    return OK;
}

static Status search(PileStrategy *self) {
    return find_automaton(&(AutomatonRequest){self->context, rule_definition(self->rule), 1, self->question,
                                              sample, .data = self},
                          &((Automatic *)self->state)->proved);
}

static Status value(PileStrategy *self, mpz_srcptr pile, mpz_ptr result) {
    mpz_t view = {*pile};
    uint32_t label;
    TRY(proved_value(self->context, &((Automatic *)self->state)->proved, &(Integers){&view, .count = 1},
                     &label));
    assign_word(result, label);
    return OK;
}

/* Raises `take` to the first move that leaves the value. */
static Status scan_for_move(const PileStrategy *self, mpz_srcptr pile, mpz_srcptr target, mpz_ptr take,
                            bool *found) {
    Automatic *const state = self->state;
    mpz_t view = {*pile};
    INTEGER(left);
    state->key.count = 0;
    mpz_sub(left, pile, take);
    mpz_add_ui(left, left, 1);
    if (mpz_cmp_ui(take, 1) > 0)
        TRY(key_of_changes(self->context, &(PileChange){0, pile, left}, 1, &state->key));
    TRY(proved_next_move(self->context, &state->proved, &(Integers){&view, .count = 1},
                         (uint32_t)clamp_to_word(target, UINT32_MAX), &state->key, found));
    if (*found) {
        key_leaves(&state->key, 0, pile, left);
        mpz_sub(take, pile, left);
    }
    return OK;
}

static Status next_move(PileStrategy *self, mpz_srcptr pile, mpz_srcptr target, Move *move, bool *found) {
    Automatic *const state = self->state;
    bool were_few;
    const Attempt attempt = attempt_begin(self->context, NO_STEP_LIMIT);
    const Status status = walk_listed_moves(self, &state->list, value, pile, target, FEW_MOVES, move, found);
    TRY(attempt_end(self->context, attempt, status, &were_few));
    return were_few ? OK : scan_for_move(self, pile, target, move->take, found);
}

static Status count_losing(PileStrategy *self, mpz_srcptr end, mpz_ptr count) {
    Integers counts = {0};
    const Status status = count_piles_by_value(self->context, game_of(self), end, &counts);
    mpz_set(count, counts.count ? counts.items[0] : WORD(0));
    integers_free(self->context, &counts);
    return status;
}

static Status certify(PileStrategy *self, Certificate *certificate) {
    certificate->argument = ARGUMENT_AUTOMATON;
    TRY(automaton_copy(self->context, game_of(self), &certificate->pattern.automaton));
    return find_period_of(self->context, game_of(self), &certificate->pattern);
}

static Status search_classes(PileStrategy *self) {
    Automatic *const state = self->state;
    TRY(strategy_search(self));
    return same_numeration(game_of(self)->numeration, IN_BASE(10))
               ? build_digit_classes(self->context, &state->proved, self->rule, &state->classes)
               : gives_up(self);
}

static Status classify(PileStrategy *self, const DigitClasses **classes) {
    Automatic *const state = self->state;
    const Status status =
        search_once(self, &state->classes_search, search_classes, (uint64_t)2 * MOST_SEARCH_STEPS);
    *classes = status == OK ? &state->classes : NULL;
    return state->classes_search == SEARCH_PENDING ? status : OK;
}

const PileMethod automaton_method = {
    .name = "automaton",
    .shapes = SUBTRACTION_SHAPES,
    .conventions = IN_NORMAL_PLAY | IN_MISERE_PLAY,
    .state_size = sizeof(Automatic),
    .open = open,
    .close = close,
    .value = value,
    .next_move = next_move,
    .count_losing = count_losing,
    .certify = certify,
    .classify = classify,
    .search = search,
    .most_steps = MOST_SEARCH_STEPS,
    .basis = BASIS_AUTOMATON,
};
