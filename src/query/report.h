/* An analysis or a verdict, as text fields. */
#pragma once

#include "base/text.h"

struct takeaway_report {
    Context *context;
    Text fields[TAKEAWAY_SOURCE + 1];
};

/* Whether every field could be written. */
static inline Status report_status(const takeaway_report *report) {
    for (size_t i = 0; i < COUNT_OF(report->fields); i++)
        TRY(text_status(report->context, &report->fields[i]));
    return OK;
}

static inline void report_empty(takeaway_report *report) {
    for (size_t i = 0; i < COUNT_OF(report->fields); i++)
        text_free(&report->fields[i]);
}
