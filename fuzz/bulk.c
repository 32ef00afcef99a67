/* The bulk reader against the scanner, with reads and slices cut anywhere and on several threads; and
 * compiled answers against those that are written out. */
#include <sys/mman.h>
#include <unistd.h>

#include "cli/input/reader.h"
#include "cli/input/slices.h"
#include "front/output/compiled.h"
#include "support/harness.h"

/* Each rule's stand-ins are those of its period, from one period on. */
static const struct {
    const char *rule;
    uint64_t period;
} rules[] = {{"2^k", 3},
             {"1..8", 9},
             {"3,7", 10},
             {"1..1008", 1009},
             {"1..2^32-2", UINT32_MAX},
             {"1..2^32", 4294967297},
             {"1..2^62-2", 4611686018427387903}};

typedef struct {
    InputFile file;
    size_t block; /* the most that one read gives */
    uint64_t period;
    uint64_t refusing; /* the bulk reader is refused each pile whose stand-in this divides; 0 for none */
    Buffer transcript;
} Trial;

static ssize_t read_block(void *data, char *bytes, size_t count) {
    Trial *const trial = data;
    return read_file(&trial->file, bytes, min_word(count, trial->block));
}

static bool write_position(Reader *reader) {
    Trial *const trial = reader->data;
    INTEGER(pile);
    for (size_t i = 0; i < takeaway_position_size(reader->position); i++) {
        REQUIRE(takeaway_position_pile(reader->position, i, pile) == OK, "pile %zu is missing", i);
        put(&trial->transcript, i ? " " : "");
        put_word(&trial->transcript, mpz_fdiv_ui(pile, trial->period) +
                                         (mpz_cmp_ui(pile, trial->period) < 0 ? 0 : trial->period));
    }
    put(&trial->transcript, "\n");
    return true;
}

static void write_group_end(Reader *reader) {
    put(&((Trial *)reader->data)->transcript, "/\n");
}

static size_t write_stand_ins(void *data, const uint64_t *stand_ins, size_t count) {
    Trial *const trial = data;
    size_t done = 0;
    for (; done < count && (!trial->refusing || stand_ins[done] % trial->refusing); done++) {
        put_word(&trial->transcript, stand_ins[done]);
        put(&trial->transcript, "\n");
    }
    return done;
}

static void draw_pile(Input *input, uint32_t longest, Buffer *text) {
    uint64_t state = draw(input, 0, 255);
    const bool is_round = state % 8 == 1;
    for (uint32_t length = draw_size(input, longest), done = 0; done < length; done++) {
        state = state * 6364136223846793005 + 1442695040888963407;
        put_char(text, (char)('0' + (is_round && done != length / 3 ? 0 : (state >> 33) % 10)));
    }
}

/* Mostly one separator, so that the text stays plain for long enough to be split. */
static void draw_text_of_piles(Input *input, Buffer *text) {
    static const char *const usual[] = {"\n", "\n", "\r\n", " ", ",", ";", "\t", ", ", "\r", " \n\n", ",\n"};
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
                                      ".0 ",    "                    "};
    static const char *const starts[] = {"", "", "", "pile\n", "\xEF\xBB\xBF", "40\n", "["};
    const char *const separator = PICK(input, usual);
    const uint32_t longest = chance(input, 2) ? 5 : 400;
    const uint32_t oddness = chance(input, 2) ? 8 : 64;
    put(text, PICK(input, starts));
    for (uint32_t piles = draw(input, 1, 70); piles--;) {
        draw_pile(input, longest, text);
        put(text, chance(input, oddness) ? PICK(input, odd) : piles || chance(input, 2) ? separator : "");
    }
}

static void transcribe_file(Reader reader, Trial *trial) {
    lseek(trial->file.descriptor, 0, SEEK_SET);
    reader.scanner.source = (Source){.read = read_block, .data = trial};
    reader.data = trial;
    const Fault *const fault = &reader.scanner.source.fault;
    if (!read_positions(&reader))
        put_format(&trial->transcript, "%lu:%lu: %s\n", fault->place.line, fault->place.column, fault->cause);
    const Place end = source_place(&reader.scanner.source);
    put_format(&trial->transcript, "to %lu:%lu, with %lu titles", end.line, end.column,
               reader.scanner.title_lines);
    takeaway_position_clear(reader.position);
    scanner_free(&reader.scanner);
}

static void hold_readers(Input *input) {
    static const char *const layouts[] = {NULL, NULL, "n", "n", "n", "c (n)[c]", "(n)[7]"};
    static Layout layout;
    const char *const layout_text = PICK(input, layouts);
    const uint32_t choice = draw(input, 0, COUNT_OF(rules) - 1);
    Subject subject = subject_open(input, rules[choice].rule, false);
    REQUIRE(!layout_text || layout_parse(&layout, layout_text), "%s", layout.cause);
    Reader reader = {{.context = subject.owner, takeaway_context_new(), (Commas)draw(input, 0, 2)},
                     .layout = layout_text ? &layout : NULL,
                     .counted = layout_text && chance(input, 4),
                     .answer = write_position,
                     .end_group = write_group_end};
    reader.until_zero = layout_text && layout_head(&layout) && !reader.counted && chance(input, 3);
    REQUIRE_OK(subject.context, takeaway_position_new(subject.game, TAKEAWAY_KEEP_WHOLE, &reader.position));
    Trial fast = {
        .block = draw_size(input, 600), rules[choice].period, chance(input, 3) ? draw(input, 2, 40) : 0};
    Bulk bulk = {subject.game,
                 TAKEAWAY_NIM_VALUES,
                 &fast.file,
                 chance(input, 4) ? 3 : 1,
                 LEAST_SLICE_BYTES - 1 + draw_size(input, 1200),
                 write_stand_ins,
                 .data = &fast};
    Buffer text = {0};
    draw_text_of_piles(input, &text);
    const int descriptor = memfd_create("piles", 0);
    REQUIRE(write(descriptor, text.bytes, text.length) == (ssize_t)text.length, "%s",
            "can't write the piles");
    fast.file = input_file(descriptor, "piles");
    Trial plain = {fast.file, SIZE_MAX, .period = fast.period};
    transcribe_file(reader, &plain);
    reader.bulk = &bulk;
    transcribe_file(reader, &fast);
    REQUIRE(strcmp(buffer_text(&plain.transcript), buffer_text(&fast.transcript)) == 0,
            "%s\nby the scanner:\n%s\nin slices of %zu:\n%s", buffer_text(&text), plain.transcript.bytes,
            bulk.slice_bytes, fast.transcript.bytes);
    close(descriptor);
    bulk_free(&bulk);
    buffer_free(&text);
    buffer_free(&plain.transcript);
    buffer_free(&fast.transcript);
    takeaway_position_free(reader.position);
    takeaway_context_free(reader.scanner.evaluator);
    subject_close(&subject);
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
        compile_answer(&compiled, stand_ins[done], &texts[2]);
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

void fuzz_bulk(Input *input) {
    (chance(input, 16) ? hold_answers : hold_readers)(input);
}
