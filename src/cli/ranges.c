#include "cli/ranges.h"

#include <stdlib.h>

#include "cli/points.h"
#include "cli/reading.h"

enum { MOST_PILES = 1000000 };

typedef struct {
    Buffer text; /* with n renamed, under a layout */
    mpz_t first, last;
} Range;

typedef struct {
    const Arguments *arguments;
    RangeQuestion question;
    RangeAnswer *answer;
    void *data;
    const Template *const *templates;
    Reading reading;
    Range *ranges;
    size_t range_count;
    mpz_srcptr *ends; /* of the box */
    /* RANGE and --piles have a context of their own. No parameter can be named n, so there a spare letter
     * stands for the layout's n. */
    takeaway_context *numbers;
    Buffer piles;
    char name_of_n[2];
} Passes;

/* "A..B". After a failure `*offset` is the place in the text, and `*cause` lasts as the context's error. */
static takeaway_status evaluate_range(takeaway_context *context, Range *range, size_t *offset,
                                      const char **cause) {
    const char *const text = buffer_text(&range->text);
    const char *const dots = strstr(text, "..");
    *offset = strlen(text);
    *cause = "a range is written A..B, with both ends";
    if (!dots)
        return TAKEAWAY_BAD_INPUT;
    BUFFER(left);
    put_bytes(&left, text, (size_t)(dots - text));
    takeaway_status status = takeaway_evaluate(context, buffer_text(&left), range->first);
    const size_t start = status == TAKEAWAY_OK ? left.length + 2 : 0;
    if (status == TAKEAWAY_OK)
        status = takeaway_evaluate(context, text + start, range->last);
    *cause = takeaway_error(context, offset);
    *offset = start + (*offset == SIZE_MAX ? 0 : *offset);
    if (status != TAKEAWAY_OK || mpz_sgn(range->first) >= 0)
        return status;
    *offset = 0;
    *cause = "a pile can't be negative";
    return TAKEAWAY_BAD_INPUT;
}

/* One range serves all the piles. Without --piles, they are as many as the ranges or the rule say. */
static takeaway_status answer_box(Passes *passes, mpz_srcptr piles) {
    RangeQuestion *const question = &passes->question;
    const uint64_t needed = takeaway_game_trait(question->game, TAKEAWAY_PILES_NEEDED);
    const size_t count = has(passes->arguments, OPTION_PILES)
                             ? (mpz_fits_uint_p(piles) ? mpz_get_ui(piles) : 0)
                         : passes->range_count == 1 && needed ? needed
                                                              : passes->range_count;
    question->cause = count < 1 || count > MOST_PILES ? "the number of piles must be from 1 to 10^6"
                      : passes->range_count > 1 && passes->range_count != count
                          ? "give one RANGE for each pile, or one for all"
                          : NULL;
    if (question->cause)
        return TAKEAWAY_BAD_INPUT;
    passes->ends =
        resize(passes->ends, 2 * question->box.piles * sizeof(mpz_srcptr), 2 * count * sizeof(mpz_srcptr));
    question->box = (takeaway_box){count, passes->ends, passes->ends + count};
    question->is_empty = false;
    for (size_t i = 0; i < count; i++) {
        const Range *const range = &passes->ranges[i % passes->range_count];
        passes->ends[i] = range->first;
        passes->ends[count + i] = range->last;
        question->is_empty = question->is_empty || mpz_cmp(range->first, range->last) > 0;
    }
    return passes->answer(passes->data, question);
}

static void rename_n(const Passes *passes, Buffer *text) {
    buffer_text(text);
    for (const char *at = text->bytes; (at = find_word(text->bytes, at, "n")); at++)
        text->bytes[at - text->bytes] = passes->name_of_n[0];
}

/* --where and --total read the game's own context, in which n is the pile. */
static void bind_fields(Passes *passes) {
    const NamedValues *const values = &passes->question.values;
    for (size_t i = 0; i < values->layout->count; i++) {
        const Field *const field = &values->layout->fields[i];
        const bool is_n = strcmp(field->name, "n") == 0;
        if (field->is_read_elsewhere)
            require(takeaway_bind(passes->numbers, is_n ? passes->name_of_n : field->name, values->fields[i]),
                    passes->numbers);
        if (field->is_read_elsewhere && !is_n &&
            (has(passes->arguments, OPTION_WHERE) || has(passes->arguments, OPTION_TOTAL)))
            require(takeaway_bind(passes->question.context, field->name, values->fields[i]),
                    passes->question.context);
    }
}

static bool answer_pass(Reader *reader) {
    Passes *const passes = reader->data;
    RangeQuestion *const question = &passes->question;
    Source *const source = &reader->scanner.source;
    BIG_NUMBER(piles);
    give_notes(&passes->reading);
    bind_fields(passes);
    for (size_t i = 0; i < passes->range_count; i++) {
        const char *cause;
        const takeaway_status status =
            evaluate_range(passes->numbers, &passes->ranges[i], &(size_t){0}, &cause);
        if (status != TAKEAWAY_OK)
            return source_fail(source, exit_for(status), reader->start, "in RANGE, %s", cause);
    }
    takeaway_status status = takeaway_evaluate(passes->numbers, buffer_text(&passes->piles), piles);
    if (status != TAKEAWAY_OK)
        return source_fail(source, exit_for(status), reader->start, "in --piles, %s",
                           takeaway_error(passes->numbers, NULL));
    status = answer_box(passes, piles);
    return question->cause ? source_fail(source, exit_for(status), reader->start, "%s", question->cause)
                           : source_check(source, status, question->context, reader->start);
}

static void check_templates(const Passes *passes) {
    for (const Template *const *template = passes->templates; *template; template ++)
        check_template_names(*template, &passes->question.values);
}

static void answer_passes(Passes *passes) {
    const Arguments *const arguments = passes->arguments;
    RangeQuestion *const question = &passes->question;
    BUFFER(readers);
    for (size_t i = 1; i < arguments->operand_count; i++)
        put_format(&readers, "%s ", arguments->operands[i]);
    put(&readers, buffer_text(&passes->piles));
    for (OptionId option = OPTION_WHERE; option <= OPTION_TOTAL; option++)
        put_format(&readers, " %s", has(arguments, option) ? arguments->values[option] : "");
    for (const Template *const *template = passes->templates; *template; template ++)
        for (size_t i = 0; i < (*template)->parameter_count; i++)
            put_format(&readers, " %s", (*template)->parameters[i].name);
    Layout layout = {.purpose = READS_PARAMETERS};
    question->game = open_game_with_layout(arguments, question->context, &layout,
                                           (const char *const[]){buffer_text(&readers), NULL});
    question->values.layout = &layout;
    check_templates(passes);
    passes->name_of_n[0] = 'A';
    while (passes->name_of_n[0] < 'Z' && strchr(readers.bytes, passes->name_of_n[0]))
        passes->name_of_n[0]++;
    if (!layout_has_field(&layout, "n"))
        passes->name_of_n[0] = 'n';
    for (size_t i = 0; i < passes->range_count; i++)
        rename_n(passes, &passes->ranges[i].text);
    rename_n(passes, &passes->piles);
    passes->numbers = plain_context();
    bind_parameters(arguments, passes->numbers, NULL);
    reading_open(&passes->reading, arguments, question->context, &question->values);
    passes->reading.reader.answer = answer_pass;
    passes->reading.reader.data = passes;
    read_all(&passes->reading);
    takeaway_context_free(passes->numbers);
    question->values.layout = NULL;
}

static void answer_once(Passes *passes) {
    const Arguments *const arguments = passes->arguments;
    RangeQuestion *const question = &passes->question;
    if (has(arguments, OPTION_INPUT) || has(arguments, OPTION_COMMAS))
        fail(EXIT_BAD_INPUT, "'%s' reads input only with --layout, --counted or --until-zero",
             commands[arguments->command].name);
    question->game = open_game(question->context, arguments);
    check_templates(passes);
    for (Range *range = passes->ranges; range < passes->ranges + passes->range_count; range++) {
        size_t offset;
        const char *cause;
        const takeaway_status status = evaluate_range(question->context, range, &offset, &cause);
        if (status == TAKEAWAY_BAD_INPUT && range > passes->ranges && has(arguments, OPTION_GRID) &&
            !strchr(range->text.bytes, '.'))
            cause = "a range is written A..B, with both ends; a width is written --grid=COLUMNS";
        if (status == TAKEAWAY_BAD_INPUT)
            fail_in_argument("RANGE", range->text.bytes, offset, cause);
        require(status, question->context);
        if (mpz_cmp(range->first, range->last) > 0)
            fail_in_argument("RANGE", range->text.bytes, 0, "this range is empty");
    }
    BIG_NUMBER(piles);
    evaluate_natural(question->context, "--piles", buffer_text(&passes->piles), piles);
    const takeaway_status status = answer_box(passes, piles);
    if (question->cause)
        fail_with(status, question->cause);
    require(status, question->context);
}

void answer_ranges(const Arguments *arguments, const Template *const *templates, RangeAnswer *answer,
                   void *data) {
    Passes passes = {arguments, {.context = open_context(arguments)},       answer, data,
                     templates, .range_count = arguments->operand_count - 1};
    bind_given(arguments, passes.question.context, &passes.question.values.given);
    passes.ranges = resize(NULL, 0, passes.range_count * sizeof(Range));
    for (size_t i = 0; i < passes.range_count; i++) {
        put(&passes.ranges[i].text, arguments->operands[1 + i]);
        mpz_inits(passes.ranges[i].first, passes.ranges[i].last, NULL);
    }
    put(&passes.piles, has(arguments, OPTION_PILES) ? arguments->values[OPTION_PILES] : "1");
    (layout_text(arguments) ? answer_passes : answer_once)(&passes);
    for (size_t i = 0; i < passes.range_count; i++) {
        buffer_free(&passes.ranges[i].text);
        mpz_clears(passes.ranges[i].first, passes.ranges[i].last, NULL);
    }
    free(passes.ranges);
    free(passes.ends);
    point_free(&passes.question.values.given);
    buffer_free(&passes.piles);
    takeaway_game_free(passes.question.game);
    takeaway_context_free(passes.question.context);
}
