/* Games that split piles, against the plain mex recurrence. The positions harness holds them against game
 * trees. */
#include "methods/octal/splitter.h"
#include "support/harness.h"

/* Far enough for batches, in uneven steps, and past any period. */
static void assert_long_table(Input *input, const Subject *subject) {
    const uint32_t count = draw(input, 300, 3000);
    Sequence sequence = {0};
    Splitter splitter = {subject->context, subject->rule, .sequence = &sequence};
    for (uint32_t steps = draw(input, 0, 5); steps--;)
        REQUIRE_OK(subject->context, splitter_grow(&splitter, draw(input, 1, count), count));
    REQUIRE_OK(subject->context, splitter_grow(&splitter, count, count));
    assert_splitting_values(subject, splitter.values, count);
    splitter_free(&splitter);
}

/* The kernels, on random tags of any width. A real game seldom needs any one split. */
static void assert_kernels(Input *input, bool portable) {
    enum { PILES = 400, MOST_PARTS = 12 };
    const uint32_t half_words = 1U << draw(input, 0, 5);
    const WordRange range = {chance(input, 2) ? half_words : 0, draw(input, 1, half_words)};
    uint16_t tags[PILES];
    for (uint32_t i = 0, state = draw(input, 0, UINT16_MAX); i < PILES;
         i++, state = state * 1664525 + 1013904223)
        tags[i] = (uint16_t)((state >> 16) % (64 * half_words));

    SplitPart items[MOST_PARTS];
    const SplitParts parts = {items, draw(input, 0, MOST_PARTS)};
    for (uint32_t i = 0; i < parts.count; i++)
        items[i] = (SplitPart){draw(input, BATCH, PILES - 1), {tags[i], tags[i]}};
    BatchSets sets = {0};
    add_to_batch(&sets, range, tags, parts, portable);
    for (uint32_t total = 0; total < BATCH; total++) {
        uint32_t set[MOST_BATCH_WORDS] = {0};
        for (size_t i = 0; i < parts.count; i++) {
            const uint32_t tag = items[i].tags[0] ^ tags[items[i].pile - total];
            set[tag / 32] |= 1U << tag % 32;
        }
        for (uint32_t word = range.first; word < range.first + range.count; word++)
            REQUIRE(sets.words[word][place_in_batch(total)] == set[word], "word %u of total %u", word, total);
    }

    /* Just one split, or none, reaches a tag above the rest. */
    const uint16_t *const smaller = tags + draw(input, 0, 31);
    uint16_t *const larger = tags + PILES / 2;
    const uint32_t count = draw(input, 0, PILES / 2 - 32);
    const uint32_t place = draw(input, 0, count);
    larger[place] = smaller[place] ^ 0x8000;
    const size_t found = find_xor(smaller, larger, count, 0x8000, portable);
    REQUIRE(place == count ? found == count : found <= place, "split %u of %u is found at %zu", place, count,
            found);
}

void fuzz_octal(Input *input) {
    Buffer text = {0};
    draw_splitting_rule(input, &text);
    Subject subject = subject_open(input, buffer_text(&text), false);
    const Question question = chance(input, 4) ? NORMAL_OUTCOMES : NIM_VALUES;
    const uint32_t count = chance(input, 128) && subject.text[1] == '.' && text.length < 8 ? 2200 : 260;
    if (asks_values(question)) {
        REQUIRE(assert_every_method_matches(input, &subject, question, count), "%s: no method applies",
                subject.text);
    } else { /* the outcomes alone don't say which splits win */
        uint32_t *const truth = defined_table(&subject, question, count);
        PileStrategy strategy;
        strategy_init(subject.context, &strategy);
        REQUIRE_OK(subject.context, strategy_choose(&strategy, subject.rule, question));
        assert_strategy_matches(&subject, &strategy, truth, count);
        strategy_free(&strategy);
        free(truth);
    }
    if (subject.rule->shape.kind == SHAPE_OCTAL || subject.rule->shape.kind == SHAPE_GRUNDY)
        assert_long_table(input, &subject);
    assert_kernels(input, subject.context->portable);
    subject_close(&subject);
    buffer_free(&text);
}
