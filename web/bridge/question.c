#include "question.h"

#include <stdio.h>

#include "base/advice.h"
#include "front/input/typed.h"

/* A phone gives a tab little more. */
static const size_t most_memory = (size_t)512 << 20;

/* The length of the advice with which the text starts, or 0. The page has none of these settings. */
static size_t advice_length(const char *text) {
    static const char *const advice[] = {ADVISE_BINDING, ADVISE_MID_GAME, ADVISE_TWO_PILES, ADVISE_MORE_TIME,
                                         ADVISE_MORE_MEMORY};
    for (size_t i = 0; i < sizeof advice / sizeof *advice; i++)
        if (*text == *advice[i] && strncmp(text, advice[i], strlen(advice[i])) == 0)
            return strlen(advice[i]);
    return 0;
}

void add_message(Question *question, const char *key, const char *message) {
    if (!message)
        return;
    Buffer kept = {0};
    while (*message) {
        const size_t length = advice_length(message);
        if (length)
            message += length;
        else
            put_char(&kept, *message++);
    }
    json_string(&question->reply, key, buffer_text(&kept));
    buffer_free(&kept);
}

static bool reply_with_failure(Question *question, Exit exit, const char *field, size_t offset,
                               const char *message) {
    Json *const reply = &question->reply;
    question->text.length = 0;
    *reply = json_start(&question->text);
    json_open(reply, "failure", '{');
    json_string(reply, "kind", exit == EXIT_BAD_INPUT ? "input" : "undecided");
    add_message(question, "message", message);
    if (exit == EXIT_BAD_INPUT)
        json_optional(reply, "field", field);
    if (offset != SIZE_MAX)
        json_small_number(reply, "offset", offset);
    json_close(reply, '}');
    return false;
}

bool succeeded(Question *question, takeaway_status status, const char *field) {
    if (status == TAKEAWAY_OK)
        return true;
    size_t offset;
    const char *const message = takeaway_error(question->context, &offset);
    return reply_with_failure(question, exit_for(status), field, offset, message);
}

/* The worker passes each line of standard output on to the page. */
static bool print_progress(void *data, uint64_t done, uint64_t total) {
    (void)data;
    return printf("%.0f %.0f\n", (double)done, (double)total) > 0;
}

bool question_open(Question *question) {
    question->reply = json_start(&question->text);
    question->context = takeaway_context_new();
    if (!question->context)
        return reply_with_failure(question, EXIT_SYSTEM, NULL, SIZE_MAX, "out of memory");
    takeaway_set_max_memory(question->context, most_memory);
    takeaway_set_threads(question->context, 1);
    takeaway_set_progress(question->context, print_progress, NULL);
    const takeaway_convention convention = question->misere ? TAKEAWAY_MISERE : TAKEAWAY_NORMAL;
    return succeeded(question,
                     takeaway_game_new(question->context, question->rule, convention, &question->game),
                     "rule") &&
           succeeded(question,
                     takeaway_position_new(question->game, TAKEAWAY_KEEP_WHOLE, &question->position), NULL);
}

void question_close(Question *question) {
    json_close(&question->reply, '}');
    takeaway_position_free(question->position);
    takeaway_game_free(question->game);
    takeaway_context_free(question->context);
}

bool set_up_piles(Question *question) {
    takeaway_position_clear(question->position);
    size_t offset;
    const Fault fault = add_typed_piles(question->context, question->piles, question->position, &offset);
    if (fault.exit != EXIT_ANSWERED)
        return reply_with_failure(question, fault.exit, "piles", offset, fault.cause);
    return takeaway_position_size(question->position) ||
           reply_with_failure(question, EXIT_BAD_INPUT, "piles", 0,
                              "give at least one pile, such as 100 or 10^150");
}
