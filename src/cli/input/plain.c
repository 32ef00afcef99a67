#include "cli/input/plain.h"

#include "base/eight.h"
#include "front/input/separators.h"

/* A number of so many digits is below LONG_NUMBER. */
enum { SHORT_DIGITS = WORD_DIGITS - 1 };

/* What follows a number. */
typedef enum { IN_DOUBT, ROW_GOES_ON, ROW_ENDS } Sequel;

static inline MarkKind kind_of_mark(char byte) {
    return !is_mark(byte) ? MARKS_NONE : byte == ',' ? MARKS_COMMAS : MARKS_COLUMNS;
}

/* Both x86-64 and Arm have vectors of this size, and the compiler makes do elsewhere. */
typedef uint8_t Bytes __attribute__((vector_size(16)));

static inline bool are_32_digits(const char *text) {
    Bytes halves[2];
    memcpy(halves, text, sizeof halves);
    const Bytes stops = (Bytes)((halves[0] - '0' > 9) | (halves[1] - '0' > 9));
    uint64_t words[2];
    memcpy(words, &stops, sizeof words);
    return !(words[0] | words[1]);
}

static inline uint64_t read_word(const char *text, size_t length, size_t *digits) {
    uint64_t word = 0;
    size_t count = 0;
    for (; count + 8 <= length; count += 8) {
        while (count > SHORT_DIGITS && count + 40 <= length && are_32_digits(text + count))
            count += 32;
        const uint64_t eight = load_eight(text + count);
        if (stops_in(eight)) {
            const size_t rest = lowest_bit(stops_in(eight)) / 8;
            *digits = count + rest;
            return *digits > SHORT_DIGITS ? LONG_NUMBER | *digits
                                          : word * powers_of_ten[rest] + value_of_first(eight, rest);
        }
        if (count < 16)
            word = word * powers_of_ten[8] + value_of_eight(eight);
    }
    for (; count < length && is_digit(text[count]); count++)
        word = word * 10 + (uint64_t)(text[count] - '0');
    *digits = count;
    return count > SHORT_DIGITS ? LONG_NUMBER | count : word;
}

uint64_t plain_word(const PlainRun *run, size_t index) {
    const size_t start = (size_t)run->placed[index].start;
    return read_word(run->text + start, run->length - start, &(size_t){0});
}

/* False unless it gets to a digit. */
static inline bool skip_gap(const PlainForm *form, const PlainText *text, Extent *here, Gap *gap) {
    for (; here->bytes < text->length; here->bytes++) {
        const char *const at = text->bytes + here->bytes;
        if (is_digit(*at))
            return true;
        if (is_line_end(*at)) {
            here->lines += *at == '\r' || !here->bytes || at[-1] != '\r';
            here->line_start = here->bytes + 1;
            here->has_columns = false;
            *gap = GAP_LINE;
            continue;
        }
        if (*at != ' ') {
            const bool ends_empty_cell = !form->by_lines && *gap == GAP_LINE;
            if (!is_mark(*at) || kind_of_mark(*at) != form->marks || ends_empty_cell)
                return false;
            here->has_columns = here->has_columns ||
                                divides_columns(*at, here->bytes + 1 < text->length && is_digit(at[1]), *gap);
        }
        *gap = widened(*gap, *at == ' ' ? GAP_SPACES : *at == ',' ? GAP_ONE_COMMA : GAP_OTHER);
    }
    return false;
}

/* In doubt unless no cell that follows could lack a number: one comes after at most one mark, or the row
 * ends. Under a layout, marks that end the row are surely padding only if this number had the row to itself.
 */
static inline Sequel sequel_of_gap(const PlainForm *form, const char *after, const char *end, Gap gap) {
    if (end - after > 1 && is_digit(after[1]) && (*after == ' ' || (is_mark(*after) && form->marks)))
        return ROW_GOES_ON;
    size_t marks = 0;
    for (; after < end && (*after == ' ' || is_mark(*after)); after++)
        marks += *after != ' ';
    if (after == end || (marks && !form->marks))
        return IN_DOUBT;
    if (is_digit(*after))
        return marks <= 1 ? ROW_GOES_ON : IN_DOUBT;
    return is_line_end(*after) && (!marks || gap == GAP_LINE || form->by_lines) ? ROW_ENDS : IN_DOUBT;
}

/* Whether the number is sure to end before the space or the mark that follows its digits. */
static inline bool surely_ends(const PlainForm *form, const char *after, const char *end, size_t digits,
                               Gap gap) {
    if (*after != ',')
        return *after != ' ' || space_separates(after, end, digits, form->marks != MARKS_NONE, gap);
    return !form->doubts_commas || (comma_separates(after, end, digits, form->in_brackets, gap) &&
                                    !may_be_decimal(after, end, form->marks == MARKS_COLUMNS, gap));
}

static inline Sequel sequel_of(const PlainForm *form, const char *after, const char *end, size_t digits,
                               Gap gap) {
    if (is_line_end(*after))
        return ROW_ENDS;
    const Sequel sequel = sequel_of_gap(form, after, end, gap);
    if (form->by_lines && (sequel == ROW_ENDS || form->is_single))
        return sequel == ROW_ENDS ? ROW_ENDS : IN_DOUBT;
    return sequel && surely_ends(form, after, end, digits, gap) ? sequel : IN_DOUBT;
}

KERNEL_BODY void scan(PlainForm form, PlainText text, size_t most, PlainRun *run, Placed *placed) {
    const size_t limit = text.cuts_a_pile ? text.stop : text.length;
    uint64_t *const words = run->words;
    *run = (PlainRun){words, placed, text.bytes, .length = text.length};
    Extent here = {0};
    size_t count = 0;
    for (Gap gap = text.gap; count < most && here.bytes < text.stop; gap = GAP_NONE) {
        if (!skip_gap(&form, &text, &here, &gap))
            break;
        size_t digits;
        const char *const start = text.bytes + here.bytes;
        words[count] = !placed || form.cycle
                           ? takeaway_cycle_read(form.cycle, start, limit - here.bytes, &digits)
                           : read_word(start, limit - here.bytes, &digits);
        if (placed)
            placed[count] = (Placed){.start = (int32_t)here.bytes};
        if (!count)
            run->first_digits = digits;
        here.bytes += digits;
        if (here.bytes == limit) {
            run->is_open = true;
            break;
        }
        const Sequel sequel = sequel_of(&form, start + digits, text.bytes + text.length, digits, gap);
        if (sequel == IN_DOUBT)
            break;
        if (placed)
            placed[count].ends_row = sequel == ROW_ENDS;
        run->done = here;
        count++;
    }
    run->count = count;
    run->reach = here;
}

/* The scan is compiled twice, so that the one without places pays nothing for them. */
__attribute__((flatten)) void scan_plain(PlainForm form, PlainText text, size_t most, PlainRun *run) {
    if (run->placed)
        scan(form, text, most, run, run->placed);
    else
        scan(form, text, most, run, NULL);
    size_t stop = run->reach.bytes;
    while (stop < text.length && text.bytes[stop] == ' ')
        stop++;
    run->stopped_at = stop < text.length ? kind_of_mark(text.bytes[stop]) : MARKS_NONE;
}

void skip_plain(Scanner *scanner, Extent extent) {
    if (!extent.bytes)
        return;
    source_skip_text(&scanner->source, extent.bytes, extent.lines, extent.line_start);
    scanner->has_columns = (scanner->has_columns && !extent.lines) || extent.has_columns;
    scanner->rows += extent.lines;
    scanner->gap = GAP_NONE;
}
