#include "cli/commands/solve_program.h"
#include "cli/input/reader.h"
#include "cli/setup.h"
#include "emit/answer.h"
#include "emit/compiled.h"

enum { DEFAULT_MAX_MOVES = 1000 };

typedef struct {
    AnswerStyle style;
    Template join; /* absent where each answer ends its line */
    bool line_is_open;
    uint64_t cases;
    Buffer text;
    InputFile file;
    bool has_noted_commas;
    Compiled compiled;
    mpz_t last; /* 0 without --last */
} Solving;

static void read_template(const Arguments *arguments, OptionId option, const char *otherwise,
                          unsigned allowed, Template *template) {
    const char *const text = has(arguments, option) ? arguments->values[option] : otherwise;
    size_t offset;
    const char *const cause = text ? template_parse(template, text, allowed, &offset) : NULL;
    if (cause)
        fail_in_argument(options[option].name, text, offset, cause);
}

static void read_style(const Arguments *arguments, Solving *solving) {
    AnswerStyle *const style = &solving->style;
    REFUSE_TOGETHER(arguments, OPTION_JSON, OPTION_WIN, OPTION_LOSE, OPTION_MOVE, OPTION_JOIN);
    REFUSE_TOGETHER(arguments, OPTION_EXPLAIN, OPTION_JOIN);
    style->json = has(arguments, OPTION_JSON);
    style->all = has(arguments, OPTION_ALL);
    style->explain = has(arguments, OPTION_EXPLAIN);
    style->max_moves = read_count(arguments, OPTION_MAX_MOVES, UINT64_MAX, DEFAULT_MAX_MOVES);
    read_template(arguments, OPTION_WIN, NULL, ALL_SLOTS, &style->win);
    read_template(arguments, OPTION_LOSE, NULL, ALL_SLOTS, &style->lose);
    read_template(arguments, OPTION_MOVE, "{take}", SLOTS_OF_MOVE, &style->move);
    read_template(arguments, OPTION_JOIN, NULL, 0, &solving->join);
    const unsigned slots = style->win.slots | style->lose.slots;
    if (has(arguments, OPTION_MISERE) && slots >> SLOT_VALUE & 1)
        fail(EXIT_BAD_INPUT, "{value} can't be used with --misere: misère play has no nim-values");
    if (has(arguments, OPTION_MOVE) && !(slots >> SLOT_MOVES & 1))
        fail(EXIT_BAD_INPUT, "--move needs {moves} in the text of --win");
    if (style->all && has(arguments, OPTION_WIN) && !(slots & NEEDS_ALL_MOVES))
        fail(EXIT_BAD_INPUT, "--all has no effect on the text of --win; put {moves} in it");
    if (has(arguments, OPTION_MAX_MOVES) && !style->all && !(slots & NEEDS_ALL_MOVES))
        fail(EXIT_BAD_INPUT, "--max-moves needs --all, {moves} or {count}");
}

static takeaway_status put_joined_answer(Solving *solving, takeaway_position *position,
                                         uint64_t case_number) {
    put_bytes(&solving->text, solving->join.literal.bytes, solving->join.literal.length);
    const takeaway_status status = put_answer(&solving->text, &solving->style, position, case_number);
    if (!solving->join.count)
        put_char(&solving->text, '\n');
    if (status != TAKEAWAY_OK)
        solving->text.length = 0;
    return status;
}

/* Each answer starts with the text of --join, which the first of a line drops. */
static void send_answers(Solving *solving, uint64_t count) {
    Buffer *const text = &solving->text;
    if (!solving->line_is_open && solving->join.literal.length) {
        text->length -= solving->join.literal.length;
        memmove(text->bytes, text->bytes + solving->join.literal.length, text->length);
    }
    solving->line_is_open = solving->join.count;
    solving->cases += count;
    output_send(text);
}

static takeaway_status write_answer(Solving *solving, takeaway_position *position) {
    const takeaway_status status = put_joined_answer(solving, position, solving->cases + 1);
    if (status == TAKEAWAY_OK)
        send_answers(solving, 1);
    return status;
}

static void end_joined_line(Solving *solving) {
    put_char(&solving->text, '\n');
    output_send(&solving->text);
    solving->line_is_open = false;
}

static void end_group(Reader *reader) {
    if (((Solving *)reader->data)->join.count)
        end_joined_line(reader->data);
}

/* Each note is given once. */
static void give_notes(Solving *solving, Scanner *scanner) {
    if (scanner->title_lines && scanner->has_read_number) {
        output_note("%s: skipped %lu title line%s: %s", solving->file.name, scanner->title_lines,
                    scanner->title_lines == 1 ? "" : "s", buffer_text(&scanner->titles));
        scanner->title_lines = 0;
    }
    if (scanner->decimal_line && !solving->has_noted_commas) {
        output_note(
            "%s:%lu: commas were read as separating piles, but these may be decimal commas; if they are not, "
            "give --commas piles",
            solving->file.name, scanner->decimal_line);
        solving->has_noted_commas = true;
    }
}

/* Whether the game can be played on `count` piles. It leaves the position changed. */
static bool takes_piles(takeaway_position *position, size_t count) {
    mp_limb_t limb = 0;
    const mpz_t zero = MPZ_ROINIT_N(&limb, 0);
    takeaway_position_clear(position);
    for (size_t i = 0; i < count; i++)
        if (takeaway_position_add(position, zero) != TAKEAWAY_OK)
            return false;
    bool wins;
    return takeaway_solve(position, &wins) == TAKEAWAY_OK;
}

/* Records the library's failure; and where a layout gave one pile to a game of two, the way out. */
static bool fail_position(Reader *reader, takeaway_status status) {
    Scanner *const scanner = &reader->scanner;
    Buffer cause = {0};
    put(&cause, takeaway_error(scanner->context, NULL));
    if (status == TAKEAWAY_BAD_INPUT && reader->layout && takeaway_position_size(reader->position) == 1 &&
        !takes_piles(reader->position, 1) && takes_piles(reader->position, 2))
        put(&cause, "; to read two for each case, give --layout 'n n'");
    source_fail(&scanner->source, exit_for(status), reader->start, "%s", buffer_text(&cause));
    buffer_free(&cause);
    return false;
}

static bool answer_from_input(Reader *reader) {
    Solving *const solving = reader->data;
    Scanner *const scanner = &reader->scanner;
    if (scanner->title_lines || scanner->decimal_line)
        give_notes(solving, scanner);
    takeaway_status status =
        mpz_sgn(solving->last) ? takeaway_position_set_last(reader->position, solving->last) : TAKEAWAY_OK;
    if (status == TAKEAWAY_OK)
        status = write_answer(solving, reader->position);
    if (solving->style.obstacle)
        return source_fail(&scanner->source, EXIT_UNDECIDED, reader->start, "%s", solving->style.obstacle);
    return status == TAKEAWAY_OK || fail_position(reader, status);
}

static bool compile_stand_in(Solving *solving, takeaway_position *position, mp_limb_t stand_in) {
    const mpz_t pile = MPZ_ROINIT_N(&stand_in, stand_in != 0);
    const bool is_answered = check_memory(takeaway_position_add(position, pile)) == TAKEAWAY_OK &&
                             check_memory(put_joined_answer(solving, position, ANY_CASE)) == TAKEAWAY_OK;
    takeaway_position_clear(position);
    if (is_answered)
        compile_answer(&solving->compiled, stand_in, &solving->text);
    solving->text.length = 0;
    return is_answered;
}

static size_t answer_stand_ins(void *data, const uint64_t *stand_ins, size_t count) {
    Reader *const reader = data;
    Solving *const solving = reader->data;
    give_notes(solving, &reader->scanner);
    size_t done = 0;
    while (done < count) {
        const size_t copied = put_compiled(&solving->text, &solving->compiled, stand_ins + done, count - done,
                                           solving->cases + 1);
        if (copied)
            send_answers(solving, copied);
        else if (!compile_stand_in(solving, reader->position, stand_ins[done]))
            break;
        done += copied;
    }
    return done;
}

/* Whether a pile's answer depends on nothing but its stand-in and its case number. */
static bool stand_ins_suffice(const Solving *solving, const Layout *layout) {
    bool suffice =
        !solving->style.explain && !answer_needs_whole_piles(&solving->style) && !mpz_sgn(solving->last);
    for (size_t i = 0; layout && i < layout->count; i++)
        suffice = suffice && !layout->fields[i].is_needed;
    return suffice;
}

static Commas read_commas(const char *text) {
    if (text && strcmp(text, "thousands") != 0 && strcmp(text, "piles") != 0)
        fail_in_argument("--commas", text, 0, "expected 'thousands' or 'piles'");
    return !text ? COMMAS_UNSETTLED : strcmp(text, "piles") == 0 ? COMMAS_PILES : COMMAS_THOUSANDS;
}

static void solve_input(const Arguments *arguments, Solving *solving, takeaway_game *game,
                        takeaway_position *position, const Layout *layout) {
    const AnswerStyle *const style = &solving->style;
    if (has(arguments, OPTION_LAST))
        read_natural("--last", arguments->values[OPTION_LAST], solving->last);
    Reader reader = {
        .scanner = {{.read = read_file, .data = &solving->file},
                    style->context,
                    plain_context(),
                    .commas = read_commas(arguments->values[OPTION_COMMAS])},
        .position = position,
        .layout = layout,
        .counted = has(arguments, OPTION_COUNTED),
        .until_zero = has(arguments, OPTION_UNTIL_ZERO),
        .answer = answer_from_input,
        .end_group = end_group,
        .data = solving,
    };
    const bool shows_values = (style->win.slots | style->lose.slots) >> SLOT_VALUE & 1;
    Bulk bulk = {game,           shows_values ? TAKEAWAY_NIM_VALUES : TAKEAWAY_OUTCOMES,
                 &solving->file, thread_count(arguments),
                 READ_SIZE,      answer_stand_ins,
                 .data = &reader};
    reader.bulk = stand_ins_suffice(solving, layout) ? &bulk : NULL;
    solving->file = open_input(arguments);
    solving->file.flushes = true;
    takeaway_set_max_memory(reader.scanner.evaluator, solving->style.max_memory);
    const bool read = read_positions(&reader);
    give_notes(solving, &reader.scanner);
    if (!read)
        fail_in_file(&solving->file, &reader.scanner.source.fault);
    takeaway_context_free(reader.scanner.evaluator);
    scanner_free(&reader.scanner);
    bulk_free(&bulk);
    compiled_free(&solving->compiled);
}

/* The layout's text, or NULL for one position a line. */
static const char *layout_text(const Arguments *arguments) {
    static const OptionId input_options[] = {OPTION_INPUT, OPTION_LAYOUT, OPTION_COUNTED, OPTION_UNTIL_ZERO,
                                             OPTION_COMMAS};
    for (size_t i = 0; arguments->operand_count > 1 && i < sizeof input_options / sizeof *input_options; i++)
        if (has(arguments, input_options[i]))
            fail(EXIT_BAD_INPUT, "%s describes input, and can't be used with PILE arguments",
                 options[input_options[i]].name);
    REFUSE_TOGETHER(arguments, OPTION_COUNTED, OPTION_UNTIL_ZERO);
    if (has(arguments, OPTION_LAYOUT))
        return arguments->values[OPTION_LAYOUT];
    return has(arguments, OPTION_COUNTED) || has(arguments, OPTION_UNTIL_ZERO) ? "n" : NULL;
}

static takeaway_game *open_game_with_layout(const Arguments *arguments, takeaway_context *context,
                                            const char *text, Layout *layout) {
    if (!layout_parse(layout, text))
        fail_in_argument("--layout", text, layout->offset, layout->cause);
    if (has(arguments, OPTION_UNTIL_ZERO) && !layout_head(layout))
        fail_in_argument("--layout", text, 0, "--until-zero needs a number before the first list or group");
    check(layout_declare(layout, context), context, "--layout", NULL);
    takeaway_game *const game = open_game(context, arguments);
    if (!layout_fit(layout, game))
        fail_in_argument("--layout", text, layout->offset, layout->cause);
    return game;
}

static Exit end_solving(Solving *solving) {
    answer_style_free(&solving->style);
    template_free(&solving->join);
    buffer_free(&solving->text);
    mpz_clear(solving->last);
    return EXIT_ANSWERED;
}

Exit run_solve(const Arguments *arguments) {
    Solving solving = {0};
    Layout layout = {0};
    mpz_init(solving.last);
    read_style(arguments, &solving);
    if (has(arguments, OPTION_EMIT)) {
        emit_program(arguments, &solving.style, &solving.join);
        return end_solving(&solving);
    }
    const char *const text = layout_text(arguments);
    takeaway_context *const context = solving.style.context = open_context(arguments, 1);
    solving.style.max_memory = memory_limit(arguments);
    takeaway_game *const game =
        text ? open_game_with_layout(arguments, context, text, &layout) : open_game(context, arguments);
    const takeaway_keep keep = answer_needs_whole_piles(&solving.style) ? TAKEAWAY_KEEP_WHOLE
                               : layout.has_late_parameter              ? TAKEAWAY_KEEP_DIGITS
                                                                        : TAKEAWAY_KEEP_NEEDED;
    takeaway_position *position;
    check(takeaway_position_new(game, keep, &position), context, NULL, NULL);
    add_pile_arguments(context, arguments, position);
    if (arguments->operand_count == 1) {
        solve_input(arguments, &solving, game, position, text ? &layout : NULL);
    } else {
        const takeaway_status status = write_answer(&solving, position);
        if (solving.style.obstacle)
            fail(EXIT_UNDECIDED, "undecided: %s", solving.style.obstacle);
        check(status, context, NULL, NULL);
    }
    if (solving.line_is_open)
        end_joined_line(&solving);
    takeaway_position_free(position);
    takeaway_game_free(game);
    takeaway_context_free(context);
    return end_solving(&solving);
}
