/* The check by remainders, on true, nearly true and tampered patterns; and each set's least member in a
 * class.
 */
#include "proof/residues.h"
#include "support/harness.h"

enum { PILES = 400, MEMBERS = 3000 };

static void assert_classes(Input *input, const Subject *subject, const MoveSet *set) {
    Runs runs = {0};
    REQUIRE_OK(subject->context, runs_of_moves(subject->context, set, MEMBERS, &runs));
    bool is_member[MEMBERS + 1] = {false};
    for (size_t i = 0; i < runs.count; i++)
        memset(is_member + runs.items[i].first, true, runs.items[i].last - runs.items[i].first + 1);
    release(subject->context, runs.items);
    INTEGER(member);
    INTEGER(last);
    const uint32_t modulus = draw(input, 1, 40);
    const uint32_t from = draw(input, 1, 200);
    for (uint32_t residue = 0; residue < modulus; residue++) {
        uint32_t least = from;
        while (least <= MEMBERS && (least % modulus != residue || !is_member[least]))
            least++;
        Finding finding;
        REQUIRE_OK(subject->context, moves_next_in_class(subject->context, set, WORD(from), residue, modulus,
                                                         member, &finding));
        const uint64_t found = finding == MEMBER_NONE ? MEMBERS + 1 : clamp_to_word(member, MEMBERS + 1);
        REQUIRE(found == least, "%s: the least from %u that is %u mod %u is %u", subject->text, from, residue,
                modulus, least);
        if (finding != MEMBER_FOUND)
            continue;
        REQUIRE_OK(subject->context, moves_run(subject->context, set, member, modulus, last));
        for (uint32_t next = least; next <= MEMBERS && !ends_before(last, WORD(next)); next += modulus)
            REQUIRE(is_member[next], "%s: the run from %u by %u has a hole at %u", subject->text, least,
                    modulus, next);
    }
}

static uint32_t first_difference(const WordPattern *pattern, const uint32_t *truth) {
    uint32_t pile = 0;
    while (pile < PILES && word_pattern_value(pattern, pile) == truth[pile])
        pile++;
    return pile;
}

void fuzz_residues(Input *input) {
    Buffer text = {0};
    draw_subtraction_rule(input, WITH_NAMED_SETS | WITH_CLAUSES, 12, &text);
    Subject subject = subject_open(input, buffer_text(&text), false);
    assert_classes(input, &subject, &subject.rule->clauses[0].moves);
    const Question question = question_at(draw(input, 0, QUESTION_COUNT - 1));
    uint32_t *const truth = defined_table(&subject, question, PILES);

    /* Of the periods up to a bound, the one that lasts longest. */
    uint32_t values[PILES];
    memcpy(values, truth, sizeof values);
    WordPattern pattern = {chance(input, 2) ? draw(input, 0, 40) : 0, 1, values};
    for (WordPattern other = {pattern.preperiod, draw(input, 1, 40), values}; other.period > 1;
         other.period--)
        pattern = first_difference(&other, truth) >= first_difference(&pattern, truth) ? other : pattern;
    if (chance(input, 3))
        values[draw(input, 0, (uint32_t)(pattern.preperiod + pattern.period - 1))] =
            draw(input, 0, asks_values(question) ? 4 : 1);

    ResidueVerdict verdict;
    INTEGER(pile);
    /* Clauses may widen the period to many thousands. Out of steps, it is unsure. */
    budget_limit_steps(subject.context, (uint64_t)32 * SEARCH_STEPS);
    const Status status =
        check_residues(subject.context, rule_definition(subject.rule), question, &pattern, &verdict, pile);
    REQUIRE(status == OK || (status == TAKEAWAY_UNDECIDED && verdict == RESIDUES_UNSURE), "%s",
            subject.context->message);
    if (status != OK)
        skip("the checker ran out of steps");
    const uint64_t vouched = verdict == RESIDUES_HOLD ? PILES : clamp_to_word(pile, PILES);
    const uint32_t wrong = first_difference(&pattern, truth);
    REQUIRE(verdict == RESIDUES_UNSURE ? vouched <= wrong : vouched == wrong,
            "%s, period %lu from %lu: verdict %d at %lu, but wrong at %u", subject.text, pattern.period,
            pattern.preperiod, verdict, vouched, wrong);
    free(truth);
    subject_close(&subject);
    buffer_free(&text);
}
