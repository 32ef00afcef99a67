#include "methods/tuples/examine.h"

#include "base/budget.h"
#include "base/memory.h"

enum { BYTE_LOSS = BYTE_SETTLED, BYTE_WIN };

/* A line this long has steps so short that its stride tells its direction. */
enum { LONG_LINE = 8 };

/* It is above the nim-values that lanes find. */
enum { FIRST_VALUE_BOUND = 64 };

static Context *context_of_examiner(const Examiner *self) {
    return self->table->forms->walk.context;
}

Status examiner_open(Examiner *self, CellTable *table, const Cones *cones) {
    const Box *const box = &table->table.box;
    *self = (Examiner){table, cones, .packing = packing_of(box)};
    Context *const context = context_of_examiner(self);
    table->value_bound = (uint32_t)max_word(table->value_bound, FIRST_VALUE_BOUND);
    TRY(ALLOCATE(context, table->reached, (size_t)table->value_bound + 1));
    TRY(move_lines_cover(table->lines, box));
    if (!cones)
        return OK;
    TRY(ALLOCATE(context, self->lone_moves, cones->count));
    TRY(block_reserve(context, &self->rays, cones->count, sizeof(Cone *), false));
    for (size_t i = 0; i < cones->count; i++) {
        const Cone *const cone = &cones->items[i];
        if (cone->step_count)
            self->rays[self->ray_count++] = cone;
        else
            self->lone_moves[self->lone_count++] =
                (LoneMove){pack_piles(&self->packing, box->count, cone->start), box_cell(box, cone->start)};
    }
    return OK;
}

void examiner_close(Examiner *self) {
    release(context_of_examiner(self), self->lone_moves);
    release(context_of_examiner(self), self->rays);
}

/* For a move to another cell that isn't settled. If that is open, it is waiting for this one. Once the list
 * is as large as the table, a cell waits for one at a time, or else the list could hold every move. */
static void meet_unsettled(Examiner *self, uint64_t cell, uint32_t state) {
    CellTable *const table = self->table;
    const bool is_left_out = self->lacks_cell && table->waiting_count > table->table.box.cells / sizeof cell;
    self->lacks_cell = true;
    self->circles = self->circles || state == CELL_OPEN || cell == self->cell;
    if (is_left_out)
        return;
    if (self->status == OK)
        self->status = RESERVE(context_of_examiner(self), table->waiting, table->waiting_count + 1);
    if (self->status == OK)
        table->waiting[table->waiting_count++] = cell;
}

/* In this and the next ones, false means that the other moves don't matter. */
KERNEL_BODY bool note_value(Examiner *self, Measure measure, uint32_t value) {
    if (measure == MEASURE_NIM_VALUE)
        self->table->reached[value] = self->table->stamp;
    else
        self->best =
            (MoveRank)min_word(self->best, measure == MEASURE_LENGTH ? rank_of_leaving(value) : value);
    return measure != MEASURE_OUTCOME || value;
}

KERNEL_BODY bool look_at(Examiner *self, Measure measure, uint64_t cell) {
    const TupleTable *const table = &self->table->table;
    const uint32_t entry = measure == MEASURE_OUTCOME ? table->outcomes[cell] : table->values[cell];
    const uint32_t settled = measure == MEASURE_OUTCOME ? BYTE_SETTLED : SETTLED;
    if (entry & settled)
        return note_value(self, measure, entry ^ settled);
    if (cell != self->cell)
        meet_unsettled(self, cell, entry);
    return true;
}

/* NULL if there is no room for this direction. */
static uint16_t *stretches_for(Examiner *self, uint64_t stride) {
    Context *const context = context_of_examiner(self);
    const uint64_t cells = self->table->table.box.cells;
    for (WinningStretches *one = self->table->stretches; one < self->table->stretches + MOST_DIRECTIONS;
         one++) {
        if (!one->counts && self->status == OK && cells < memory_left(context) / 4) {
            one->stride = stride;
            self->status = ALLOCATE(context, one->counts, cells);
        }
        if (one->stride == stride)
            return one->counts;
    }
    return NULL;
}

/* It jumps over the stretches that are known to win, and records the one that it finds. The next position
 * mostly has the same line but for its start, so a line costs a few steps, however long it is. */
static bool scan_by_stretches(Examiner *self, uint16_t *stretches, uint64_t first, uint64_t stride,
                              uint64_t count) {
    const uint8_t *const outcomes = self->table->table.outcomes;
    for (uint64_t done = 0; done < count; done++) {
        const uint64_t start = done;
        for (uint64_t cell; done < count && outcomes[cell = first + done * stride] == BYTE_WIN; self->steps++)
            done += max_word(stretches[cell], 1);
        if (done > start) {
            stretches[first + start * stride] = (uint16_t)min_word(done - start, UINT16_MAX);
            note_value(self, MEASURE_OUTCOME, 1);
        }
        if (done < count && !look_at(self, MEASURE_OUTCOME, first + done * stride))
            return false;
    }
    return true;
}

static uint64_t distance(uint64_t a, uint64_t b) {
    return a < b ? b - a : a - b;
}

/* A stride may stand for a negative number. */
KERNEL_BODY bool scan_cells(Examiner *self, Measure measure, uint64_t cell, uint64_t stride, uint64_t count) {
    if (measure == MEASURE_OUTCOME && count >= LONG_LINE) {
        const uint64_t last = cell + (count - 1) * stride;
        const bool is_reversed = distance(last, self->cell) < distance(cell, self->cell);
        uint16_t *const stretches = stretches_for(self, is_reversed ? -stride : stride);
        if (stretches)
            return scan_by_stretches(self, stretches, is_reversed ? last : cell,
                                     is_reversed ? -stride : stride, count);
    }
    self->steps += count;
    if (measure == MEASURE_NIM_VALUE) { /* as below, but with what it reads held in registers */
        const uint32_t *const values = self->table->table.values;
        uint32_t *const reached = self->table->reached;
        for (const uint32_t stamp = self->table->stamp; count; count--, cell += stride)
            if (values[cell] & SETTLED)
                reached[values[cell] ^ SETTLED] = stamp;
            else
                look_at(self, measure, cell);
    }
    for (; count; count--, cell += stride)
        if (!look_at(self, measure, cell))
            return false;
    return true;
}

/* `origin` is where the member 0 would lead. */
KERNEL_BODY bool scan_members(Examiner *self, Measure measure, uint64_t origin, uint64_t stride,
                              const MoveLine *line) {
    const int64_t *member = line->members;
    const int64_t *const end = member + line->count;
    while (member < end && look_at(self, measure, origin + (uint64_t)*member * stride))
        member++;
    self->steps += (uint64_t)(member - line->members);
    return member == end;
}

static void want_room(Examiner *self, size_t pile, const MoveLine *line, size_t place) {
    const int64_t last = line_pile(line, line->count - 1, place);
    uint64_t *const wanted = &self->table->wanted[pile];
    *wanted = max_word(*wanted, 1 + max_word((uint64_t)line->first[place], (uint64_t)last));
    self->needs_room = true;
}

/* A position outside the box needs no cell if the game is over there. */
static bool scan_past_box(Examiner *self, const MoveLine *line) {
    const CellTable *const table = self->table;
    const Box *const box = &table->table.box;
    int64_t piles[MOST_TABLE_PILES] = {0};
    bool has_ended = true;
    for (uint64_t done = 0; self->status == OK && has_ended && done < line->count; done++) {
        for (size_t i = 0; i < box->count; i++)
            piles[i] = line_pile(line, done, i);
        const bool is_inside = box_holds(box, piles);
        self->status = budget_spend_inner(context_of_examiner(self), 4);
        if (self->status == OK && !is_inside)
            self->status = move_lines_have_ended(table->lines, piles, &has_ended);
        if (is_inside
                ? !look_at(self, table->measure, box_cell(box, piles))
                : has_ended && !note_value(self, table->measure, table->convention == CONVENTION_MISERE))
            return false;
    }
    for (size_t i = 0; !has_ended && i < box->count; i++)
        want_room(self, i, line, i);
    return self->status == OK;
}

KERNEL_BODY bool scan_line(Examiner *self, Measure measure, const MoveLine *line) {
    const Box *const box = &self->table->table.box;
    uint64_t cell = 0;
    uint64_t stride = 0;
    bool is_inside = true;
    for (size_t i = 0; i < box->count; i++) {
        cell += (uint64_t)line->first[i] * box->strides[i];
        is_inside &= (uint64_t)line->first[i] < box->sides[i];
    }
    if (is_inside && line->count == 1)
        return look_at(self, measure, cell);
    for (size_t i = 0; i < box->count; i++) {
        stride += (uint64_t)line->step[i] * box->strides[i];
        is_inside &= (uint64_t)line_pile(line, line->count - 1, i) < box->sides[i];
    }
    return !is_inside ? scan_past_box(self, line)
           : line->members
               ? scan_members(self, measure, cell - (uint64_t)*line->members * stride, stride, line)
               : scan_cells(self, measure, cell, stride, line->count);
}

static bool scan_outcomes(void *self, const MoveLine *line) {
    return scan_line(self, MEASURE_OUTCOME, line);
}

static bool scan_values(void *self, const MoveLine *line) {
    return scan_line(self, MEASURE_NIM_VALUE, line);
}

static bool scan_lengths(void *self, const MoveLine *line) {
    return scan_line(self, MEASURE_LENGTH, line);
}

/* For one move, of whose parts some aren't settled. If the pile is its only part, it is no move. */
static void meet_unsettled_parts(Examiner *self, const MoveLine *line, uint64_t index) {
    const uint32_t *const values = self->table->table.values;
    size_t part_count = 0;
    for (size_t i = 0; i < line->width; i++)
        part_count += line_pile(line, index, i) > 0;
    for (size_t i = 0; i < line->width; i++) {
        const uint64_t part = (uint64_t)(line_pile(line, index, i));
        if (!(values[part] & SETTLED) &&
            (part != self->cell || (part && (part_count > 1 || line->times > 1))))
            meet_unsettled(self, part, values[part]);
    }
}

/* Pile 0 has no move, or there would be no table; so a part that is 0 adds nothing. */
KERNEL_BODY void scan_parts_of_width(Examiner *self, const MoveLine *line, size_t width) {
    const uint32_t *const values = self->table->table.values;
    uint32_t *const reached = self->table->reached;
    const uint32_t stamp = self->table->stamp;
    const uint32_t kept_bits = line->times % 2 ? ~SETTLED : 0;
    int64_t parts[MOST_TABLE_PILES];
    memcpy(parts, line->first, width * sizeof *parts);
    for (uint64_t index = 0, count = line->count; index < count; index++) {
        uint32_t sum = 0;
        uint32_t settled = SETTLED;
        for (size_t i = 0; i < width; parts[i] += line->step[i], i++) {
            sum ^= values[parts[i]];
            settled &= values[parts[i]];
        }
        if (settled)
            reached[sum & kept_bits] = stamp;
        else
            meet_unsettled_parts(self, line, index);
    }
}

static bool scan_parts(void *data, const MoveLine *line) {
    Examiner *const self = data;
    const size_t width = line->times ? line->width : 0;
    for (size_t i = 0; i < width; i++)
        if (max_word((uint64_t)line->first[i], (uint64_t)(line_pile(line, line->count - 1, i))) >=
            self->table->table.box.cells)
            want_room(self, 0, line, i);
    if (self->needs_room || (!width && !self->cell))
        return true;
    if (width == 2)
        scan_parts_of_width(self, line, 2);
    else if (width == 3)
        scan_parts_of_width(self, line, 3);
    else
        scan_parts_of_width(self, line, width);
    self->steps += line->count;
    return true;
}

/* The part of a cone that its first `depth` steps reach from a position that one of its moves leaves. */
static bool scan_cone(Examiner *self, const Cone *cone, size_t depth, int64_t *left) {
    const Box *const box = &self->table->table.box;
    const int64_t *const step = cone->steps[depth - 1];
    uint64_t count = UINT64_MAX;
    for (size_t i = 0; i < box->count; i++)
        if (step[i])
            count = min_word(count, 1 + (uint64_t)(step[i] == 1 ? left[i] : left[i] / step[i]));
    if (depth == 1)
        return scan_cells(self, self->table->measure, box_cell(box, left), -box_cell(box, step), count);
    bool goes_on = true;
    for (int64_t next[MOST_TABLE_PILES] = {0}; goes_on && count--;) {
        for (size_t i = 0; i < box->count; i++)
            next[i] = left[i] - (int64_t)count * step[i];
        goes_on = scan_cone(self, cone, depth - 1, next);
    }
    return goes_on;
}

KERNEL_BODY void scan_cones(Examiner *self, Measure measure, const int64_t *piles) {
    const size_t count = self->table->table.box.count;
    const uint64_t packed = pack_piles(&self->packing, count, piles);
    const uint64_t guards = self->packing.guards;
    const uint64_t cell = self->cell;
    const LoneMove *move = self->lone_moves;
    bool goes_on = true;
    for (const LoneMove *const end = move + self->lone_count; goes_on && move < end && move->packed <= packed;
         move++)
        goes_on = !has_enough(guards, packed, move->packed) || look_at(self, measure, cell - move->offset);
    self->steps += (uint64_t)(move - self->lone_moves);
    for (size_t ray = 0; goes_on && ray < self->ray_count; ray++) {
        int64_t left[MOST_TABLE_PILES] = {0};
        bool fits = true;
        for (size_t i = 0; i < count; i++)
            fits &= (left[i] = piles[i] - self->rays[ray]->start[i]) >= 0;
        goes_on = !fits || scan_cone(self, self->rays[ray], self->rays[ray]->step_count, left);
    }
}

static Status scan_moves(Examiner *self, const int64_t *piles) {
    static LineVisitor *const scanners[] = {scan_outcomes, scan_values, scan_lengths};
    const CellTable *const table = self->table;
    bool has_ended = false;
    if (table->forms->ending_count)
        TRY(move_lines_have_ended(table->lines, piles, &has_ended));
    if (has_ended)
        return OK;
    if (!self->cones)
        TRY(each_line(table->lines, piles, table->forms->rule->splits ? scan_parts : scanners[table->measure],
                      self));
    else if (table->measure == MEASURE_NIM_VALUE)
        scan_cones(self, MEASURE_NIM_VALUE, piles);
    else
        scan_cones(self, table->measure, piles);
    return self->status;
}

static Status store_mex(CellTable *table, uint64_t cell) {
    uint32_t mex = 0;
    while (table->reached[mex] == table->stamp)
        mex++;
    if (mex == table->value_bound) { /* a power of two above every value, and so above every XOR of them */
        TRY(ALLOCATE(table->forms->walk.context, table->reached, 2 * (size_t)mex + 1));
        table->value_bound *= 2;
    }
    table->table.values[cell] = SETTLED | mex;
    return OK;
}

Status examine(Examiner *self, uint64_t cell, const int64_t *piles, FillEnd *end) {
    CellTable *const table = self->table;
    const size_t waiting_count = table->waiting_count;
    self->cell = cell;
    self->best = NO_MOVE;
    self->lacks_cell = self->needs_room = self->circles = false;
    self->steps = 0;
    if (!++table->stamp) {
        memset(table->reached, 0, block_bytes(table->reached));
        table->stamp = 1;
    }
    TRY(scan_moves(self, piles));
    budget_count(context_of_examiner(self), self->steps);
    const bool has_winning_move = table->measure == MEASURE_OUTCOME && !self->best;
    if (!has_winning_move && (self->lacks_cell || self->needs_room)) {
        *end = self->circles ? FILL_CIRCLES : self->needs_room ? FILL_NEEDS_ROOM : FILL_DONE;
        return OK;
    }
    table->waiting_count = waiting_count;
    if (table->measure == MEASURE_NIM_VALUE)
        return store_mex(table, cell);
    if (table->measure == MEASURE_LENGTH)
        table->table.values[cell] = SETTLED | score_from_best(table->convention, self->best);
    else
        table->table.outcomes[cell] =
            has_winning_move || (self->best == NO_MOVE && table->convention == CONVENTION_MISERE) ? BYTE_WIN
                                                                                                  : BYTE_LOSS;
    return OK;
}
