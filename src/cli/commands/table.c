#include <stdlib.h>

#include "cli/answers.h"
#include "cli/ranges.h"
#include "cli/setup.h"
#include "front/output/json.h"

enum { MOST_SAMPLED = 1000000000 };

typedef struct {
    const Arguments *arguments;
    takeaway_listing listing;
    bool has_templates;
    size_t pile_count;
    Answers answers;
    uint64_t sample_size, seed; /* the size is 0 without --sample */
    mpz_t *kept;                /* the piles of a sample's rows, while they wait to be solved */
    size_t kept_count, kept_size;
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

static bool keep_row(void *data, const mpz_srcptr *piles, mpz_srcptr value) {
    TableCommand *const table = data;
    (void)value;
    if (table->kept_count + table->pile_count > table->kept_size) {
        const size_t size = 2 * table->kept_size + table->pile_count;
        table->kept = resize(table->kept, table->kept_size * sizeof(mpz_t), size * sizeof(mpz_t));
        table->kept_size = size;
    }
    for (size_t i = 0; i < table->pile_count; i++)
        mpz_init_set(table->kept[table->kept_count++], piles[i]);
    return true;
}

static takeaway_status solve_row(TableCommand *table, takeaway_position *position, mpz_t *piles) {
    takeaway_position_clear(position);
    for (size_t i = 0; i < table->pile_count; i++)
        CHECK(takeaway_position_add(position, piles[i]));
    return write_answer(&table->answers, position);
}

/* A callback may not use the game, so a sample's rows are kept until it is whole. */
static takeaway_status solve_rows(TableCommand *table, const RangeQuestion *question,
                                  takeaway_position *position) {
    if (table->sample_size) {
        CHECK(takeaway_sample_box(question->game, table->listing, &question->box, table->sample_size,
                                  table->seed, keep_row, table));
        for (size_t i = 0; i < table->kept_count; i += table->pile_count)
            CHECK(solve_row(table, position, table->kept + i));
        return TAKEAWAY_OK;
    }
    keep_row(table, question->box.first, NULL);
    do
        CHECK(solve_row(table, position, table->kept));
    while (step_through(&question->box, table->kept));
    return TAKEAWAY_OK;
}

/* Placeholders need more than the outcome, so each row is solved as a position. */
static takeaway_status write_solved_rows(TableCommand *table, RangeQuestion *question) {
    Answers *const answers = &table->answers;
    takeaway_position *position;
    CHECK(takeaway_position_new(question->game, TAKEAWAY_KEEP_WHOLE, &position));
    answers->style.context = question->context;
    answers->style.values = &question->values;
    answers_fit_game(answers, question->game);
    const takeaway_status status = solve_rows(table, question, position);
    question->cause = status == TAKEAWAY_OK ? NULL : answer_failure(answers);
    takeaway_position_free(position);
    while (table->kept_count)
        mpz_clear(table->kept[--table->kept_count]);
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
    const uint64_t rows_before = table->answers.cases;
    table->pile_count = question->box.piles;
    table->listing = listing_of(table, question->game);
    if (has(table->arguments, OPTION_GRID) || has(table->arguments, OPTION_SVG))
        draw_table(table->arguments, question, table->listing);
    else if (!question->is_empty && style->win.slots | style->lose.slots)
        status = write_solved_rows(table, question);
    else if (!question->is_empty && table->sample_size)
        status = takeaway_sample_box(question->game, table->listing, &question->box, table->sample_size,
                                     table->seed, write_row, table);
    else if (!question->is_empty)
        status = takeaway_table_box(question->game, table->listing, &question->box, write_row, table);
    if (status == TAKEAWAY_OK)
        end_joined_line(&table->answers);
    const uint64_t rows = table->answers.cases - rows_before;
    if (status == TAKEAWAY_OK && rows < table->sample_size)
        output_note("the table has %lu row%s, so the sample is short of %lu", rows, rows == 1 ? "" : "s",
                    table->sample_size);
    table->seed++; /* so that like cases of a layout get unlike rows */
    return status;
}

static uint64_t read_seed(const Arguments *arguments) {
    BIG_NUMBER(seed);
    if (read_option(arguments, OPTION_SEED, seed) && !has(arguments, OPTION_SAMPLE))
        fail(EXIT_BAD_INPUT, "--seed needs --sample");
    if (!mpz_fits_ulong_p(seed))
        fail(EXIT_BAD_INPUT, "--seed must be less than 2^64");
    return mpz_get_ui(seed);
}

Exit run_table(const Arguments *arguments) {
    TableCommand table = {
        arguments, .has_templates = has(arguments, OPTION_WIN) || has(arguments, OPTION_LOSE),
        .sample_size = read_count(arguments, OPTION_SAMPLE, MOST_SAMPLED, 0), .seed = read_seed(arguments)};
    answers_open(&table.answers, arguments, "W", "L");
    answer_ranges(arguments,
                  (const Template *const[]){&table.answers.style.win, &table.answers.style.lose, NULL},
                  list_range, &table);
    answers_close(&table.answers);
    free(table.kept);
    return EXIT_ANSWERED;
}
