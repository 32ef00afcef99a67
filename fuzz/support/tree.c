#include "support/tree.h"

#include "rule/arrows/arrows.h"
#include "rule/reference.h"

typedef enum { NOTE_OF_MOVES, NOTE_OF_WINNER, NOTE_OF_LENGTH } NoteKind;

void tree_close(Tree *tree) {
    interner_free(tree->subject.context, &tree->keys);
    release(tree->subject.context, tree->notes);
    for (size_t i = 0; i < COUNT_OF(tree->others); i++)
        takeaway_game_free(tree->others[i]);
    subject_close(&tree->subject);
}

/* Its number. A note is 0 until it is written. */
static uint32_t note_for(Tree *tree, const uint64_t *words, size_t count) {
    uint32_t number;
    REQUIRE_OK(tree->subject.context,
               interner_add(tree->subject.context, &tree->keys, (Key){words, count}, &number));
    REQUIRE_OK(tree->subject.context, RESERVE(tree->subject.context, tree->notes, (size_t)number + 1));
    return number;
}

static const Syntax *syntax_at(const Tree *tree, const TreeState *state, uint16_t pile) {
    return &tree_game(tree, state->piles[pile == BOTH ? 0 : pile].game)->syntax;
}

static bool splits(const Syntax *syntax) {
    return syntax->kind == GAME_OCTAL || syntax->kind == GAME_GRUNDY || syntax->kind == GAME_LASKER;
}

static uint32_t note_of_amounts(Tree *tree, const TreeState *state, TreePile pile, uint64_t block) {
    const uint64_t words[] = {NOTE_OF_MOVES, pile.game, pile.size, state->last, state->moves_made, block};
    return note_for(tree, words, COUNT_OF(words));
}

/* A pile's amounts are noted once, as bits in blocks of 32. No move takes 0, so that bit says they are. */
static bool allows_amount(Tree *tree, const TreeState *state, TreePile pile, uint16_t take) {
    Context *const context = tree->subject.context;
    uint32_t note = note_of_amounts(tree, state, pile, 0);
    if (!tree->notes[note]) {
        tree->notes[note] = 1;
        AmountList list;
        const Reference reference = {context, .syntax = &tree_game(tree, pile.game)->syntax};
        REQUIRE_OK(context, reference_amounts_after(&reference, pile.size,
                                                    (History){WORD(state->last), state->moves_made}, &list));
        for (size_t i = 0; i < list.count; i++) {
            note = note_of_amounts(tree, state, pile, list.amounts[i] / 32);
            tree->notes[note] |= 1U << list.amounts[i] % 32;
        }
        release(context, list.amounts);
    }
    note = note_of_amounts(tree, state, pile, take / 32);
    return take && tree->notes[note] >> take % 32 & 1;
}

bool tree_allows(Tree *tree, const TreeState *state, TreeMove option) {
    const Syntax *const syntax = syntax_at(tree, state, option.pile);
    const uint16_t first = state->piles[0].size;
    const uint16_t second = state->piles[1].size;
    if (syntax->arrows && syntax->arrows->name == NAMED_WYTHOFF)
        return option.take && !option.split && (option.pile == 1 || option.take <= first) &&
               (option.pile == 0 || option.take <= second);
    if (option.pile == BOTH || option.take + 2 * option.split > state->piles[option.pile].size)
        return false;
    if (syntax->arrows && syntax->arrows->name == NAMED_EUCLID)
        return first && second && option.pile == (first < second) && option.take &&
               option.take % min_word(first, second) == 0;
    if (!splits(syntax))
        return !option.split && allows_amount(tree, state, state->piles[option.pile], option.take);
    bool allowed;
    Reference reference = {tree->subject.context, .syntax = syntax};
    REQUIRE_OK(reference.context, reference_allows(&reference, state->piles[option.pile].size, option.take,
                                                   option.split, &allowed));
    return allowed;
}

bool tree_step(const Tree *tree, const TreeState *state, TreeMove *option) {
    const uint16_t pile = state->piles[option->pile == BOTH ? 0 : option->pile].size;
    if (splits(syntax_at(tree, state, option->pile)) && option->take + 2 * (option->split + 1) <= pile)
        option->split++;
    else if (option->take < pile)
        *option = (TreeMove){option->pile, (uint16_t)(option->take + 1), 0};
    else if (option->pile != BOTH)
        *option = (TreeMove){option->pile + 1 < state->count ? (uint16_t)(option->pile + 1) : BOTH, 0, 0};
    else
        return false;
    return true;
}

TreeState tree_after(const Tree *tree, TreeState state, TreeMove option) {
    const Syntax *const syntax = syntax_at(tree, &state, option.pile);
    for (uint16_t i = 0; i < state.count; i++)
        if (i == option.pile || option.pile == BOTH)
            state.piles[i].size = (uint16_t)(state.piles[i].size - option.take - option.split);
    if (option.split) {
        TreePile *const pile = &state.piles[option.pile];
        memmove(pile + 1, pile, (size_t)(state.count++ - option.pile) * sizeof *pile);
        pile[1].size = option.split;
    }
    state.last = syntax->reads_last ? option.take : 0;
    state.moves_made = syntax->reads_turn ? (uint16_t)(state.moves_made + 1) : 0;
    return state;
}

static int by_size(const void *a, const void *b) {
    const TreePile *const one = a;
    const TreePile *const other = b;
    return one->size != other->size ? other->size - one->size : other->game - one->game;
}

/* It puts the piles in order, which no outcome depends on. */
static uint32_t note_of_state(Tree *tree, NoteKind kind, TreeState *state) {
    qsort(state->piles, state->count, sizeof *state->piles, by_size);
    while (state->count > 2 && !state->piles[state->count - 1].size)
        state->count--;
    uint64_t words[3 + MOST_TREE_PILES] = {kind, state->last, state->moves_made};
    for (size_t i = 0; i < state->count; i++)
        words[3 + i] = (uint64_t)state->piles[i].size * MOST_TREE_GAMES + state->piles[i].game;
    return note_for(tree, words, 3 + (size_t)state->count);
}

bool tree_wins(Tree *tree, TreeState state) {
    const uint32_t note = note_of_state(tree, NOTE_OF_WINNER, &state);
    if (tree->notes[note])
        return tree->notes[note] == 2;
    bool can_move = false;
    bool can_win = false;
    for (TreeMove option = {0}; !can_win && tree_step(tree, &state, &option);)
        if (tree_allows(tree, &state, option)) {
            can_move = true;
            can_win = !tree_wins(tree, tree_after(tree, state, option));
        }
    tree->notes[note] = can_win || (tree->misere && !can_move) ? 2 : 1;
    return tree->notes[note] == 2;
}

uint32_t tree_length(Tree *tree, TreeState state) {
    const uint32_t note = note_of_state(tree, NOTE_OF_LENGTH, &state);
    if (tree->notes[note])
        return tree->notes[note] - 1;
    const bool wins = tree_wins(tree, state);
    uint32_t length = 0;
    for (TreeMove option = {0}; tree_step(tree, &state, &option);) {
        if (!tree_allows(tree, &state, option))
            continue;
        const TreeState next = tree_after(tree, state, option);
        if (wins && tree_wins(tree, next))
            continue;
        const uint32_t through = 1 + tree_length(tree, next);
        length = !length || (through < length) == wins ? through : length;
    }
    tree->notes[note] = length + 1;
    return length;
}
