/* A rule as it was written, before its parameters have values. */
#pragma once

#include "expr/expression.h"
#include "game/family.h"

enum { MAX_RULE_ITEMS = 1000000, MAX_PARAMETERS = 64, MAX_OCTAL_DIGITS = 1000 };

typedef enum {
    GAME_SUBTRACTION,
    GAME_OCTAL,
    GAME_GRUNDY,
    GAME_LASKER,
    GAME_WYTHOFF,
    GAME_FIBONACCI_NIM,
} GameKind;

/* The bits of an octal digit: what a move of that amount may leave. */
enum { LEAVES_NOTHING = 1, LEAVES_ONE_PILE = 2, LEAVES_TWO_PILES = 4 };

typedef enum {
    ITEM_AMOUNT,   /* first */
    ITEM_RANGE,    /* first..second, or with no second, first.. */
    ITEM_FAMILY,   /* first is the base, exponent or step; second, if any, the offset */
    ITEM_LIST,     /* a parameter that holds many amounts */
    ITEM_DIVISORS, /* of the pile */
    ITEM_DIGITS,
} ItemKind;

typedef enum { ROLE_INCLUDE, ROLE_EXCEPT, ROLE_UPTO } ItemRole;

typedef struct {
    ItemKind kind;
    ItemRole role;
    FamilyKind family;
    Expr *first, *second;
    size_t parameter;
} Item;

typedef struct {
    Expr *condition; /* NULL where it always holds */
    Item *items;
    size_t count;
} ClauseSyntax;

typedef struct {
    GameKind kind;
    ClauseSyntax *clauses;
    size_t clause_count;
    uint8_t *digits; /* of an octal code, by amount, from 0 */
    size_t digit_count;
    Expr *factor;        /* of Fibonacci Nim */
    uint64_t parameters; /* a bit for each one that it reads */
} Syntax;

void syntax_free(Context *context, Syntax *syntax);

/* An item is constant only if its kind and its trees all say so. */
static inline bool item_depends_on_pile(const Item *item) {
    switch (item->kind) {
    case ITEM_AMOUNT:
    case ITEM_RANGE:
    case ITEM_FAMILY:
    case ITEM_LIST:
        return (item->first && !expr_is_constant(item->first)) ||
               (item->second && !expr_is_constant(item->second));
    case ITEM_DIVISORS:
    case ITEM_DIGITS: break;
    }
    return true;
}
