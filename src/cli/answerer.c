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
    answerer->timeout = time_limit(answerer->answers.arguments);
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

/* No parameter was read for it, so the rule may mean nothing. But it is the same position in every game. */
static takeaway_status put_empty_sum(Answers *answers, uint64_t case_number) {
    takeaway_game *game = NULL;
    takeaway_position *position = NULL;
    takeaway_status status =
        takeaway_game_new(answers->style.context, "nim", convention_of(answers->arguments), &game);
    if (status == TAKEAWAY_OK)
        status = takeaway_position_new(game, TAKEAWAY_KEEP_WHOLE, &position);
    if (status == TAKEAWAY_OK)
        status = put_joined_answer(answers, position, case_number);
    takeaway_position_free(position);
    takeaway_game_free(game);
    return status;
}

takeaway_status put_case(Answerer *answerer, uint64_t case_number) {
    const NamedValues *const values = &answerer->values;
    mpz_srcptr last = values->layout && values->layout->last_move ? values->fields[values->layout->last_move]
                                                                  : answerer->last;
    answerer->answers.style.obstacle.length = 0;
    if (answerer->missed_other_rules)
        takeaway_set_timeout(answerer->answers.style.context, answerer->timeout);
    answerer->missed_other_rules = false;
    if (values->layout && values->layout->purpose == READS_SUMS &&
        !takeaway_position_size(answerer->position))
        return put_empty_sum(&answerer->answers, case_number);
    if (mpz_sgn(last))
        CHECK(takeaway_position_set_last(answerer->position, last));
    return put_joined_answer(&answerer->answers, answerer->position, case_number);
}
