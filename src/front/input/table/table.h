/* A table of positions and their results, from anyone's brute force. docs/guess.md lists its forms. */
#pragma once

#include "front/input/source.h"

enum { MOST_NAMES = 16, VARIABLE_SIZE = 8 };

/* What the options say of the table. */
typedef enum {
    TABLE_AS_IT_IS,
    TABLE_OF_OUTCOMES, /* 0 loses, and any other number wins */
    TABLE_OF_LOSSES,   /* it lists only the positions that lose */
    TABLE_OF_WINS,
} TableMeaning;

/* Starts zeroed, and must not move once it is read. */
typedef struct {
    takeaway_rows rows; /* they point into the rest */
    Buffer lengths, numbers, results, places;
    char variables[MOST_NAMES][VARIABLE_SIZE];
    const char *names[MOST_NAMES];
    Buffer headings[MOST_NAMES]; /* what the table calls a column, if a claim can't; else empty */
    Buffer notes;                /* on how it was read, a line each */
} ResultTable;

/* Reads to the end of the input. The fault's exit is EXIT_ANSWERED if there is none. */
Fault read_table(ReadFunction *read, void *data, TableMeaning meaning, size_t most_bytes, ResultTable *table);
void table_free(ResultTable *table);

/* Where a row gives an earlier row's position another result, a fault that names both lines; else none. */
Fault find_contradiction(const ResultTable *table, size_t row);
