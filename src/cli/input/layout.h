/* The text of --layout: which numbers of the input are piles, parameters and counts. */
#pragma once

#include "emit/buffer.h"

enum { MOST_FIELDS = 256, NO_FIELD = MOST_FIELDS, FIELD_NAME_SIZE = 16 };

typedef enum { FIELD_GROUP, FIELD_PILE, FIELD_PARAMETER, FIELD_SKIPPED } FieldKind;

/* Fields are listed in the order written. Field 0 is the group that holds them all. */
typedef struct {
    FieldKind kind;
    char name[FIELD_NAME_SIZE];
    size_t offset;      /* in the text */
    size_t parent, end; /* `end` is the field after it and all that it holds */
    bool repeats;
    size_t count_field; /* NO_FIELD where the count is a numeral */
    uint64_t count;
    bool is_needed; /* by the rule */
} Field;

typedef struct {
    Field fields[MOST_FIELDS];
    size_t count;
    size_t first_pile;       /* its parent is the group whose passes are the positions */
    bool has_late_parameter; /* the rule needs one that follows a pile */
    size_t offset;           /* of a fault */
    char cause[200];
} Layout;

/* False on a fault. */
bool layout_parse(Layout *layout, const char *text);

/* Declares each parameter, so that the rule may name it. */
takeaway_status layout_declare(const Layout *layout, takeaway_context *context);

/* Notes which parameters the game reads; false if one of them isn't known by the time a position ends. */
bool layout_fit(Layout *layout, const takeaway_game *game);

/* How many fields come before the first list or group. */
size_t layout_head(const Layout *layout);
