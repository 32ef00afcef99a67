/* Choosing how a Coq file proves one claim: first a solution of the game, and then the way from that to the
 * claim. Each is a part of templates/coq/. Whoever chooses a part sets the holes that are its own. */
#pragma once

#include "explain/coq/file.h"
#include "explain/coq/sentence.h"

/* It defines a function `g` from piles to values, and proves that those are the game's. */
typedef struct {
    Context *context;
    Filler *filler;
    const Rule *rule;
    const Sentence *allowed; /* NULL for an octal game */
    const CoqClaim *claim;

    /* The rest is what a method finds. */
    const char *part; /* NULL if it doesn't apply */
    bool has_values;  /* `g` gives nim-values, and not only outcomes */
    /* One of these tells the lemmas on claims about `g`. */
    double start, period;       /* of the lemma `repeats`; a period of 0 if there is none */
    const Automaton *automaton; /* that the lemma `reads` is about; else NULL */
    bool is_closed_form;        /* `g` is a formula of linear arithmetic */
} Solution;

typedef Status SolutionMethod(Solution *solution);

/* The last goes only as far as the claim's counterexample, and needs no certificate. */
SolutionMethod solve_by_closed_form, solve_by_period, solve_by_automata, solve_by_guy_smith,
    solve_first_piles;

/* Gives the part that proves the claim from the solution, or NULL. `sentence` is the claim's, or NULL. */
Status choose_conclusion(const Solution *solution, const Sentence *sentence, const char **part);

/* Sets the holes "base", "rows" and "labels". */
void set_coq_automaton(Filler *filler, const Automaton *automaton);

/* Coq's work is foreseen in steps of about a microsecond. A file of two claims may take about a minute. */
#define MOST_COQ_STEPS 3e7
