#include "formulas/sample.h"

#include <math.h>
#include <stdlib.h>

#include "base/budget.h"
#include "base/memory.h"

typedef struct {
    double ticket; /* the least are drawn */
    uint32_t row;
} Lot;

static int by_ticket(const void *one, const void *other) {
    const Lot *const a = one;
    const Lot *const b = other;
    return a->ticket < b->ticket ? -1 : a->ticket > b->ticket ? 1 : (a->row > b->row) - (a->row < b->row);
}

/* Exceptions lie along the edges, so a row with any small number has a better chance. */
static double ticket_of(const Rows *rows, size_t row) {
    double size = 1;
    for (const Column *column = rows->columns; column < rows->columns + rows->column_count; column++)
        if (column->role != COLUMN_DERIVED || column == rows->columns)
            size *= 2 + fabs((double)column->numbers[row]);
    return sqrt(size) * (double)(scramble(row + 1) >> 11);
}

static void gather(RowSample *sample) {
    const Rows *const rows = sample->rows;
    sample->blocks = round_up(sample->count, BLOCK_ROWS) / BLOCK_ROWS;
    sample->all = sample->zeros = (RowSet){{0}};
    for (size_t i = 0; i < sample->blocks * BLOCK_ROWS; i++) {
        const uint32_t row = sample->chosen[i] = sample->chosen[i % sample->count];
        for (size_t column = 0; column < rows->column_count; column++)
            sample->numbers[column * MOST_SAMPLED + i] = rows->columns[column].numbers[row];
        if (i < sample->count)
            bit_set(sample->all.words, i);
        if (i < sample->count && !*answer_of(rows, row, 0))
            bit_set(sample->zeros.words, i);
    }
}

/* The rarer answer gets up to half of the places, but keeps back its share of the rows. */
static void choose(RowSample *sample, const Lot *lots, size_t count) {
    const Rows *const rows = sample->rows;
    const bool has_sides = rows->wanted == WANTS_CONDITION;
    size_t have[2] = {0};
    for (size_t row = 0; row < rows->count; row++)
        have[has_sides && *answer_of(rows, row, 0)]++;
    const bool rare = have[1] < have[0];
    size_t places[2];
    places[rare] = min_word(count / 2, count < rows->count ? (have[rare] + 1) / 2 : have[rare]);
    places[!rare] = count - places[rare];
    for (const Lot *lot = lots; lot < lots + rows->count; lot++) {
        size_t *const left = &places[has_sides && *answer_of(rows, lot->row, 0)];
        if (!*left)
            continue;
        --*left;
        const size_t place = scramble(lot->row) % (sample->count + 1); /* which shuffles them */
        sample->chosen[sample->count++] = sample->chosen[place];
        sample->chosen[place] = lot->row;
    }
}

Status sample_draw(RowSample *sample, size_t count) {
    const Rows *const rows = sample->rows;
    Lot *lots = NULL;
    assert(count && count <= rows->count && count <= MOST_SAMPLED);
    TRY(ALLOCATE(rows->context, sample->numbers, rows->column_count * MOST_SAMPLED));
    TRY(ALLOCATE(rows->context, lots, rows->count));
    for (uint32_t row = 0; row < rows->count; row++)
        lots[row] = (Lot){ticket_of(rows, row), row};
    qsort(lots, rows->count, sizeof *lots, by_ticket);
    choose(sample, lots, count);
    release(rows->context, lots);
    gather(sample);
    return budget_spend_inner(rows->context, 64 * rows->count);
}

/* Half of the first block stays as it was drawn. */
void sample_add(RowSample *sample, const uint32_t *rows, size_t count) {
    assert(sample->count + count <= MOST_SAMPLED);
    for (size_t i = 0; i < count; i++) {
        const size_t place = sample->count < BLOCK_ROWS ? sample->count : sample->count % (BLOCK_ROWS / 2);
        sample->chosen[sample->count++] = sample->chosen[place];
        sample->chosen[place] = rows[i];
    }
    gather(sample);
}

void sample_free(RowSample *sample) {
    release(sample->rows->context, sample->numbers);
}
