#include "front/input/source.h"

#include <errno.h>

#include "front/output/escape.h"

enum { LONGEST_LINE = 1 << 27 };

void source_free(Source *source) {
    if (source->is_utf16)
        iconv_close(source->decoder);
    buffer_free(&source->text);
    buffer_free(&source->undecoded);
}

bool source_fail(Source *source, Exit exit, Place place, const char *format, ...) {
    if (source->fault.exit != EXIT_ANSWERED)
        return false;
    source->fault = (Fault){.exit = exit, .place = place};
    va_list arguments;
    va_start(arguments, format);
    gmp_vsnprintf(source->fault.cause, sizeof source->fault.cause, format, arguments);
    va_end(arguments);
    return false;
}

bool source_check(Source *source, takeaway_status status, const takeaway_context *context, Place place) {
    if (status == TAKEAWAY_OK || source->fault.exit != EXIT_ANSWERED)
        return status == TAKEAWAY_OK;
    source_fail(source, exit_for(status), place, "%s", takeaway_error(context, NULL));
    source->fault.remedy = takeaway_error_remedy(context);
    return false;
}

static bool read_into(Source *source, Buffer *buffer) {
    ssize_t count = 0;
    while (!source->has_ended &&
           (count = source->read(source->data, buffer_room(buffer, READ_SIZE), READ_SIZE)) < 0 &&
           errno == EINTR)
        continue;
    if (count < 0)
        source_fail(source, EXIT_SYSTEM, (Place){0}, "%s", strerror(errno));
    source->has_ended = count <= 0;
    buffer->length += count > 0 ? (size_t)count : 0;
    return count > 0;
}

/* A broken character is reported only once the text before it has been used. */
static bool decode_more(Source *source) {
    Buffer *const raw = &source->undecoded;
    for (;;) {
        char *from = raw->bytes;
        size_t room = 2 * raw->length;
        char *const start = buffer_room(&source->text, room);
        char *to = start;
        const bool is_broken =
            iconv(source->decoder, &from, &raw->length, &to, &room) == (size_t)-1 && errno == EILSEQ;
        memmove(raw->bytes, from, raw->length);
        source->text.length += (size_t)(to - start);
        if (to > start)
            return true;
        if (is_broken || !read_into(source, raw))
            return raw->length && source_fail(source, EXIT_BAD_INPUT, source_place(source),
                                              "the UTF-16 text is broken after here");
    }
}

static bool starts_with(Source *source, const char *mark) {
    for (size_t i = 0; mark[i]; i++)
        if ((i == source->text.length && !read_into(source, &source->text)) ||
            source->text.bytes[i] != mark[i])
            return false;
    return true;
}

static void detect_encoding(Source *source) {
    source->is_open = true;
    if (starts_with(source, "\xEF\xBB\xBF"))
        source->line_start = source->next = 3;
    const char *const encoding = starts_with(source, "\xFF\xFE")   ? "UTF-16LE"
                                 : starts_with(source, "\xFE\xFF") ? "UTF-16BE"
                                                                   : NULL;
    if (!encoding)
        return;
    put_bytes(&source->undecoded, source->text.bytes + 2, source->text.length - 2);
    source->text.length = 0;
    source->decoder = iconv_open("UTF-8", encoding);
    source->is_utf16 = (intptr_t)source->decoder != -1;
    if (!source->is_utf16)
        source_fail(source, EXIT_SYSTEM, (Place){0}, "this system has no converter from UTF-16");
}

/* Drops what was read, and puts the rest just before a page boundary. On some processors the system copies
 * several times as slowly to a buffer that is a little out of step with its own pages. */
static void make_room(Source *source) {
    const size_t unread = source_available(source);
    if (unread > READ_SIZE)
        return; /* a long look ahead */
    buffer_room(&source->text, PAGE_BYTES);
    const size_t start = -((uintptr_t)source->text.bytes + unread) % PAGE_BYTES;
    memmove(source->text.bytes + start, source_bytes(source), unread);
    source->dropped += source->next - start;
    source->next = start;
    source->text.length = start + unread;
}

bool source_fill(Source *source, size_t ahead) {
    if (!source->is_open)
        detect_encoding(source);
    while (source_available(source) <= ahead) {
        make_room(source);
        if (source->fault.exit != EXIT_ANSWERED ||
            !(source->is_utf16 ? decode_more(source) : read_into(source, &source->text)))
            return false;
    }
    return true;
}

void source_skip_text(Source *source, uint64_t bytes, uint64_t lines, uint64_t line_start) {
    const size_t buffered = bytes < source_available(source) ? bytes : source_available(source);
    if (lines)
        source->line_start = source_offset(source) + line_start;
    source->lines_before += lines;
    source->next += buffered;
    source->dropped += bytes - buffered;
}

size_t source_peek_character(Source *source, size_t ahead, uint32_t *character) {
    char bytes[5] = {0};
    size_t length = 0;
    for (size_t i = 0; !length && i < 4; i++) {
        const int byte = source_peek(source, ahead + i);
        if (byte == END_OF_INPUT || (i && (byte & 0xC0) != 0x80))
            break;
        bytes[i] = (char)byte;
        length = decode_utf8(bytes, character);
    }
    if (!length)
        *character = (unsigned char)bytes[0];
    return length;
}

void source_skip_character(Source *source) {
    uint32_t character;
    const size_t length = source_peek_character(source, 0, &character);
    source_skip(source, length ? length : 1);
}

void source_skip_characters(Source *source, size_t bytes) {
    for (const uint64_t end = source_offset(source) + bytes; source_offset(source) < end;)
        source_skip_character(source);
}

bool source_skip_wrap(Source *source) {
    if (source_peek(source, 0) != '\\' || !is_line_end(source_peek(source, 1)))
        return false;
    source->next++;
    source_skip_line_end(source);
    if (source->after_return && source_peek(source, 0) == '\n')
        source_skip_line_end(source);
    return true;
}

bool source_read_line(Source *source, Buffer *line, Place *start) {
    line->length = 0;
    bool in_comment = false;
    for (int byte; (byte = source_peek(source, 0)) != END_OF_INPUT;) {
        if (is_line_end(byte) && line->length)
            break;
        if (is_line_end(byte)) {
            source_skip_line_end(source);
            in_comment = false;
            continue;
        }
        if (byte == '\0' || line->length == LONGEST_LINE)
            return source_fail(source, EXIT_BAD_INPUT, source_place(source),
                               byte ? "a line has at most 2^27 bytes" : "a NUL byte; this is not text");
        in_comment = in_comment || byte == '#';
        if (!line->length)
            *start = source_place(source);
        if (!in_comment && (line->length || (byte != ' ' && byte != '\t')))
            put_char(line, (char)byte);
        source_skip(source, 1);
    }
    while (line->length && (line->bytes[line->length - 1] == ' ' || line->bytes[line->length - 1] == '\t'))
        line->length--;
    return line->length && source->fault.exit == EXIT_ANSWERED;
}
