#include "methods/automatic/automatic.h"

#include "methods/chooser.h"

enum { MOST_SEARCH_STEPS = 1 << 27, BYTE_VALUES = 256 };

/* So few moves are tried one by one, which is quicker than a scan. */
enum { FEW_MOVES = 12 };

typedef struct {
    /* The game again, in the largest power of its base whose digits fit a byte. A state is kept times 256. */
    uint32_t wide_base, *wide_next;
    MoveList list;
    MoveScan scan; /* it holds the automata, and room for a pile's digits */
    SearchState classes_search;
    DigitClasses classes;
} Automatic;

static Status open(PileStrategy *self, bool *applies) {
    Automatic *const state = self->state;
    *applies = true;
    move_list_init(&state->list, self->context, self->rule);
    state->scan.context = self->context;
    return OK;
}

static void forget_automata(Context *context, Automatic *state) {
    automaton_free(context, state->scan.automata.game);
    automaton_free(context, state->scan.automata.moves);
    state->scan.automata = (ProvedAutomaton){0};
}

static void close(PileStrategy *self) {
    Automatic *const state = self->state;
    forget_automata(self->context, state);
    move_list_clear(&state->list);
    move_scan_clear(&state->scan);
    release(self->context, state->classes.next);
    release(self->context, state->classes.least_heads);
    release(self->context, state->wide_next);
}

static Status search(PileStrategy *self) {
    Automatic *const state = self->state;
    forget_automata(self->context, state);
    TRY(find_automaton(self, &state->scan.automata));
    const Automaton *const game = state->scan.automata.game;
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

/* In base 2 the wide digits are the pile's own bytes. */
static Status value(PileStrategy *self, mpz_srcptr pile, mpz_ptr result) {
    Automatic *const state = self->state;
    const uint32_t *const next = state->wide_next;
    uint32_t here = 0;
    if (state->wide_base == BYTE_VALUES) {
        const uint8_t *const bytes = (const uint8_t *)mpz_limbs_read(pile);
        for (size_t i = mpz_size(pile) * sizeof(mp_limb_t); i-- > 0;)
            here = next[here + bytes[i]];
    } else {
        TRY(numeral_write(self->context, &state->scan.pile, pile, state->wide_base, 0));
        for (size_t i = 0; i < state->scan.pile.length; i++)
            here = next[here + state->scan.pile.digits[i]];
    }
    mpz_set_ui(result, state->scan.automata.game->labels[here / BYTE_VALUES]);
    return OK;
}

static Status next_move(PileStrategy *self, mpz_srcptr pile, mpz_srcptr target, Move *move, bool *found) {
    Automatic *const state = self->state;
    bool were_few;
    const Attempt attempt = attempt_begin(self->context, NO_STEP_LIMIT);
    const Status status = walk_listed_moves(self, &state->list, value, pile, target, FEW_MOVES, move, found);
    TRY(attempt_end(self->context, attempt, status, &were_few));
    const uint32_t label = (uint32_t)clamp_to_word(target, LARGEST_LABEL + 1);
    return were_few ? OK : scan_for_move(&state->scan, pile, label, move->take, found);
}

static Status count_losing(PileStrategy *self, mpz_srcptr end, mpz_ptr count) {
    Integers counts = {0};
    const Automaton *const game = ((const Automatic *)self->state)->scan.automata.game;
    const Status status = automaton_count_piles(self->context, game, end, &counts);
    mpz_set_ui(count, 0);
    for (uint32_t i = 0; status == OK && i < game->count; i++)
        if (!game->labels[i])
            mpz_add(count, count, counts.items[i]);
    integers_free(self->context, &counts);
    return status;
}

static Status certify(PileStrategy *self, Certificate *certificate) {
    const Automaton *const game = ((const Automatic *)self->state)->scan.automata.game;
    certificate->argument = ARGUMENT_AUTOMATON;
    TRY(automaton_copy(self->context, game, &certificate->pattern.automaton));
    return find_period_of(self->context, game, &certificate->pattern);
}

static Status search_classes(PileStrategy *self) {
    Automatic *const state = self->state;
    TRY(strategy_search(self));
    return state->scan.automata.game->base == 10
               ? build_digit_classes(&state->scan, self->rule, &state->classes)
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
