/* A position solver: one way to know who wins a whole position, and with which moves. */
#pragma once

#include "strategy/position/solver.h"

typedef struct PositionMethod PositionMethod;

/* What the arithmetic on a pile costs, for the budget, beside any loop that counts its own steps. */
enum { STEPS_PER_PILE_LIMB = 16 };

typedef struct {
    Solver *solver;
    Piles piles;
    bool misere;
    mpz_t last; /* the last move in Fibonacci Nim; 0 at the opening */

    /* Set by solving. */
    const PositionMethod *method;
    bool first_wins;
    PileStrategy *strategy;
    mpz_t total;  /* the XOR of the values; or whatever else the method keeps */
    size_t tally; /* likewise */
    mpz_t scratch;
} Position;

/* In Wythoff's game, pile 2 stands for both. */
typedef struct {
    size_t pile;
    Move move;
} PositionMove;

struct PositionMethod {
    const char *name;

    /* Sets `first_wins`, if the method applies. */
    Status (*solve)(Position *position, bool *applies);

    /* Raises `move` to the first winning move, itself or later, in the pile at `index`. The first player
     * wins. */
    Status (*next_move)(Position *position, size_t index, Move *move, bool *found);

    void (*explain)(const Position *position, Text *text);

    Basis basis;
};

/* In the order in which they are tried. */
extern const PositionMethod *const position_methods[];
extern const size_t position_method_count;
extern const PositionMethod wythoff_method, fibonacci_nim_method, one_pile_method, sum_method,
    misere_sum_method, search_method;

void position_init(Position *position, bool misere);
void position_free(Context *context, Position *position);

Status position_solve(Position *position);

/* Raises `move` to the first winning move, itself or later. */
Status position_next_move(Position *position, PositionMove *move, bool *found);

/* Makes `move` the least that comes after it, legal or not. */
void position_step_past(const Position *position, PositionMove *move);

/* The XOR of the piles' nim-values in normal play, and how many of them exceed 1. */
Status position_nim_sum(Position *position, mpz_ptr sum, size_t *large_values);

/* Bad input if the game needs another number of piles. */
Status position_check_size(const Position *position);

/* The most that a move in Fibonacci Nim may take. */
void fibonacci_nim_limit(const Position *position, mpz_ptr limit);

Status position_first_move(Position *position, PositionMove *move, bool *found);
Status position_play(Position *position, const PositionMove *move);
