/* A game whose values an automaton reads off the pile's digits. */
#include "analysis/moves_at.h"
#include "methods/automatic/classes.h"
#include "methods/automatic/least_move.h"
#include "methods/chooser.h"
#include "methods/far/far.h"
#include "proof/automata/induction.h"

enum { MOST_SEARCH_STEPS = 1 << 27, BYTE_VALUES = 256 };

/* So few moves are tried one by one, which is quicker than a scan. */
enum { FEW_MOVES = 12 };

typedef struct {
    Hunt hunt, classes_hunt;
    ProvedAutomaton automata;
    /* The game again, in the largest power of its base whose digits fit a byte. A state is kept times 256. */
    uint32_t wide_base, *wide_next;
    Numeral numeral;
    MoveList list;
    mpz_t left;
    MoveScan scan;
    DigitClasses classes;
} Automatic;

static Status open(PileStrategy *self, bool *applies) {
    *applies = true;
    Automatic *state = NULL;
    TRY(ALLOCATE(self->context, state, 1));
    self->state = state;
    self->has_values = asks_values(self->question);
    move_list_init(&state->list, self->context, self->rule);
    mpz_init(state->left);
    return OK;
}

static void forget_automata(Context *context, Automatic *state) {
    automaton_free(context, state->automata.game);
    automaton_free(context, state->automata.moves);
    state->automata = (ProvedAutomaton){0};
}

static void close(PileStrategy *self) {
    Automatic *const state = self->state;
    forget_automata(self->context, state);
    numeral_free(self->context, &state->numeral);
    move_list_clear(&state->list);
    move_scan_free(self->context, &state->scan);
    mpz_clear(state->left);
    release(self->context, state->classes.next);
    release(self->context, state->classes.least_heads);
    release(self->context, state->wide_next);
    release(self->context, state);
}

static Status search(PileStrategy *self) {
    Automatic *const state = self->state;
    forget_automata(self->context, state);
    TRY(find_automaton(self, &state->automata));
    const Automaton *const game = state->automata.game;
    for (state->wide_base = game->base; state->wide_base * game->base <= BYTE_VALUES;)
        state->wide_base *= game->base;
    TRY(ALLOCATE(self->context, state->wide_next, (size_t)game->count * BYTE_VALUES));
    for (uint32_t start = 0; start < game->count; start++)
        for (uint32_t digit = 0; digit < state->wide_base; digit++) {
            uint32_t end = start;
            for (uint32_t weight = state->wide_base / game->base; weight; weight /= game->base)
                end = automaton_step(game, end, digit / weight % game->base);
            state->wide_next[start * BYTE_VALUES + digit] = end * BYTE_VALUES;
        }
    return OK;
}

static Status prepare(PileStrategy *self) {
    return hunt_once(self, &((Automatic *)self->state)->hunt, search, MOST_SEARCH_STEPS);
}

/* In base 2 the wide digits are the pile's own bytes. */
static Status label_of(const PileStrategy *self, mpz_srcptr pile, uint32_t *label) {
    Automatic *const state = self->state;
    const uint32_t *const next = state->wide_next;
    uint32_t here = 0;
    if (state->wide_base == BYTE_VALUES) {
        const uint8_t *const bytes = (const uint8_t *)mpz_limbs_read(pile);
        for (size_t i = mpz_size(pile) * sizeof(mp_limb_t); i-- > 0;)
            here = next[here + bytes[i]];
    } else {
        TRY(numeral_write(self->context, &state->numeral, pile, state->wide_base, 0));
        for (size_t i = 0; i < state->numeral.length; i++)
            here = next[here + state->numeral.digits[i]];
    }
    *label = state->automata.game->labels[here / BYTE_VALUES];
    return OK;
}

static Status value(PileStrategy *self, mpz_srcptr pile, mpz_ptr result) {
    uint32_t label;
    TRY(prepare(self));
    TRY(label_of(self, pile, &label));
    mpz_set_ui(result, label);
    return OK;
}

/* Undecided if there are more than a few. */
static Status try_each_move(const PileStrategy *self, mpz_srcptr pile, uint32_t target, mpz_ptr least,
                            bool *found) {
    Automatic *const state = self->state;
    const Spans *const moves = &state->list.moves;
    size_t tried = 0;
    TRY(list_moves_within(&state->list, pile, least, pile, FEW_MOVES));
    for (Span *span = moves->items; span && span < moves->items + moves->count; span++)
        for (mpz_ptr take = span->first; compare(take, span->last) <= 0; mpz_add_ui(take, take, 1)) {
            uint32_t label;
            mpz_sub(state->left, pile, take);
            TRY(++tried > FEW_MOVES ? gives_up(self) : label_of(self, state->left, &label));
            *found = label == target;
            if (*found) {
                mpz_set(least, take);
                return OK;
            }
        }
    return OK;
}

static Status next_move(PileStrategy *self, mpz_srcptr pile, mpz_srcptr target, Move *move, bool *found) {
    Automatic *const state = self->state;
    const uint32_t label = (uint32_t)clamp_to_word(target, LARGEST_LABEL + 1);
    bool were_few;
    TRY(prepare(self));
    *found = false;
    const Attempt attempt = attempt_begin(self->context, NO_STEP_LIMIT);
    TRY(attempt_end(self->context, attempt, try_each_move(self, pile, label, move->take, found), &were_few));
    return were_few
               ? OK
               : scan_for_move(self->context, &state->scan, &state->automata, pile, label, move->take, found);
}

static Status count_losing(PileStrategy *self, mpz_srcptr end, mpz_ptr count) {
    TRY(prepare(self));
    Integers counts = {0};
    const Automaton *const game = ((const Automatic *)self->state)->automata.game;
    const Status status = automaton_count_piles(self->context, game, end, &counts);
    mpz_set_ui(count, 0);
    for (uint32_t i = 0; status == OK && i < game->count; i++)
        if (!game->labels[i])
            mpz_add(count, count, counts.items[i]);
    integers_free(self->context, &counts);
    return status;
}

static Status certify(PileStrategy *self, Certificate *certificate) {
    TRY(prepare(self));
    const Automaton *const game = ((const Automatic *)self->state)->automata.game;
    certificate->argument = ARGUMENT_AUTOMATON;
    TRY(automaton_copy(self->context, game, &certificate->pattern.automaton));
    return find_period_of(self->context, game, &certificate->pattern);
}

static Status search_classes(PileStrategy *self) {
    Automatic *const state = self->state;
    TRY(prepare(self));
    return state->automata.game->base == 10
               ? build_digit_classes(self->context, self->rule, &state->automata, &state->classes)
               : gives_up(self);
}

static Status classify(PileStrategy *self, const DigitClasses **classes) {
    Automatic *const state = self->state;
    const Status status =
        hunt_once(self, &state->classes_hunt, search_classes, (uint64_t)2 * MOST_SEARCH_STEPS);
    *classes = status == OK ? &state->classes : NULL;
    return state->classes_hunt == HUNT_OPEN ? status : OK;
}

const PileMethod automaton_method = {
    .name = "automaton",
    .shapes = SUBTRACTION_SHAPES,
    .conventions = IN_NORMAL_PLAY | IN_MISERE_PLAY,
    .open = open,
    .close = close,
    .value = value,
    .next_move = next_move,
    .count_losing = count_losing,
    .certify = certify,
    .classify = classify,
    .is_far = true,
    .basis = BASIS_AUTOMATON,
};
