/* A source that reads a file descriptor. */
#pragma once

#include "front/input/source.h"

typedef struct {
    int descriptor;
    const char *name;
    bool flushes;  /* the output, before a read that would wait; only on the main thread */
    uint64_t size; /* of a regular file when it was opened, and else 0 */
    bool has_shrunk;
} InputFile;

InputFile input_file(int descriptor, const char *name);

/* A ReadFunction. It fails at the end of a file that has shrunk, which may have been cut inside a number. */
ssize_t read_file(void *file, char *bytes, size_t count);

/* Ends the command with "FILE:LINE:COLUMN: cause". */
_Noreturn void fail_in_file(const InputFile *file, const Fault *fault);
