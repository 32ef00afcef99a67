/* The formula search, through takeaway_guess(). A conjecture parses, and fits every row as a claim reads it;
 * both kernels find the same one; a planted formula is mostly found; and noise has none. */
#include "formulas/sample.h"
#include "parse/arrow_parser.h"
#include "support/harness.h"

enum { MOST_ROWS = 600, LONGEST_ROW = 5, GUESS_STEPS = 1 << 24 };

typedef struct {
    takeaway_rows rows;
    size_t lengths[MOST_ROWS];
    int64_t numbers[MOST_ROWS * LONGEST_ROW], results[MOST_ROWS];
} GuessTable;

/* The text, at one position with this result. False if it is at fault. */
static bool evaluate(Context *context, const char *text, AboutPiles kind, const int64_t *position,
                     size_t length, int64_t result, mpz_ptr value) {
    Integers piles = {0};
    mpz_srcptr variables[MAX_VARIABLES];
    Expr *tree = NULL;
    INTEGER(number);
    for (size_t i = 0; i < length; i++) {
        mpz_set_si(number, position[i]);
        REQUIRE_OK(context, integers_push(context, &piles, number));
    }
    for (size_t i = 0; i < length; i++)
        variables[i] = piles.items[i];
    mpz_set_si(number, result);
    const Scope scope = {NULL, piles.items[0], number, !result, .variables = variables, .piles = &piles};
    const bool is_sound =
        parse_about_piles(context, &(Parameters){0}, &(Syntax){0}, length, text, kind, &tree) == OK &&
        expr_evaluate(context, tree, &scope, value) == OK;
    expr_free(context, tree);
    integers_free(context, &piles);
    return is_sound;
}

static void draw_term(Input *input, size_t piles, Buffer *text) {
    static const char *const of_lists[] = {"sum(piles)",
                                           "xor(piles)",
                                           "count(piles)",
                                           "max(piles) - min(piles)",
                                           "piles[count(piles)]",
                                           "gcd(piles)",
                                           "count(p for p in piles where p % 2 == 0)",
                                           "count(p for p in piles where p == min(piles))",
                                           "max(p for p in piles where p < max(piles))",
                                           "min(p for p in piles where p > min(piles))",
                                           "xor(p % 3 for p in piles)",
                                           "min(i for i in 1..count(piles) where piles[i] == max(piles))",
                                           "xor(piles[i] for i in 1..count(piles) where i % 2 == 0)"};
    static const char *const of_one[] = {"n",           "n / 3",        "trailingzeros(n)",
                                         "popcount(n)", "digitsum(n)",  "isqrt(n)",
                                         "golden(n)",   "bitlength(n)", "n % 7"};
    static const char *const of_two[] = {"x",         "y",         "x + y",     "abs(x - y)",  "x - 2 * y",
                                         "xor(x, y)", "min(x, y)", "gcd(x, y)", "x % (y + 1)", "x * y"};
    put_format(text, "(%s)",
               !piles       ? PICK(input, of_lists)
               : piles == 1 ? PICK(input, of_one)
                            : PICK(input, of_two));
}

static void draw_formula(Input *input, size_t piles, bool of_values, Buffer *text) {
    static const char *const tests[] = {" % 2 == 0", " % 3 != 1", " <= 3", " % 4 == 2"};
    for (uint32_t parts = of_values ? 1 : draw(input, 1, 2); parts--;) {
        draw_term(input, piles, text);
        put(text, !of_values ? PICK(input, tests) : chance(input, 2) ? " % 3" : "");
        put(text, !parts ? "" : chance(input, 2) ? " and " : " or ");
    }
}

/* `piles` is 0 for lists. Rows may repeat, and a few have numbers near the limit of a word. */
static void draw_table(Input *input, Context *context, size_t piles, const char *formula, GuessTable *table) {
    const bool of_values = table->rows.subject == TAKEAWAY_NIM_VALUES;
    const bool has_huge = formula && chance(input, 6);
    uint64_t random = draw(input, 0, UINT16_MAX);
    int64_t *position = table->numbers;
    INTEGER(value);
    for (size_t row = 0, count = draw(input, 100, MOST_ROWS); row < count; row++) {
        const size_t length = piles ? piles : 1 + row % LONGEST_ROW;
        for (size_t i = 0, rest = row; i < length; i++, rest /= piles == 2 ? 20 : 8)
            position[i] = has_huge && row % 50 == 49 ? INT64_MAX - (int64_t)(scramble(++random) % 9)
                          : !piles                   ? (int64_t)(scramble(++random) % 7)
                          : i + 1 == length          ? (int64_t)rest
                                                     : (int64_t)rest % (piles == 2 ? 20 : 8);
        if (!formula)
            mpz_set_ui(value, scramble(++random) % 2);
        else if (!evaluate(context, formula, of_values ? ABOUT_NUMBER : ABOUT_CONDITION, position, length, 0,
                           value) ||
                 !mpz_fits_slong_p(value))
            continue;
        table->lengths[table->rows.rows] = length;
        table->results[table->rows.rows++] = of_values ? mpz_get_si(value) : !mpz_sgn(value);
        position += length;
    }
}

static void assert_fits(Context *context, const GuessTable *table, const char *conjectures) {
    INTEGER(holds);
    for (const char *line = conjectures; *line; line += strspn(line, "\n")) {
        BUFFER(claim);
        for (; *line && *line != '\n'; line++)
            put_char(&claim, *line);
        const int64_t *position = table->numbers;
        for (size_t row = 0; row < table->rows.rows; position += table->lengths[row++])
            REQUIRE(evaluate(context, buffer_text(&claim), ABOUT_CLAIM, position, table->lengths[row],
                             table->results[row], holds) &&
                        mpz_sgn(holds),
                    "%s fails in row %zu: %s", buffer_text(&claim), row, context->message);
    }
}

static void guess(const GuessTable *table, bool is_portable, size_t memory, Buffer *conjectures) {
    takeaway_context *const context = takeaway_context_new();
    takeaway_report *report;
    context->base.portable = context->base.portable || is_portable;
    takeaway_set_timeout(context, 0);
    takeaway_set_max_memory(context, memory);
    budget_limit_steps(&context->base, GUESS_STEPS);
    const Status status = takeaway_guess(context, &table->rows, &report);
    REQUIRE(status == OK || status == TAKEAWAY_UNDECIDED, "%s", context->base.message);
    REQUIRE(context->base.memory == 0, "%zu bytes are still charged", context->base.memory);
    if (status == OK && takeaway_report_get(report, TAKEAWAY_CONJECTURE))
        put(conjectures, takeaway_report_get(report, TAKEAWAY_CONJECTURE));
    takeaway_report_free(report);
    takeaway_context_free(context);
}

void fuzz_guesses(Input *input) {
    static GuessTable table;
    takeaway_context *const own = takeaway_context_new();
    const bool is_noise = chance(input, 8);
    const size_t piles = is_noise ? draw(input, 1, 2) : draw(input, 0, 3);
    const bool of_values = chance(input, 3);
    const size_t memory = chance(input, 8) ? (size_t)draw(input, 1, 64) << 16 : (size_t)1 << 30;
    BUFFER(formula);
    BUFFER(tuned);
    BUFFER(portable);
    table.rows = (takeaway_rows){of_values ? TAKEAWAY_NIM_VALUES : TAKEAWAY_OUTCOMES,
                                 0,
                                 table.lengths,
                                 table.numbers,
                                 table.results,
                                 NULL,
                                 0};
    draw_formula(input, piles, of_values, &formula);
    draw_table(input, &own->base, piles, is_noise ? NULL : buffer_text(&formula), &table);
    guess(&table, false, memory, &tuned);
    guess(&table, true, memory, &portable);
    REQUIRE(strcmp(buffer_text(&tuned), buffer_text(&portable)) == 0, "the kernels find %s and %s",
            buffer_text(&tuned), buffer_text(&portable));
    assert_fits(&own->base, &table, buffer_text(&tuned));
    REQUIRE(!is_noise || !tuned.length, "noise has the formula %s", buffer_text(&tuned));
    if (!is_noise)
        counted("a planted formula is found", tuned.length);
    takeaway_context_free(own);
}
