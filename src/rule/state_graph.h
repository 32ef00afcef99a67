/* A subtraction game as finitely many states of history, each with bounded moves. A rule that reads no
 * history has one.
 */
#pragma once

#include "base/interner.h"
#include "rule/pile_classes.h"
#include "rule/state.h"
#include "rule/turns.h"

typedef struct {
    uint64_t turn; /* the fewest moves made that are like its own */
    Schedule schedule;
    uint32_t *class_at; /* by pile, below the schedule's threshold and one cycle */
    Runs *moves;        /* by class of piles; they hold places in `amounts` */
    size_t class_count;
} HistoryState;

enum { OPENING_STATE = 0 };
#define NO_STATE UINT32_MAX

/* Starts as (States){context, game}. */
typedef struct {
    Context *context;
    Definition game;
    TurnCycle turns;
    size_t turn_count;
    Interner keys;
    KeyBuffer key;
    HistoryState *items;
    uint32_t count;
    uint64_t *amounts; /* each that is ever a move, in order */
    size_t amount_count;
    uint32_t *after;           /* by turn and place: the state that the move leads to, or NO_STATE */
    uint64_t largest;          /* of the amounts, and at least 1 */
    uint64_t threshold, cycle; /* from that pile on, the moves of each state repeat with this */
} States;

/* It may be used again. */
void states_clear(States *states);

/* Finds all that the opening and `other` lead to. If they are too many, or have no bound, it stays empty. */
Status states_find(States *states, History other);

/* Its number, or NO_STATE. */
Status states_look_up(States *states, History history, uint32_t *state);

/* Those that exceed the pile are listed too. */
static inline const Runs *state_moves(const HistoryState *state, uint64_t pile) {
    const Schedule *const schedule = &state->schedule;
    if (state->class_count == 1)
        return state->moves;
    return &state->moves[state->class_at[pile < schedule->threshold
                                             ? pile
                                             : schedule->threshold +
                                                   (pile - schedule->threshold) % schedule->cycle]];
}

static inline const uint32_t *states_after(const States *states, uint64_t turn) {
    return states->after + turn * states->amount_count;
}
