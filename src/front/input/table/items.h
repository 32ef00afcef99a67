/* The text of a table as lines of items: numbers, outcomes and words, each with what stood before it. In this
 * folder, a function that gives false has left its cause in the source's fault. */
#pragma once

#include "front/input/scanner.h"
#include "front/input/table/vocabulary.h"

typedef enum { ITEM_NUMBER, ITEM_OUTCOME, ITEM_WORD, ITEM_MISSING, ITEM_EMPTY_LIST } TableItemKind;

/* Where a string starts among the table's words. 0 is the empty one. */
typedef size_t WordId;

typedef struct {
    int64_t number; /* for an outcome, whether it wins */
    Place place;
    WordId label, word; /* "n" and nothing in n=3; nothing and "draw" in draw */
    uint32_t width;
    uint32_t list, depth; /* the innermost bracket round it, counted along the line; and how many there are */
    TableItemKind kind;
    ResultKind result;
    bool follows_mark;  /* a comma, a semicolon, a tab or a bar, outside brackets and quotes */
    bool follows_comma; /* anywhere */
    bool follows_arrow; /* "->", or a ':' or '=' that ends no label */
    bool is_in_list;    /* its label names a whole list, as in a=[1,2] */
} TableItem;

typedef struct {
    size_t first, count; /* of its items, which are never none */
    WordId text;         /* kept only down to the first row of numbers */
    size_t margin;       /* empty cells before its first item */
    bool has_number, has_marks;
    bool is_text;       /* a word stands before any number */
    bool has_wide_tabs; /* two in a row, between its items */
} Line;

/* Set the scanner's source and evaluator, and `most_bytes`; zero the rest. */
typedef struct {
    Scanner scanner;
    size_t most_bytes;
    Buffer items, lines, words;
} TableText;

void table_text_free(TableText *text);

/* Undecided if the text and `more` bytes are past the limit. */
bool check_table_size(TableText *text, size_t more);

WordId add_word(TableText *text, const char *word, size_t length);

/* It lasts until a word is added. */
static inline const char *word_at(const TableText *text, WordId word) {
    return text->words.bytes + word;
}

static inline size_t line_count(const TableText *text) {
    return text->lines.length / sizeof(Line);
}

static inline Line *line_at(const TableText *text, size_t index) {
    return (Line *)text->lines.bytes + index;
}

static inline TableItem *items_of(const TableText *text, const Line *line) {
    return (TableItem *)text->items.bytes + line->first;
}

#define REFUSE_ITEM(text, item, ...) REFUSE(&(text)->scanner, (item)->place, __VA_ARGS__)

/* Refuses an item that stands where a number should, or with `is_result` a result, and says what it is. */
bool refuse_item(TableText *text, const TableItem *item, bool is_result);
