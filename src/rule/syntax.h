/* A rule as it was written, before its parameters have values. */
#pragma once

#include "expr/expression.h"
#include "rule/named_set.h"

enum { MAX_RULE_ITEMS = 1000000, MAX_PARAMETERS = 64, MAX_OCTAL_DIGITS = 1000 };

/* `last` and `turn` are read as two more parameters, which the game itself sets. */
enum { ARGUMENT_LAST = MAX_PARAMETERS, ARGUMENT_TURN, ARGUMENT_COUNT };

typedef enum {
    GAME_SUBTRACTION,
    GAME_HISTORY, /* a subtraction game that reads `last` or `turn` */
    GAME_OCTAL,
    GAME_GRUNDY,
    GAME_LASKER,
    GAME_ARROWS, /* each move is written as the position that it leaves (rule/arrows/arrows.h) */
} GameKind;

/* The bits of an octal digit: what a move of that amount may leave. */
enum { LEAVES_NOTHING = 1, LEAVES_ONE_PILE = 2, LEAVES_TWO_PILES = 4 };

typedef enum {
    ITEM_AMOUNT,    /* first */
    ITEM_RANGE,     /* first..second, or with no second, first.. */
    ITEM_NAMED_SET, /* first is the base, exponent or step; second, if any, the offset */
    ITEM_SEQUENCE,  /* first, at each index from 0 on; it never falls, and has no bound */
    ITEM_LIST,      /* a parameter that holds many amounts */
    ITEM_DIVISORS,  /* of first, or with no first, of the pile */
    ITEM_DIGITS,    /* likewise */
    ITEM_NESTED,    /* an item with several `for`s; all of it is in `nest` */
} ItemKind;

typedef enum { ROLE_INCLUDE, ROLE_EXCEPT, ROLE_UPTO } ItemRole;

/* How an item's first number moves as its member grows. */
typedef enum { DRIFT_UNKNOWN, DRIFT_FALLS, DRIFT_RISES, DRIFT_RISES_FOR_EVER } Drift;

typedef struct Item Item;
typedef struct Result Result;
typedef struct ArrowRule ArrowRule;

/* [to] AMOUNTS [for X in SOURCES] [where CONDITION] */
struct Item {
    ItemKind kind;
    ItemRole role;
    NamedSetKind named;
    Drift drift; /* unknown until the rule is bound */
    Expr *first, *second;
    size_t parameter;
    bool names_left;
    uint32_t source_count;
    Item *sources;          /* plain items, or sequences; NULL without `for` */
    Expr *condition;        /* NULL without `where` */
    Result *nest;           /* its one place is the amount, and its last loop lists the item's numbers */
    const Formula *amounts; /* what it names; NULL but in the normal form of a rule */
    size_t start, end;      /* in the rule's text */
};

/* Bad input at a letter that has no value. Its message ends with WRITE_A_NUMBER. */
#define UNBOUND_LETTER(context, offset, ...) \
    with_remedy(context, TAKEAWAY_BIND_LETTER, BAD_INPUT_AT(context, offset, __VA_ARGS__))
#define WRITE_A_NUMBER "write a number in its place"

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
    const Expr *factor; /* of Fibonacci Nim; it lies in a clause */
    ArrowRule *arrows;
    bool reads_last, reads_turn;
    uint64_t parameters; /* a bit for each one that it reads */
} Syntax;

/* A rule and the values of its parameters: all that defines a game. */
typedef struct {
    const Syntax *syntax;
    const Integers *arguments;
    mpz_srcptr unit; /* NULL, but in the game that has each move divided by this common factor */
} Definition;

static inline bool splits_piles(const Syntax *syntax) {
    return syntax->kind == GAME_OCTAL || syntax->kind == GAME_GRUNDY || syntax->kind == GAME_LASKER;
}

void items_free(Context *context, Item *items, size_t count);
void syntax_free(Context *context, Syntax *syntax);

/* What any of its trees read. */
unsigned result_uses(const Result *result);

/* Whether each of its loops is written with an end. */
bool nest_is_finite(const Result *nest);

/* An item is constant only if its kind and its trees all say so. */
static inline bool item_depends_on_pile(const Item *item) {
    bool depends =
        item->names_left ||
        (expr_uses(item->first) | expr_uses(item->second) | expr_uses(item->condition)) & USES_PILE;
    for (size_t i = 0; item->sources && i < item->source_count; i++)
        depends = depends || item_depends_on_pile(&item->sources[i]);
    switch (item->kind) {
    case ITEM_AMOUNT:
    case ITEM_RANGE:
    case ITEM_NAMED_SET:
    case ITEM_SEQUENCE:
    case ITEM_LIST: return depends;
    case ITEM_NESTED: return result_uses(item->nest) & USES_PILE;
    case ITEM_DIVISORS:
    case ITEM_DIGITS: break;
    }
    return true;
}

/* Whether its kind and its two trees say all that it means. */
static inline bool item_is_plain(const Item *item) {
    return !item->names_left && !item->sources && !item->condition && item->kind != ITEM_SEQUENCE &&
           item->kind != ITEM_NESTED;
}

/* As much of a `where`'s start as doesn't read the move, or NULL. It is tested before the item's numbers
 * are evaluated, so that it can guard a division. */
static inline const Expr *leading_guard(const Expr *condition) {
    const Expr *guard = condition;
    while (guard && guard->uses & USES_TAKE)
        guard = guard->kind == EXPR_AND ? guard->left : NULL;
    return guard;
}

/* The next two are of the numbers that it lists, before `to`, `for` and `where`. */
static inline bool item_is_endless(const Item *item) {
    return item->kind == ITEM_NAMED_SET || item->kind == ITEM_SEQUENCE ||
           (item->kind == ITEM_RANGE && !item->second);
}

static inline bool item_is_in_order(const Item *item) {
    return item_is_endless(item) || item->kind == ITEM_RANGE;
}

static inline bool item_has_endless_source(const Item *item) {
    if (item->nest)
        return !nest_is_finite(item->nest);
    for (size_t i = 0; item->sources && i < item->source_count; i++)
        if (item_is_endless(&item->sources[i]))
            return true;
    return false;
}
