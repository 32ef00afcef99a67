/* Answers on their way out, each on its line or joined, as the options say. */
#pragma once

#include "cli/options.h"
#include "front/output/answer.h"

enum { DEFAULT_MAX_MOVES = 1000 };

/* Starts zeroed. */
typedef struct {
    const Arguments *arguments;
    AnswerStyle style;
    Template join; /* absent where each answer ends its line */
    bool line_is_open;
    uint64_t cases;
    Buffer text;
} Answers;

/* `win` and `lose` are the templates where no option gives them, or NULL. Fails the command on bad usage. */
void answers_open(Answers *answers, const Arguments *arguments, const char *win, const char *lose);

/* Under a rule whose moves are put as positions, so are those of {moves}, unless the options say otherwise.
 */
void answers_fit_game(Answers *answers, const takeaway_game *game);

/* It ends an open line first. */
void answers_close(Answers *answers);

/* An answer's text is put between these two. */
void start_answer(Answers *answers);
void end_answer(Answers *answers);

/* Appends a position's whole answer, or after a failure nothing. */
takeaway_status put_joined_answer(Answers *answers, takeaway_position *position, uint64_t case_number);

/* Sends the text, which holds so many answers. */
void send_answers(Answers *answers, uint64_t count);

/* Both of those. */
takeaway_status write_answer(Answers *answers, takeaway_position *position);

/* Why that failed. */
const char *answer_failure(Answers *answers);

/* Under --join, ends the line, even an empty one. */
void end_joined_line(Answers *answers);
