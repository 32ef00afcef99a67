/* Conditions and moves as automata, against their evaluation; and the growth that a tree shows. */
#include "support/automata.h"
#include "expr/growth.h"
#include "parse/expression_parser.h"
#include "proof/automata/translate.h"
#include "support/far.h"
#include "support/terms.h"

enum { BUILD_STEPS = 1 << 20, SMALL_PILES = 48, HUGE_PILES = 6 };

static void draw_pile(Input *input, uint32_t round, mpz_ptr pile) {
    mpz_set_ui(pile, round);
    if (round >= SMALL_PILES)
        draw_integer(input, pile);
}

static void assert_moves(Input *input, const Subject *subject, Pool *pool) {
    assert_automaton_of_moves(input, subject, pool, chance(input, 4));
}

/* The harness's own terms say what is true. */
static void assert_condition(Input *input, Pool *pool, const Term *term, const Expr *tree, const char *text) {
    Translator translator = translator_for(pool, (Scope){.value = WORD(2)});
    const bool from_first = chance(input, 2);
    const Automaton *automaton = translate_condition(&translator, automaton_constant(pool, true), tree);
    automaton = from_first ? automaton_from_first_digit(pool, automaton) : automaton;
    INTEGER(pile);
    INTEGER(truth);
    for (uint32_t round = 0; automaton && round < SMALL_PILES + HUGE_PILES; round++) {
        draw_pile(input, round, pile);
        REQUIRE(term_value(term, pile, WORD(2), truth) &&
                    accepts_piles(pool->context, automaton, pile, WORD(0), from_first) ==
                        (mpz_sgn(truth) != 0),
                "%s in base %u, at %Zd", text, pool->numeration.digits, pile);
    }
}

static bool is_within(mpz_srcptr number, Interval interval) {
    return mpz_cmp_d(number, interval.least) >= 0 && mpz_cmp_d(number, interval.most) <= 0;
}

static void assert_growth(Input *input, Context *context, const Term *term, const Expr *tree,
                          const char *text) {
    const Growth growth = growth_of(&(GrowthScope){context, .variable = USES_PILE}, tree);
    INTEGER(pile);
    INTEGER(here);
    INTEGER(step);
    for (uint32_t round = 1; round < SMALL_PILES + HUGE_PILES; round++) {
        draw_pile(input, round, pile);
        const bool has_value = term_value(term, pile, WORD(2), here);
        mpz_add_ui(pile, pile, 1);
        if (!has_value || !term_value(term, pile, WORD(2), step))
            continue;
        mpz_sub(step, step, here);
        REQUIRE(is_within(here, growth.value) && is_within(step, growth.step),
                "%s: the step to %Zd is out of bounds", text, pile);
    }
}

static void assert_terms(Input *input, const Subject *subject, Pool *pool) {
    TermPool terms = {0};
    Buffer text = {0};
    Expr *tree = NULL;
    const bool is_condition = !chance(input, 3);
    const Term *const term =
        is_condition ? draw_condition_term(input, &terms, 1) : draw_number_term(input, &terms, 3);
    put_term(&text, term);
    put(&text, is_condition ? "" : " == n");
    if (parse_claim(pool->context, &subject->owner->parameters, buffer_text(&text), &tree) != OK)
        skip("a constant is at fault");
    else if (is_condition)
        assert_condition(input, pool, term, tree, text.bytes);
    else
        assert_growth(input, pool->context, term, tree->left, text.bytes);
    expr_free(pool->context, tree);
    buffer_free(&text);
    term_pool_free(&terms);
}

void fuzz_automata(Input *input) {
    const Numeration numerations[] = {IN_BASE(2), IN_BASE(2), IN_BASE(2),
                                      IN_BASE(3), IN_BASE(6), IN_BASE(10)};
    Buffer text = {0};
    const bool of_rule = chance(input, 3);
    if (of_rule)
        draw_subtraction_rule(input, WITH_PHRASES | WITH_CLAUSES | WITH_PILE, 6, &text);
    Subject subject = subject_open(input, of_rule ? buffer_text(&text) : "nim", false);
    Pool pool = {.context = subject.context, .numeration = PICK(input, numerations)};
    budget_limit_steps(subject.context, BUILD_STEPS);
    (of_rule ? assert_moves : assert_terms)(input, &subject, &pool);
    pool_clear(&pool);
    subject_close(&subject);
    buffer_free(&text);
}
