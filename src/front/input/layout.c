#include "front/input/layout.h"

#include <ctype.h>
#include <stdlib.h>

#include "front/exit.h"

static bool refuse(Layout *layout, size_t offset, const char *cause, const char *name) {
    layout->offset = offset;
    gmp_snprintf(layout->cause, sizeof layout->cause, cause, name);
    return false;
}

static void skip_spaces(const char *text, size_t *at) {
    *at += strspn(text + *at, " \t\r\n,");
}

static size_t find_parameter(const Layout *layout, const char *name) {
    for (size_t i = 0; i < layout->count; i++)
        if (layout->fields[i].kind == FIELD_PARAMETER && strcmp(layout->fields[i].name, name) == 0)
            return i;
    return NO_FIELD;
}

bool layout_has_field(const Layout *layout, const char *name) {
    return find_parameter(layout, name) != NO_FIELD;
}

const char *find_word(const char *text, const char *from, const char *word) {
    const char *at = strstr(from, word);
    while (at && ((at > text && isalnum((unsigned char)at[-1])) || isalnum((unsigned char)at[strlen(word)])))
        at = strstr(at + 1, word);
    return at;
}

/* Whether every pass through `group` has a current value of the field. */
static bool is_in_scope(const Layout *layout, size_t field, size_t group) {
    while (group != layout->fields[field].parent && group != 0)
        group = layout->fields[group].parent;
    return group == layout->fields[field].parent;
}

static bool parse_name(Layout *layout, const char *text, size_t *at, char *name) {
    const bool is_last = find_word(text + *at, text + *at, "last") == text + *at;
    const size_t length = is_last ? strlen("last") : 1 + strspn(text + *at + 1, "0123456789");
    if (isalpha((unsigned char)text[*at + length]) || length >= FIELD_NAME_SIZE)
        return refuse(layout, *at, "a name is one letter and up to 14 digits, or 'last'", "");
    memcpy(name, text + *at, length);
    name[length] = '\0';
    *at += length;
    return true;
}

static bool parse_count(Layout *layout, const char *text, size_t *at, Field *field) {
    skip_spaces(text, at);
    const size_t start = *at;
    char name[FIELD_NAME_SIZE];
    if (isdigit((unsigned char)text[start])) {
        field->count = strtoull(text + start, NULL, 10);
        *at += strspn(text + start, "0123456789");
        if (field->count == 0)
            return refuse(layout, start, "a count that is written out must be at least 1", "");
    } else if (!isalpha((unsigned char)text[start])) {
        return refuse(layout, start, "a count is a parameter or a numeral", "");
    } else if (parse_name(layout, text, at, name)) {
        field->count_field = find_parameter(layout, name);
        if (field->count_field == NO_FIELD || layout->fields[field->count_field].repeats ||
            !is_in_scope(layout, field->count_field, field->parent))
            return refuse(layout, start,
                          strcmp(name, "n") ? "'%s' is not a number that has been read by here"
                                            : "'%s' is a pile, so a count needs another letter",
                          name);
    } else {
        return false;
    }
    skip_spaces(text, at);
    return text[(*at)++] == ']' || refuse(layout, *at - 1, "expected ']'", "");
}

static bool parse_fields(Layout *layout, const char *text, size_t *at, size_t parent);

static bool parse_named_field(Layout *layout, const char *text, size_t *at, size_t index) {
    Field *const field = &layout->fields[index];
    if (!parse_name(layout, text, at, field->name))
        return false;
    if (find_parameter(layout, field->name) != NO_FIELD)
        return refuse(layout, field->offset, "'%s' is read twice", field->name);
    field->kind =
        strcmp(field->name, "n") == 0 && layout->purpose != READS_PARAMETERS ? FIELD_PILE : FIELD_PARAMETER;
    if (strcmp(field->name, "last") == 0)
        layout->last_move = index;
    if (field->kind == FIELD_PILE && !layout->first_pile)
        layout->first_pile = index;
    return field->kind != FIELD_PILE || layout->fields[layout->first_pile].parent == field->parent ||
           refuse(layout, field->offset, "the piles must all be in one group", "");
}

static bool parse_field(Layout *layout, const char *text, size_t *at, size_t parent) {
    if (layout->count == MOST_FIELDS)
        return refuse(layout, *at, "a layout has at most 255 fields", "");
    const size_t index = layout->count++;
    Field *const field = &layout->fields[index];
    *field = (Field){FIELD_SKIPPED, .offset = *at, .parent = parent, .count_field = NO_FIELD, .count = 1};
    if (text[*at] == '(') {
        field->kind = FIELD_GROUP;
        ++*at;
        if (!parse_fields(layout, text, at, index))
            return false;
        if (text[(*at)++] != ')' || layout->count == index + 1)
            return refuse(layout, *at - 1,
                          layout->count == index + 1 ? "a group can't be empty" : "expected ')'", "");
    } else if (text[*at] == '_') {
        layout->skips = true;
        ++*at;
    } else if (!isalpha((unsigned char)text[*at])) {
        return refuse(layout, *at, "expected a name, '_' or '('", "");
    } else if (!parse_named_field(layout, text, at, index)) {
        return false;
    }
    field->end = layout->count;
    skip_spaces(text, at);
    field->repeats = text[*at] == '[';
    *at += field->repeats;
    return field->repeats
               ? parse_count(layout, text, at, field)
               : field->kind != FIELD_GROUP || refuse(layout, *at, "a group needs a count, as in (n)[m]", "");
}

static bool parse_fields(Layout *layout, const char *text, size_t *at, size_t parent) {
    for (skip_spaces(text, at); text[*at] && text[*at] != ')'; skip_spaces(text, at))
        if (!parse_field(layout, text, at, parent))
            return false;
    layout->fields[parent].is_flat = true;
    for (size_t i = parent + 1; i < layout->count; i++)
        layout->fields[parent].is_flat = layout->fields[parent].is_flat && !layout->fields[i].repeats;
    return true;
}

bool layout_parse(Layout *layout, const char *text) {
    *layout = (Layout){layout->purpose, text, .count = 1};
    size_t at = 0;
    if (!parse_fields(layout, text, &at, 0))
        return false;
    layout->fields[0].end = layout->count;
    if (text[at])
        return refuse(layout, at, "this ')' closes nothing", "");
    const Field *const last = &layout->fields[layout->last_move];
    if (layout->last_move && (last->repeats || layout->purpose == READS_PARAMETERS))
        return refuse(layout, last->offset,
                      last->repeats ? "'last' is one number" : "only solve can start in mid-game", "");
    if (layout->purpose == READS_PARAMETERS)
        return layout->count > 1 || refuse(layout, 0, "the layout is empty", "");
    layout->answer_group = layout->pile_group = layout->fields[layout->first_pile].parent;
    if (!layout->first_pile)
        return refuse(layout, 0, "the layout has no pile; write a lower-case n for one", "");
    if (layout->purpose != READS_SUMS)
        return true;
    layout->answer_group = layout->fields[layout->pile_group].parent;
    return layout->pile_group ||
           refuse(layout, 0, "--sum needs the piles in a group, as in 'c (n k)[c]'", "");
}

static bool is_bound(const Field *field) {
    return field->kind == FIELD_PARAMETER && strcmp(field->name, "n") != 0 &&
           strcmp(field->name, "last") != 0;
}

takeaway_status layout_declare(const Layout *layout, takeaway_context *context) {
    BIG_NUMBER(zero);
    for (const Field *field = layout->fields; field < layout->fields + layout->count; field++)
        if (is_bound(field))
            CHECK(field->repeats ? takeaway_bind_list(context, field->name, NULL, 0)
                                 : takeaway_bind(context, field->name, zero));
    return TAKEAWAY_OK;
}

/* With no piles, the innermost group that holds a number which is read gets the answers. */
static void note_uses(Layout *layout, const takeaway_game *game, const char *const *readers) {
    for (size_t i = 1; i < layout->count; i++) {
        Field *const field = &layout->fields[i];
        field->is_needed = is_bound(field) && takeaway_game_uses(game, field->name);
        field->is_read_elsewhere = i == layout->last_move;
        for (const char *const *text = readers; field->kind == FIELD_PARAMETER && !field->repeats && *text;
             text++)
            field->is_read_elsewhere = field->is_read_elsewhere || find_word(*text, *text, field->name);
        if (layout->purpose == READS_PARAMETERS && (field->is_needed || field->is_read_elsewhere) &&
            field->parent > layout->pile_group)
            layout->answer_group = layout->pile_group = field->parent;
    }
}

bool layout_fit(Layout *layout, const takeaway_game *game, const char *const *readers) {
    note_uses(layout, game, readers);
    if (layout->last_move && !takeaway_game_uses(game, "last"))
        return refuse(layout, layout->fields[layout->last_move].offset, "the rule doesn't read 'last'", "");
    const size_t group = layout->pile_group;
    for (size_t i = 0; i < layout->count; i++) {
        const Field *const field = &layout->fields[i];
        if (!field->is_needed && !field->is_read_elsewhere)
            continue;
        if (i >= layout->fields[group].end)
            return refuse(layout, field->offset, "'%s' is needed, but is read after the position ends",
                          field->name);
        if (!is_in_scope(layout, i, group))
            return refuse(layout, field->offset, "'%s' is needed, but is read in a group without the piles",
                          field->name);
        layout->has_late_parameter = layout->has_late_parameter || i > layout->first_pile;
    }
    return true;
}

size_t layout_head(const Layout *layout) {
    size_t end = 1;
    while (end < layout->count && !layout->fields[end].repeats)
        end++;
    return end - 1;
}
