/* Many cases at once: from plain text to words, and from those to answers. */
#pragma once

#include "cli/input/deputy.h"
#include "cli/input/file.h"

/* Set the members down to `data`; zero the rest. */
typedef struct {
    Answerer *answerer;    /* the command's own, with the reader's position and values */
    const InputFile *file; /* the scanner's, which is split among the threads if it is regular */
    unsigned threads;
    size_t slice_bytes;
    uint64_t solved_alone; /* so many numbers are solved before any deputy is made */
    /* Takes the text of so many answers out of the answerer, and adds them to its cases. */
    void (*send)(void *data, uint64_t count);
    void *data;

    /* The failure of the next case, which the scanner must read again to find its place. It isn't solved
     * again. */
    takeaway_status failure;

    Batch batch;
    Deputy *deputies; /* one for each thread; NULL until they are needed */
    double pace;      /* the seconds that a number took, just before then */
    CaseFinder finder;
    CommonCycle common;
    bool has_been_tried;
    MarkKind marks;
    uint64_t numbers, bytes; /* that were scanned in the scanner's buffer */

    uint64_t vain_tries; /* in a row */
    uint64_t split_from; /* an offset in the input, before which the file isn't split again */
} Bulk;

/* False if no case of this input can be read in bulk. Either way it must be freed. */
bool bulk_open(Bulk *bulk);
void bulk_free(Bulk *bulk);

/* The fields that the layout reads before its cases may have changed. */
void bulk_start_group(Bulk *bulk);

typedef struct {
    uint64_t most;
    bool stops_at_zero; /* before a case that may start with 0 */
    bool fills_rows; /* each case must lie in one row, and end it; otherwise a case of several numbers has no
                        marks */
} BulkRequest;

/* At the first number of a case: answers cases until one isn't plain, and gives their number. */
uint64_t read_bulk(Bulk *bulk, Scanner *scanner, BulkRequest request);
