#include "methods/tuples/tables.h"

#include "analysis/arrows/translation.h"
#include "base/budget.h"
#include "base/memory.h"
#include "methods/tuples/bit_table.h"
#include "methods/tuples/cell_table.h"

/* A table of bits settles so many positions in the time that one of cells takes for one. */
enum { BITS_PER_CELL = 32 };

/* Rows of bits are whole words, which pays only if they aren't much shorter. */
enum { SHORTEST_BIT_ROW = 4 };

struct TupleTables {
    MoveForms *forms;
    MoveLines *lines;
    Convention convention;
    bool may_have_cones;
    TupleTable bits;
    CellTable cells[MEASURE_COUNT];
    uint64_t filled[MEASURE_COUNT][MOST_TABLE_PILES]; /* the sides below which each of those is settled */
    bool has_failed[MEASURE_COUNT];                   /* as play circles, or the rule is at fault somewhere */
};

static Status note_move(MoveForms *forms, const Successor *successor, bool *is_wanted) {
    (void)successor;
    *(bool *)forms->visitor->data = forms->walk.is_done = *is_wanted = true;
    return OK;
}

/* A table takes an empty part for pile 0, which is right only if that has no move. */
static Status check_empty_pile(TupleTables *self) {
    mpz_t zero;
    bool *const has_failed = &self->has_failed[MEASURE_NIM_VALUE];
    mpz_roinit_n(zero, (const mp_limb_t[]){0}, 0);
    const Status status = each_successor(self->forms, &(Integers){&zero, .count = 1},
                                         &(SuccessorVisitor){note_move, .data = has_failed});
    *has_failed = *has_failed || status != OK;
    return status == TAKEAWAY_BAD_INPUT ? OK : status;
}

Status tables_new(Context *context, const Rule *rule, Convention convention, size_t pile_count,
                  TupleTables **tables) {
    MoveForms *forms;
    TRY(rule_forms(context, rule, pile_count, &forms));
    TRY(ALLOCATE(context, *tables, 1));
    TupleTables *const made = *tables;
    *made = (TupleTables){forms, .convention = convention,
                          .may_have_cones = !rule->may_add && moves_are_translations(forms)};
    const Status status = move_lines_new(forms, &made->lines);
    for (size_t i = 0; i < MEASURE_COUNT; i++)
        made->cells[i] = (CellTable){forms, made->lines, (Measure)i, .convention = convention};
    return status == OK && forms->rule->splits ? check_empty_pile(made) : status;
}

static void forget_bits(TupleTables *self) {
    release(self->forms->walk.context, self->bits.losing_bits);
    self->bits = (TupleTable){.losing_bits = NULL};
}

void tables_free(TupleTables *tables) {
    if (!tables)
        return;
    for (size_t i = 0; i < MEASURE_COUNT; i++)
        cell_table_clear(&tables->cells[i]);
    forget_bits(tables);
    move_lines_free(tables->lines);
    release(tables->forms->walk.context, tables);
}

static bool covers(size_t count, const uint64_t *sides, const uint64_t *wanted) {
    for (size_t i = 0; i < count; i++)
        if (sides[i] < wanted[i])
            return false;
    return true;
}

/* A box for both the old sides and the wanted ones, with room to spare where it grows, so that many questions
 * need few tables. If that is much more than is wanted, or more than `most_cells`, it is only what is wanted.
 */
static Box grown_box(size_t count, const uint64_t *old, const uint64_t *wanted, uint64_t alignment,
                     uint64_t most_cells) {
    uint64_t sides[MOST_TABLE_PILES] = {0};
    for (size_t i = 0; i < count; i++)
        sides[i] =
            old[i] < wanted[i] ? max_word(wanted[i], old[i] + old[i] / (count > 2 ? count : 2)) : old[i];
    const Box both = box_of(count, sides, alignment);
    const Box least = box_of(count, wanted, alignment);
    return both.cells <= most_cells &&
                   both.cells / 16 <= least.cells + box_of(count, old, alignment).cells + 4096
               ? both
               : least;
}

static Status fill_bits(TupleTables *self, const Box *box) {
    Context *const context = self->forms->walk.context;
    Cones cones = {0};
    forget_bits(self);
    self->bits.box = *box;
    Status status = find_cones(context, self->lines, box, &cones, &self->may_have_cones);
    if (status == OK && self->may_have_cones)
        status = fill_bit_table(self->forms, self->lines, &cones, self->convention, &self->bits);
    if (status != OK || !self->may_have_cones)
        forget_bits(self);
    cones_free(context, &cones);
    return status;
}

/* Finding the cones takes two more bits a position. */
static Status try_bits(TupleTables *self, TableRequest request, const TupleTable **table, uint64_t *cost) {
    Context *const context = self->forms->walk.context;
    const size_t count = self->forms->pile_count;
    if (!covers(count, self->bits.box.sides, request.sides)) {
        const uint64_t most_cells =
            min_word(MOST_CELLS - 1, (memory_left(context) + block_bytes(self->bits.losing_bits)) * 3);
        const Box box = grown_box(count, self->bits.box.sides, request.sides, 64, most_cells);
        if (is_short_of_memory(context, box.cells > most_cells))
            return OK;
        *cost = 1 + box.cells / BITS_PER_CELL;
        if (*cost > request.most_cost)
            return OK;
        *cost = 0;
        TRY(fill_bits(self, &box));
    }
    *table = self->bits.losing_bits ? &self->bits : NULL;
    return OK;
}

static Status fill_cells(TupleTables *self, CellTable *cells, const uint64_t *sides, FillEnd *end) {
    Context *const context = self->forms->walk.context;
    const Box *const box = &cells->table.box;
    Cones cones = {0};
    bool has_cones = self->may_have_cones && box_of(box->count, box->sides, 64).cells < memory_left(context);
    Status status = has_cones ? find_cones(context, self->lines, box, &cones, &has_cones) : OK;
    if (status == OK)
        status = cell_table_fill(cells, sides, has_cones ? &cones : NULL, end);
    cones_free(context, &cones);
    return status;
}

/* The box grows for as long as moves lead out of it. */
static Status try_cells(TupleTables *self, TableRequest request, const TupleTable **table, uint64_t *cost) {
    Context *const context = self->forms->walk.context;
    const size_t count = self->forms->pile_count;
    CellTable *const cells = &self->cells[request.measure];
    uint64_t *const filled = self->filled[request.measure];
    while (!covers(count, filled, request.sides)) {
        const uint64_t most_cells =
            min_word(MOST_CELLS - 1, memory_left(context) / cell_bytes(request.measure));
        const Box settled = grown_box(count, filled, request.sides, 1, most_cells);
        uint64_t wanted[MOST_TABLE_PILES] = {0};
        for (size_t i = 0; i < count; i++)
            wanted[i] = max_word(settled.sides[i], cells->is_cramped ? cells->wanted[i] : 0);
        if (!covers(count, cells->table.box.sides, wanted)) {
            const Box box =
                cells->is_cramped ? grown_box(count, cells->table.box.sides, wanted, 1, most_cells) : settled;
            *cost = is_short_of_memory(context, box.cells > most_cells) ? 0 : box.cells;
            if (!*cost || *cost > request.most_cost)
                return OK;
            *cost = 0;
            if (!covers(count, box.sides, filled))
                memset(filled, 0, count * sizeof *filled);
            TRY(cell_table_resize(cells, &box));
        }
        FillEnd end;
        TRY(fill_cells(self, cells, settled.sides, &end));
        cells->is_cramped = end == FILL_NEEDS_ROOM;
        if (end == FILL_CIRCLES)
            return UNDECIDED(context, "play can circle");
        if (end == FILL_DONE)
            memcpy(filled, settled.sides, sizeof settled.sides);
    }
    *table = &cells->table;
    return OK;
}

static Status try_either(TupleTables *self, TableRequest request, const TupleTable **table, uint64_t *cost) {
    const bool has_long_rows =
        request.sides[self->forms->pile_count - 1] >= SHORTEST_BIT_ROW || self->forms->pile_count < 4;
    if (request.measure == MEASURE_OUTCOME && self->may_have_cones && has_long_rows)
        TRY(try_bits(self, request, table, cost));
    return *table || *cost || request.takes_only_bits ? OK : try_cells(self, request, table, cost);
}

/* A table goes through positions that nobody asked about, so a fault that it meets is left to the search. */
Status tables_fill(TupleTables *tables, TableRequest request, const TupleTable **table, uint64_t *cost) {
    Context *const context = tables->forms->walk.context;
    *table = NULL;
    *cost = 0;
    if (tables->has_failed[request.measure])
        return OK;
    bool has_succeeded;
    const Attempt attempt = attempt_begin(context, NO_STEP_LIMIT);
    const Status status = try_either(tables, request, table, cost);
    TRY(attempt_end(context, attempt, status == TAKEAWAY_BAD_INPUT ? TAKEAWAY_UNDECIDED : status,
                    &has_succeeded));
    if (has_succeeded)
        return OK;
    tables->has_failed[request.measure] = true;
    cell_table_clear(&tables->cells[request.measure]);
    return OK;
}

const TupleTable *tables_with(const TupleTables *tables, Measure measure, const int64_t *piles) {
    const TupleTable *const cells = &tables->cells[measure].table;
    if (measure == MEASURE_OUTCOME && tables->bits.losing_bits && box_holds(&tables->bits.box, piles))
        return &tables->bits;
    return cells->box.count && box_holds(&cells->box, piles) &&
                   table_entry(cells, box_cell(&cells->box, piles)) & SETTLED
               ? cells
               : NULL;
}

Status tables_lines(TupleTables *tables, const TupleTable *table, MoveLines **lines) {
    *lines = tables->lines;
    return move_lines_cover(tables->lines, &table->box);
}
