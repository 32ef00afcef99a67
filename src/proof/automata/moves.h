/* All of a game's moves, as automata that read a position and what is left from their first digits. */
#pragma once

#include "proof/automata/pool.h"
#include "proof/tuple_certificate.h"

/* The moves that change no places but these. */
typedef struct {
    unsigned changed;
    Automaton *automaton;
} MoveGroup;

/* Starts zeroed. Its groups have different sets of places, which keeps each one's letters few. */
typedef struct {
    Numeration numeration;
    size_t places;
    Strip strip; /* a position outside it is taken to have no move */
    MoveGroup *groups;
    size_t count;
} MoveAutomata;

void move_automata_free(Context *context, MoveAutomata *moves);

/* Each is undecided if there are no such automata. `moves` is the caller's to free, on failure too. */
Status automata_of_relation(Context *context, Numeration numeration, const Relation *relation,
                            const Strip *strip, MoveAutomata *moves);

/* For one pile of a subtraction game. This reads more kinds of item than a relation holds. */
Status automata_of_pile(Context *context, Numeration numeration, Definition game, MoveAutomata *moves);

/* Gives a move of the group that fails a condition, if there is one. */
bool find_move_without(Pool *pool, const MoveGroup *group, const Automaton *condition, Witness *move);
