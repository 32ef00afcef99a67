#include "cli/answers.h"
#include "cli/commands/emit.h"
#include "cli/operands.h"
#include "cli/points.h"
#include "cli/reading.h"
#include "cli/setup.h"
#include "cli/templates.h"
#include "front/output/compiled.h"

typedef struct {
    Answers answers;
    Reading reading;
    Compiled compiled;
    NamedValues values;
    mpz_t last; /* 0 without --last */
} Solving;

static void end_group(Reader *reader) {
    end_joined_line(&((Solving *)reader->data)->answers);
}

/* Records the failure; and where a layout gave one pile to a game of several, the way out. */
static bool fail_position(Reader *reader, takeaway_status status) {
    const uint64_t needed = takeaway_game_trait(reader->game, TAKEAWAY_PILES_NEEDED);
    BUFFER(cause);
    put(&cause, answer_failure(&((Solving *)reader->data)->answers));
    if (status == TAKEAWAY_BAD_INPUT && reader->layout && takeaway_position_size(reader->position) == 1 &&
        needed)
        put_format(&cause,
                   needed == 2 ? "; to read two for each case, give --layout 'n n'"
                               : "; to read them all, give --layout 'n[%lu]'",
                   needed);
    return source_fail(&reader->scanner.source, exit_for(status), reader->start, "%s", buffer_text(&cause));
}

static bool answer_from_input(Reader *reader) {
    Solving *const solving = reader->data;
    if (reader->scanner.title_lines)
        give_notes(&solving->reading);
    mpz_srcptr last = reader->layout && reader->layout->last_move
                          ? solving->values.fields[reader->layout->last_move]
                          : solving->last;
    takeaway_status status = mpz_sgn(last) ? takeaway_position_set_last(reader->position, last) : TAKEAWAY_OK;
    if (status == TAKEAWAY_OK)
        status = write_answer(&solving->answers, reader->position);
    return status == TAKEAWAY_OK || fail_position(reader, status);
}

static bool compile_stand_in(Solving *solving, takeaway_position *position, mp_limb_t stand_in) {
    const mpz_t pile = MPZ_ROINIT_N(&stand_in, stand_in != 0);
    const bool is_answered =
        check_memory(takeaway_position_add(position, pile)) == TAKEAWAY_OK &&
        check_memory(put_joined_answer(&solving->answers, position, ANY_CASE)) == TAKEAWAY_OK;
    takeaway_position_clear(position);
    if (is_answered)
        compile_answer(&solving->compiled, stand_in, &solving->answers.text);
    solving->answers.text.length = 0;
    return is_answered;
}

static size_t answer_stand_ins(void *data, const uint64_t *stand_ins, size_t count) {
    Solving *const solving = data;
    Answers *const answers = &solving->answers;
    give_notes(&solving->reading);
    size_t done = 0;
    while (done < count) {
        const size_t copied = put_compiled(&answers->text, &solving->compiled, stand_ins + done, count - done,
                                           answers->cases + 1);
        if (copied)
            send_answers(answers, copied);
        else if (!compile_stand_in(solving, solving->reading.reader.position, stand_ins[done]))
            break;
        done += copied;
    }
    return done;
}

/* Whether a pile's answer depends on nothing but its stand-in, and a case number that is only copied. */
static bool stand_ins_suffice(const Solving *solving, const Layout *layout) {
    const AnswerStyle *const style = &solving->answers.style;
    bool suffice = !style->explain && !answer_needs_whole_piles(style) && !mpz_sgn(solving->last) &&
                   !((style->win.operands | style->lose.operands) >> SLOT_CASE & 1) &&
                   !(layout && layout->purpose == READS_SUMS);
    for (size_t i = 0; layout && i < layout->count; i++)
        suffice = suffice && !layout->fields[i].is_needed;
    for (size_t i = 0; i < style->win.parameter_count; i++)
        suffice = suffice && given_value(style->values, style->win.parameters[i].name);
    for (size_t i = 0; i < style->lose.parameter_count; i++)
        suffice = suffice && given_value(style->values, style->lose.parameters[i].name);
    return suffice;
}

static void solve_input(const Arguments *arguments, Solving *solving, const GivenPosition *given,
                        const Layout *layout) {
    const AnswerStyle *const style = &solving->answers.style;
    Reader *const reader = &solving->reading.reader;
    reading_open(&solving->reading, arguments, style->context, &solving->values);
    const bool has_values = (style->win.slots | style->lose.slots) >> SLOT_VALUE & 1;
    Bulk bulk = {given->games[0],
                 has_values ? TAKEAWAY_NIM_VALUES : TAKEAWAY_OUTCOMES,
                 &solving->reading.file,
                 thread_count(arguments),
                 READ_SIZE,
                 answer_stand_ins,
                 .data = solving};
    reader->position = given->position;
    reader->game = given->games[0];
    reader->answer = answer_from_input;
    reader->end_group = end_group;
    reader->data = solving;
    reader->bulk = stand_ins_suffice(solving, layout) ? &bulk : NULL;
    read_all(&solving->reading);
    reader->bulk = NULL;
    bulk_free(&bulk);
    compiled_free(&solving->compiled);
}

static void check_input_options(const Arguments *arguments) {
    static const OptionId input_options[] = {OPTION_INPUT,      OPTION_LAYOUT, OPTION_COUNTED,
                                             OPTION_UNTIL_ZERO, OPTION_COMMAS, OPTION_SUM};
    for (size_t i = 0; arguments->operand_count > 1 && i < sizeof input_options / sizeof *input_options; i++)
        if (has(arguments, input_options[i]))
            fail(EXIT_BAD_INPUT, "%s describes input, and can't be used with PILE arguments",
                 options[input_options[i]].name);
    if (has(arguments, OPTION_SUM) && !has(arguments, OPTION_LAYOUT))
        fail(EXIT_BAD_INPUT, "--sum needs a layout with a group, as in --layout 'c (n k)[c]'");
}

static void solve(const Arguments *arguments, Solving *solving) {
    AnswerStyle *const style = &solving->answers.style;
    Layout layout = {.purpose = has(arguments, OPTION_SUM) ? READS_SUMS : READS_POSITIONS};
    check_input_options(arguments);
    const bool has_layout = layout_text(arguments) != NULL;
    takeaway_context *const context = style->context = open_context(arguments);
    bind_given(arguments, context, &solving->values.given);
    takeaway_game *const game =
        has_layout ? open_game_with_layout(arguments, context, &layout, (const char *const[]){NULL})
                   : open_game(context, arguments);
    solving->values.last = read_option(arguments, OPTION_LAST, solving->last);
    solving->values.layout = has_layout ? &layout : NULL;
    style->values = &solving->values;
    check_template_names(&style->win, style->values);
    check_template_names(&style->lose, style->values);
    check_template_names(&style->move, style->values);
    answers_fit_game(&solving->answers, game);
    const takeaway_keep keep = answer_needs_whole_piles(style) || layout.purpose == READS_SUMS
                                   ? TAKEAWAY_KEEP_WHOLE
                               : layout.has_late_parameter ? TAKEAWAY_KEEP_DIGITS
                                                           : TAKEAWAY_KEEP_NEEDED;
    GivenPosition given = open_position(context, arguments, game, keep);
    for (size_t i = 1; i < given.count; i++)
        answers_fit_game(&solving->answers, given.games[i]);
    if (has(arguments, OPTION_EMIT)) {
        emit_program(arguments, context, game, &solving->values);
    } else if (arguments->operand_count == 1) {
        solve_input(arguments, solving, &given, solving->values.layout);
    } else {
        const takeaway_status status = write_answer(&solving->answers, given.position);
        if (status != TAKEAWAY_OK)
            fail_with(status, answer_failure(&solving->answers));
    }
    given_position_free(&given);
    point_free(&solving->values.given);
    solving->values.layout = NULL;
    takeaway_context_free(context);
}

Exit run_solve(const Arguments *arguments) {
    Solving solving = {0};
    mpz_init(solving.last);
    answers_open(&solving.answers, arguments, NULL, NULL);
    if (has(arguments, OPTION_EMIT))
        language_to_emit(arguments);
    solve(arguments, &solving);
    answers_close(&solving.answers);
    mpz_clear(solving.last);
    return EXIT_ANSWERED;
}
