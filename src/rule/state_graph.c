#include "rule/state_graph.h"

#include "base/budget.h"
#include "base/memory.h"
#include "rule/least_amount.h"

enum { FEW_STATES = 64, MOST_STATES = 1 << 14, LARGEST_AMOUNT = 1 << 20, MOST_CELLS = 1 << 22 };

typedef struct {
    States *states;
    uint8_t **is_move; /* by turn, then amount: whether some state at that turn has it */
    uint64_t cells;    /* in the states' lists so far */
    bool are_few;
} StateSearch;

void states_clear(States *states) {
    Context *const context = states->context;
    for (uint32_t i = 0; i < states->count; i++) {
        for (size_t j = 0; j < states->items[i].class_count; j++)
            release(context, states->items[i].moves[j].items);
        release(context, states->items[i].moves);
        release(context, states->items[i].class_at);
    }
    interner_free(context, &states->keys);
    release(context, states->key.words);
    release(context, states->items);
    release(context, states->amounts);
    release(context, states->after);
    *states = (States){.context = context, .game = states->game};
}

/* The turn, and then the limbs of the last move. */
static Status write_key(States *states, History history) {
    const Key last = key_of_integer(history.last);
    states->key.length = 0;
    TRY(key_push(states->context, &states->key, first_like_turn(states->turns, history.moves_made)));
    return last.length ? key_append(states->context, &states->key, last.words, last.length) : OK;
}

Status states_look_up(States *states, History history, uint32_t *state) {
    TRY(write_key(states, history));
    const int64_t found = states->count ? interner_find(&states->keys, key_of(&states->key)) : NOT_INTERNED;
    *state = found == NOT_INTERNED ? NO_STATE : (uint32_t)found;
    return OK;
}

static Status add_history(States *states, History history, uint32_t *state) {
    TRY(write_key(states, history));
    return interner_add(states->context, &states->keys, key_of(&states->key), state);
}

static Status add_state_after(States *states, uint64_t turn, uint64_t amount, uint32_t *state) {
    return add_history(states, history_after(states->game.syntax, (History){WORD(0), turn}, WORD(amount)),
                       state);
}

static Status follow_moves(StateSearch *search, uint64_t turn, Run run) {
    States *const states = search->states;
    const size_t size_before = block_bytes(search->is_move[turn]);
    TRY(RESERVE(states->context, search->is_move[turn], run.last + 1));
    uint8_t *const is_move = search->is_move[turn];
    search->cells += block_bytes(is_move) - size_before + 1;
    states->largest = max_word(states->largest, run.last);
    for (uint8_t *at = is_move + run.first;
         states->keys.count <= MOST_STATES && (at = memchr(at, 0, run.last + 1 - (size_t)(at - is_move)));) {
        uint32_t state;
        *at = 1;
        TRY(add_state_after(states, turn, (uint64_t)(at - is_move), &state));
    }
    search->are_few = states->keys.count <= MOST_STATES && search->cells <= MOST_CELLS;
    return budget_spend_inner(states->context, 16 + (run.last - run.first) / 16);
}

static Status find_moves(StateSearch *search, PileClasses *classes, HistoryState *state) {
    TRY(ALLOCATE(classes->context, state->moves, classes->count));
    state->class_count = classes->count;
    for (size_t i = 0; search->are_few && i < classes->count; i++) {
        PileClass *const piles = &classes->items[i];
        Runs amounts = {0};
        search->are_few = piles->largest < LARGEST_AMOUNT;
        if (search->are_few)
            TRY(class_amounts(classes, piles, piles->largest, &amounts));
        for (size_t j = 0; search->are_few && j < amounts.count; j++) {
            const Run run = amounts.items[j];
            TRY(runs_add(classes->context, &state->moves[i], run.first, run.last));
            TRY(follow_moves(search, state->turn, run));
        }
    }
    return OK;
}

static Status find_schedule(StateSearch *search, PileClasses *classes, HistoryState *state) {
    States *const states = search->states;
    const Schedule *const schedule = &state->schedule;
    TRY(classes_schedule(classes, &state->schedule));
    const uint64_t length = schedule->threshold + schedule->cycle;
    search->cells += length;
    search->are_few = schedule->known && search->cells <= MOST_CELLS &&
                      lcm_word(states->cycle, schedule->cycle) <= MOST_CELLS;
    if (!search->are_few)
        return OK;
    states->threshold = max_word(states->threshold, schedule->threshold);
    states->cycle = lcm_word(states->cycle, schedule->cycle);
    TRY(ALLOCATE(states->context, state->class_at, length));
    for (uint64_t pile = 0; pile < length; pile++) {
        PileClass *piles;
        TRY(class_of(classes, WORD(pile), &piles));
        state->class_at[pile] = (uint32_t)(piles - classes->items);
    }
    return OK;
}

static Status explore_next(StateSearch *search) {
    States *const states = search->states;
    TRY(RESERVE(states->context, states->items, (size_t)states->count + 1));
    const Key key = interner_key(&states->keys, states->count);
    HistoryState *const state = &states->items[states->count++];
    INTEGER(last); /* a copy, as the keys move when more are added */
    mpz_t view;
    mpz_set(last, view_as_integer(view, key.words + 1, key.length - 1));
    state->turn = key.words[0];
    GameInForce room;
    PILE_CLASSES(classes, states->context);
    TRY(classes_open(&classes, game_in_force(states->game, (History){last, state->turn}, &room)));
    TRY(find_schedule(search, &classes, state));
    return search->are_few ? find_moves(search, &classes, state) : OK;
}

static bool is_move_at(const StateSearch *search, uint64_t turn, uint64_t amount) {
    return amount < block_bytes(search->is_move[turn]) && search->is_move[turn][amount];
}

/* Turns each amount in the states' moves into its place in the list of them all. */
static Status number_amounts(StateSearch *search, uint32_t *places) {
    States *const states = search->states;
    for (uint64_t turn = 0; turn < states->turn_count; turn++)
        for (uint64_t amount = 1; amount < block_bytes(search->is_move[turn]); amount++)
            if (search->is_move[turn][amount])
                places[amount] = 1;
    for (uint64_t amount = 1; amount <= states->largest; amount++) {
        if (!places[amount])
            continue;
        TRY(RESERVE(states->context, states->amounts, states->amount_count + 1));
        places[amount] = (uint32_t)states->amount_count;
        states->amounts[states->amount_count++] = amount;
    }
    for (const HistoryState *state = states->items; state < states->items + states->count; state++)
        for (const Runs *moves = state->moves; moves < state->moves + state->class_count; moves++)
            for (size_t i = 0; i < moves->count; i++)
                moves->items[i] = (Run){places[moves->items[i].first], places[moves->items[i].last]};
    return OK;
}

static Status link_states(StateSearch *search) {
    States *const states = search->states;
    uint32_t *places = NULL;
    TRY(ALLOCATE(states->context, places, states->largest + 1));
    const Status status = number_amounts(search, places);
    release(states->context, places);
    TRY(status);
    search->are_few = states->turn_count * states->amount_count <= MOST_CELLS;
    if (search->are_few)
        TRY(ALLOCATE(states->context, states->after, states->turn_count * states->amount_count + 1));
    for (size_t i = 0; search->are_few && i < states->turn_count * states->amount_count; i++) {
        const uint64_t amount = states->amounts[i % states->amount_count];
        states->after[i] = NO_STATE;
        if (is_move_at(search, i / states->amount_count, amount))
            TRY(add_state_after(states, i / states->amount_count, amount, &states->after[i]));
    }
    return OK;
}

/* Moves that still grow after a huge last move, as 1..last+1 does, would soon make too many states. Giving up
 * early only saves time. */
static Status give_up_on_growth(StateSearch *search) {
    const States *const states = search->states;
    const uint64_t huge = LARGEST_AMOUNT / 2;
    uint64_t largest = 0;
    GameInForce room;
    PILE_CLASSES(classes, states->context);
    Status status =
        classes_open(&classes, game_in_force(states->game, (History){WORD(huge), states->turn_count}, &room));
    if (status == OK)
        status = largest_amount(states->context, classes.formula, &(Scope){.arguments = room.arguments}, huge,
                                &largest);
    search->are_few = search->are_few && largest <= huge;
    return status == TAKEAWAY_BAD_INPUT ? OK : status;
}

static Status search_states(StateSearch *search, History other) {
    States *const states = search->states;
    uint32_t state;
    TRY(find_turn_cycle(states->context, states->game, &states->turns));
    search->are_few = states->turns.cycle != 0;
    if (!search->are_few)
        return OK;
    TRY(ALLOCATE(states->context, search->is_move, states->turns.floor + states->turns.cycle));
    states->turn_count = states->turns.floor + states->turns.cycle;
    states->largest = states->cycle = 1;
    TRY(add_history(states, OPENING, &state));
    TRY(add_history(states, other, &state));
    while (search->are_few && states->count < states->keys.count) {
        TRY(explore_next(search));
        if (states->count == FEW_STATES && states->game.syntax->reads_last)
            TRY(give_up_on_growth(search));
    }
    return search->are_few ? link_states(search) : OK;
}

/* A fault in the rule may lie in a state that play never reaches, so it is left to be found there. */
Status states_find(States *states, History other) {
    states_clear(states);
    StateSearch search = {.states = states};
    const Status status = search_states(&search, other);
    for (size_t turn = 0; search.is_move && turn < states->turn_count; turn++)
        release(states->context, search.is_move[turn]);
    release(states->context, search.is_move);
    if (status != OK || !search.are_few)
        states_clear(states);
    return status == TAKEAWAY_BAD_INPUT ? OK : status;
}
