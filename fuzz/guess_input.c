/* The reader of tables: any bytes read the same however they are cut into blocks; a table reads the same in
 * each form in which people print it; and a row that lacks its result is refused at its line. */
#include "front/input/table/table.h"
#include "support/harness.h"
#include "support/transcript.h"

enum { MOST_BYTES = 1 << 20, MOST_ROWS = 12, MOST_PILES = 5 };

/* Writes the names, and each row as "3 4 : 1"; or a fault as "LINE: cause". */
static void transcribe_table(Buffer *text, size_t block, TableMeaning meaning, Buffer *transcript) {
    HeldInput held = {buffer_text(text), text->length, block};
    ResultTable table = {0};
    const Fault fault = read_table(read_held, &held, meaning, MOST_BYTES, &table);
    const takeaway_rows *const rows = &table.rows;
    const int64_t *number = rows->numbers;
    if (fault.exit != EXIT_ANSWERED)
        put_format(transcript, "%lu: %s", fault.place.line, fault.cause);
    else
        put(transcript, rows->subject == TAKEAWAY_OUTCOMES ? "outcomes of" : "values of");
    REQUIRE((fault.exit == EXIT_ANSWERED) == (rows->rows > 0), "%s", buffer_text(transcript));
    for (size_t i = 0; i < rows->name_count; i++)
        put_format(transcript, " %s", rows->names[i]);
    for (size_t row = 0; row < rows->rows; row++) {
        REQUIRE(rows->lengths[row] >= rows->name_count, "row %zu is short of numbers", row);
        put_char(transcript, '\n');
        for (size_t i = 0; i < rows->lengths[row]; i++)
            put_format(transcript, "%ld ", *number++);
        put_format(transcript, ": %ld", rows->results[row]);
    }
    table_free(&table);
}

/* Random bytes seldom spell a table. */
static void draw_pieces(Input *input, Buffer *text) {
    static const char *const pieces[] = {
        "0",   "1",     "2 ", "3 ",  "-4",         "000",    "0 1 2 3 4 ",
        " ",   " ",     "\n", "\n",  "\n",         "\r",     ",",
        ";",   "\t",    "|",  "(",   ")",          "[",      "]",
        "\"",  "W",     " L", "n",   "m=",         ":",      "->",
        "+ ",  "x\\y ", "#",  "NaN", "first wins", "sg",     "true",
        "LWW", "piles", "id", "a ",  "result",     "losing", "9223372036854775807"};
    for (uint32_t count = draw(input, 1, 30); count--;)
        put(text, PICK(input, pieces));
}

static void hold_blocks(Input *input) {
    const TableMeaning meaning = chance(input, 4) ? (TableMeaning)draw(input, 1, 3) : TABLE_AS_IT_IS;
    const size_t block = draw(input, 1, 9);
    BUFFER(text);
    BUFFER(whole);
    BUFFER(cut);
    if (chance(input, 2))
        put_bytes(&text, (const char *)input->bytes, input->size);
    else
        draw_pieces(input, &text);
    transcribe_table(&text, SIZE_MAX, meaning, &whole);
    transcribe_table(&text, block, meaning, &cut);
    REQUIRE(strcmp(buffer_text(&whole), buffer_text(&cut)) == 0, "%s\nwhole:\n%s\nin blocks of %zu:\n%s",
            text.bytes, whole.bytes, block, cut.bytes);
}

/* What goes round a row's piles, between them, and round its result. */
typedef struct {
    const char *open, *between, *close, *end;
    const char *heading_mark; /* between the names of a header; NULL if it has none */
    bool has_labels, allows_lists;
} RowForm;

static const RowForm forms[] = {
    {"", " ", " ", "", " ", false, true},        {"", " ", " : ", "  # a comment", NULL, false, true},
    {"", ", ", " -> ", "", NULL, false, true},   {"(", ", ", ") ", "", NULL, false, true},
    {"[", ",", "] ", "", NULL, false, true},     {"f(", ", ", ") = ", "", NULL, false, true},
    {"dp[", "][", "]=", "", NULL, false, false}, {"((", ", ", "), '", "')", NULL, false, false},
    {"", ",", ",", ",", ",", false, false},      {"\"", "\";\"", "\";\"", "\"", ";", false, false},
    {"", "\t", "\t", "", "\t", false, false},    {"| ", " | ", " | ", " |", " | ", false, false},
    {"", " ", " ", "", NULL, true, false},       {"{", ", ", ", \"answer\": ", "}", NULL, true, false},
};

static const char *const outcomes[][2] = {{"L", "W"},          {"p", "n"},       {"lose", "win"},
                                          {"Second", "First"}, {"Bob", "Alice"}, {"False", "True"},
                                          {"NO", "YES"}};

/* Three digits beside a comma or a space could be a group of thousands, so no number has just three. */
static int64_t draw_number(Input *input) {
    const int64_t size = chance(input, 16)  ? INT64_MAX - draw(input, 0, 9)
                         : chance(input, 8) ? draw(input, 1000, 99999)
                                            : draw(input, 0, 99);
    return chance(input, 16) ? -size : size;
}

typedef struct {
    const RowForm *form;
    const char *const *words; /* for the outcomes; NULL for values */
    const char *line_end;
    Buffer *text, *clean;
} Printer;

/* A first pile of 7 and a second of 0 keep a first row from counting up, as a grid's headings do. */
static void print_row(Input *input, const Printer *printer, uint32_t piles, bool is_first, bool has_result) {
    const RowForm *const form = printer->form;
    put(printer->text, form->open);
    put_char(printer->clean, '\n');
    for (uint32_t i = 0; i < piles; i++) {
        const int64_t pile = is_first && i < 2 ? 7 - 7 * (int64_t)i : draw_number(input);
        put(printer->text, i ? form->between : "");
        if (form->has_labels)
            put_format(printer->text, *form->open ? "\"%c\": " : "%c=", 'b' + i);
        put_format(printer->text, "%ld", pile);
        put_format(printer->clean, "%ld ", pile);
    }
    const int64_t result = printer->words ? chance(input, 2) : draw_number(input);
    put(printer->text, form->close);
    if (!has_result || printer->words)
        put(printer->text, has_result ? printer->words[result] : "NaN");
    else
        put_format(printer->text, "%ld", result);
    put_format(printer->text, "%s%s", form->end, printer->line_end);
    put_format(printer->clean, ": %ld", result);
}

static void hold_forms(Input *input) {
    static const char *const line_ends[] = {"\n", "\r\n", "\r"};
    BUFFER(text);
    BUFFER(clean);
    BUFFER(read);
    const RowForm *const form = &PICK(input, forms);
    const Printer printer = {form, chance(input, 2) ? PICK(input, outcomes) : NULL, PICK(input, line_ends),
                             &text, &clean};
    const bool is_ragged = form->allows_lists && chance(input, 3);
    const bool has_header = form->heading_mark && !is_ragged && chance(input, 2);
    const uint32_t piles = draw(input, 1, MOST_PILES), rows = draw(input, 4, MOST_ROWS);
    const uint32_t spoilt = chance(input, 4) ? draw(input, 0, rows - 1) : rows;
    put(&text, chance(input, 4) ? "\xEF\xBB\xBF" : "");
    put(&clean, printer.words ? "outcomes of" : "values of");
    for (uint32_t i = 0; (has_header || form->has_labels) && i < piles; i++) {
        put_format(&clean, " %c", 'b' + i);
        if (has_header)
            put_format(&text, "%c%s", 'b' + i, form->heading_mark);
    }
    if (has_header)
        put_format(&text, "result%s", printer.line_end);
    for (uint32_t row = 0; row < rows; row++)
        print_row(input, &printer, is_ragged ? !*form->open + (piles + row) % MOST_PILES : piles, !row,
                  row != spoilt);
    if (spoilt < rows) {
        clean.length = 0;
        put_format(&clean, "%u: the result is missing here; fill it in, or start the line with '# '",
                   1 + has_header + spoilt);
    }
    transcribe_table(&text, SIZE_MAX, TABLE_AS_IT_IS, &read);
    REQUIRE(strcmp(buffer_text(&read), buffer_text(&clean)) == 0, "%s\nwas read as:\n%s\nand not as:\n%s",
            text.bytes, read.bytes, clean.bytes);
}

void fuzz_guess_input(Input *input) {
    (chance(input, 2) ? hold_blocks : hold_forms)(input);
}
