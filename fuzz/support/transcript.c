#include "support/transcript.h"

#include "support/harness.h"

ssize_t read_held(void *data, char *bytes, size_t count) {
    HeldInput *const memory = data;
    count = min_word(count, min_word(memory->size, memory->block));
    if (count)
        memcpy(bytes, memory->bytes, count);
    memory->bytes += count;
    memory->size -= count;
    return (ssize_t)count;
}

static bool write_position(Reader *reader) {
    INTEGER(pile);
    for (size_t i = 0; i < takeaway_position_size(reader->position); i++) {
        REQUIRE(takeaway_position_pile(reader->position, i, pile) == OK, "pile %zu is missing", i);
        put_format(reader->data, "%s%Zd", i ? " " : "", pile);
    }
    put(reader->data, "\n");
    return true;
}

static void write_group_end(Reader *reader) {
    put(reader->data, "/\n");
}

void transcribe(const Reading *reading, const char *bytes, size_t size, Buffer *transcript) {
    static Layout layout;
    HeldInput memory = {bytes, size, reading->block};
    Subject subject = subject_open(&(Input){0}, "nim", false);
    NamedValues values = {.layout = &layout};
    ComputedFields computed = {&values, .evaluator = takeaway_context_new()};
    Reader reader = {.scanner = {{.read = read_held, .data = &memory},
                                 subject.owner,
                                 takeaway_context_new(),
                                 reading->commas},
                     .layout = reading->layout ? &layout : NULL,
                     .counted = reading->counted,
                     .until_zero = reading->until_zero,
                     .values = &values,
                     .computed = &computed,
                     .answer = write_position,
                     .end_group = write_group_end,
                     .data = transcript};
    REQUIRE(!reading->layout || layout_parse(&layout, reading->layout), "%s", layout.cause);
    const char *const cause = reading->layout ? computed_parse(&computed, &(size_t){0}) : NULL;
    REQUIRE(!cause, "%s: %s", reading->layout, cause);
    REQUIRE_OK(subject.context, takeaway_position_new(subject.game, TAKEAWAY_KEEP_WHOLE, &reader.position));
    const Fault *const fault = &reader.scanner.source.fault;
    REQUIRE(read_positions(&reader) == (fault->exit == EXIT_ANSWERED), "a stop and a fault go together");
    if (fault->exit != EXIT_ANSWERED)
        put_format(transcript, "%lu:%lu: %s", fault->place.line, fault->place.column, fault->cause);
    takeaway_position_free(reader.position);
    takeaway_context_free(reader.scanner.evaluator);
    computed_free(&computed);
    scanner_free(&reader.scanner);
    subject_close(&subject);
}
