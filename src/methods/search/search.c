#include "methods/search/search.h"

#include "analysis/legal.h"
#include "analysis/score.h"
#include "base/budget.h"
#include "base/interner.h"
#include "methods/search/small_moves.h"
#include "rule/turns.h"

/* A state is a tuple of words, as in rule/state.h, but it has `last` and `turn` only if the rule reads one.
 * Each pile has its rule's number above these bits. Piles that are games by themselves are kept in order of
 * size, and without those that can't move, so that like states meet. */
enum { PILE_BITS = 24 };
_Static_assert(LARGEST_SEARCHED_PILE < 1 << PILE_BITS, "a pile and its rule share a word");

/* A last move from here on is a place in `given_lasts`. */
enum { FIRST_GIVEN_LAST = 1 << PILE_BITS };

/* Once a state is settled, its entry in `results` is 1 more than its score. */
enum { UNSETTLED };

/* Which move of a state is in hand. The place just past the last pile stands for both piles. */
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
    bool are_linked;     /* the piles are played together, and so keep their places */
    SmallMoves *rules;
    size_t rule_count;
    TurnCycle turns;
    Integers given_lasts;
    Interner states;
    uint32_t *results; /* by state */
    KeyBuffer given;   /* the state that was asked about, with its piles as they came */
    KeyBuffer next;    /* the one being built */
    Frame *path;
};

static Status prepare(Search *search, const Rule *rules, size_t rule_count) {
    TRY(ALLOCATE(search->context, search->rules, rule_count));
    for (; search->rule_count < rule_count; search->rule_count++)
        small_moves_init(&search->rules[search->rule_count], search->context, &rules[search->rule_count]);

    return find_turn_cycle(search->context, rule_definition(rules), &search->turns);
}

Status search_new(Context *context, const Rule *rules, size_t rule_count, Convention convention,
                  bool finds_lengths, Search **search) {
    assert(rule_count <= MOST_SEARCHED_RULES);
    Search *made = NULL;
    TRY(ALLOCATE(context, made, 1));
    *made = (Search){context, convention, finds_lengths, rule_has_history(rules) ? FIRST_PILE : 0,
                     .are_linked = piles_needed(rules->syntax) > 0};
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
    release(search->context, search);
}

static uint64_t size_of(uint64_t pile) {
    return pile & ((1U << PILE_BITS) - 1);
}

/* Raises the cursor's step to the first that is legal at its place. */
static Status next_legal(Search *search, Key state, MoveCursor *move, bool *found) {
    const uint64_t *const words = state.words;
    const uint64_t last = search->first_pile ? words[PLACE_LAST] : 0;
    const size_t place = move->place < state.length ? move->place : words[1] < words[0];
    const PileState pile = {
        WORD(size_of(words[place])),
        {last < FIRST_GIVEN_LAST ? WORD(last) : search->given_lasts.items[last - FIRST_GIVEN_LAST],
         search->first_pile ? words[PLACE_TURN] : 0},
        search->are_linked ? WORD(words[1 - place]) : NULL,
        place == 0};
    return next_small_move(&search->rules[words[place] >> PILE_BITS], &pile, &move->step, found);
}

/* Adds a pile to the state being built, which has room for it. */
static Status add_pile(Search *search, uint64_t pile) {
    bool is_kept = true;
    if (!search->are_linked)
        TRY(may_ever_move(&search->rules[pile >> PILE_BITS], (uint32_t)size_of(pile), &is_kept));
    if (!is_kept)
        return OK;
    uint64_t *const words = search->next.words;
    size_t place = search->next.length++;
    for (; !search->are_linked && place > search->first_pile && words[place - 1] > pile; place--)
        words[place] = words[place - 1];
    words[place] = pile;
    return budget_spend(search->context, 8 + search->next.length - place, search->states.count, NO_KNOWN_END);
}

/* Builds the state that a move leads to; with no move, the same one. Those that were built before are already
 * in order, so the piles that don't change are just copied. */
static Status build_next(Search *search, Key state, const MoveCursor *move) {
    KeyBuffer *const next = &search->next;
    const bool copies = state.words != search->given.words && !search->are_linked;
    TRY(RESERVE(search->context, next->words, state.length + 1));
    next->length = 0;
    for (size_t place = 0; place < (copies ? state.length : search->first_pile); place++)
        if (!move || place != move->place)
            next->words[next->length++] = state.words[place];
    if (move && search->first_pile) {
        const History after = history_after(
            search->rules->rule->syntax, (History){WORD(0), state.words[PLACE_TURN]}, WORD(move->step.take));
        next->words[PLACE_LAST] = mpz_get_ui(after.last);
        next->words[PLACE_TURN] = first_like_turn(search->turns, after.moves_made);
    }
    for (size_t place = copies ? move->place : search->first_pile;
         place < (copies ? move->place + 1 : state.length); place++) {
        const uint64_t pile = state.words[place];
        const SmallMove step =
            move && (move->place == place || move->place == state.length) ? move->step : (SmallMove){0};
        TRY(add_pile(search, pile - step.take - step.split));
        if (step.split)
            TRY(add_pile(search, pile - size_of(pile) + step.split));
    }
    return OK;
}

static Status number_next(Search *search, uint32_t *state) {
    TRY(RESERVE(search->context, search->results, (size_t)search->states.count + 1));
    return interner_add(search->context, &search->states, key_of(&search->next), state);
}

/* Gives the state that the frame's next move leads to, if it has one left. Equal piles have the same moves.
 */
static Status next_child(Search *search, Frame *frame, uint32_t *child, bool *found) {
    const Key state = interner_key(&search->states, frame->state);
    const size_t end =
        state.length + (search->are_linked && game_type_of(search->rules->rule->syntax)->moves_on_both_piles);
    MoveCursor *const move = &frame->move;
    for (*found = false; move->place < end; *move = (MoveCursor){.place = move->place + 1}) {
        if (search->are_linked || move->place == search->first_pile ||
            state.words[move->place] != state.words[move->place - 1])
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

/* Settles the state that has been built. The path is kept by hand, as it may be as long as the piles are
 * large. */
static Status settle(Search *search, uint32_t *score) {
    uint32_t root;
    TRY(number_next(search, &root));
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
    *score = search->results[root] - 1;
    return OK;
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

static Status write_given(Search *search, const SearchedPosition *position) {
    search->given.length = 0;
    TRY(RESERVE(search->context, search->given.words, 1));
    if (search->first_pile)
        TRY(write_history(search, position->history));
    for (size_t i = 0; i < position->piles->count; i++) {
        const uint64_t rule = position->rules ? position->rules[i] : 0;
        if (position->piles->entries[i] > search->rules[rule].largest_pile)
            return UNDECIDED(search->context,
                             "no theorem here covers this %s, and a search takes piles of at most %u",
                             search->finds_lengths                     ? "game's length"
                             : search->convention == CONVENTION_MISERE ? "misère position"
                                                                       : "position",
                             search->rules[rule].largest_pile);
        TRY(key_push(search->context, &search->given, rule << PILE_BITS | position->piles->entries[i]));
    }
    return OK;
}

/* The score of the given state after a move, which may be NULL. */
static Status score_after(Search *search, const MoveCursor *move, uint32_t *score) {
    TRY(build_next(search, key_of(&search->given), move));
    const Status status = settle(search, score);
    return status == TAKEAWAY_UNDECIDED ? UNDECIDED(search->context, "%s; the search had met %u positions",
                                                    search->context->message, search->states.count)
                                        : status;
}

Status search_score(Search *search, const SearchedPosition *position, uint32_t *score) {
    TRY(write_given(search, position));
    return score_after(search, NULL, score);
}

Status search_next_move(Search *search, const SearchedPosition *position, size_t index, Move *move,
                        bool *found) {
    TRY(write_given(search, position));
    MoveCursor cursor = {(uint32_t)(index == BOTH_PILES ? search->given.length : search->first_pile + index),
                         {(uint32_t)clamp_to_word(move->take, LARGEST_SEARCHED_PILE + 1),
                          (uint32_t)clamp_to_word(move->split, LARGEST_SEARCHED_PILE)}};
    for (uint32_t score = 1; score % 2; cursor.step.split += score % 2) {
        TRY(next_legal(search, key_of(&search->given), &cursor, found));
        if (!*found)
            return OK;
        TRY(score_after(search, &cursor, &score));
    }
    mpz_set_ui(move->take, cursor.step.take);
    mpz_set_ui(move->split, cursor.step.split);
    return OK;
}

Status search_pile_score(Search *search, mpz_srcptr pile, History history, uint32_t *score) {
    uint64_t entry = clamp_to_word(pile, LARGE_PILE - 1);
    return search_score(search, &(SearchedPosition){&(Piles){&entry, .count = 1}, NULL, history}, score);
}

Status search_pile_move(Search *search, mpz_srcptr pile, History history, Move *move, bool *found) {
    uint64_t entry = clamp_to_word(pile, LARGE_PILE - 1);
    return search_next_move(search, &(SearchedPosition){&(Piles){&entry, .count = 1}, NULL, history}, 0, move,
                            found);
}
