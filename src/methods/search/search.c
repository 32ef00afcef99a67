#include "methods/search/search.h"

#include "analysis/legal.h"
#include "analysis/score.h"
#include "base/budget.h"
#include "base/interner.h"
#include "methods/search/small_moves.h"
#include "rule/turns.h"

/* A state is a tuple of words, as in rule/state.h, but it has `last` and `turn` only if the rule reads one.
 * Each later word is one game: a pile, or under an arrow rule the number of a position; and above these bits,
 * the number of its rule. The games are kept in order, and without those that can't move, so that like states
 * meet. */
enum { PILE_BITS = 32 };

/* A last move from here on is a place in `given_lasts`. */
enum { FIRST_GIVEN_LAST = 1 << 24 };
_Static_assert((long)LARGEST_SEARCHED_PILE < (long)FIRST_GIVEN_LAST,
               "a move that the search makes is its own number");

/* Which move of a state is in hand. */
typedef struct {
    uint32_t place;
    SmallMove step;
} MoveCursor;

/* A state on the path, the move that it is trying, and the best that the earlier ones left. */
typedef struct {
    uint32_t state;
    MoveCursor move;
    MoveRank best;
} Frame;

struct Search {
    Context *context;
    Convention convention;
    bool finds_lengths;
    uint32_t first_pile; /* its place */
    bool may_add;        /* so play may never end */
    SmallMoves *rules;
    size_t rule_count;
    TurnCycle turns;
    Integers given_lasts;
    Interner states;
    uint32_t *results; /* by state */
    KeyBuffer given;   /* the state that was asked about, with its piles as they came */
    KeyBuffer next;    /* the one being built */
    Frame *path;
    Integers piles, piles_after; /* of one game under an arrow rule */
};

static Status prepare(Search *search, const Rule *rules, size_t rule_count) {
    TRY(ALLOCATE(search->context, search->rules, rule_count));
    for (; search->rule_count < rule_count; search->rule_count++) {
        small_moves_init(&search->rules[search->rule_count], search->context, &rules[search->rule_count]);
        search->may_add = search->may_add || rules[search->rule_count].may_add;
    }
    return find_turn_cycle(search->context, rule_definition(rules), &search->turns);
}

Status search_new(Context *context, const Rule *rules, size_t rule_count, Convention convention,
                  bool finds_lengths, Search **search) {
    assert(rule_count <= MOST_SEARCHED_RULES);
    Search *made = NULL;
    TRY(ALLOCATE(context, made, 1));
    *made =
        (Search){context, convention, finds_lengths, .first_pile = rule_has_history(rules) ? FIRST_PILE : 0};
    const Status status = prepare(made, rules, rule_count);
    if (status == OK)
        *search = made;
    else
        search_free(made);
    return status;
}

void search_free(Search *search) {
    if (!search)
        return;
    for (size_t i = 0; i < search->rule_count; i++)
        small_moves_clear(&search->rules[i]);
    release(search->context, search->rules);
    integers_free(search->context, &search->given_lasts);
    interner_free(search->context, &search->states);
    release(search->context, search->results);
    release(search->context, search->given.words);
    release(search->context, search->next.words);
    release(search->context, search->path);
    integers_free(search->context, &search->piles);
    integers_free(search->context, &search->piles_after);
    release(search->context, search);
}

static uint64_t size_of(uint64_t pile) {
    return (uint32_t)pile;
}

/* Raises the cursor's step to the first that is legal at its place. */
static Status next_legal(Search *search, Key state, MoveCursor *move, bool *found) {
    const uint64_t *const words = state.words;
    const uint64_t last = search->first_pile ? words[PLACE_LAST] : 0;
    const PileState pile = {
        WORD(size_of(words[move->place])),
        {last < FIRST_GIVEN_LAST ? WORD(last) : search->given_lasts.items[last - FIRST_GIVEN_LAST],
         search->first_pile ? words[PLACE_TURN] : 0}};
    return next_small_move(&search->rules[words[move->place] >> PILE_BITS], &pile, &move->step, found);
}

/* Adds so many copies of a game to the state being built. */
static Status add_game(Search *search, uint64_t game, size_t times) {
    KeyBuffer *const next = &search->next;
    bool is_kept = false;
    if (times)
        TRY(may_ever_move(&search->rules[game >> PILE_BITS], (uint32_t)size_of(game), &is_kept));
    if (!is_kept)
        return OK;
    TRY(RESERVE(search->context, next->words, next->length + times));
    size_t place = next->length;
    for (; place > search->first_pile && next->words[place - 1] > game; place--)
        next->words[place - 1 + times] = next->words[place - 1];
    for (size_t i = 0; i < times; i++)
        next->words[place + i] = game;
    next->length += times;
    return budget_spend(search->context, 8 + next->length - place, search->states.count, NO_KNOWN_END);
}

static Status add_what_is_left(Search *search, uint64_t game, SmallMove step) {
    const PositionGraph *const graph = &search->rules[game >> PILE_BITS].graph;
    const uint64_t rule = game - size_of(game);
    if (!rule_has_arrows(graph->rule)) {
        TRY(add_game(search, game - step.take - step.split, 1));
        return add_game(search, rule + step.split, step.split > 0);
    }
    for (size_t i = graph->nodes[size_of(game)].first_edge + step.take;; i++) {
        const Edge edge = graph->edges[i];
        TRY(add_game(search, rule + edge.node, edge.times));
        if (edge.ends_move)
            return OK;
    }
}

/* Starts the next state, with the games of this one but that at `left_out`. The states that were built before
 * are in order already, so theirs are just copied. */
static Status copy_state(Search *search, Key state, size_t left_out) {
    KeyBuffer *const next = &search->next;
    const size_t copied = state.words == search->given.words ? search->first_pile : state.length;
    TRY(RESERVE(search->context, next->words, state.length + 1));
    next->length = 0;
    for (size_t place = 0; place < copied; place++)
        if (place != left_out)
            next->words[next->length++] = state.words[place];
    for (size_t place = copied; place < state.length; place++)
        TRY(add_game(search, state.words[place], place != left_out));
    return OK;
}

static Status build_next(Search *search, Key state, const MoveCursor *move) {
    TRY(copy_state(search, state, move->place));
    if (search->first_pile) {
        const History after = history_after(
            search->rules->rule->syntax, (History){WORD(0), state.words[PLACE_TURN]}, WORD(move->step.take));
        search->next.words[PLACE_LAST] = mpz_get_ui(after.last);
        search->next.words[PLACE_TURN] = first_like_turn(search->turns, after.moves_made);
    }
    return add_what_is_left(search, state.words[move->place], move->step);
}

static Status number_next(Search *search, uint32_t *state) {
    TRY(RESERVE(search->context, search->results, (size_t)search->states.count + 1));
    return interner_add(search->context, &search->states, key_of(&search->next), state);
}

/* Gives the state that the frame's next move leads to, if it has one left. Equal piles have the same moves.
 */
static Status next_child(Search *search, Frame *frame, uint32_t *child, bool *found) {
    const Key state = interner_key(&search->states, frame->state);
    MoveCursor *const move = &frame->move;
    for (*found = false; move->place < state.length; *move = (MoveCursor){.place = move->place + 1}) {
        if (move->place == search->first_pile || state.words[move->place] != state.words[move->place - 1])
            TRY(next_legal(search, state, move, found));
        if (*found)
            break;
    }
    if (!*found)
        return OK;
    TRY(build_next(search, state, move));
    return number_next(search, child);
}

static Status enter(Search *search, size_t depth, uint32_t state) {
    TRY(RESERVE(search->context, search->path, depth + 1));
    search->path[depth] = (Frame){state, {.place = search->first_pile}, NO_MOVE};
    return OK;
}

/* For a game in which play ends. The path is kept by hand, as it may be as long as the piles are large. */
static Status settle_forwards(Search *search, uint32_t root) {
    TRY(enter(search, 0, root));
    for (size_t depth = search->results[root] == UNSETTLED; depth;) {
        Frame *const frame = &search->path[depth - 1];
        uint32_t child;
        bool found = search->finds_lengths || score_of(frame->best) % 2 || frame->best == NO_MOVE;
        if (found)
            TRY(next_child(search, frame, &child, &found));
        if (!found) {
            search->results[frame->state] = 1 + score_from_best(search->convention, frame->best);
            depth--;
        } else if (search->results[child] == UNSETTLED) {
            TRY(enter(search, depth++, child));
        } else {
            frame->best = (MoveRank)min_word(frame->best, rank_of_leaving(search->results[child] - 1));
            frame->move.step.split++;
        }
    }
    return OK;
}

static Status list_children(void *data, uint32_t state, KeyBuffer *children) {
    Search *const search = data;
    for (Frame frame = {state, {.place = search->first_pile}, NO_MOVE};; frame.move.step.split++) {
        uint32_t child;
        bool found;
        TRY(next_child(search, &frame, &child, &found));
        if (!found)
            return OK;
        TRY(key_push(search->context, children, child));
    }
}

/* Settles the state that has been built. */
static Status settle(Search *search, uint32_t *score) {
    uint32_t root;
    TRY(number_next(search, &root));
    const StateSpace space = {search->context,  search->convention, search->finds_lengths,
                              &search->results, list_children,      search};
    const Status status = search->may_add ? settle_backwards(&space, root) : settle_forwards(search, root);
    *score = search->results[root] - 1;
    return status == TAKEAWAY_UNDECIDED ? UNDECIDED(search->context, "%s; the search had met %u position%s%s",
                                                    search->context->message, search->states.count,
                                                    search->states.count == 1 ? "" : "s",
                                                    search->may_add ? ", and play may go on for ever" : "")
                                        : status;
}

static Status write_history(Search *search, History history) {
    Integers *const lasts = &search->given_lasts;
    uint64_t last = clamp_to_word(history.last, FIRST_GIVEN_LAST);
    if (last == FIRST_GIVEN_LAST &&
        (!lasts->count || mpz_cmp(lasts->items[lasts->count - 1], history.last) != 0))
        TRY(integers_push(search->context, lasts, history.last));
    TRY(key_push(search->context, &search->given, last + (last == FIRST_GIVEN_LAST ? lasts->count - 1 : 0)));
    return key_push(search->context, &search->given, first_like_turn(search->turns, history.moves_made));
}

/* Where the game that starts at a pile ends. */
static size_t game_end(const Search *search, const SearchedPosition *position, size_t pile) {
    const bool has_tuples =
        search->rules[position->rules ? position->rules[pile] : 0].rule->shape.kind == SHAPE_TUPLE_ARROWS;
    while (++pile < position->piles->count && has_tuples && (!position->joins || position->joins[pile]))
        continue;
    return pile;
}

/* The game that starts at a pile, as a word. Under an arrow rule its piles are left in `piles`. */
static Status write_game(Search *search, const SearchedPosition *position, size_t pile, uint64_t *game) {
    const uint64_t rule = position->rules ? position->rules[pile] : 0;
    SmallMoves *const moves = &search->rules[rule];
    uint32_t size = (uint32_t)position->piles->entries[pile];
    if (rule_has_arrows(moves->rule)) {
        TRY(piles_copy_out(search->context, position->piles, pile, game_end(search, position, pile),
                           &search->piles));
        TRY(graph_node(&moves->graph, &search->piles, &size));
    } else if (position->piles->entries[pile] > moves->largest_pile) {
        return UNDECIDED(search->context,
                         "no theorem here covers this %s, and a search takes piles of at most %u",
                         search->finds_lengths                     ? "game's length"
                         : search->convention == CONVENTION_MISERE ? "misère position"
                                                                   : "position",
                         moves->largest_pile);
    }
    *game = rule << PILE_BITS | size;
    return OK;
}

/* `*place` gets that of the game which starts at `pile`, if there is one. */
static Status write_given(Search *search, const SearchedPosition *position, size_t pile, uint32_t *place) {
    search->given.length = 0;
    TRY(RESERVE(search->context, search->given.words, 1));
    if (search->first_pile)
        TRY(write_history(search, position->history));
    for (size_t first = 0; first < position->piles->count; first = game_end(search, position, first)) {
        uint64_t game;
        *place = first == pile ? (uint32_t)search->given.length : *place;
        TRY(write_game(search, position, first, &game));
        TRY(key_push(search->context, &search->given, game));
    }
    return OK;
}

Status search_score(Search *search, const SearchedPosition *position, uint32_t *score) {
    TRY(write_given(search, position, 0, &(uint32_t){0}));
    TRY(copy_state(search, key_of(&search->given), SIZE_MAX));
    return settle(search, score);
}

Status search_key_wins(Search *search, const SearchedPosition *position, size_t pile, const MoveKey *key,
                       bool *wins) {
    uint32_t place = 0;
    uint32_t node;
    uint64_t game;
    TRY(write_given(search, position, pile, &place));
    TRY(write_game(search, position, pile, &game));
    TRY(copy_state(search, key_of(&search->given), place));
    Integers *const after = &search->piles_after;
    for (size_t i = 0; i < (key_splits(key) ? key_size_count(key) : 1); i++) {
        after->count = 0;
        TRY(key_splits(key) ? integers_push(search->context, after, key_size(key, i))
                            : key_leaves_piles(search->context, key, &search->piles, after));
        TRY(graph_node(&search->rules[game >> PILE_BITS].graph, after, &node));
        TRY(add_game(search, game - size_of(game) + node,
                     key_splits(key) ? edge_times(key_times(key, i)) : 1));
    }
    uint32_t score;
    TRY(settle(search, &score));
    *wins = score % 2 == 0;
    return OK;
}

Status search_next_move(Search *search, const SearchedPosition *position, size_t index, Move *move,
                        bool *found) {
    MoveCursor cursor = {0,
                         {(uint32_t)clamp_to_word(move->take, LARGEST_SEARCHED_PILE + 1),
                          (uint32_t)clamp_to_word(move->split, LARGEST_SEARCHED_PILE)}};
    TRY(write_given(search, position, index, &cursor.place));
    for (uint32_t score = 1; score % 2; cursor.step.split += score % 2) {
        TRY(next_legal(search, key_of(&search->given), &cursor, found));
        if (!*found)
            return OK;
        TRY(build_next(search, key_of(&search->given), &cursor));
        TRY(settle(search, &score));
    }
    mpz_set_ui(move->take, cursor.step.take);
    mpz_set_ui(move->split, cursor.step.split);
    return OK;
}

Status search_pile_score(Search *search, mpz_srcptr pile, History history, uint32_t *score) {
    uint64_t entry = clamp_to_word(pile, LARGE_PILE - 1);
    return search_score(search, &(SearchedPosition){&(Piles){&entry, .count = 1}, NULL, history, NULL},
                        score);
}

Status search_pile_move(Search *search, mpz_srcptr pile, History history, Move *move, bool *found) {
    uint64_t entry = clamp_to_word(pile, LARGE_PILE - 1);
    return search_next_move(search, &(SearchedPosition){&(Piles){&entry, .count = 1}, NULL, history, NULL}, 0,
                            move, found);
}
