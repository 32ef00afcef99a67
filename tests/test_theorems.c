/* Every named theorem is held to brute force on its own examples, and so is a new one as soon as it is
 * listed. */
#include "games/theorems.h"
#include "methods/chooser.h"
#include "suites.h"

enum { PILES = 300 };

#define ADDRESS_OF_THEOREM(name) &name##_theorem,
static const Theorem *const theorems[] = {THEOREMS(ADDRESS_OF_THEOREM)};

static void assert_winning_take(const Subject *subject, const ClosedForm *form, PileStrategy *strategy) {
    ExprBuilder builder = {.context = subject->context};
    Expr *const formula = form->theorem->winning_take(&builder, form);
    INTEGER(take);
    for (uint64_t pile = 0; pile < PILES; pile++) {
        MOVE(move);
        bool wins;
        REQUIRE_OK(subject->context, strategy_value(strategy, WORD(pile), take));
        if (!mpz_sgn(take))
            continue;
        REQUIRE_OK(subject->context,
                   strategy->method->next_move(strategy, WORD(pile), WORD(0), &move, &wins));
        REQUIRE_OK(subject->context,
                   expr_evaluate(subject->context, formula, &(Scope){.pile = WORD(pile)}, take));
        REQUIRE(wins && mpz_cmp(take, move.take) == 0, "%s: winning_take is wrong at pile %lu", subject->text,
                pile);
    }
    expr_free(subject->context, formula);
}

static void assert_example(const Theorem *theorem, const char *rule, Question question) {
    Subject subject = open_rule(rule, false);
    PileStrategy strategy;
    strategy_init(subject.context, &strategy);
    REQUIRE_OK(subject.context, strategy_open(&strategy, &closed_form_method, subject.rule, question));
    REQUIRE(strategy.method && strategy.form.theorem == theorem, "'%s' doesn't get the theorem '%s'", rule,
            theorem->name);
    uint32_t *const truth = defined_table(&subject, question, PILES);
    assert_strategy_matches(&subject, &strategy, truth, PILES);
    for (uint32_t pile = 0; asks_values(question) && pile < PILES; pile += 1 + pile / 40)
        assert_moves_match(&subject, &strategy, truth, pile);
    if (theorem->winning_take)
        assert_winning_take(&subject, &strategy.form, &strategy);
    free(truth);
    strategy_free(&strategy);
    subject_close(&subject);
}

START_TEST(each_example_matches_brute_force) {
    const Theorem *const theorem = theorems[_i];
    ck_assert_msg(theorem->examples[0], "the theorem '%s' has no example", theorem->name);
    for (size_t i = 0; i < COUNT_OF(theorem->examples) && theorem->examples[i]; i++) {
        assert_example(theorem, theorem->examples[i], NIM_VALUES);
        assert_example(theorem, theorem->examples[i], NORMAL_OUTCOMES);
    }
}
END_TEST

void add_theorems_tests(TCase *tests) {
    ADD_TABLE_TEST(tests, each_example_matches_brute_force, theorems);
}
