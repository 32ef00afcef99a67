/* Formulas that a search finds and a verdict judges. Each function fills in a report: TAKEAWAY_FORMULA and
 * why it holds; or TAKEAWAY_CONJECTURE and how far it was tested; or nothing. */
#pragma once

#include "formulas/trials.h"
#include "query/points.h"
#include "query/report.h"

/* For a game that has been entered. `proved` is its automaton, if it has one, and then nothing is
 * conjectured. */
Status find_game_formula(takeaway_game *game, Question question, const Automaton *proved, bool with_proof,
                         takeaway_report *report);

/* For a rule with dots, and any number of piles. */
Status find_list_formula(takeaway_game *game, Question question, takeaway_report *report);

/* The rest is what they share. */

/* A column for each pile, with the name that claims give it. */
Status add_pile_columns(const takeaway_game *game, Rows *rows);

/* `*tree` is the caller's to free, on failure too. */
Status parse_game_claim(const takeaway_game *game, const char *claim, Expr **tree);

/* The verdict on a claim, as far as so many steps reach. It replaces what the report held. */
Status judge_within(takeaway_game *game, const char *claim, uint64_t steps, takeaway_report *verdict);

/* The piles of a verdict's counterexample. */
Status read_counterexample(const takeaway_report *verdict, Integers *piles);
