/* A table for which a formula is wanted. A formula's variables are its columns, by number. */
#pragma once

#include "base/text.h"
#include "expr/expression.h"

enum { MOST_COLUMNS = MAX_VARIABLES, MOST_PARTS = 8, MOST_OWN_CONSTANTS = 6 };

typedef enum {
    COLUMN_PILE,
    COLUMN_PARAMETER, /* a divisor that provers can read */
    COLUMN_DERIVED,   /* it follows from those, or from a list of piles */
} ColumnRole;

/* What a reader pays for a name. Other prices are in proportion: see formulas/terms.c. */
enum { PRICE_OF_NAME = 2, PRICE_OF_UNUSED = 100 };

typedef struct {
    ColumnRole role;
    unsigned price;
    ExprKind operation; /* the last in working it out; EXPR_NUMBER if it is given */
    Text name;
    Expr *tree; /* NULL, or what stands for it, over earlier columns; it then needs no name */
    int64_t *numbers;
} Column;

typedef enum {
    WANTS_CONDITION, /* that holds just where the answer is 0 */
    WANTS_NUMBER,
    WANTS_MOVE, /* what is left of each of the first columns */
} WantedAnswer;

/* A row's answer has `parts` numbers, and any of its `choices` answers will do. Only a move has several;
 * if it has fewer, the first comes again after them. */
typedef struct {
    Context *context;
    WantedAnswer wanted;
    size_t parts, choices;
    size_t count, column_count;
    Column columns[MOST_COLUMNS];
    int64_t *answers;
    int64_t own_constants[MOST_OWN_CONSTANTS]; /* such as periods: worth trying, whatever their size */
    size_t own_constant_count;
} Rows;

void rows_free(Rows *rows);

#define ROWS(name, for_context, what) \
    __attribute__((cleanup(rows_free))) Rows name = {for_context, what, .parts = 1, .choices = 1}

static inline const int64_t *answer_of(const Rows *rows, size_t row, size_t choice) {
    return rows->answers + (row * rows->choices + choice) * rows->parts;
}

/* It has a 0 in each row so far. There is room for it. */
Status rows_add_column(Rows *rows, ColumnRole role, const char *name, unsigned price);

/* Takes over the tree, and adds its values as a column, unless it has none in some row, or there is no room.
 */
Status rows_derive(Rows *rows, Expr *tree, unsigned price);

/* Keeps the first `count` columns. */
void rows_keep_columns(Rows *rows, size_t count);

/* `numbers` has one for each column, and `answers` all the row's choices. */
Status rows_add(Rows *rows, const int64_t *numbers, const int64_t *answers);

void rows_add_constant(Rows *rows, int64_t constant);

/* False if the tree has no value there that fits a word. */
bool value_in_row(const Rows *rows, const Expr *tree, size_t row, int64_t *value);

/* As text in the language of claims. */
void rows_print(const Rows *rows, const Expr *tree, Text *text);
