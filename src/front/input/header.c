/* What a header says of the columns, where that contradicts how they would be read. */
#include <ctype.h>
#include <stdlib.h>
#include <strings.h>

#include "front/input/cell.h"
#include "front/input/title.h"
#include "front/input/words.h"

static const char names_of_row_numbers[] = "id idx index no no. nr nr. n° № # s/n s.no s.no. sn serial seq "
                                           "number row line case test testcase trial game round ";

const RowCells *row_below(TitleLine *line) {
    Source *const source = &line->scanner->source;
    while (!line->below.count && line->ahead < (size_t)2 * JUDGED_BYTES &&
           source_peek(source, line->ahead) != END_OF_INPUT) {
        const char *const text = peek_line(source, line->ahead + 1, JUDGED_BYTES, &line->text_below);
        line->ahead += 1 + line->text_below.length;
        if (strncmp(text, "# ", 2) != 0)
            split_row(text, 0, &line->below);
    }
    return &line->below;
}

static bool is_named(CellText cell, const char *words) {
    return is_among_words(words, cell.start, cell.length);
}

static bool starts_word(const char *at) {
    return strchr(" _#", at[-1]) || (*at == 'I' && islower((unsigned char)at[-1]));
}

bool names_row_numbers(CellText name) {
    size_t last_word = name.length - (name.length > 0);
    while (last_word && !starts_word(name.start + last_word))
        last_word--;
    return is_among_words(names_of_row_numbers, name.start + last_word, name.length - last_word) ||
           strncasecmp(name.start, "unnamed", strlen("unnamed")) == 0;
}

/* The field that the cell names, or 0. Its case counts only where two names differ in nothing else. */
static size_t field_named(const Layout *layout, CellText name) {
    const char *const remark = memmem(name.start, name.length, " (", 2); /* as in "m (most)" */
    name.length = remark ? (size_t)(remark - name.start) : name.length;
    size_t found = 0;
    for (size_t i = layout->count; i-- > 1;) {
        const Field *const field = &layout->fields[i];
        const bool is_as_long = name.length && strlen(field->name) == name.length;
        const bool is_exact = is_as_long && strncmp(field->name, name.start, name.length) == 0;
        const bool is_like = (is_as_long && strncasecmp(field->name, name.start, name.length) == 0) ||
                             (field->kind == FIELD_PILE && names_pile(name.start, name.length));
        found = field->reads && (is_exact || (is_like && !found)) ? i : found;
    }
    return found;
}

/* Computed fields have no column. */
static size_t count_read(const Layout *layout) {
    size_t count = 0;
    for (size_t i = 1; i < layout->count; i++)
        count += layout->fields[i].reads;
    return count;
}

/* The field that is read after so many others, of which there are more. */
static const Field *field_at(const Layout *layout, size_t column) {
    const Field *field = layout->fields + 1;
    for (; !field->reads || column; field++)
        column -= field->reads;
    return field;
}

/* How many columns the layout has; 0 without one, or if a list or a group makes that vary. */
static size_t width_of(const Layout *layout) {
    return layout && layout->fields[0].is_flat ? count_read(layout) : 0;
}

static bool refuse_row_numbers(Scanner *scanner, size_t column, size_t columns) {
    BUFFER(layout);
    if (scanner->layout)
        put_format(&layout, "_ %s", scanner->layout->text);
    else if (!column && columns > 2)
        put_format(&layout, "_ n[%zu]", columns - 1);
    else
        for (size_t i = 0; i < columns; i++)
            put_format(&layout, "%s%c", i ? " " : "", i == column ? '_' : 'n');
    return REFUSE_HERE(
        scanner,
        "by this header column %zu numbers the rows; to skip it, give --layout '%.200s', and to read it, "
        "start this line with '# '",
        column + 1, buffer_text(&layout));
}

/* R leaves out the header's cell above the row numbers, and pandas prints spaces for it. */
static bool lacks_first_cell(TitleLine *line) {
    const Layout *const layout = line->scanner->layout;
    const RowCells *const header = &line->row;
    const bool names_fields =
        header->count == width_of(layout) && header->count > 1 && field_named(layout, header->cells[0]);
    if (*line->text != '"' && *line->text != ' ' && !names_fields)
        return false;
    const RowCells *const below = row_below(line);
    const char *const next = line->text_below.bytes;
    return below->count == header->count + 1 && below->cells[0].length == 1 &&
           strchr("01", *below->cells[0].start) &&
           (names_fields || (*line->text == '"' ? *next == '"' : strstr(next, "  ") == next + 1));
}

/* Whether spaces divide it, and from this cell on it has a word that can't be a field's name. */
static bool has_plain_words(const RowCells *header, size_t from) {
    for (size_t i = from; header->separator == ' ' && i < header->count; i++)
        if (header->cells[i].length > 2 && !names_pile(header->cells[i].start, header->cells[i].length) &&
            !is_named(header->cells[i], "last "))
            return true;
    return false;
}

/* The column, or the header's count if there is none. A word such as "Test" or "Number" may also start a
 * title, or name a number that the layout has room for. */
static size_t column_of_row_numbers(const Layout *layout, const RowCells *header) {
    const CellText first = header->cells[0];
    if (!first.length || is_named(first, "id idx index no no. # ") ||
        (names_row_numbers(first) && header->count != width_of(layout) && !has_plain_words(header, 1) &&
         !is_named(header->cells[1], "col column ")))
        return 0;
    size_t column = layout ? header->count : 1;
    while (column < header->count && !is_named(header->cells[column], "id index "))
        column++;
    return column;
}

/* Rows must follow that have such a column: a table may leave its first column empty. */
static bool check_row_numbers(TitleLine *line) {
    Scanner *const scanner = line->scanner;
    const RowCells *const header = &line->row;
    if (scanner->expected == EXPECT_ANYTHING)
        return true;
    if (lacks_first_cell(line))
        return refuse_row_numbers(scanner, 0, header->count + 1);
    const size_t column = header->count < 2 ? header->count : column_of_row_numbers(scanner->layout, header);
    if (column == header->count)
        return true;
    const RowCells *const below = row_below(line);
    return below->separator != header->separator || below->count < 2 || !is_digit(*below->cells[0].start) ||
           (header->separator == ' ' &&
            (below->count != header->count || is_digit(*header->cells[1].start))) ||
           refuse_row_numbers(scanner, column, header->count);
}

static bool is_in_header(const Layout *layout, const RowCells *header, const Field *field) {
    for (size_t i = 0; i < header->count; i++)
        if (strcmp(layout->fields[field_named(layout, header->cells[i])].name, field->name) == 0)
            return true;
    return false;
}

/* Writes the layout that has the header's names in their columns. The fields that it doesn't name fill the
 * other columns, in their order, or else those are skipped. False if that isn't known to fit, as some field
 * is left, or is computed. */
static bool put_fitting_layout(Buffer *text, const Layout *layout, const RowCells *header) {
    const Field *spare = layout->fields + 1;
    const Field *const end = layout->fields + layout->count;
    for (size_t i = 0;; i++) {
        while (spare < end && (!*spare->name || !spare->reads || is_in_header(layout, header, spare)))
            spare++;
        if (i == header->count)
            return spare == end && count_read(layout) == layout->count - 1;
        const size_t named = field_named(layout, header->cells[i]);
        const bool stays_skipped = i < count_read(layout) && field_at(layout, i)->kind == FIELD_SKIPPED;
        put(text, i ? " " : "");
        put(text, named ? layout->fields[named].name : spare < end && !stays_skipped ? spare++->name : "_");
    }
}

/* In a layout with no list or group each name has its column; in any other, only the order is known. */
static bool agrees_with_layout(const Layout *layout, TitleLine *line) {
    const RowCells *const header = &line->row;
    const size_t width = width_of(layout);
    size_t named = 0;
    size_t previous = 0;
    for (size_t i = 0; i < header->count; i++) {
        const size_t field = field_named(layout, header->cells[i]);
        if (field && (width ? strcmp(layout->fields[field].name, field_at(layout, i % width)->name) != 0
                            : field < previous))
            return false;
        named += field != 0;
        previous = field ? field : previous;
    }
    if (!width || header->count <= width || named == header->count ||
        row_below(line)->separator != header->separator)
        return true;
    return !named && (width == 1 || row_below(line)->count != header->count);
}

bool check_header(TitleLine *line) {
    const Layout *const layout = line->scanner->layout;
    const RowCells *const header = &line->row;
    if (header->count && !check_row_numbers(line))
        return false;
    if (!layout || !header->count)
        return true;
    /* "Values of n" is no header, though it has a field's name. */
    if (has_plain_words(header, 0) &&
        (header->count != count_read(layout) || row_below(line)->count != header->count))
        return true;
    /* A header such as "n" over one column, whose rows the layout 'n m' would read in pairs. */
    if (header->count < width_of(layout) && field_named(layout, header->cells[0]) &&
        row_below(line)->count == header->count && is_digit(*line->below.cells[0].start))
        return REFUSE_HERE(
            line->scanner,
            "this header has fewer columns than the layout; add the others, or start this line with '# '");
    if (header->count < 2 || agrees_with_layout(layout, line))
        return true;
    BUFFER(fitting);
    const bool fits = put_fitting_layout(&fitting, layout, header);
    return REFUSE_HERE(
        line->scanner,
        "this header has other columns than the layout; %s '%.200s', or start this line with '# '",
        fits ? "give --layout" : "make the layout agree with", buffer_text(&fitting));
}

bool check_numbered_header(TitleLine *line) {
    const RowCells *const row = &line->row;
    bool counts_up = row->count >= 2 && !row->cells[0].length;
    for (size_t i = 1; counts_up && i < row->count; i++) {
        char *end;
        counts_up = strtoul(row->cells[i].start, &end, 10) == i - 1 && row->cells[i].length &&
                    end == row->cells[i].start + row->cells[i].length;
    }
    const RowCells *const below = counts_up ? row_below(line) : NULL;
    return !below || below->count != row->count || below->cells[0].length != 1 ||
           *below->cells[0].start != '0' ||
           REFUSE_HERE(
               line->scanner,
               "this looks like a header that numbers the columns, over a first column that numbers the "
               "rows; start this line with '# ', and skip that column with '_' in --layout");
}
