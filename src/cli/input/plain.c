#include "cli/input/plain.h"

#include "front/input/separators.h"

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
            if (!is_mark(*at) || (*at == ',') != form->takes_commas || ends_empty_cell)
                return false;
            here->has_columns = here->has_columns ||
                                divides_columns(*at, here->bytes + 1 < text->length && is_digit(at[1]), *gap);
        }
        *gap = widened(*gap, *at == ' ' ? GAP_SPACES : *at == ',' ? GAP_ONE_COMMA : GAP_OTHER);
    }
    return false;
}

/* Under a layout, whether no cell that follows could lack a number: a pile comes after at most one mark, or
 * the row ends. Marks that end it are surely padding only if the pile had the row to itself. */
static inline bool row_goes_on_plainly(const char *after, const char *end, Gap gap) {
    if (end - after > 1 && is_digit(after[1]) && (*after == ' ' || is_mark(*after)))
        return true;
    size_t marks = 0;
    for (; after < end && (*after == ' ' || is_mark(*after)); after++)
        marks += *after != ' ';
    return after < end &&
           (is_digit(*after) ? marks <= 1 : is_line_end(*after) && (!marks || gap == GAP_LINE));
}

static inline bool ends_position(const PlainForm *form, const char *after, const char *end, size_t digits,
                                 Gap gap) {
    if (is_line_end(*after))
        return true;
    if (form->by_lines) {
        while (after < end && (*after == ' ' || is_mark(*after)))
            after++;
        return after < end && is_line_end(*after);
    }
    if (!row_goes_on_plainly(after, end, gap))
        return false;
    if (*after != ',')
        return *after != ' ' || space_separates(after, end, digits, true, gap);
    return !form->doubts_commas || (comma_separates(after, end, digits, form->in_brackets, gap) &&
                                    !may_be_decimal(after, end, !form->takes_commas, gap));
}

__attribute__((flatten)) void scan_plain(PlainForm form, PlainText text, size_t most, PlainRun *run) {
    const size_t limit = text.cuts_a_pile ? text.stop : text.length;
    uint64_t *const stand_ins = run->stand_ins;
    *run = (PlainRun){.stand_ins = stand_ins};
    Extent here = {0};
    size_t count = 0;
    for (Gap gap = text.gap; count < most && here.bytes < text.stop; gap = GAP_NONE) {
        if (!skip_gap(&form, &text, &here, &gap)) {
            run->met_other_mark = here.bytes < text.length && is_mark(text.bytes[here.bytes]);
            break;
        }
        size_t digits;
        stand_ins[count] =
            takeaway_cycle_read(form.cycle, text.bytes + here.bytes, limit - here.bytes, &digits);
        if (!count)
            run->first_digits = digits;
        here.bytes += digits;
        if (here.bytes == limit) {
            run->is_open = true;
            break;
        }
        if (!ends_position(&form, text.bytes + here.bytes, text.bytes + text.length, digits, gap))
            break;
        run->done = here;
        count++;
    }
    run->count = count;
    run->reach = here;
}

void skip_plain(Scanner *scanner, Extent extent) {
    if (!extent.bytes)
        return;
    source_skip_text(&scanner->source, extent.bytes, extent.lines, extent.line_start);
    scanner->has_columns = (scanner->has_columns && !extent.lines) || extent.has_columns;
    scanner->rows += extent.lines;
    scanner->gap = GAP_NONE;
}
