/* The text of --win, --lose, --move or --format, with its placeholders. */
#pragma once

#include "front/expression.h"

/* The literal text up to `end`, then a slot or an expression. */
typedef struct {
    size_t end;
    Slot slot;
    SlotExpression expression; /* its operands are NULL if there is none */
} Piece;

/* A parameter, at a place in the text. Where a template has no pile, n is one too. */
typedef struct {
    char name[FIELD_NAME_SIZE];
    size_t offset;
} NameInText;

/* Starts zeroed; it has pieces once it is parsed. */
typedef struct {
    Buffer literal;
    Piece *pieces;
    size_t count;
    unsigned slots, operands;    /* all of them; those in expressions */
    bool numbers_piles;          /* some slot has a pile's number */
    takeaway_context *evaluator; /* NULL if it has no expression */
    NameInText *parameters;
    size_t parameter_count;
    const char *option, *text; /* optional: where it is from, for messages */
} Template;

/* On failure gives the cause, which lasts as long as the template, and its offset. With no slots allowed,
 * braces are plain text. */
const char *template_parse(Template *template, const char *text, unsigned allowed, size_t *offset);
void template_free(Template *template);

/* If the slot has no value, it gives the cause. */
typedef const char *PlaceholderWriter(void *data, Slot slot, Buffer *buffer);

/* If a slot or an expression has no value, it gives the cause, which lasts until the next call. */
const char *template_write(const Template *template, PlaceholderWriter *write_slot, void *data,
                           Buffer *buffer);
