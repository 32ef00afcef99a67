#include "analysis/blocks/block_lister.h"

#include "base/primes.h"

void block_lister_init(BlockLister *self, Lister *plain, MoveVisitor *visit, void *data) {
    self->plain = plain;
    self->items.block.context = plain->context;
    self->items.block.arguments = plain->rule->arguments;
    self->items.visit = visit;
    self->items.data = data;
}

void block_lister_clear(BlockLister *self) {
    const PileBlock *const block = &self->items.block;
    trims_free(block->context, &self->items.trims);
    spans_free(block->context, &self->items.terms);
    release(block->context, block->primes.bits);
    release(block->context, block->chosen);
    release(block->context, self->items.is_chosen);
    release(block->context, self->undecided);
}

/* Moves the undecided places at which the condition holds to the chosen ones. A NULL condition always holds.
 */
static Status choose_piles(BlockLister *self, const Expr *condition) {
    PileBlock *const block = &self->items.block;
    size_t left = 0;
    size_t chosen = condition ? 0 : self->undecided_count;
    memcpy(block->chosen, self->undecided, chosen * sizeof *block->chosen);
    for (size_t from = 0; condition && from < self->undecided_count; from += COLUMN_SIZE) {
        const Columns columns =
            columns_of_places(block, self->undecided + from, self->undecided_count - from);
        int64_t truths[COLUMN_SIZE];
        TRY(evaluate_rows(block, condition, &columns, truths));
        EACH_ROW (columns.count) {
            self->undecided[left] = block->chosen[chosen] = columns.places[row];
            chosen += truths[row] != 0;
            left += truths[row] == 0;
        }
    }
    block->chosen_count = chosen;
    self->undecided_count = left;
    return OK;
}

static Status list_clause(BlockLister *self, size_t clause) {
    const MoveSet *const set = &self->plain->rule->clauses[clause].moves;
    PileBlock *const block = &self->items.block;
    const ListedClause *constants;
    TRY(lister_constants(self->plain, clause, last_pile(block), &constants));
    TRY(find_trims(block, set, constants->excluded, &self->items.trims));
    TRY(list_constant_moves(&self->items, &constants->moves));
    for (size_t i = 0; i < set->variable_count; i++)
        if (set->variable_items[i].role == ROLE_INCLUDE)
            TRY(list_item(&self->items, set->variable_items[i].amounts));
    return OK;
}

static Status note_prime(void *bits, uint64_t prime) {
    bit_set(bits, prime);
    return OK;
}

static Status list_clauses(BlockLister *self) {
    PileBlock *const block = &self->items.block;
    Context *const context = block->context;
    if (block->primes.is_wanted && block->primes.end <= last_pile(block)) {
        const uint64_t end = 2 * last_pile(block);
        TRY(ALLOCATE(context, block->primes.bits, end / 64 + 1));
        TRY(each_prime(context, end, note_prime, block->primes.bits));
        block->primes.end = end;
    }
    const int32_t size = block->size;
    self->undecided_count = (size_t)size;
    TRY(ALLOCATE(context, self->undecided, self->undecided_count));
    TRY(ALLOCATE(context, block->chosen, self->undecided_count));
    for (int32_t place = 0; place < size; place++)
        self->undecided[place] = place;
    for (size_t clause = 0; self->undecided_count; clause++) {
        TRY(choose_piles(self, self->plain->rule->clauses[clause].condition));
        if (block->chosen_count)
            TRY(list_clause(self, clause));
    }
    return OK;
}

Status list_block(BlockLister *self, uint64_t first, uint64_t end, bool *is_listed) {
    PileBlock *const block = &self->items.block;
    assert(2 < first && first < end && end <= 2 * first);
    *is_listed = false;
    if (end > INT32_MAX / 2 || self->plain->rule->clause_count > FEW_CLAUSES)
        return OK;
    block->first = (int32_t)first;
    block->size = (int32_t)(end - first);
    block->is_declined = false;
    const Status status = list_clauses(self);
    *is_listed = status == OK;
    return block->is_declined || status == TAKEAWAY_BAD_INPUT ? OK : status;
}
