#include "methods/length/score_table.h"

#include "base/budget.h"

void score_table_clear(ScoreTable *table) {
    release(table->lister.context, table->ranks);
    lister_free(&table->lister);
}

/* With little slack, since even unused room takes time to clear. */
Status score_table_reserve(ScoreTable *table, uint64_t count) {
    Context *const context = table->lister.context;
    if (count <= block_bytes(table->ranks) / sizeof *table->ranks)
        return OK;
    const uint64_t slack = min_word(64 + count / 16, memory_left(context) / sizeof *table->ranks / 16);
    return ALLOCATE(context, table->ranks, max_word(count, table->count + slack));
}

Status best_of_all_moves(ScoreTable *table, MoveRank *best) {
    const uint64_t pile = table->count;
    size_t clause;
    Runs moves;
    TRY(lister_moves(&table->lister, pile, &clause, &moves));
    MoveRank least = NO_MOVE;
    uint64_t steps = 0;
    for (size_t i = 0; i < moves.count; i++) {
        const MoveRank *const end = table->ranks + (pile - moves.items[i].first) + 1;
        const MoveRank *left = table->ranks + (pile - min_word(moves.items[i].last, pile));
        for (steps += 1 + (uint64_t)(end - left) / 4; left < end; left++)
            least = better_rank(least, *left);
    }
    *best = least;
    budget_count(table->lister.context, steps);
    return OK;
}

Status score_table_grow(ScoreTable *table, uint64_t count, uint64_t total) {
    while (table->count < count) {
        MoveRank best;
        TRY(score_table_reserve(table, table->count + 1));
        TRY(best_of_all_moves(table, &best));
        table->ranks[table->count++] = rank_of_leaving(score_from_best(table->convention, best));
        TRY(budget_spend(table->lister.context, 16, table->count - 1, total));
    }
    return OK;
}
