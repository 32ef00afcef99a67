/* A position wins if some move leads to a loss, so a row's wins are the OR of earlier rows' losses, shifted.
 *
 * For a ray, a layer keeps "some position from here on along the step loses". That is its own bit one step
 * away, or a loss here, so a row of it costs one more shift. A cone with two steps is a ray in the layer of
 * the first. */
#include "methods/tuples/bit_table.h"

#include "base/budget.h"
#include "base/memory.h"

/* Amounts, as a way back through the table. */
typedef struct {
    uint64_t packed; /* those of all piles but the last */
    uint64_t rows, bits;
} Offset;

/* Only the latest rows of a layer are kept, in a ring. The first layer is the table itself. */
typedef struct {
    size_t source;
    Offset step;
    uint64_t *words;
    uint64_t ring_mask, reach; /* how many rows back it is read */
} RayLayer;

/* A position wins if the layer has a bit at this offset. */
typedef struct {
    size_t layer;
    Offset offset;
} WinTerm;

typedef struct {
    MoveForms *forms;
    MoveLines *lines;
    const Cones *cones;
    bool misere;
    const Box *box;
    Packing packing;
    size_t row_words;
    RayLayer *layers;
    WinTerm *terms;
    size_t layer_count, term_count;
    size_t row_move_words;   /* as far as the last that has a move */
    uint64_t least_row_move; /* or the side, if there is none */
    uint64_t *wins, *ended;  /* of the row in hand */
    int64_t piles[MOST_TABLE_PILES];
    Bounds bounds[MOST_TABLE_PILES];
} BitTable;

static Offset offset_of(const BitTable *self, const int64_t *amounts) {
    const size_t last = self->box->count - 1;
    return (Offset){pack_piles(&self->packing, last, amounts),
                    box_cell(self->box, amounts) / 64 / self->row_words, (uint64_t)amounts[last]};
}

static Status find_layer(BitTable *self, size_t source, Offset step, size_t *layer) {
    for (*layer = 1; *layer < self->layer_count; ++*layer) {
        const RayLayer *const known = &self->layers[*layer];
        if (known->source == source && known->step.rows == step.rows && known->step.bits == step.bits)
            return OK;
    }
    TRY(RESERVE(self->forms->walk.context, self->layers, self->layer_count + 1));
    self->layers[self->layer_count++] = (RayLayer){source, step, .reach = step.rows};
    return OK;
}

static Status add_term(BitTable *self, size_t layer, const int64_t *amounts) {
    if (!box_holds(self->box, amounts))
        return OK;
    const Offset offset = offset_of(self, amounts);
    TRY(RESERVE(self->forms->walk.context, self->terms, self->term_count + 1));
    self->terms[self->term_count++] = (WinTerm){layer, offset};
    self->layers[layer].reach = max_word(self->layers[layer].reach, offset.rows);
    return OK;
}

/* Moves within a row are left out here. So a cone that starts with one counts from each step that leaves the
 * row. */
static Status add_cone(BitTable *self, const Cone *cone) {
    bool leaves_row = offset_of(self, cone->start).rows > 0;
    const bool starts_in_row = !leaves_row;
    for (size_t i = 0; i < cone->step_count; i++)
        leaves_row = leaves_row || offset_of(self, cone->steps[i]).rows;
    size_t layer = 0;
    for (size_t i = 0; leaves_row && i < cone->step_count; i++)
        TRY(find_layer(self, layer, offset_of(self, cone->steps[i]), &layer));
    for (size_t i = 0; starts_in_row && i < cone->step_count; i++) {
        int64_t start[MOST_TABLE_PILES] = {0};
        for (size_t pile = 0; pile < self->box->count; pile++)
            start[pile] = cone->start[pile] + cone->steps[i][pile];
        if (offset_of(self, cone->steps[i]).rows)
            TRY(add_term(self, layer, start));
    }
    return starts_in_row ? OK : add_term(self, layer, cone->start);
}

static Status prepare(BitTable *self, TupleTable *table) {
    Context *const context = self->forms->walk.context;
    const uint64_t rows = self->box->cells / 64 / self->row_words;
    TRY(ALLOCATE(context, self->layers, 1));
    TRY(ALLOCATE(context, table->losing_bits, self->box->cells / 64));
    self->layers[self->layer_count++] = (RayLayer){.words = table->losing_bits, .ring_mask = UINT64_MAX};
    for (size_t i = 0; i < self->cones->count; i++)
        TRY(add_cone(self, &self->cones->items[i]));
    for (RayLayer *layer = self->layers + 1; layer < self->layers + self->layer_count; layer++) {
        layer->ring_mask = low_bits(highest_bit(layer->reach | 1) + 1);
        TRY(ALLOCATE(context, layer->words, min_word(layer->ring_mask + 1, rows) * self->row_words));
    }
    self->least_row_move = 64 * self->row_words;
    for (size_t word = 0; word < self->row_words; word++)
        if (self->cones->row_moves[word]) {
            self->least_row_move =
                min_word(self->least_row_move, 64 * word + lowest_bit(self->cones->row_moves[word]));
            self->row_move_words = word + 1;
        }
    TRY(ALLOCATE(context, self->wins, self->row_words));
    return ALLOCATE(context, self->ended, self->row_words);
}

/* Adds the first words of `bits`, shifted up, to a row. */
KERNEL_BODY void add_shifted_row(uint64_t *restrict row, size_t row_words, const uint64_t *restrict bits,
                                 size_t words, uint64_t shift) {
    const unsigned rest = shift % 64;
    const size_t room = row_words - shift / 64;
    const size_t count = min_word(words, room);
    row += shift / 64;
    if (!rest) {
        for (size_t i = 0; i < count; i++)
            row[i] |= bits[i];
        return;
    }
    row[0] |= bits[0] << rest;
    for (size_t i = 1; i < count; i++)
        row[i] |= bits[i] << rest | bits[i - 1] >> (64 - rest);
    if (count < room)
        row[count] |= bits[count - 1] >> (64 - rest);
}

KERNEL_BODY uint64_t *layer_row(const BitTable *self, const RayLayer *layer, uint64_t row) {
    return layer->words + (row & layer->ring_mask) * self->row_words;
}

/* Marks the positions of the row, from `first` to `last`, at which `until` holds. Bounds settle most at once.
 */
static Status mark_ended(BitTable *self, uint64_t first, uint64_t last) {
    enum { FEW = 16 };
    MoveForms *const forms = self->forms;
    const size_t pile = self->box->count - 1;
    bool must_hold = false;
    bool may_hold = false;
    BOUNDS(truth);
    bounds_set(&self->bounds[pile], WORD(first), WORD(last));
    for (size_t i = 0; i < forms->ending_count; i++) {
        forms_bound_names(forms, &forms->endings[i], self->bounds);
        walk_bounds_of(&forms->walk, forms->rule->until, &truth);
        must_hold = must_hold || bound_sign(&truth.least);
        may_hold = may_hold || bound_sign(&truth.most);
    }
    if (must_hold || !may_hold) {
        bits_fill(self->ended, first, last, must_hold);
        return OK;
    }
    if (last - first > (uint64_t)FEW * highest_bit(self->box->sides[pile])) {
        TRY(mark_ended(self, first, (first + last) / 2));
        return mark_ended(self, (first + last) / 2 + 1, last);
    }
    for (uint64_t size = first; size <= last; size++) {
        self->piles[pile] = (int64_t)size;
        TRY(move_lines_have_ended(self->lines, self->piles, &must_hold));
        (must_hold ? bit_set : bit_clear)(self->ended, size);
    }
    return OK;
}

/* From the least position up: one that has no winning move yet loses, and those that move to it win. */
KERNEL_BODY void settle_row(const BitTable *self, uint64_t *losing) {
    const uint64_t forced_losses = self->misere ? 0 : UINT64_MAX;
    for (size_t word = 0; word < self->row_words; word++) {
        const uint64_t ended = self->ended[word];
        uint64_t open = (~self->wins[word] & ~ended) | (ended & forced_losses);
        uint64_t found = self->row_move_words ? 0 : open;
        while (open & ~found) {
            const unsigned bit = lowest_bit(open & ~found);
            found |= (uint64_t)1 << bit;
            add_shifted_row(self->wins, self->row_words, self->cones->row_moves, self->row_move_words,
                            64 * word + bit);
            open &= ~self->wins[word] | ended;
        }
        losing[word] = found;
    }
}

/* Along a step within the row, a bit spreads by that step, then by twice that, and so on. */
KERNEL_BODY void extend_layer(const BitTable *self, const RayLayer *layer, uint64_t row, uint64_t packed) {
    const size_t words = self->row_words;
    uint64_t *restrict const own = layer_row(self, layer, row);
    const uint64_t *restrict const source = layer_row(self, &self->layers[layer->source], row);
    for (size_t i = 0; i < words; i++)
        own[i] = source[i];
    if (layer->step.rows && has_enough(self->packing.guards, packed, layer->step.packed))
        add_shifted_row(own, words, layer_row(self, layer, row - layer->step.rows), words, layer->step.bits);
    for (uint64_t shift = layer->step.bits; !layer->step.rows && shift < 64 * words; shift *= 2) {
        memcpy(self->wins, own, words * sizeof *own);
        add_shifted_row(own, words, self->wins, words, shift);
    }
}

KERNEL_BODY void fill_row(const BitTable *self, uint64_t row) {
    const size_t words = self->row_words;
    const uint64_t packed = pack_piles(&self->packing, self->box->count - 1, self->piles);
    uint64_t first_with_move = self->least_row_move;
    memset(self->wins, 0, words * sizeof *self->wins);
    for (const WinTerm *term = self->terms; term && term < self->terms + self->term_count; term++)
        if (has_enough(self->packing.guards, packed, term->offset.packed)) {
            add_shifted_row(self->wins, words,
                            layer_row(self, &self->layers[term->layer], row - term->offset.rows), words,
                            term->offset.bits);
            first_with_move = min_word(first_with_move, term->offset.bits);
        }
    if (self->misere && first_with_move)
        bits_fill(self->wins, 0, first_with_move - 1, true);
    settle_row(self, layer_row(self, self->layers, row));
    for (size_t i = 1; i < self->layer_count; i++)
        extend_layer(self, &self->layers[i], row, packed);
}

static void fill_row_portable(const BitTable *self, uint64_t row) {
    fill_row(self, row);
}

TUNED static void fill_row_tuned(const BitTable *self, uint64_t row) {
    fill_row(self, row);
}

static Status fill_rows(BitTable *self) {
    Context *const context = self->forms->walk.context;
    const size_t last = self->box->count - 1;
    const uint64_t steps = (4 + self->row_words / 4) * (2 + self->term_count + self->layer_count);
    uint64_t row = 0;
    do {
        for (size_t i = 0; self->forms->ending_count && i < last; i++)
            bounds_set(&self->bounds[i], WORD((uint64_t)self->piles[i]), WORD((uint64_t)self->piles[i]));
        if (self->forms->ending_count)
            TRY(mark_ended(self, 0, self->box->sides[last] - 1));
        (context->portable ? fill_row_portable : fill_row_tuned)(self, row++);
        TRY(budget_spend(context, steps, row * 64 * self->row_words, self->box->cells));
    } while (next_piles(last, self->box->sides, self->piles));
    return OK;
}

Status fill_bit_table(MoveForms *forms, MoveLines *lines, const Cones *cones, Convention convention,
                      TupleTable *table) {
    Context *const context = forms->walk.context;
    const Box *const box = &table->box;
    BitTable self = {forms,
                     lines,
                     cones,
                     convention == CONVENTION_MISERE,
                     box,
                     packing_of(box),
                     .row_words = round_up(box->sides[box->count - 1], 64) / 64};
    for (size_t i = 0; i < box->count; i++)
        bounds_init(&self.bounds[i]);
    Status status = prepare(&self, table);
    if (status == OK)
        status = fill_rows(&self);
    for (size_t i = 0; i < box->count; i++)
        bounds_clear(&self.bounds[i]);
    for (size_t i = 1; i < self.layer_count; i++)
        release(context, self.layers[i].words);
    release(context, self.layers);
    release(context, self.terms);
    release(context, self.wins);
    release(context, self.ended);
    return status;
}
