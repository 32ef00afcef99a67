#include "emit/report.h"

#include "emit/escape.h"

void put_point(Buffer *buffer, const Point *point) {
    for (size_t i = 0; i < point->count; i++)
        put_format(buffer, "%s %s=%Zd", i ? "," : " for", point->names[i], point->values[i]);
}

static void put_point_json(Buffer *buffer, const Point *point) {
    for (size_t i = 0; i < point->count; i++) {
        put(buffer, i ? "," : ",\"for\":{");
        put_json_string(buffer, point->names[i]);
        put(buffer, ":\"");
        put_integer(buffer, point->values[i]);
        put(buffer, i + 1 < point->count ? "\"" : "\"}");
    }
}

static const char *field_of(const takeaway_report *report, takeaway_field field) {
    return report ? takeaway_report_get(report, field) : NULL;
}

static void put_findings(Buffer *buffer, const char *subject, const takeaway_report *report) {
    const char *const period = field_of(report, TAKEAWAY_PERIOD);
    const char *const aperiodic = field_of(report, TAKEAWAY_APERIODIC);
    const char *const formula = field_of(report, TAKEAWAY_FORMULA);
    const char *const proof = field_of(report, TAKEAWAY_PROOF);
    if (period)
        put_format(buffer, "%s: period %s, preperiod %s\n", subject, period,
                   field_of(report, TAKEAWAY_PREPERIOD));
    else
        put_format(buffer, "%s: %s\n", subject, aperiodic ? "no period" : "undecided");
    if (formula)
        put_format(buffer, "  %s\n", formula);
    if (proof)
        put_char(buffer, '\n');
    if (aperiodic)
        put_wrapped(buffer, aperiodic, 2);
    put_wrapped(buffer, proof ? proof : field_of(report, TAKEAWAY_REASON), 2);
}

void put_analysis(Buffer *buffer, const Analysis *analysis) {
    put(buffer, "rule: ");
    put_printable(buffer, analysis->rule);
    put(buffer, analysis->misere ? " (misère)" : "");
    put_point(buffer, analysis->point);
    put_char(buffer, '\n');
    if (analysis->obstacle) {
        put(buffer, "outcomes: undecided\n");
        put_wrapped(buffer, analysis->obstacle, 2);
        return;
    }
    put_findings(buffer, "outcomes", analysis->outcomes);
    if (analysis->values && field_of(analysis->outcomes, TAKEAWAY_PROOF))
        put_char(buffer, '\n');
    if (analysis->values)
        put_findings(buffer, "nim-values", analysis->values);
}

/* A key that is there only if the field is. */
static void put_optional(Buffer *buffer, const char *key, const char *text) {
    if (text) {
        put_format(buffer, ",\"%s\":", key);
        put_json_string(buffer, text);
    }
}

static void put_findings_json(Buffer *buffer, const takeaway_report *report) {
    put(buffer, "{\"preperiod\":");
    put_json_string(buffer, field_of(report, TAKEAWAY_PREPERIOD));
    put(buffer, ",\"period\":");
    put_json_string(buffer, field_of(report, TAKEAWAY_PERIOD));
    put(buffer, ",\"formula\":");
    put_json_string(buffer, field_of(report, TAKEAWAY_FORMULA));
    if (field_of(report, TAKEAWAY_APERIODIC))
        put(buffer, ",\"aperiodic\":true");
    put_optional(buffer, "proof", field_of(report, TAKEAWAY_PROOF));
    put_char(buffer, '}');
}

void put_analysis_json(Buffer *buffer, const Analysis *analysis) {
    put(buffer, "{\"rule\":");
    put_json_string(buffer, analysis->rule);
    put_point_json(buffer, analysis->point);
    put(buffer, ",\"outcomes\":");
    put_findings_json(buffer, analysis->outcomes);
    put(buffer, ",\"nim_values\":");
    put_findings_json(buffer, analysis->values);
    put(buffer, "}\n");
}

void put_verdict(Buffer *buffer, const takeaway_report *verdict, const Point *point, bool json) {
    const char *const counterexample = field_of(verdict, TAKEAWAY_COUNTEREXAMPLE);
    const char *const checked_to = field_of(verdict, TAKEAWAY_CHECKED_TO);
    const char *const reason = field_of(verdict, TAKEAWAY_REASON);
    if (json) {
        put(buffer, "{\"verdict\":");
        put_json_string(buffer, field_of(verdict, TAKEAWAY_VERDICT));
        put_optional(buffer, "counterexample", counterexample);
        put_optional(buffer, "checked_to", checked_to);
        put_point_json(buffer, point);
        put_optional(buffer, "reason", reason);
        put(buffer, "}\n");
        return;
    }
    if (counterexample)
        put_format(buffer, "refuted at n = %s", counterexample);
    else if (checked_to)
        put_format(buffer, "undecided: holds for n <= %s", checked_to);
    else
        put(buffer, "proved for every n");
    put_point(buffer, point);
    if (counterexample) {
        put_format(buffer, ": %s\n", reason);
    } else {
        put_char(buffer, '\n');
        put_wrapped(buffer, reason, 2);
    }
}

void put_sweep_proved(Buffer *buffer, uint64_t points, bool json) {
    put_format(buffer,
               json ? "{\"verdict\":\"proved\",\"rules\":\"%lu\"}\n"
                    : "proved for every n, under each of the %lu rules\n",
               points);
}
