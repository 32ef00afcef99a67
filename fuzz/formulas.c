/* A rule's formula, and all that the checker reads off it, against the reference's amounts. */
#include "rule/least_amount.h"
#include "rule/pile_classes.h"
#include "support/harness.h"

enum { PILES = 240 };

typedef struct {
    const Subject *subject;
    PileClasses *classes;
    uint32_t factor; /* by which the formula's amounts are divided */
} FormulaTest;

static bool is_move(const FormulaTest *test, uint64_t pile, uint64_t amount) {
    return is_defined_move(test->subject, (uint32_t)pile * test->factor, (uint32_t)amount * test->factor, 0);
}

static void assert_amounts(const FormulaTest *test, uint32_t pile) {
    Context *const context = test->subject->context;
    PileClass *piles;
    Runs amounts;
    REQUIRE_OK(context, class_of(test->classes, WORD(pile), &piles));
    REQUIRE_OK(context, class_amounts(test->classes, piles, pile, &amounts));
    for (uint32_t amount = 1; amount <= pile; amount++) {
        const bool allowed = is_move(test, pile, amount);
        REQUIRE((runs_next(&amounts, amount) == amount) == allowed && (!allowed || amount <= piles->largest),
                "%s over %u: the formula is wrong about taking %u from %u", test->subject->text, test->factor,
                amount, pile);
    }
}

/* Whatever it passes over must be rightly passed over, and whatever it finds rightly found. */
static void assert_least_amount(Input *input, const FormulaTest *test, uint32_t pile) {
    Context *const context = test->subject->context;
    PileClass *piles;
    REQUIRE_OK(context, class_of(test->classes, WORD(pile), &piles));
    const Scope scope = {test->classes->game.arguments,
                         .pile = piles->is_constant ? piles->pile : WORD(pile)};
    const uint32_t from = draw_size(input, 100);
    const uint32_t step = draw_size(input, 12);
    const bool wanted = chance(input, 2);
    INTEGER(amount);
    Finding finding;
    mpz_set_ui(amount, from);
    REQUIRE_OK(context, least_amount(context, piles->moves, &scope, wanted, step, amount, &finding));
    const uint64_t found = finding == MEMBER_NONE ? UINT64_MAX : clamp_to_word(amount, UINT64_MAX);
    for (uint64_t tried = from; tried <= min_word(pile, found); tried += step)
        REQUIRE(tried == found ? finding == MEMBER_UNKNOWN || is_move(test, pile, tried) == wanted
                               : is_move(test, pile, tried) != wanted,
                "%s: from %u in steps of %u, at pile %u, it is wrong about %lu", test->subject->text, from,
                step, pile, tried);
    REQUIRE(finding == MEMBER_NONE || (found >= from && mpz_congruent_ui_p(amount, from, step)),
            "%s: %Zd is out of step", test->subject->text, amount);
}

static void assert_schedule(const FormulaTest *test, uint32_t pile) {
    Schedule schedule;
    REQUIRE_OK(test->subject->context, classes_schedule(test->classes, &schedule));
    if (!schedule.known || pile < schedule.threshold || schedule.cycle > PILES)
        return;
    for (uint32_t amount = 1; amount <= pile; amount++)
        REQUIRE(is_move(test, pile, amount) == is_move(test, pile + schedule.cycle, amount),
                "%s: piles %u and %lu have other amounts", test->subject->text, pile, pile + schedule.cycle);
}

/* A factor is refused, unless every move is a multiple of it. */
static void assert_formula(Input *input, const Subject *subject, uint32_t factor) {
    PILE_CLASSES(classes, subject->context);
    Definition game = rule_definition(subject->rule);
    game.unit = factor > 1 ? WORD(factor) : NULL;
    const Status status = classes_open(&classes, game);
    REQUIRE(status == OK || (factor > 1 && status == TAKEAWAY_UNDECIDED), "%s: %s", subject->text,
            subject->context->message);
    if (status != OK)
        return;
    for (uint32_t amount = 1; amount <= PILES; amount++)
        REQUIRE(amount % factor == 0 || !is_defined_move(subject, PILES, amount, 0),
                "%s: %u is no multiple of %u", subject->text, amount, factor);
    const FormulaTest test = {subject, &classes, factor};
    for (int sample = 0; sample < 6; sample++) {
        const uint32_t pile = draw_size(input, PILES);
        assert_amounts(&test, pile);
        assert_least_amount(input, &test, pile);
        assert_schedule(&test, pile);
    }
}

void fuzz_formulas(Input *input) {
    static const char *const usual_forms[] = {"%u*k+2*%u",
                                              "2*%u,4*%u upto 30",
                                              "1..9*%u where take%%6==0 except %u",
                                              "6*k except 6*%u..54+%u",
                                              "3*%u,3*k where take<9*%u",
                                              "6*k except %u..20+%u",
                                              "2, 6 where n%%%u==0, 8 where n>9*%u",
                                              "2*d for d in %u..%u+8"};
    Buffer text = {0};
    if (chance(input, 4)) {
        const uint32_t first = draw(input, 2, 9);
        put_format(&text, PICK(input, usual_forms), first, draw(input, 2, 9));
    } else {
        draw_subtraction_rule(input, draw(input, 0, 2 * WITH_PHRASES - 1), 12, &text);
    }
    Subject subject = subject_open(input, buffer_text(&text), false);
    assert_formula(input, &subject, 1);
    assert_formula(input, &subject, draw(input, 2, 3));
    subject_close(&subject);
    buffer_free(&text);
}
