#include "cli/input/deputy.h"

#include "cli/points.h"
#include "cli/setup.h"
#include "cli/system.h"
#include "front/input/declare.h"

enum { DEPUTY_BYTES = 4 << 20, MOST_ANSWER_BYTES = 1 << 20, DEPUTY_KEPT_ANSWERS = 1 << 12 };

/* JSON names the method, which may depend on the cases that a game has met before. A list of moves isn't kept
 * where a deputy could copy it. */
bool deputies_can_answer(const Answerer *original) {
    const Layout *const layout = original->values.layout;
    for (size_t i = 0; layout && i < layout->count; i++)
        if (layout->fields[i].is_needed && layout->fields[i].repeats)
            return false;
    return !original->answers.style.json &&
           original->answers.style.max_memory / DEPUTY_BYTES >= (size_t)4 * MOST_READERS;
}

/* Reports come a fifth of a second apart, and this refuses the second in one slice. So slow a slice would
 * hold back its answers.
 */
static bool is_quick(void *deputy, uint64_t done, uint64_t total) {
    (void)done, (void)total;
    return ++((Deputy *)deputy)->reports < 2;
}

/* Those that the layout has read before its cases. */
static takeaway_status copy_fields(Deputy *self, const NamedValues *original) {
    const Layout *const layout = original->layout;
    CHECK(layout_declare(layout, self->context));
    for (size_t i = 0; i < layout->answer_group; i++) {
        mpz_set(self->fields[i], original->fields[i]);
        if (layout->fields[i].is_needed)
            CHECK(takeaway_bind(self->context, layout->fields[i].name, self->fields[i]));
    }
    return TAKEAWAY_OK;
}

static takeaway_status open_deputy(Deputy *self, const Batch *original) {
    const Arguments *const arguments = original->answerer->answers.arguments;
    const NamedValues *const values = &original->answerer->values;
    Answerer *const answerer = &self->answerer;
    self->context = open_context(arguments);
    takeaway_set_max_memory(self->context, DEPUTY_BYTES);
    takeaway_set_threads(self->context, 1);
    takeaway_set_progress(self->context, is_quick, self);
    for (size_t i = 0; i < MOST_FIELDS; i++)
        mpz_init(self->fields[i]);
    answerer_open(answerer, arguments);
    answerer->answers.style.max_memory = DEPUTY_BYTES;
    answerer->values.layout = values->layout;
    answerer->values.fields = self->fields;
    point_copy(&answerer->values.given, &values->given);
    self->batch =
        (Batch){answerer, original->shortcuts, MOST_ANSWER_BYTES, .most_answers = DEPUTY_KEPT_ANSWERS};
    CHECK(point_bind(&values->given, self->context));
    if (values->layout)
        CHECK(copy_fields(self, values));
    takeaway_game *game;
    CHECK(takeaway_game_new(self->context, arguments->operands[0], convention_of(arguments), &game));
    answerer_fit(answerer, self->context, game);
    return takeaway_position_new(game, answerer->keep, &answerer->position);
}

void deputy_close(Deputy *deputy) {
    if (!deputy->context)
        return;
    batch_free(&deputy->batch);
    takeaway_position_free(deputy->answerer.position);
    takeaway_game_free(deputy->answerer.game);
    answerer_close(&deputy->answerer);
    for (size_t i = 0; i < MOST_FIELDS; i++)
        mpz_clear(deputy->fields[i]);
    takeaway_context_free(deputy->context);
    deputy->context = NULL;
}

static void answer_whole_cases(Deputy *self, Slice *slice) {
    Batch *const batch = &self->batch;
    Buffer *const text = &self->answerer.answers.text;
    const Buffer spare = *text;
    *text = slice->answers;
    text->length = 0;
    batch->case_number = slice->first_case;
    slice->answered_end = batch_answer(batch, &slice->run, slice->spans.first_whole, slice->spans.end_whole);
    slice->answered_cases = batch->case_number - slice->first_case;
    slice->answers = *text;
    *text = spare;
    self->has_given_up = batch->status != TAKEAWAY_OK;
}

/* With less memory than the original, it may take a slower method, or keep making the same tables. */
static bool is_too_slow(double seconds, double usual_seconds) {
    return seconds > 3 * usual_seconds + 0.002;
}

void deputy_answer(Deputy *deputy, const Batch *original, double pace, Slice *slice) {
    if (deputy->has_given_up || slice->spans.first_whole == slice->spans.end_whole)
        return;
    deputy->reports = 0;
    const bool is_new = !deputy->context;
    const double start = thread_seconds();
    deputy->has_given_up = is_new && open_deputy(deputy, original) != TAKEAWAY_OK;
    if (!deputy->has_given_up)
        answer_whole_cases(deputy, slice);
    if (!is_new && is_too_slow(thread_seconds() - start, pace * (double)slice->run.count))
        deputy->has_given_up = true;
    if (deputy->has_given_up)
        deputy_close(deputy);
}
