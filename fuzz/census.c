/* Counts of positions: against solving each one, and on wide ranges against a plain convolution, or against
 * the range that is one pile longer. */
#include "positions/range_counts.h"
#include "support/tree.h"

enum { MOST_PILES = 5, VALUES = 256 };

typedef struct {
    Tree tree;
    takeaway_position *position;
    mpz_t first, last;
    uint32_t width, piles;
    bool unordered;
    uint32_t offsets[MOST_PILES];
    uint64_t totals[2]; /* losing, winning */
} Range;

/* Small piles go by the game tree. */
static bool wins(Range *range) {
    TreeState state = {.count = (uint16_t)range->piles};
    INTEGER(pile);
    bool first_wins;
    takeaway_position_clear(range->position);
    for (uint32_t i = 0; i < range->piles; i++) {
        mpz_add_ui(pile, range->first, range->offsets[i]);
        state.piles[i].size = (uint16_t)mpz_get_ui(pile);
        REQUIRE_OK(range->tree.subject.context, takeaway_position_add(range->position, pile));
    }
    if (clamp_to_word(range->last, UINT32_MAX) * range->piles < MOST_TREE_PILES - MOST_PILES)
        return tree_wins(&range->tree, state);
    REQUIRE_OK(range->tree.subject.context, takeaway_solve(range->position, &first_wins));
    return first_wins;
}

static void solve_each(Range *range, uint32_t place) {
    if (place == range->piles) {
        range->totals[wins(range)]++;
        return;
    }
    for (range->offsets[place] = range->unordered && place ? range->offsets[place - 1] : 0;
         range->offsets[place] < range->width; range->offsets[place]++)
        solve_each(range, place + 1);
}

static bool tally(void *tallies, mpz_srcptr pile, mpz_srcptr value) {
    (void)pile;
    ((uint64_t *)tallies)[clamp_to_word(value, VALUES)]++;
    return true;
}

/* Of three ordered piles. False if the values are too large. */
static bool convolve(Range *range) {
    uint64_t tallies[VALUES + 1] = {0};
    REQUIRE_OK(range->tree.subject.context, takeaway_table(range->tree.subject.game, TAKEAWAY_NIM_VALUES,
                                                           range->first, range->last, tally, tallies));
    for (size_t one = 0; one < VALUES; one++)
        for (size_t other = 0; tallies[one] && other < VALUES; other++)
            range->totals[0] += tallies[one] * tallies[other] * tallies[one ^ other];
    range->totals[1] = (uint64_t)range->width * range->width * range->width - range->totals[0];
    return !tallies[VALUES];
}

static void assert_totals(Range *range) {
    const Subject *const subject = &range->tree.subject;
    INTEGER(losing);
    INTEGER(winning);
    REQUIRE_OK(subject->context, takeaway_count_positions(subject->game, range->first, range->last,
                                                          range->piles, range->unordered, losing, winning));
    REQUIRE(equals_word(losing, range->totals[0]) && equals_word(winning, range->totals[1]),
            "%s, misère %d: %u piles in %Zd..%Zd, unordered %d: %lu lose, not %Zd", subject->text,
            range->tree.misere, range->piles, range->first, range->last, range->unordered, range->totals[0],
            losing);
}

static void count_with_value(const Range *range, uint64_t value, mpz_ptr count) {
    const Subject *const subject = &range->tree.subject;
    ValueCounts counts = {.context = subject->context};
    REQUIRE_OK(subject->context,
               count_range_by_value(game_solver(subject->game), range->first, range->last, &counts));
    count_at(&counts, value, count);
    value_counts_free(&counts);
}

static void check_huge_range(Input *input, Range *range) {
    const Subject *const subject = &range->tree.subject;
    INTEGER(count);
    INTEGER(other);
    PileStrategy *strategy;
    draw_integer(input, range->last);
    mpz_add_ui(range->last, range->last, (uint64_t)1 << 40);
    mpz_add(range->last, range->last, range->first);
    count_with_value(range, 0, count);
    REQUIRE_OK(subject->context, takeaway_count(subject->game, range->first, range->last, other));
    REQUIRE(mpz_cmp(count, other) == 0, "%s: the losing piles to %Zd", subject->text, range->last);
    const uint64_t value = draw(input, 0, 3);
    count_with_value(range, value, count);
    mpz_add_ui(range->last, range->last, 1);
    REQUIRE_OK(subject->context, game_strategy(subject->game, NIM_VALUES, &strategy));
    REQUIRE_OK(subject->context, strategy_value(strategy, range->last, other));
    mpz_add_ui(count, count, equals_word(other, value));
    count_with_value(range, value, other);
    REQUIRE(mpz_cmp(count, other) == 0, "%s: the piles of value %lu to %Zd", subject->text, value,
            range->last);
}

/* Each has nim-values at any size. */
static void draw_patterned_rule(Input *input, Buffer *text) {
    static const char *const forms[] = {"%u..",   "%u..%u+9",          "%u,%u,11", "2^k",    "%u..10^20",
                                        "lasker", "divisors except n", "1,to n/2", "kayles", "nim"};
    const uint32_t amounts[] = {draw(input, 1, 9), draw(input, 1, 9)};
    put_format(text, PICK(input, forms), amounts[0], amounts[1]);
}

static void draw_small_game(Input *input, Range *range, Buffer *text) {
    const uint32_t kind = draw(input, 0, 4);
    range->piles = kind ? range->piles : 2;
    if (kind == 0)
        put(text, chance(input, 2) ? "wythoff" : "euclid");
    else if (kind == 1)
        draw_subtraction_rule(input, WITH_NAMED_SETS | WITH_CLAUSES | WITH_PILE, 8, text);
    else
        (kind == 2 ? draw_history_rule : kind == 3 ? draw_closed_form : draw_splitting_rule)(input, text);
}

void fuzz_census(Input *input) {
    Buffer text = {0};
    Range range = {.piles = draw(input, 1, MOST_PILES), .unordered = chance(input, 2)};
    const uint32_t kind = draw(input, 0, 4);
    if (kind < 2)
        draw_small_game(input, &range, &text);
    else
        draw_patterned_rule(input, &text);
    const bool misere = kind < 2 && chance(input, 2);
    range.tree = (Tree){subject_open(input, buffer_text(&text), misere), .misere = misere};
    const Subject *const subject = &range.tree.subject;
    REQUIRE_OK(subject->context, takeaway_position_new(subject->game, TAKEAWAY_KEEP_WHOLE, &range.position));
    mpz_inits(range.first, range.last, NULL);
    mpz_set_ui(range.first, draw(input, 0, 2));
    if (kind >= 2 && chance(input, 2))
        draw_integer(input, range.first);
    range.width = draw(input, 1, kind == 3 ? 600 : 16 / range.piles);
    mpz_add_ui(range.last, range.first, range.width - 1);
    if (kind < 3) {
        solve_each(&range, 0);
        assert_totals(&range);
    } else if (kind == 3) {
        range.piles = 3;
        range.unordered = false;
        if (convolve(&range))
            assert_totals(&range);
    } else {
        check_huge_range(input, &range);
    }
    mpz_clears(range.first, range.last, NULL);
    takeaway_position_free(range.position);
    tree_close(&range.tree);
    buffer_free(&text);
}
