/* Rows in which a position is followed by its result. A line may hold several. */
#include "front/input/cell.h"
#include "front/input/table/reader.h"
#include "front/input/words.h"

/* One row's items. Those from `first` to `end` are its position. */
typedef struct {
    const TableItem *items;
    size_t count, first, end;
    const TableItem *result;
} Row;

static const char *label_of(const TableReader *reader, const TableItem *item) {
    return word_at(&reader->text, item->label);
}

static bool same_label(const TableReader *reader, WordId one, WordId other) {
    return strcmp(word_at(&reader->text, one), word_at(&reader->text, other)) == 0;
}

/* In takeaway's own JSON a game's length comes before its winner. Elsewhere "length" may be a position's. */
static bool is_game_length(const TableReader *reader, const Row *row, size_t index) {
    return index && index + 2 == row->count && strcmp(label_of(reader, row->items + index), "length") == 0 &&
           strcmp(label_of(reader, row->items + index + 1), "winner") == 0;
}

/* The result is the item that is named as one, or else the last outcome, or else the last item. A row may
 * have a value as well as an outcome. */
static bool find_result(TableReader *reader, Row *row) {
    const TableItem *const last = row->items + row->count - 1;
    const TableItem *value = NULL, *named = NULL, *outcome = NULL;
    /* The title "Grundy table" puts no result in the first column. */
    const char *const last_name = label_of(reader, last);
    const bool may_end_with_pile = last->kind == ITEM_NUMBER && (is_variable(last_name, strlen(last_name)) ||
                                                                 names_pile(last_name, strlen(last_name)));
    for (size_t i = row->count; i--;) {
        const TableItem *const item = row->items + i;
        const bool may_be_result = item->label && (i || (may_end_with_pile && !value && !named));
        if (may_be_result && (names_value(label_of(reader, item)) || is_game_length(reader, row, i)))
            value = item;
        else if (may_be_result && names_result(label_of(reader, item)))
            named = item;
        outcome = !outcome && item->kind == ITEM_OUTCOME ? item : outcome;
    }
    outcome = named ? named : outcome;
    row->result = value && (!outcome || reader->meaning == TABLE_AS_IT_IS) ? value : outcome ? outcome : last;
    const TableItem *const start = value && outcome ? (value < outcome ? value : outcome) : row->result;
    row->end = (size_t)(start - row->items);
    if (!row->end && row->count > 1 && last->label) {
        row->first = 1;
        row->end = row->count;
    }
    return row->result != value || !outcome || outcome->kind != ITEM_OUTCOME ||
           !names_value(label_of(reader, value)) || names_loss(label_of(reader, outcome)) ||
           outcome->number == (value->number != 0) ||
           REFUSE_ITEM(&reader->text, value,
                       "this value and the row's outcome disagree, as only 0 loses; if it is a part of the "
                       "position, give it another name");
}

/* Other columns are left out if they have names. So is a first one that numbers the rows. */
static bool drop_other_columns(TableReader *reader, Row *row) {
    const bool is_first_row = !row_count(reader);
    for (const TableItem *item = row->items + row->end; item < row->items + row->count; item++) {
        if (item == row->result || is_game_length(reader, row, (size_t)(item - row->items)) ||
            (item->kind == ITEM_OUTCOME && row->result->label && item == row->result + 1))
            continue;
        if (!item->label)
            return REFUSE_ITEM(&reader->text, item,
                               "this follows the row's result; remove it, or name the columns in a header");
        if (is_first_row && !names_result(label_of(reader, item)))
            add_note(reader, "left out '%s', which follows the result", label_of(reader, item));
    }
    const char *const name = label_of(reader, row->items);
    if (!row->first && row->end > 1 && !row->items->is_in_list &&
        is_among_words("unnamed id idx index no. case ", name, strlen(name))) {
        row->first = 1;
        if (is_first_row)
            add_note(reader, "left out '%s', which numbers the rows", name);
    }
    return true;
}

/* Which of a position's numbers stand alone, and which form its list. */
typedef struct {
    uint32_t depth;     /* of its deepest brackets */
    bool has_two_lists; /* there, as dp[1][2] has */
    size_t named_list;  /* where one starts that its label names, as in "piles: 1 2"; else past the end */
} Brackets;

static Brackets brackets_of(const TableReader *reader, const Row *row) {
    Brackets brackets = {.named_list = row->end};
    uint32_t list = 0;
    for (size_t i = row->first; i < row->end; i++) {
        const TableItem *const item = &row->items[i];
        if (item->depth > brackets.depth) {
            brackets.depth = item->depth;
            brackets.has_two_lists = false;
            list = item->list;
        }
        brackets.has_two_lists |= item->depth == brackets.depth && item->list != list;
        if (item->label)
            brackets.named_list = names_list(label_of(reader, item)) ? i : row->end;
    }
    return brackets;
}

static bool stands_alone(const Brackets *brackets, const Row *row, size_t index) {
    const TableItem *const item = &row->items[index];
    return !item->is_in_list && index < brackets->named_list &&
           (item->label || item->depth < brackets->depth || brackets->has_two_lists);
}

static bool check_names(TableReader *reader, const Row *row, const WordId *labels, size_t count) {
    if (!row_count(reader)) {
        reader->name_count = count;
        memcpy(reader->labels, labels, count * sizeof *labels);
    }
    bool is_alike = count == reader->name_count;
    for (size_t i = 0; is_alike && i < count; i++)
        is_alike = same_label(reader, labels[i], reader->labels[i]);
    return is_alike || REFUSE_ITEM(&reader->text, row->items,
                                   "this row has other columns than that on line %lu; if a column is a list, "
                                   "put it in brackets or call it 'piles'",
                                   ((const Place *)reader->table->places.bytes)->line);
}

/* The numbers that stand alone come first, and then the list. */
static bool add_position(TableReader *reader, const Row *row, Buffer *position) {
    const Brackets brackets = brackets_of(reader, row);
    WordId labels[MOST_NAMES];
    size_t count = 0;
    position->length = 0;
    for (int in_list = 0; in_list < 2; in_list++)
        for (size_t i = row->first; i < row->end; i++) {
            const TableItem *const item = &row->items[i];
            if (stands_alone(&brackets, row, i) == in_list)
                continue;
            reader->has_list |= in_list;
            if (item->kind == ITEM_EMPTY_LIST && in_list)
                continue;
            if (item->kind != ITEM_NUMBER)
                return refuse_item(&reader->text, item, false);
            if (item->follows_arrow && i > row->first && !item->label)
                return REFUSE_ITEM(&reader->text, item,
                                   "only the result may follow an arrow or a ':', but this row has more");
            if (!in_list && count == MOST_NAMES)
                return REFUSE_ITEM(&reader->text, item, "a position has at most %d numbers outside its list",
                                   MOST_NAMES);
            if (!in_list)
                labels[count++] = item->label;
            put_bytes(position, (const char *)&item->number, sizeof item->number);
        }
    return check_names(reader, row, labels, count) &&
           add_row(reader, (const int64_t *)position->bytes, position->length / sizeof(int64_t), row->result,
                   row->result->label);
}

static bool read_row(TableReader *reader, Row row, Buffer *position) {
    if (!find_result(reader, &row))
        return false;
    if (row.first == row.end && row.result->kind == ITEM_WORD)
        return refuse_item(&reader->text, row.result, false);
    if (row.first == row.end)
        return REFUSE_ITEM(&reader->text, row.items,
                           "a row is a position and then its result, and here one of them is missing; if "
                           "this line is no row, start it with '# '");
    return drop_other_columns(reader, &row) && add_position(reader, &row, position);
}

/* How many items the line's first row has. A second starts where the first label comes again, as in
 * "n=0 L n=1 W"; or with no label, after an outcome or what an arrow points to, as in {0: 0, 1: 1}. */
static size_t row_length(const TableReader *reader, const TableItem *items, size_t count) {
    size_t outcomes = 0, arrows = 0, first_outcome = 0, first_arrow = 0;
    for (size_t i = 1; i < count; i++) {
        if (items->label && same_label(reader, items[i].label, items->label) &&
            !same_label(reader, items[i - 1].label, items->label))
            return i;
        first_outcome = items[i].kind == ITEM_OUTCOME && !outcomes++ ? i : first_outcome;
        first_arrow = items[i].follows_arrow && !arrows++ ? i : first_arrow;
    }
    return items->label              ? count
           : outcomes > 1            ? first_outcome + 1
           : arrows > 1 && !outcomes ? first_arrow + 1
                                     : count;
}

static bool read_line(TableReader *reader, const Line *line, Buffer *position) {
    const TableItem *const items = items_of(&reader->text, line);
    const size_t length = row_length(reader, items, line->count);
    if (line->margin != line_at(&reader->text, reader->first_line)->margin)
        return REFUSE_ITEM(&reader->text, items,
                           "this row starts in another column than the first row; is a cell empty?");
    for (size_t i = 0; i < line->count; i += length) {
        const bool is_whole = i + length <= line->count &&
                              items[i + length - 1].kind == items[length - 1].kind &&
                              items[i + length - 1].follows_arrow == items[length - 1].follows_arrow &&
                              same_label(reader, items[i].label, items->label);
        if (!is_whole)
            return REFUSE_ITEM(&reader->text, items + i,
                               "this follows a result, but isn't a row like the one before; give each row a "
                               "line, with one result");
        if (!read_row(reader, (Row){items + i, .count = length}, position))
            return false;
    }
    return true;
}

bool read_lines(TableReader *reader) {
    BUFFER(position);
    for (size_t i = reader->first_line; i < line_count(&reader->text); i++)
        if (!read_line(reader, line_at(&reader->text, i), &position))
            return false;
    return true;
}
