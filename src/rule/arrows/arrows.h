/* A rule that names the positions that its moves leave, as "(x,y) -> (x-1,y+a) for a in 0..2". Every other
 * way to write a game of several piles is parsed to this: "(1..3,0)" is "(x,y) -> (x-a,y) for a in 1..3". */
#pragma once

#include "rule/syntax.h"

/* Names and dots, in a head or a result. */
enum { MAX_PLACES = 24 };

enum { NAME_SIZE = 16 };

/* for X in SOURCES */
typedef struct {
    uint32_t variable, source_count;
    Item *sources; /* plain items, or sequences */
} Loop;

/* Where the dots stand: "(...,x,y,...)" has the length 4, and the bits 0 and 3. */
typedef struct {
    uint32_t length, dots;
} Outline;

/* What a move leaves, for each value of its loops at which the condition holds. The index k has a loop of its
 * own, and so has each place that was written as a set. */
struct Result {
    Expr **places; /* without the dots */
    size_t place_count;
    Outline outline;
    bool is_split;  /* it is in square brackets, and its places are the parts */
    bool has_times; /* its last place isn't a part, but says how often they are repeated */
    Loop *loops;    /* from the outermost */
    size_t loop_count;
    Expr *condition;   /* NULL without `where` */
    size_t start, end; /* in the rule's text */
};

/* HEAD -> RESULTS. The head's names are the first variables. */
typedef struct {
    Outline head;
    uint32_t name_count;
    bool is_unordered;
    char letters[MAX_PLACES]; /* by place in the head: its name, if that is one letter; else 0 */
    Result *results;
    size_t result_count;
} Arrow;

typedef enum { UNNAMED, NAMED_WYTHOFF, NAMED_EUCLID, NAMED_MOORE, NAMED_STAIRCASE } GameName;

struct ArrowRule {
    Arrow *arrows; /* Moore's Nim has none, since its head depends on the number of piles */
    size_t arrow_count;
    Expr *until;                       /* NULL, or a condition on the names of the last head */
    char names[MAX_PLACES][NAME_SIZE]; /* of the first head, if it has no dots; else empty */
    size_t piles;                      /* that a game must have; 0 if every head has dots */
    size_t least_piles;                /* that some head fits */
    bool splits;                       /* some result is in square brackets */
    bool is_as_typed; /* its offsets are in the user's text, and not in that which a name or a code stands for
                       */
    bool has_head;    /* as it was written; else its tuples said what is taken */
    bool is_bare_list;       /* it is one tuple of numerals, which may be meant as a list of amounts */
    takeaway_move_form form; /* how its moves are put in words */
    GameName name;
    Expr *constant; /* the a of wythoff(a), or the k of moore(k); else NULL */
};

/* How many piles a position must have; 0 for any number. Under a rule for one pile, several are a sum. */
static inline size_t piles_needed(const Syntax *syntax) {
    return syntax->arrows && syntax->arrows->piles > 1 ? syntax->arrows->piles : 0;
}

/* Whether the rule is written for piles that are played together. */
static inline bool is_of_tuples(const Syntax *syntax) {
    return syntax->arrows && syntax->arrows->piles != 1;
}

void result_free(Context *context, Result *result);
void arrow_free(Context *context, Arrow *arrow);

/* What its sources read. */
unsigned loop_uses(const Loop *loop);
uint64_t loop_variables(const Loop *loop);

/* The variables that it reads anywhere but in some places, which have a bit each. */
uint64_t result_variables(const Result *result, uint64_t skipped_places);
