/* The part of a Coq file that solves the game. It defines a function `g`, and proves `solved` of it. */
#pragma once

#include "analysis/rule.h"
#include "explain/coq/library.h"
#include "explain/coq/sentence.h"
#include "proof/certificate.h"

typedef struct {
    Context *context;
    const Rule *rule;
    const Sentence *allowed; /* NULL for an octal game */
    Question question;
    const Certificate *certificate; /* for an octal game, of its nim-values */

    /* The rest is what a method makes. */
    Text *text;
    unsigned lemmas;
    bool has_values; /* `g` gives nim-values, and not only outcomes */
    /* One of these tells the lemmas on claims about `g`. */
    double start, period;       /* of the lemma `repeats`; a period of 0 if there is none */
    const Automaton *automaton; /* that the lemma `reads` is about; else NULL */
    bool is_closed_form;        /* `g` is a formula of linear arithmetic */
} Solution;

/* Each writes nothing unless it applies. */
typedef Status SolutionMethod(Solution *solution, bool *applies);

SolutionMethod solve_by_closed_form, solve_by_period, solve_by_automata, solve_by_guy_smith;

/* As far as `last` alone, for any rule. It needs no certificate. */
Status solve_first_piles(Solution *solution, mpz_srcptr last);

/* "run BASE ROWS LABELS", a function of the pile. */
void write_coq_automaton(Text *text, const Automaton *automaton);

/* Coq's work is foreseen in steps of about a microsecond. A file of two claims may take about a minute. */
#define MOST_COQ_STEPS 3e7
