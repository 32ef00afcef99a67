/* What the library concludes from a tree, against the tree's values: its evaluation, its trend, where it
 * repeats, and whether it means the same as another. */
#include "expr/column.h"
#include "expr/match.h"
#include "expr/print.h"
#include "expr/regularity.h"
#include "parse/expression_parser.h"
#include "support/terms.h"

/* `value` is n mod 3, plus `rise` for every three piles. */
typedef struct {
    Input *input;
    Subject subject;
    uint32_t rise;
    Buffer text;
} Probe;

static Status value_at(void *data, mpz_srcptr pile, mpz_ptr value) {
    const uint64_t rest = mpz_fdiv_q_ui(value, pile, 3);
    mpz_mul_ui(value, value, ((const Probe *)data)->rise);
    mpz_add_ui(value, value, rest);
    return OK;
}

static bool truth_at(Probe *probe, const Term *term, mpz_srcptr pile, mpz_ptr result) {
    INTEGER(value);
    value_at(probe, pile, value);
    return term_value(term, pile, value, result);
}

/* A number is parsed as the left side of a comparison. */
static Expr *parse_term(Probe *probe, const Term *term, bool is_number) {
    Expr *tree = NULL;
    put(&probe->text, "\n");
    const size_t start = probe->text.length;
    put_term(&probe->text, term);
    put(&probe->text, is_number ? " < 0" : "");
    const Subject *const subject = &probe->subject;
    REQUIRE(parse_claim(subject->context, &subject->owner->parameters, buffer_text(&probe->text) + start,
                        &tree) == OK,
            "%s: %s", probe->text.bytes, subject->context->message);
    return tree;
}

static void draw_pile(Probe *probe, const TermPool *pool, mpz_ptr pile) {
    if (chance(probe->input, 2))
        draw_integer(probe->input, pile);
    else
        mpz_abs(pile, pool->terms[draw(probe->input, 0, (uint32_t)pool->count - 1)].number);
    mpz_add_ui(pile, pile, draw(probe->input, 0, 2));
    mpz_sub_ui(pile, pile, clamp_to_word(pile, 1));
}

static void assert_column(Probe *probe, const Term *term, const Expr *tree, uint64_t first) {
    enum { COUNT = 3 };
    uint32_t values[COUNT];
    int64_t results[COUNT];
    INTEGER(expected);
    for (size_t i = 0; i < COUNT; i++)
        values[i] = draw_size(probe->input, 99) - 1;
    const Columns columns = {NULL, COUNT, (int64_t)first, .values = values, .primes = &(PrimeBits){0}};
    const uint64_t failed = expr_evaluate_column(tree, &columns, results);
    for (size_t i = 0; i < COUNT; i++)
        REQUIRE(failed >> i & 1 || (term_value(term, WORD(first + i), WORD(values[i]), expected) &&
                                    mpz_cmp_si(expected, results[i]) == 0),
                "%s at %lu, in a column", probe->text.bytes, first + i);
}

static void assert_evaluation(Probe *probe, const Term *term, const Expr *tree, mpz_srcptr pile) {
    INTEGER(value);
    INTEGER(expected);
    INTEGER(exact);
    int64_t word;
    value_at(probe, pile, value);
    const Scope scope = {.pile = pile, .value = value};
    const bool is_defined = term_value(term, pile, value, expected);
    REQUIRE((expr_evaluate(probe->subject.context, tree, &scope, exact) == OK) == is_defined &&
                (!is_defined || mpz_cmp(exact, expected) == 0),
            "%s at %Zd", probe->text.bytes, pile);
    REQUIRE(!expr_evaluate_word(tree, &scope, &word) || (is_defined && mpz_cmp_si(expected, word) == 0),
            "%s at %Zd, in words", probe->text.bytes, pile);
    assert_column(probe, term, tree, clamp_to_word(pile, INT64_MAX - COLUMN_SIZE));
}

static void assert_number(Probe *probe, TermPool *pool, const Trend *of_value) {
    const Term *const term = draw_number_term(probe->input, pool, draw(probe->input, 1, 3));
    Expr *const tree = parse_term(probe, term, true);
    const TrendScope scope = {probe->subject.context, NULL, of_value};
    TREND(trend);
    INTEGER(pile);
    INTEGER(before);
    INTEGER(after);
    const bool has_trend = trend_of(&scope, tree->left, &trend);
    const bool is_ordered = has_trend && is_monotone(&scope, tree->left);
    for (int round = 0; round < 4; round++) {
        draw_pile(probe, pool, pile);
        assert_evaluation(probe, term, tree->left, pile);
        if (!has_trend || !truth_at(probe, term, pile, before))
            continue;
        INTEGER(next);
        mpz_add_ui(next, pile, 1);
        REQUIRE(!is_ordered || !truth_at(probe, term, next, after) ||
                    mpz_cmp(after, before) * mpz_sgn(trend.rise) >= 0,
                "%s turns at %Zd", probe->text.bytes, pile);
        const uint32_t periods = draw_size(probe->input, 999);
        mpz_addmul_ui(pile, trend.period, periods);
        mpz_addmul_ui(before, trend.rise, periods);
        REQUIRE(truth_at(probe, term, pile, after) && mpz_cmp(before, after) == 0,
                "%s doesn't rise by %Zd every %Zd up to %Zd", probe->text.bytes, trend.rise, trend.period,
                pile);
    }
    expr_free(probe->subject.context, tree);
}

/* The first and the last pile of a class in a stretch must agree. */
static void assert_stretch(Probe *probe, const Term *term, mpz_srcptr first, mpz_srcptr end,
                           mpz_srcptr period) {
    INTEGER(near);
    INTEGER(far);
    INTEGER(at_near);
    INTEGER(at_far);
    for (uint64_t step = 0; step < 6; step++) {
        mpz_add_ui(near, first, step / 2);
        mpz_sub_ui(far, end, 1 + step / 2);
        mpz_sub(at_far, far, near);
        if (mpz_sgn(at_far) <= 0)
            return;
        mpz_mod(at_far, at_far, period);
        step % 2 ? mpz_add(near, near, at_far) : mpz_sub(far, far, at_far);
        REQUIRE(!truth_at(probe, term, near, at_near) || !truth_at(probe, term, far, at_far) ||
                    mpz_cmp(at_near, at_far) == 0,
                "%s differs at %Zd and %Zd", probe->text.bytes, near, far);
    }
}

static void assert_regularity(Probe *probe, const Term *term, const Expr *tree, const Trend *of_value) {
    Context *const context = probe->subject.context;
    REGULARITY(context, regularity);
    budget_limit_steps(context, 1 << 15);
    const Status status =
        regularity_add(&regularity, tree, NULL, &(ValueLaw){WORD(0), of_value, value_at, probe});
    budget_limit_steps(context, NO_STEP_LIMIT);
    if (status != OK)
        skip("too many classes");
    regularity_finish(&regularity);
    INTEGER(first);
    INTEGER(end);
    for (size_t i = 0; status == OK && regularity.known && i <= regularity.zones.count; i++) {
        if (i < regularity.zones.count)
            mpz_set(end, regularity.zones.items[i].first);
        else
            mpz_ui_pow_ui(end, 7, 999);
        assert_stretch(probe, term, first, end, regularity.period);
        if (i < regularity.zones.count)
            mpz_add_ui(first, regularity.zones.items[i].last, 1);
    }
}

static void assert_printed_form(const Probe *probe, const Expr *tree) {
    const Subject *const subject = &probe->subject;
    TEXT(printed);
    Expr *again = NULL;
    expr_print(tree, &printed);
    REQUIRE(parse_claim(subject->context, &subject->owner->parameters, printed.characters, &again) == OK &&
                expr_equal(tree, again),
            "%s is printed as %s", probe->text.bytes, printed.characters);
    expr_free(subject->context, again);
}

static void assert_condition(Probe *probe, TermPool *pool, const Trend *of_value) {
    const Term *const term = draw_condition_term(probe->input, pool, draw(probe->input, 0, 2));
    const Term *const variant = draw_variant(probe->input, pool, term);
    Expr *const tree = parse_term(probe, term, false);
    Expr *const other = parse_term(probe, variant, false);
    INTEGER(pile);
    INTEGER(truth);
    INTEGER(other_truth);
    bool same;
    REQUIRE_OK(probe->subject.context, expr_same_condition(probe->subject.context, tree, other, NULL, &same));
    for (uint64_t round = 0; round < (same ? 16 : 2); round++) {
        if (round < 4)
            draw_pile(probe, pool, pile);
        else
            mpz_set_ui(pile, round - 4);
        assert_evaluation(probe, term, tree, pile);
        REQUIRE(!same || !truth_at(probe, term, pile, truth) ||
                    !truth_at(probe, variant, pile, other_truth) || mpz_cmp(truth, other_truth) == 0,
                "%s: they differ at %Zd", probe->text.bytes, pile);
    }
    assert_regularity(probe, term, tree, of_value);
    assert_printed_form(probe, other);
    expr_free(probe->subject.context, tree);
    expr_free(probe->subject.context, other);
}

void fuzz_expressions(Input *input) {
    Probe probe = {input, subject_open(input, "1", false), draw(input, 0, 2)};
    TermPool pool = {0};
    TREND(of_value);
    mpz_set_ui(of_value.period, 3);
    mpz_set_ui(of_value.rise, probe.rise);
    for (int round = 0; round < 6; round++, probe.text.length = 0) {
        (round % 2 ? assert_condition : assert_number)(&probe, &pool, &of_value);
        term_pool_free(&pool);
    }
    buffer_free(&probe.text);
    subject_close(&probe.subject);
}
