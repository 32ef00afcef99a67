/* What makes a solver a whole program: the loop that reads each pile, and prints the user's text for it. */
#pragma once

#include "explain/program/writer.h"

/* Refuses texts that a program can't print, and says whether they need the first winning move. */
Status check_answer_texts(Context *context, const takeaway_program *whole, bool *needs_move);

Status write_main_function(Program *program, const Rule *rule, Question question,
                           const takeaway_program *whole, Text *text);
