/* From the options that describe input to a reader of it. Each function fails the command on bad input. */
#pragma once

#include "cli/input/reader.h"
#include "cli/options.h"

/* The layout's text, or NULL where the options give none. */
const char *layout_text(const Arguments *arguments);

/* Parses the layout, whose `purpose` is set, and opens the game that may read its parameters. `readers` are
 * other texts that may too, ending with NULL. */
takeaway_game *open_game_with_layout(const Arguments *arguments, takeaway_context *context, Layout *layout,
                                     const char *const *readers);

/* Parses the formulas of the layout, if there is one. */
void computed_open(ComputedFields *computed, const Arguments *arguments, NamedValues *values);

/* It must not move. */
typedef struct {
    Reader reader; /* the caller sets what it is to do */
    InputFile file;
    ComputedFields computed;
} Reading;

/* It reads by the layout of `values`, if they have one, and keeps their fields current. */
void reading_open(Reading *reading, const Arguments *arguments, takeaway_context *context,
                  NamedValues *values);

/* Says which lines were skipped as a title, once. */
void give_notes(Reading *reading);

/* Reads to the end, and frees it. */
void read_all(Reading *reading);
