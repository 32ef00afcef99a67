/* Which field of the layout each plain number is, and where the cases end. Line ends don't count under a
 * layout, so this goes through the numbers in order; but it needs only their words. */
#pragma once

#include "cli/input/plain.h"

/* Set the members down to `counts`; the rest are set by cases_start(). */
typedef struct {
    const Layout *layout;         /* NULL for one position a line */
    bool is_reduced;              /* the words are stand-ins, so those that aren't piles are read again */
    bool fills_rows;              /* each case must lie in one row, and end it */
    bool stops_at_zero;           /* before a case that starts with 0 */
    uint64_t wanted;              /* how many more cases may end */
    uint64_t counts[MOST_FIELDS]; /* by field; at first, of those that are read before the cases */

    bool is_in_case;
    size_t next;                /* the field that the next number starts or goes on with */
    uint64_t left[MOST_FIELDS]; /* of each list and group that is under way: its numbers or passes to come */
} CaseFinder;

/* Whether a case of the layout is made of piles, counts and parameters that are all read, and are no lists.
 */
bool cases_can_be_found(const Layout *layout);

/* Whether a case is just one pile. */
bool case_is_one_pile(const Layout *layout);

void cases_start(CaseFinder *finder);

/* The numbers of a run, in three spans: the end of a case that began earlier, whole cases, and the start of
 * one more. Any that follow are left to the scanner. */
typedef struct {
    size_t first_whole, end_whole, end;
    uint64_t cases; /* that end in the run */
} CaseSpans;

/* Goes on through the next run, and completes its places. */
CaseSpans divide_into_cases(CaseFinder *finder, PlainRun *run, bool starts_in_number);
