#include "cli/answerer.h"

#include "cli/points.h"
#include "cli/setup.h"

void answerer_open(Answerer *answerer, const Arguments *arguments) {
    *answerer = (Answerer){.answers.style.values = &answerer->values};
    mpz_init(answerer->last);
    answers_open(&answerer->answers, arguments, NULL, NULL);
}

void answerer_fit(Answerer *answerer, takeaway_context *context, takeaway_game *game) {
    const Layout *const layout = answerer->values.layout;
    answerer->values.last = read_option(answerer->answers.arguments, OPTION_LAST, answerer->last);
    answerer->answers.style.context = context;
    answerer->game = game;
    answers_fit_game(&answerer->answers, game);
    answerer->keep =
        answer_needs_whole_piles(&answerer->answers.style) || (layout && layout->purpose == READS_SUMS)
            ? TAKEAWAY_KEEP_WHOLE
        : layout && layout->has_late_parameter ? TAKEAWAY_KEEP_DIGITS
                                               : TAKEAWAY_KEEP_NEEDED;
}

void answerer_close(Answerer *answerer) {
    answers_close(&answerer->answers);
    point_free(&answerer->values.given);
    mpz_clear(answerer->last);
}

takeaway_status put_case(Answerer *answerer, uint64_t case_number) {
    const NamedValues *const values = &answerer->values;
    mpz_srcptr last = values->layout && values->layout->last_move ? values->fields[values->layout->last_move]
                                                                  : answerer->last;
    answerer->answers.style.obstacle.length = 0;
    if (mpz_sgn(last))
        CHECK(takeaway_position_set_last(answerer->position, last));
    return put_joined_answer(&answerer->answers, answerer->position, case_number);
}
