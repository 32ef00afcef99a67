#include "explain/values.h"

#include "base/memory.h"

enum { LONGEST_BLOCK = 40, MOST_TABLED = 1200, FIRST_TABLED = 100 };
enum { FEWEST_COLUMNS = 10, USUAL_COLUMNS = 20, MOST_COLUMNS = 25 };

void write_block(Text *text, const Certificate *certificate) {
    const Pattern *const whole = &certificate->pattern;
    const WordPattern pattern = {mpz_get_ui(whole->preperiod), clamp_to_word(whole->period, UINT64_MAX),
                                 whole->values ? whole->values : whole->rising_values};
    if (!pattern.values || pattern.period > LONGEST_BLOCK)
        return;
    const bool of_values = asks_values(certificate->question);
    start_sentence(text);
    text_add_string(text, "From pile ");
    text_add_word(text, pattern.preperiod);
    if (pattern.period == 1 && !of_values) {
        text_add(text, " on, every pile %s.", wins_or_loses(pattern.values[pattern.preperiod]));
        return;
    }
    text_add_string(text, of_values ? " on, the nim-values repeat the block"
                                    : " on, losing (L) and winning (W) piles repeat the block");
    for (uint64_t pile = pattern.preperiod; pile < pattern.preperiod + pattern.period; pile++) {
        text_add_string(text, of_values ? " " : pattern.values[pile] ? " W" : " L");
        if (of_values)
            text_add_word(text, pattern.values[pile]);
    }
    text_add(text, whole->values ? "." : ", each time %s higher.", SHOWN(whole->rise));
}

static int width_of(uint64_t number) {
    return number < 10 ? 1 : 1 + width_of(number / 10);
}

/* A row holds whole periods, or an even share of one, so that what repeats stands in columns. */
static uint64_t columns_for(const Pattern *pattern) {
    const uint64_t period = clamp_to_word(pattern->period, UINT64_MAX);
    if (period && period < FEWEST_COLUMNS)
        return period * (FEWEST_COLUMNS / period);
    for (uint64_t columns = MOST_COLUMNS; period && columns >= FEWEST_COLUMNS; columns--)
        if (period % columns == 0)
            return columns;
    return USUAL_COLUMNS;
}

static void write_rows(Text *text, const uint32_t *values, uint64_t count, uint64_t columns, bool of_values) {
    assert(columns);
    int width = width_of(columns - 1);
    for (uint64_t pile = 0; pile < count; pile++)
        width = width_of(values[pile]) > width ? width_of(values[pile]) : width;
    const int label_width = width_of(count);
    text_add(text, "\n\n    %*s |", label_width, "+");
    for (uint64_t column = 0; column < columns; column++)
        text_add(text, " %*lu", width, column);
    for (uint64_t pile = 0; pile < count; pile++) {
        if (pile % columns == 0)
            text_add(text, "\n    %*lu |", label_width, pile);
        if (of_values)
            text_add(text, " %*u", width, values[pile]);
        else
            text_add(text, " %*s", width, values[pile] ? "W" : "L");
    }
}

Status write_value_table(Context *context, Text *text, const Certificate *certificate, uint64_t count) {
    const bool of_values = asks_values(certificate->question);
    const uint64_t shown = count <= MOST_TABLED ? count : FIRST_TABLED;
    uint32_t *values = NULL;
    TRY(ALLOCATE(context, values, shown));
    const Status status = certificate_values(context, certificate, shown, values);
    start_paragraph(text);
    if (shown == 1) {
        text_add(text, "Pile 0 has no move, so it %s.",
                 of_values ? "has nim-value 0" : wins_or_loses(values[0]));
    } else {
        text_add(text, "By the definition, piles 0 to %lu %s. A pile is its row plus its column.", shown - 1,
                 of_values ? "have these nim-values" : "lose (L) or win (W) as follows");
        write_rows(text, values, shown, min_word(columns_for(&certificate->pattern), shown), of_values);
    }
    release(context, values);
    if (shown < count)
        text_add(text,
                 "\n\nThe proof needs the table as far as pile %lu, which is too long to print here; the "
                 "table command lists it.",
                 count - 1);
    return status;
}
