#include "cli/ranges.h"
#include "front/output/json.h"

static takeaway_status count_range(void *data, RangeQuestion *question) {
    const Arguments *const arguments = *(const Arguments **)data;
    const bool shows_losing = !has(arguments, OPTION_WINNING);
    const bool shows_winning = !has(arguments, OPTION_LOSING);
    BIG_NUMBER(losing);
    BIG_NUMBER(winning);
    BUFFER(text);
    if (mpz_cmp(question->first, question->last) <= 0)
        CHECK(takeaway_count_positions(question->game, question->first, question->last,
                                       mpz_fits_ulong_p(question->piles) ? mpz_get_ui(question->piles) : 0,
                                       has(arguments, OPTION_UNORDERED), losing, winning));
    if (has(arguments, OPTION_JSON)) {
        Json json = json_start(&text);
        if (shows_losing)
            json_integer(&json, "losing", losing);
        if (shows_winning)
            json_integer(&json, "winning", winning);
        json_end_line(&json);
    } else if (shows_losing && shows_winning) {
        put_format(&text, "%Zd losing, %Zd winning\n", losing, winning);
    } else {
        put_format(&text, "%Zd\n", shows_losing ? losing : winning);
    }
    output_send(&text);
    return TAKEAWAY_OK;
}

Exit run_count(const Arguments *arguments) {
    if (has(arguments, OPTION_UNORDERED) && !has(arguments, OPTION_PILES))
        fail(EXIT_BAD_INPUT, "--unordered needs --piles");
    answer_ranges(arguments, count_range, &arguments);
    return EXIT_ANSWERED;
}
