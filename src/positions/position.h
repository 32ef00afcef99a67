/* A position solver: one way to know who wins a whole position, and with which moves. */
#pragma once

#include "analysis/legal.h"
#include "positions/parts.h"

/* What the arithmetic on a pile costs, for the budget, beside any loop that counts its own steps. */
enum { STEPS_PER_PILE_LIMB = 16 };

/* What each method finds. The integers are kept from one position to the next. */

typedef struct {
    size_t index; /* of the one pile that isn't empty, or 0 */
    mpz_t value;  /* its nim-value if the strategy has those, else its outcome */
    Basis basis;  /* of one game under an arrow rule, which has its outcome here too */
} OnePileAnswer;

typedef struct {
    mpz_t nim_sum;
    size_t large_values; /* how many piles' values exceed 1 */
    mpz_t pile_value;    /* of the pile in hand, or the one that it needs */
    Basis basis;         /* the plainest among its games' */
} SumAnswer;

typedef enum { ANSWER_ONE_PILE, ANSWER_SUM, ANSWER_ONE_GAME, ANSWER_AUTOMATON, ANSWER_SEARCH } AnswerKind;

typedef struct PositionMethod PositionMethod;

typedef struct {
    Context *context;
    Solver *solver; /* where the parts differ, that of the pile in hand */
    Board board;
    Parts parts; /* none, or one for every pile */
    Convention convention;
    bool is_sample; /* it is solved for the guesser of automata, which must not be called again */
    /* Set by position_survey(). A game is one pile, or under a rule of tuples all that were added together.
     */
    unsigned shapes;   /* of its rules; in normal play, plain ones stand for each other */
    bool may_add;      /* under some rule */
    size_t widest;     /* the most piles that one of several games has; 0 if there is one game */
    size_t game_start; /* of the arrow game in hand, or SIZE_MAX */
    Integers game_piles;
    /* Set by solving. */
    const PositionMethod *method;
    bool first_wins;
    PileStrategy *strategy; /* for one pile, or a sum under one rule */
    OnePileAnswer one_pile;
    SumAnswer sum;

    NextState next; /* after the last move that was looked at */
} Position;

struct PositionMethod {
    AnswerKind kind;
    /* It is offered no other rule or convention. */
    unsigned shapes, conventions;
    /* Sets `first_wins`, or clears `applies`. */
    Status (*solve)(Position *position, bool *applies);
    /* Raises `move` to the first winning move, itself or later, on `pile`. The first player wins. */
    Status (*next_move)(Position *position, size_t pile, Move *move, bool *found);
    /* Moves the cursor on to the next winning move in the arrow game in hand. */
    Status (*next_key)(Position *position, KeyCursor *cursor, bool *found);
};

extern const PositionMethod one_game_method, one_pile_method, sum_method, misere_sum_method,
    automatic_sum_method, search_method;

static inline bool position_is_misere(const Position *position) {
    return position->convention == CONVENTION_MISERE;
}

static inline bool position_is_mixed(const Position *position) {
    return position->parts.count > 1;
}

/* Makes `solver` that of the pile, if there is such a pile. */
static inline Status position_turn_to(Position *position, size_t pile) {
    const Parts *const parts = &position->parts;
    return position_is_mixed(position) && pile < parts->pile_count
               ? parts->solver_of(&parts->items[parts->of_pile[pile]], &position->solver)
               : OK;
}

void position_init(Position *position, Context *context, Convention convention);
void position_free(Position *position);

static inline bool position_has_arrows(const Position *position) {
    return position->shapes & ARROW_SHAPES;
}

/* After any change, this comes before the functions below. It is bad input if the piles don't suit the rule.
 */
Status position_survey(Position *position);

/* Turns to the game that starts at this pile, and gives its end. */
Status position_enter_game(Position *position, size_t pile, size_t *end);

/* Of the game in hand. */
static inline Status position_tuples(Position *position, TupleSolver **tuples) {
    return solver_tuples(position->solver, position->convention, tuples);
}

/* Sets `next`, for a legal move in the game in hand. */
static inline Status position_look_ahead(Position *position, const BoardMove *move) {
    return find_next_state(position->context, &position->solver->rule, &position->board, move,
                           &position->next);
}

/* It surveys the position itself. */
Status position_solve(Position *position);

/* Of a position that is solved. */
Basis position_basis(const Position *position);

/* Each raises `move` to the first winning or legal one: under a plain rule itself or later, and under an
 * arrow rule later. Its game is then in hand. */
Status position_next_move(Position *position, BoardMove *move, bool *found);
Status position_next_legal_move(Position *position, BoardMove *move, bool *found);

/* Makes a move that one of those found ready for the next call. */
Status position_step_past(Position *position, BoardMove *move);

/* How many moves the game lasts. */
Status position_length(Position *position, mpz_ptr length);

/* The same for any position, by a search. */
Status search_length(Position *position, mpz_ptr length);

/* Sets the sum's `pile_value` to the nim-value of the game that starts at this pile, and gives that game's
 * end. */
Status value_of_game(Position *position, size_t pile, size_t *end);

/* Fills in `sum`, from the piles' nim-values in normal play. */
Status position_add_values(Position *position);

/* The nim-values under the rule of the pile at `index`, until another pile is turned to. */
Status position_values_at(Position *position, size_t index, PileStrategy **strategy);

/* Whether at most one pile isn't empty; and its index, or 0. */
bool is_one_pile(const Piles *piles, size_t *index);
