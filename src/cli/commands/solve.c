#include "cli/answerer.h"
#include "cli/commands/emit.h"
#include "cli/operands.h"
#include "cli/points.h"
#include "cli/reading.h"
#include "cli/setup.h"
#include "cli/templates.h"

/* Solving so many piles takes about as long as making a deputy. */
enum { SOLVED_ALONE = 1 << 12 };

typedef struct {
    Answerer answerer;
    Reading reading;
} Solving;

static void end_group(Reader *reader) {
    end_joined_line(&((Solving *)reader->data)->answerer.answers);
}

/* Records the failure; and where a layout gave one pile to a game of several, the way out. */
static bool fail_position(Reader *reader, takeaway_status status) {
    const uint64_t needed = takeaway_game_trait(reader->game, TAKEAWAY_PILES_NEEDED);
    BUFFER(cause);
    put(&cause, answer_failure(&((Solving *)reader->data)->answerer.answers));
    if (status == TAKEAWAY_BAD_INPUT && reader->layout && takeaway_position_size(reader->position) == 1 &&
        needed)
        put_format(&cause,
                   needed == 2 ? "; to read two for each case, give --layout 'n n'"
                               : "; to read them all, give --layout 'n[%lu]'",
                   needed);
    return source_fail(&reader->scanner.source, exit_for(status), reader->start, "%s", buffer_text(&cause));
}

static void send_cases(void *data, uint64_t count) {
    Solving *const solving = data;
    if (solving->reading.reader.scanner.title_lines)
        give_notes(&solving->reading);
    send_answers(&solving->answerer.answers, count);
}

static bool answer_from_input(Reader *reader) {
    Answerer *const answerer = &((Solving *)reader->data)->answerer;
    const takeaway_status status = reader->bulk && reader->bulk->failure != TAKEAWAY_OK
                                       ? reader->bulk->failure
                                       : put_case(answerer, answerer->answers.cases + 1);
    if (status == TAKEAWAY_OK)
        send_cases(reader->data, 1);
    return status == TAKEAWAY_OK || fail_position(reader, status);
}

static void solve_input(const Arguments *arguments, Solving *solving) {
    Answerer *const answerer = &solving->answerer;
    Reader *const reader = &solving->reading.reader;
    reading_open(&solving->reading, arguments, answerer->answers.style.context, &answerer->values);
    Bulk bulk = {answerer,   &solving->reading.file, thread_count(arguments), READ_SIZE, SOLVED_ALONE,
                 send_cases, .data = solving};
    reader->position = answerer->position;
    reader->game = answerer->game;
    reader->answer = answer_from_input;
    reader->end_group = end_group;
    reader->data = solving;
    reader->bulk = bulk_open(&bulk) ? &bulk : NULL;
    read_all(&solving->reading);
    reader->bulk = NULL;
    bulk_free(&bulk);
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
    Answerer *const answerer = &solving->answerer;
    const AnswerStyle *const style = &answerer->answers.style;
    Layout layout = {.purpose = has(arguments, OPTION_SUM) ? READS_SUMS : READS_POSITIONS};
    check_input_options(arguments);
    const bool has_layout = layout_text(arguments) != NULL;
    takeaway_context *const context = open_context(arguments);
    bind_given(arguments, context, &answerer->values.given);
    takeaway_game *const game =
        has_layout ? open_game_with_layout(arguments, context, &layout, (const char *const[]){NULL})
                   : open_game(context, arguments);
    answerer->values.layout = has_layout ? &layout : NULL;
    answerer_fit(answerer, context, game);
    check_template_names(&style->win, style->values);
    check_template_names(&style->lose, style->values);
    check_template_names(&style->move, style->values);
    GivenPosition given = open_position(context, arguments, game, answerer->keep);
    answerer->position = given.position;
    for (size_t i = 1; i < given.count; i++)
        answers_fit_game(&answerer->answers, given.games[i]);
    if (has(arguments, OPTION_EMIT)) {
        emit_program(arguments, context, game, &answerer->values);
    } else if (arguments->operand_count == 1) {
        solve_input(arguments, solving);
    } else {
        const takeaway_status status = write_answer(&answerer->answers, given.position);
        if (status != TAKEAWAY_OK)
            fail_with(status, answer_failure(&answerer->answers));
    }
    given_position_free(&given);
    answerer->values.layout = NULL;
    takeaway_context_free(context);
}

Exit run_solve(const Arguments *arguments) {
    Solving solving;
    answerer_open(&solving.answerer, arguments);
    if (has(arguments, OPTION_EMIT))
        language_to_emit(arguments);
    solve(arguments, &solving);
    answerer_close(&solving.answerer);
    return EXIT_ANSWERED;
}
