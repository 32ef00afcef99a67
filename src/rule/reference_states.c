/* The reference for whole states: what each kind of game's moves lead to, and who then wins. */
#include "base/budget.h"
#include "base/memory.h"
#include "rule/reference.h"

enum { STEPS_PER_STATE = 512, STEPS_PER_MOVE = 16 };

/* Not inlined, as its frame is too large for the recursion. */
__attribute__((noinline)) Status reference_amounts_after(const Reference *reference, uint32_t pile,
                                                         History history, AmountList *list) {
    GameInForce room;
    const Definition game =
        game_in_force((Definition){reference->syntax, reference->arguments, NULL}, history, &room);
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

/* One state, while its moves are tried. */
typedef struct {
    Reference *reference;
    Key state;
    KeyBuffer next;
    bool can_move, can_win;
} StateInHand;

static Status try_next(StateInHand *current, Key next) {
    bool wins;
    TRY(reference_wins(current->reference, next, &wins));
    current->can_move = true;
    current->can_win = current->can_win || !wins;
    return budget_spend_inner(current->reference->context, STEPS_PER_MOVE);
}

static Status try_move(StateInHand *current, size_t place, uint64_t take, uint64_t split) {
    Reference *const reference = current->reference;
    current->next.length = 0;
    TRY(key_append(reference->context, &current->next, current->state.words, current->state.length));
    if (split)
        TRY(key_push(reference->context, &current->next, split));
    current->next.words[place] -= take + split;
    current->next.words[PLACE_LAST] = reference->syntax->reads_last ? take : 0;
    current->next.words[PLACE_TURN] += reference->syntax->reads_turn;
    return try_next(current, key_of(&current->next));
}

static Status try_amounts(StateInHand *current, size_t place) {
    const uint64_t *const words = current->state.words;
    AmountList list;
    Status status = reference_amounts_after(current->reference, (uint32_t)words[place],
                                            (History){WORD(words[PLACE_LAST]), words[PLACE_TURN]}, &list);
    for (size_t i = 0; status == OK && !current->can_win && i < list.count && list.amounts[i] <= words[place];
         i++)
        status = try_move(current, place, list.amounts[i], 0);
    release(current->reference->context, list.amounts);
    return status;
}

static Status try_splits(StateInHand *current, size_t place) {
    const uint32_t pile = (uint32_t)current->state.words[place];
    for (uint32_t take = 0; take <= pile; take++)
        for (uint32_t split = 0; !current->can_win && take + 2 * split <= pile; split++) {
            bool allowed;
            TRY(reference_allows(current->reference, pile, take, split, &allowed));
            if (allowed)
                TRY(try_move(current, place, take, split));
        }
    return OK;
}

static Status list_successor(MoveForms *forms, const Successor *successor, bool *is_wanted) {
    StateInHand *const current = forms->visitor->data;
    *is_wanted = true;
    for (size_t place = 0; place < current->state.length; place++)
        TRY(key_push(forms->walk.context, &current->next,
                     place < FIRST_PILE ? 0 : mpz_get_ui(successor->piles[place - FIRST_PILE])));
    return OK;
}

/* Only a named theorem's rule comes here, so the piles neither split nor grow. */
static Status try_successors(StateInHand *current) {
    Reference *const reference = current->reference;
    const size_t length = current->state.length;
    if (!reference->forms)
        TRY(forms_new(reference->context, reference->syntax->arrows, reference->arguments,
                      length - FIRST_PILE, &reference->forms));
    reference->piles.count = 0;
    for (size_t place = FIRST_PILE; place < length; place++)
        TRY(integers_push(reference->context, &reference->piles, WORD(current->state.words[place])));
    TRY(each_successor(reference->forms, &reference->piles,
                       &(SuccessorVisitor){list_successor, .data = current}));
    for (size_t start = 0; !current->can_win && start < current->next.length; start += length)
        TRY(try_next(current, (Key){current->next.words + start, length}));
    return OK;
}

static Status try_moves(StateInHand *current) {
    const Syntax *const syntax = current->reference->syntax;
    if (syntax->kind == GAME_ARROWS)
        return try_successors(current);
    for (size_t place = FIRST_PILE; !current->can_win && place < current->state.length; place++)
        TRY((splits_piles(syntax) ? try_splits : try_amounts)(current, place));
    return OK;
}

Status reference_wins(Reference *reference, Key state, bool *wins) {
    const int64_t known = interner_find(&reference->settled, state);
    if (known != NOT_INTERNED) {
        *wins = reference->wins[known];
        return OK;
    }
    StateInHand current = {reference, state, .can_move = false};
    Status status = budget_spend_inner(reference->context, STEPS_PER_STATE);
    if (status == OK)
        status = try_moves(&current);
    release(reference->context, current.next.words);
    TRY(status);
    uint32_t number;
    TRY(RESERVE(reference->context, reference->wins, (size_t)reference->settled.count + 1));
    TRY(interner_add(reference->context, &reference->settled, state, &number));
    *wins = reference->wins[number] =
        current.can_win || (reference->convention == CONVENTION_MISERE && !current.can_move);
    return OK;
}

Status reference_value(Reference *reference, const uint32_t *piles, uint32_t *value) {
    const GameKind kind = reference->syntax->kind;
    const size_t count = piles_needed(reference->syntax);
    if (kind == GAME_SUBTRACTION ||
        (splits_piles(reference->syntax) && reference->convention == CONVENTION_NORMAL)) {
        while (reference->count <= *piles)
            TRY(reference_step(reference));
        *value = reference->values[*piles];
        return OK;
    }
    const uint64_t state[] = {[FIRST_PILE] = piles[0], count ? piles[1] : 0};
    bool wins = false;
    TRY(state[FIRST_PILE] + state[FIRST_PILE + 1] <= LARGEST_TREE
            ? reference_wins(reference, (Key){state, FIRST_PILE + max_word(count, 1)}, &wins)
            : UNDECIDED(reference->context, "the game's tree is too deep for brute force"));
    *value = wins;
    return OK;
}
