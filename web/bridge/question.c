#include "question.h"

#include <stdio.h>

#include "front/input/typed.h"

/* A phone gives a tab little more. */
static const size_t most_memory = (size_t)512 << 20;

bool reply_with_failure(Question *question, Exit exit, const char *field, size_t offset,
                        const char *message) {
    Json *const reply = &question->reply;
    question->text.length = 0;
    *reply = json_start(&question->text);
    json_open(reply, "failure", '{');
    json_string(reply, "kind", exit == EXIT_BAD_INPUT ? "input" : "undecided");
    json_string(reply, "message", message);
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
