/* Infinite sets, and amounts that depend on the pile: the sieve, the scan and guessed periods, against brute
 * force. */
#include "analysis/legal.h"
#include "analysis/moves_at.h"
#include "analysis/types/types.h"
#include "methods/table/pairs.h"
#include "support/harness.h"

static void assert_legality(const Subject *subject, uint32_t pile) {
    MOVE(move);
    MOVE_LIST(list, subject->context, subject->rule);
    REQUIRE_OK(subject->context, list_moves_at(&list, WORD(pile), UINT64_MAX));
    uint32_t least = 0;
    for (uint32_t take = pile; take > 0; take--) {
        const bool allowed = is_defined_move(subject, pile, take, 0);
        mpz_set_ui(move.take, take);
        const Status status = subtraction_game.check_move(subject->context, subject->rule,
                                                          (PileState){WORD(pile), WORD(0)}, &move);
        REQUIRE(allowed == (status == OK) && allowed == spans_contain(&list.moves, WORD(take)),
                "%s: taking %u from %u", subject->text, take, pile);
        least = allowed ? take : least;
        if (take % 16 != 1)
            continue;
        bool found;
        REQUIRE_OK(subject->context,
                   pile_next_move(subject->context, subject->rule, WORD(pile), &move, &found));
        REQUIRE(found ? equals_word(move.take, least) : !least,
                "%s: the least move from %u that takes %u or more is %u", subject->text, pile, take, least);
    }
}

/* Past several blocks, and in growing steps. */
static void assert_sieve(Input *input, const Subject *subject, Question question) {
    const uint32_t count = 4500;
    uint32_t *const truth = defined_table(subject, question, count);
    PileStrategy strategy;
    INTEGER(value);
    open_plain_table(subject, question, &strategy);
    REQUIRE_OK(subject->context, strategy.method->value(&strategy, WORD(draw(input, 0, count)), value));
    assert_strategy_matches(subject, &strategy, truth, count);
    strategy_free(&strategy);
    free(truth);
}

/* A few members and moves, placed so that their sums fall about the edges of the marks. */
static void assert_pairs(Input *input) {
    enum { MOST = 24, PILES = 4 * SEGMENT };
    static uint32_t index[PILES / PILES_PER_ENTRY];
    uint32_t items[MOST] = {0};
    IndexedPiles members = {items, index, 0, 0};
    const uint32_t spread = draw_size(input, 4000);
    for (uint32_t left = draw(input, 1, MOST), pile = draw_size(input, SEGMENT); left--;
         pile += draw(input, 1, spread))
        add_indexed(&members, pile);
    uint64_t bits[SEGMENT / 64] = {0};
    const Marks marks = {bits, (uint64_t)BLOCK * draw(input, 0, 80),
                         (uint64_t)BLOCK * draw(input, 1, SEGMENT / BLOCK), false};
    const uint64_t first =
        chance(input, 2)
            ? 0
            : PILES_PER_ENTRY * (uint64_t)draw(input, 0, items[members.count - 1] / PILES_PER_ENTRY);
    const uint64_t end = first + PILES_PER_ENTRY * (uint64_t)draw_size(input, PILES / PILES_PER_ENTRY);
    uint64_t files[8];
    Shifts moves = {0};
    uint64_t expected[SEGMENT / 64] = {0};
    for (size_t rest = 0; rest < 8; rest++) {
        const uint64_t sum = marks.start + draw(input, 0, 2) * marks.count / 2 + draw(input, 0, 4);
        files[rest] = sum - min_word(sum, items[draw(input, 0, (uint32_t)members.count - 1)] + 2);
        moves.files[rest] = &files[rest];
        moves.counts[rest] = 1;
        for (size_t i = 0; i < members.count; i++)
            if (first <= items[i] && items[i] < end && items[i] + files[rest] - marks.start < marks.count)
                bit_set(expected, items[i] + files[rest] - marks.start);
    }
    add_pairs(&marks, &members, first, end, &moves);
    REQUIRE(memcmp(bits, expected, sizeof bits) == 0, "the pairs from pile %lu", marks.start);
}

void fuzz_tables(Input *input) {
    Buffer text = {0};
    static const unsigned features[] = {0, 0, WITH_PILE, WITH_PHRASES, WITH_PHRASES};
    draw_subtraction_rule(input, WITH_NAMED_SETS | WITH_CLAUSES | PICK(input, features), 20, &text);
    Subject subject = subject_open(input, buffer_text(&text), false);
    const Question question = question_at(draw(input, 0, QUESTION_COUNT - 1));
    REQUIRE(assert_every_method_matches(input, &subject, question, 120), "%s: no method applies",
            subject.text);
    assert_legality(&subject, draw_size(input, 200));
    if (rule_fixed_moves(subject.rule) && !is_misere(question) && chance(input, 32))
        assert_sieve(input, &subject, question);
    assert_pairs(input);
    subject_close(&subject);
    buffer_free(&text);
}
