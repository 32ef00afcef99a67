/* A regular file's plain text, scanned in slices by several threads and handed over in order. Slices meet at
 * the end of a pile, or inside a long one. Each is read by pread, since a mapped file that shrinks kills its
 * reader. */
#pragma once

#include "cli/input/plain.h"

enum { LEAST_SLICE_BYTES = 16 };

typedef struct {
    int descriptor;
    uint64_t start, size; /* where a pile starts in the file, and where the file ends */
    Gap gap;              /* before that pile */
    PlainForm form;
    size_t slice_bytes;
    unsigned threads;
} SlicePlan;

typedef struct {
    PlainRun run;
    bool continues_a_pile;
    bool meets_the_next; /* the scan got to its end */
    bool saw_the_end;    /* it met the end of the file, and read that as a line end */
} Slice;

typedef struct Slices Slices;

Slices *slices_start(const SlicePlan *plan);

/* It lasts until the next call; NULL after the last. One that can't be read is empty. */
Slice *slices_next(Slices *slices);

/* Reads that slice again, and scans only its first piles. */
void slices_shorten(Slices *slices, size_t count);

void slices_stop(Slices *slices);
