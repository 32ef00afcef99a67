/* All that has been worked out about one rule. */
#pragma once

#include "methods/length/lengths.h"
#include "methods/search/search.h"
#include "methods/strategy.h"
#include "proof/check.h"

/* For one question about single piles. */
typedef struct {
    PileStrategy strategy;
    Cycle cycle, by_classes;
    bool has_cycle;
    Certificate *certificate; /* NULL until the search for one has ended */
    bool has_searched_briefly, is_accepted;
    Check check; /* once it is accepted */
} Inquiry;

typedef struct {
    Context *context;
    Rule rule;
    Inquiry inquiries[QUESTION_COUNT];
    Search *search; /* for positions of several piles */
    Lengths *lengths;
} Solver;

void solver_init(Context *context, Solver *solver);
void solver_free(Solver *solver);

/* Forgets the last rule, and keeps its storage. */
Status solver_bind(Solver *solver, const Syntax *syntax, const Integers *arguments);

/* Whether it holds tables or searches, which would take time to make again. */
bool solver_is_costly(const Solver *solver);

/* Each is bad input for a game in which a pile has no such value by itself. A solver is asked for lengths
 * under one convention only. */
Status solver_strategy(Solver *solver, Question question, PileStrategy **strategy);
Status solver_lengths(Solver *solver, Convention convention, Lengths **lengths);

/* NULL if none is known after this effort. */
Status solver_cycle(Solver *solver, Question question, Effort effort, const Cycle **cycle);

/* The same by classes of digits, after a full search. */
Status solver_classes(Solver *solver, Question question, const Cycle **cycle);

/* What the method found, unchecked; NULL if it found nothing. It lasts until the solver is bound again. */
Status solver_certificate(Solver *solver, Question question, Effort effort, const Certificate **certificate);

/* The same after a full search, but only what the checker accepts. `check` is set on failure too. */
Status solver_proof(Solver *solver, Question question, const Certificate **certificate, Check *check);
