#include "formulas/lists.h"

#include <string.h>

#include "base/budget.h"
#include "expr/word.h"

typedef enum { EACH_PILE, EACH_ONE, EACH_PLACE, EACH_REMAINDER } Element;

typedef enum {
    WHERE_ANY,
    WHERE_ODD,
    WHERE_EVEN,
    WHERE_ZERO,
    WHERE_POSITIVE,
    WHERE_ONE,
    WHERE_ABOVE_ONE,
    WHERE_LEAST,
    WHERE_GREATEST,
    WHERE_ABOVE_LEAST,
    WHERE_BELOW_GREATEST,
    WHERE_ODD_PLACE,
    WHERE_EVEN_PLACE,
    WHERE_FIRST,
    WHERE_SECOND,
    WHERE_LAST,
} Filter;

/* It combines an element for each pile that passes the filter, and is 0 if none does. */
typedef struct {
    const char *text;
    unsigned price;
    ExprKind combiner;
    Element element;
    Filter filter;
    int64_t modulus;
} ListNumber;

#define PILES_WHERE(condition) "(p for p in piles where " condition ")"
#define PLACES_WHERE(element, condition) "(" element " for i in 1..count(piles) where " condition ")"

/* The first few can be written with the piles' names. */
enum { FIRST_WITHOUT_NAMES = 10 };

static const ListNumber list_numbers[] = {
    {"count(piles)", 3, EXPR_ADD, EACH_ONE, WHERE_ANY, 0},
    {"sum(piles)", 3, EXPR_ADD, EACH_PILE, WHERE_ANY, 0},
    {"min(piles)", 3, EXPR_MIN, EACH_PILE, WHERE_ANY, 0},
    {"max(piles)", 3, EXPR_MAX, EACH_PILE, WHERE_ANY, 0},
    {"xor(piles)", 3, EXPR_XOR, EACH_PILE, WHERE_ANY, 0},
    {"piles[1]", 3, EXPR_ADD, EACH_PILE, WHERE_FIRST, 0},
    {"piles[2]", 5, EXPR_ADD, EACH_PILE, WHERE_SECOND, 0},
    {"piles[count(piles)]", 5, EXPR_ADD, EACH_PILE, WHERE_LAST, 0},
    {"xor" PLACES_WHERE("piles[i]", "i % 2 == 1"), 8, EXPR_XOR, EACH_PILE, WHERE_ODD_PLACE, 0},
    {"xor" PLACES_WHERE("piles[i]", "i % 2 == 0"), 8, EXPR_XOR, EACH_PILE, WHERE_EVEN_PLACE, 0},
    {"gcd(piles)", 7, EXPR_GCD, EACH_PILE, WHERE_ANY, 0},
    {"count" PILES_WHERE("p % 2 == 1"), 6, EXPR_ADD, EACH_ONE, WHERE_ODD, 0},
    {"count" PILES_WHERE("p % 2 == 0"), 7, EXPR_ADD, EACH_ONE, WHERE_EVEN, 0},
    {"count" PILES_WHERE("p > 0"), 6, EXPR_ADD, EACH_ONE, WHERE_POSITIVE, 0},
    {"count" PILES_WHERE("p == 0"), 7, EXPR_ADD, EACH_ONE, WHERE_ZERO, 0},
    {"count" PILES_WHERE("p == 1"), 6, EXPR_ADD, EACH_ONE, WHERE_ONE, 0},
    {"count" PILES_WHERE("p > 1"), 7, EXPR_ADD, EACH_ONE, WHERE_ABOVE_ONE, 0},
    {"count" PILES_WHERE("p == max(piles)"), 7, EXPR_ADD, EACH_ONE, WHERE_GREATEST, 0},
    {"count" PILES_WHERE("p == min(piles)"), 7, EXPR_ADD, EACH_ONE, WHERE_LEAST, 0},
    {"max" PILES_WHERE("p < max(piles)"), 8, EXPR_MAX, EACH_PILE, WHERE_BELOW_GREATEST, 0},
    {"min" PILES_WHERE("p > min(piles)"), 8, EXPR_MIN, EACH_PILE, WHERE_ABOVE_LEAST, 0},
    {"min" PLACES_WHERE("i", "piles[i] == min(piles)"), 8, EXPR_MIN, EACH_PLACE, WHERE_LEAST, 0},
    {"min" PLACES_WHERE("i", "piles[i] == max(piles)"), 9, EXPR_MIN, EACH_PLACE, WHERE_GREATEST, 0},
    {"min" PLACES_WHERE("i", "piles[i] > 1"), 9, EXPR_MIN, EACH_PLACE, WHERE_ABOVE_ONE, 0},
    {"xor(p % 3 for p in piles)", 8, EXPR_XOR, EACH_REMAINDER, WHERE_ANY, 3},
    {"xor(p % 4 for p in piles)", 8, EXPR_XOR, EACH_REMAINDER, WHERE_ANY, 4},
    {"xor(p % 5 for p in piles)", 9, EXPR_XOR, EACH_REMAINDER, WHERE_ANY, 5},
    {"xor(p % 6 for p in piles)", 9, EXPR_XOR, EACH_REMAINDER, WHERE_ANY, 6},
};

typedef struct {
    const int64_t *piles;
    size_t count;
    int64_t least, greatest;
} ListInRow;

static bool passes(Filter filter, const ListInRow *list, size_t index) {
    const int64_t pile = list->piles[index];
    switch (filter) {
    case WHERE_ANY: break;
    case WHERE_ODD: return pile & 1;
    case WHERE_EVEN: return !(pile & 1);
    case WHERE_ZERO: return pile == 0;
    case WHERE_POSITIVE: return pile > 0;
    case WHERE_ONE: return pile == 1;
    case WHERE_ABOVE_ONE: return pile > 1;
    case WHERE_LEAST: return pile == list->least;
    case WHERE_GREATEST: return pile == list->greatest;
    case WHERE_ABOVE_LEAST: return pile > list->least;
    case WHERE_BELOW_GREATEST: return pile < list->greatest;
    case WHERE_ODD_PLACE: return index % 2 == 0;
    case WHERE_EVEN_PLACE: return index % 2 == 1;
    case WHERE_FIRST: return index == 0;
    case WHERE_SECOND: return index == 1;
    case WHERE_LAST: return index + 1 == list->count;
    }
    return true;
}

/* False if it overflows, or names a pile that isn't there. */
static bool evaluate(const ListNumber *number, ListInRow list, int64_t *result) {
    for (size_t i = 0; i < list.count; i++) {
        list.least = i && list.least < list.piles[i] ? list.least : list.piles[i];
        list.greatest = i && list.greatest > list.piles[i] ? list.greatest : list.piles[i];
    }
    bool has_any = false;
    *result = 0;
    for (size_t i = 0; i < list.count; i++) {
        int64_t element = number->element == EACH_ONE     ? 1
                          : number->element == EACH_PLACE ? (int64_t)i + 1
                                                          : list.piles[i];
        if (!passes(number->filter, &list, i))
            continue;
        if ((number->element == EACH_REMAINDER &&
             !apply_to_words(EXPR_MODULO, element, number->modulus, &element)) ||
            (has_any && !apply_to_words(number->combiner, *result, element, &element)))
            return false;
        *result = element;
        has_any = true;
    }
    return has_any || number->filter < WHERE_FIRST;
}

/* The modulus is one more than a column's number, if `of_column` isn't NULL. */
static Status add_list_column(Rows *rows, PileLists lists, ListNumber number, const Column *of_column) {
    const size_t index = rows->column_count;
    if (index == MOST_COLUMNS)
        return OK;
    TRY(rows_add_column(rows, COLUMN_DERIVED, number.text, number.price));
    rows->columns[index].operation = number.combiner;
    bool is_whole = true;
    for (size_t row = 0; is_whole && row < rows->count; row++) {
        const ListInRow list = {lists.piles + lists.starts[row], lists.starts[row + 1] - lists.starts[row], 0,
                                0};
        is_whole = (!of_column || apply_to_words(EXPR_ADD, of_column->numbers[row], 1, &number.modulus)) &&
                   evaluate(&number, list, &rows->columns[index].numbers[row]);
    }
    rows_keep_columns(rows, index + is_whole);
    return budget_spend_inner(rows->context, 4 * (lists.starts[rows->count] + rows->count));
}

Status add_list_columns(Rows *rows, PileLists lists, bool are_named) {
    const size_t given = rows->column_count;
    for (size_t i = are_named ? FIRST_WITHOUT_NAMES : 0; i < COUNT_OF(list_numbers); i++) {
        ListNumber number = list_numbers[i];
        number.price += are_named ? 2 : 0;
        TRY(add_list_column(rows, lists, number, NULL));
    }
    for (const Column *column = rows->columns; !are_named && column < rows->columns + given; column++) {
        const char *const name = text_string(&column->name);
        const char *const letter = strcmp(name, "p") == 0 ? "q" : "p";
        TEXT(text);
        text_add(&text, "xor(%s %% (%s + 1) for %s in piles)", letter, name, letter);
        TRY(text_status(rows->context, &text));
        TRY(add_list_column(
            rows, lists, (ListNumber){text.characters, 8, EXPR_XOR, EACH_REMAINDER, WHERE_ANY, 0}, column));
    }
    return OK;
}
