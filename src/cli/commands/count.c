#include "cli/ranges.h"
#include "front/output/json.h"

/* Each text is checked by itself first, so that an error has its place. */
static takeaway_status count_box(const Arguments *arguments, const RangeQuestion *question, mpz_ptr losing,
                                 mpz_ptr winning) {
    const char *const where = arguments->values[OPTION_WHERE];
    const char *const total = arguments->values[OPTION_TOTAL];
    if (where)
        check(takeaway_count_box(question->game, &question->box, where, NULL, NULL, NULL), question->context,
              "--where", where);
    if (total)
        check(takeaway_count_box(question->game, &question->box, NULL, total, NULL, NULL), question->context,
              "--total", total);
    return takeaway_count_box(question->game, &question->box, where, total, losing, winning);
}

static takeaway_status count_range(void *data, RangeQuestion *question) {
    const Arguments *const arguments = *(const Arguments **)data;
    const takeaway_box *const box = &question->box;
    const bool shows_losing = !has(arguments, OPTION_WINNING);
    const bool shows_winning = !has(arguments, OPTION_LOSING);
    BIG_NUMBER(losing);
    BIG_NUMBER(winning);
    BUFFER(text);
    if (has(arguments, OPTION_UNORDERED) && box->piles == 1 && !has(arguments, OPTION_PILES))
        fail(EXIT_BAD_INPUT, "--unordered needs --piles");
    if (!question->is_empty)
        CHECK(has(arguments, OPTION_UNORDERED)
                  ? takeaway_count_positions(question->game, *box->first, *box->last, box->piles, true,
                                             losing, winning)
                  : count_box(arguments, question, shows_losing ? losing : NULL,
                              shows_winning ? winning : NULL));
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
    if (has(arguments, OPTION_UNORDERED) && arguments->operand_count > 2)
        fail(EXIT_BAD_INPUT, "--unordered needs one RANGE for all the piles");
    answer_ranges(arguments, count_range, &arguments);
    return EXIT_ANSWERED;
}
