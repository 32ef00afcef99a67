/* The syntax of templates such as "Case {case}: {n-take}", and of the names in their expressions. A function
 * that gives text gives the cause of a fault, which is static; and NULL if there is none. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum { FIELD_NAME_SIZE = 16, MOST_OPERANDS = 60 };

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
    SLOT_LOSING,
    SLOT_WINNING,
    SLOT_N,
    SLOT_PARAMETER, /* any other letter with digits, or `last` */
    SLOT_NONE,
} Placeholder;

/* Sets of slots. */
enum {
    NEEDS_PILE_SIZE = 1 << SLOT_BEFORE | 1 << SLOT_AFTER | 1 << SLOT_POSITION,
    NEEDS_FIRST_MOVE = 1 << SLOT_TAKE | 1 << SLOT_SPLIT | 1 << SLOT_PILE | NEEDS_PILE_SIZE,
    NEEDS_ALL_MOVES = 1 << SLOT_COUNT | 1 << SLOT_MOVES,
    SLOTS_OF_LISTS = 1 << SLOT_MOVES | 1 << SLOT_POSITION, /* the others are numbers */
    /* What a computed field allows; --move; --win and --lose; and the --format of count. */
    SLOTS_OF_INPUT = 1 << SLOT_N | 1 << SLOT_PARAMETER,
    SLOTS_OF_MOVE = SLOTS_OF_INPUT | 1 << SLOT_CASE | NEEDS_FIRST_MOVE,
    SLOTS_OF_ANSWER = SLOTS_OF_MOVE | NEEDS_ALL_MOVES | 1 << SLOT_VALUE | 1 << SLOT_LENGTH,
    SLOTS_OF_COUNT = SLOTS_OF_INPUT | 1 << SLOT_CASE | 1 << SLOT_LOSING | 1 << SLOT_WINNING,
};

/* {take2} is the slot {take}, for pile 2. Without such a number, `pile` is 0. */
typedef struct {
    Placeholder kind;
    size_t pile;
    char name[FIELD_NAME_SIZE]; /* of a parameter, or "n"; else empty */
} Slot;

typedef enum { PIECE_BYTE, PIECE_SLOT, PIECE_EXPRESSION } TextPieceKind;

typedef struct {
    TextPieceKind kind;
    char byte; /* after escapes */
    Slot slot;
    size_t start, length; /* of what stands between the braces, in the text */
} TextPiece;

/* Reads the piece at `*offset`, which is before the text's end, and moves the offset past it, or to a fault.
 * With no slots allowed, braces are plain text. An expression's names are sound, and it reads some slot. */
const char *read_piece(const char *text, size_t *offset, unsigned allowed, TextPiece *piece);

/* The distinct slots that an expression reads, and where it first names each. */
typedef struct {
    size_t count;
    Slot slots[MOST_OPERANDS];
    size_t offsets[MOST_OPERANDS];
} OperandList;

/* "z00", "z01" and so on. */
typedef struct {
    char text[4];
} OperandName;

OperandName operand_name(size_t index);

/* The room for an expression of this length once its operands are named, with the terminator. */
static inline size_t renamed_size(size_t length) {
    return (sizeof(OperandName) - 1) * length + 1;
}

/* Lists the operands. Unless `renamed` is NULL, it gets the expression with operand_name() in place of each,
 * which the library can evaluate. `*offset` is set on a fault. */
const char *name_operands(const char *expression, size_t length, unsigned allowed, char *renamed,
                          OperandList *operands, size_t *offset);

/* The place in the expression that an offset in its renamed text stands for; at most `length`. */
size_t original_offset(const char *expression, size_t length, unsigned allowed, size_t renamed_offset);
