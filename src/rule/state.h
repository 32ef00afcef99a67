/* The state of a game is a tuple of numbers: the last move, the number of moves made, and then the piles. A
 * move leads to the next state. Under "1..3 except last", taking 2 leads from (0, 0, 9) to (2, 0, 7). */
#pragma once

#include "base/bits.h"
#include "rule/syntax.h"

enum { PLACE_LAST, PLACE_TURN, FIRST_PILE };

/* The first two places. Each is 0 at the opening, and stays 0 unless the rule reads it. The turn is one more
 * than the moves made. */
typedef struct {
    mpz_srcptr last;
    uint64_t moves_made;
} History;

#define OPENING ((History){WORD(0), 0})

static inline History history_after(const Syntax *syntax, History history, mpz_srcptr take) {
    return (History){syntax->reads_last ? take : history.last, history.moves_made + syntax->reads_turn};
}

/* Once `last` and `turn` have values, a rule that reads them is a plain subtraction game. This is room for
 * it. */
typedef struct {
    Syntax syntax;
    Integers arguments[ARGUMENT_COUNT];
    mpz_t last;
    WordView turn;
} GameInForce;

/* The result lasts as long as the room and the history's last move. */
static inline Definition game_in_force(Definition game, History history, GameInForce *room) {
    if (game.syntax->kind != GAME_HISTORY)
        return game;
    room->syntax = *game.syntax;
    room->syntax.kind = GAME_SUBTRACTION;
    for (uint64_t rest = game.syntax->parameters; rest; rest &= rest - 1)
        room->arguments[lowest_bit(rest)] = game.arguments[lowest_bit(rest)];
    *room->last = *history.last;
    view_word(&room->turn, history.moves_made + 1);
    room->arguments[ARGUMENT_LAST] = (Integers){&room->last, .count = 1};
    room->arguments[ARGUMENT_TURN] = (Integers){&room->turn.integer, .count = 1};
    return (Definition){&room->syntax, room->arguments, NULL};
}
