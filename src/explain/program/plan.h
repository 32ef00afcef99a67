/* What a whole program must do, and how it goes about that. */
#pragma once

#include "explain/program/writer.h"

/* The part "pile_table" goes no further. */
enum { MOST_TABULATED = 100000000 };

/* How a program holds a position, and names a move. */
typedef enum {
    HOLDS_DIGITS, /* one pile of any length, as text; a move is `take` and `split` */
    HOLDS_PILE,   /* one pile, the number `n`; a move is `take` */
    HOLDS_PILES,  /* the list `piles`, each a game by itself; a move is `take` from the pile `moved` */
    HOLDS_GAMES,  /* the list `piles`, in games of any size; a move is what it leaves of one game */
} Holding;

typedef struct {
    const takeaway_program *texts;
    const Layout *layout; /* NULL where each line is a position */
    const Syntax *syntax; /* the plain rule, where arrows say what a list of amounts does */
    takeaway_move_form form;

    unsigned slots;       /* that any text reads, the usual ones too */
    unsigned win_slots;   /* of the text for wins */
    bool numbers_piles;   /* some slot has a pile's number */
    size_t piles_in_part; /* that are read under one set of parameters; 0 if that varies */
    bool is_sum;
    bool computes_with_pile; /* a pile is computed, or a computed field reads one */
    bool has_several_games;  /* a position may have */
    bool is_joined;          /* its games have no values to add, and so are searched together */
    Question question;       /* that the program must answer for each game, or for all of them together */

    /* The method sets the rest. */
    Holding holding;
    const Expr *domain;       /* NULL, or what the parameters must satisfy */
    const Expr *period;       /* NULL, or how far apart piles of over 17 digits have the same answer */
    const Expr *winning_take; /* NULL, or the first winning move of one pile in normal play */
    const Expr *take_to;      /* NULL, or the first move to a nim-value, as a GeneralForm has it */
    const char *next_take;    /* NULL, or the part that has next_take(), if the method has its own */
    bool tries_moves;         /* a pattern gives the winner, but the legal moves must be listed */
    const char *about;        /* sentences for the opening comment */
} ProgramPlan;

static inline bool syntax_splits(const Syntax *syntax) {
    return splits_piles(syntax) || (syntax->arrows && syntax->arrows->splits);
}

static inline bool plan_needs_move(const ProgramPlan *plan) {
    return !plan->texts->win || plan->win_slots & (NEEDS_FIRST_MOVE | NEEDS_ALL_MOVES);
}

/* Of a program that holds one pile. In normal play, a win is enough to know that there is a move. */
static inline bool plan_reads_take(const Program *program, const ProgramPlan *plan) {
    const unsigned slots = program->game->convention == CONVENTION_MISERE
                               ? NEEDS_FIRST_MOVE & ~(1 << SLOT_SPLIT)
                               : 1 << SLOT_TAKE | 1 << SLOT_AFTER;
    return !plan->texts->win || plan->win_slots & slots;
}

/* A way to decide the game. It writes the functions for that, and for the winning moves, and fills in the
 * plan. False if it doesn't apply. */
typedef bool ProgramMethod(Program *program, ProgramPlan *plan);

ProgramMethod by_pile_solver, by_theorem, by_formula, by_period, by_automaton, by_joined_automaton, by_table,
    by_search;

/* Fills in all that doesn't depend on the method, from the texts and the layout. */
void start_plan(Program *program, ProgramPlan *plan);

/* Sets what any template may read. A method turns on the rest of the flags. */
void describe_plan(Program *program, const ProgramPlan *plan);

/* Writes the function that gives a pile's nim-value or its outcome, from the formula for that or for losing.
 */
void write_pile_formula(Program *program, const ProgramPlan *plan, const Expr *formula);

/* For the methods, once they have written the function that the hole "judge" names. The first is for one that
 * takes a pile, and the second for one that takes a game's piles. */
void hold_piles(Program *program, ProgramPlan *plan);
void hold_games(Program *program, ProgramPlan *plan);

/* Where the games are judged together: what must come before the functions that make a move, if there are
 * any. */
void join_games(Program *program, const ProgramPlan *plan, bool makes_moves);

/* Sets the slots of the plan. Bad input if a text is malformed. */
void scan_texts(Program *program, ProgramPlan *plan);

/* The statements that print the answer to one position. */
void write_printing(Program *program, const ProgramPlan *plan);

/* The statement that prints a text in which braces mean nothing. */
void write_plain_text(Program *program, const char *text);

/* Sets the holes "globals" and "statements": the loops that read the input, with the answers in them. */
void write_reading(Program *program, const ProgramPlan *plan);

/* The value of a name, or of a placeholder: some code, or else the number `fixed`. */
typedef struct {
    Operand operand;
    mpz_srcptr fixed;
} NamedValue;

typedef NamedValue ValueFinder(Program *program, Slot slot, const void *data);

/* A parameter that isn't in the layout. */
NamedValue fixed_parameter(Program *program, const char *name);

/* The code for an expression over placeholders or fields. */
Operand expression_over_slots(Program *program, const char *text, size_t length, unsigned allowed,
                              ValueFinder *find, const void *data);
