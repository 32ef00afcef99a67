#include "cli/answers.h"
#include "cli/ranges.h"
#include "cli/setup.h"
#include "front/output/json.h"

typedef struct {
    const Arguments *arguments;
    takeaway_listing listing;
    bool has_templates;
    Answers answers;
} TableCommand;

static void put_line(TableCommand *table, mpz_srcptr pile, mpz_srcptr value) {
    Buffer *const text = &table->answers.text;
    put_integer(text, pile);
    if (table->listing == TAKEAWAY_NIM_VALUES || table->listing == TAKEAWAY_LENGTHS) {
        put_char(text, ' ');
        put_integer(text, value);
    } else if (table->listing == TAKEAWAY_OUTCOMES) {
        put(text, mpz_sgn(value) ? " W" : " L");
    }
}

static void put_json(TableCommand *table, mpz_srcptr pile, mpz_srcptr value) {
    const bool is_length = table->listing == TAKEAWAY_LENGTHS;
    const bool wins =
        is_length ? mpz_odd_p(value) != has(table->arguments, OPTION_MISERE) : mpz_sgn(value) != 0;
    Json json = json_start(&table->answers.text);
    json_integer(&json, "n", pile);
    if (is_length || table->listing == TAKEAWAY_NIM_VALUES)
        json_integer(&json, is_length ? "length" : "value", value);
    json_string(&json, "winner", wins ? "first" : "second");
    json_close(&json, '}');
}

static bool write_row(void *data, mpz_srcptr pile, mpz_srcptr value) {
    TableCommand *const table = data;
    Answers *const answers = &table->answers;
    start_answer(answers);
    if (table->has_templates) {
        const Buffer *const literal = &(mpz_sgn(value) ? &answers->style.win : &answers->style.lose)->literal;
        put_bytes(&answers->text, literal->bytes, literal->length);
    } else {
        (answers->style.json ? put_json : put_line)(table, pile, value);
    }
    end_answer(answers);
    send_answers(answers, 1);
    return true;
}

/* Placeholders need more than the outcome, so each pile is solved as a position. */
static takeaway_status solve_rows(Answers *answers, RangeQuestion *question) {
    takeaway_position *position;
    takeaway_status status = takeaway_position_new(question->game, TAKEAWAY_KEEP_WHOLE, &position);
    answers->style.context = question->context;
    for (mpz_ptr pile = question->first; status == TAKEAWAY_OK && mpz_cmp(pile, question->last) <= 0;
         mpz_add_ui(pile, pile, 1)) {
        takeaway_position_clear(position);
        status = takeaway_position_add(position, pile);
        status = status == TAKEAWAY_OK ? write_answer(answers, position) : status;
    }
    question->cause = status == TAKEAWAY_OK ? NULL : answer_failure(answers);
    takeaway_position_free(position);
    return status;
}

static takeaway_listing listing_of(const TableCommand *table, const takeaway_game *game) {
    const Arguments *const arguments = table->arguments;
    if (has(arguments, OPTION_LOSING) || has(arguments, OPTION_WINNING))
        return has(arguments, OPTION_LOSING) ? TAKEAWAY_LOSING_PILES : TAKEAWAY_WINNING_PILES;
    if (has(arguments, OPTION_LENGTH))
        return TAKEAWAY_LENGTHS;
    return table->has_templates || !shows_values(arguments, game) ? TAKEAWAY_OUTCOMES : TAKEAWAY_NIM_VALUES;
}

static takeaway_status list_range(void *data, RangeQuestion *question) {
    TableCommand *const table = data;
    const AnswerStyle *const style = &table->answers.style;
    takeaway_status status = TAKEAWAY_OK;
    table->listing = listing_of(table, question->game);
    if (has(table->arguments, OPTION_GRID) || has(table->arguments, OPTION_SVG))
        draw_table(table->arguments, question, table->listing);
    else if (style->win.slots | style->lose.slots)
        status = solve_rows(&table->answers, question);
    else if (mpz_cmp(question->first, question->last) <= 0)
        status =
            takeaway_table(question->game, table->listing, question->first, question->last, write_row, table);
    if (status == TAKEAWAY_OK)
        end_joined_line(&table->answers);
    return status;
}

Exit run_table(const Arguments *arguments) {
    TableCommand table = {arguments,
                          .has_templates = has(arguments, OPTION_WIN) || has(arguments, OPTION_LOSE)};
    answers_open(&table.answers, arguments, "W", "L");
    answer_ranges(arguments, list_range, &table);
    answers_close(&table.answers);
    return EXIT_ANSWERED;
}
