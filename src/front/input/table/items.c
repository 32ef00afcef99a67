#include "front/input/table/items.h"

#include "front/output/escape.h"

enum { QUOTED_BYTES = 40 };

void table_text_free(TableText *text) {
    scanner_free(&text->scanner);
    buffer_free(&text->items);
    buffer_free(&text->lines);
    buffer_free(&text->words);
}

bool check_table_size(TableText *text, size_t more) {
    Source *const source = &text->scanner.source;
    const size_t held = text->items.capacity + text->lines.capacity + text->words.capacity;
    if (held <= text->most_bytes && more <= text->most_bytes - held)
        return true;
    if (source->fault.exit == EXIT_ANSWERED) {
        source_fail(source, EXIT_UNDECIDED, source_place(source),
                    "the table needs more memory than the limit");
        source->fault.remedy = TAKEAWAY_RAISE_MAX_MEMORY;
    }
    return false;
}

WordId add_word(TableText *text, const char *word, size_t length) {
    const WordId id = text->words.length;
    put_bytes(&text->words, word, length);
    put_char(&text->words, '\0');
    return id;
}

bool refuse_item(TableText *text, const TableItem *item, bool is_result) {
    if (item->kind == ITEM_MISSING || item->kind == ITEM_EMPTY_LIST)
        return REFUSE_ITEM(text, item, "%s is missing here; fill it in, or start the line with '# '",
                           is_result ? "the result" : "a number");
    if (item->kind == ITEM_OUTCOME)
        return REFUSE_ITEM(
            text, item,
            "this is an outcome, where a number should be; a row is a position and then one result");
    BUFFER(word);
    put_printable_bytes(&word, word_at(text, item->word), strnlen(word_at(text, item->word), QUOTED_BYTES));
    return REFUSE_ITEM(text, item, "'%s' is %s; if this line is no row, start it with '# '",
                       buffer_text(&word),
                       is_result ? "neither a whole number nor an outcome, such as W, L, first or true"
                                 : "not a whole number");
}
