#include <stdlib.h>

#include "cli/answers.h"
#include "cli/ranges.h"
#include "cli/setup.h"
#include "front/output/json.h"

typedef struct {
    const Arguments *arguments;
    takeaway_listing listing;
    bool has_templates;
    size_t pile_count;
    Answers answers;
} TableCommand;

static void put_line(TableCommand *table, const mpz_srcptr *piles, mpz_srcptr value) {
    Buffer *const text = &table->answers.text;
    put_integer(text, *piles);
    for (size_t i = 1; i < table->pile_count; i++) {
        put_char(text, ' ');
        put_integer(text, piles[i]);
    }
    if (table->listing == TAKEAWAY_NIM_VALUES || table->listing == TAKEAWAY_LENGTHS) {
        put_char(text, ' ');
        put_integer(text, value);
    } else if (table->listing == TAKEAWAY_OUTCOMES) {
        put(text, mpz_sgn(value) ? " W" : " L");
    }
}

static void put_json(TableCommand *table, const mpz_srcptr *piles, mpz_srcptr value) {
    const bool is_length = table->listing == TAKEAWAY_LENGTHS;
    const bool wins =
        is_length ? mpz_odd_p(value) != has(table->arguments, OPTION_MISERE) : mpz_sgn(value) != 0;
    Json json = json_start(&table->answers.text);
    if (table->pile_count == 1) {
        json_integer(&json, "n", *piles);
    } else {
        json_open(&json, "piles", '[');
        for (size_t i = 0; i < table->pile_count; i++)
            json_integer(&json, NULL, piles[i]);
        json_close(&json, ']');
    }
    if (is_length || table->listing == TAKEAWAY_NIM_VALUES)
        json_integer(&json, is_length ? "length" : "value", value);
    json_string(&json, "winner", wins ? "first" : "second");
    json_close(&json, '}');
}

static bool write_row(void *data, const mpz_srcptr *piles, mpz_srcptr value) {
    TableCommand *const table = data;
    Answers *const answers = &table->answers;
    start_answer(answers);
    if (table->has_templates) {
        const Buffer *const literal = &(mpz_sgn(value) ? &answers->style.win : &answers->style.lose)->literal;
        put_bytes(&answers->text, literal->bytes, literal->length);
    } else {
        (answers->style.json ? put_json : put_line)(table, piles, value);
    }
    end_answer(answers);
    send_answers(answers, 1);
    return true;
}

/* Steps the piles on, the last fastest. False after the last. */
static bool step_through(const takeaway_box *box, mpz_t *piles) {
    size_t count = box->piles;
    for (; count && mpz_cmp(piles[count - 1], box->last[count - 1]) == 0; count--)
        mpz_set(piles[count - 1], box->first[count - 1]);
    if (count)
        mpz_add_ui(piles[count - 1], piles[count - 1], 1);
    return count > 0;
}

/* Placeholders need more than the outcome, so each row is solved as a position. */
static takeaway_status solve_rows(Answers *answers, RangeQuestion *question) {
    const takeaway_box *const box = &question->box;
    mpz_t *const piles = resize(NULL, 0, box->piles * sizeof(mpz_t));
    for (size_t i = 0; i < box->piles; i++)
        mpz_init_set(piles[i], box->first[i]);
    takeaway_position *position;
    takeaway_status status = takeaway_position_new(question->game, TAKEAWAY_KEEP_WHOLE, &position);
    answers->style.context = question->context;
    answers->style.values = &question->values;
    answers_fit_game(answers, question->game);
    for (bool has_row = true; status == TAKEAWAY_OK && has_row; has_row = step_through(box, piles)) {
        takeaway_position_clear(position);
        for (size_t i = 0; status == TAKEAWAY_OK && i < box->piles; i++)
            status = takeaway_position_add(position, piles[i]);
        status = status == TAKEAWAY_OK ? write_answer(answers, position) : status;
    }
    question->cause = status == TAKEAWAY_OK ? NULL : answer_failure(answers);
    takeaway_position_free(position);
    for (size_t i = 0; i < box->piles; i++)
        mpz_clear(piles[i]);
    free(piles);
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
    table->pile_count = question->box.piles;
    table->listing = listing_of(table, question->game);
    if (has(table->arguments, OPTION_GRID) || has(table->arguments, OPTION_SVG))
        draw_table(table->arguments, question, table->listing);
    else if (!question->is_empty && style->win.slots | style->lose.slots)
        status = solve_rows(&table->answers, question);
    else if (!question->is_empty)
        status = takeaway_table_box(question->game, table->listing, &question->box, write_row, table);
    if (status == TAKEAWAY_OK)
        end_joined_line(&table->answers);
    return status;
}

Exit run_table(const Arguments *arguments) {
    TableCommand table = {arguments,
                          .has_templates = has(arguments, OPTION_WIN) || has(arguments, OPTION_LOSE)};
    answers_open(&table.answers, arguments, "W", "L");
    answer_ranges(arguments,
                  (const Template *const[]){&table.answers.style.win, &table.answers.style.lose, NULL},
                  list_range, &table);
    answers_close(&table.answers);
    return EXIT_ANSWERED;
}
