#include "cli/input/argument.h"

#include "cli/input/bracket.h"

/* `rest` points to what is unread of a string. */
static ssize_t read_string(void *rest, char *bytes, size_t count) {
    const char **const text = rest;
    const size_t length = strnlen(*text, count);
    memcpy(bytes, *text, length);
    *text += length;
    return (ssize_t)length;
}

/* Joins words until their brackets balance, and gives their number. */
static size_t join_words(char *const *words, size_t count, Buffer *text) {
    size_t used = 0;
    ptrdiff_t depth = 0;
    do {
        put(text, used ? " " : "");
        for (const char *at = words[used++]; *at; at++) {
            depth += (strchr("[{(", *at) != NULL) - (strchr("]})", *at) != NULL);
            put_bytes(text, is_line_end(*at) ? " " : at, 1);
        }
    } while (depth > 0 && used < count);
    return used;
}

static size_t offset_of_column(const char *text, uint64_t column) {
    size_t offset = 0;
    for (; column > 1 && text[offset]; column -= (text[offset] & 0xC0) != 0x80)
        offset++;
    return offset;
}

static void add_piles(Scanner *scanner, const char *text, takeaway_position *position) {
    scanner->evaluator = takeaway_context_new();
    if (!scanner->evaluator)
        fail(EXIT_SYSTEM, "out of memory");
    for (bool is_zero; scan_gap(scanner) == NEXT_NUMBER && scan_pile(scanner, position, &is_zero);)
        continue;
    const Fault *const fault = &scanner->source.fault;
    if (fault->exit == EXIT_BAD_INPUT)
        fail_in_argument("PILE", text, offset_of_column(text, fault->place.column), fault->cause);
    if (fault->exit != EXIT_ANSWERED)
        fail(fault->exit, "%s%s", fault->exit == EXIT_UNDECIDED ? "undecided: " : "", fault->cause);
    takeaway_context_free(scanner->evaluator);
}

size_t add_listed_piles(takeaway_context *context, char *const *words, size_t count,
                        takeaway_position *position) {
    const size_t margin = strspn(words[0], " \t");
    if (!strspn(words[0] + margin, "[{("))
        return 0;
    Buffer text = {0};
    const size_t used = join_words(words, count, &text);
    const char *rest = buffer_text(&text);
    /* An argument has no title. */
    Scanner scanner = {{.read = read_string, .data = &rest}, context, .has_read_number = true};
    const bool is_list = at_list(&scanner.source, margin);
    if (is_list)
        add_piles(&scanner, text.bytes, position);
    scanner_free(&scanner);
    buffer_free(&text);
    return is_list ? used : 0;
}
