#include "cli/input/bulk.h"

#include <unistd.h>

#include "cli/errors.h"
#include "cli/input/slices.h"

enum { BATCH_PILES = 2048 };

/* Threads are worth starting for a few slices. Once they stop, they aren't started again for this many. */
enum { FEWEST_SLICES = 4, SLICES_BETWEEN_STARTS = 32 };

/* After this many positions in a row that aren't plain, only one in as many is tried. */
enum { MOST_MISSES = 16 };

/* One call of read_bulk(). */
typedef struct {
    Bulk *bulk;
    Scanner *scanner;
    PlainForm form;
    uint64_t wanted; /* how many more piles may be answered */
    bool stops_at_zero;
} BulkRead;

void bulk_free(Bulk *bulk) {
    takeaway_cycle_free(bulk->cycle);
}

static bool can_split(const Bulk *bulk, const Source *source) {
    return bulk->file->size && !source->is_utf16 && !source->has_ended;
}

/* Answering the first piles usually finds a cycle. It is searched for only if the first pile is long, since
 * that one pile may be the whole file. */
static bool find_cycle(Bulk *bulk, Source *source) {
    if (bulk->cycle)
        return true;
    const size_t long_pile = bulk->slice_bytes / 2;
    const bool searches =
        !bulk->has_been_tried && can_split(bulk, source) && digits_ahead(source, 0, long_pile) == long_pile;
    bulk->has_been_tried = true;
    check_memory(takeaway_cycle_new(bulk->game, bulk->subject, searches, &bulk->cycle));
    return bulk->cycle != NULL;
}

/* Gives how many were answered. */
static size_t answer_run(BulkRead *call, const PlainRun *run) {
    size_t count = run->count < call->wanted ? run->count : call->wanted;
    for (size_t i = 0; call->stops_at_zero && i < count; i++)
        count = run->stand_ins[i] ? count : i;
    count = count ? call->bulk->answer(call->bulk->data, run->stand_ins, count) : 0;
    call->wanted -= count;
    return count;
}

/* True if all of the buffer was plain. */
static bool read_buffer(BulkRead *call) {
    Scanner *const scanner = call->scanner;
    uint64_t stand_ins[BATCH_PILES + 1];
    PlainRun run = {.stand_ins = stand_ins};
    for (;;) {
        const size_t length = source_available(&scanner->source);
        const PlainText text = {source_bytes(&scanner->source), length, length, false, scanner->gap};
        scan_plain(call->form, text, call->wanted < BATCH_PILES ? call->wanted : BATCH_PILES, &run);
        const size_t answered = answer_run(call, &run);
        const bool is_short = answered < run.count;
        if (is_short)
            scan_plain(call->form, text, answered, &run);
        skip_plain(scanner, run.done);
        call->bulk->takes_commas = call->form.takes_commas != run.met_other_mark;
        if (is_short || answered < BATCH_PILES)
            return !is_short && call->wanted && run.reach.bytes == length;
    }
}

/* Answers the slices in order, and gives the extent of the text that was answered. */
static Extent take_slices(BulkRead *call, Slices *slices, bool *saw_the_end) {
    Extent before = {0};
    Extent done = {0};
    uint64_t head = 0; /* of the pile that the last slice ended in */
    for (Slice *slice; (slice = slices_next(slices));) {
        PlainRun *const run = &slice->run;
        if (slice->continues_a_pile)
            run->stand_ins[0] =
                takeaway_cycle_join(call->form.cycle, head, run->stand_ins[0], run->first_digits);
        const size_t answered = answer_run(call, run);
        const bool goes_on = answered == run->count && slice->meets_the_next && call->wanted;
        if (answered < run->count)
            slices_shorten(slices, answered);
        if (answered != run->count)
            source_fail(&call->scanner->source, EXIT_SYSTEM, (Place){0},
                        "it changed while it was being read");
        done = answered ? extent_sum(before, run->done) : done;
        *saw_the_end = slice->saw_the_end;
        if (!goes_on)
            break;
        before = extent_sum(before, run->reach);
        head = run->is_open ? run->stand_ins[run->count] : 0;
    }
    return done;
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
                            bulk->slice_bytes,
                            bulk->threads};
    bool saw_the_end = false;
    Slices *const slices = slices_start(&plan);
    const Extent done = take_slices(call, slices, &saw_the_end);
    slices_stop(slices);
    bulk->split_from = source_offset(source) + SLICES_BETWEEN_STARTS * bulk->slice_bytes;
    if (done.bytes > source_available(source))
        lseek(plan.descriptor, (off_t)(plan.start + done.bytes), SEEK_SET);
    skip_plain(call->scanner, done);
    /* Digits that were appended since would belong to the last pile. */
    source->has_ended = saw_the_end && plan.start + done.bytes == plan.size;
}

uint64_t read_bulk(Bulk *bulk, Scanner *scanner, uint64_t most, bool stops_at_zero) {
    const bool by_lines = !scanner->layout;
    if (by_lines && (scanner->gap != GAP_LINE || scanner->in_brackets))
        return 0;
    if ((++bulk->misses > MOST_MISSES && bulk->misses % MOST_MISSES) || !find_cycle(bulk, &scanner->source))
        return 0;
    const bool takes_commas = bulk->takes_commas && !scanner->has_columns;
    BulkRead call = {
        bulk,
        scanner,
        {bulk->cycle, by_lines, takes_commas, scanner->commas != COMMAS_PILES, scanner->in_brackets},
        most,
        stops_at_zero};
    if (read_buffer(&call) && can_split(bulk, &scanner->source) &&
        source_offset(&scanner->source) >= bulk->split_from)
        read_slices(&call);
    bulk->misses = call.wanted < most ? 0 : bulk->misses;
    return most - call.wanted;
}
