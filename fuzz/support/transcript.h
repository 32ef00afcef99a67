/* Runs the input reader over bytes in memory. */
#pragma once

#include "cli/input/reader.h"

typedef struct {
    const char *bytes;
    size_t size, block;
} HeldInput;

/* A ReadFunction, which gives at most a block at a time. */
ssize_t read_held(void *data, char *bytes, size_t count);

typedef struct {
    const char *layout; /* may be NULL */
    Commas commas;
    bool counted, until_zero;
    size_t block; /* the most that one read gives */
} Reading;

/* Writes each position as "3 4 5\n", each end of the piles' group as "/\n", and a fault as "LINE:COLUMN:
 * cause". */
void transcribe(const Reading *reading, const char *bytes, size_t size, Buffer *transcript);
