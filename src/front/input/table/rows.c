/* The rows that have been read, and the names of their columns. */
#include <ctype.h>

#include "front/input/table/reader.h"
#include "front/input/words.h"
#include "front/output/escape.h"

enum { QUOTED_BYTES = 60 };

void add_note(TableReader *reader, const char *format, const char *quoted) {
    BUFFER(printable);
    put_printable_bytes(&printable, quoted, strnlen(quoted, QUOTED_BYTES));
    put_format(&reader->table->notes, format, buffer_text(&printable));
    put_char(&reader->table->notes, '\n');
}

/* Under a name such as "losing", true is a loss; and any other result is in doubt. */
static bool settle_result(TableReader *reader, const TableItem *result, const char *name, int64_t *number) {
    const bool is_outcome = result->kind == ITEM_OUTCOME || reader->meaning != TABLE_AS_IT_IS;
    *number = is_outcome ? result->number != 0 : result->number;
    if (!is_outcome || !names_loss(name))
        return true;
    if (result->result != RESULT_TRUTH)
        return REFUSE_ITEM(&reader->text, result,
                           "by its name this result could mean a win or a loss; call it 'outcome' if it is "
                           "for the player to move, or write true and false");
    if (!row_count(reader))
        add_note(reader, "under '%s', true is read as a loss for the player to move", name);
    *number = !*number;
    return true;
}

bool add_row(TableReader *reader, const int64_t *position, size_t length, const TableItem *result,
             WordId name) {
    TableText *const text = &reader->text;
    ResultTable *const table = reader->table;
    if (result->kind != ITEM_NUMBER && result->kind != ITEM_OUTCOME)
        return refuse_item(text, result, true);
    if (row_count(reader) && result->result != reader->result)
        return REFUSE_ITEM(
            text, result,
            "this result is of another kind than that on line %lu; keep to numbers, or to one pair of words",
            ((const Place *)table->places.bytes)->line);
    int64_t number;
    if (!settle_result(reader, result, word_at(text, name), &number))
        return false;
    reader->result = result->result;
    put_bytes(&table->lengths, (const char *)&length, sizeof length);
    put_bytes(&table->numbers, (const char *)position, length * sizeof *position);
    put_bytes(&table->results, (const char *)&number, sizeof number);
    put_bytes(&table->places, (const char *)&result->place, sizeof result->place);
    return check_table_size(text, table->lengths.capacity + table->numbers.capacity +
                                      table->results.capacity + table->places.capacity);
}

/* Gives the column the variable, unless that is taken or is none. */
static bool try_variable(ResultTable *table, size_t column, const char *variable) {
    bool is_free = is_variable(variable, strlen(variable));
    for (size_t i = 0; is_free && i < MOST_NAMES; i++)
        is_free = strcmp(table->variables[i], variable) != 0;
    if (is_free)
        memcpy(table->variables[column], variable, strlen(variable) + 1);
    return is_free;
}

/* "stones" becomes n, "Pile 2" becomes p2, and "limit" l; or else it gets the first letter that is free. */
static void choose_variable(ResultTable *table, size_t column, const char *label, bool is_alone) {
    size_t stem = strlen(label);
    while (stem && is_digit(label[stem - 1]))
        stem--;
    char variable[VARIABLE_SIZE] = "";
    if (*label)
        gmp_snprintf(variable, sizeof variable, "%c%s", tolower((unsigned char)*label), label + stem);
    if (((is_alone || names_pile(label, strlen(label))) && try_variable(table, column, "n")) ||
        try_variable(table, column, variable))
        return;
    for (const char *letter = "nmkabcdefghijlpq"; !try_variable(table, column, (char[]){*letter, '\0'});)
        letter++;
}

static void name_columns(TableReader *reader) {
    ResultTable *const table = reader->table;
    for (size_t i = 0; i < reader->name_count; i++)
        try_variable(table, i, word_at(&reader->text, reader->labels[i]));
    for (size_t i = 0; i < reader->name_count; i++) {
        const char *const label = word_at(&reader->text, reader->labels[i]);
        table->names[i] = table->variables[i];
        if (*table->variables[i])
            continue;
        choose_variable(table, i, label, reader->name_count == 1 && !reader->has_list);
        if (*label)
            put_printable_bytes(&table->headings[i], label, strnlen(label, QUOTED_BYTES));
        else
            put_format(&table->headings[i], "unnamed number %zu", i + 1);
        buffer_text(&table->headings[i]);
    }
}

void finish_rows(TableReader *reader) {
    ResultTable *const table = reader->table;
    bool has_label = reader->has_list;
    for (size_t i = 0; i < reader->name_count; i++)
        has_label = has_label || reader->labels[i];
    reader->name_count = has_label ? reader->name_count : 0;
    name_columns(reader);
    const bool of_values = reader->result == RESULT_NUMBER && reader->meaning == TABLE_AS_IT_IS;
    table->rows = (takeaway_rows){of_values ? TAKEAWAY_NIM_VALUES : TAKEAWAY_OUTCOMES,
                                  row_count(reader),
                                  (const size_t *)table->lengths.bytes,
                                  (const int64_t *)table->numbers.bytes,
                                  (const int64_t *)table->results.bytes,
                                  reader->name_count ? table->names : NULL,
                                  reader->name_count};
}
