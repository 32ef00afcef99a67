/* The text of --win, --lose and --move, with its placeholders. */
#pragma once

#include "emit/buffer.h"

typedef enum {
    SLOT_CASE,
    SLOT_TAKE,
    SLOT_SPLIT,
    SLOT_PILE,
    SLOT_BEFORE,
    SLOT_AFTER,
    SLOT_VALUE,
    SLOT_COUNT,
    SLOT_MOVES,
    SLOT_NONE,
} Placeholder;

/* Sets of slots. */
enum {
    NEEDS_PILE_SIZE = 1 << SLOT_BEFORE | 1 << SLOT_AFTER,
    NEEDS_FIRST_MOVE = 1 << SLOT_TAKE | 1 << SLOT_SPLIT | 1 << SLOT_PILE | NEEDS_PILE_SIZE,
    NEEDS_ALL_MOVES = 1 << SLOT_COUNT | 1 << SLOT_MOVES,
    SLOTS_OF_MOVE = 1 << SLOT_CASE | NEEDS_FIRST_MOVE,
    ALL_SLOTS = (1 << SLOT_NONE) - 1,
};

/* The literal text up to `end`, then a slot. */
typedef struct {
    size_t end;
    Placeholder slot;
} Piece;

/* Starts zeroed; it has pieces once it is parsed. */
typedef struct {
    Buffer literal;
    Piece *pieces;
    size_t count;
    unsigned slots;
} Template;

/* On failure gives the cause, as static text, and its offset. With no slots allowed, braces are
 * plain text. */
const char *template_parse(Template *template, const char *text, unsigned allowed, size_t *offset);
void template_free(Template *template);

typedef void PlaceholderWriter(void *data, Placeholder slot, Buffer *buffer);
void template_write(const Template *template, PlaceholderWriter *write_slot, void *data, Buffer *buffer);
