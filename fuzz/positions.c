/* Whole positions, in both conventions, against plain game-tree search: the winner, every winning move in
 * order, and which moves are legal; and the same again after a few moves. */
#include "support/tree.h"

/* A position, and the moves that led from it to the one in hand. */
typedef struct {
    TreeState start, now;
    TreeMove moves[3];
    size_t move_count;
    takeaway_position *position;
    Buffer shown;
} Line;

static size_t pile_of(TreeMove option) {
    return option.pile == BOTH ? TAKEAWAY_BOTH_PILES : option.pile;
}

static Status play(const Line *line, TreeMove option) {
    return takeaway_play(line->position, pile_of(option), WORD(option.take), WORD(option.split));
}

/* The last piles are left to the position's own game, where that is theirs. */
static void set_up(const Tree *tree, const Line *line) {
    Context *const context = tree->subject.context;
    const TreeState *const state = &line->start;
    takeaway_position_clear(line->position);
    for (size_t i = 0; i < state->count; i++) {
        const TreePile pile = state->piles[i];
        REQUIRE_OK(context, takeaway_position_add(line->position, WORD(pile.size)));
        if (pile.game != (i + 1 < state->count ? state->piles[i + 1].game : 0))
            REQUIRE_OK(context, takeaway_position_end_part(line->position, tree_game(tree, pile.game)));
    }
    if (state->last)
        REQUIRE_OK(context, takeaway_position_set_last(line->position, WORD(state->last)));
    for (size_t i = 0; i < line->move_count; i++)
        REQUIRE_OK(context, play(line, line->moves[i]));
}

static bool is_option(const takeaway_move *move, TreeMove option) {
    return move && takeaway_move_pile(move) == pile_of(option) &&
           equals_word(takeaway_move_take(move), option.take) &&
           equals_word(takeaway_move_split(move), option.split);
}

static void assert_winning_moves(Tree *tree, const Line *line) {
    Context *const context = tree->subject.context;
    bool first_wins;
    const takeaway_move *move;
    const char *reason;
    set_up(tree, line);
    REQUIRE_OK(context, takeaway_solve(line->position, &first_wins));
    REQUIRE(first_wins == tree_wins(tree, line->now), "%s: wrong winner", line->shown.bytes);
    for (TreeMove option = {0}; tree_step(tree, &line->now, &option);) {
        if (!tree_allows(tree, &line->now, option) || tree_wins(tree, tree_after(tree, line->now, option)))
            continue;
        REQUIRE_OK(context, takeaway_next_move(line->position, &move));
        REQUIRE(is_option(move, option), "%s: next is take %u from %u", line->shown.bytes, option.take,
                option.pile);
    }
    REQUIRE_OK(context, takeaway_next_move(line->position, &move));
    REQUIRE(!move, "%s: a move too many", line->shown.bytes);
    if (tree->others[0] || !rule_is_among(tree->subject.rule, PILE_SHAPES))
        REQUIRE(takeaway_explain(line->position, &reason) == OK && *reason, "%s: no reason",
                line->shown.bytes);
}

static void assert_piles_left(Tree *tree, const Line *line, TreeMove option, const takeaway_move *move) {
    const TreeState after = tree_after(tree, line->now, option);
    INTEGER(pile);
    for (size_t i = 0; i < after.count; i++)
        REQUIRE(takeaway_move_leaves(move, i, pile) && equals_word(pile, after.piles[i].size),
                "%s: pile %zu after take %u from %u", line->shown.bytes, i, option.take, option.pile);
    REQUIRE(!takeaway_move_leaves(move, after.count, pile), "%s: a pile too many", line->shown.bytes);
}

static void assert_listed_moves(Tree *tree, const Line *line) {
    Context *const context = tree->subject.context;
    const takeaway_move *move;
    set_up(tree, line);
    REQUIRE_OK(context, takeaway_legal_move(line->position, &move));
    for (TreeMove option = {0}; tree_step(tree, &line->now, &option);) {
        if (!tree_allows(tree, &line->now, option))
            continue;
        REQUIRE(is_option(move, option), "%s: the next legal move is take %u from %u", line->shown.bytes,
                option.take, option.pile);
        assert_piles_left(tree, line, option, move);
        REQUIRE_OK(context, takeaway_next_legal_move(line->position, &move));
    }
    REQUIRE(!move, "%s: a legal move too many", line->shown.bytes);
}

/* Gives how many there are, and one of them. */
static uint32_t assert_legal_moves(Tree *tree, const Line *line, uint32_t choice, TreeMove *chosen) {
    uint32_t count = 0;
    assert_listed_moves(tree, line);
    for (TreeMove option = {0}; tree_step(tree, &line->now, &option);) {
        const bool legal = tree_allows(tree, &line->now, option);
        REQUIRE(play(line, option) == (legal ? OK : TAKEAWAY_BAD_INPUT), "%s: playing take %u from %u",
                line->shown.bytes, option.take, option.pile);
        if (legal && choice % ++count == 0)
            *chosen = option;
        if (legal)
            set_up(tree, line);
    }
    return count;
}

/* Each method in the chooser's list that takes the game, the search among them, on the first pile alone. */
static void assert_pile_methods(Tree *tree, uint16_t pile) {
    const Subject *const subject = &tree->subject;
    const bool first_wins = tree_wins(tree, (TreeState){{{pile, 0}}, .count = 1});
    PileStrategy strategy;
    INTEGER(number);
    strategy_init(subject->context, &strategy);
    for (size_t i = 0; i < PILE_METHOD_COUNT; i++) {
        REQUIRE_OK(subject->context, strategy_open(&strategy, pile_methods[i], subject->rule,
                                                   tree->misere ? MISERE_OUTCOMES : NORMAL_OUTCOMES));
        if (!strategy.method)
            continue;
        REQUIRE_OK(subject->context, strategy_value(&strategy, WORD(pile), number));
        REQUIRE((mpz_sgn(number) != 0) == first_wins, "%s by %s: pile %u", subject->text,
                strategy.method->name, pile);
        REQUIRE_OK(subject->context, strategy.method->count_losing(&strategy, WORD(pile), number));
        for (uint16_t smaller = 0; smaller < pile; smaller++)
            mpz_sub_ui(number, number, !tree_wins(tree, (TreeState){{{smaller, 0}}, .count = 1}));
        REQUIRE(mpz_sgn(number) == 0, "%s by %s: wrong count below %u", subject->text, strategy.method->name,
                pile);
    }
    strategy_free(&strategy);
}

/* The search and the reference serve every kind of game, whichever method would be chosen for it. */
static void assert_search_and_reference(Tree *tree, const TreeState *state) {
    Context *const context = tree->subject.context;
    const Rule *const rule = tree->subject.rule;
    const Convention convention = tree->misere ? CONVENTION_MISERE : CONVENTION_NORMAL;
    uint64_t tuple[FIRST_PILE + MOST_TREE_PILES] = {state->last, state->moves_made};
    for (size_t i = 0; i < state->count; i++)
        tuple[FIRST_PILE + i] = state->piles[i].size;
    Reference reference = reference_for(context, rule, convention);
    bool wins;
    REQUIRE_OK(context, reference_wins(&reference, (Key){tuple, FIRST_PILE + (size_t)state->count}, &wins));
    REQUIRE(wins == tree_wins(tree, *state), "%s: the reference has the wrong winner", tree->subject.text);
    reference_free(&reference);

    const SearchedPosition position = {
        &(Piles){tuple + FIRST_PILE, .count = state->count}, NULL, {WORD(state->last), state->moves_made}};
    Search *search;
    uint32_t score;
    REQUIRE_OK(context, search_new(context, rule, 1, convention, true, &search));
    REQUIRE_OK(context, search_score(search, &position, &score));
    REQUIRE(score == tree_length(tree, *state) + tree->misere, "%s: the search has the wrong length",
            tree->subject.text);
    for (TreeMove option = {0}; !rule_has_arrows(rule) && tree_step(tree, state, &option);) {
        if (!tree_allows(tree, state, option) || tree_wins(tree, tree_after(tree, *state, option)))
            continue;
        MOVE(move);
        mpz_set_ui(move.take, option.take);
        mpz_set_ui(move.split, option.split);
        REQUIRE_OK(context, search_next_move(search, &position, pile_of(option), &move, &wins));
        REQUIRE(wins && equals_word(move.take, option.take) && equals_word(move.split, option.split),
                "%s: the search misses a move", tree->subject.text);
    }
    search_free(search);
}

static void draw_pile_rule(Input *input, Buffer *text) {
    const uint32_t kind = draw(input, 0, 3);
    if (kind < 2)
        (kind ? draw_closed_form : draw_splitting_rule)(input, text);
    else
        draw_subtraction_rule(input, WITH_NAMED_SETS | WITH_CLAUSES | WITH_PILE, 8, text);
}

static void draw_others(Input *input, Tree *tree, Line *line) {
    for (uint16_t game = 1; game < line->start.count; game++) {
        Buffer text = {0};
        draw_pile_rule(input, &text);
        REQUIRE_OK(tree->subject.context,
                   game_open(tree->subject.owner, buffer_text(&text),
                             tree->misere ? CONVENTION_MISERE : CONVENTION_NORMAL, &tree->others[game - 1]));
        line->start.piles[game].game = game;
        line->start.piles[game - 1].game = (uint16_t)draw(input, 0, game);
        put_format(&line->shown, " + %s", text.bytes);
        buffer_free(&text);
    }
}

static void draw_piles(Input *input, const Tree *tree, Line *line) {
    TreeState *const state = &line->start;
    const Syntax *const syntax = tree->subject.rule->syntax;
    const uint32_t by_count[] = {syntax->reads_turn ? 30 : 70, syntax->reads_turn ? 9 : 14,
                                 syntax->reads_turn ? 5 : 7};
    for (size_t i = 0; i < state->count; i++) {
        const Rule *const rule = &game_solver(tree_game(tree, state->piles[i].game))->rule;
        const uint32_t largest = rule_has_history(rule) ? by_count[state->count - 1]
                                 : rule_splits(rule)    ? 13U / state->count
                                 : state->count == 3    ? 12
                                                        : 30;
        state->piles[i].size = (uint16_t)draw(input, 0, largest);
        put_format(&line->shown, ", %u in game %u", state->piles[i].size, state->piles[i].game);
    }
    state->last = (uint16_t)(syntax->reads_last && chance(input, 2) ? draw_size(input, 30) : 0);
    put_format(&line->shown, ", last %u, misère %d", state->last, tree->misere);
    line->now = *state;
}

void fuzz_positions(Input *input) {
    Buffer text = {0};
    Line line = {.start.count = (uint16_t)draw(input, 1, 3)};
    const uint32_t kind = draw(input, 0, 6);
    if (kind == 0) {
        put(&text, chance(input, 2) ? "wythoff" : "euclid");
        line.start.count = 2;
    } else {
        (kind < 3 ? draw_history_rule : draw_pile_rule)(input, &text);
    }
    const bool misere = chance(input, 2);
    Tree tree = {subject_open(input, buffer_text(&text), misere), .misere = misere};
    put(&line.shown, text.bytes);
    if (kind > 4)
        draw_others(input, &tree, &line);
    draw_piles(input, &tree, &line);
    if (kind <= 4)
        assert_search_and_reference(&tree, &line.start);
    REQUIRE_OK(tree.subject.context,
               takeaway_position_new(tree.subject.game, TAKEAWAY_KEEP_WHOLE, &line.position));
    for (TreeMove move;; line.moves[line.move_count++] = move) {
        buffer_text(&line.shown);
        assert_winning_moves(&tree, &line);
        if (!assert_legal_moves(&tree, &line, draw(input, 0, 255), &move) ||
            line.move_count == COUNT_OF(line.moves) || !chance(input, 2))
            break;
        line.now = tree_after(&tree, line.now, move);
        put_format(&line.shown, ", then %u from %u", move.take, move.pile);
    }
    if (rule_is_among(tree.subject.rule, PILE_SHAPES | HISTORY_SHAPES))
        assert_pile_methods(&tree, (uint16_t)(line.start.piles[0].game ? 0 : line.start.piles[0].size));
    takeaway_position_free(line.position);
    tree_close(&tree);
    buffer_free(&line.shown);
    buffer_free(&text);
}
