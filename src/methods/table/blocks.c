/* Extends a table by a block of piles at a time (docs/proofs/tables.md). The block's moves come in any order,
 * and each is filed by how soon the value that it reaches is known. */
#include "analysis/blocks/block_lister.h"
#include "methods/table/table.h"

/* A block is settled a strip at a time. A short move takes at most a strip. */
enum { STRIP = 64, LARGEST_BLOCK = 1 << 15 };

/* A block is kept small enough that its waiting moves and its sets of values fit a cache. */
enum { USUAL_WAITING = 1 << 18, MOST_WAITING = 1 << 20, USUAL_MOVES = 1 << 22, USUAL_WORDS = 1 << 16 };

/* Nor may it take much of the memory that is left, at about so many bytes a pile. */
enum { BYTES_PER_PILE = 1 << 10 };

/* A move to an earlier strip of the block. Both are places in the block. */
typedef struct {
    uint16_t from, to;
} WaitingMove;

typedef struct {
    WaitingMove *moves;
    size_t count;
} Waiting;

struct BlockTable {
    PileStrategy *table;
    BlockLister lister;
    uint64_t size; /* of the next block */
    /* By place, the set of values that its moves reach, in so many words. The last bit stands for all the
     * values that are too large. */
    uint64_t *reached;
    size_t width;
    uint64_t *short_moves; /* by place; bit i takes STRIP - i */
    Waiting waiting[LARGEST_BLOCK / STRIP];
    uint64_t move_count, waiting_count;
};

void blocks_free(Context *context, BlockTable *blocks) {
    if (!blocks)
        return;
    block_lister_clear(&blocks->lister);
    release(context, blocks->reached);
    release(context, blocks->short_moves);
    for (size_t i = 0; i < COUNT_OF(blocks->waiting); i++)
        release(context, blocks->waiting[i].moves);
    release(context, blocks);
}

/* Each kernel is compiled for these three cases. */
typedef enum { OUTCOMES, SMALL_VALUES, ANY_VALUES } ValueKind;

static ValueKind kind_of_values(const BlockTable *self) {
    return !asks_values(self->table->question) ? OUTCOMES : self->width == 1 ? SMALL_VALUES : ANY_VALUES;
}

#define FOR_KIND(self, kernel, ...)                                                   \
    (kind_of_values(self) == OUTCOMES       ? kernel(OUTCOMES, self, __VA_ARGS__)     \
     : kind_of_values(self) == SMALL_VALUES ? kernel(SMALL_VALUES, self, __VA_ARGS__) \
                                            : kernel(ANY_VALUES, self, __VA_ARGS__))

/* What the kernels read, where the compiler can see that it doesn't change. */
typedef struct {
    Cells cells;
    uint64_t *reached;
    size_t width;
} View;

KERNEL_BODY View view_of(ValueKind kind, const BlockTable *self) {
    return (View){{self->table->sequence.cells.data, kind == OUTCOMES ? BIT_CELLS : WIDE_CELLS, 0},
                  self->reached,
                  kind == ANY_VALUES ? self->width : 1};
}

KERNEL_BODY void reach(View view, size_t place, uint64_t pile) {
    const uint64_t value = min_word(cell_value(view.cells, pile), 64 * view.width - 1);
    bit_set(view.reached + place * view.width, value);
}

KERNEL_BODY Status file_moves_of_kind(ValueKind kind, BlockTable *self, const MoveRows *moves) {
    const View view = view_of(kind, self);
    const uint64_t first = self->table->sequence.count;
    uint64_t *const short_moves = self->short_moves;
    const size_t count = moves->count;
    size_t waiting_count = 0;
    for (size_t row = 0; row < count; row++) {
        const uint32_t place = (uint32_t)moves->places[row];
        const uint32_t take = (uint32_t)moves->takes[row];
        assert(take >= 1 && take <= first + place);
        if (take > place) {
            reach(view, place, first + place - take);
        } else if (take <= STRIP) {
            short_moves[place] |= (uint64_t)1 << (STRIP - take);
        } else {
            Waiting *const waiting = &self->waiting[place / STRIP];
            TRY(RESERVE(self->table->context, waiting->moves, waiting->count + 1));
            waiting->moves[waiting->count++] = (WaitingMove){(uint16_t)place, (uint16_t)(place - take)};
            waiting_count++;
        }
    }
    self->waiting_count += waiting_count;
    self->move_count += count;
    return OK;
}

TUNED static Status file_moves_tuned(BlockTable *self, const MoveRows *moves) {
    return FOR_KIND(self, file_moves_of_kind, moves);
}

static Status file_moves(void *data, const MoveRows *moves, bool *goes_on) {
    BlockTable *const self = data;
    *goes_on = self->waiting_count <= min_word(MOST_WAITING, memory_left(self->table->context) / 16);
    return self->table->context->portable ? FOR_KIND(self, file_moves_of_kind, moves)
                                          : file_moves_tuned(self, moves);
}

/* The next two settle the piles of a strip, from place `start` to before `end`, by their short moves. Each
 * gives the place at which it stopped. */

KERNEL_BODY size_t settle_outcomes(View view, const BlockTable *self, uint64_t first, size_t start,
                                   size_t end) {
    uint64_t *const bits = view.cells.data;
    const uint64_t is_misere_play = is_misere(self->table->question);
    uint64_t losing = bits_at(bits, first + start - STRIP); /* the last piles, with the very last on top */
    for (size_t place = start; place < end; place++) {
        const uint64_t reached = view.reached[place];
        const uint64_t short_moves = self->short_moves[place];
        const uint64_t wins =
            (reached & 1) | ((short_moves & losing) != 0) | (is_misere_play & !(reached | short_moves));
        losing = losing >> 1 | (wins ^ 1) << 63;
    }
    /* The bits past the table's end are clear. */
    const uint64_t pile = first + start;
    losing >>= STRIP - (end - start);
    bits[pile / 64] |= losing << pile % 64;
    if (pile % 64 + (end - start) > 64)
        bits[pile / 64 + 1] |= losing >> (64 - pile % 64);
    return end;
}

/* It stops at a value that is too large for the sets. */
KERNEL_BODY size_t settle_values(View view, const BlockTable *self, uint64_t first, size_t start,
                                 size_t end) {
    for (size_t place = start; place < end; place++) {
        uint64_t one_word = view.reached[place]; /* so that it can stay in a register */
        uint64_t *const reached = view.width == 1 ? &one_word : view.reached + place * view.width;
        for (uint64_t rest = self->short_moves[place]; rest; rest &= rest - 1)
            reach((View){view.cells, reached, view.width}, 0, first + place - STRIP + lowest_bit(rest));
        size_t word = 0;
        while (word + 1 < view.width && reached[word] == UINT64_MAX)
            word++;
        const uint64_t value = 64 * word + lowest_bit(~reached[word] | (uint64_t)1 << 63);
        if (value == 64 * view.width - 1)
            return place;
        cell_store(view.cells, first + place, (uint32_t)value);
    }
    return end;
}

/* Gives how many piles it settled. */
KERNEL_BODY size_t settle_strips(ValueKind kind, const BlockTable *self, size_t size) {
    const View view = view_of(kind, self);
    const uint64_t first = self->table->sequence.count;
    size_t settled = 0;
    for (size_t start = 0; start < size && settled == start; start += STRIP) {
        const Waiting waiting = self->waiting[start / STRIP];
        const size_t end = min_word(start + STRIP, size);
        for (size_t i = 0; i < waiting.count; i++)
            reach(view, waiting.moves[i].from, first + waiting.moves[i].to);
        settled = kind == OUTCOMES ? settle_outcomes(view, self, first, start, end)
                                   : settle_values(view, self, first, start, end);
    }
    return settled;
}

TUNED static size_t settle_strips_tuned(const BlockTable *self, size_t size) {
    return FOR_KIND(self, settle_strips, size);
}

static Status start_block(BlockTable *self, size_t size) {
    Context *const context = self->table->context;
    TRY(ALLOCATE(context, self->reached, size * self->width));
    TRY(ALLOCATE(context, self->short_moves, size));
    memset(self->reached, 0, size * self->width * sizeof *self->reached);
    memset(self->short_moves, 0, size * sizeof *self->short_moves);
    for (size_t strip = 0; strip * STRIP < size; strip++)
        self->waiting[strip].count = 0;
    self->move_count = self->waiting_count = 0;
    return OK;
}

static void settle_block(BlockTable *self, size_t size) {
    const size_t settled = self->table->context->portable ? FOR_KIND(self, settle_strips, size)
                                                          : settle_strips_tuned(self, size);
    self->table->sequence.count += settled;
    self->width *= settled < size ? 2 : 1;
}

static uint64_t next_size(const BlockTable *self) {
    const uint64_t load =
        max_word(max_word(self->waiting_count * 4 / USUAL_WAITING, self->move_count * 4 / USUAL_MOVES),
                 self->size * self->width * 4 / USUAL_WORDS); /* in quarters */
    return load < 2   ? min_word(2 * self->size, LARGEST_BLOCK)
           : load > 4 ? max_word(self->size / 2, STRIP)
                      : self->size;
}

Status add_blocks(PileStrategy *self, uint64_t count, uint64_t total) {
    PileTable *const table = self->state;
    if (memory_left(self->context) < (size_t)8 * STRIP * BYTES_PER_PILE)
        return OK;
    TRY(ALLOCATE(self->context, table->blocks, 1));
    BlockTable *const blocks = table->blocks;
    if (!blocks->table) {
        blocks->table = self;
        blocks->size = STRIP;
        blocks->width = 1;
        block_lister_init(&blocks->lister, &table->lister, file_moves, blocks);
    }
    while (self->sequence.count < count) {
        const uint64_t first = self->sequence.count;
        const uint64_t room = max_word(memory_left(self->context) / BYTES_PER_PILE, STRIP);
        const size_t size = min_word(min_word(blocks->size, room), min_word(first, count - first));
        bool is_listed;
        TRY(start_block(blocks, size));
        TRY(list_block(&blocks->lister, first, first + size, &is_listed));
        if (!is_listed && blocks->size == STRIP)
            return OK;
        if (is_listed)
            settle_block(blocks, size);
        blocks->size = !is_listed ? STRIP : size < blocks->size ? blocks->size : next_size(blocks);
        TRY(budget_spend(self->context, size * (2 + blocks->width / 4), first, total));
    }
    return OK;
}
