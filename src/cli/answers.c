#include "cli/answers.h"

#include "cli/setup.h"
#include "cli/templates.h"

void answers_open(Answers *answers, const Arguments *arguments, const char *win, const char *lose) {
    AnswerStyle *const style = &answers->style;
    answers->arguments = arguments;
    style->json = has(arguments, OPTION_JSON);
    style->all = has(arguments, OPTION_ALL);
    style->explain = has(arguments, OPTION_EXPLAIN);
    style->max_moves = read_count(arguments, OPTION_MAX_MOVES, UINT64_MAX, DEFAULT_MAX_MOVES);
    style->max_memory = memory_limit(arguments);
    read_template(arguments, OPTION_WIN, win, SLOTS_OF_ANSWER, &style->win);
    read_template(arguments, OPTION_LOSE, lose, SLOTS_OF_ANSWER, &style->lose);
    read_template(arguments, OPTION_MOVE, "{take}", SLOTS_OF_MOVE, &style->move);
    read_template(arguments, OPTION_MOVE_JOIN, " ", 0, &style->move_join);
    read_template(arguments, OPTION_JOIN, NULL, 0, &answers->join);
    const unsigned slots = style->win.slots | style->lose.slots;
    if (has(arguments, OPTION_MISERE) && slots >> SLOT_VALUE & 1)
        fail(EXIT_BAD_INPUT, "{value} can't be used with --misere: misère play has no nim-values");
    if ((has(arguments, OPTION_MOVE) || has(arguments, OPTION_MOVE_JOIN)) && !(slots >> SLOT_MOVES & 1))
        fail(EXIT_BAD_INPUT, "%s needs {moves} in the text of --win",
             has(arguments, OPTION_MOVE) ? "--move" : "--move-join");
    if (style->all && has(arguments, OPTION_WIN) && !(slots & NEEDS_ALL_MOVES))
        fail(EXIT_BAD_INPUT, "--all has no effect on the text of --win; put {moves} in it");
    if (has(arguments, OPTION_MAX_MOVES) && !style->all && !(slots & NEEDS_ALL_MOVES))
        fail(EXIT_BAD_INPUT, "--max-moves needs --all, {moves} or {count}");
}

void answers_fit_game(Answers *answers, const takeaway_game *game) {
    AnswerStyle *const style = &answers->style;
    if (style->names_results || takeaway_game_trait(game, TAKEAWAY_MOVE_FORM) == TAKEAWAY_AS_AMOUNT)
        return;
    style->names_results = true;
    if (has(answers->arguments, OPTION_MOVE))
        return;
    template_free(&style->move);
    template_free(&style->move_join);
    style->move = style->move_join = (Template){.count = 0};
    read_template(answers->arguments, OPTION_MOVE, "{position}", SLOTS_OF_MOVE, &style->move);
    read_template(answers->arguments, OPTION_MOVE_JOIN, ", ", 0, &style->move_join);
}

void answers_close(Answers *answers) {
    if (answers->line_is_open)
        end_joined_line(answers);
    answer_style_free(&answers->style);
    template_free(&answers->join);
    buffer_free(&answers->text);
}

void start_answer(Answers *answers) {
    put_bytes(&answers->text, answers->join.literal.bytes, answers->join.literal.length);
}

void end_answer(Answers *answers) {
    if (!answers->join.count)
        put_char(&answers->text, '\n');
}

takeaway_status put_joined_answer(Answers *answers, takeaway_position *position, uint64_t case_number) {
    const size_t before = answers->text.length;
    start_answer(answers);
    const takeaway_status status = put_answer(&answers->text, &answers->style, position, case_number);
    end_answer(answers);
    if (status != TAKEAWAY_OK)
        answers->text.length = before;
    return status;
}

/* Each answer starts with the text of --join, which the first of a line drops. */
void send_answers(Answers *answers, uint64_t count) {
    Buffer *const text = &answers->text;
    if (!answers->line_is_open && answers->join.literal.length) {
        text->length -= answers->join.literal.length;
        memmove(text->bytes, text->bytes + answers->join.literal.length, text->length);
    }
    answers->line_is_open = answers->join.count;
    answers->cases += count;
    output_send(text);
}

takeaway_status write_answer(Answers *answers, takeaway_position *position) {
    const takeaway_status status = put_joined_answer(answers, position, answers->cases + 1);
    if (status == TAKEAWAY_OK)
        send_answers(answers, 1);
    return status;
}

const char *answer_failure(Answers *answers) {
    AnswerStyle *const style = &answers->style;
    if (!style->obstacle.length)
        put_error(&style->obstacle, style->context);
    return buffer_text(&style->obstacle);
}

void end_joined_line(Answers *answers) {
    if (!answers->join.count)
        return;
    put_char(&answers->text, '\n');
    output_send(&answers->text);
    answers->line_is_open = false;
}
