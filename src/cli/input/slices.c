#include "cli/input/slices.h"

#include <assert.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/system.h"
#include "front/input/separators.h"

enum { MOST_SLOTS = 2 * MOST_READERS + 2 };

/* A cut looks this far for a number, and as far again for its end. */
enum { LONGEST_CUT = 256 };

typedef struct {
    Slice slice;
    Buffer words, placed, text;
    bool is_scanned, is_ready;
} SliceSlot;

typedef struct {
    Slices *slices;
    pthread_t thread;
    Buffer text; /* where nothing needs the text after the scan; one buffer stays in the cache better */
} SliceReader;

struct Slices {
    SlicePlan plan;
    uint64_t first; /* slices are numbered from the start of the file */
    size_t cut_bytes, read_bytes;
    size_t front_bytes; /* of room before a slice's text, for the start of a number that is cut */
    SliceReader readers[MOST_READERS]; /* the caller is the first */
    size_t reader_count, slot_count;

    pthread_mutex_t lock; /* guards the rest, but for a slot's contents while one thread has it in hand */
    pthread_cond_t changed;
    uint64_t claimed, prepared, worked, handed, released, end; /* the slices before each */
    bool is_stopped;
    uint64_t head;      /* the stand-in for the number that the last prepared slice ended in */
    Buffer head_digits; /* or without a cycle, its digits */
    SliceSlot slots[MOST_SLOTS];
};

/* Where the slice that is due at `at` starts: after the next number, or inside it if it is long. */
static size_t find_cut(const char *text, size_t length, size_t at, size_t most, bool *is_in_pile) {
    for (const size_t end = at + most; at < end && at < length && !is_digit(text[at]);)
        at++;
    const size_t pile = at;
    while (at < pile + most && at < length && is_digit(text[at]))
        at++;
    *is_in_pile = at < length && is_digit(text[at]);
    return at;
}

static SliceSlot *slot_of(Slices *slices, uint64_t number) {
    return &slices->slots[number % slices->slot_count];
}

static void read_slice(const SliceReader *reader, uint64_t number, size_t most) {
    Slices *const slices = reader->slices;
    const SlicePlan *const plan = &slices->plan;
    SliceSlot *const slot = slot_of(slices, number);
    Slice *const slice = &slot->slice;
    const uint64_t offset = number * plan->slice_bytes;
    char *bytes = (slot->text.bytes ? slot->text.bytes : reader->text.bytes) + slices->front_bytes;
    bytes += -(uintptr_t)bytes % PAGE_BYTES;
    const ssize_t count = pread(plan->descriptor, bytes, slices->read_bytes, (off_t)offset);
    *slice = (Slice){
        {(void *)slot->words.bytes, .placed = (void *)slot->placed.bytes}, number, .answers = slice->answers};
    size_t length = count < 0 ? 0 : (size_t)count;
    if (length < slices->read_bytes) {
        if (offset + length != plan->size)
            return;
        bytes[length++] = '\n';
        slice->saw_the_end = true;
    }
    const bool is_first = number == slices->first;
    const size_t start = is_first ? plan->start - offset
                                  : find_cut(bytes, length, 0, slices->cut_bytes, &slice->continues_a_pile);
    PlainText text = {bytes + start, length - start, .gap = is_first ? plan->gap : GAP_NONE};
    text.stop = find_cut(bytes, length, plan->slice_bytes, slices->cut_bytes, &text.cuts_a_pile) - start;
    scan_plain(plan->form, text, most, &slice->run);
    slice->meets_the_next = (slice->run.is_open ? slice->run.reach : slice->run.done).bytes == text.stop;
}

static void join_stand_ins(Slices *slices, Slice *slice) {
    const PlainRun *const run = &slice->run;
    if (slice->continues_a_pile)
        run->words[0] =
            takeaway_cycle_join(slices->plan.form.cycle, slices->head, run->words[0], run->first_digits);
    slices->head = run->is_open ? run->words[run->count] : 0;
}

/* A number that is cut twice is left to the scanner, which doesn't need it all at once. */
static void join_digits(Slices *slices, Slice *slice) {
    const PlainRun *const run = &slice->run;
    Buffer *const head = &slices->head_digits;
    if (slice->continues_a_pile) {
        char *const bytes = slot_of(slices, slice->number)->text.bytes;
        memcpy(bytes + (run->text - bytes) - head->length, head->bytes, head->length);
        run->placed[0].start = -(int32_t)head->length;
        run->words[0] = LONG_NUMBER | (head->length + run->first_digits);
    }
    head->length = 0;
    if (slice->continues_a_pile && !run->count)
        slice->meets_the_next = false;
    if (!slice->meets_the_next || !run->is_open)
        return;
    const size_t start = (size_t)run->placed[run->count].start;
    put_bytes(head, run->text + start, run->reach.bytes - start);
}

static void prepare_scanned(Slices *slices) {
    for (SliceSlot *slot;
         slices->prepared < slices->end && (slot = slot_of(slices, slices->prepared))->is_scanned;) {
        (slices->plan.form.cycle ? join_stand_ins : join_digits)(slices, &slot->slice);
        slices->plan.prepare(slices->plan.data, &slot->slice);
        slot->is_scanned = false;
        slot->is_ready = !slot->slice.needs_work;
        slices->worked += slot->is_ready;
        slices->prepared++;
        if (slot->slice.is_last)
            slices->end = slices->prepared;
    }
}

/* Works on a slice, or else reads one, or else waits for a change. The lock is held before and after. */
static void take_a_turn(const SliceReader *reader) {
    Slices *const slices = reader->slices;
    if (slices->worked < slices->prepared) {
        SliceSlot *const slot = slot_of(slices, slices->worked++);
        assert(slot->slice.needs_work);
        pthread_mutex_unlock(&slices->lock);
        slices->plan.work(slices->plan.data, (size_t)(reader - slices->readers), &slot->slice);
        pthread_mutex_lock(&slices->lock);
        slot->is_ready = true;
    } else if (slices->claimed < slices->end && slices->claimed < slices->released + slices->slot_count) {
        const uint64_t number = slices->claimed++;
        pthread_mutex_unlock(&slices->lock);
        read_slice(reader, number, SIZE_MAX);
        pthread_mutex_lock(&slices->lock);
        slot_of(slices, number)->is_scanned = true;
        prepare_scanned(slices);
    } else {
        pthread_cond_wait(&slices->changed, &slices->lock);
        return;
    }
    pthread_cond_broadcast(&slices->changed);
}

static void *take_turns(void *data) {
    const SliceReader *const reader = data;
    Slices *const slices = reader->slices;
    pthread_mutex_lock(&slices->lock);
    while (!slices->is_stopped)
        take_a_turn(reader);
    pthread_mutex_unlock(&slices->lock);
    return NULL;
}

Slices *slices_start(const SlicePlan *plan) {
    Slices *const slices = resize(NULL, 0, sizeof *slices);
    slices->plan = *plan;
    slices->first = plan->start / plan->slice_bytes;
    slices->claimed = slices->prepared = slices->worked = slices->handed = slices->released = slices->first;
    slices->end = (plan->size - 1) / plan->slice_bytes + 1;
    slices->cut_bytes = plan->slice_bytes / 4 < LONGEST_CUT ? plan->slice_bytes / 4 : LONGEST_CUT;
    slices->read_bytes = plan->slice_bytes + 2 * slices->cut_bytes + (size_t)2 * MOST_DECIMALS;
    slices->front_bytes = plan->form.cycle ? 0 : slices->read_bytes;
    const size_t text_bytes = slices->front_bytes + slices->read_bytes + PAGE_BYTES;
    const size_t most_numbers = slices->read_bytes / 2 + 2;
    const bool keeps_text = !plan->form.cycle || !(plan->form.by_lines || plan->form.is_single);
    const size_t wanted = plan->threads < MOST_READERS ? plan->threads : MOST_READERS;
    slices->slot_count = 2 * wanted + 2;
    for (SliceSlot *slot = slices->slots; slot < slices->slots + slices->slot_count; slot++) {
        buffer_room(&slot->words, most_numbers * sizeof(uint64_t));
        if (needs_places(&plan->form))
            buffer_room(&slot->placed, most_numbers * sizeof(Placed));
        if (keeps_text)
            buffer_room(&slot->text, text_bytes);
    }
    pthread_mutex_init(&slices->lock, NULL);
    pthread_cond_init(&slices->changed, NULL);
    for (; slices->reader_count < wanted; slices->reader_count++) {
        SliceReader *const reader = &slices->readers[slices->reader_count];
        reader->slices = slices;
        if (!keeps_text)
            buffer_room(&reader->text, text_bytes);
        if (slices->reader_count && !try_thread(take_turns, reader, STACK_BYTES, &reader->thread))
            break;
    }
    return slices;
}

Slice *slices_next(Slices *slices) {
    pthread_mutex_lock(&slices->lock);
    SliceSlot *const slot = slices->handed < slices->end ? slot_of(slices, slices->handed) : NULL;
    if (slot) {
        slices->released = slices->handed++;
        pthread_cond_broadcast(&slices->changed);
        while (!slot->is_ready)
            take_a_turn(&slices->readers[0]);
        slot->is_ready = false;
    }
    pthread_mutex_unlock(&slices->lock);
    return slot ? &slot->slice : NULL;
}

void slices_stop(Slices *slices) {
    pthread_mutex_lock(&slices->lock);
    slices->is_stopped = true;
    pthread_cond_broadcast(&slices->changed);
    pthread_mutex_unlock(&slices->lock);
    for (size_t i = 1; i < slices->reader_count; i++)
        pthread_join(slices->readers[i].thread, NULL);
}

const PlainRun *slices_rescan(Slices *slices, uint64_t number, size_t count) {
    read_slice(&slices->readers[0], number, count);
    return &slot_of(slices, number)->slice.run;
}

void slices_free(Slices *slices) {
    for (size_t i = 0; i < MOST_READERS; i++)
        buffer_free(&slices->readers[i].text);
    for (SliceSlot *slot = slices->slots; slot < slices->slots + slices->slot_count; slot++) {
        buffer_free(&slot->words);
        buffer_free(&slot->placed);
        buffer_free(&slot->text);
        buffer_free(&slot->slice.answers);
    }
    buffer_free(&slices->head_digits);
    pthread_cond_destroy(&slices->changed);
    pthread_mutex_destroy(&slices->lock);
    free(slices);
}
