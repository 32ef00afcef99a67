#include "cli/input/batch.h"

/* It pauses when it has copied so much more. */
enum { COPIED_BYTES = 1 << 14 };

enum { MOST_PARAMETERS = 8 };

void batch_free(Batch *batch) {
    memo_clear(&batch->memo);
    buffer_free(&batch->digits);
}

void batch_drop_case(Batch *batch) {
    takeaway_position_clear(batch->answerer->position);
    batch->is_in_case = false;
}

/* NULL for a pile that no layout names. */
static inline const Field *field_of(const Batch *self, const PlainRun *run, size_t index) {
    const Layout *const layout = self->answerer->values.layout;
    return layout && run->placed ? &layout->fields[run->placed[index].field] : NULL;
}

static inline takeaway_status add_pile(takeaway_position *position, const PlainRun *run, size_t index) {
    mp_limb_t word = run->words[index];
    const mpz_t pile = MPZ_ROINIT_N(&word, word != 0);
    if (!(word & LONG_NUMBER))
        return takeaway_position_add(position, pile);
    CHECK(takeaway_position_feed(position, run->text + run->placed[index].start, word ^ LONG_NUMBER,
                                 &(size_t){0}));
    return takeaway_position_end_pile(position);
}

static takeaway_status set_parameter(Batch *self, const PlainRun *run, size_t index) {
    const Answerer *const answerer = self->answerer;
    const Field *const field = field_of(self, run, index);
    mpz_ptr value = answerer->values.fields[run->placed[index].field];
    const uint64_t word = run->words[index];
    if (word & LONG_NUMBER) {
        self->digits.length = 0;
        put_bytes(&self->digits, run->text + run->placed[index].start, word ^ LONG_NUMBER);
        mpz_set_str(value, buffer_text(&self->digits), 10);
    } else {
        mpz_set_ui(value, word);
    }
    return field->is_needed ? takeaway_bind(answerer->answers.style.context, field->name, value)
                            : TAKEAWAY_OK;
}

static takeaway_status add_numbers(Batch *self, const PlainRun *run, size_t at, size_t end) {
    const Answerer *const answerer = self->answerer;
    for (; at < end; at++) {
        const Field *const field = field_of(self, run, at);
        CHECK(!field || field->kind == FIELD_PILE ? add_pile(answerer->position, run, at)
                                                  : set_parameter(self, run, at));
        if (field && run->placed[at].ends_part)
            CHECK(takeaway_position_end_part(answerer->position, answerer->game));
    }
    return TAKEAWAY_OK;
}

/* If the case's parameters have a cycle, this replaces its piles by their stand-ins. Otherwise it gives the
 * entry in which to keep one, if there is room. */
static KeptCycle *reduce_case(Batch *self, const PlainRun *run, size_t at, size_t end) {
    uint64_t parameters[MOST_PARAMETERS];
    size_t count = 0;
    for (size_t i = at; i < end; i++) {
        if (field_of(self, run, i)->is_needed && count == MOST_PARAMETERS)
            return NULL;
        if (field_of(self, run, i)->is_needed)
            parameters[count++] = run->words[i];
    }
    const uint64_t key = key_of_words(parameters, count);
    KeptCycle *const kept = key == NO_KEY ? NULL : memo_find_cycle(&self->memo, key);
    if (kept)
        kept->key = key;
    if (!kept || !kept->cycle)
        return kept;
    for (size_t i = at; i < end; i++) {
        const ptrdiff_t start = run->placed[i].start;
        if (field_of(self, run, i)->kind == FIELD_PILE)
            run->words[i] = takeaway_cycle_read(kept->cycle, run->text + start,
                                                (size_t)((ptrdiff_t)run->length - start), &(size_t){0});
    }
    self->has_stand_ins = true;
    return NULL;
}

/* With a key, the answer is compiled, and then copied like any other. */
static takeaway_status solve_case(Batch *self, const PlainRun *run, size_t at, size_t end, uint64_t key) {
    Buffer *const text = &self->answerer->answers.text;
    const size_t before = text->length;
    CHECK(add_numbers(self, run, at, end));
    const takeaway_status status = put_case(self->answerer, key == NO_KEY ? self->case_number : ANY_CASE);
    self->failed_to_answer = status != TAKEAWAY_OK;
    CHECK(status);
    batch_drop_case(self);
    if (key != NO_KEY) {
        buffer_room(text, 0);
        compile_answer(&self->memo.compiled, self->most_answers, key, text->bytes + before,
                       text->length - before);
        text->length = before;
        put_compiled(text, &self->memo.compiled, &key, 1, self->case_number);
    }
    self->case_number++;
    return TAKEAWAY_OK;
}

static inline size_t copy_answers(Batch *self, const uint64_t *keys, size_t count) {
    const size_t copied =
        put_compiled(&self->answerer->answers.text, &self->memo.compiled, keys, count, self->case_number);
    self->answerer->missed_other_rules |= copied && self->shortcuts.has_parameters;
    self->memo.hits += copied;
    self->case_number += copied;
    return copied;
}

/* Past the number that ends the case; or 0 if it goes on after `end`. */
static inline size_t end_of_case(const PlainRun *run, size_t at, size_t end) {
    for (; run->placed && !run->placed[at].ends_case; at++)
        if (at + 1 == end)
            return 0;
    return at + 1;
}

/* Gives where it got to: past one case or more, unless it pauses or fails. */
static inline size_t answer_next(Batch *self, const PlainRun *run, size_t at, size_t end) {
    const size_t case_end = end_of_case(run, at, end);
    const bool is_whole = case_end && !self->is_in_case;
    const bool may_copy = is_whole && self->shortcuts.copies_answers &&
                          (self->has_common_cycle || !self->shortcuts.copying_needs_cycle);
    /* There are so few small piles that in a long input each comes again. Stand-ins go up to twice the
     * period. */
    const bool will_repeat = may_copy && case_end == at + 1 && run->words[at] < 2 * self->most_answers;
    const bool uses_memo = will_repeat || (is_whole && memo_pays(&self->memo));
    self->has_stand_ins = false;
    KeptCycle *const vacant =
        uses_memo && self->shortcuts.keeps_cycles ? reduce_case(self, run, at, case_end) : NULL;
    const uint64_t key = uses_memo && may_copy ? key_of_words(run->words + at, case_end - at) : NO_KEY;
    const size_t copied = key == NO_KEY ? 0
                          : run->placed ? copy_answers(self, &key, 1)
                                        : copy_answers(self, run->words + at, end - at);
    if (copied)
        return run->placed ? case_end : at + copied;
    if (self->answerer->answers.text.length > self->most_held)
        return at;
    if (!case_end) {
        self->is_in_case = true;
        self->status = add_numbers(self, run, at, end);
        return self->status == TAKEAWAY_OK ? end : at;
    }
    self->solved += will_repeat ? 0 : case_end - at;
    self->memo.misses += uses_memo && !will_repeat;
    self->memo.skips += !uses_memo;
    self->status = solve_case(self, run, at, case_end, key);
    if (self->status != TAKEAWAY_OK)
        return at;
    if (vacant && takeaway_cycle_new(self->answerer->game, self->shortcuts.subject, false, &vacant->cycle) ==
                      TAKEAWAY_OK)
        self->memo.cycle_count += vacant->cycle != NULL;
    return case_end;
}

size_t batch_answer(Batch *batch, const PlainRun *run, size_t at, size_t end) {
    const Buffer *const text = &batch->answerer->answers.text;
    batch->status = TAKEAWAY_OK;
    batch->failed_to_answer = false;
    for (size_t before = end; at < end && at != before && text->length <= batch->most_held + COPIED_BYTES;) {
        before = at;
        at = answer_next(batch, run, at, end);
    }
    if (batch->status != TAKEAWAY_OK)
        batch_drop_case(batch);
    return at;
}
