/* Random games of several piles, as a model of the harness's own. It writes itself as a rule, and lists its
 * moves by plain loops, with no code from the library. */
#pragma once

#include "support/harness.h"

enum { MOST_NAMES = 3, MOST_LOOPS = 2, MOST_NODES = 400, MOST_MODEL_PILES = 12 };

/* The symbols are in arrow_model.c. A numeral is '#', and a variable 'v'. */
typedef struct Node Node;
struct Node {
    char symbol;
    int number; /* of a variable: a name, or MOST_NAMES + a loop */
    const Node *operands[3];
};

typedef enum {
    SOURCE_RANGE,
    SOURCE_DIVISORS,
    SOURCE_DIGITS,
    SOURCE_LIST,
    /* From here on they have no end, and so the model takes them from some pile. */
    SOURCE_FROM,
    SOURCE_INDEX,
    SOURCE_SQUARES,
    SOURCE_PRIMES,
    SOURCE_POWERS,
    SOURCE_FIBONACCI,
    SOURCE_ODD
} SourceKind;

typedef struct {
    SourceKind kind;
    const Node *first, *last;
    bool is_in_place; /* it is written as the place that is its variable */
} ModelLoop;

typedef struct {
    const Node *places[MOST_NAMES], *condition, *times;
    int place_count, loop_count;
    ModelLoop loops[MOST_LOOPS];
    bool is_split;
} ModelResult;

/* `head` has an 'n' for each name, and a '.' for each run of other piles. */
typedef struct {
    const char *head;
    bool is_unordered;
    ModelResult results[4];
    int result_count;
} ModelArrow;

typedef enum {
    MODEL_TUPLES,
    MODEL_ARROWS,
    MODEL_CODE,
    MODEL_WYTHOFF,
    MODEL_MOORE,
    MODEL_STAIRCASE,
    MODEL_OTHER /* its moves are listed by a function of the harness's */
} ModelKind;

typedef void LeftVisitor(void *data, const int *left, int count);

typedef struct {
    ModelKind kind;
    int pile_count; /* of one game; where it is 1, a position is a sum */
    ModelArrow arrows[2];
    int arrow_count;
    const Node *until;
    int constant;
    int digits[4], digit_count, period; /* of a code */
    bool splits, adds;
    bool is_for_provers; /* set before it is drawn: it splits no pile, and has the sets that automata read */
    void (*each_other_move)(const void *game, const int *piles, LeftVisitor *visit, void *data);
    const void *other_game;
    Node nodes[MOST_NODES];
    int node_count;
} ArrowModel;

/* The model starts zeroed. */
void draw_arrow_model(Input *input, ArrowModel *model);
void put_arrow_model(Buffer *text, const ArrowModel *model);

/* For `count`: a condition on the piles, or a number. */
const Node *draw_node_on_piles(Input *input, ArrowModel *model, bool is_condition);
void put_node(Buffer *text, const Node *node, bool has_index);
int value_on_piles(const Node *node, const int *piles, int count);

/* Gives what each move of one game leaves: all its piles, or its parts in any order. Some come twice. */
void each_model_move(const ArrowModel *model, const int *piles, LeftVisitor *visit, void *data);
