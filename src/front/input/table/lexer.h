/* From the source's text to a table's items. */
#pragma once

#include "front/input/table/items.h"

/* Reads to the end of the input. */
bool read_table_text(TableText *text);

/* The rest is for lexer.c and tokens.c. */

/* The line that is being read. */
typedef struct {
    TableText *text;
    Line line;
    TableItem next;          /* what is known of the next item from the text before it */
    WordId function;         /* the "sg" of sg[3] = 2, which will label the result */
    WordId list_label;       /* the "a" of a=[1,2] */
    uint32_t labelled_depth; /* of that list */
    uint32_t lists;          /* opened so far */
    bool in_quotes;
} Lexer;

/* The line's last item so far, or NULL. */
static inline TableItem *last_item(const Lexer *lexer) {
    return lexer->line.count ? items_of(lexer->text, &lexer->line) + lexer->line.count - 1 : NULL;
}

/* Whether the last whole line is a row that has a number. */
static inline bool ends_with_row(const TableText *text) {
    const Line *const last = line_count(text) ? line_at(text, line_count(text) - 1) : NULL;
    return last && !last->is_text && last->has_number;
}

/* Adds the next item, which starts at its place and ends at the source's. */
bool add_item(Lexer *lexer, TableItemKind kind);

/* The length of a minus sign that a digit follows, or 0. */
size_t minus_length(Source *source);

/* Each takes what the source is at. A number may have a sign, or be in quotes. A word is anything else that
 * doesn't separate. */
bool take_number(Lexer *lexer);
bool take_word(Lexer *lexer);
