/* Choosing how a Coq file proves one claim: first a solution of the game, and then the way from that to the
 * claim. Each is a part of templates/coq/. Whoever chooses a part sets the holes that are its own. */
#pragma once

#include "explain/coq/file.h"
#include "explain/coq/sentence.h"

/* It defines a function `g` from piles to values, and proves that those are the game's. */
typedef struct {
    Context *context;
    TreeStore *store;
    Filler *filler;
    const Rule *rule;
    const Sentence *allowed; /* NULL for a game that splits piles */
    const CoqClaim *claim;

    /* The rest is what a method finds. */
    const char *part; /* NULL if it doesn't apply */
    bool has_values;  /* `g` gives nim-values, and not only outcomes */
    /* One of these tells the lemmas on claims about `g`. */
    double start, period;       /* of the lemma `repeats`; a period of 0 if there is none */
    double rise;                /* if it isn't 0, they are of the lemma `rises` instead */
    const Sentence *formula;    /* `g` is this formula in the pile's bits; else NULL */
    const Automaton *automaton; /* that the lemma `reads` is about; else NULL */
    bool is_closed_form;        /* `g` is a formula of linear arithmetic */
} Solution;

typedef Status SolutionMethod(Solution *solution);

/* For subtraction games with no history. */
SolutionMethod solve_by_closed_form, solve_by_halving, solve_by_period, solve_few_moves, solve_by_automata,
    solve_by_classes, solve_by_saltus;

/* For octal games, for Lasker's Nim, and for a certificate whose argument is by states. */
SolutionMethod solve_by_guy_smith, solve_lasker, solve_by_histories;

/* It goes only as far as the claim's counterexample, and needs no certificate. */
SolutionMethod solve_first_piles;

/* Gives the solution the certificate's period and rise, and sets the hole "values" to those before it
 * repeats. */
Status set_first_values(Solution *solution);

/* Gives the part that proves the claim from the solution, or NULL. `sentence` is the claim's, or NULL. */
Status choose_conclusion(const Solution *solution, const Sentence *sentence, const char **part);

/* Sets the holes "base", "rows" and "labels". */
void set_coq_automaton(Filler *filler, const Automaton *automaton);

/* Coq's work is foreseen in steps of about a microsecond. A file of two claims may take about a minute. */
#define MOST_COQ_STEPS 3e7

/* Of finding a pile's value twice, from so many moves, of which some must be tested first. */
double steps_per_pile(const Solution *solution, double moves, double values);

/* Undecided unless Coq has time for so many steps at each pile as far as the claim's counterexample. */
Status require_reach(const Solution *solution, double steps_for_each);
