#include "cli/input/argument.h"

#include "cli/errors.h"
#include "front/input/typed.h"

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

static void add_piles(takeaway_context *context, const char *text, takeaway_position *position) {
    size_t offset;
    const Fault fault = add_typed_piles(context, text, position, &offset);
    if (fault.exit == EXIT_BAD_INPUT)
        fail_in_argument("PILE", text, offset, fault.cause);
    if (fault.exit != EXIT_ANSWERED)
        fail(fault.exit, "%s%s%s", fault.exit == EXIT_UNDECIDED ? "undecided: " : "", fault.cause,
             way_out(fault.remedy));
}

size_t add_listed_piles(takeaway_context *context, char *const *words, size_t count,
                        takeaway_position *position) {
    if (!strspn(words[0] + strspn(words[0], " \t"), "[{("))
        return 0;
    Buffer text = {0};
    const size_t used = join_words(words, count, &text);
    const bool is_list = starts_list(buffer_text(&text));
    if (is_list)
        add_piles(context, text.bytes, position);
    buffer_free(&text);
    return is_list ? used : 0;
}
