#include "api/report.h"

Status report_new(Context *context, takeaway_report **report) {
    TRY(ALLOCATE(context, *report, 1));
    (*report)->context = context;
    return OK;
}

Status report_finish(Status status, takeaway_report **report) {
    for (size_t i = 0; status == OK && i < COUNT_OF((*report)->fields); i++)
        status = text_status((*report)->context, &(*report)->fields[i]);
    if (status != OK) {
        takeaway_report_free(*report);
        *report = NULL;
    }
    return status;
}

void write_claim(Text *claim, Sense sense, const Text *formula) {
    if (formula->length)
        text_add(claim, sense == SENSE_VALUES ? "value == %s" : "losing iff %s", formula->characters);
    claim->failed |= formula->failed;
}

const char *takeaway_report_get(const takeaway_report *report, takeaway_field field) {
    return (size_t)field < COUNT_OF(report->fields) ? report->fields[field].characters : NULL;
}

void takeaway_report_free(takeaway_report *report) {
    if (!report)
        return;
    for (size_t i = 0; i < COUNT_OF(report->fields); i++)
        text_free(&report->fields[i]);
    release(report->context, report);
}
