/* The function that solves one pile of any length from its digits, and the methods that write it. */
#pragma once

#include "explain/program/writer.h"

/* Writes that function, by add_functions(); or nothing, where the method doesn't apply. The certificate is of
 * the outcomes, complete, and accepted by the checker. */
typedef Status PileMethodWriter(Program *program, const Rule *rule, const Certificate *certificate);

PileMethodWriter write_by_formula, write_by_short_table, write_by_replay, write_by_nim_values,
    write_by_long_table, write_by_automaton;

/* Ten times this, and a digit, fit a long long. */
#define LARGEST_STAND_IN ((uint64_t)9e17)

/* A pile from `floor` on plays as the least such pile with its remainder mod `period`, which is its stand-in.
 * This sets what the part "stand_in" reads. The sum of the two is below LARGEST_STAND_IN. */
static inline void set_stand_in(Program *program, uint64_t floor, uint64_t period) {
    set_flag(&program->filler, "has_floor", floor > 0);
    set_word(&program->filler, "floor", floor);
    set_word(&program->filler, "period", period);
}
