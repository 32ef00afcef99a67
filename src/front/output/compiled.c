#include "front/output/compiled.h"

#include <stdlib.h>

enum { FEWEST_ANSWERS = 1 << 8, BYTES_PER_ANSWER = 32, BATCH_BYTES = 1 << 14 };

/* Text is copied in chunks of a fixed size, which may run past its end. */
enum { CHUNK = 32, MOST_CASE_DIGITS = 20 };

static const uint32_t no_more_pieces = UINT32_MAX;

void compiled_free(Compiled *compiled) {
    free(compiled->answers);
    buffer_free(&compiled->texts);
}

static void start_afresh(Compiled *compiled, size_t capacity) {
    free(compiled->answers);
    compiled->answers = resize(NULL, 0, capacity * sizeof *compiled->answers);
    compiled->capacity = capacity;
    compiled->texts.length = compiled->stored = 0;
}

void compile_answer(Compiled *compiled, size_t most_answers, uint64_t key, const char *text,
                    size_t text_length) {
    if (!compiled->capacity)
        start_afresh(compiled, FEWEST_ANSWERS);
    else if (compiled->capacity < most_answers && compiled->stored > compiled->capacity / 2 &&
             compiled->answers[key & (compiled->capacity - 1)].key)
        start_afresh(compiled, 4 * compiled->capacity);
    else if (compiled->texts.length > most_answers * BYTES_PER_ANSWER)
        start_afresh(compiled, compiled->capacity);
    compiled->stored++;
    Buffer *const texts = &compiled->texts;
    uint32_t length = (uint32_t)strnlen(text, text_length);
    compiled->answers[key & (compiled->capacity - 1)] =
        (CompiledAnswer){key + 1, (uint32_t)texts->length, length};
    size_t longest = text_length;
    for (size_t at = 0; length != no_more_pieces;) {
        put_bytes(texts, text + at, length);
        at += length + 1;
        length = at > text_length ? no_more_pieces : (uint32_t)strnlen(text + at, text_length - at);
        put_bytes(texts, (const char *)&length, sizeof length);
        longest += length == no_more_pieces ? 0 : MOST_CASE_DIGITS;
    }
    buffer_room(texts, CHUNK);
    compiled->has_holes = compiled->has_holes || longest > text_length;
    compiled->longest = longest > compiled->longest ? longest : compiled->longest;
}

static inline char *copy_chunks(char *to, const char *from, size_t length) {
    memcpy(to, from, CHUNK);
    for (size_t done = CHUNK; done < length; done += CHUNK)
        memcpy(to + done, from + done, CHUNK);
    return to + length;
}

/* A case number as text. Only its last digit changes from most cases to the next, and that is kept apart. */
typedef struct {
    uint64_t tens;
    char digits[CHUNK];
    size_t length;
} CaseText;

static void set_tens(CaseText *text, uint64_t tens) {
    Buffer digits = {text->digits, 0, sizeof text->digits};
    if (tens)
        put_word(&digits, tens);
    text->tens = tens;
    text->length = digits.length;
}

static inline char *copy_holes(char *to, const char *from, CaseText *text, uint64_t case_number) {
    if (case_number / 10 != text->tens)
        set_tens(text, case_number / 10);
    for (uint32_t length; memcpy(&length, from, sizeof length), length != no_more_pieces;
         from += sizeof length + length) {
        to = copy_chunks(to, text->digits, text->length);
        *to++ = (char)('0' + case_number % 10);
        to = copy_chunks(to, from + sizeof length, length);
    }
    return to;
}

size_t put_compiled(Buffer *buffer, const Compiled *compiled, const uint64_t *keys, size_t count,
                    uint64_t first_case) {
    const Compiled kept = *compiled; /* which the text can't alias */
    char *to = buffer_room(buffer, BATCH_BYTES + kept.longest + CHUNK);
    const char *const end = to + BATCH_BYTES;
    CaseText case_text = {0};
    size_t done = 0;
    for (; kept.capacity && done < count && to < end; done++) {
        const CompiledAnswer answer = kept.answers[keys[done] & (kept.capacity - 1)];
        if (answer.key != keys[done] + 1)
            break;
        const char *const text = kept.texts.bytes + answer.start;
        to = copy_chunks(to, text, answer.length);
        if (kept.has_holes)
            to = copy_holes(to, text + answer.length, &case_text, first_case + done);
    }
    /* Where answers seldom repeat, the next is looked up while this one is solved. */
    if (kept.capacity && done + 1 < count)
        __builtin_prefetch(&kept.answers[keys[done + 1] & (kept.capacity - 1)]);
    buffer->length = (size_t)(to - buffer->bytes);
    return done;
}
