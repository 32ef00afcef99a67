/* What is proved of the game, and of a claim. */
#include "question.h"

/* It frees the report. */
static void add_report(Question *question, takeaway_report *report) {
    static const struct {
        const char *key;
        takeaway_field field;
    } fields[] = {{"preperiod", TAKEAWAY_PREPERIOD},
                  {"period", TAKEAWAY_PERIOD},
                  {"aperiodic", TAKEAWAY_APERIODIC},
                  {"formula", TAKEAWAY_FORMULA},
                  {"proof", TAKEAWAY_PROOF},
                  {"verdict", TAKEAWAY_VERDICT},
                  {"counterexample", TAKEAWAY_COUNTEREXAMPLE},
                  {"checkedTo", TAKEAWAY_CHECKED_TO},
                  {"reason", TAKEAWAY_REASON},
                  {"unchecked", TAKEAWAY_UNCHECKED},
                  {"automatonBase", TAKEAWAY_AUTOMATON_BASE},
                  {"numeration", TAKEAWAY_AUTOMATON_NUMERATION}};
    for (size_t i = 0; i < sizeof fields / sizeof *fields; i++)
        json_optional(&question->reply, fields[i].key, takeaway_report_get(report, fields[i].field));
    json_small_number(&question->reply, "pilesNeeded",
                      takeaway_game_trait(question->game, TAKEAWAY_PILES_NEEDED));
    takeaway_report_free(report);
}

void reply_with_proof(Question *question) {
    const takeaway_listing subject =
        strcmp(question->detail, "values") == 0 ? TAKEAWAY_NIM_VALUES : TAKEAWAY_OUTCOMES;
    takeaway_report *report;
    if (succeeded(question, takeaway_analyze(question->game, subject, true, &report), NULL))
        add_report(question, report);
}

void reply_with_verdict(Question *question) {
    takeaway_report *report;
    if (succeeded(question, takeaway_verify(question->game, question->detail, NULL, &report), "claim"))
        add_report(question, report);
}
