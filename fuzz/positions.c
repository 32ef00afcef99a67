/* Whole positions, in both conventions, against plain game-tree search: the winner, every winning move in
 * order, and which moves are legal. */
#include "support/harness.h"

enum { MOST_PILES = 20, LARGEST = 150, MEMO_SIZE = 1 << 14, BOTH = MOST_PILES };

typedef struct {
    uint16_t piles[MOST_PILES];
    uint16_t count, last;
} State;

typedef struct {
    uint16_t pile, take, split;
} TreeMove;

typedef struct {
    Subject subject;
    bool misere;
    uint8_t allowed[32][32][16]; /* by pile, take and split: 0 not known, 1 no, 2 yes */
    uint64_t keys[MEMO_SIZE];    /* the states' hashes */
    uint8_t verdicts[MEMO_SIZE];
} Tree;

static bool is_legal(Tree *tree, const State *state, TreeMove option) {
    const Rule *const rule = tree->subject.rule;
    if (rule->syntax->kind == GAME_WYTHOFF)
        return option.take && !option.split && (option.pile == 1 || option.take <= state->piles[0]) &&
               (option.pile == 0 || option.take <= state->piles[1]);
    const uint16_t pile = option.pile == BOTH ? 0 : state->piles[option.pile];
    if (option.pile == BOTH || option.take + 2 * option.split > pile)
        return false;
    if (rule->syntax->kind == GAME_FIBONACCI_NIM)
        return option.take && !option.split &&
               (state->last ? option.take <= state->last * mpz_get_ui(rule->factor) : option.take < pile);
    uint8_t *const known = &tree->allowed[pile][option.take][option.split];
    if (!*known)
        *known = (uint8_t)(1 + is_defined_move(&tree->subject, pile, option.take, option.split));
    return *known == 2;
}

/* Steps through every option that fits, legal or not, in the order of winning moves. */
static bool step(const Tree *tree, const State *state, TreeMove *option) {
    const uint16_t pile = state->piles[option->pile == BOTH ? 0 : option->pile];
    if (rule_splits(tree->subject.rule) && option->take + 2 * (option->split + 1) <= pile)
        option->split++;
    else if (option->take < pile)
        *option = (TreeMove){option->pile, (uint16_t)(option->take + 1), 0};
    else if (option->pile != BOTH)
        *option = (TreeMove){option->pile + 1 < state->count ? (uint16_t)(option->pile + 1) : BOTH, 0, 0};
    else
        return false;
    return true;
}

static int by_size(const void *a, const void *b) {
    return *(const uint16_t *)b - *(const uint16_t *)a;
}

static State after(const Tree *tree, State state, TreeMove option) {
    for (uint16_t i = 0; i < state.count; i++)
        if (i == option.pile || option.pile == BOTH)
            state.piles[i] = (uint16_t)(state.piles[i] - option.take - option.split);
    state.piles[state.count] = option.split;
    state.count += option.split > 0;
    state.last = tree->subject.rule->syntax->kind == GAME_FIBONACCI_NIM ? option.take : 0;
    qsort(state.piles, state.count, sizeof *state.piles, by_size);
    while (state.count > 2 && !state.piles[state.count - 1])
        state.count--;
    return state;
}

static bool wins(Tree *tree, const State *state) {
    uint64_t key = 1 + min_word(state->last, state->piles[0]);
    for (size_t i = 0; i < state->count; i++)
        key = (key ^ key >> 29) * 0x9E3779B97F4A7C15 + state->piles[i] + 1;
    size_t slot = key % MEMO_SIZE;
    while (tree->keys[slot] && tree->keys[slot] != key)
        slot = (slot + 1) % MEMO_SIZE;
    if (tree->keys[slot])
        return tree->verdicts[slot] == 2;
    tree->keys[slot] = key;
    bool can_move = false;
    bool can_win = false;
    for (TreeMove option = {0}; !can_win && step(tree, state, &option);)
        if (is_legal(tree, state, option)) {
            const State next = after(tree, *state, option);
            can_move = true;
            can_win = !wins(tree, &next);
        }
    tree->verdicts[slot] = can_win || (tree->misere && !can_move) ? 2 : 1;
    return tree->verdicts[slot] == 2;
}

static void set_up(Tree *tree, const State *state, takeaway_position *position) {
    takeaway_position_clear(position);
    for (size_t i = 0; i < state->count; i++)
        REQUIRE_OK(tree->subject.context, takeaway_position_add(position, WORD(state->piles[i])));
    if (state->last)
        REQUIRE_OK(tree->subject.context, takeaway_position_set_last(position, WORD(state->last)));
}

static size_t pile_of(TreeMove option) {
    return option.pile == BOTH ? TAKEAWAY_BOTH_PILES : option.pile;
}

static bool is_option(const takeaway_move *move, TreeMove option) {
    return move && takeaway_move_pile(move) == pile_of(option) &&
           equals_word(takeaway_move_take(move), option.take) &&
           equals_word(takeaway_move_split(move), option.split);
}

#define SHOWN "%s, misère %d, piles %u %u %u, last %u"
#define SHOW(tree, state)                                                                          \
    (tree)->subject.text, (tree)->misere, (state)->piles[0], (state)->piles[1], (state)->piles[2], \
        (state)->last

static void assert_winning_moves(Tree *tree, const State *state, takeaway_position *position) {
    bool first_wins;
    const takeaway_move *move;
    set_up(tree, state, position);
    REQUIRE_OK(tree->subject.context, takeaway_solve(position, &first_wins));
    REQUIRE(first_wins == wins(tree, state), SHOWN ": wrong winner", SHOW(tree, state));
    for (TreeMove option = {0}; step(tree, state, &option);) {
        if (!is_legal(tree, state, option))
            continue;
        const State next = after(tree, *state, option);
        if (wins(tree, &next))
            continue;
        REQUIRE_OK(tree->subject.context, takeaway_next_move(position, &move));
        REQUIRE(is_option(move, option), SHOWN ": next is take %u from %u", SHOW(tree, state), option.take,
                option.pile);
    }
    REQUIRE_OK(tree->subject.context, takeaway_next_move(position, &move));
    REQUIRE(!move, SHOWN ": a move too many", SHOW(tree, state));
}

static void assert_legal_moves(Tree *tree, const State *state, takeaway_position *position) {
    bool any = false;
    const takeaway_move *move;
    for (TreeMove option = {0}; step(tree, state, &option);) {
        const bool legal = is_legal(tree, state, option);
        set_up(tree, state, position);
        REQUIRE_OK(tree->subject.context, takeaway_legal_move(position, &move));
        REQUIRE(any || !legal || is_option(move, option), SHOWN ": wrong first legal move",
                SHOW(tree, state));
        any = any || legal;
        const Status status = takeaway_play(position, pile_of(option), WORD(option.take), WORD(option.split));
        REQUIRE(status == (legal ? OK : TAKEAWAY_BAD_INPUT), SHOWN ": playing take %u from %u",
                SHOW(tree, state), option.take, option.pile);
    }
    set_up(tree, state, position);
    REQUIRE_OK(tree->subject.context, takeaway_legal_move(position, &move));
    REQUIRE(any == (move != NULL), SHOWN ": is there a move?", SHOW(tree, state));
}

/* Each method in the chooser's list that takes the game, the search among them, on the first pile alone. */
static void assert_pile_methods(Tree *tree, uint16_t pile) {
    const Subject *const subject = &tree->subject;
    const bool first_wins = wins(tree, &(State){{pile}, 1, 0});
    PileStrategy strategy;
    INTEGER(number);
    strategy_init(subject->context, &strategy);
    for (size_t i = 0; i < pile_method_count; i++) {
        REQUIRE_OK(subject->context, strategy_open(&strategy, pile_methods[i], subject->rule,
                                                   tree->misere ? MISERE_OUTCOMES : NORMAL_OUTCOMES));
        if (!strategy.method)
            continue;
        REQUIRE_OK(subject->context, strategy_value(&strategy, WORD(pile), number));
        REQUIRE((mpz_sgn(number) != 0) == first_wins, "%s by %s: pile %u", subject->text,
                strategy.method->name, pile);
        REQUIRE_OK(subject->context, strategy.method->count_losing(&strategy, WORD(pile), number));
        for (uint16_t smaller = 0; smaller < pile; smaller++)
            mpz_sub_ui(number, number, !wins(tree, &(State){{smaller}, 1, 0}));
        REQUIRE(mpz_sgn(number) == 0, "%s by %s: wrong count below %u", subject->text, strategy.method->name,
                pile);
    }
    strategy_free(&strategy);
}

static State draw_game(Input *input, Buffer *text) {
    State state = {.count = (uint16_t)draw(input, 1, 3)};
    uint32_t largest = state.count == 3 ? 12 : 30;
    switch (draw(input, 0, 5)) {
    case 0:
        put(text, "wythoff");
        state.count = 2;
        largest = 30;
        break;
    case 1:
        put_format(text, "fibonacci-nim(%u)", draw(input, 1, 14));
        state = (State){.count = 1, .last = (uint16_t)(chance(input, 2) ? draw(input, 1, 30) : 0)};
        largest = LARGEST;
        break;
    case 2: draw_splitting_rule(input, text); break;
    case 3: draw_closed_form(input, text); break;
    default: draw_subtraction_rule(input, WITH_FAMILIES | WITH_CLAUSES | WITH_PILE, 8, text);
    }
    const char *const rule = buffer_text(text);
    const bool splits = strstr("grundys-game lasker kayles dawsons-chess officers", rule) ||
                        (rule[1] == '.' && rule[2] != '.');
    for (size_t i = 0; i < state.count; i++)
        state.piles[i] = (uint16_t)draw(input, 0, splits ? 13U / state.count : largest);
    return state;
}

void fuzz_positions(Input *input) {
    Buffer text = {0};
    const State state = draw_game(input, &text);
    Tree *const tree = calloc(1, sizeof *tree);
    tree->misere = chance(input, 2);
    tree->subject = subject_open(input, text.bytes, tree->misere);
    takeaway_position *position;
    REQUIRE_OK(tree->subject.context,
               takeaway_position_new(tree->subject.game, TAKEAWAY_KEEP_WHOLE, &position));
    assert_winning_moves(tree, &state, position);
    assert_legal_moves(tree, &state, position);
    if (rule_is_among(tree->subject.rule, PILE_SHAPES))
        assert_pile_methods(tree, state.piles[0]);
    takeaway_position_free(position);
    subject_close(&tree->subject);
    free(tree);
    buffer_free(&text);
}
