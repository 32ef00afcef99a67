#include "cli/ranges.h"
#include "front/output/json.h"

typedef struct {
    const Arguments *arguments;
    mpz_t losing, winning;
    Buffer text;
} CountCommand;

static void put_counts(CountCommand *count) {
    const bool shows_losing = !has(count->arguments, OPTION_WINNING);
    const bool shows_winning = !has(count->arguments, OPTION_LOSING);
    if (has(count->arguments, OPTION_JSON)) {
        Json json = json_start(&count->text);
        if (shows_losing)
            json_integer(&json, "losing", count->losing);
        if (shows_winning)
            json_integer(&json, "winning", count->winning);
        json_end_line(&json);
    } else if (shows_losing && shows_winning) {
        put_format(&count->text, "%Zd losing, %Zd winning\n", count->losing, count->winning);
    } else {
        put_format(&count->text, "%Zd\n", shows_losing ? count->losing : count->winning);
    }
}

static takeaway_status count_range(void *data, RangeQuestion *question) {
    CountCommand *const count = data;
    takeaway_status status = TAKEAWAY_OK;
    mpz_set_ui(count->losing, 0);
    mpz_set_ui(count->winning, 0);
    if (mpz_cmp(question->first, question->last) <= 0)
        status =
            takeaway_count_positions(question->game, question->first, question->last,
                                     mpz_fits_ulong_p(question->piles) ? mpz_get_ui(question->piles) : 0,
                                     has(count->arguments, OPTION_UNORDERED), count->losing, count->winning);
    if (status != TAKEAWAY_OK)
        return status;
    put_counts(count);
    output_send(&count->text);
    return status;
}

Exit run_count(const Arguments *arguments) {
    REFUSE_TOGETHER(arguments, OPTION_LOSING, OPTION_WINNING);
    if (has(arguments, OPTION_UNORDERED) && !has(arguments, OPTION_PILES))
        fail(EXIT_BAD_INPUT, "--unordered needs --piles");
    CountCommand count = {.arguments = arguments};
    mpz_inits(count.losing, count.winning, NULL);
    answer_ranges(arguments, count_range, &count);
    mpz_clears(count.losing, count.winning, NULL);
    buffer_free(&count.text);
    return EXIT_ANSWERED;
}
