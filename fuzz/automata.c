/* Conditions and moves as automata, against their evaluation; and the growth that a tree shows. */
#include "expr/growth.h"
#include "game/types/types.h"
#include "parse/expression_parser.h"
#include "proof/automata/move_relation.h"
#include "proof/automata/translate.h"
#include "support/far.h"
#include "support/terms.h"

enum { BUILD_STEPS = 1 << 20, SMALL_PILES = 48, HUGE_PILES = 6 };

static bool accepts(Context *context, const Automaton *automaton, mpz_srcptr pile, mpz_srcptr left,
                    bool from_first) {
    Numeral numerals[2] = {{0}};
    REQUIRE_OK(context, numeral_write(context, &numerals[0], pile, automaton->base, 2));
    REQUIRE_OK(context, numeral_write(context, &numerals[1], left, automaton->base, numerals[0].length));
    uint32_t state = 0;
    for (size_t i = 0; i < numerals[0].length; i++) {
        const size_t place = from_first ? i : numerals[0].length - 1 - i;
        const uint8_t digits[MAX_TRACKS] = {numerals[0].digits[place], numerals[1].digits[place]};
        state = automaton_step(automaton, state, automaton_letter(automaton, digits));
    }
    numeral_free(context, &numerals[0]);
    numeral_free(context, &numerals[1]);
    return automaton->labels[state];
}

static void draw_pile(Input *input, uint32_t round, mpz_ptr pile) {
    mpz_set_ui(pile, round);
    if (round >= SMALL_PILES)
        draw_integer(input, pile);
}

static void assert_moves(Input *input, const Subject *subject, Pool *pool) {
    const bool is_partial = chance(input, 4);
    const Automaton *const moves =
        (is_partial ? automaton_of_some_moves : automaton_of_moves)(pool, subject->rule);
    budget_limit_steps(pool->context, NO_STEP_LIMIT);
    INTEGER(pile);
    INTEGER(left);
    for (uint32_t round = 0; moves && round < SMALL_PILES; round++)
        for (uint32_t take = 0; take <= round; take++) {
            const bool accepted = accepts(pool->context, moves, WORD(round), WORD(round - take), false);
            REQUIRE(is_defined_move(subject, round, take, 0) ? accepted || is_partial : !accepted,
                    "%s in base %u: taking %u from %u", subject->text, pool->base, take, round);
        }
    for (uint32_t round = 0; moves && !is_partial && round < 4 * HUGE_PILES; round++) {
        bool allowed;
        draw_integer(input, pile);
        mpz_fdiv_q_ui(left, pile, draw(input, 1, 4));
        mpz_sub_ui(left, left, clamp_to_word(left, draw(input, 0, 3)));
        INTEGER(take);
        mpz_sub(take, pile, left);
        budget_limit_steps(pool->context, SEARCH_STEPS);
        if (mpz_sgn(take) && subtraction_allows(pool->context, subject->rule, pile, take, &allowed) == OK)
            REQUIRE(allowed == accepts(pool->context, moves, pile, left, false),
                    "%s in base %u: from %Zd to %Zd", subject->text, pool->base, pile, left);
    }
}

/* The harness's own terms say what is true. */
static void assert_condition(Input *input, Pool *pool, const Term *term, const Expr *tree, const char *text) {
    Translator translator = {pool, .constants = {.value = WORD(2)}};
    const bool from_first = chance(input, 2);
    const Automaton *automaton = translate_condition(&translator, automaton_constant(pool, true), tree);
    automaton = from_first ? automaton_reversed(pool, automaton) : automaton;
    INTEGER(pile);
    INTEGER(truth);
    for (uint32_t round = 0; automaton && round < SMALL_PILES + HUGE_PILES; round++) {
        draw_pile(input, round, pile);
        REQUIRE(term_value(term, pile, WORD(2), truth) &&
                    accepts(pool->context, automaton, pile, WORD(0), from_first) == (mpz_sgn(truth) != 0),
                "%s in base %u, at %Zd", text, pool->base, pile);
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
    static const uint32_t bases[] = {2, 2, 2, 3, 6, 10};
    Buffer text = {0};
    const bool of_rule = chance(input, 3);
    if (of_rule)
        draw_subtraction_rule(input, WITH_PHRASES | WITH_CLAUSES | WITH_PILE, 6, &text);
    Subject subject = subject_open(input, of_rule ? buffer_text(&text) : "nim", false);
    Pool pool = {.context = subject.context, .base = PICK(input, bases)};
    budget_limit_steps(subject.context, BUILD_STEPS);
    (of_rule ? assert_moves : assert_terms)(input, &subject, &pool);
    pool_clear(&pool);
    subject_close(&subject);
    buffer_free(&text);
}
