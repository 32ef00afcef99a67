/* A regular file's plain text, in slices. Any thread scans a slice. The slices are then prepared in order,
 * any thread may work on each, and they are handed over in order. They meet at the end of a number, or inside
 * a long one. Each is read by pread, since a mapped file that shrinks kills its reader. */
#pragma once

#include "cli/input/cases.h"

/* More threads would only wait for the one that writes the answers. */
enum { LEAST_SLICE_BYTES = 16, MOST_READERS = 8 };

typedef struct {
    PlainRun run;
    uint64_t number;
    bool continues_a_pile; /* its first word is then for the whole of that */
    bool meets_the_next;   /* the scan got to its end */
    bool saw_the_end;      /* it met the end of the file, and read that as a line end */

    /* For the plan's functions. */
    CaseSpans spans;
    bool is_last, needs_work;
    uint64_t first_case;     /* the number of the first whole one */
    Buffer answers;          /* to the first of the whole cases */
    uint64_t answered_cases; /* how many those are */
    size_t answered_end;     /* and where they end in the run */
} Slice;

typedef struct {
    int descriptor;
    uint64_t start, size; /* where a case starts in the file, and where the file ends */
    Gap gap;              /* before that case */
    PlainForm form;
    size_t slice_bytes;
    unsigned threads;
    /* Called for one slice at a time. It sets `is_last`, and `needs_work`, which then holds for all later
     * ones. */
    void (*prepare)(void *data, Slice *slice);
    /* Called for several at once. The threads are numbered from 0, which is the caller. */
    void (*work)(void *data, size_t thread, Slice *slice);
    void *data;
} SlicePlan;

typedef struct Slices Slices;

Slices *slices_start(const SlicePlan *plan);

/* It lasts until the next call; NULL after the last. One that can't be read is empty. */
Slice *slices_next(Slices *slices);

void slices_stop(Slices *slices);

/* Once they are stopped: reads a slice again, and scans only its first numbers. */
const PlainRun *slices_rescan(Slices *slices, uint64_t number, size_t count);

void slices_free(Slices *slices);
