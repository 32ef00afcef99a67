#include "explain/filler.h"

#include <string.h>

enum { LINE_WIDTH = 100 };

void filler_clear(Filler *filler) {
    for (size_t i = 0; i < filler->hole_count; i++)
        text_free(&filler->holes[i].text);
    filler->hole_count = filler->helper_count = 0;
}

Status filler_status(Context *context, const Filler *filler) {
    for (size_t i = 0; i < filler->hole_count; i++)
        TRY(text_status(context, &filler->holes[i].text));
    return OK;
}

static size_t name_length(const char *text) {
    return strspn(text, "abcdefghijklmnopqrstuvwxyz_");
}

/* Whether the two start with the same name. */
static bool same_name(const char *a, const char *b) {
    return name_length(a) == name_length(b) && strncmp(a, b, name_length(a)) == 0;
}

static Hole *find_hole(Filler *filler, const char *name, bool may_be_new) {
    for (size_t i = 0; i < filler->hole_count; i++)
        if (same_name(filler->holes[i].name, name))
            return &filler->holes[i];
    assert(may_be_new && filler->hole_count < MOST_HOLES);
    (void)may_be_new;
    filler->holes[filler->hole_count] = (Hole){.name = name};
    return &filler->holes[filler->hole_count++];
}

Text *hole(Filler *filler, const char *name) {
    return &find_hole(filler, name, true)->text;
}

Text *emptied_hole(Filler *filler, const char *name) {
    text_shorten(hole(filler, name), 0);
    return hole(filler, name);
}

void set_word(Filler *filler, const char *name, uint64_t word) {
    text_add_word(emptied_hole(filler, name), word);
}

void set_string(Filler *filler, const char *name, const char *string) {
    text_add_string(emptied_hole(filler, name), string);
}

void set_flag(Filler *filler, const char *name, bool is_on) {
    find_hole(filler, name, true)->is_on = is_on;
}

static bool ends_with(const Text *text, const char *end) {
    return text->length >= strlen(end) && strcmp(text->characters + text->length - strlen(end), end) == 0;
}

static size_t column_of(const Text *text) {
    size_t column = 0;
    while (column < text->length && text->characters[text->length - 1 - column] != '\n')
        column++;
    return column;
}

/* Each line of the value but its first starts with the `width` characters of `margin`. */
static void write_value(Text *text, const char *value, const char *margin, int width) {
    for (;; value++) {
        const size_t length = strcspn(value, SOFT_SPACE "\n");
        text_add(text, "%.*s", (int)length, value);
        value += length;
        if (!value[0] || !value[1])
            return;
        if (*value != '\n' && column_of(text) + strcspn(value + 1, SOFT_SPACE "\n") < LINE_WIDTH) {
            text_add_string(text, " ");
            continue;
        }
        while (ends_with(text, " "))
            text_shorten(text, text->length - 1);
        text_add(text, "\n%.*s", width, margin);
    }
}

/* A hole that starts its line, after any indent or sign of a comment, repeats those on its further lines. */
static void write_line(Filler *filler, const char *line, Text *text) {
    const size_t margin = strspn(line, " *#");
    for (const char *at = line;; at += name_length(at)) {
        const size_t length = strcspn(at, "$\n");
        text_add(text, "%.*s", (int)length, at);
        at += length;
        if (*at++ != '$')
            break;
        const Text *const value = &find_hole(filler, at, false)->text;
        const bool starts_line = at == line + margin + 1;
        write_value(text, text_string(value), starts_line ? line : "    ", starts_line ? (int)margin : 4);
    }
    if (line[0] != '$' || column_of(text))
        text_add_string(text, "\n");
}

static const char *next_line(const char *line) {
    line += strcspn(line, "\n");
    return *line ? line + 1 : line;
}

static const char *next_word(const char *word) {
    word += name_length(word);
    return word + strspn(word, " ");
}

/* What follows the keyword, if the line is that directive; else NULL. */
static const char *directive(const Filler *filler, const char *line, const char *keyword) {
    const size_t length = strlen(filler->marker);
    return strncmp(line, filler->marker, length) == 0 && same_name(line + length, keyword)
               ? next_word(line + length)
               : NULL;
}

static bool holds(Filler *filler, const char *condition) {
    if (same_name(condition, "not"))
        return !holds(filler, next_word(condition));
    const Hole *const found = find_hole(filler, condition, false);
    return found->is_on || found->text.length;
}

static const char *fill_lines(Filler *filler, const char *line, Text *text);

/* From the condition of an `if` or an `elif`, as far as the `end`, which it gives. */
static const char *fill_choice(Filler *filler, const char *condition, Text *text) {
    const bool is_chosen = text && holds(filler, condition);
    const char *const line = fill_lines(filler, next_line(condition), is_chosen ? text : NULL);
    Text *const otherwise = is_chosen ? NULL : text;
    if (directive(filler, line, "elif"))
        return fill_choice(filler, directive(filler, line, "elif"), otherwise);
    return directive(filler, line, "else") ? fill_lines(filler, next_line(line), otherwise) : line;
}

static bool ends_lines(const Filler *filler, const char *line) {
    return !*line || directive(filler, line, "part") || directive(filler, line, "elif") ||
           directive(filler, line, "else") || directive(filler, line, "end");
}

/* Goes as far as the line that ends this part or branch, and gives that. With no text, it only skips. */
static const char *fill_lines(Filler *filler, const char *line, Text *text) {
    for (; !ends_lines(filler, line); line = next_line(line)) {
        if (directive(filler, line, "if")) {
            line = fill_choice(filler, directive(filler, line, "if"), text);
            assert(directive(filler, line, "end"));
        } else if (text && directive(filler, line, "include")) {
            fill(filler, directive(filler, line, "include"), text);
        } else if (text && directive(filler, line, "need")) {
            for (const char *part = directive(filler, line, "need"); name_length(part);
                 part = next_word(part))
                need_helper(filler, part);
        } else if (text) {
            write_line(filler, line, text);
        }
    }
    return line;
}

/* Gives its first line, or NULL. */
static const char *find_part(const Filler *filler, const char *part) {
    for (const char *const *file = filler->templates; *file; file++)
        for (const char *line = *file; *line; line = next_line(line))
            if (directive(filler, line, "part") && same_name(directive(filler, line, "part"), part))
                return next_line(line);
    return NULL;
}

bool has_part(const Filler *filler, const char *text) {
    return name_length(text) && find_part(filler, text);
}

void fill(Filler *filler, const char *part, Text *text) {
    const char *const lines = find_part(filler, part);
    assert(lines);
    fill_lines(filler, lines ? lines : "", text);
    while (ends_with(text, "\n\n"))
        text_shorten(text, text->length - 1);
}

void need_helper(Filler *filler, const char *part) {
    for (size_t i = 0; i < filler->helper_count; i++)
        if (same_name(filler->helpers[i], part))
            return;
    assert(filler->helper_count < MOST_HELPERS);
    filler->helpers[filler->helper_count++] = part;
    fill(filler, part, hole(filler, "helpers"));
}
