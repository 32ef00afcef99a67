/* Fills in the templates of templates/, whose README.md gives their notation. */
#pragma once

#include "base/text.h"

/* The text of each file, which the build embeds, and then NULL. */
extern const char *const c_templates[], *const python_templates[], *const coq_templates[];

/* In a hole's text, a space at which a long line may be broken. */
#define SOFT_SPACE "\t"

/* What a template can name: a hole's text, or a flag. */
typedef struct {
    const char *name;
    Text text;
    bool is_on;
} Hole;

enum { MOST_HOLES = 96, MOST_HELPERS = 96 };

/* Starts zeroed, but for the first two members. */
typedef struct {
    const char *const *templates;
    const char *marker; /* what a directive starts with */
    Hole holes[MOST_HOLES];
    size_t hole_count;
    const char *helpers[MOST_HELPERS]; /* the parts that are in the hole "helpers" */
    size_t helper_count;
} Filler;

/* Forgets all holes, flags and helpers. */
void filler_clear(Filler *filler);

/* Whether every hole could be written. */
Status filler_status(Context *context, const Filler *filler);

/* The text of a hole, to add to: as it stands, or emptied. The filler keeps `name`, and doesn't copy it. */
Text *hole(Filler *filler, const char *name);
Text *emptied_hole(Filler *filler, const char *name);

void set_word(Filler *filler, const char *name, uint64_t word);
void set_string(Filler *filler, const char *name, const char *string);
void set_flag(Filler *filler, const char *name, bool is_on);

/* Whether there is a part with the name that the text starts with. */
bool has_part(const Filler *filler, const char *text);

/* Adds a part to `text`, with its holes filled in. Each hole or flag that it reads must have been set. */
void fill(Filler *filler, const char *part, Text *text);

/* Adds a part to the hole "helpers", after those that it needs, unless it is there. */
void need_helper(Filler *filler, const char *part);
