/* --emit: a program in place of solve's answers, or a proof or a graph in place of a report. */
#pragma once

#include "cli/reading.h"

/* It fails the command unless --emit and the operands go together. */
takeaway_language language_to_emit(const Arguments *arguments);

/* For solve, once it has opened the game and checked its texts. */
void emit_program(const Arguments *arguments, takeaway_context *context, takeaway_game *game,
                  NamedValues *values);
