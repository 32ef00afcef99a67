/* A position solver: one way to know who wins a whole position, and with which moves. */
#pragma once

#include "analysis/legal.h"
#include "games/pair_theorem.h"
#include "positions/parts.h"

/* What the arithmetic on a pile costs, for the budget, beside any loop that counts its own steps. */
enum { STEPS_PER_PILE_LIMB = 16 };

/* What each method finds. The integers are kept from one position to the next. */

typedef struct {
    size_t index; /* of the one pile that isn't empty, or 0 */
    mpz_t value;  /* its nim-value if the strategy has those, else its outcome */
} OnePileAnswer;

typedef struct {
    mpz_t nim_sum;
    size_t large_values; /* how many piles' values exceed 1 */
    mpz_t pile_value;    /* of the pile in hand, or the one that it needs */
    Basis basis;         /* the plainest among its parts' */
} SumAnswer;

typedef enum { ANSWER_ONE_PILE, ANSWER_SUM, ANSWER_PAIR_THEOREM, ANSWER_SEARCH } AnswerKind;

typedef struct PositionMethod PositionMethod;

typedef struct {
    Context *context;
    Solver *solver; /* where the parts differ, that of the pile in hand */
    Board board;
    Parts parts; /* none, or one for every pile */
    Convention convention;
    /* Set by solving. */
    const PositionMethod *method;
    bool first_wins;
    PileStrategy *strategy; /* for one pile, or a sum under one rule */
    OnePileAnswer one_pile;
    SumAnswer sum;
    mpz_t pair_note; /* what a theorem of two piles keeps for its moves */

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
};

extern const PositionMethod pair_theorem_method, one_pile_method, sum_method, misere_sum_method,
    search_method;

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

/* Sets `next`, for a legal move. */
static inline Status position_look_ahead(Position *position, const BoardMove *move) {
    return find_next_state(position->context, position->solver->rule.syntax, &position->board, move,
                           &position->next);
}

/* Makes the move, or refuses it as bad input. */
Status position_play(Position *position, BoardMove *move);

Status position_solve(Position *position);

/* Of a position that is solved. */
Basis position_basis(const Position *position);

/* Raises `move` to the first winning move, itself or later. */
Status position_next_move(Position *position, BoardMove *move, bool *found);

/* Fills in `sum`, from the piles' nim-values in normal play. */
Status position_add_values(Position *position);

/* The nim-values under the rule of the pile at `index`, until another pile is turned to. */
Status position_values_at(Position *position, size_t index, PileStrategy **strategy);

/* Whether at most one pile isn't empty; and its index, or 0. */
bool is_one_pile(const Piles *piles, size_t *index);

/* For a game of two piles: the position as its theorem sees it; and what that theorem says, in a new
 * certificate. */
PairPosition as_pair(Position *position);
Status certify_pairs(Context *context, const Rule *rule, Certificate *certificate);
