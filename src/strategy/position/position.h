/* A position solver: one way to know who wins a whole position, and with which moves. */
#pragma once

#include "game/legal.h"
#include "strategy/position/solver.h"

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
} SumAnswer;

typedef struct {
    mpz_t excess; /* of both piles over the losing pair with their difference; it may be negative */
} WythoffAnswer;

typedef struct {
    mpz_t
        least_win; /* the least amount that would win if there were no limit; above the pile if none would */
    mpz_t limit;
} FibonacciAnswer;

typedef enum { ANSWER_ONE_PILE, ANSWER_SUM, ANSWER_WYTHOFF, ANSWER_FIBONACCI, ANSWER_SEARCH } AnswerKind;

typedef struct PositionMethod PositionMethod;

typedef struct {
    Solver *solver;
    Board board;
    Convention convention;
    /* Set by solving. */
    const PositionMethod *method;
    bool first_wins;
    PileStrategy *strategy; /* for one pile or a sum */
    OnePileAnswer one_pile;
    SumAnswer sum;
    WythoffAnswer wythoff;
    FibonacciAnswer fibonacci;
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

extern const PositionMethod wythoff_method, fibonacci_nim_method, one_pile_method, sum_method,
    misere_sum_method, search_method;

static inline bool position_is_misere(const Position *position) {
    return position->convention == CONVENTION_MISERE;
}

void position_init(Position *position, Convention convention);
void position_free(Context *context, Position *position);

Status position_solve(Position *position);

/* Of a position that is solved. */
Basis position_basis(const Position *position);

/* Raises `move` to the first winning move, itself or later. */
Status position_next_move(Position *position, BoardMove *move, bool *found);

/* Fills in `sum`, from the piles' nim-values in normal play. */
Status position_add_values(Position *position);

/* The least term in the greedy sum for a positive number, under the rule of Fibonacci Nim. */
Status fibonacci_least_term(const Solver *solver, mpz_srcptr number, mpz_ptr least);
