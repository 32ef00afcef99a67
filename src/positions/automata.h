/* Automata for whole positions, under any rule. */
#pragma once

#include "positions/position.h"

/* As shelf_search(). The reason why there is none lasts as long. */
Status solver_automaton(Solver *solver, Question question, size_t piles, const Integers *covered,
                        uint64_t steps, ProvedAutomaton **found, const char **reason);

/* Searches in full for the whole game. It gives NULL if it finds nothing; what it finds has passed the
 * checker's argument. */
Status solver_tuple_proof(Solver *solver, Question question, size_t piles,
                          const TupleCertificate **certificate);

/* For a sum of piles in normal play: the checked nim-values of one pile, where a brief search finds their
 * pattern. Else `check->accepted` is NULL. */
Status solver_proof_for_sum(Solver *solver, Convention convention, Check *check);

/* Solves whole positions one by one. */
typedef struct {
    Position position;
    Quantity quantity;
} PositionOracle;

void oracle_init(PositionOracle *oracle, Solver *solver, Question question);
void oracle_free(PositionOracle *oracle);

#define POSITION_ORACLE(name, solver, question)                \
    __attribute__((cleanup(oracle_free))) PositionOracle name; \
    oracle_init(&name, solver, question)

/* The value of a position at the opening. An outcome is 0 or 1. */
Status oracle_value(void *oracle, const Integers *piles, mpz_ptr value);
