#include "cli/input/plain.h"

#include "cli/input/commas.h"

static inline bool is_mark(int byte) {
    return byte == ',' || byte == ';' || byte == '\t';
}

/* False unless it gets to a digit. Of the gap it tells only a line end and a lone comma from the rest. */
static inline bool skip_gap(const PlainForm *form, const PlainText *text, Extent *here, Gap *gap) {
    for (; here->bytes < text->length; here->bytes++) {
        const char *const at = text->bytes + here->bytes;
        if (is_digit(*at))
            return true;
        if (is_line_end(*at)) {
            here->lines += *at == '\r' || !here->bytes || at[-1] != '\r';
            here->line_start = here->bytes + 1;
            here->marks = 0;
            *gap = GAP_LINE;
            continue;
        }
        if (*at != ' ') {
            if (!is_mark(*at) || (*at == ',') != form->takes_commas)
                return false;
            here->marks += counts_in_row(*at, here->bytes + 1 < text->length && is_digit(at[1]),
                                         form->in_brackets, *gap);
        }
        *gap = *gap == GAP_LINE ? GAP_LINE : *gap == GAP_NONE && *at == ',' ? GAP_ONE_COMMA : GAP_OTHER;
    }
    return false;
}

static inline bool ends_position(const PlainForm *form, const char *after, const char *end, size_t digits,
                                 Gap gap) {
    if (form->by_lines) {
        if (*after == '\n')
            return true;
        while (after < end && (*after == ' ' || is_mark(*after)))
            after++;
        return after < end && is_line_end(*after);
    }
    if (*after != ',')
        return *after == ' ' || is_line_end(*after) || is_mark(*after);
    return !form->doubts_commas || comma_separates(after, end, digits, form->in_brackets, gap);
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

void skip_plain(Scanner *scanner, const PlainForm *form, Extent extent) {
    if (!extent.bytes)
        return;
    source_skip_text(&scanner->source, extent.bytes, extent.lines, extent.line_start);
    if (extent.lines)
        scanner->row = (Row){0};
    if (form->takes_commas)
        scanner->row.cell_commas += extent.marks;
    else
        scanner->row.has_columns = scanner->row.has_columns || extent.marks;
    scanner->gap = GAP_NONE;
}
