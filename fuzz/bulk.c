/* The bulk reader against the scanner, on whole answers, with reads and slices cut anywhere and on several
 * threads; and compiled answers against those that are written out. */
#include <sys/mman.h>
#include <unistd.h>

#include "cli/reading.h"
#include "cli/setup.h"
#include "support/harness.h"

/* Each rule is quick whatever numbers it gets, since an odd separator may shift them to other fields. Under
 * 4,6,11,14 the outcomes have half the period of the nim-values. */
static const char *const fixed_rules[] = {"2^k",       "1..8",    "3,7",       "4,6,11,14", "1..1008",
                                          "1..2^32-2", "1..2^32", "1..2^62-2", "1..10^30",  "nim",
                                          "kayles",    "2^k",     "1..8"};
static const char *const varying_rules[] = {"m^k", "1..m", "1,2,m", "m..2*m"};

typedef enum { OF_FIXED_RULE, OF_VARYING_RULE, OF_SUM, OF_PAIRS, OF_LAST } Use;

static const struct {
    const char *text;
    Use use;
} layouts[] = {{NULL, OF_FIXED_RULE},
               {NULL, OF_FIXED_RULE},
               {NULL, OF_FIXED_RULE},
               {"n", OF_FIXED_RULE},
               {"n", OF_FIXED_RULE},
               {"c (n)[c]", OF_FIXED_RULE},
               {"(n)[7]", OF_FIXED_RULE},
               {"n n", OF_FIXED_RULE},
               {"n m", OF_FIXED_RULE},
               {"c n[c]", OF_FIXED_RULE},
               {"t c (n[c])[t]", OF_FIXED_RULE},
               {"c n[c] d (a b)[d] n", OF_FIXED_RULE},
               {"m n", OF_VARYING_RULE},
               {"n m", OF_VARYING_RULE},
               {"m c n[c]", OF_VARYING_RULE},
               {"m (n)[40]", OF_VARYING_RULE},
               {"m t (n n)[t]", OF_VARYING_RULE},
               {"c (n m)[c]", OF_SUM},
               {"t ((m c n[c])[2] a)[t]", OF_SUM},
               {NULL, OF_PAIRS},
               {"n n", OF_PAIRS},
               {"n last", OF_LAST}};

/* The last two can't be copied, and can fail. */
static const char *const wins[] = {NULL,      NULL,       "{case}:{pile},{take}",
                                   "{after}", "{2*case}", "{1000/(take%29)}"};

typedef struct {
    Arguments arguments;
    char *rule;
    Layout layout;
    Commas commas;
    InputFile file;
    size_t block; /* the most that one read gives */
    Answerer answerer;
    Buffer transcript;
    uint64_t scanned; /* cases that the scanner read */
} Trial;

static void draw_arguments(Input *input, Trial *trial) {
    const size_t choice = draw(input, 0, COUNT_OF(layouts) - 1);
    const Use use = layouts[choice].use;
    const char **const values = trial->arguments.values;
    trial->rule = (char *)(use == OF_FIXED_RULE ? PICK(input, fixed_rules)
                           : use == OF_PAIRS    ? "wythoff"
                           : use == OF_LAST     ? "fibonacci-nim"
                                                : PICK(input, varying_rules));
    const bool has_values = use != OF_PAIRS && use != OF_LAST;
    const bool is_misere =
        has_values && use != OF_SUM && strcmp(trial->rule, "kayles") != 0 && chance(input, 6);
    const char *const text = values[OPTION_LAYOUT] = layouts[choice].text;
    trial->arguments.operands = &trial->rule;
    trial->arguments.operand_count = 1;
    trial->layout.purpose = use == OF_SUM ? READS_SUMS : READS_POSITIONS;
    trial->commas = (Commas)draw(input, 0, 2);
    REQUIRE(!text || layout_parse(&trial->layout, text), "%s", trial->layout.cause);
    values[OPTION_MISERE] = is_misere ? "" : NULL;
    values[OPTION_COUNTED] = text && chance(input, 4) ? "" : NULL;
    values[OPTION_UNTIL_ZERO] =
        text && layout_head(&trial->layout) && !values[OPTION_COUNTED] && chance(input, 4) ? "" : NULL;
    /* Without a closed form, the method that JSON names depends on when the period is found. */
    const bool has_table = strcmp(trial->rule, "4,6,11,14") == 0 || strcmp(trial->rule, "kayles") == 0;
    values[OPTION_JSON] = !has_table && chance(input, 12) ? "" : NULL;
    if (values[OPTION_JSON])
        return;
    values[OPTION_WIN] =
        has_values && !is_misere && chance(input, 3) ? "{value} {pile} {take}" : PICK(input, wins);
    values[OPTION_LOSE] =
        text && use != OF_SUM && layout_has_field(&trial->layout, "m") && chance(input, 2) ? "{m}" : NULL;
}

static void draw_pile(Input *input, uint32_t longest, Buffer *text) {
    uint64_t state = draw(input, 0, 255);
    const bool is_round = state % 8 == 1;
    for (uint32_t length = draw_size(input, longest), done = 0; done < length; done++) {
        state = state * 6364136223846793005 + 1442695040888963407;
        put_char(text, (char)('0' + (is_round && done != length / 3 ? 0 : (state >> 33) % 10)));
    }
}

/* Mostly one separator within a case and one between cases, so that the text stays plain for long enough to
 * be split. A long stretch of it follows from a few bytes of the input. */
typedef struct {
    Input *input;
    const Layout *layout;
    const char *within, *between;
    uint32_t longest, oddness, numbers_left;
    uint32_t counts[MOST_FIELDS];
    Buffer text;
} Writer;

static void put_separator(Writer *writer, const char *usual) {
    static const char *const odd[] = {"\n",     " ",
                                      ",",      ";",
                                      "\t",     "\r",
                                      "\n\t",   "x",
                                      "E+1 ",   "+1\n",
                                      "#\n",    ",#N/A",
                                      ",,",     ";\n",
                                      " 000",   " +1",
                                      "  +1",   "  000",
                                      ",5;",    " \"\"",
                                      "[",      "]",
                                      "\nn = ", "_",
                                      ".0 ",    "                    ",
                                      " 0 ",    " 123;",
                                      " \n",    ",\n"};
    put(&writer->text, chance(writer->input, writer->oddness) ? PICK(writer->input, odd) : usual);
}

static bool is_count(const Layout *layout, size_t index) {
    for (size_t i = 1; i < layout->count; i++)
        if (layout->fields[i].count_field == index)
            return true;
    return false;
}

static void draw_number(Writer *writer, size_t index) {
    Input *const input = writer->input;
    const Field *const field = &writer->layout->fields[index];
    if (field->kind == FIELD_PILE || (!is_count(writer->layout, index) && chance(input, 12))) {
        draw_pile(input, writer->longest, &writer->text);
        return;
    }
    const bool counts_cases = index < writer->layout->answer_group;
    writer->counts[index] =
        chance(input, 24) ? 0 : draw(input, 1, counts_cases && field->name[0] != 'c' ? 48 : 4);
    put_word(&writer->text, writer->counts[index]);
}

static void draw_pass(Writer *writer, size_t group) {
    const Field *const fields = writer->layout->fields;
    for (size_t index = group + 1; index < fields[group].end; index = fields[index].end) {
        const Field *const field = &fields[index];
        for (uint64_t left = field->count_field == NO_FIELD ? field->count
                                                            : writer->counts[field->count_field];
             left-- && writer->numbers_left;) {
            if (field->kind == FIELD_GROUP) {
                draw_pass(writer, index);
                continue;
            }
            const bool starts_row =
                index == group + 1 &&
                (!field->repeats || left + 1 == writer->counts[field->count_field % MOST_FIELDS]);
            if (writer->text.length)
                put_separator(writer, starts_row ? writer->between : writer->within);
            draw_number(writer, index);
            writer->numbers_left--;
        }
    }
}

/* Without a layout, a line has a number of piles that is drawn once or for each. */
static void draw_lines(Writer *writer, bool has_pairs) {
    const uint32_t most = has_pairs ? 2 : chance(writer->input, 2) ? 1 : draw(writer->input, 2, 12);
    while (writer->numbers_left)
        for (uint32_t piles = has_pairs ? most : draw(writer->input, 1, most);
             piles-- && writer->numbers_left;) {
            draw_pile(writer->input, writer->longest, &writer->text);
            if (--writer->numbers_left)
                put_separator(writer, piles ? writer->within : writer->between);
        }
}

static void draw_cases(Input *input, const Trial *trial, Buffer *text) {
    static const char *const within[] = {" ", " ", " ", " ", "  ", "\n", ",", ", ", ";", "\t"};
    static const char *const between[] = {"\n",    "\n",  "\n", "\n", "\r\n", "\r",
                                          " \n\n", ",\n", " ",  ",",  ";",    "\t"};
    static const char *const starts[] = {"", "", "", "", "pile\n", "\xEF\xBB\xBF", "["};
    uint8_t bytes[2000];
    uint64_t state = draw(input, 0, UINT32_MAX);
    for (size_t i = 0; i < sizeof bytes; i++)
        bytes[i] = (uint8_t)((state = state * 6364136223846793005 + 1442695040888963407) >> 40);
    Writer writer = {&(Input){bytes, sizeof bytes},
                     &trial->layout,
                     PICK(input, within),
                     PICK(input, between),
                     chance(input, 2)   ? draw(input, 1, 5)
                     : chance(input, 2) ? 24
                                        : 400,
                     chance(input, 3) ? 12 : 200,
                     draw(input, 1, 200),
                     .text = {0}};
    put(text, PICK(input, starts));
    if (has(&trial->arguments, OPTION_COUNTED))
        put_format(text, "%u\n", draw(input, 1, 100));
    if (!has(&trial->arguments, OPTION_LAYOUT))
        draw_lines(&writer, strcmp(trial->rule, "wythoff") == 0);
    while (writer.numbers_left)
        draw_pass(&writer, 0);
    put_bytes(text, writer.text.bytes, writer.text.length);
    put(text, chance(input, 2) ? writer.between : "");
    buffer_free(&writer.text);
}

static ssize_t read_block(void *data, char *bytes, size_t count) {
    Trial *const trial = data;
    return read_file(&trial->file, bytes, min_word(count, trial->block));
}

static void keep_answers(void *data, uint64_t count) {
    Trial *const trial = data;
    Answers *const answers = &trial->answerer.answers;
    put_bytes(&trial->transcript, answers->text.bytes, answers->text.length);
    answers->text.length = 0;
    answers->cases += count;
}

static bool answer_case(Reader *reader) {
    Answerer *const answerer = &((Trial *)reader->data)->answerer;
    if ((reader->bulk && reader->bulk->failure != OK) ||
        put_case(answerer, answerer->answers.cases + 1) != OK)
        return REFUSE(&reader->scanner, reader->start, "%s", answer_failure(&answerer->answers));
    ((Trial *)reader->data)->scanned++;
    keep_answers(reader->data, 1);
    return true;
}

static void note_group_end(Reader *reader) {
    put(&((Trial *)reader->data)->transcript, "/\n");
}

static void count_paths(const Trial *trial, const Bulk *bulk) {
    bool has_deputy = false;
    for (size_t i = 0; bulk->deputies && i < MOST_READERS; i++)
        has_deputy = has_deputy || bulk->deputies[i].context || bulk->deputies[i].has_given_up;
    counted("ten cases are read in bulk", trial->answerer.answers.cases >= trial->scanned + 10);
    if (bulk->threads > 1)
        counted("a deputy answers", has_deputy);
}

/* Appends the answers, the fault if there is one, and where the reading ended. `bulk` may be NULL. */
static void transcribe(Trial *trial, Bulk *bulk) {
    const Arguments *const arguments = &trial->arguments;
    Answerer *const answerer = &trial->answerer;
    takeaway_context *const context = plain_context();
    trial->scanned = 0;
    answerer_open(answerer, arguments);
    answerer->values.layout = has(arguments, OPTION_LAYOUT) ? &trial->layout : NULL;
    answerer_fit(answerer, context,
                 answerer->values.layout
                     ? open_game_with_layout(arguments, context, &trial->layout, (const char *const[]){NULL})
                     : open_game(context, arguments));
    REQUIRE_OK(&context->base, takeaway_position_new(answerer->game, answerer->keep, &answerer->position));
    REQUIRE(!bulk || bulk_open(bulk), "%s isn't read in bulk", trial->layout.text);
    Reader reader = {{{.read = read_block, .data = trial}, context, plain_context(), .commas = trial->commas},
                     answerer->position,
                     answerer->game,
                     answerer->values.layout,
                     has(arguments, OPTION_COUNTED),
                     has(arguments, OPTION_UNTIL_ZERO),
                     &answerer->values,
                     NULL,
                     answer_case,
                     note_group_end,
                     trial,
                     .bulk = bulk};
    const Fault *const fault = &reader.scanner.source.fault;
    lseek(trial->file.descriptor, 0, SEEK_SET);
    if (!read_positions(&reader))
        put_format(&trial->transcript, "%lu:%lu: %s\n", fault->place.line, fault->place.column, fault->cause);
    const Place end = source_place(&reader.scanner.source);
    put_format(&trial->transcript, "to %lu:%lu, with %lu titles", end.line, end.column,
               reader.scanner.title_lines);
    if (bulk) {
        count_paths(trial, bulk);
        bulk_free(bulk);
    }
    scanner_free(&reader.scanner);
    takeaway_context_free(reader.scanner.evaluator);
    takeaway_position_free(answerer->position);
    takeaway_game_free(answerer->game);
    answerer_close(answerer);
    takeaway_context_free(context);
}

static void hold_readers(Input *input) {
    static Trial trial;
    BUFFER(text);
    trial = (Trial){.block = SIZE_MAX};
    draw_arguments(input, &trial);
    draw_cases(input, &trial, &text);
    const int descriptor = memfd_create("piles", 0);
    REQUIRE(write(descriptor, text.bytes, text.length) == (ssize_t)text.length, "%s",
            "can't write the piles");
    trial.file = input_file(descriptor, "piles");
    transcribe(&trial, NULL);
    Buffer plain = trial.transcript;
    trial.transcript = (Buffer){0};
    trial.block = draw_size(input, 600);
    Bulk bulk = {&trial.answerer,
                 &trial.file,
                 chance(input, 3) ? 3 : 1,
                 LEAST_SLICE_BYTES - 1 + draw_size(input, (uint32_t)(text.length / 8 + 1)),
                 chance(input, 2) ? 0 : draw(input, 0, 20),
                 keep_answers,
                 .data = &trial};
    transcribe(&trial, &bulk);
    const char *const wanted = buffer_text(&plain);
    const char *const got = buffer_text(&trial.transcript);
    size_t same = 0;
    while (wanted[same] && wanted[same] == got[same])
        same++;
    REQUIRE(wanted[same] == got[same],
            "%s, as %s, differs at byte %zu. By the scanner:\n%.200s\nin slices of %zu:\n%.200s\nof:\n%s",
            trial.rule, trial.layout.text ? trial.layout.text : "lines", same, wanted + same,
            bulk.slice_bytes, got + same, buffer_text(&text));
    close(descriptor);
    buffer_free(&plain);
    buffer_free(&trial.transcript);
}

/* An answer of some length, with some holes. A case number of 0 leaves them open. */
static void put_made_up_answer(Buffer *buffer, uint64_t stand_in, bool has_holes, uint64_t case_number) {
    for (uint64_t holes = has_holes ? stand_in % 3 : 0;; holes--) {
        for (uint64_t i = (stand_in + holes) % 5 * (stand_in % 19); i--;)
            put_char(buffer, (char)('a' + (stand_in + i) % 26));
        if (!holes)
            return;
        if (case_number)
            put_word(buffer, case_number);
        else
            put_char(buffer, '\0');
    }
}

static void hold_answers(Input *input) {
    static const uint64_t first_cases[] = {1, 95, 99999, 9999999999999999990U};
    const uint64_t first_case = PICK(input, first_cases);
    const uint64_t stride = (uint64_t)1 << draw(input, 0, 1) * draw(input, 0, 16);
    const bool has_holes = chance(input, 2);
    uint64_t stand_ins[60];
    Compiled compiled = {0};
    Buffer texts[3] = {{0}};
    for (size_t i = 0; i < COUNT_OF(stand_ins); i++) {
        stand_ins[i] = stride * draw(input, 0, 4) + draw(input, 0, 5);
        put_made_up_answer(&texts[0], stand_ins[i], has_holes, first_case + i);
    }
    for (size_t done = 0; done < COUNT_OF(stand_ins); texts[2].length = 0) {
        put_made_up_answer(&texts[2], stand_ins[done], has_holes, 0);
        buffer_room(&texts[2], 0);
        compile_answer(&compiled, stride % 3 == 1 ? 1 << 16 : 4, stand_ins[done], texts[2].bytes,
                       texts[2].length);
        const size_t count = put_compiled(&texts[1], &compiled, stand_ins + done, COUNT_OF(stand_ins) - done,
                                          first_case + done);
        REQUIRE(count, "the answer to %lu was just compiled", stand_ins[done]);
        done += count;
    }
    REQUIRE(strcmp(buffer_text(&texts[0]), buffer_text(&texts[1])) == 0, "written:\n%s\ncompiled:\n%s",
            texts[0].bytes, texts[1].bytes);
    compiled_free(&compiled);
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        buffer_free(&texts[i]);
}

/* Lists that differ in one word, or in their length, have different keys. */
static void hold_keys(Input *input) {
    uint64_t words[2][60] = {{0}};
    const size_t counts[] = {draw_size(input, 59), chance(input, 2) ? 0 : draw_size(input, 59)};
    const unsigned width = draw(input, 0, (uint32_t)(63 / counts[0]));
    for (size_t i = 0; i < counts[0]; i++)
        words[0][i] = words[1][i] = draw(input, 0, 3) * (low_bits(width) / 3);
    if (!counts[1] || counts[1] == counts[0])
        words[1][draw(input, 1, (uint32_t)counts[0]) - 1] ^= (uint64_t)1
                                                             << draw(input, 0, min_word(width, 62));
    const uint64_t key = key_of_words(words[0], counts[0]);
    REQUIRE(key == NO_KEY || key != key_of_words(words[1], counts[1] ? counts[1] : counts[0]),
            "two lists have the key %lu", key);
}

static void hold_numerals(Input *input) {
    INTEGER(number);
    BUFFER(quick);
    BUFFER(plain);
    for (int i = 0; i < 20; i++) {
        mpz_ui_pow_ui(number, chance(input, 2) ? 10 : draw(input, 2, 99), draw(input, 0, 20));
        const uint64_t word = mpz_get_ui(number) * draw(input, 1, 9) - draw(input, 0, 1);
        put_word(&quick, word);
        put_format(&plain, "%lu", word);
    }
    REQUIRE(strcmp(buffer_text(&quick), buffer_text(&plain)) == 0, "%s, not %s", quick.bytes, plain.bytes);
}

void fuzz_bulk(Input *input) {
    static void (*const parts[])(Input *) = {hold_answers, hold_keys, hold_numerals};
    (chance(input, 6) ? PICK(input, parts) : hold_readers)(input);
}
