/* The text of --win, --lose and --move, with its placeholders. */
#pragma once

#include "front/output/buffer.h"

typedef enum {
    SLOT_CASE,
    SLOT_TAKE,
    SLOT_SPLIT,
    SLOT_PILE,
    SLOT_BEFORE,
    SLOT_AFTER,
    SLOT_VALUE,
    SLOT_COUNT,
    SLOT_LENGTH,
    SLOT_MOVES,
    SLOT_POSITION,
    SLOT_NONE,
} Placeholder;

/* Sets of slots. */
enum {
    NEEDS_PILE_SIZE = 1 << SLOT_BEFORE | 1 << SLOT_AFTER | 1 << SLOT_POSITION,
    NEEDS_FIRST_MOVE = 1 << SLOT_TAKE | 1 << SLOT_SPLIT | 1 << SLOT_PILE | NEEDS_PILE_SIZE,
    NEEDS_ALL_MOVES = 1 << SLOT_COUNT | 1 << SLOT_MOVES,
    SLOTS_OF_MOVE = 1 << SLOT_CASE | NEEDS_FIRST_MOVE,
    SLOTS_OF_LISTS = 1 << SLOT_MOVES | 1 << SLOT_POSITION, /* the others are numbers */
    ALL_SLOTS = (1 << SLOT_NONE) - 1,
};

/* {take2} is the slot {take}, for pile 2. Without such a number, `pile` is 0. */
typedef struct {
    Placeholder kind;
    size_t pile;
} Slot;

/* The literal text up to `end`, then a slot or an expression. */
typedef struct {
    size_t end;
    Slot slot;
    Buffer expression; /* empty if there is none; it has a parameter in place of each slot */
    Slot *operands;    /* those slots */
    size_t operand_count;
} Piece;

/* Starts zeroed; it has pieces once it is parsed. */
typedef struct {
    Buffer literal;
    Piece *pieces;
    size_t count;
    unsigned slots, operands;    /* all of them; those in expressions */
    bool numbers_piles;          /* some slot has a pile's number */
    takeaway_context *evaluator; /* NULL if it has no expression */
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
