/* A table that lists only the losing positions, or only the winning ones. The others are taken to be those
 * that lie between them: each number runs from the least in its column to the greatest. */
#include <stdlib.h>

#include "front/input/table/reader.h"

enum { MOST_PILES = 8 };

typedef struct {
    int64_t piles[MOST_PILES]; /* 0 past the last */
} Listed;

typedef struct {
    TableReader *reader;
    Buffer positions;
    size_t piles;
    Listed least, greatest;
    bool ever_rises, ever_falls; /* from one pile of a position to the next */
} ListedPositions;

static int compare_listed(const void *one, const void *other) {
    const int64_t *const left = ((const Listed *)one)->piles, *const right = ((const Listed *)other)->piles;
    for (size_t i = 0; i < MOST_PILES; i++)
        if (left[i] != right[i])
            return left[i] < right[i] ? -1 : 1;
    return 0;
}

static bool add_listed(ListedPositions *listing, const TableItem *items, size_t count) {
    TableReader *const reader = listing->reader;
    const bool is_first = !listing->positions.length;
    if (!count || count > MOST_PILES || (!is_first && count != listing->piles))
        return REFUSE_ITEM(&reader->text, items,
                           "the listed positions must all have one number of piles, from 1 to %d; or give "
                           "each position its outcome",
                           MOST_PILES);
    Listed listed = {{0}};
    for (size_t i = 0; i < count; i++) {
        const int64_t pile = listed.piles[i] = items[i].number;
        if (items[i].kind != ITEM_NUMBER)
            return refuse_item(&reader->text, items + i, false);
        if (items[i].follows_arrow || names_result(word_at(&reader->text, i ? items[i].label : 0)))
            return REFUSE_ITEM(&reader->text, items + i,
                               "this looks like a result, but the table was said to list only positions");
        listing->least.piles[i] = is_first || pile < listing->least.piles[i] ? pile : listing->least.piles[i];
        listing->greatest.piles[i] =
            is_first || pile > listing->greatest.piles[i] ? pile : listing->greatest.piles[i];
        listing->ever_rises |= i && pile > listed.piles[i - 1];
        listing->ever_falls |= i && pile < listed.piles[i - 1];
        if (is_first && items[i].label && !items[i].is_in_list && reader->name_count == i &&
            is_variable(word_at(&reader->text, items[i].label),
                        strlen(word_at(&reader->text, items[i].label))))
            reader->labels[reader->name_count++] = items[i].label;
    }
    reader->name_count = reader->name_count == count ? count : 0;
    listing->piles = count;
    put_bytes(&listing->positions, (const char *)&listed, sizeof listed);
    return check_table_size(&reader->text, listing->positions.capacity);
}

/* A line is a position, or has one in each of its brackets. A table of one line is a list of single piles. */
static bool read_listed_line(ListedPositions *listing, const Line *line, bool is_only_line) {
    TableText *const text = &listing->reader->text;
    const TableItem *const items = items_of(text, line);
    size_t count = line->count;
    if (items[count - 1].kind == ITEM_OUTCOME &&
        items[--count].number != (listing->reader->meaning == TABLE_OF_WINS))
        return REFUSE_ITEM(text, items + count,
                           "the table was said to list only positions with the other outcome");
    const bool has_lists = count && items->list && items[count - 1].list != items->list;
    if (!has_lists && (!is_only_line || count < line->count))
        return add_listed(listing, items, count);
    for (size_t first = 0, end = 1; first < count; first = end++) {
        while (has_lists && end < count && items[end].list == items[first].list)
            end++;
        if (!add_listed(listing, items + first, end - first))
            return false;
    }
    return true;
}

/* If every listed position is sorted, the table may have left out those that aren't, so nothing is said of
 * them. */
static bool may_be_left_out(const ListedPositions *listing, const Listed *position) {
    for (size_t i = 1; listing->ever_rises != listing->ever_falls && i < listing->piles; i++)
        if (listing->ever_rises ? position->piles[i] < position->piles[i - 1]
                                : position->piles[i] > position->piles[i - 1])
            return true;
    return false;
}

static bool step(const ListedPositions *listing, Listed *position) {
    size_t count = listing->piles;
    for (; count && position->piles[count - 1] == listing->greatest.piles[count - 1]; count--)
        position->piles[count - 1] = listing->least.piles[count - 1];
    if (count)
        position->piles[count - 1]++;
    return count > 0;
}

static bool fill_box(ListedPositions *listing, Place place) {
    TableReader *const reader = listing->reader;
    double bytes = (double)(sizeof(size_t) + sizeof(Place) + (listing->piles + 1) * sizeof(int64_t));
    BUFFER(ranges);
    for (size_t i = 0; i < listing->piles; i++) {
        bytes *= (double)((uint64_t)listing->greatest.piles[i] - (uint64_t)listing->least.piles[i]) + 1;
        put_format(&ranges, "%s%ld..%ld", i ? " " : "", listing->least.piles[i], listing->greatest.piles[i]);
    }
    if (!check_table_size(&reader->text, bytes < 0x1p63 ? (size_t)bytes : SIZE_MAX))
        return false;
    const size_t count = listing->positions.length / sizeof(Listed);
    qsort(listing->positions.bytes, count, sizeof(Listed), compare_listed);
    Listed position = listing->least;
    do {
        const bool is_listed =
            bsearch(&position, listing->positions.bytes, count, sizeof(Listed), compare_listed);
        const TableItem outcome = {is_listed == (reader->meaning == TABLE_OF_WINS), place,
                                   .kind = ITEM_OUTCOME, .result = RESULT_W_OR_L};
        if (!may_be_left_out(listing, &position) &&
            !add_row(reader, position.piles, listing->piles, &outcome, 0))
            return false;
    } while (step(listing, &position));
    put_format(&reader->table->notes, "the other %spositions in %s are taken to %s\n",
               listing->ever_rises != listing->ever_falls ? "sorted " : "", buffer_text(&ranges),
               reader->meaning == TABLE_OF_WINS ? "lose" : "win");
    return true;
}

bool read_listed(TableReader *reader) {
    const TableText *const text = &reader->text;
    ListedPositions listing = {.reader = reader};
    bool is_read = true;
    for (size_t i = reader->first_line; is_read && i < line_count(text); i++)
        is_read = read_listed_line(&listing, line_at(text, i), reader->first_line + 1 == line_count(text));
    is_read = is_read && listing.positions.bytes &&
              fill_box(&listing, items_of(text, line_at(text, reader->first_line))->place);
    buffer_free(&listing.positions);
    return is_read;
}
