/* Conditions on several numbers, as automata and as sets for isl, against their plain values. */
#include "methods/tuples/box.h"
#include "proof/automata/least.h"
#include "proof/automata/logic.h"
#include "proof/automata/translate.h"
#include "proof/linear_claims.h"
#include "support/condition_trees.h"
#include "support/plain_digits.h"

enum { BUILD_STEPS = 1 << 21, HUGE_POINTS = 6, MOST_DIGITS = 150 };

typedef struct {
    Input *input;
    Context *context;
    const Expr *condition;
    size_t piles;
    Buffer shown;
} Trial;

static const uint64_t sides[][3] = {{80}, {14, 14}, {6, 6, 6}};

static bool holds_at(const Trial *trial, const Witness *point) {
    mpz_srcptr variables[MAX_VARIABLES] = {0};
    for (size_t pile = 0; pile < trial->piles; pile++)
        variables[place_variable(pile)] = point->numbers[place_variable(pile)];
    return condition_holds(trial->condition, variables);
}

static void go_to(const Trial *trial, const int64_t *piles, Witness *point) {
    for (size_t pile = 0; pile < trial->piles; pile++)
        mpz_set_si(point->numbers[place_variable(pile)], piles[pile]);
}

static void assert_at(Trial *trial, const Automaton *automaton, const Witness *point) {
    REQUIRE((label_at(automaton, point) != 0) == holds_at(trial, point), "%s: at %Zd, %Zd, %Zd",
            buffer_text(&trial->shown), point->numbers[0], point->numbers[2], point->numbers[4]);
}

/* Few huge points satisfy an equation, so they are drawn from the automaton; and then moved a little. */
static void assert_huge_points(Trial *trial, const Automaton *automaton, const Automaton *drawn_from) {
    WITNESS(point);
    for (size_t round = 0; drawn_from && round < HUGE_POINTS / 2; round++) {
        if (!draw_accepted(trial->input, drawn_from, draw_size(trial->input, MOST_DIGITS), &point))
            return;
        assert_at(trial, automaton, &point);
        mpz_ptr moved = point.numbers[place_variable(draw(trial->input, 0, (uint32_t)trial->piles - 1))];
        mpz_add_ui(moved, moved, draw(trial->input, 0, 4));
        mpz_sub_ui(moved, moved, clamp_to_word(moved, 2));
        assert_at(trial, automaton, &point);
    }
}

/* It holds there, and at no point of the box that has a smaller total, or the same and smaller first piles.
 */
static void assert_least(Trial *trial, const Integers *least) {
    WITNESS(point);
    INTEGER(order);
    int64_t piles[MOST_PLACES] = {0};
    for (size_t pile = 0; pile < least->count; pile++)
        mpz_set(point.numbers[place_variable(pile)], least->items[pile]);
    REQUIRE(!least->count || (least->count == trial->piles && holds_at(trial, &point)),
            "%s: %s is no solution", buffer_text(&trial->shown), brief_piles(least).text);
    do {
        mpz_set_ui(order, !least->count);
        for (size_t pile = 0; pile < least->count; pile++) {
            mpz_add(order, order, least->items[pile]);
            mpz_sub_ui(order, order, (uint64_t)piles[pile]);
        }
        for (size_t pile = 0; !mpz_sgn(order) && pile < least->count; pile++)
            mpz_sub_ui(order, least->items[pile], (uint64_t)piles[pile]);
        go_to(trial, piles, &point);
        REQUIRE(mpz_sgn(order) <= 0 || !holds_at(trial, &point),
                "%s: (%ld, %ld, %ld) is a solution before %s", buffer_text(&trial->shown), piles[0], piles[1],
                piles[2], least->count ? brief_piles(least).text : "none");
    } while (next_piles(trial->piles, sides[trial->piles - 1], piles));
}

static void assert_automaton(Trial *trial, Numeration numeration) {
    POOL(pool, trial->context, numeration);
    WITNESS(point);
    Integers least = {0};
    int64_t piles[MOST_PLACES] = {0};
    put_format(&trial->shown, ", in %s", numeration_name(numeration).text);
    budget_limit_steps(trial->context, BUILD_STEPS);
    const Automaton *const automaton =
        on_more_tracks(&pool, automaton_of_condition(&pool, trial->condition, (Scope){0}),
                       tracks_of_places(low_bits(trial->piles)));
    budget_limit_steps(trial->context, NO_STEP_LIMIT);
    if (!counted(numeration.is_quadratic ? "an automaton under quadratic places" : "an automaton in a base",
                 automaton != NULL))
        return;
    do {
        go_to(trial, piles, &point);
        assert_at(trial, automaton, &point);
    } while (next_piles(trial->piles, sides[trial->piles - 1], piles));
    assert_huge_points(trial, automaton, automaton);
    assert_huge_points(trial, automaton, automaton_not(&pool, automaton));
    REQUIRE_OK(trial->context, find_least_position(&pool, automaton, trial->piles, &least));
    assert_least(trial, &least);
    integers_free(trial->context, &least);
}

static void assert_by_isl(Trial *trial) {
    Integers least = {0};
    budget_limit_steps(trial->context, BUILD_STEPS);
    const Status status =
        least_linear_solution(trial->context, trial->condition, trial->piles, BY_TOTAL_FIRST, &least);
    budget_limit_steps(trial->context, NO_STEP_LIMIT);
    REQUIRE(status == OK || status == TAKEAWAY_UNDECIDED, "%s: %s", buffer_text(&trial->shown),
            trial->context->message);
    if (counted("a least solution by isl", status == OK))
        assert_least(trial, &least);
    integers_free(trial->context, &least);
}

void fuzz_conditions(Input *input) {
    Subject subject = subject_open(input, "nim", false);
    ExprBuilder builder = {.context = subject.context};
    const Numeration numeration = draw_numeration(input);
    const size_t piles = draw_size(input, 3);
    Expr *const condition = draw_condition_tree(input, &builder, numeration, piles);
    REQUIRE_OK(subject.context, builder.status);
    Trial trial = {input, subject.context, condition, .piles = piles};
    put_condition_tree(&trial.shown, condition);
    assert_automaton(&trial, numeration);
    if (HAS_ISL && chance(input, 3))
        assert_by_isl(&trial);
    expr_free(subject.context, condition);
    buffer_free(&trial.shown);
    subject_close(&subject);
}
