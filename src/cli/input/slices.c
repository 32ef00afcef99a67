#include "cli/input/slices.h"

#include <stdlib.h>
#include <unistd.h>

#include "cli/system.h"
#include "front/input/separators.h"

/* More readers would only wait for the one thread that writes the answers. */
enum { MOST_READERS = 8, MOST_SLOTS = 2 * MOST_READERS + 2, READER_STACK_BYTES = 1 << 18 };

/* A cut looks this far for a pile, and as far again for its end. */
enum { LONGEST_CUT = 256 };

typedef struct {
    Slice slice;
    Buffer stand_ins;
    bool is_ready;
} SliceSlot;

typedef struct {
    Slices *slices;
    pthread_t thread;
    Buffer text;
} SliceReader;

struct Slices {
    SlicePlan plan;
    uint64_t first, end; /* slices are numbered from the start of the file */
    size_t cut_bytes, read_bytes;
    SliceReader readers[MOST_READERS]; /* the caller is the first */
    size_t reader_count, slot_count;

    pthread_mutex_t lock; /* guards the rest, but for a slot's contents while it is claimed or handed over */
    pthread_cond_t changed;
    uint64_t claimed, handed, released; /* the slices before each */
    SliceSlot slots[MOST_SLOTS];
};

/* Where the slice that is due at `at` starts: after the next pile, or inside it if it is long. */
static size_t find_cut(const char *text, size_t length, size_t at, size_t most, bool *is_in_pile) {
    for (const size_t end = at + most; at < end && at < length && !is_digit(text[at]);)
        at++;
    const size_t pile = at;
    while (at < pile + most && at < length && is_digit(text[at]))
        at++;
    *is_in_pile = at < length && is_digit(text[at]);
    return at;
}

static void read_slice(const SliceReader *reader, uint64_t number, size_t most, Slice *slice) {
    const Slices *const slices = reader->slices;
    const SlicePlan *const plan = &slices->plan;
    const uint64_t offset = number * plan->slice_bytes;
    char *const bytes = reader->text.bytes + -(uintptr_t)reader->text.bytes % PAGE_BYTES;
    const ssize_t count = pread(plan->descriptor, bytes, slices->read_bytes, (off_t)offset);
    *slice = (Slice){.run.stand_ins = slice->run.stand_ins};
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

/* Reads the next slice if it has a slot, and else waits for a change. The lock is held before and after. */
static void read_or_wait(const SliceReader *reader) {
    Slices *const slices = reader->slices;
    if (slices->claimed >= slices->end || slices->claimed == slices->released + slices->slot_count) {
        pthread_cond_wait(&slices->changed, &slices->lock);
        return;
    }
    const uint64_t number = slices->claimed++;
    SliceSlot *const slot = &slices->slots[number % slices->slot_count];
    pthread_mutex_unlock(&slices->lock);
    read_slice(reader, number, SIZE_MAX, &slot->slice);
    pthread_mutex_lock(&slices->lock);
    slot->is_ready = true;
    pthread_cond_broadcast(&slices->changed);
}

static void *read_slices(void *data) {
    const SliceReader *const reader = data;
    Slices *const slices = reader->slices;
    pthread_mutex_lock(&slices->lock);
    while (slices->claimed < slices->end)
        read_or_wait(reader);
    pthread_mutex_unlock(&slices->lock);
    return NULL;
}

Slices *slices_start(const SlicePlan *plan) {
    Slices *const slices = resize(NULL, 0, sizeof *slices);
    slices->plan = *plan;
    slices->claimed = slices->handed = slices->released = slices->first = plan->start / plan->slice_bytes;
    slices->end = (plan->size - 1) / plan->slice_bytes + 1;
    slices->cut_bytes = plan->slice_bytes / 4 < LONGEST_CUT ? plan->slice_bytes / 4 : LONGEST_CUT;
    slices->read_bytes = plan->slice_bytes + 2 * slices->cut_bytes + (size_t)2 * MOST_DECIMALS;
    const size_t wanted = plan->threads < MOST_READERS ? plan->threads : MOST_READERS;
    slices->slot_count = 2 * wanted + 2;
    for (SliceSlot *slot = slices->slots; slot < slices->slots + slices->slot_count; slot++)
        slot->slice.run.stand_ins =
            (void *)buffer_room(&slot->stand_ins, (slices->read_bytes / 2 + 2) * sizeof(uint64_t));
    pthread_mutex_init(&slices->lock, NULL);
    pthread_cond_init(&slices->changed, NULL);
    for (; slices->reader_count < wanted; slices->reader_count++) {
        SliceReader *const reader = &slices->readers[slices->reader_count];
        reader->slices = slices;
        buffer_room(&reader->text, slices->read_bytes + PAGE_BYTES);
        if (slices->reader_count && !try_thread(read_slices, reader, READER_STACK_BYTES, &reader->thread))
            break;
    }
    return slices;
}

Slice *slices_next(Slices *slices) {
    if (slices->handed == slices->end)
        return NULL;
    SliceSlot *const slot = &slices->slots[slices->handed % slices->slot_count];
    pthread_mutex_lock(&slices->lock);
    slices->released = slices->handed++;
    pthread_cond_broadcast(&slices->changed);
    while (!slot->is_ready)
        read_or_wait(&slices->readers[0]);
    slot->is_ready = false;
    pthread_mutex_unlock(&slices->lock);
    return &slot->slice;
}

void slices_shorten(Slices *slices, size_t count) {
    const uint64_t number = slices->handed - 1;
    read_slice(&slices->readers[0], number, count, &slices->slots[number % slices->slot_count].slice);
}

void slices_stop(Slices *slices) {
    pthread_mutex_lock(&slices->lock);
    slices->claimed = slices->end;
    pthread_cond_broadcast(&slices->changed);
    pthread_mutex_unlock(&slices->lock);
    for (size_t i = 1; i < slices->reader_count; i++)
        pthread_join(slices->readers[i].thread, NULL);
    for (size_t i = 0; i < MOST_READERS; i++)
        buffer_free(&slices->readers[i].text);
    for (size_t i = 0; i < slices->slot_count; i++)
        buffer_free(&slices->slots[i].stand_ins);
    pthread_cond_destroy(&slices->changed);
    pthread_mutex_destroy(&slices->lock);
    free(slices);
}
