/* Conjectures from anyone's table, where they can be told from chance. */
#include "formulas/chance.h"
#include "formulas/lists.h"
#include "formulas/search.h"
#include "query/queries.h"

enum { MOST_NAMES = 16, MOST_UNNAMED_PILES = 4, FEWEST_UNSEEN = 4, GUESS_STEPS = 1 << 30 };

/* If no formula of this price, which is that of `n % 4 == 0`, would mean anything, the rows are too few. */
enum { PRICE_OF_A_REMAINDER = 8 };

/* A fit that is much longer than the best is mostly the same one, cut to the table. */
enum { NEAR_IN_PRICE = 4 };

/* A longer one is likely to describe the table, and not the game. */
enum { DEAREST_GUESS = 64 };

/* The table's distinct rows, and their lists of piles. */
typedef struct {
    Context *context;
    Interner positions;
    size_t *originals; /* the caller's number of each row */
    KeyBuffer piles;
    size_t *starts;
} Distinct;

static void distinct_free(Distinct *self) {
    interner_free(self->context, &self->positions);
    release(self->context, self->originals);
    release(self->context, self->piles.words);
    release(self->context, self->starts);
}

static int64_t result_of(const takeaway_rows *table, size_t row) {
    return table->subject == TAKEAWAY_OUTCOMES ? table->results[row] != 0 : table->results[row];
}

/* Each row's list is its numbers from `list_start` on. */
static Status read_rows(const takeaway_rows *table, size_t list_start, Distinct *self, Rows *rows) {
    Context *const context = self->context;
    const int64_t *position = table->numbers;
    for (size_t row = 0; row < table->rows; position += table->lengths[row++]) {
        const size_t length = table->lengths[row];
        const int64_t result = result_of(table, row);
        uint32_t index;
        if (length < table->name_count)
            return BAD_INPUT_AT(context, row, "a row has fewer numbers than there are names");
        TRY(interner_add(context, &self->positions, (Key){(const uint64_t *)position, length}, &index));
        if (index < rows->count && result_of(table, self->originals[index]) != result)
            return BAD_INPUT_AT(context, row, "an earlier row has the same position, and another result");
        if (index < rows->count)
            continue;
        TRY(RESERVE(context, self->originals, (size_t)index + 1));
        TRY(RESERVE(context, self->starts, (size_t)index + 2));
        TRY(key_append(context, &self->piles, (const uint64_t *)position + list_start, length - list_start));
        self->originals[index] = row;
        self->starts[index + 1] = self->piles.length;
        TRY(rows_add(rows, position, &result));
        TRY(budget_spend(context, 32 + 8 * length, row, table->rows));
    }
    return OK;
}

/* With no names, a few piles get the usual ones. Three or more of them are a list as well. */
static Status tabulate(const takeaway_rows *table, Rows *rows) {
    static const char *const usual[MOST_UNNAMED_PILES] = {"x", "y", "z", "w"};
    __attribute__((cleanup(distinct_free))) Distinct distinct = {.context = rows->context};
    bool is_even = true;
    for (size_t row = 0; row < table->rows; row++)
        is_even = is_even && table->lengths[row] == table->lengths[0];
    const size_t length = table->lengths[0];
    const size_t named = table->name_count                         ? table->name_count
                         : is_even && length <= MOST_UNNAMED_PILES ? length
                                                                   : 0;
    bool are_piles = is_even && named == length;
    const bool has_list = !are_piles;
    for (size_t i = 0; i < named; i++) {
        const char *const name = table->name_count ? table->names[i] : length == 1 ? "n" : usual[i];
        are_piles = are_piles && i < MOST_UNNAMED_PILES && strcmp(name, usual[i]) == 0;
        TRY(rows_add_column(rows, COLUMN_PILE, name, PRICE_OF_NAME));
    }
    TRY(read_rows(table, has_list ? named : 0, &distinct, rows));
    return has_list || (are_piles && named > 2)
               ? add_list_columns(rows, (PileLists){(const int64_t *)distinct.piles.words, distinct.starts},
                                  !has_list)
               : OK;
}

Status query_guess(const takeaway_rows *table, takeaway_report *report) {
    Context *const context = report->context;
    Text *const fields = report->fields;
    if (table->subject != TAKEAWAY_OUTCOMES && table->subject != TAKEAWAY_NIM_VALUES)
        return BAD_INPUT(context, "only nim-values and outcomes can be guessed");
    if (table->name_count > MOST_NAMES || table->rows > INT32_MAX)
        return BAD_INPUT(context, "a table may have %d named columns and 2^31 - 1 rows at most", MOST_NAMES);
    ROWS(rows, context, table->subject == TAKEAWAY_OUTCOMES ? WANTS_CONDITION : WANTS_NUMBER);
    FITS(fits, context);
    unsigned dearest;
    if (table->rows)
        TRY(tabulate(table, &rows));
    TRY(dearest_beyond_chance(&rows, &dearest));
    if (dearest)
        TRY(search_formula(&rows,
                           (SearchPlan){ALL_OPERATIONS, SEARCH_LEVELS, GUESS_STEPS,
                                        (unsigned)min_word(dearest, DEAREST_GUESS), true},
                           &fits));
    if (!fits.count || rows.count - fits.looked_at < FEWEST_UNSEEN) {
        text_add_string(
            &fields[TAKEAWAY_REASON],
            fits.count || dearest < PRICE_OF_A_REMAINDER
                ? "The rows are too few, or too much alike, to tell a fit from chance."
                : "No formula was found that fits every row, and is too short to do so by chance.");
        return OK;
    }
    for (size_t i = 0; i < fits.count && fits.formulas[i].price <= fits.formulas[0].price + NEAR_IN_PRICE;
         i++) {
        text_add_string(&fields[TAKEAWAY_CONJECTURE], i ? "\n" : "");
        TRY(print_as_claim(&rows, &fits.formulas[i], &fields[TAKEAWAY_CONJECTURE]));
    }
    text_add_word(&fields[TAKEAWAY_AGREEING], rows.count - fits.looked_at);
    return OK;
}
