/* All that has been worked out about one rule. */
#pragma once

#include "methods/length/lengths.h"
#include "methods/search/search.h"
#include "methods/strategy.h"
#include "methods/tuples/tuples.h"
#include "proof/check.h"

/* For one question about single piles. */
typedef struct {
    PileStrategy strategy;
    Cycle cycle, by_classes;
    bool has_cycle;
    Certificate *certificate;  /* NULL until the search for one has ended */
    Certificate *by_automaton; /* a second one, for solver_finite_pattern() */
    bool has_searched_briefly;
    Check check; /* once it is accepted */
} Inquiry;

typedef struct {
    Context *context;
    Rule rule;
    Inquiry inquiries[QUESTION_COUNT];
    Search *searches[2]; /* for sums: of outcomes, and of lengths */
    Lengths *lengths;
    TupleSolver *tuples;
    AutomatonShelf automata; /* for whole positions that are no one game under an arrow rule */
} Solver;

void solver_init(Context *context, Solver *solver);
void solver_free(Solver *solver);

/* Forgets the last rule, and keeps its storage. */
Status solver_bind(Solver *solver, const Syntax *syntax, const Integers *arguments);

/* Whether it holds tables or searches, which would take time to make again. */
bool solver_is_costly(const Solver *solver);

Status refuse_single_piles(Context *context);

/* Each is bad input for a game in which a pile has no such value by itself. A solver is asked for lengths
 * under one convention only. */
Status solver_strategy(Solver *solver, Question question, PileStrategy **strategy);
Status solver_lengths(Solver *solver, Convention convention, Lengths **lengths);

/* For a rule that is written with arrows. It too is asked under one convention only. */
Status solver_tuples(Solver *solver, Convention convention, TupleSolver **tuples);

/* NULL if none is known after this effort. */
Status solver_cycle(Solver *solver, Question question, Effort effort, const Cycle **cycle);

/* The same by classes of digits, after a full search. */
Status solver_classes(Solver *solver, Question question, const Cycle **cycle);

/* What the method found, unchecked; NULL if it found nothing. It lasts until the solver is bound again. */
Status solver_certificate(Solver *solver, Question question, Effort effort, const Certificate **certificate);

/* Searches in full, and has the checker go through what is found. `check->accepted` is NULL if nothing is. */
Status solver_proof(Solver *solver, Question question, Check *check);

/* For a graph or for Coq, which need a period or an automaton. A closed form of the outcomes with no period
 * may have an automaton all the same, and this gives that; else the accepted certificate itself. */
Status solver_finite_pattern(Solver *solver, const Certificate *accepted, const Certificate **finite);
