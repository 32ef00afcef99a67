/* The lines above a table's rows: its titles, and a header whose names become the labels of the items. */
#include <ctype.h>

#include "front/input/cell.h"
#include "front/input/row.h"
#include "front/input/table/reader.h"
#include "front/input/words.h"

typedef struct {
    size_t count;
    WordId names[MOST_FIELDS];
} Header;

/* How a row's items fall under a header's names. */
typedef enum {
    FIT_NONE,
    FIT_CELLS, /* a cell or a list for each name */
    FIT_ITEMS, /* an item for each name */
    FIT_LIST,  /* the last name but one has all the items that are left */
} Fit;

/* Leaves only names and what divides them: "(x, y) -> f(x, y)" becomes " x  y     f". With `by_words`, only
 * spaces divide. */
static void simplify(const char *line, bool by_words, Buffer *plain) {
    const size_t margin = strspn(line, " ");
    line += line[margin] == '|' ? margin + 1 : 0;
    size_t depth = 0, arguments = 0; /* the depth at which a function's arguments start */
    for (const char *at = line; *at && !(*at == '#' && at[1] == ' ' && at > line); at++) {
        const bool opens = *at == '(' || *at == '[', closes = depth && (*at == ')' || *at == ']');
        depth += opens;
        if (opens && !arguments && at > line && (isalnum((unsigned char)at[-1]) || at[-1] == ']'))
            arguments = depth;
        const bool is_blank = strchr("()[]:=>*", *at) || (*at == '-' && (at[1] == '>' || at[1] == ' ')) ||
                              ((depth || by_words) && strchr(",;\t|", *at));
        if (!arguments)
            put_char(plain, (char)(is_blank ? ' ' : *at == '|' ? '\t' : *at));
        arguments = closes && depth == arguments ? 0 : arguments;
        depth -= closes;
    }
}

/* Of the empty cells with which it starts, it keeps one if `keeps_corner`. Gives the separator. */
static char split_header(TableText *text, const Line *line, bool by_words, bool keeps_corner,
                         Header *header) {
    BUFFER(plain);
    RowCells cells;
    simplify(word_at(text, line->text), by_words, &plain);
    split_row(buffer_text(&plain), 0, &cells);
    size_t first = 0;
    while (first < cells.count && !cells.cells[first].length)
        first++;
    header->count = 0;
    for (size_t i = first - (first && keeps_corner); i < cells.count; i++) {
        const CellText cell = cells.cells[i];
        header->names[header->count++] = cell.length ? add_word(text, cell.start, cell.length)
                                                     : add_word(text, "unnamed", strlen("unnamed"));
    }
    return cells.separator;
}

static bool starts_cell(const Line *line, const TableItem *item, size_t index) {
    return !index || (line->has_marks ? item->follows_mark : !item->list || item->list != item[-1].list);
}

static bool may_name_list(const char *name) {
    return names_list(name) || strstr(name, "..") || is_among_words("a stones ", name, strlen(name));
}

/* Cells after the result may be left out, and a header need not name an outcome. */
static Fit fit_of(const TableText *text, const Header *header, const Line *line) {
    const TableItem *const items = items_of(text, line);
    const size_t names = header->count;
    size_t cells = 0;
    for (size_t i = 0; i < line->count; i++)
        cells += starts_cell(line, items + i, i);
    if (!names)
        return FIT_NONE;
    if (cells == names ||
        (cells > 1 && cells < names && names_result(word_at(text, header->names[cells - 1]))))
        return FIT_CELLS;
    if (line->count == names || (line->count == names + 1 && items[names].kind == ITEM_OUTCOME &&
                                 !names_result(word_at(text, header->names[names - 1])) &&
                                 !may_name_list(word_at(text, header->names[0]))))
        return FIT_ITEMS;
    return names > 1 && line->count + 1 >= names && may_name_list(word_at(text, header->names[names - 2]))
               ? FIT_LIST
               : FIT_NONE;
}

static void label_items(TableText *text, const Header *header, const Line *line, Fit fit, bool has_list) {
    TableItem *const items = items_of(text, line);
    for (size_t i = 0, column = 0; i < line->count; i++) {
        TableItem *const item = &items[i];
        column = fit == FIT_CELLS        ? column + (i && starts_cell(line, item, i))
                 : fit == FIT_ITEMS      ? i
                 : i + 1 == line->count  ? header->count - 1
                 : i + 2 < header->count ? i
                                         : header->count - 2;
        const bool shares_cell =
            fit == FIT_CELLS && (item->depth || !starts_cell(line, item, i) ||
                                 (i + 1 < line->count && !starts_cell(line, item + 1, i + 1)));
        item->is_in_list |= shares_cell || (has_list && column + 2 == header->count);
        if (!item->label && column < header->count)
            item->label = header->names[column];
    }
}

static bool apply_header(TableReader *reader, const Header *header) {
    TableText *const text = &reader->text;
    bool has_list = false;
    for (size_t i = reader->first_line; i < line_count(text); i++) {
        const Line *const line = line_at(text, i);
        const Fit fit = fit_of(text, header, line);
        const TableItem *const items = items_of(text, line);
        if (fit == FIT_NONE && items->kind == ITEM_WORD)
            return refuse_item(text, items, false);
        if (fit == FIT_NONE)
            return REFUSE_ITEM(
                text, items,
                "the header has %zu name%s, but this row has %zu filled cell%s; fill in any that is empty, "
                "or if a column is a list, put it before the result and call it 'piles'",
                header->count, header->count == 1 ? "" : "s", line->count, line->count == 1 ? "" : "s");
        has_list = has_list || fit == FIT_LIST;
    }
    for (size_t i = reader->first_line; i < line_count(text); i++)
        label_items(text, header, line_at(text, i), fit_of(text, header, line_at(text, i)), has_list);
    return true;
}

/* Whether a line that fits no row is still no title: it ends with a result's name, and has only names before.
 */
static bool is_surely_header(const TableText *text, const Header *header) {
    bool is_header = header->count > 1 && names_result(word_at(text, header->names[header->count - 1]));
    for (size_t i = 0; is_header && i + 1 < header->count; i++) {
        const char *const name = word_at(text, header->names[i]);
        is_header = is_variable(name, strlen(name)) || names_pile(name, strlen(name));
    }
    return is_header;
}

/* Tries each way to split the line. If it is a title, the header is left with no names. */
static void find_header(TableReader *reader, const Line *line, Header *header) {
    TableText *const text = &reader->text;
    const Line *const row = line_at(text, reader->first_line);
    for (unsigned way = 0; way < 3; way++) {
        split_header(text, line, way == 2, way == 0 && !row->margin, header);
        if (fit_of(text, header, row) != FIT_NONE)
            return;
    }
    split_header(text, line, false, false, header);
    header->count = is_surely_header(text, header) ? header->count : 0;
}

static size_t find_first_row(const TableText *text) {
    bool has_numbers = false;
    for (size_t i = 0; i < line_count(text); i++)
        has_numbers = has_numbers || (line_at(text, i)->has_number && !line_at(text, i)->is_text);
    size_t first = 0;
    for (; first < line_count(text) && !is_grid(text, first) && !is_sideways(text, first); first++)
        if (!line_at(text, first)->is_text && (line_at(text, first)->has_number || !has_numbers))
            break;
    return first;
}

/* "Losing positions" over pairs of numbers would else be a header over piles and their values. */
static bool check_for_listed(TableReader *reader, const Line *title) {
    TableText *const text = &reader->text;
    const TableItem *const words = items_of(text, title);
    const Line *const row = line_at(text, reader->first_line);
    return reader->meaning >= TABLE_OF_LOSSES || title->count < 2 || words[0].result != RESULT_VERB ||
           words[1].kind != ITEM_WORD || words[1].follows_mark ||
           items_of(text, row)[row->count - 1].kind != ITEM_NUMBER ||
           items_of(text, row)[row->count - 1].follows_arrow ||
           REFUSE_ITEM(text, words,
                       "by this title the rows are positions with no result; if so, give --%s, and if not, "
                       "start this line with '# '",
                       words->number ? "winning" : "losing");
}

bool read_header(TableReader *reader) {
    TableText *const text = &reader->text;
    const size_t first = reader->first_line = find_first_row(text);
    if (first == line_count(text))
        return REFUSE(&text->scanner, ((Place){1, 1}),
                      "there is no row here; a row is a position and then its result, as in '3 5 W'");
    Header header = {0};
    const Line *const above = first ? line_at(text, first - 1) : NULL;
    if (above && !check_for_listed(reader, above))
        return false;
    size_t header_line = first;
    /* A row of units may lie between the header and the rows. */
    for (size_t i = first; i-- && first - i <= 2 && !line_at(text, i)->has_number && !is_grid(text, first) &&
                           !is_sideways(text, first);) {
        Header found;
        find_header(reader, line_at(text, i), &found);
        if (found.count && (i + 1 == first || is_surely_header(text, &found))) {
            header = found;
            header_line = i;
        }
    }
    for (size_t i = 0; i < first; i++) {
        if (i == header_line)
            continue;
        const char *const title = word_at(text, line_at(text, i)->text);
        if (line_at(text, i)->has_number &&
            items_of(text, line_at(text, i))[line_at(text, i)->count - 1].kind == ITEM_OUTCOME)
            return refuse_item(text, items_of(text, line_at(text, i)), false);
        add_note(reader, "skipped a title line: '%s'", title + strspn(title, " \t"));
    }
    return !header.count || apply_header(reader, &header);
}
