/* A source that reads a file descriptor. */
#pragma once

#include "cli/input/source.h"

typedef struct {
    int descriptor;
    const char *name;
    bool flushes; /* the output, before a read that would wait; only on the main thread */
} InputFile;

/* A ReadFunction. */
ssize_t read_file(void *file, char *bytes, size_t count);

/* Ends the command with "FILE:LINE:COLUMN: cause". */
_Noreturn void fail_in_file(const InputFile *file, const Fault *fault);
