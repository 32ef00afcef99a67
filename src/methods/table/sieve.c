/* A table for a fixed move set, a layer at a time: one for outcomes, and one for each nim-value. */
#include "methods/table/layer.h"
#include "methods/table/table.h"

enum { MOST_LISTED_MOVES = 1 << 23, FIRST_LISTED_MOVES = 1 << 18, MOST_LISTED_MEMBERS = 1 << 19 };
/* Members that are closer than this, on average, aren't worth sorting. */
enum { LEAST_SPACING = 128 };
enum { PAD_WORDS = PAD_BITS / 64 };

typedef struct {
    Layer layer;
    uint64_t *move_storage, *member_storage;
    /* The piles settled before, by value and then by size, so that a layer can start from its own members. */
    uint32_t *sorted_piles;
    uint32_t *starts; /* by value: where its piles lie among those */
} Sieve;

static Status list_moves(Layer *layer) {
    Context *const context = layer->context;
    const uint64_t count = cells_count_losing((Cells){(void *)layer->move_bits, BIT_CELLS, 0}, 0, layer->end);
    layer->move_count = count;
    layer->listed_below = layer->end;
    classes_reset(&layer->move_classes, &layer->move_store);
    layer->most_members = min_word(count / 2 + 1, MOST_LISTED_MEMBERS);
    for (size_t rest = 0; rest < 8; rest++) {
        TRY(ALLOCATE(context, layer->members.list.files[rest], layer->most_members));
        TRY(ALLOCATE(context, layer->moves.files[rest], 1));
    }
    size_t room = count <= MOST_LISTED_MOVES ? count : FIRST_LISTED_MOVES;
    for (uint64_t word = 0; word < layer->end / 64; word++)
        for (uint64_t bits = layer->move_bits[word]; bits; bits &= bits - 1) {
            const uint64_t move = 64 * word + lowest_bit(bits);
            size_t *const filed = &layer->moves.counts[move % 8];
            classes_add(&layer->move_classes, &layer->move_store, move);
            if (!room) {
                layer->listed_below = min_word(layer->listed_below, move);
                continue;
            }
            room--;
            TRY(RESERVE(context, layer->moves.files[move % 8], *filed + 1));
            layer->moves.files[move % 8][(*filed)++] = move;
        }
    return OK;
}

static Status prepare_moves(Sieve *sieve, const MoveSet *set) {
    Layer *const layer = &sieve->layer;
    TRY(ALLOCATE(layer->context, sieve->move_storage, PAD_WORDS + layer->end / 64));
    uint64_t *const bits = sieve->move_storage + PAD_WORDS;
    TRY(bits_of_moves(layer->context, set, layer->end - 1, bits));
    layer->move_bits = bits;
    for (uint64_t place = 0; place < 64; place++)
        for (uint64_t word = 0; word < BLOCK_WORDS; word++)
            layer->near[place][word] = bits_at(sieve->move_storage, PAD_BITS + 64 * word - place);
    return list_moves(layer);
}

/* For adding pairs. That is only for speed, so the list is left out where memory is short. */
static Status reserve_sorted_members(Layer *layer) {
    const size_t room = layer->end / LEAST_SPACING;
    const size_t entries = layer->end / PILES_PER_ENTRY;
    if (layer->move_count <= MANY_SHIFTS || layer->end > UINT32_MAX ||
        (room + entries) * sizeof(uint32_t) > memory_left(layer->context) / 2)
        return OK;
    TRY(ALLOCATE(layer->context, layer->members.sorted.items, room));
    TRY(ALLOCATE(layer->context, layer->members.sorted.index, entries));
    layer->most_sorted = room;
    return OK;
}

static Status sieve_outcomes(Layer *layer, PileStrategy *self) {
    PileTable *const table = self->state;
    const bool is_new = !table->storage;
    TRY(block_reserve(layer->context, &table->storage, PAD_WORDS + layer->end / 64, sizeof(uint64_t), false));
    self->sequence.cells.data = layer->member_bits = (uint64_t *)table->storage + PAD_WORDS;
    if (!is_new) /* an earlier run may have been stopped part of the way */
        memset(layer->member_bits + layer->start / 64, 0, (layer->end - layer->start) / 8);
    TRY(reserve_sorted_members(layer));
    layer_forget_members(layer);
    for (uint64_t word = 0; word < layer->start / 64; word++)
        for (uint64_t bits = layer->member_bits[word]; bits; bits &= bits - 1)
            layer_list_member(layer, 64 * word + lowest_bit(bits));
    const Status status = layer_sieve(layer);
    self->sequence.count = layer->members.settled;
    return status;
}

/* A counting sort. */
static Status sort_by_value(Sieve *sieve) {
    const Layer *const layer = &sieve->layer;
    TRY(ALLOCATE(layer->context, sieve->sorted_piles, layer->start));
    for (uint32_t pile = 0; pile < layer->start; pile++) {
        TRY(RESERVE(layer->context, sieve->starts, (size_t)layer->values[pile] + 2));
        sieve->starts[layer->values[pile]]++;
    }
    for (size_t value = 1; value < block_bytes(sieve->starts) / sizeof *sieve->starts; value++)
        sieve->starts[value] += sieve->starts[value - 1];
    for (uint32_t pile = (uint32_t)layer->start; pile-- > 0;)
        sieve->sorted_piles[--sieve->starts[layer->values[pile]]] = pile;
    return OK;
}

static Status sieve_values(Sieve *sieve, PileStrategy *self) {
    Layer *const layer = &sieve->layer;
    Context *const context = layer->context;
    PileTable *const table = self->state;
    TRY(block_reserve(context, &table->storage, layer->end, sizeof(uint32_t), false));
    self->sequence.cells.data = layer->values = table->storage;
    TRY(sort_by_value(sieve));
    TRY(ALLOCATE(context, sieve->member_storage, PAD_WORDS + layer->end / 64));
    TRY(ALLOCATE(context, layer->open, (layer->end - layer->start) / 64));
    TRY(reserve_sorted_members(layer));
    layer->member_bits = sieve->member_storage + PAD_WORDS;
    memset(layer->open, 0xFF, (layer->end - layer->start) / 8);
    for (layer->progress_before = layer->start; layer->progress_before < layer->end; layer->value++) {
        memset(layer->member_bits, 0, layer->end / 8);
        layer_forget_members(layer);
        TRY(RESERVE(context, sieve->starts, (size_t)layer->value + 2));
        for (size_t next = sieve->starts[layer->value]; next < sieve->starts[layer->value + 1]; next++) {
            bit_set(layer->member_bits, sieve->sorted_piles[next]);
            layer_list_member(layer, sieve->sorted_piles[next]);
        }
        TRY(layer_sieve(layer));
        layer->progress_before += layer->joined;
    }
    self->sequence.count = layer->end;
    return OK;
}

Status sieve_grow(PileStrategy *self, uint64_t count) {
    Context *const context = self->context;
    PileTable *const table = self->state;
    Sieve *sieve = NULL;
    TRY(ALLOCATE(context, sieve, 1));
    Layer *const layer = &sieve->layer;
    layer->context = context;
    layer->start = self->sequence.count;
    layer->end = round_up(count, BLOCK);
    layer->progress_total = max_word(layer->end, table->expected);
    Status status = prepare_moves(sieve, &self->rule->clauses[0].moves);
    if (status == OK)
        status = asks_values(self->question) ? sieve_values(sieve, self) : sieve_outcomes(layer, self);
    for (size_t rest = 0; rest < 8; rest++) {
        release(context, layer->moves.files[rest]);
        release(context, layer->members.list.files[rest]);
    }
    release(context, layer->members.sorted.items);
    release(context, layer->members.sorted.index);
    release(context, layer->open);
    release(context, sieve->move_storage);
    release(context, sieve->member_storage);
    release(context, sieve->starts);
    release(context, sieve->sorted_piles);
    release(context, sieve);
    return status;
}
