/* Who wins, with which move, and why. */
#include "question.h"

static takeaway_status add_move(Question *question) {
    const takeaway_move *move;
    const takeaway_status status = takeaway_next_move(question->position, &move);
    if (status == TAKEAWAY_OK && move)
        add_move_words(question, "move", move);
    return status;
}

/* The winner stands even where the move or the reason is out of reach. */
void reply_with_answer(Question *question) {
    bool first_wins;
    if (!set_up_piles(question) ||
        !succeeded(question, takeaway_solve(question->position, &first_wins), NULL))
        return;
    json_bool(&question->reply, "firstWins", first_wins);
    const char *reason;
    if (add_move(question) == TAKEAWAY_OK && takeaway_explain(question->position, &reason) == TAKEAWAY_OK)
        json_string(&question->reply, "reason", reason);
    else
        json_string(&question->reply, "obstacle", takeaway_error(question->context, NULL));
}
