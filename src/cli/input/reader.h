/* Positions from the input: one a line, or as a layout says. */
#pragma once

#include "cli/input/bulk.h"
#include "cli/input/computed.h"

typedef struct Reader Reader;

struct Reader {
    Scanner scanner;
    takeaway_position *position; /* NULL where the layout has no pile */
    takeaway_game *game;         /* of each part of a sum */
    const Layout *layout;        /* NULL for one position a line */
    bool counted, until_zero;
    NamedValues *values;            /* optional: it is shown the numbers of the layout's fields */
    const ComputedFields *computed; /* needed, with those values, only if the layout has such fields */

    /* Answers the position, which is then cleared. To stop the reading it records a fault, and
     * gives false. */
    bool (*answer)(Reader *reader);
    /* Optional: the group whose passes are answered has run through its count. */
    void (*end_group)(Reader *reader);
    void *data;
    Bulk *bulk; /* optional: it answers the plain cases, and needs `values` */

    Place start; /* of the position */
};

/* False on a fault, which is in the scanner's source. */
bool read_positions(Reader *reader);
