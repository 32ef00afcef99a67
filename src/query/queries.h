/* Each question, written once over the strategies. takeaway.h gives their contracts; the arguments here have
 * passed its checks. */
#pragma once

#include "positions/census.h"
#include "query/position.h"
#include "query/report.h"

Status query_winner(takeaway_position *position, bool *first_player_wins);
Status query_next_move(takeaway_position *position, const takeaway_move **move);
Status query_nim_value(takeaway_position *position, mpz_ptr value);
Status query_length(takeaway_position *position, mpz_ptr length);
Status query_basis(takeaway_position *position, Basis *basis);
Status query_explanation(takeaway_position *position, const char **reason);

uint64_t query_trait(const takeaway_game *game, takeaway_trait trait);
Status query_legal_move_from(takeaway_position *position, size_t pile, uint32_t take,
                             const takeaway_move **move);
Status query_next_legal_move(takeaway_position *position, const takeaway_move **move);
Status query_play(takeaway_position *position, size_t pile, mpz_srcptr take, mpz_srcptr split);

/* It leaves `*made` as it is if no cycle is known. */
Status query_cycle(takeaway_game *game, Quantity quantity, Effort effort, takeaway_cycle **made);

Status query_table(takeaway_game *game, takeaway_listing listing, mpz_srcptr first, mpz_srcptr last,
                   takeaway_row *row, void *data);
Status query_count(takeaway_game *game, mpz_srcptr first, mpz_srcptr last, mpz_ptr losing);
Status query_census(takeaway_game *game, mpz_srcptr first, mpz_srcptr last, Choice choice, mpz_ptr losing,
                    mpz_ptr winning);

/* Each writes a file, or a part of one. */
Status query_coq_findings(takeaway_game *game, bool with_values, Text *source);
Status query_graph(takeaway_game *game, bool with_values, Text *source);
Status query_solver_source(takeaway_game *game, takeaway_language language, bool with_move, Text *source);
Status query_program(takeaway_game *game, takeaway_language language, const takeaway_program *whole,
                     Text *source);

/* Each fills in a new report. The claim and `upto` may be NULL. */
Status query_analysis(takeaway_game *game, Quantity quantity, bool with_proof, takeaway_report *report);
Status query_verdict(takeaway_game *game, const Expr *claim, mpz_srcptr upto, takeaway_report *report);

Status query_coq_verdict(takeaway_game *game, const Expr *claim, mpz_srcptr upto, takeaway_report *report);

/* `varying` has a bit for each parameter whose values the domain gives. */
Status query_family_verdict(takeaway_game *game, const Expr *claim, const Expr *domain, uint64_t varying,
                            mpz_srcptr upto, takeaway_report *report);
