#include "formulas/rows.h"

#include "base/bits.h"
#include "base/budget.h"
#include "base/memory.h"
#include "expr/print.h"

void rows_keep_columns(Rows *rows, size_t count) {
    for (; rows->column_count > count; rows->column_count--) {
        Column *const column = &rows->columns[rows->column_count - 1];
        text_free(&column->name);
        expr_free(rows->context, column->tree);
        release(rows->context, column->numbers);
    }
}

void rows_free(Rows *rows) {
    rows_keep_columns(rows, 0);
    release(rows->context, rows->answers);
}

Status rows_add_column(Rows *rows, ColumnRole role, const char *name, unsigned price) {
    assert(rows->column_count < MOST_COLUMNS);
    Column *const column = &rows->columns[rows->column_count++];
    *column = (Column){role, price, .tree = NULL};
    text_add_string(&column->name, name);
    TRY(text_status(rows->context, &column->name));
    return ALLOCATE(rows->context, column->numbers, rows->count);
}

Status rows_derive(Rows *rows, Expr *tree, unsigned price) {
    const size_t index = rows->column_count;
    if (index == MOST_COLUMNS) {
        expr_free(rows->context, tree);
        return OK;
    }
    const Status status = rows_add_column(rows, COLUMN_DERIVED, "", price);
    rows->columns[index].tree = tree;
    rows->columns[index].operation = tree->kind;
    TRY(status);
    bool is_whole = true;
    for (size_t row = 0; is_whole && row < rows->count; row++)
        is_whole = value_in_row(rows, tree, row, &rows->columns[index].numbers[row]);
    const uint64_t steps = 4 * rows->count * tree->size;
    rows_keep_columns(rows, index + is_whole);
    return budget_spend_inner(rows->context, steps);
}

Status rows_add(Rows *rows, const int64_t *numbers, const int64_t *answers) {
    const size_t size = rows->choices * rows->parts;
    for (size_t i = 0; i < rows->column_count; i++) {
        TRY(RESERVE(rows->context, rows->columns[i].numbers, rows->count + 1));
        rows->columns[i].numbers[rows->count] = numbers[i];
    }
    TRY(RESERVE(rows->context, rows->answers, (rows->count + 1) * size));
    memcpy(rows->answers + rows->count++ * size, answers, size * sizeof *answers);
    return OK;
}

void rows_add_constant(Rows *rows, int64_t constant) {
    for (size_t i = 0; i < rows->own_constant_count; i++)
        if (rows->own_constants[i] == constant)
            return;
    if (rows->own_constant_count < MOST_OWN_CONSTANTS)
        rows->own_constants[rows->own_constant_count++] = constant;
}

/* The claims' own evaluator, so that a formula is tested as it will be read. */
bool value_in_row(const Rows *rows, const Expr *tree, size_t row, int64_t *value) {
    WordView views[MOST_COLUMNS];
    mpz_srcptr variables[MOST_COLUMNS];
    for (size_t i = 0; i < rows->column_count; i++) {
        const int64_t number = rows->columns[i].numbers[row];
        variables[i] = view_word(&views[i], number < 0 ? -(uint64_t)number : (uint64_t)number);
        views[i].integer->_mp_size *= number < 0 ? -1 : 1;
    }
    const Scope scope = {.variables = variables};
    if (expr_evaluate_word(tree, &scope, value))
        return true;
    INTEGER(exact);
    const bool fits = expr_evaluate(rows->context, tree, &scope, exact) == OK && mpz_fits_slong_p(exact);
    *value = mpz_get_si(exact);
    return fits;
}

void rows_print(const Rows *rows, const Expr *tree, Text *text) {
    const char *names[MOST_COLUMNS];
    for (size_t i = 0; i < rows->column_count; i++)
        names[i] = text_string(&rows->columns[i].name);
    expr_print_named(tree, names, text);
}
