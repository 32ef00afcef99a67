/* Lengths under fixed moves, by shortlists, against trying every move. */
#include "methods/length/shortlists.h"

#include "support/harness.h"

enum { MOST_PILES = 40000, TRIED_STEPS = 1 << 20, SAMPLES = 400 };

/* Most have many moves in a few classes, and a few in the others. */
static void draw_fixed_rule(Input *input, Buffer *text) {
    static const char *const forms[] = {"1,primes",
                                        "1..%u,primes",
                                        "%u,prime-powers",
                                        "primes",
                                        "%u,%u,primes except %u",
                                        "primes,squares",
                                        "%u,odd,cubes",
                                        "%u*k+%u,%u",
                                        "1,p+%u for p in primes",
                                        "%u,2^k",
                                        "squares",
                                        "1,primes upto %u*999",
                                        "%u..,palindromes except primes",
                                        "%u*99..3000,cubes"};
    const uint32_t amounts[] = {draw(input, 1, 24), draw(input, 1, 24), draw(input, 1, 9)};
    if (chance(input, 4))
        draw_subtraction_rule(input, WITH_NAMED_SETS, 20, text);
    else
        put_format(text, PICK(input, forms), amounts[0], amounts[1], amounts[2]);
}

/* The pile's score must be the one that all its moves give. */
static void assert_score(const Subject *subject, ScoreTable *table, uint64_t pile) {
    const uint64_t count = table->count;
    MoveRank best;
    table->count = pile;
    REQUIRE_OK(subject->context, best_of_all_moves(table, &best));
    table->count = count;
    REQUIRE(score_of(table->ranks[pile]) == score_from_best(table->convention, best),
            "%s, convention %d: pile %lu has the score %u", subject->text, table->convention, pile,
            score_from_best(table->convention, best));
}

void fuzz_shortlists(Input *input) {
    Buffer text = {0};
    draw_fixed_rule(input, &text);
    Subject subject = subject_open(input, buffer_text(&text), false);
    Context *const context = subject.context;
    ScoreTable table = {{context, .rule = subject.rule},
                        .convention = chance(input, 2) ? CONVENTION_MISERE : CONVENTION_NORMAL};
    Shortlists *shortlists = NULL;
    const uint32_t count = chance(input, 8) ? 4 * MOST_PILES : draw(input, 1, MOST_PILES);
    /* It is cut short, and must go on from wherever it stopped. */
    for (int round = 0; rule_fixed_moves(subject.rule) && round < 4; round++) {
        budget_limit_steps(context, round < 3 ? draw_size(input, TRIED_STEPS) : 8 * TRIED_STEPS);
        const Status status =
            grow_by_shortlists(&table, &shortlists, round < 3 ? draw(input, 1, count) : count);
        REQUIRE(status == OK || status == TAKEAWAY_UNDECIDED, "%s: %s", subject.text, context->message);
    }
    budget_limit_steps(context, NO_STEP_LIMIT);
    const uint64_t stride = table.count / SAMPLES | 1;
    for (uint64_t pile = draw(input, 0, SAMPLES); pile < table.count;
         pile += 1 + pile * pile % 1009 % (2 * stride))
        assert_score(&subject, &table, pile);
    counted("shortlists reach the pile", shortlists && table.count >= count);
    shortlists_free(context, shortlists);
    score_table_clear(&table);
    subject_close(&subject);
    buffer_free(&text);
}
