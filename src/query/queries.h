/* What the queries share, and those whose answers are reports. api/report.c has parsed their claims. */
#pragma once

#include "positions/boxes.h"
#include "query/position.h"
#include "query/report.h"

/* Bad input unless it is a range of piles, and isn't empty. */
Status check_range(Context *context, mpz_srcptr first, mpz_srcptr last);

/* For such a range, under a plain rule. */
Status list_piles(takeaway_game *game, takeaway_listing listing, mpz_srcptr first, mpz_srcptr last,
                  takeaway_row *row, void *data);
Status count_losing_piles(takeaway_game *game, mpz_srcptr first, mpz_srcptr last, mpz_ptr losing);

/* How many piles below `end` lose, or else win. */
Status count_piles_below(PileStrategy *strategy, bool losing, mpz_srcptr end, mpz_ptr count);

/* Enters the game. It is bad input unless the box suits the rule, and isn't empty. */
Status open_box(takeaway_game *game, const takeaway_box *box, BoxQuestion *question);

/* Each writes a file, or a part of one. `omission` says what is proved but left out, if anything is. */
Status query_coq_findings(takeaway_game *game, bool with_values, Text *source, Text *omission);
Status query_graph(takeaway_game *game, bool with_values, Text *source);
Status query_solver_source(takeaway_game *game, takeaway_language language, bool with_move, Text *source);
Status query_program(takeaway_game *game, takeaway_language language, const takeaway_program *whole,
                     Text *source);

/* Each fills in a new report. The claim and `upto` may be NULL. */
Status query_analysis(takeaway_game *game, Quantity quantity, bool with_proof, takeaway_report *report);
Status query_family_analysis(takeaway_family *family, takeaway_game *game, Quantity quantity, bool with_proof,
                             takeaway_report *report);
Status query_guess(const takeaway_rows *table, takeaway_report *report);
Status query_verdict(takeaway_game *game, const Expr *claim, mpz_srcptr upto, takeaway_report *report);

/* The same for a game that has been entered, and is of positions. */
Status query_positions_verdict(takeaway_game *game, const Expr *claim, mpz_srcptr upto,
                               takeaway_report *report);

/* For a claim that is proved for the whole family: its strategy in words, or nothing. The family starts over.
 */
Status query_family_strategy(takeaway_family *family, takeaway_game *game, const char *claim, Effort effort,
                             Text *text);

Status query_coq_verdict(takeaway_game *game, const Expr *claim, mpz_srcptr upto, takeaway_report *report);

/* `varying` has a bit for each parameter whose values the domain gives. The second query gives no verdict,
 * but only the source for one that is a proof. */
typedef Status FamilyQuery(takeaway_game *game, const Expr *claim, const Expr *domain, uint64_t varying,
                           mpz_srcptr upto, takeaway_report *report);
FamilyQuery query_family_verdict, query_coq_family;
