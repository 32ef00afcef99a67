/* Short formulas for a proved period, as a person would write them. Each is held against the whole pattern.
 */
#include "base/memory.h"
#include "strategy/pile/strategy.h"

enum { MOST_PILES = 1 << 12, MOST_LISTED = 12 };

typedef struct {
    uint64_t preperiod, period;
    uint64_t *values;
    const char *n;
} Sample;

/* The value that the period alone would give. */
static uint64_t periodic_value(const Sample *sample, uint64_t pile) {
    const uint64_t back = sample->preperiod % sample->period;
    return sample->values[sample->preperiod + (pile + sample->period - back) % sample->period];
}

typedef bool PileTest(const Sample *sample, uint64_t pile);

static bool is_losing_residue(const Sample *sample, uint64_t pile) {
    return periodic_value(sample, pile) == 0;
}

static bool is_extra_loss(const Sample *sample, uint64_t pile) {
    return sample->values[pile] == 0 && periodic_value(sample, pile) != 0;
}

static bool is_extra_win(const Sample *sample, uint64_t pile) {
    return sample->values[pile] != 0 && periodic_value(sample, pile) == 0;
}

/* Writes "== 3" or "in {0..2,5}", or their opposites, for the piles below `end` that pass. Gives the number
 * of items. */
static size_t write_set(const Sample *sample, PileTest *passes, uint64_t end, bool negated, Text *text) {
    TEXT(list);
    size_t items = 0;
    uint64_t members = 0;
    for (uint64_t first = 0, last; first < end && items <= MOST_LISTED; first = last + 1) {
        last = first;
        if (!passes(sample, first))
            continue;
        while (last + 1 < end && passes(sample, last + 1))
            last++;
        text_add(&list, "%s%lu", items++ ? "," : "", first);
        if (last > first)
            text_add(&list, "%s%lu", last == first + 1 ? "," : "..", last);
        members += last - first + 1;
    }
    if (members == 1)
        text_add(text, "%s %s", negated ? "!=" : "==", text_string(&list));
    else
        text_add(text, "%sin {%s}", negated ? "not " : "", text_string(&list));
    text->failed |= list.failed;
    return items;
}

static void fit_outcomes(const Sample *sample, Text *text) {
    TEXT(residues);
    TEXT(losses);
    TEXT(wins);
    const size_t residue_items = write_set(sample, is_losing_residue, sample->period, false, &residues);
    const size_t loss_items = write_set(sample, is_extra_loss, sample->preperiod, false, &losses);
    const size_t win_items = write_set(sample, is_extra_win, sample->preperiod, true, &wins);
    text->failed |= residues.failed || losses.failed || wins.failed;
    if (residue_items + loss_items + win_items > MOST_LISTED)
        return;
    const bool bracketed = loss_items && win_items && sample->period > 1;
    text_add(text, bracketed ? "(" : "");
    if (sample->period > 1)
        text_add(text, "%s %% %lu %s%s", sample->n, sample->period, text_string(&residues),
                 win_items ? " and " : "");
    else if (!loss_items && !win_items)
        text_add(text, "%s %s 0", sample->n, residue_items ? ">=" : "<");
    if (win_items)
        text_add(text, "%s %s%s", sample->n, text_string(&wins), bracketed ? ")" : "");
    if (loss_items)
        text_add(text, "%s%s %s", residue_items ? " or " : "", sample->n, text_string(&losses));
}

/* Tries n % period / width % count, where the width is that of the first run and the count that of the
 * values. */
static void fit_values(const Sample *sample, Text *text) {
    uint64_t width = 0;
    uint64_t count = 1;
    while (width < sample->period && sample->values[width] == 0)
        width++;
    for (uint64_t pile = 0; pile < sample->period; pile++)
        count = max_word(count, sample->values[pile] + 1);
    if (sample->preperiod || !width)
        return;
    for (uint64_t pile = 0; pile < sample->period; pile++)
        if (sample->values[pile] != pile / width % count)
            return;
    if (count == 1)
        text_add(text, "0");
    else
        text_add(text, "%s %% %lu", sample->n, sample->period);
    if (width > 1)
        text_add(text, " / %lu", width);
    if (sample->period > width * count)
        text_add(text, " %% %lu", count);
}

static Status fit(PileStrategy *self, Sense sense, Sample *sample, Text *text) {
    FACTS(facts);
    TRY(self->method->prove(self, sense, &facts));
    sample->preperiod = clamp_to_word(facts.preperiod, MOST_PILES);
    sample->period = clamp_to_word(facts.period, MOST_PILES);
    if (!facts_are_periodic(&facts) || !sample->period || sample->preperiod + sample->period >= MOST_PILES)
        return OK;
    TRY(ALLOCATE(self->context, sample->values, sample->preperiod + sample->period));
    INTEGER(value);
    for (uint64_t pile = 0; pile < sample->preperiod + sample->period; pile++) {
        TRY(self->method->value(self, WORD(pile), value));
        sample->values[pile] = mpz_get_ui(value);
    }
    (sense == SENSE_VALUES ? fit_values : fit_outcomes)(sample, text);
    return OK;
}

void strategy_formula(PileStrategy *self, Sense sense, const char *n, Text *text) {
    TEXT(own);
    TEXT(fitted);
    Sample sample = {.n = n};
    if (self->method->formula)
        self->method->formula(self, sense, n, &own);
    const Status status = fit(self, sense, &sample, &fitted);
    const bool fits = status == OK && fitted.length;
    release(self->context, sample.values);
    text_add(text, "%s", text_string(fits && (!own.length || fitted.length <= own.length) ? &fitted : &own));
    text->failed |= own.failed || fitted.failed || status == TAKEAWAY_NO_MEMORY;
}
