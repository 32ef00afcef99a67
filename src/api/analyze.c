/* What is proved about a game. */
#include "api/report.h"

static void describe_lack(const Facts *facts, Text *reason) {
    if (facts->has_trend)
        text_add(reason, "A period of %Zd is proved only for the piles below %s.", facts->period,
                 brief(facts->limit).text);
    else if (facts->aperiodic)
        text_add(reason, "No formula is known; piles within a table's reach can still be solved.");
    else
        text_add(reason, "No period or formula is proved; piles within reach can still be solved.");
}

static Status analyze(takeaway_game *game, bool for_values, bool with_proof, Text *fields) {
    const Sense sense = for_values ? SENSE_VALUES : outcome_sense(game);
    PileStrategy *strategy = NULL;
    FACTS(facts);
    Status status = game_strategy(game, for_values, &strategy);
    if (status == OK)
        status = strategy->method->prove(strategy, sense, &facts);
    if (facts.aperiodic)
        text_add(&fields[TAKEAWAY_APERIODIC], "%s", facts.aperiodic);
    if (status == TAKEAWAY_UNDECIDED) {
        text_add(&fields[TAKEAWAY_REASON], "Undecided: %s.", game->context->base.message);
        return OK;
    }
    TRY(status);
    if (facts_are_periodic(&facts)) {
        text_add(&fields[TAKEAWAY_PREPERIOD], "%Zd", facts.preperiod);
        text_add(&fields[TAKEAWAY_PERIOD], "%Zd", facts.period);
    } else if (strategy_basis(strategy) != BASIS_CLOSED_FORM) {
        describe_lack(&facts, &fields[TAKEAWAY_REASON]);
        return OK;
    }
    TEXT(formula);
    strategy_formula(strategy, sense, "n", &formula);
    write_claim(&fields[TAKEAWAY_FORMULA], sense, &formula);
    strategy->method->explain(strategy, sense, false, &fields[TAKEAWAY_REASON]);
    if (!with_proof)
        return OK;
    strategy->method->explain(strategy, sense, true, &fields[TAKEAWAY_PROOF]);
    return sense == SENSE_VALUES ? OK : write_move_table(strategy, &fields[TAKEAWAY_PROOF]);
}

takeaway_status takeaway_analyze(takeaway_game *game, takeaway_listing subject, bool with_proof,
                                 takeaway_report **report) {
    *report = NULL;
    const bool for_values = subject == TAKEAWAY_NIM_VALUES;
    if (!for_values && subject != TAKEAWAY_OUTCOMES)
        return BAD_INPUT(&game->context->base, "only nim-values and outcomes can be analysed");
    TRY(report_new(&game->context->base, report));
    return report_finish(analyze(game, for_values, with_proof, (*report)->fields), report);
}
