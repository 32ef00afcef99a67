/* Input as UTF-8 bytes with lookahead, whatever its encoding, and the place in it. It never reads further
 * than it must, so that another program can converse with the command. */
#pragma once

#include <iconv.h>
#include <sys/types.h>

#include "front/exit.h"
#include "front/output/buffer.h"

enum { READ_SIZE = 1 << 17, PAGE_BYTES = 4096, END_OF_INPUT = -1 };

/* As read(2). */
typedef ssize_t ReadFunction(void *data, char *bytes, size_t count);

typedef struct {
    uint64_t line, column;
} Place;

/* The first thing that went wrong. */
typedef struct {
    Exit exit; /* EXIT_ANSWERED while nothing has */
    Place place;
    char cause[768];
    takeaway_remedy remedy; /* if the cause is an error of the library's */
} Fault;

/* Starts as (Source){read, data}. */
typedef struct {
    ReadFunction *read;
    void *data;
    Buffer text; /* what is unread starts at `next` */
    size_t next;
    bool is_open, has_ended;

    bool is_utf16;
    iconv_t decoder;
    Buffer undecoded;

    uint64_t dropped; /* added to an offset in the buffer, gives that in the input */
    uint64_t lines_before, line_start;
    bool after_return; /* a line feed now would end the same line */
    Fault fault;
} Source;

void source_free(Source *source);

/* Reads until more than `ahead` bytes are unread; false if the input ends or fails first. */
bool source_fill(Source *source, size_t ahead);

static inline size_t source_available(const Source *source) {
    return source->text.length - source->next;
}

static inline const char *source_bytes(const Source *source) {
    return source->text.bytes + source->next;
}

static inline int source_peek(Source *source, size_t ahead) {
    return ahead < source_available(source) || source_fill(source, ahead)
               ? (unsigned char)source_bytes(source)[ahead]
               : END_OF_INPUT;
}

/* The character at `ahead` and its length; a byte that starts none is given as itself, with length 0. */
size_t source_peek_character(Source *source, size_t ahead, uint32_t *character);

/* Steps over one character of `length` bytes, which counts as one column. */
static inline void source_skip(Source *source, size_t length) {
    source->next += length;
    source->line_start += length - 1;
}

/* Each steps over whole characters: one, or as many as make `bytes`. */
void source_skip_character(Source *source);
void source_skip_characters(Source *source, size_t bytes);

static inline uint64_t source_offset(const Source *source) {
    return source->dropped + source->next;
}

static inline bool is_line_end(int byte) {
    return byte == '\n' || byte == '\r';
}

/* At a CR or an LF: steps over it. False if it was only the second half of a CRLF. */
static inline bool source_skip_line_end(Source *source) {
    const bool is_return = source_bytes(source)[0] == '\r';
    const bool ends_line = is_return || !source->after_return || source->line_start != source_offset(source);
    source->after_return = is_return;
    source->lines_before += ends_line;
    source->line_start = source->dropped + ++source->next;
    return ends_line;
}

/* Steps over the backslash and the line end with which bc wraps a number, if they are ahead. */
bool source_skip_wrap(Source *source);

/* Steps over ASCII text that ends in mid-line, and may reach past the buffer. If it has line ends, its last
 * line starts `line_start` bytes in. */
void source_skip_text(Source *source, uint64_t bytes, uint64_t lines, uint64_t line_start);

static inline Place source_place(const Source *source) {
    return (Place){source->lines_before + 1, source_offset(source) - source->line_start + 1};
}

/* Records a fault unless there is one; always false. The format is gmp_printf's. */
bool source_fail(Source *source, Exit exit, Place place, const char *format, ...);

/* Records the library's failure as a fault, unless the status is OK. */
bool source_check(Source *source, takeaway_status status, const takeaway_context *context, Place place);

/* The next line that isn't blank or a comment, without its margins; false at the end or at a fault. */
bool source_read_line(Source *source, Buffer *line, Place *start);
