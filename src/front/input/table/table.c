#include "front/input/table/table.h"

#include "front/input/table/lexer.h"
#include "front/input/table/reader.h"

/* Among so many rows, a single one of another length is a mistake, and no sign that they are lists. */
enum { MANY_ROWS = 10 };

/* The evaluator only has to tell that a number such as 1e999999999 is too large. */
enum { EVALUATOR_BYTES = 1 << 20 };

void table_free(ResultTable *table) {
    Buffer *const buffers[] = {&table->lengths, &table->numbers, &table->results, &table->places,
                               &table->notes};
    for (size_t i = 0; i < sizeof buffers / sizeof *buffers; i++)
        buffer_free(buffers[i]);
    for (size_t i = 0; i < MOST_NAMES; i++)
        buffer_free(&table->headings[i]);
}

/* A row that was cut short, or has an empty cell, would turn every position into a list. */
static bool check_lengths(TableReader *reader) {
    TableText *const text = &reader->text;
    const size_t *const lengths = (const size_t *)reader->table->lengths.bytes;
    const size_t rows = row_count(reader);
    const size_t usual = rows > 2 && lengths[1] == lengths[2] ? lengths[1] : lengths[0];
    size_t others = 0, other = 0;
    for (size_t i = 0; i < rows; i++)
        other = lengths[i] != usual && !others++ ? i : other;
    if (others == 1 && rows >= MANY_ROWS)
        return REFUSE(&text->scanner, ((const Place *)reader->table->places.bytes)[other],
                      "this position has %zu number%s, and every other has %zu", lengths[other],
                      lengths[other] == 1 ? "" : "s", usual);
    for (size_t i = reader->first_line; others && i < line_count(text); i++)
        if (line_at(text, i)->has_wide_tabs && !items_of(text, line_at(text, i))->depth)
            return REFUSE_ITEM(text, items_of(text, line_at(text, i)),
                               "the rows differ in length, and this one may have an empty cell; for lists, "
                               "put one tab between cells");
    return true;
}

static void note_one_outcome(TableReader *reader) {
    const int64_t *const results = (const int64_t *)reader->table->results.bytes;
    for (size_t i = 0; i < row_count(reader); i++)
        if (reader->result == RESULT_NUMBER || results[i] != *results)
            return;
    add_note(reader, "every row has the same outcome; if the table leaves out the other positions, give --%s",
             *results ? "winning" : "losing");
}

static bool read_rows(TableReader *reader) {
    const TableText *const text = &reader->text;
    if (!read_table_text(&reader->text) || !read_header(reader))
        return false;
    if (reader->meaning == TABLE_OF_LOSSES || reader->meaning == TABLE_OF_WINS)
        return read_listed(reader);
    if (is_grid(text, reader->first_line))
        return read_grid(reader);
    if (is_sideways(text, reader->first_line))
        return read_sideways(reader);
    if (is_sequence(text, reader->first_line))
        return read_sequence(reader);
    if (!check_for_bare_grid(reader) || !read_lines(reader) || !check_lengths(reader))
        return false;
    note_one_outcome(reader);
    return true;
}

Fault read_table(ReadFunction *read, void *data, TableMeaning meaning, size_t most_bytes,
                 ResultTable *table) {
    takeaway_context *const evaluator = takeaway_context_new();
    if (!evaluator)
        return (Fault){EXIT_SYSTEM, .cause = "out of memory"};
    takeaway_set_max_memory(evaluator, EVALUATOR_BYTES);
    TableReader reader = {{{{.read = read, .data = data}, .evaluator = evaluator}, .most_bytes = most_bytes},
                          table,
                          .meaning = meaning};
    if (read_rows(&reader))
        finish_rows(&reader);
    const Fault fault = reader.text.scanner.source.fault;
    table_text_free(&reader.text);
    takeaway_context_free(evaluator);
    return fault;
}

Fault find_contradiction(const ResultTable *table, size_t row) {
    const takeaway_rows *const rows = &table->rows;
    const Place *const places = (const Place *)table->places.bytes;
    const int64_t *later = rows->numbers, *earlier = rows->numbers;
    Fault fault = {.exit = EXIT_ANSWERED};
    for (size_t i = 0; row < rows->rows && i < row; i++)
        later += rows->lengths[i];
    for (size_t i = 0; row < rows->rows && i < row && fault.exit == EXIT_ANSWERED;
         earlier += rows->lengths[i++]) {
        if (rows->lengths[i] != rows->lengths[row] || rows->results[i] == rows->results[row] ||
            memcmp(earlier, later, rows->lengths[i] * sizeof *later) != 0)
            continue;
        fault = (Fault){EXIT_BAD_INPUT, .place = places[row]};
        gmp_snprintf(fault.cause, sizeof fault.cause,
                     "line %lu gives this position one result, and line %lu another%s", places[i].line,
                     places[row].line,
                     rows->subject == TAKEAWAY_NIM_VALUES
                         ? "; if the rows are just the positions that lose, give --losing"
                         : "");
    }
    return fault;
}
