#include "cli/input/bulk.h"

#include <math.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/errors.h"
#include "cli/system.h"

/* Batches double from the one size to the other, so that little is scanned in vain before a case that isn't
 * plain. */
enum { FIRST_BATCH = 16, BATCH_NUMBERS = 2048 };

/* A number may be in doubt only because fewer bytes than these follow it in the buffer. */
enum { LOOK_AHEAD = 8 };

/* A slice of short numbers is made shorter, so that their places and answers take little memory. */
enum { SLICE_NUMBERS = 4096, MOST_HALVINGS = 3 };

/* Threads are worth starting for a few slices. Once a doubt stops them, they aren't started again for this
 * many. */
enum { FEWEST_SLICES = 4, SLICES_BETWEEN_STARTS = 32 };

/* A try is in vain if it answers only a few cases. After many in a row, only one case in as many gets a try.
 */
enum { FEWEST_WORTH_A_TRY = 8, MOST_VAIN_TRIES = 16 };

/* Fewer cases don't repay a start, if each has several numbers or their group has parameters of its own. */
enum { FEWEST_IN_GROUP = 16 };

enum { OWN_KEPT_ANSWERS = 1 << 16, FEWEST_TIMED = 256 };

/* The end of the last case that was answered: so many numbers into a run. */
typedef struct {
    Extent before; /* that run */
    uint64_t slice;
    size_t count;
    bool is_measured; /* they are all of its numbers, so that `within` is known */
    Extent within;
} LastCase;

/* One call of read_bulk(). */
typedef struct {
    Bulk *bulk;
    Scanner *scanner;
    PlainForm form;
    Extent before; /* the run in hand, from the scanner's place */
    LastCase last;
    bool has_new_cycle;
    uint64_t next_case; /* of the slices that are being prepared */
    atomic_bool has_deputies;
} BulkRead;

static const Layout *layout_of(const Bulk *bulk) {
    return bulk->answerer->values.layout;
}

bool bulk_open(Bulk *bulk) {
    const Layout *const layout = layout_of(bulk);
    bulk->batch = (Batch){bulk->answerer, shortcuts_for(bulk->answerer), .most_answers = OWN_KEPT_ANSWERS};
    bulk->pace = INFINITY;
    bulk->common = common_cycle_for(&bulk->batch.shortcuts);
    return !bulk->answerer->answers.style.explain && (!layout || cases_can_be_found(layout));
}

static void forget(Bulk *bulk) {
    common_cycle_drop(&bulk->common);
    memo_clear(&bulk->batch.memo);
    for (size_t i = 0; bulk->deputies && i < MOST_READERS; i++)
        deputy_close(&bulk->deputies[i]);
}

void bulk_free(Bulk *bulk) {
    forget(bulk);
    batch_free(&bulk->batch);
    free(bulk->deputies);
}

void bulk_start_group(Bulk *bulk) {
    if (bulk->batch.shortcuts.reads_outer_fields)
        forget(bulk);
}

static bool can_split(const Bulk *bulk, const Source *source) {
    return bulk->file->size && !source->is_utf16 && !source->has_ended;
}

/* Answering the first piles usually finds a cycle. It is searched for only if the first pile is long, since
 * that one pile may be the whole file. */
static bool starts_with_long_pile(Bulk *bulk, Source *source) {
    const size_t long_pile = bulk->slice_bytes / 2;
    const bool is_first = !bulk->has_been_tried;
    bulk->has_been_tried = true;
    return is_first && can_split(bulk, source) && digits_ahead(source, 0, long_pile) == long_pile;
}

/* Answers on the command's own game, and sends each answer before it solves the next. Gives where it got to.
 */
static size_t answer_in_turn(const BulkRead *call, const PlainRun *run, size_t at, size_t end) {
    Bulk *const bulk = call->bulk;
    Batch *const batch = &bulk->batch;
    const Answers *const answers = &bulk->answerer->answers;
    for (batch->status = TAKEAWAY_OK; at < end && batch->status == TAKEAWAY_OK;) {
        batch->case_number = answers->cases + 1;
        at = batch_answer(batch, run, at, end);
        if (batch->case_number > answers->cases + 1)
            bulk->send(bulk->data, batch->case_number - answers->cases - 1);
    }
    /* What fails on stand-ins is tried again on the piles themselves. */
    if (check_memory(batch->status) != TAKEAWAY_OK && batch->failed_to_answer && !call->form.cycle &&
        !batch->has_stand_ins) {
        bulk->failure = batch->status;
        answer_failure(&bulk->answerer->answers);
    }
    return at;
}

static size_t answer_and_note_pace(const BulkRead *call, const PlainRun *run, size_t at, size_t end) {
    Bulk *const bulk = call->bulk;
    if (bulk->deputies || end - at < FEWEST_TIMED)
        return answer_in_turn(call, run, at, end);
    const double start = thread_seconds();
    const size_t reached = answer_in_turn(call, run, at, end);
    bulk->pace = (thread_seconds() - start) / (double)(end - at);
    return reached;
}

static void send_deputy_answers(const Bulk *bulk, Slice *slice) {
    Buffer *const text = &bulk->answerer->answers.text;
    const Buffer own = *text;
    *text = slice->answers;
    bulk->answerer->missed_other_rules |= bulk->batch.shortcuts.has_parameters;
    bulk->send(bulk->data, slice->answered_cases);
    slice->answers = *text;
    *text = own;
}

/* Takes the three spans in turn: the end of an earlier case; the whole cases, less those that a deputy has
 * answered; and the start of a case that goes on. Only the first two hold a place where the scanner could
 * take over. False if the reading must stop. */
static bool take_slice(BulkRead *call, Slice *slice) {
    Bulk *const bulk = call->bulk;
    const PlainRun *const run = &slice->run;
    const CaseSpans spans = slice->spans;
    size_t at = answer_in_turn(call, run, 0, spans.first_whole);
    if (at == spans.first_whole && slice->answered_cases) {
        send_deputy_answers(bulk, slice);
        at = slice->answered_end;
    }
    if (at >= spans.first_whole)
        at = answer_and_note_pace(call, run, at, spans.end_whole);
    if (at)
        call->last = (LastCase){call->before, slice->number, at, at == run->count, run->done};
    if (at == spans.end_whole)
        at = answer_in_turn(call, run, at, spans.end);
    bulk->marks = run->stopped_at ? run->stopped_at : bulk->marks;
    if (!call->form.cycle && at == spans.end) {
        bulk->common.further_piles += spans.end - spans.cases;
        call->has_new_cycle = common_cycle_find(&bulk->common, bulk->answerer, false);
    }
    if (call->has_new_cycle)
        bulk->batch.memo.misses = 0;
    return at == run->count && !call->has_new_cycle;
}

static PlainText buffered_text(const BulkRead *call, Extent before) {
    const Source *const source = &call->scanner->source;
    const size_t length = source_available(source) - before.bytes;
    return (PlainText){source_bytes(source) + before.bytes, length, length, false,
                       before.bytes ? GAP_NONE : call->scanner->gap};
}

/* Gives the extent of the cases that were answered, and starts again from there. */
static Extent end_at_last_case(BulkRead *call) {
    const Extent done = extent_sum(call->last.before, call->last.within);
    batch_drop_case(&call->bulk->batch);
    cases_start(&call->bulk->finder);
    call->before = (Extent){0};
    call->last = (LastCase){.is_measured = true};
    return done;
}

/* True if the buffer was plain, as far as can be told without what follows it. */
static bool read_buffer(BulkRead *call) {
    CaseFinder *const finder = &call->bulk->finder;
    uint64_t words[BATCH_NUMBERS + 1];
    Placed placed[BATCH_NUMBERS + 1];
    Slice slice = {.run = {words, .placed = needs_places(&call->form) ? placed : NULL}};
    PlainRun *const run = &slice.run;
    bool is_plain;
    for (size_t most = FIRST_BATCH / 2;; call->before = extent_sum(call->before, run->done)) {
        const PlainText text = buffered_text(call, call->before);
        most = 2 * most < BATCH_NUMBERS ? 2 * most : BATCH_NUMBERS;
        if (call->form.is_single && finder->wanted < most)
            most = finder->wanted;
        scan_plain(call->form, text, most, run);
        slice.spans = divide_into_cases(finder, run, false);
        call->bulk->numbers += run->count;
        call->bulk->bytes += run->done.bytes;
        const bool goes_on = take_slice(call, &slice) && finder->wanted;
        is_plain = goes_on && text.length - run->reach.bytes <= LOOK_AHEAD;
        if (!goes_on || run->count < most)
            break;
    }
    if (!call->last.is_measured) {
        scan_plain(call->form, buffered_text(call, call->last.before), call->last.count, run);
        call->last.within = run->done;
    }
    skip_plain(call->scanner, end_at_last_case(call));
    return is_plain;
}

static void prepare_slice(void *data, Slice *slice) {
    BulkRead *const call = data;
    CaseFinder *const finder = &call->bulk->finder;
    slice->spans = divide_into_cases(finder, &slice->run, slice->continues_a_pile);
    slice->first_case = call->next_case + (slice->spans.first_whole != 0);
    call->next_case += slice->spans.cases;
    slice->is_last = !slice->meets_the_next || slice->spans.end < slice->run.count || !finder->wanted;
    slice->needs_work = call->has_deputies;
}

static void answer_by_deputy(void *data, size_t thread, Slice *slice) {
    const Bulk *const bulk = ((const BulkRead *)data)->bulk;
    deputy_answer(&bulk->deputies[thread], &bulk->batch, bulk->pace, slice);
}

/* Copying answers is quick enough for one thread, but solving them is not. */
static void call_deputies_if_due(BulkRead *call) {
    Bulk *const bulk = call->bulk;
    if (call->has_deputies || bulk->threads == 1 || bulk->batch.solved < bulk->solved_alone ||
        !deputies_can_answer(bulk->answerer))
        return;
    if (!bulk->deputies)
        bulk->deputies = resize(NULL, 0, MOST_READERS * sizeof *bulk->deputies);
    call->has_deputies = true;
}

/* True if the last slice that it took was at the end of the file. */
static bool take_slices(BulkRead *call, const SlicePlan *plan) {
    bool saw_the_end = false;
    call->next_case = call->bulk->answerer->answers.cases + 1;
    call_deputies_if_due(call);
    Slices *const slices = slices_start(plan);
    for (Slice *slice; (slice = slices_next(slices));) {
        saw_the_end = slice->saw_the_end;
        if (!take_slice(call, slice))
            break;
        call->before = extent_sum(call->before, slice->run.reach);
        call_deputies_if_due(call);
    }
    slices_stop(slices);
    if (!call->last.is_measured) {
        const PlainRun *const run = slices_rescan(slices, call->last.slice, call->last.count);
        call->last.within = run->done;
        if (run->count != call->last.count)
            source_fail(&call->scanner->source, EXIT_SYSTEM, (Place){0},
                        "it changed while it was being read");
    }
    slices_free(slices);
    return saw_the_end;
}

static size_t choose_slice_bytes(const BulkRead *call) {
    size_t bytes = call->bulk->slice_bytes;
    for (int i = 0; i < MOST_HALVINGS && needs_places(&call->form) && bytes / 2 >= LEAST_SLICE_BYTES &&
                    bytes * call->bulk->numbers > SLICE_NUMBERS * call->bulk->bytes;
         i++)
        bytes /= 2;
    return bytes;
}

static void read_slices(BulkRead *call) {
    Bulk *const bulk = call->bulk;
    Source *const source = &call->scanner->source;
    const off_t read_to = lseek(bulk->file->descriptor, 0, SEEK_CUR);
    if (read_to < 0 || (uint64_t)read_to + FEWEST_SLICES * bulk->slice_bytes > bulk->file->size)
        return;
    const SlicePlan plan = {bulk->file->descriptor,
                            (uint64_t)read_to - source_available(source),
                            bulk->file->size,
                            call->scanner->gap,
                            call->form,
                            choose_slice_bytes(call),
                            bulk->threads,
                            prepare_slice,
                            answer_by_deputy,
                            call};
    const bool saw_the_end = take_slices(call, &plan);
    const Extent done = end_at_last_case(call);
    if (!call->has_new_cycle)
        bulk->split_from = source_offset(source) + SLICES_BETWEEN_STARTS * bulk->slice_bytes;
    if (done.bytes > source_available(source))
        lseek(plan.descriptor, (off_t)(plan.start + done.bytes), SEEK_SET);
    skip_plain(call->scanner, done);
    /* Digits that were appended since would belong to the last number. */
    source->has_ended = saw_the_end && plan.start + done.bytes == plan.size;
}

static PlainForm choose_form(Bulk *bulk, Scanner *scanner, bool fills_rows) {
    const Layout *const layout = layout_of(bulk);
    const takeaway_cycle *const cycle =
        common_cycle_find(&bulk->common, bulk->answerer, starts_with_long_pile(bulk, &scanner->source));
    if (scanner->has_columns || scanner->marks.last)
        bulk->marks = scanner->has_columns || scanner->marks.last != ',' ? MARKS_COLUMNS : MARKS_COMMAS;
    const bool is_single = layout ? case_is_one_pile(layout) : cycle && !bulk->common.has_sums;
    return (PlainForm){cycle,
                       !layout,
                       is_single,
                       !layout || is_single || fills_rows ? bulk->marks : MARKS_NONE,
                       scanner->commas != COMMAS_PILES,
                       scanner->in_brackets};
}

uint64_t read_bulk(Bulk *bulk, Scanner *scanner, BulkRequest request) {
    const Layout *const layout = layout_of(bulk);
    if (bulk->failure != TAKEAWAY_OK ||
        (request.most < FEWEST_IN_GROUP &&
         (bulk->batch.shortcuts.reads_outer_fields || !case_is_one_pile(layout))) ||
        (++bulk->vain_tries > MOST_VAIN_TRIES && bulk->vain_tries % MOST_VAIN_TRIES))
        return 0;
    BulkRead call = {bulk, scanner, choose_form(bulk, scanner, request.fills_rows), .last.is_measured = true};
    CaseFinder *const finder = &bulk->finder;
    finder->layout = layout;
    finder->is_reduced = call.form.cycle;
    finder->fills_rows = request.fills_rows;
    finder->stops_at_zero = request.stops_at_zero;
    finder->wanted = request.most;
    for (size_t i = 0; layout && i < layout->answer_group; i++)
        finder->counts[i] = mpz_fits_ulong_p(bulk->answerer->values.fields[i])
                                ? mpz_get_ui(bulk->answerer->values.fields[i])
                                : 0;
    cases_start(finder);
    bulk->batch.has_common_cycle = call.form.cycle;
    const uint64_t before = bulk->answerer->answers.cases;
    if (read_buffer(&call) && can_split(bulk, &scanner->source) &&
        source_offset(&scanner->source) >= bulk->split_from)
        read_slices(&call);
    const uint64_t answered = bulk->answerer->answers.cases - before;
    if (answered >= FEWEST_WORTH_A_TRY || answered == request.most)
        bulk->vain_tries = 0;
    return answered;
}
