#include "cli/ranges.h"

#include "cli/points.h"
#include "cli/reading.h"

typedef struct {
    RangeQuestion question;
    RangeAnswer *answer;
    void *data;
    Reading reading;
    /* RANGE and --piles have a context of their own. No parameter can be named n, so there a spare letter
     * stands for the layout's n. */
    takeaway_context *numbers;
    Buffer range, piles;
    char name_of_n[2];
} Passes;

/* "A..B". After a failure `*offset` is the place in the text, and `*cause` lasts as the context's error. */
static takeaway_status evaluate_range(takeaway_context *context, const char *text, RangeQuestion *question,
                                      size_t *offset, const char **cause) {
    const char *const dots = strstr(text, "..");
    *offset = strlen(text);
    *cause = "a range is written A..B, with both ends";
    if (!dots)
        return TAKEAWAY_BAD_INPUT;
    BUFFER(left);
    put_bytes(&left, text, (size_t)(dots - text));
    takeaway_status status = takeaway_evaluate(context, buffer_text(&left), question->first);
    const size_t start = status == TAKEAWAY_OK ? left.length + 2 : 0;
    if (status == TAKEAWAY_OK)
        status = takeaway_evaluate(context, text + start, question->last);
    *cause = takeaway_error(context, offset);
    *offset = start + (*offset == SIZE_MAX ? 0 : *offset);
    if (status != TAKEAWAY_OK || mpz_sgn(question->first) >= 0)
        return status;
    *offset = 0;
    *cause = "a pile can't be negative";
    return TAKEAWAY_BAD_INPUT;
}

static void copy_renaming_n(const Passes *passes, const char *text, Buffer *copy) {
    put(copy, text);
    buffer_text(copy);
    for (const char *at = text; (at = find_word(text, at, "n")); at++)
        copy->bytes[at - text] = passes->name_of_n[0];
}

static bool read_numbers(Passes *passes) {
    Reader *const reader = &passes->reading.reader;
    for (size_t i = 0; i < reader->layout->count; i++) {
        const Field *const field = &reader->layout->fields[i];
        if (field->is_read_elsewhere)
            require(takeaway_bind(passes->numbers, strcmp(field->name, "n") ? field->name : passes->name_of_n,
                                  reader->values[i]),
                    passes->numbers);
    }
    size_t offset;
    const char *cause;
    takeaway_status status =
        evaluate_range(passes->numbers, passes->range.bytes, &passes->question, &offset, &cause);
    if (status != TAKEAWAY_OK)
        return source_fail(&reader->scanner.source, exit_for(status), reader->start, "in RANGE, %s", cause);
    status = takeaway_evaluate(passes->numbers, passes->piles.bytes, passes->question.piles);
    return status == TAKEAWAY_OK || source_fail(&reader->scanner.source, exit_for(status), reader->start,
                                                "in --piles, %s", takeaway_error(passes->numbers, NULL));
}

static bool answer_pass(Reader *reader) {
    Passes *const passes = reader->data;
    RangeQuestion *const question = &passes->question;
    give_notes(&passes->reading);
    if (!read_numbers(passes))
        return false;
    const takeaway_status status = passes->answer(passes->data, question);
    return question->cause
               ? source_fail(&reader->scanner.source, exit_for(status), reader->start, "%s", question->cause)
               : source_check(&reader->scanner.source, status, question->context, reader->start);
}

static void answer_passes(const Arguments *arguments, Passes *passes, const char *piles) {
    RangeQuestion *const question = &passes->question;
    const char *const range = arguments->operands[1];
    Layout layout = {.purpose = READS_PARAMETERS};
    question->game = open_game_with_layout(arguments, question->context, &layout,
                                           (const char *const[]){range, piles, NULL});
    passes->name_of_n[0] = 'A';
    while (passes->name_of_n[0] < 'Z' &&
           (strchr(range, passes->name_of_n[0]) || strchr(piles, passes->name_of_n[0])))
        passes->name_of_n[0]++;
    if (!layout_has_field(&layout, "n"))
        passes->name_of_n[0] = 'n';
    copy_renaming_n(passes, range, &passes->range);
    copy_renaming_n(passes, piles, &passes->piles);
    passes->numbers = plain_context();
    bind_parameters(arguments, passes->numbers, NULL);
    reading_open(&passes->reading, arguments, question->context, &layout);
    passes->reading.reader.answer = answer_pass;
    passes->reading.reader.data = passes;
    read_all(&passes->reading);
    takeaway_context_free(passes->numbers);
    buffer_free(&passes->range);
    buffer_free(&passes->piles);
}

static void answer_once(const Arguments *arguments, Passes *passes, const char *piles) {
    RangeQuestion *const question = &passes->question;
    if (has(arguments, OPTION_INPUT) || has(arguments, OPTION_COMMAS))
        fail(EXIT_BAD_INPUT, "'%s' reads input only with --layout, --counted or --until-zero",
             commands[arguments->command].name);
    question->game = open_game(question->context, arguments);
    size_t offset;
    const char *cause;
    takeaway_status status =
        evaluate_range(question->context, arguments->operands[1], question, &offset, &cause);
    if (status == TAKEAWAY_BAD_INPUT)
        fail_in_argument("RANGE", arguments->operands[1], offset, cause);
    require(status, question->context);
    if (mpz_cmp(question->first, question->last) > 0)
        fail_in_argument("RANGE", arguments->operands[1], 0, "this range is empty");
    evaluate_natural(question->context, "--piles", piles, question->piles);
    status = passes->answer(passes->data, question);
    if (question->cause)
        fail_with(status, question->cause);
    require(status, question->context);
}

void answer_ranges(const Arguments *arguments, RangeAnswer *answer, void *data) {
    Passes passes = {{.context = open_context(arguments)}, answer, .data = data};
    RangeQuestion *const question = &passes.question;
    bind_parameters(arguments, question->context, NULL);
    mpz_inits(question->first, question->last, question->piles, NULL);
    (layout_text(arguments) ? answer_passes : answer_once)(
        arguments, &passes, has(arguments, OPTION_PILES) ? arguments->values[OPTION_PILES] : "1");
    mpz_clears(question->first, question->last, question->piles, NULL);
    takeaway_game_free(question->game);
    takeaway_context_free(question->context);
}
