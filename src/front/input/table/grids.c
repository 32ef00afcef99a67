/* Tables in which a result's place gives its position: grids, a row of piles over a row of results, and
 * results alone. */
#include "front/input/table/reader.h"

/* Fewer numbers that count up may do so by chance. */
enum { FEWEST_HEADINGS = 5 };

/* A table of positions with so many piles would have far more rows than columns. */
enum { FEWEST_IN_BLOCK = 8, TALLEST_BLOCK = 10 };

static bool counts_up(const TableItem *items, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (items[i].kind != ITEM_NUMBER ||
            (i && (items[i].label || items[i].number - 1 != items[i - 1].number)))
            return false;
    return true;
}

/* The corner is "+" where a pile is its row plus its column, and as "x\y" for two piles. */
bool is_grid(const TableText *text, size_t first) {
    const Line *const line = line_at(text, first);
    const TableItem *const corner = items_of(text, line);
    const char *const word = word_at(text, corner->word);
    return line->count > 1 && corner[1].kind == ITEM_NUMBER && (strcmp(word, "+") == 0 || strchr(word, '\\'));
}

/* A row with fewer cells than the grid has each under its heading, so that their first or last characters
 * line up. */
static const TableItem *heading_above(const TableItem *cell, const TableItem *headings, size_t count) {
    for (const TableItem *heading = headings; heading < headings + count; heading++)
        if (heading->place.column == cell->place.column ||
            heading->place.column + heading->width == cell->place.column + cell->width)
            return heading;
    return NULL;
}

static bool read_grid_row(TableReader *reader, const Line *line, const Line *top, bool is_sum) {
    TableText *const text = &reader->text;
    const TableItem *const items = items_of(text, line), *const headings = items_of(text, top) + 1;
    const bool has_cells = line->count > 2 && items[2].follows_mark;
    if (items->kind != ITEM_NUMBER)
        return refuse_item(text, items, false);
    for (size_t i = 1; i < line->count; i++) {
        const TableItem *const heading = line->count > top->count ? NULL
                                         : line->count == top->count || has_cells
                                             ? headings + i - 1
                                             : heading_above(items + i, headings, top->count - 1);
        if (!heading)
            return REFUSE_ITEM(
                text, items + i,
                "this row has another length than the grid's headings, and doesn't line up with them");
        if (heading->kind != ITEM_NUMBER)
            return refuse_item(text, heading, false);
        if (items[i].kind == ITEM_MISSING && !items[i].width)
            continue;
        int64_t position[] = {items->number, heading->number};
        if (is_sum && __builtin_add_overflow(items->number, heading->number, position))
            return REFUSE_ITEM(text, items + i,
                               "this cell's pile has more than 63 bits, which is the limit in a table");
        if (!add_row(reader, position, is_sum ? 1 : 2, items + i, 0))
            return false;
    }
    return true;
}

bool read_grid(TableReader *reader) {
    TableText *const text = &reader->text;
    const Line *const top = line_at(text, reader->first_line);
    const WordId corner = items_of(text, top)->word;
    const char *const stroke = strchr(word_at(text, corner), '\\');
    if (stroke) {
        const size_t length = (size_t)(stroke - word_at(text, corner));
        text->words.bytes[corner + length] = '\0';
        reader->labels[reader->name_count++] = corner;
        reader->labels[reader->name_count++] = corner + length + 1;
    }
    for (size_t i = reader->first_line + 1; i < line_count(text); i++)
        if (!read_grid_row(reader, line_at(text, i), top, !stroke))
            return false;
    return row_count(reader) || REFUSE_ITEM(text, items_of(text, top), "this grid has no cells");
}

/* Whether the lines below the first have so many items; the last may have fewer, if `may_end_short`. */
static bool have_width(const TableReader *reader, size_t width, bool may_end_short) {
    const size_t end = line_count(&reader->text);
    for (size_t i = reader->first_line + 1; i < end; i++) {
        const size_t count = line_at(&reader->text, i)->count;
        if (count != width && !(may_end_short && i + 1 == end && count < width))
            return false;
    }
    return reader->first_line + 1 < end;
}

bool check_for_bare_grid(TableReader *reader) {
    TableText *const text = &reader->text;
    const Line *const top = line_at(text, reader->first_line);
    const TableItem *const first = items_of(text, top), *const last = first + top->count - 1;
    const bool has_corner = top->margin > 0 && top->count > 1;
    if ((has_corner || top->count >= FEWEST_HEADINGS - 1) && counts_up(first, top->count) &&
        have_width(reader, top->count + 1, false))
        return REFUSE_ITEM(text, first,
                           "this looks like the headings of a grid; if so, write x\\y in its corner, and if "
                           "not, name the columns");
    const bool sets_result_apart =
        last->kind != ITEM_NUMBER || last->label || last->follows_arrow || last->list != first->list;
    return sets_result_apart || top->count < FEWEST_IN_BLOCK ||
           line_count(text) - reader->first_line > TALLEST_BLOCK * top->count ||
           !have_width(reader, top->count, true) ||
           REFUSE_ITEM(text, first,
                       "this block of numbers could be a grid, a long sequence, or a position in each row; "
                       "give each position a row, with ':' before its result");
}

/* A line of results may start with a word that names them. */
static size_t name_length(const TableText *text, const Line *line) {
    size_t length = 0;
    while (length + 1 < line->count && items_of(text, line)[length].kind == ITEM_WORD)
        length++;
    return length;
}

static WordId name_of(const TableText *text, const Line *line) {
    return name_length(text, line) ? items_of(text, line)->word : items_of(text, line)->label;
}

/* The piles' name may be "n", which by itself is an outcome. */
static const TableItem *piles_across(const TableText *text, const Line *line, size_t *count) {
    const TableItem *const items = items_of(text, line);
    const size_t name = items->kind == ITEM_OUTCOME ? 1 : name_length(text, line);
    *count = line->count - name;
    return items + name;
}

bool is_sideways(const TableText *text, size_t first) {
    if (first + 2 != line_count(text))
        return false;
    size_t count;
    const TableItem *const piles = piles_across(text, line_at(text, first), &count);
    const Line *const results = line_at(text, first + 1);
    return count >= FEWEST_HEADINGS && counts_up(piles, count) &&
           results->count - name_length(text, results) == count;
}

bool read_sideways(TableReader *reader) {
    const TableText *const text = &reader->text;
    const Line *const results = line_at(text, reader->first_line + 1);
    size_t count;
    const TableItem *const piles = piles_across(text, line_at(text, reader->first_line), &count);
    for (size_t i = 0; i < count; i++)
        if (!add_row(reader, &piles[i].number, 1, items_of(text, results) + results->count - count + i,
                     name_of(text, results)))
            return false;
    return true;
}

/* One line of results, one result a line, or lines with no number at all. */
bool is_sequence(const TableText *text, size_t first) {
    bool is_column = true, has_number = false;
    for (size_t i = first; i < line_count(text); i++) {
        is_column = is_column && line_at(text, i)->count == 1;
        has_number = has_number || line_at(text, i)->has_number;
    }
    const Line *const line = line_at(text, first);
    const TableItem *const items = items_of(text, line);
    bool is_row = first + 1 == line_count(text) && line->count > 2;
    for (size_t i = 1; is_row && i < line->count; i++)
        is_row = items[i].kind != ITEM_OUTCOME && !items[i].follows_arrow &&
                 (!items[i].label || items[i].label == items->label);
    return is_column || !has_number || is_row;
}

/* Numbers that only rise are more often the losing piles than values. */
static bool check_for_piles(TableReader *reader, const TableItem *items, size_t count) {
    bool rises = count > 2 && !names_value(word_at(&reader->text, items->label));
    bool has_gap = false;
    for (size_t i = 1; rises && i < count; i++) {
        rises = items[i].kind == ITEM_NUMBER && items[i].number > items[i - 1].number;
        has_gap = has_gap || (rises && items[i].number - 1 > items[i - 1].number);
    }
    return !rises || !has_gap ||
           REFUSE_ITEM(&reader->text, items,
                       "these rising numbers could be piles or values; for the piles that lose, give "
                       "--losing, and for values, write 'value:' before them");
}

bool read_sequence(TableReader *reader) {
    TableText *const text = &reader->text;
    const Line *const first = line_at(text, reader->first_line), *const last =
                                                                     line_at(text, line_count(text) - 1);
    const TableItem *const items = items_of(text, first);
    const size_t count = last->first + last->count - first->first;
    for (const Line *line = first; first != last && line <= last; line++)
        if (line->count > 1 && line->is_text)
            return refuse_item(text, items_of(text, line), true);
        else if (line->count > 1)
            return REFUSE_ITEM(text, items_of(text, line),
                               "these lines of outcomes could be one sequence or a grid; join them, or "
                               "number the rows and columns and write x\\y in the corner");
    if (!check_for_piles(reader, items, count))
        return false;
    for (size_t i = 0; i < count; i++) {
        if (first == last && i > 1 &&
            (items[i].follows_comma != items[1].follows_comma || items[i].list != items->list))
            return REFUSE_ITEM(text, items + i,
                               "this line could be one sequence of results, or several rows; give each row a "
                               "line, or separate all the results alike");
        if (i && items[i].place.line > items[i - 1].place.line + 1)
            return REFUSE_ITEM(text, items + i,
                               "a line before this one has no result, so its pile is in doubt; remove that "
                               "line, or write each pile before its result");
        if (!add_row(reader, &(int64_t){(int64_t)i}, 1, items + i, items->label))
            return false;
    }
    add_note(reader, "the results have no positions, so they are read as those of n = 0, 1, 2 and so on%s",
             "");
    return true;
}
