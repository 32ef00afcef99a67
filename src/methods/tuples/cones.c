#include "methods/tuples/cones.h"

#include "base/budget.h"
#include "base/memory.h"

enum { MOST_CONES = 1 << 16, MOST_STEPS_IN_ALL = 48 };

/* A step is worth having if it covers so many more moves. So many later moves are tried for one, among those
 * in so many rows. */
enum { LEAST_GAIN = 8, MOST_CANDIDATES = 16, MOST_ROWS_AHEAD = 64 };

/* Moves are kept as cells of the box: a move's amounts are a position's piles. */
typedef struct {
    Context *context;
    Box box;
    uint64_t row_cells;
    uint64_t *moves, *uncovered;
    uint64_t *rows; /* a bit for each that has a move; the others are never touched, and so take no memory */
    bool adds;
    size_t step_count;
} ConeSearch;

void cones_free(Context *context, Cones *cones) {
    release(context, cones->items);
    release(context, cones->row_moves);
    *cones = (Cones){0};
}

/* The line is of moves from the box's last position. */
static bool note_line(void *data, const MoveLine *line) {
    ConeSearch *const self = data;
    const Box *const box = &self->box;
    uint64_t cell = 0;
    uint64_t stride = 0;
    for (size_t i = 0; i < box->count; i++) {
        const int64_t last = line_pile(line, line->count - 1, i);
        self->adds =
            self->adds || (uint64_t)line->first[i] >= box->sides[i] || (uint64_t)last >= box->sides[i];
        cell += (box->sides[i] - 1 - (uint64_t)line->first[i]) * box->strides[i];
        stride -= (uint64_t)line->step[i] * box->strides[i];
    }
    for (uint64_t i = 0, row_start = UINT64_MAX / 2, first = cell; !self->adds && i < line->count; i++) {
        cell = first + (uint64_t)line_offset(line, i) * stride;
        if (cell - row_start >= self->row_cells) {
            bit_set(self->rows, cell / self->row_cells);
            row_start = cell - cell % self->row_cells;
        }
        bit_set(self->moves, cell);
        bit_set(self->uncovered, cell);
    }
    budget_count(self->context, line->count);
    return !self->adds;
}

/* The next move that no cone covers, within so many rows that have moves; or 0. */
static uint64_t next_uncovered(const ConeSearch *self, uint64_t cell, uint64_t most_rows) {
    for (uint64_t row = ++cell / self->row_cells; most_rows && cell < self->box.cells;
         cell = ++row * self->row_cells) {
        if (!(self->rows[row / 64] >> row % 64))
            row |= 63;
        if (!bit_get(self->rows, row))
            continue;
        for (most_rows--; cell < (row + 1) * self->row_cells; cell = (cell | 63) + 1)
            if (self->uncovered[cell / 64] >> cell % 64)
                return cell + lowest_bit(self->uncovered[cell / 64] >> cell % 64);
    }
    return 0;
}

/* How many of the amounts from `start` on, in these steps, lie in the box. */
static uint64_t count_within(const Box *box, const int64_t *start, const int64_t *step) {
    uint64_t count = UINT64_MAX;
    for (size_t i = 0; i < box->count; i++)
        if (step[i])
            count = min_word(count, (box->sides[i] - 1 - (uint64_t)start[i]) / (uint64_t)step[i] + 1);
    return count;
}

/* Goes through the part of a cone that its first `depth` steps reach from `start`. It covers those moves; or
 * else adds up the ones that aren't covered, and gives false if something there is no move. */
static bool sweep(ConeSearch *self, const Cone *cone, size_t depth, const int64_t *start, uint64_t *gain) {
    const Box *const box = &self->box;
    const int64_t *const step = cone->steps[depth - 1];
    const uint64_t count = count_within(box, start, step);
    const uint64_t stride = box_cell(box, step);
    uint64_t cell = box_cell(box, start) + count * stride;
    int64_t next[MOST_TABLE_PILES];
    for (uint64_t i = count; i-- > 0;) { /* from the far end, where a wrong guess is likeliest to show */
        cell -= stride;
        budget_count(self->context, 1);
        if (!bit_get(self->moves, cell))
            return false;
        for (size_t pile = 0; depth > 1 && pile < box->count; pile++)
            next[pile] = start[pile] + (int64_t)i * step[pile];
        if (depth > 1 && !sweep(self, cone, depth - 1, next, gain))
            return false;
        if (gain)
            *gain += depth == 1 && bit_get(self->uncovered, cell);
        else
            bit_clear(self->uncovered, cell);
    }
    return true;
}

/* Gives the cone the step, if that keeps it within the moves, and is worth it. */
static bool try_step(ConeSearch *self, Cone *cone, const int64_t *step) {
    uint64_t gain = 0;
    for (size_t i = 0; i < self->box.count; i++)
        if (step[i] < 0)
            return false;
    memcpy(cone->steps[cone->step_count], step, self->box.count * sizeof *step);
    for (size_t i = 0; i < cone->step_count; i++)
        if (box_cell(&self->box, cone->steps[i]) == box_cell(&self->box, step))
            return false;
    if (!sweep(self, cone, cone->step_count + 1, cone->start, &gain) || gain < LEAST_GAIN)
        return false;
    self->step_count++;
    return sweep(self, cone, ++cone->step_count, cone->start, NULL);
}

/* It tries one from each pile, the steps of the cone before, the way to each next move, and the start itself.
 */
static bool add_step(ConeSearch *self, Cone *cone, const Cone *before) {
    const Box *const box = &self->box;
    int64_t step[MOST_TABLE_PILES] = {0};
    for (size_t i = box->count; i-- > 0; step[i] = 0) {
        step[i] = 1;
        if (try_step(self, cone, step))
            return true;
    }
    for (size_t i = 0; before && i < before->step_count; i++)
        if (try_step(self, cone, before->steps[i]))
            return true;
    uint64_t cell = box_cell(box, cone->start);
    for (size_t count = 0; count < MOST_CANDIDATES && (cell = next_uncovered(self, cell, MOST_ROWS_AHEAD));
         count++) {
        box_piles(box, cell, step);
        for (size_t i = 0; i < box->count; i++)
            step[i] -= cone->start[i];
        if (try_step(self, cone, step))
            return true;
    }
    return try_step(self, cone, cone->start);
}

static Status cover_moves(ConeSearch *self, Cones *cones, bool *are_found) {
    size_t last_with_steps = SIZE_MAX;
    for (uint64_t cell = 0; (cell = next_uncovered(self, cell, UINT64_MAX));) {
        if (cones->count == MOST_CONES)
            return OK;
        TRY(RESERVE(self->context, cones->items, cones->count + 1));
        Cone *const cone = &cones->items[cones->count++];
        box_piles(&self->box, cell, cone->start);
        while (cone->step_count < min_word(MOST_STEPS_OF_CONE, self->box.count) &&
               self->step_count < MOST_STEPS_IN_ALL &&
               add_step(self, cone, last_with_steps == SIZE_MAX ? NULL : &cones->items[last_with_steps]))
            continue;
        last_with_steps = cone->step_count ? cones->count - 1 : last_with_steps;
        TRY(budget_spend_inner(self->context, 256));
    }
    *are_found = true;
    return OK;
}

static Status search_cones(ConeSearch *self, MoveLines *lines, Cones *cones, bool *are_found) {
    const Box *const box = &self->box;
    int64_t last[MOST_TABLE_PILES];
    for (size_t i = 0; i < box->count; i++)
        last[i] = (int64_t)box->sides[i] - 1;
    TRY(ALLOCATE(self->context, self->moves, box->cells / 64));
    TRY(ALLOCATE(self->context, self->uncovered, box->cells / 64));
    TRY(ALLOCATE(self->context, self->rows, box->cells / self->row_cells / 64 + 1));
    TRY(move_lines_cover(lines, box));
    TRY(each_line(lines, last, note_line, self));
    if (self->adds)
        return OK;
    TRY(ALLOCATE(self->context, cones->row_moves, self->row_cells / 64));
    memcpy(cones->row_moves, self->moves, self->row_cells / 8);
    bit_clear(cones->row_moves, 0);
    return cover_moves(self, cones, are_found);
}

Status find_cones(Context *context, MoveLines *lines, const Box *box, Cones *cones, bool *are_found) {
    ConeSearch self = {context, box_of(box->count, box->sides, 64),
                       .row_cells = round_up(box->sides[box->count - 1], 64)};
    *are_found = false;
    cones_free(context, cones);
    const Status status = search_cones(&self, lines, cones, are_found);
    release(context, self.moves);
    release(context, self.uncovered);
    release(context, self.rows);
    return status;
}
