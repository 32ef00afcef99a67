/* The text of --layout: which numbers of the input are piles, parameters and counts. */
#pragma once

#include <stdint.h>

#include "formats/placeholders.h"

enum { MOST_FIELDS = 256, NO_FIELD = MOST_FIELDS };

typedef enum { FIELD_GROUP, FIELD_PILE, FIELD_PARAMETER, FIELD_SKIPPED } FieldKind;

/* Fields are listed in the order written. Field 0 is the group that holds them all. */
typedef struct {
    FieldKind kind;
    char name[FIELD_NAME_SIZE];
    size_t offset;      /* in the text */
    size_t parent, end; /* `end` is the field after it and all that it holds */
    bool repeats;
    bool reads;         /* it isn't computed; or it is a group that holds such a field */
    bool is_flat;       /* a group that holds no list and no group, but those that read nothing */
    size_t count_field; /* NO_FIELD where the count is a numeral */
    uint64_t count;
    const char *formula; /* a span of the text, over SLOTS_OF_INPUT; NULL unless the field is computed */
    size_t formula_length;
    bool is_operand;        /* a formula reads it */
    bool is_needed;         /* by the rule, as a parameter */
    bool is_read_elsewhere; /* as the last move, or by another text */
} Field;

typedef enum {
    READS_POSITIONS,
    READS_SUMS,       /* each pass through the piles' group is one game of a sum */
    READS_PARAMETERS, /* and no pile; n is a number like any other, though the rule can't read it */
} LayoutPurpose;

typedef struct {
    LayoutPurpose purpose;
    const char *text;
    Field fields[MOST_FIELDS];
    size_t count;
    size_t first_pile, last_move; /* those fields; 0 for none */
    size_t pile_group;            /* the parameters must be known by the end of each of its passes */
    size_t answer_group;          /* each of its passes is answered */
    bool skips;                   /* some field is `_` */
    bool has_late_parameter;      /* the rule needs one that follows a pile */
    size_t offset;                /* of a fault */
    char cause[200];
} Layout;

/* Its purpose is set, and it borrows the text. False on a fault. Of a formula it checks only those names that
 * are fields. */
bool layout_parse(Layout *layout, const char *text);

/* Whether a rule could read the field as a parameter. */
bool field_is_bound(const Field *field);

/* Notes which parameters the rule reads, and which the other texts do, of which the last is NULL. False if
 * one of them isn't known in time. `rule_reads` is asked about "last" too. */
bool layout_fit(Layout *layout, bool (*rule_reads)(const void *data, const char *name), const void *data,
                const char *const *readers);

/* The field that a name in the formula of field `index` stands for; for "n" that is the last pile before it.
 * NO_FIELD if the value must come from outside the layout. */
size_t layout_operand(const Layout *layout, size_t index, const char *name);

/* For a parameter in a placeholder, once the layout is fitted: its field, or NO_FIELD. Gives the cause if
 * that field has no one value when an answer is written. */
const char *layout_placeholder(const Layout *layout, const char *name, size_t *field);

bool layout_has_field(const Layout *layout, const char *name);

/* The next place in the text, from `from` on, at which the word stands whole; or NULL. */
const char *find_word(const char *text, const char *from, const char *word);

/* How many fields come before the first list or group; 0 if none of them is read. */
size_t layout_head(const Layout *layout);
