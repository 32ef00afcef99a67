#include "query/coq_family.h"

#include "explain/coq/family.h"
#include "query/queries.h"

Status query_coq_family(takeaway_game *game, const Expr *claim, const Expr *domain, uint64_t varying,
                        mpz_srcptr upto, takeaway_report *report) {
    Context *const context = report->context;
    const Parameters *const parameters = &game->context->parameters;
    const LinearClaim linear = {context,
                                {&game->syntax, parameters->values, NULL},
                                claim_question(claim, game->convention),
                                claim,
                                parameters->values,
                                varying,
                                .domain = domain};
    (void)upto;
    const Status status = game_piles(game) > 1
                              ? UNDECIDED(context, "the game has several piles")
                              : write_coq_family(&report->fields[TAKEAWAY_SOURCE], &linear, parameters, NULL);
    return status == TAKEAWAY_UNDECIDED
               ? UNDECIDED(context, "it is proved, but no one file for Coq covers all its rules: %s",
                           context->message)
               : status;
}

Status try_linear_verdict(takeaway_game *game, const CoqPositionClaim *claim, Text *source,
                          bool *is_written) {
    Context *const context = &game->context->base;
    const LinearClaim linear = {context, rule_definition(&game_solver(game)->rule),
                                claim->certificate.question, claim->claim, .arguments = claim->arguments};
    const Attempt attempt = attempt_begin(context, NO_STEP_LIMIT);
    return attempt_end(context, attempt,
                       write_coq_family(source, &linear, &game->context->parameters,
                                        claim->counterexample ? claim->counterexample->items[0] : NULL),
                       is_written);
}
