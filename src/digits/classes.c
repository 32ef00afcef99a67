/* Each step of an automaton waits for the one before. So a long run is cut into pieces, and each piece is
 * read from every class in which it is likely to start: several such readings at once on each core. That
 * gives a part of the piece's map from classes to classes. The maps are then applied in order, and a piece
 * that does start in some other class is read again. */
#include "digits/classes.h"

#include <stdatomic.h>

#include "base/memory.h"
#include "base/threads.h"

enum { MOST_PAIRED_CLASSES = 1 << 13 };

/* A piece is likely to start where one of the classes that were met lately is led by the digits just before
 * it. Most automata forget, so that those are few. */
enum { LOOK_BACK = 64, MOST_STARTS = 8 };

enum { LANES = 8, LEAST_PIECE = 2 * LOOK_BACK, DIGITS_PER_THREAD = 1 << 19, MOST_THREADS = 8 };

typedef struct {
    const char *digits;
    uint32_t start, end;
} PieceReading;

typedef struct {
    const DigitClasses *classes;
    size_t piece_length;
    PieceReading readings[CLASS_PIECES * MOST_STARTS + LANES];
    size_t count;
    atomic_size_t taken;
} PieceWork;

Status digit_classes_add_pairs(Context *context, DigitClasses *classes) {
    const size_t ways = (size_t)100 * classes->count;
    if (classes->count > MOST_PAIRED_CLASSES || ways * sizeof *classes->by_pair > memory_left(context) / 8)
        return OK;
    TRY(ALLOCATE(context, classes->by_pair, ways));
    for (size_t way = 0; way < ways; way++)
        classes->by_pair[way] = 100 * classes->next[(size_t)10 * classes->next[way / 10] + way % 10];
    return OK;
}

void digit_classes_free(Context *context, DigitClasses *classes) {
    release(context, classes->next);
    release(context, classes->by_pair);
    release(context, classes->least_heads);
}

uint32_t class_after(const DigitClasses *classes, uint32_t class, const char *digits, size_t length) {
    for (size_t i = 0; i < length; i++)
        class = classes->next[(size_t)10 * class + (size_t)(digits[i] - '0')];
    return class;
}

/* Sets the ends of so many readings, whose length is a multiple of 8. */
KERNEL_BODY void read_together(const uint32_t *by_pair, PieceReading *readings, size_t count, size_t length) {
    uint32_t rows[LANES];
    for (size_t lane = 0; lane < count; lane++)
        rows[lane] = 100 * readings[lane].start;
    for (size_t done = 0; done < length; done += 8)
#pragma GCC unroll 8
        for (size_t lane = 0; lane < count; lane++) {
            const uint64_t eight = load_eight(readings[lane].digits + done);
            const uint64_t pairs = eight * 10 + (eight >> 8);
#pragma GCC unroll 4
            for (unsigned shift = 0; shift < 64; shift += 16)
                rows[lane] = by_pair[rows[lane] + (uint8_t)(pairs >> shift)];
        }
    for (size_t lane = 0; lane < count; lane++)
        readings[lane].end = rows[lane] / 100;
}

static void *read_pieces(void *data) {
    PieceWork *const work = data;
    for (size_t first; (first = atomic_fetch_add(&work->taken, LANES)) < work->count;)
        read_together(work->classes->by_pair, work->readings + first, LANES, work->piece_length);
    return NULL;
}

static const PieceReading *find_reading(const PieceReading *first, const PieceReading *end, const char *piece,
                                        uint32_t start) {
    for (; first < end; first++)
        if (first->digits == piece && first->start == start)
            return first;
    return NULL;
}

/* If the piece has too many likely starts, it gets no reading. */
static void plan_piece(PieceWork *work, const char *piece, const uint32_t *likely, size_t likely_count) {
    const size_t first = work->count;
    for (size_t i = 0; i < likely_count; i++) {
        const uint32_t start = class_after(work->classes, likely[i], piece - LOOK_BACK, LOOK_BACK);
        if (find_reading(work->readings + first, work->readings + work->count, piece, start))
            continue;
        if (work->count - first == MOST_STARTS) {
            work->count = first;
            return;
        }
        work->readings[work->count++] = (PieceReading){piece, start, 0};
    }
}

static void plan_pieces(PieceWork *work, const ClassReader *reader, const char *digits) {
    uint32_t likely[CLASS_PIECES + 1] = {reader->class};
    size_t likely_count = 1;
    for (size_t i = 0; i < CLASS_PIECES; i++) {
        size_t same = 0;
        for (likely[likely_count] = reader->met[i]; likely[same] != reader->met[i];)
            same++;
        likely_count += reader->has_met && same == likely_count;
    }
    work->readings[work->count++] = (PieceReading){digits, reader->class, 0};
    for (size_t piece = 1; piece < CLASS_PIECES; piece++)
        plan_piece(work, digits + piece * work->piece_length, likely, likely_count);
    for (size_t spare = 0; spare < LANES; spare++)
        work->readings[work->count + spare] = work->readings[0];
}

/* Whether the last digits lead to the same class from all that the reader could have got to by then. If so,
 * this gives that class, and the digits before them make no difference. */
static bool last_digits_decide(const DigitClasses *classes, uint32_t start, const char *last_digits,
                               uint32_t *end) {
    uint16_t reachable[MOST_PAIRED_CLASSES];
    uint64_t is_listed[MOST_PAIRED_CLASSES / 64] = {0};
    size_t count = 0;
    reachable[count++] = (uint16_t)start;
    bit_set(is_listed, start);
    *end = class_after(classes, start, last_digits, LOOK_BACK);
    for (size_t i = 0; i < count; i++) {
        if (class_after(classes, reachable[i], last_digits, LOOK_BACK) != *end)
            return false;
        for (size_t digit = 0; digit < 10; digit++) {
            const uint32_t next = classes->next[(size_t)10 * reachable[i] + digit];
            if (!bit_get(is_listed, next))
                reachable[count++] = (uint16_t)next;
            bit_set(is_listed, next);
        }
    }
    return true;
}

void class_reader_add(ClassReader *reader, const DigitClasses *classes, const char *digits, size_t length,
                      unsigned threads) {
    const size_t piece_length = length / CLASS_PIECES / 8 * 8;
    if (!classes->by_pair || piece_length < LEAST_PIECE) {
        reader->class = class_after(classes, reader->class, digits, length);
        return;
    }
    uint32_t decided;
    if (last_digits_decide(classes, reader->class, digits + length - LOOK_BACK, &decided)) {
        reader->class = decided;
        return;
    }
    PieceWork work = {classes, piece_length, .count = 0};
    plan_pieces(&work, reader, digits);
    pthread_t helpers[MOST_THREADS];
    const size_t wanted =
        min_word(min_word(threads, MOST_THREADS), 1 + work.count * piece_length / DIGITS_PER_THREAD);
    const size_t helper_count = start_threads(helpers, wanted - 1, read_pieces, &work);
    read_pieces(&work);
    join_threads(helpers, helper_count);
    for (size_t piece = 0; piece < CLASS_PIECES; piece++, digits += piece_length) {
        PieceReading again = {digits, reader->class, 0};
        const PieceReading *const found =
            find_reading(work.readings, work.readings + work.count, digits, reader->class);
        if (!found)
            read_together(classes->by_pair, &again, 1, piece_length);
        reader->met[piece] = reader->class;
        reader->class = found ? found->end : again.end;
    }
    reader->has_met = true;
    reader->class = class_after(classes, reader->class, digits, length - CLASS_PIECES * piece_length);
}
