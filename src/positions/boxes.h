/* Listing and counting the positions of a box: from a table or an automaton, or else one by one. */
#pragma once

#include "positions/solver.h"

/* The box isn't empty, and has a number of piles that suits the rule. */
typedef struct {
    Solver *solver;
    Convention convention;
    const takeaway_box *box;
    bool is_one_of_many; /* counts, so an automaton pays even if this box is small */
} BoxQuestion;

Status list_box(const BoxQuestion *question, takeaway_listing listing, takeaway_box_row *row, void *data);

/* Trees from parse_about_piles(), each of which may be NULL; and the arguments that they read. */
typedef struct {
    const Expr *where, *total;
    const Integers *arguments;
} BoxWeights;

/* One of the outputs may be NULL. */
Status count_box(const BoxQuestion *question, BoxWeights weights, mpz_ptr losing, mpz_ptr winning);

/* The same, if the box is large enough to be worth an automaton, and one is found. */
Status count_box_by_automaton(const BoxQuestion *question, BoxWeights weights, mpz_ptr losing,
                              mpz_ptr winning, bool *is_counted);
