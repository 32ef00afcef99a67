#include "cli/input/cases.h"

bool cases_can_be_found(const Layout *layout) {
    const size_t group = layout->answer_group;
    for (const Field *field = &layout->fields[group + 1]; field < &layout->fields[layout->fields[group].end];
         field++)
        if (field->formula || field->kind == FIELD_SKIPPED ||
            (field->kind == FIELD_PARAMETER && field->repeats))
            return false;
    return !layout->skips || case_is_one_pile(layout);
}

bool case_is_one_pile(const Layout *layout) {
    const size_t group = layout->answer_group;
    return layout->fields[group].end == group + 2 && !layout->fields[group + 1].repeats;
}

void cases_start(CaseFinder *finder) {
    finder->is_in_case = false;
    if (!finder->layout)
        return;
    finder->next = finder->layout->answer_group + 1;
    finder->left[finder->next] = 0;
}

/* Starts the next field, and if it is a group the first of its own. False at a count of 0, since the scanner
 * then has more to check. */
static inline bool enter_field(CaseFinder *self) {
    for (;; self->next++) {
        const Field *const field = &self->layout->fields[self->next];
        self->left[self->next] =
            field->count_field == NO_FIELD ? field->count : self->counts[field->count_field];
        if (!self->left[self->next] || field->kind != FIELD_GROUP)
            return self->left[self->next] != 0;
    }
}

/* After a field's last number: ends each pass that it completes. */
static inline void leave_field(CaseFinder *self, Placed *placed) {
    const Layout *const layout = self->layout;
    size_t group = layout->fields[self->next].parent;
    for (self->next++; self->next == layout->fields[group].end; group = layout->fields[group].parent) {
        placed->ends_case = group == layout->answer_group;
        placed->ends_part = placed->ends_part || (!placed->ends_case && group == layout->pile_group);
        if (placed->ends_case || --self->left[group]) {
            self->next = group + 1;
            break;
        }
    }
    self->left[self->next] = 0;
}

/* False if the number is one for the scanner. */
static inline bool place_in_layout(CaseFinder *self, PlainRun *run, size_t index, bool is_cut) {
    Placed *const placed = &run->placed[index];
    if (!self->left[self->next] && !enter_field(self))
        return false;
    placed->field = (uint8_t)self->next;
    if (self->layout->fields[self->next].kind != FIELD_PILE) {
        if (self->is_reduced)
            run->words[index] = plain_word(run, index);
        if (self->is_reduced && is_cut)
            return false;
        self->counts[self->next] = run->words[index] & LONG_NUMBER ? 0 : run->words[index];
    }
    if (!--self->left[self->next])
        leave_field(self, placed);
    return !self->fills_rows || placed->ends_row == placed->ends_case;
}

static inline bool may_be_zero(const PlainRun *run, size_t index) {
    return run->words[index] & LONG_NUMBER ? run->text[run->placed[index].start] == '0' : !run->words[index];
}

static CaseSpans find_single_piles(CaseFinder *self, const PlainRun *run) {
    size_t count = run->count < self->wanted ? run->count : self->wanted;
    for (size_t i = 0; self->stops_at_zero && i < count; i++)
        count = run->words[i] ? count : i;
    self->wanted -= count;
    return (CaseSpans){0, count, count, count};
}

CaseSpans divide_into_cases(CaseFinder *finder, PlainRun *run, bool starts_in_number) {
    if (!run->placed)
        return find_single_piles(finder, run);
    const bool starts_in_case = finder->is_in_case;
    const uint64_t wanted = finder->wanted;
    CaseSpans spans = {0};
    for (; spans.end < run->count && spans.cases < wanted; spans.end++) {
        Placed *const placed = &run->placed[spans.end];
        if (!finder->layout)
            placed->ends_case = placed->ends_row;
        else if (!place_in_layout(finder, run, spans.end, starts_in_number && !spans.end))
            break;
        if (finder->stops_at_zero && !finder->is_in_case && may_be_zero(run, spans.end))
            break;
        finder->is_in_case = !placed->ends_case;
        if (!placed->ends_case)
            continue;
        spans.end_whole = spans.end + 1;
        if (!spans.cases++ && starts_in_case)
            spans.first_whole = spans.end_whole;
    }
    finder->wanted -= spans.cases;
    return spans;
}
