#include "formats/layout.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <gmp.h>

#define SPACES " \t\r\n"

static bool refuse(Layout *layout, size_t offset, const char *cause, const char *name) {
    layout->offset = offset;
    gmp_snprintf(layout->cause, sizeof layout->cause, cause, name);
    return false;
}

static void skip_spaces(const char *text, size_t *at) {
    *at += strspn(text + *at, SPACES ",");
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

/* Whether the formula, which has text from `start` to the spaces at `end`, must go on after them. No field
 * starts or ends with an operator, or is a word like `min`, so "n = s - x" has one reading. */
static bool formula_goes_on(const char *start, const char *end) {
    const char *const next = end + strspn(end, SPACES);
    const char *word = end;
    while (word > start && isalpha((unsigned char)word[-1]))
        word--;
    const bool awaits_operand =
        strchr("+-*/%^", end[-1]) || (end - word > 1 && find_word(start, word, "last") != word);
    return *next && (awaits_operand || strchr("+-*/%^", *next) || strncmp(next, "mod", strlen("mod")) == 0);
}

static size_t measure_formula(const char *start) {
    const char *end = start;
    for (size_t depth = 0; *end; end++) {
        if (!depth && (strchr(",)[=", *end) ||
                       (strchr(SPACES, *end) && !strchr(SPACES, end[-1]) && !formula_goes_on(start, end))))
            break;
        depth += *end == '(';
        depth -= *end == ')';
    }
    return (size_t)(end - start);
}

/* If a '=' is next, reads it and the formula. */
static bool parse_formula(Layout *layout, const char *text, size_t *at, Field *field) {
    const size_t sign = *at + strspn(text + *at, SPACES);
    if (text[sign] != '=')
        return true;
    if (!*field->name || field->formula)
        return refuse(layout, sign,
                      field->formula ? "a field has one '='" : "only a name can be computed, as in n=s-x",
                      "");
    *at = sign + 1 + strspn(text + sign + 1, SPACES);
    field->formula = text + *at;
    field->formula_length = measure_formula(field->formula);
    *at += field->formula_length;
    return field->formula_length || refuse(layout, *at, "expected an expression, as in n=s-x", "");
}

static bool parse_fields(Layout *layout, const char *text, size_t *at, size_t parent);

static bool parse_named_field(Layout *layout, const char *text, size_t *at, size_t index) {
    Field *const field = &layout->fields[index];
    if (!parse_name(layout, text, at, field->name))
        return false;
    if (find_parameter(layout, field->name) != NO_FIELD)
        return refuse(layout, field->offset,
                      text[*at + strspn(text + *at, SPACES)] == '='
                          ? "'%s' has a value already; give this one another name"
                          : "'%s' is read twice",
                      field->name);
    field->kind =
        strcmp(field->name, "n") == 0 && layout->purpose != READS_PARAMETERS ? FIELD_PILE : FIELD_PARAMETER;
    if (strcmp(field->name, "last") == 0)
        layout->last_move = index;
    if (field->kind == FIELD_PILE && !layout->first_pile)
        layout->first_pile = index;
    return field->kind != FIELD_PILE || layout->fields[layout->first_pile].parent == field->parent ||
           refuse(layout, field->offset, "the piles must all be in one group", "");
}

/* What follows a name, '_' or group. So many equal piles are written n=m[c] or n[c]=m. */
static bool parse_suffixes(Layout *layout, const char *text, size_t *at, Field *field) {
    if (!parse_formula(layout, text, at, field))
        return false;
    skip_spaces(text, at);
    const size_t bracket = *at;
    field->repeats = text[*at] == '[';
    *at += field->repeats;
    if ((field->repeats && !parse_count(layout, text, at, field)) || !parse_formula(layout, text, at, field))
        return false;
    if (field->kind == FIELD_GROUP)
        return field->repeats || refuse(layout, *at, "a group needs a count, as in (n)[m]", "");
    field->reads = !field->formula;
    return field->reads || !field->repeats || field->kind == FIELD_PILE ||
           refuse(layout, bracket, "'%s' is computed, so it is one number; only piles repeat, as in n=m[c]",
                  field->name);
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
    return parse_suffixes(layout, text, at, field);
}

static bool parse_fields(Layout *layout, const char *text, size_t *at, size_t parent) {
    for (skip_spaces(text, at); text[*at] && text[*at] != ')'; skip_spaces(text, at))
        if (!parse_field(layout, text, at, parent))
            return false;
    Field *const group = &layout->fields[parent];
    group->is_flat = true;
    for (const Field *field = group + 1; field < layout->fields + layout->count; field++) {
        group->reads = group->reads || field->reads;
        group->is_flat = group->is_flat && !(field->reads && field->repeats);
    }
    return true;
}

size_t layout_operand(const Layout *layout, size_t index, const char *name) {
    for (size_t i = index; i-- > 1;)
        if (strcmp(layout->fields[i].name, name) == 0)
            return i;
    return NO_FIELD;
}

static bool check_operands(Layout *layout, size_t index) {
    const Field *const field = &layout->fields[index];
    const size_t start = (size_t)(field->formula - layout->text);
    OperandList operands;
    size_t offset;
    const char *const cause =
        name_operands(field->formula, field->formula_length, SLOTS_OF_INPUT, NULL, &operands, &offset);
    if (cause)
        return refuse(layout, start + offset, "%s", cause);
    for (size_t i = 0; i < operands.count; i++) {
        const char *const name = operands.slots[i].name;
        const size_t operand = layout_operand(layout, index, name);
        if (operand == NO_FIELD && operands.slots[i].kind != SLOT_N && !layout_has_field(layout, name))
            continue;
        offset = start + operands.offsets[i];
        if (operand == NO_FIELD || !is_in_scope(layout, operand, field->parent))
            return refuse(layout, offset, "'%s' is not a number that has been read by here", name);
        if (layout->fields[operand].repeats)
            return refuse(layout, offset, "'%s' is a list, and not one number", name);
        layout->fields[operand].is_operand = true;
    }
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
    for (size_t i = 1; i < layout->count; i++)
        if (layout->fields[i].formula && !check_operands(layout, i))
            return false;
    if (layout->count > 1 && !layout->fields[0].reads)
        return refuse(layout, 0, "this layout reads nothing; it needs a field without '='", "");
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

bool field_is_bound(const Field *field) {
    return field->kind == FIELD_PARAMETER && strcmp(field->name, "n") != 0 &&
           strcmp(field->name, "last") != 0;
}

/* With no piles, the innermost group that holds a number which is read gets the answers. */
static void note_uses(Layout *layout, bool (*rule_reads)(const void *data, const char *name),
                      const void *data, const char *const *readers) {
    for (size_t i = 1; i < layout->count; i++) {
        Field *const field = &layout->fields[i];
        field->is_needed = field_is_bound(field) && rule_reads(data, field->name);
        field->is_read_elsewhere = i == layout->last_move;
        for (const char *const *text = readers; field->kind == FIELD_PARAMETER && !field->repeats && *text;
             text++)
            field->is_read_elsewhere = field->is_read_elsewhere || find_word(*text, *text, field->name);
        if (layout->purpose == READS_PARAMETERS && (field->is_needed || field->is_read_elsewhere) &&
            field->parent > layout->pile_group)
            layout->answer_group = layout->pile_group = field->parent;
    }
}

bool layout_fit(Layout *layout, bool (*rule_reads)(const void *data, const char *name), const void *data,
                const char *const *readers) {
    note_uses(layout, rule_reads, data, readers);
    if (layout->last_move && !rule_reads(data, "last"))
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

const char *layout_placeholder(const Layout *layout, const char *name, size_t *field) {
    *field = find_parameter(layout, name);
    if (*field == NO_FIELD)
        return NULL;
    if (layout->fields[*field].repeats)
        return "this is a list, and not one number";
    if (*field >= layout->fields[layout->answer_group].end)
        return "the layout reads this number after the answer is written";
    if (is_in_scope(layout, *field, layout->answer_group))
        return NULL;
    return layout->fields[*field].parent == layout->pile_group
               ? "each game of the sum has its own value of this"
               : "the layout reads this number in another group, so an answer has no one value of it";
}

size_t layout_head(const Layout *layout) {
    size_t end = 1;
    bool reads = false;
    for (; end < layout->count && !layout->fields[end].repeats; end++)
        reads = reads || layout->fields[end].reads;
    return reads ? end - 1 : 0;
}
