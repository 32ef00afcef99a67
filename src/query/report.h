/* An analysis or a verdict, as text fields. */
#pragma once

#include <stdlib.h>

#include "base/text.h"
#include "proof/verdict.h"

struct takeaway_report {
    Context *context;
    Text fields[TAKEAWAY_AGREEING + 1];
    const Verdict *verdict; /* NULL if it is open, or there is none */
    size_t
        induction_length; /* of the reason's start, if that only says that a prover has done an induction */
};

/* It isn't counted against the context's memory, so that another thread can free it. */
static inline Status report_new(Context *context, takeaway_report **report) {
    *report = calloc(1, sizeof **report);
    if (!*report)
        return NO_MEMORY(context);
    (*report)->context = context;
    return OK;
}

/* Whether every field could be written. */
static inline Status report_status(const takeaway_report *report) {
    for (size_t i = 0; i < COUNT_OF(report->fields); i++)
        TRY(text_status(report->context, &report->fields[i]));
    return OK;
}

static inline void report_empty(takeaway_report *report) {
    for (size_t i = 0; i < COUNT_OF(report->fields); i++)
        text_free(&report->fields[i]);
    report->verdict = NULL;
    report->induction_length = 0;
}

static inline void report_set_verdict(takeaway_report *report, const Verdict *verdict) {
    static const char *const names[] = {
        [TAKEAWAY_OPEN] = "undecided", [TAKEAWAY_PROVED] = "proved", [TAKEAWAY_REFUTED] = "refuted"};
    report->verdict = verdict;
    text_add_string(&report->fields[TAKEAWAY_VERDICT], names[verdict_kind(verdict)]);
}

static inline void report_set_automaton(Text *fields, const Automaton *automaton) {
    const Numeration numeration = automaton->numeration;
    text_add(&fields[numeration.is_quadratic ? TAKEAWAY_AUTOMATON_NUMERATION : TAKEAWAY_AUTOMATON_BASE],
             !numeration.is_quadratic ? "%u"
             : numeration.digits == 2 ? "fibonacci"
                                      : "quadratic-%u",
             numeration.digits - numeration.is_quadratic);
    text_add_word(&fields[TAKEAWAY_AUTOMATON_STATES], automaton->count);
}
