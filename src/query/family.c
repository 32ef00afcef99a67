/* One verdict for all values of some parameters. Linear arithmetic proves the claim at most points, or all;
 * each of the others is verified as a rule by itself. */
#include "base/bits.h"
#include "explain/claim.h"
#include "proof/linear_claims.h"
#include "query/queries.h"

typedef struct {
    takeaway_game *game;
    const LinearClaim *claim;
    mpz_srcptr upto;
    takeaway_report *report;
    bool has_exceptions;
    Text *unchecked; /* what the first of them took on trust, if any did */
} FamilyCheck;

static Status bind_point(takeaway_context *context, uint64_t varying, const Integers *point) {
    context->version++;
    for (size_t i = 0; varying; varying &= varying - 1) {
        Integers *const bound = &context->parameters.values[lowest_bit(varying)];
        TRY(integer_keep(&context->base, bound->items[0], point->items[i++], &bound->charged));
    }
    return OK;
}

static Status verify_point(void *data, const Integers *point, bool is_exception, const Verdict **verdict) {
    FamilyCheck *const self = data;
    self->has_exceptions = self->has_exceptions || is_exception;
    TRY(bind_point(self->game->context, self->claim->varying, point));
    report_empty(self->report);
    TRY(query_verdict(self->game, self->claim->claim, self->upto, self->report));
    *verdict = self->report->verdict;
    const Text *const unchecked = &self->report->fields[TAKEAWAY_UNCHECKED];
    if (is_exception && unchecked->length && !self->unchecked->length)
        text_add_string(self->unchecked, text_string(unchecked));
    return report_status(self->report);
}

Status query_family_verdict(takeaway_game *game, const Expr *claim, const Expr *domain, uint64_t varying,
                            mpz_srcptr upto, takeaway_report *report) {
    if (!claim)
        return BAD_INPUT(report->context, "a family is verified only against a claim");
    const Question question = claim_question(claim, game->convention);
    if (asks_values(question) && is_misere(question))
        return no_misere_values(report->context);
    if (game_piles(game) > 1)
        return UNDECIDED(report->context, "a game of several piles is proved for one rule at a time");
    const LinearClaim linear = {report->context,
                                {&game->syntax, game->context->parameters.values, NULL},
                                question,
                                claim,
                                game->context->parameters.values,
                                varying,
                                .domain = domain};
    TEXT(unchecked);
    FamilyCheck self = {game, &linear, upto, report, false, &unchecked};
    const Verdict *verdict;
    TRY(verdict_on_family(&linear, verify_point, &self, &verdict));
    if (verdict_kind(verdict) == TAKEAWAY_REFUTED) /* the report is that of the rule at fault */
        return OK;
    report_empty(report);
    report_set_verdict(report, verdict);
    write_linear_proof(&report->fields[TAKEAWAY_REASON], question);
    if (self.has_exceptions)
        text_add(&report->fields[TAKEAWAY_REASON], " The few rules at which it fails are proved one by one.");
    if (unchecked.length)
        text_add_string(&report->fields[TAKEAWAY_UNCHECKED], text_string(&unchecked));
    return text_status(report->context, &unchecked);
}
