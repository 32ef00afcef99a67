/* Before the fitting, it adds columns that a person would think of first, though they take many signs to
 * write: the sum, the least, the greatest and the XOR of three or more piles, and a pile's remainder by its
 * period. */
#include "formulas/search.h"

#include <stdlib.h>

#include "base/budget.h"
#include "base/memory.h"

enum { PRICE_OF_WHOLE = 5, PRICE_OF_REMAINDER = 4, SHORTEST_LINE = 8, LONGEST_PERIOD = 1 << 12 };

/* Short periods are among the constants already. Longer ones are given a formula if there are so many. */
enum { LONGEST_PLAIN_PERIOD = 6, FEWEST_VARYING_PERIODS = 4, PERIOD_SEARCH_STEPS = 1 << 24 };

static Status derive_wholes(Rows *rows, unsigned operations) {
    static const ExprKind combiners[] = {EXPR_ADD, EXPR_MIN, EXPR_MAX, EXPR_XOR};
    const size_t given = rows->column_count;
    for (size_t i = 0; i < COUNT_OF(combiners) - !(operations & BINARY_OPERATIONS); i++) {
        ExprBuilder builder = {.context = rows->context};
        Expr *whole = NULL;
        size_t piles = 0;
        for (size_t column = 0; column < given; column++) {
            Expr *const pile =
                rows->columns[column].role == COLUMN_PILE ? build_variable(&builder, column) : NULL;
            whole = !pile ? whole : piles++ ? build_node(&builder, combiners[i], whole, pile) : pile;
        }
        if (builder.status != OK || piles < 3) {
            expr_free(rows->context, whole);
            return builder.status;
        }
        TRY(rows_derive(rows, whole, PRICE_OF_WHOLE));
    }
    return OK;
}

/* A line is a run of rows in which one pile goes up by 1, and the other given columns stay the same. */
typedef struct {
    uint64_t others; /* a hash of those */
    int64_t pile;
    uint32_t row;
} LinePlace;

static int by_line(const void *one, const void *other) {
    const LinePlace *const a = one;
    const LinePlace *const b = other;
    return a->others != b->others ? (a->others < b->others ? -1 : 1)
                                  : (a->pile > b->pile) - (a->pile < b->pile);
}

/* The least with which the last half of the line repeats, at least twice; or 0. A number may rise steadily.
 */
static int64_t period_of_line(const Rows *rows, const LinePlace *line, size_t length) {
    for (size_t period = 1; period <= min_word(length / 3, LONGEST_PERIOD); period++) {
        const size_t start = length - max_word(length / 2, 2 * period);
        const uint64_t last = (uint64_t)*answer_of(rows, line[length - 1].row, 0);
        const uint64_t rise = rows->wanted == WANTS_NUMBER
                                  ? last - (uint64_t)*answer_of(rows, line[length - 1 - period].row, 0)
                                  : 0;
        size_t place = length;
        while (place > start && (uint64_t)*answer_of(rows, line[place - 1].row, 0) ==
                                    (uint64_t)*answer_of(rows, line[place - 1 - period].row, 0) + rise)
            place--;
        budget_count(rows->context, length - place + 4);
        if (place == start)
            return (int64_t)period;
    }
    return 0;
}

/* Gives `periods` a row for each line with a long period. Its columns are the given ones. */
static Status measure_lines(const Rows *rows, size_t pile, LinePlace *places, Rows *periods) {
    for (uint32_t row = 0; row < rows->count; row++) {
        places[row] = (LinePlace){0, rows->columns[pile].numbers[row], row};
        for (size_t i = 0; i < periods->column_count; i++)
            places[row].others =
                scramble(places[row].others + (i == pile ? 1 : (uint64_t)rows->columns[i].numbers[row]));
    }
    qsort(places, rows->count, sizeof *places, by_line);
    size_t count = rows->count > 0;
    for (size_t i = 1; i < rows->count; i++) /* a row may come twice */
        if (by_line(&places[i], &places[count - 1]) != 0)
            places[count++] = places[i];
    for (size_t start = 0, end = 1; start < count; start = end++) {
        while (end < count && places[end].others == places[start].others &&
               (uint64_t)places[end].pile == (uint64_t)places[end - 1].pile + 1)
            end++;
        const int64_t period =
            end - start < SHORTEST_LINE ? 0 : period_of_line(rows, places + start, end - start);
        int64_t numbers[MOST_COLUMNS];
        for (size_t i = 0; i < periods->column_count; i++)
            numbers[i] = i == pile ? 0 : rows->columns[i].numbers[places[start].row];
        if (period > LONGEST_PLAIN_PERIOD)
            TRY(rows_add(periods, numbers, &period));
    }
    return budget_spend_inner(rows->context, 64 * rows->count);
}

static Status derive_remainder(Rows *rows, size_t pile, Rows *periods, unsigned operations) {
    int64_t distinct[FEWEST_VARYING_PERIODS];
    size_t count = 0;
    for (size_t line = 0; line < periods->count && count < FEWEST_VARYING_PERIODS; line++) {
        size_t known = 0;
        while (known < count && distinct[known] != periods->answers[line])
            known++;
        distinct[known] = periods->answers[line];
        count += known == count;
    }
    if (count < FEWEST_VARYING_PERIODS) {
        while (count)
            rows_add_constant(rows, distinct[--count]);
        return OK;
    }
    FITS(fits, rows->context); /* it must cost less than a list of the periods would */
    TRY(fit_rows(periods,
                 (SearchPlan){operations & OTHER_OPERATIONS, 2, PERIOD_SEARCH_STEPS,
                              2 * (unsigned)periods->count + 4, false},
                 &fits));
    if (!fits.count)
        return OK;
    ExprBuilder builder = {.context = rows->context};
    Expr *const remainder = build_node(&builder, EXPR_MODULO, build_variable(&builder, pile),
                                       cases_tree(&builder, &fits.formulas[0]));
    TRY(builder.status);
    return rows_derive(rows, remainder, PRICE_OF_REMAINDER + fits.formulas[0].price / 8);
}

static Status derive_periods(Rows *rows, size_t given, size_t pile, unsigned operations) {
    ROWS(periods, rows->context, WANTS_NUMBER);
    LinePlace *places = NULL;
    for (size_t i = 0; i < given; i++)
        TRY(rows_add_column(&periods, COLUMN_PARAMETER, "p", PRICE_OF_NAME));
    TRY(ALLOCATE(rows->context, places, rows->count));
    const Status status = measure_lines(rows, pile, places, &periods);
    release(rows->context, places);
    return status == OK ? derive_remainder(rows, pile, &periods, operations) : status;
}

/* A move of at most m makes m + 1 a likely period, even where the table is too small to show it. */
static Status derive_next_remainders(Rows *rows, size_t given, unsigned operations) {
    for (size_t i = 1; given <= 3 && i < given && rows->columns[0].role == COLUMN_PILE; i++) {
        if (rows->columns[i].role == COLUMN_PILE && !(operations & OTHER_OPERATIONS))
            continue;
        ExprBuilder own = {.context = rows->context};
        ExprBuilder *const builder = &own;
        Expr *const remainder =
            NODE(MODULO, build_variable(builder, 0), NODE(ADD, build_variable(builder, i), NUMBER(1)));
        TRY(own.status);
        TRY(rows_derive(rows, remainder, PRICE_OF_REMAINDER + 2));
    }
    return OK;
}

static Status derive_columns(Rows *rows, unsigned operations) {
    size_t given = 0;
    while (given < rows->column_count && rows->columns[given].role != COLUMN_DERIVED)
        given++;
    TRY(derive_wholes(rows, operations));
    const size_t without_periods = rows->column_count;
    for (size_t pile = 0; rows->wanted != WANTS_MOVE && pile < given; pile++)
        if (rows->columns[pile].role == COLUMN_PILE)
            TRY(derive_periods(rows, given, pile, operations));
    return rows->wanted == WANTS_MOVE || rows->column_count > without_periods
               ? OK
               : derive_next_remainders(rows, given, operations);
}

Status search_formula(Rows *rows, SearchPlan plan, Fits *fits) {
    const size_t columns = rows->column_count;
    const size_t constants = rows->own_constant_count;
    Status status = derive_columns(rows, plan.operations);
    if (status == OK)
        status = fit_rows(rows, plan, fits);
    rows_keep_columns(rows, columns);
    rows->own_constant_count = constants;
    return status;
}
