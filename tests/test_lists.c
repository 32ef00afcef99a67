/* Each number that the search works out of a list of piles is what its text means in a claim. */
#include "formulas/lists.h"
#include "formulas/sample.h"
#include "parse/arrow_parser.h"
#include "suites.h"

enum { LISTS = 300, LONGEST = 6 };

START_TEST(has_the_values_of_its_texts) {
    takeaway_context *const owner = takeaway_context_new();
    Context *const context = &owner->base;
    int64_t piles[LISTS * LONGEST];
    size_t starts[LISTS + 1] = {0};
    Rows rows = {context, WANTS_NUMBER, .parts = 1, .choices = 1};
    Integers list = {0};
    mpz_srcptr variables[MAX_VARIABLES];
    INTEGER(value);
    REQUIRE_OK(context, rows_add_column(&rows, COLUMN_PILE, "m", PRICE_OF_NAME));
    for (size_t row = 0; row < LISTS; row++) {
        starts[row + 1] = starts[row] + 2 + row % (LONGEST - 1);
        for (size_t i = starts[row]; i < starts[row + 1]; i++)
            piles[i] = (int64_t)(scramble(i) % (2 + row % 11));
        REQUIRE_OK(context, rows_add(&rows, &(int64_t){(int64_t)row % 7}, &(int64_t){0}));
    }
    REQUIRE_OK(context, add_list_columns(&rows, (PileLists){piles, starts}, false));
    ck_assert_uint_gt(rows.column_count, 25);
    for (size_t i = 0; i < (rows.column_count - 1) * LISTS; i++) {
        const Column *const column = &rows.columns[1 + i / LISTS];
        const size_t row = i % LISTS;
        Expr *tree = NULL;
        list.count = 0;
        for (size_t pile = starts[row]; pile < starts[row + 1]; pile++)
            REQUIRE_OK(context, integers_push(context, &list, WORD((uint64_t)piles[pile])));
        REQUIRE_OK(context, takeaway_bind(owner, "m", WORD(row % 7)));
        BUFFER(claim);
        put_format(&claim, "%s == %ld", text_string(&column->name), column->numbers[row]);
        REQUIRE_OK(context, parse_about_piles(context, &owner->parameters, &(Syntax){0}, list.count,
                                              buffer_text(&claim), ABOUT_CLAIM, &tree));
        REQUIRE_OK(context,
                   expr_evaluate(context, tree,
                                 &(Scope){owner->parameters.values, .variables = variables, .piles = &list},
                                 value));
        REQUIRE(mpz_sgn(value), "%s, in row %zu", buffer_text(&claim), row);
        expr_free(context, tree);
    }
    integers_free(context, &list);
    rows_free(&rows);
    takeaway_context_free(owner);
}
END_TEST

void add_lists_tests(TCase *tests) {
    tcase_add_test(tests, has_the_values_of_its_texts);
}
