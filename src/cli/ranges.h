/* The rule and the RANGEs of table and count: once, or under a layout for each of its passes. */
#pragma once

#include "cli/templates.h"

typedef struct {
    takeaway_context *context;
    takeaway_game *game;
    takeaway_box box;
    NamedValues values; /* for the templates */
    bool is_empty;      /* some range is, as it may be in a pass */
    const char *cause;  /* of a failure, where the library doesn't give it */
} RangeQuestion;

typedef takeaway_status RangeAnswer(void *data, RangeQuestion *question);

/* The answers are written with these templates, of which the last is NULL. Fails the command on bad input, or
 * if an answer fails. */
void answer_ranges(const Arguments *arguments, const Template *const *templates, RangeAnswer *answer,
                   void *data);

/* For table: the answer as a grid or a plot. Fails the command if it can't be drawn. */
void draw_table(const Arguments *arguments, const RangeQuestion *question, takeaway_listing listing);
