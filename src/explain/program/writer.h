/* A program in C or Python, as it is being written, and the methods that write its solver. */
#pragma once

#include "explain/filler.h"
#include "explain/program/program.h"

typedef struct {
    Context *context;
    AutomatonFinder *find_automaton;
    bool is_python, with_move;
    bool is_inner; /* the solver in hand is for a smaller game, and another will call it */
    Filler filler;
} Program;

/* For the solver and its helpers. Judges take 64 KB, and the rest of the program needs a little. */
enum { MOST_PROGRAM_BYTES = 60000 };

/* Writes the function that solves one pile, by write_solver(); or nothing, where the method doesn't apply.
 * The certificate is of the outcomes, complete, and accepted by the checker. */
typedef Status ProgramMethod(Program *program, const Rule *rule, const Certificate *certificate);

ProgramMethod write_by_formula, write_by_short_table, write_by_replay, write_by_nim_values,
    write_by_long_table, write_by_automaton;

Status write_main_function(Program *program, const Rule *rule, Question question,
                           const takeaway_program *whole, Text *text);

static inline void write_solver(Program *program, const char *part) {
    fill(&program->filler, part, hole(&program->filler, "code"));
}

/* Writes the comma that goes before each item of a list but its first. It gives the list. */
Text *next_item(Text *list);

/* Sets a hole to a string constant of letters and digits, on as many lines as it needs. */
void set_letters(Program *program, const char *name, const Text *letters);

/* A numeral. Python's may be a short expression, such as (10**100 + 5). */
void write_numeral(Program *program, Text *text, mpz_srcptr number);

/* Sets the holes "loses", "take", "split" and "constants", or is false if the language can't write the
 * formulas. The last two may be NULL. With `in_words`, C computes in a long long, and else in strings of
 * digits. No part that is evaluated may overflow the first, be negative in the second, or be negative under /
 * or %. */
bool set_formulas(Program *program, bool in_words, const Expr *loses, const Expr *take, const Expr *split);

/* Ten times this, and a digit, fit a long long. */
#define LARGEST_STAND_IN ((uint64_t)9e17)

/* A pile from `floor` on plays as the least such pile with its remainder mod `period`, which is its stand-in.
 * This sets what the part "stand_in" reads. The sum of the two is below LARGEST_STAND_IN. */
void set_stand_in(Program *program, uint64_t floor, uint64_t period);
