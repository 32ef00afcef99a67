/* A table for any subtraction game, one pile at a time. */
#include "base/budget.h"
#include "base/memory.h"
#include "methods/table/table.h"

Status scan_grow(PileStrategy *self, uint64_t count) {
    Context *const context = self->context;
    PileTable *const table = self->state;
    Sequence *const sequence = &table->sequence;
    TRY(ALLOCATE(context, table->mexes, self->rule->clause_count));
    TRY(block_reserve(context, &table->storage, round_up(count, 64) / 8, sequence->cells.width, false));
    sequence->cells.data = table->storage;
    while (sequence->count < count) {
        const uint64_t pile = sequence->count;
        size_t clause;
        Runs moves;
        uint32_t value;
        TRY(lister_moves(&table->lister, pile, &clause, &moves));
        TRY(mex_value(context, &table->mexes[clause], sequence->cells, pile, &moves, self->question, &value));
        cell_store(sequence->cells, sequence->count++, value);
        TRY(budget_spend(context, 16, pile, max_word(count, table->expected)));
    }
    return OK;
}
