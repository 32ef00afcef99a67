/* Answers that are ready to copy, by a key for their case, with holes for the case number. */
#pragma once

#include "front/output/buffer.h"

typedef struct {
    uint64_t key;           /* plus 1; 0 for none */
    uint32_t start, length; /* of the text before the first hole */
} CompiledAnswer;

/* Starts zeroed. Its memory is bounded, so it may forget any answer but the last. */
typedef struct {
    CompiledAnswer *answers;
    size_t capacity; /* a power of two */
    size_t stored;   /* since it was last emptied */
    Buffer texts;    /* each piece is followed by the next one's length */
    size_t longest;  /* that an answer can come to */
    bool has_holes;
} Compiled;

void compiled_free(Compiled *compiled);

/* A NUL in the text is a hole. It keeps about `most_answers`, a power of 4. */
void compile_answer(Compiled *compiled, size_t most_answers, uint64_t key, const char *text,
                    size_t text_length);

/* Appends answers until one isn't compiled, or they fill a batch; gives their number. */
size_t put_compiled(Buffer *buffer, const Compiled *compiled, const uint64_t *keys, size_t count,
                    uint64_t first_case);
