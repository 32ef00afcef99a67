/* Analyses, their proofs, and verdicts: for people, or as JSON. */
#pragma once

#include "front/output/buffer.h"

enum { MAX_SWEPT = 16 };

/* The parameters of one point of a sweep. */
typedef struct {
    size_t count;
    const char *names[MAX_SWEPT];
    mpz_t values[MAX_SWEPT];
} Point;

/* " for a=1, b=2"; nothing outside a sweep. */
void put_point(Buffer *buffer, const Point *point);

/* The comment with which a Coq file or a graph opens: the question as it was typed. `claim` may be NULL. */
void put_source_title(Buffer *buffer, takeaway_language language, const char *rule, const Point *point,
                      bool misere, const char *claim);

typedef struct {
    const char *rule;
    const Point *point;
    bool misere;
    const takeaway_report *outcomes, *values; /* `values` may be NULL */
    const char *obstacle;                     /* in place of both */
} Analysis;

/* Each ends its last line. */
void put_analysis(Buffer *buffer, const Analysis *analysis);
void put_analysis_json(Buffer *buffer, const Analysis *analysis);
void put_verdict(Buffer *buffer, const takeaway_report *verdict, const Point *point);
void put_verdict_json(Buffer *buffer, const takeaway_report *verdict, const Point *point);

/* The verdict on a sweep in which no rule was refuted or undecided. Any pointer but the first may be NULL. */
typedef struct {
    const Point *names;
    mpz_srcptr rules;     /* how many; 0 if they aren't counted */
    const Point *reached; /* where an endless sweep was cut off; it may lack some parameters, or all */
    const char *reason, *unchecked;
} SweepSummary;

void put_sweep_summary(Buffer *buffer, const SweepSummary *summary);
void put_sweep_summary_json(Buffer *buffer, const SweepSummary *summary);
