#include "rule/reference_memory.h"

#include "base/budget.h"
#include "base/memory.h"
#include "rule/history.h"

enum { STEPS_PER_STATE = 512 };

void memory_reference_free(MemoryReference *reference) {
    interner_free(reference->context, &reference->settled);
    release(reference->context, reference->wins);
}

/* Not inlined, as its frame is too large for the recursion. */
__attribute__((noinline)) Status memory_reference_amounts(const MemoryReference *reference, uint32_t pile,
                                                          uint32_t last, uint32_t turn, AmountList *list) {
    GameInForce room;
    const Definition game = game_in_force((Definition){reference->syntax, reference->arguments, NULL},
                                          (Memory){WORD(last), turn - 1}, &room);
    Reference plain = {reference->context, game.syntax, .arguments = game.arguments};
    AmountList found;
    *list = (AmountList){0};
    Status status = reference_amounts(&plain, pile, &found);
    if (status == OK)
        status = ALLOCATE(reference->context, list->amounts, found.count + 1);
    for (; status == OK && list->count < found.count; list->count++)
        list->amounts[list->count] = found.amounts[list->count];
    reference_free(&plain);
    return status;
}

static Status search_moves(MemoryReference *reference, uint32_t pile, uint32_t turn, const AmountList *list,
                           bool *wins) {
    *wins = reference->convention == CONVENTION_MISERE && (!list->count || list->amounts[0] > pile);
    for (size_t i = 0; !*wins && i < list->count && list->amounts[i] <= pile; i++) {
        TRY(memory_reference_wins(reference, pile - list->amounts[i], list->amounts[i], turn + 1, wins));
        *wins = !*wins;
    }
    return budget_spend_inner(reference->context, STEPS_PER_STATE + 16 * list->count);
}

Status memory_reference_wins(MemoryReference *reference, uint32_t pile, uint32_t last, uint32_t turn,
                             bool *wins) {
    assert(pile <= LARGEST_REMEMBERED_PILE);
    const uint64_t words[] = {pile, reference->syntax->reads_last ? last : 0,
                              reference->syntax->reads_turn ? turn : 0};
    const Key key = {words, COUNT_OF(words)};
    const int64_t known = interner_find(&reference->settled, key);
    if (known != NOT_INTERNED) {
        *wins = reference->wins[known];
        return OK;
    }
    AmountList list;
    TRY(memory_reference_amounts(reference, pile, last, turn, &list));
    const Status status = search_moves(reference, pile, turn, &list, wins);
    release(reference->context, list.amounts);
    TRY(status);
    uint32_t number;
    TRY(RESERVE(reference->context, reference->wins, (size_t)reference->settled.count + 1));
    TRY(interner_add(reference->context, &reference->settled, key, &number));
    reference->wins[number] = *wins;
    return OK;
}
