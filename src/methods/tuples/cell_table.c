#include "methods/tuples/cell_table.h"

#include "base/budget.h"
#include "base/memory.h"
#include "methods/tuples/examine.h"
#include "methods/tuples/lanes.h"

static void forget_stretches(CellTable *self) {
    for (size_t i = 0; i < MOST_DIRECTIONS; i++) {
        release(self->forms->walk.context, self->stretches[i].counts);
        self->stretches[i] = (WinningStretches){0};
    }
}

void cell_table_clear(CellTable *self) {
    Context *const context = self->forms->walk.context;
    forget_stretches(self);
    release(context, self->table.outcomes);
    release(context, self->table.values);
    release(context, self->reached);
    release(context, self->waiting);
    *self = (CellTable){self->forms, self->lines, self->measure, .convention = self->convention};
}

Status cell_table_resize(CellTable *self, const Box *box) {
    Context *const context = self->forms->walk.context;
    const TupleTable old = self->table;
    const size_t size = cell_bytes(self->measure);
    char *const old_cells = old.values ? (char *)old.values : (char *)old.outcomes;
    char *cells = NULL;
    forget_stretches(self);
    TRY(block_reserve(context, &cells, box->cells + SPARE_CELLS, size, false));
    uint64_t shared[MOST_TABLE_PILES] = {0};
    int64_t row[MOST_TABLE_PILES] = {0};
    for (size_t i = 0; i < box->count; i++)
        shared[i] = min_word(old.box.sides[i], box->sides[i]);
    for (bool has_row = old_cells != NULL; has_row; has_row = next_piles(box->count - 1, shared, row))
        memcpy(cells + size * box_cell(box, row), old_cells + size * box_cell(&old.box, row),
               size * shared[box->count - 1]);
    release(context, old_cells);
    self->table = self->measure == MEASURE_OUTCOME ? (TupleTable){*box, .outcomes = (uint8_t *)cells}
                                                   : (TupleTable){*box, .values = (uint32_t *)(void *)cells};
    return OK;
}

static uint32_t raw_entry(const TupleTable *table, uint64_t cell) {
    return table->values ? table->values[cell] : table->outcomes[cell];
}

static void set_unsettled(TupleTable *table, uint64_t cell, uint8_t state) {
    if (table->values)
        table->values[cell] = state;
    else
        table->outcomes[cell] = state;
}

/* A cell that waits is open, and stays in the list below those that it waits for. */
static Status settle_waiting(Examiner *examiner, FillEnd *end) {
    CellTable *const self = examiner->table;
    int64_t piles[MOST_TABLE_PILES];
    while (self->waiting_count && *end == FILL_DONE) {
        const size_t count = self->waiting_count;
        const uint64_t cell = self->waiting[count - 1];
        if (raw_entry(&self->table, cell) <= CELL_OPEN) {
            box_piles(&self->table.box, cell, piles);
            set_unsettled(&self->table, cell, CELL_OPEN);
            TRY(examine(examiner, cell, piles, end));
            TRY(budget_spend_inner(self->forms->walk.context, 8));
        }
        self->waiting_count -= self->waiting_count == count && *end == FILL_DONE;
    }
    return OK;
}

static Status settle_cell(Examiner *examiner, uint64_t cell, const int64_t *piles, FillEnd *end) {
    CellTable *const self = examiner->table;
    if (raw_entry(&self->table, cell) > CELL_OPEN)
        return OK;
    self->waiting[0] = cell;
    self->waiting_count = 1;
    TRY(examine(examiner, cell, piles, end));
    if (self->waiting_count > 1) {
        set_unsettled(&self->table, cell, CELL_OPEN);
        TRY(settle_waiting(examiner, end));
    }
    return budget_spend_inner(self->forms->walk.context, 4);
}

/* One going through the table. */
typedef struct {
    Examiner examiner;
    Lanes *lanes;       /* or NULL */
    bool is_lanes_only; /* it leaves out the cells that those can't settle */
    FillEnd end;
} Filling;

/* This position and the next ones in its row, which make `count` in all. */
static Status settle_stretch(Filling *filling, int64_t *piles, int32_t count, bool descends) {
    const Box *const box = &filling->examiner.table->table.box;
    const int64_t first = piles[box->count - 1];
    const uint64_t cell = box_cell(box, piles);
    const int32_t step = descends ? -1 : 1;
    const int32_t end = descends ? -1 : count;
    if (filling->lanes)
        lanes_start(filling->lanes, piles, (uint32_t)count);
    for (int32_t lane = descends ? count - 1 : 0; lane != end && filling->end == FILL_DONE; lane += step) {
        if (filling->lanes && (lane = lanes_settle(filling->lanes, lane, end, step)) == end)
            break;
        piles[box->count - 1] = first + lane;
        if (!filling->is_lanes_only)
            TRY(settle_cell(&filling->examiner, cell + (uint64_t)lane, piles, &filling->end));
    }
    return OK;
}

/* For each pile: how many more moves add to it than take from it, among those that change no earlier pile. */
typedef struct {
    int64_t piles[MOST_TABLE_PILES], votes[MOST_TABLE_PILES];
} Tendency;

static bool vote(void *data, const MoveLine *line) {
    Tendency *const tendency = data;
    for (size_t i = 0; i < line->width && !line->is_split; i++) {
        const int64_t left = line_pile(line, line->count - 1, i);
        tendency->votes[i] += (left > tendency->piles[i]) - (left < tendency->piles[i]);
        if (left != tendency->piles[i])
            break;
    }
    return true;
}

/* A pile that tends to grow, as a position in the middle shows, is gone through from the top. Any order is
 * right, but in that one few cells must wait. */
static Status settle_all(Filling *filling, const uint64_t *sides) {
    CellTable *const self = filling->examiner.table;
    const size_t last = self->table.box.count - 1;
    const uint64_t total = box_of(last + 1, sides, 1).cells;
    uint64_t counts[MOST_TABLE_PILES];
    int64_t steps[MOST_TABLE_PILES] = {0};
    int64_t piles[MOST_TABLE_PILES] = {0};
    Tendency tendency = {.votes = {0}};
    for (size_t i = 0; i <= last; i++) {
        tendency.piles[i] = (int64_t)sides[i] / 2;
        counts[i] = i < last ? sides[i] : round_up(sides[i], LANE_COUNT) / LANE_COUNT;
    }
    const Status status = each_line(self->lines, tendency.piles, vote, &tendency);
    TRY(status == TAKEAWAY_BAD_INPUT ? OK : status); /* the game may be over there */
    TRY(RESERVE(self->forms->walk.context, self->waiting, 1));
    uint64_t done = 0;
    do {
        for (size_t i = 0; i <= last; i++)
            piles[i] = (tendency.votes[i] > 0 ? (int64_t)counts[i] - 1 - steps[i] : steps[i]) *
                       (i < last ? 1 : LANE_COUNT);
        const uint64_t count = min_word(LANE_COUNT, sides[last] - (uint64_t)piles[last]);
        TRY(settle_stretch(filling, piles, (int32_t)count, tendency.votes[last] > 0));
        TRY(budget_spend(self->forms->walk.context, 4, done += count, total));
    } while (filling->end == FILL_DONE && next_piles(last + 1, counts, steps));
    return OK;
}

/* Where moves have made the box grow, lanes first do what they can of all of it, which is quicker than to
 * follow the moves. */
static Status fill(Filling *filling, const uint64_t *sides) {
    CellTable *const self = filling->examiner.table;
    TRY(lanes_new(self, &filling->lanes));
    filling->is_lanes_only = true;
    if (filling->lanes && self->is_cramped)
        TRY(settle_all(filling, self->table.box.sides));
    filling->is_lanes_only = false;
    return settle_all(filling, sides);
}

Status cell_table_fill(CellTable *self, const uint64_t *sides, const Cones *cones, FillEnd *end) {
    Filling filling = {.end = FILL_DONE};
    memcpy(self->wanted, self->table.box.sides, sizeof self->wanted);
    Status status = examiner_open(&filling.examiner, self, cones);
    if (status == OK)
        status = fill(&filling, sides);
    lanes_free(filling.lanes);
    examiner_close(&filling.examiner);
    *end = filling.end;
    for (; self->waiting_count; self->waiting_count--)
        if (raw_entry(&self->table, self->waiting[self->waiting_count - 1]) == CELL_OPEN)
            set_unsettled(&self->table, self->waiting[self->waiting_count - 1], CELL_UNKNOWN);
    return status;
}
