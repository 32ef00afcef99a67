#include "methods/search/search.h"

#include "analysis/score.h"
#include "base/budget.h"
#include "methods/search/memo.h"
#include "methods/search/small_moves.h"
#include "rule/turns.h"

/* A position is written as its memory, if the rule has any, and then its piles in order. Each pile has its
 * rule's number above these bits. */
enum { WORD_OF_LAST, WORD_OF_TURN, MEMORY_WORDS, PILE_BITS = 24 };
_Static_assert(LARGEST_SEARCHED_PILE < 1 << PILE_BITS, "a pile and its rule share a word");

/* A last move from here on is a place in `given_lasts`. */
enum { FIRST_GIVEN_LAST = 1 << PILE_BITS };

/* A position on the path, the move that it is trying, and the best that the earlier ones left. */
typedef struct {
    size_t record;
    uint32_t index;
    SmallMove step;
    Distaste best;
} Frame;

struct Search {
    Context *context;
    Convention convention;
    bool finds_lengths;
    SmallMoves *rules;
    size_t rule_count;
    uint32_t first_pile; /* the place of a position's first */
    TurnCycle turns;
    Integers given_lasts;
    Memo memo;
    uint32_t *position; /* the one being built */
    uint32_t size;
    Frame *path;
};

static Status prepare(Search *search, const Rule *rules, size_t rule_count) {
    TRY(ALLOCATE(search->context, search->rules, rule_count));
    for (; search->rule_count < rule_count; search->rule_count++)
        small_moves_init(&search->rules[search->rule_count], search->context, &rules[search->rule_count]);
    TRY(RESERVE(search->context, search->position, MEMORY_WORDS));
    return find_turn_cycle(search->context, rule_definition(rules), &search->turns);
}

Status search_new(Context *context, const Rule *rules, size_t rule_count, Convention convention,
                  bool finds_lengths, Search **search) {
    assert(rule_count <= MOST_SEARCHED_RULES);
    Search *made = NULL;
    TRY(ALLOCATE(context, made, 1));
    *made =
        (Search){context, convention, finds_lengths, .first_pile = rule_has_memory(rules) ? MEMORY_WORDS : 0};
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
    memo_free(search->context, &search->memo);
    release(search->context, search->position);
    release(search->context, search->path);
    release(search->context, search);
}

static uint32_t size_of(uint32_t pile) {
    return pile & ((1U << PILE_BITS) - 1);
}

/* `words` is a written position. */
static Status next_legal(Search *search, const uint32_t *words, uint32_t pile, SmallMove *step, bool *found) {
    const uint32_t last = search->first_pile ? words[WORD_OF_LAST] : 0;
    const Memory memory = {last < FIRST_GIVEN_LAST ? WORD(last)
                                                   : search->given_lasts.items[last - FIRST_GIVEN_LAST],
                           search->first_pile ? words[WORD_OF_TURN] : 0};
    return next_small_move(&search->rules[pile >> PILE_BITS], size_of(pile), memory, step, found);
}

/* Adds the pile to the position being built, in order, unless it can never have a move. */
static Status add_pile(Search *search, uint32_t pile) {
    bool may_move;
    TRY(may_ever_move(&search->rules[pile >> PILE_BITS], size_of(pile), &may_move));
    if (!may_move)
        return OK;
    TRY(RESERVE(search->context, search->position, (size_t)search->size + 1));
    uint32_t place = search->size++;
    for (; place > search->first_pile && search->position[place - 1] > pile; place--)
        search->position[place] = search->position[place - 1];
    search->position[place] = pile;
    return budget_spend(search->context, 8 + search->size - place, search->memo.count, NO_KNOWN_END);
}

/* The position being built holds all but this pile, and the memory from before the move. */
static Status make_move(Search *search, uint32_t pile, SmallMove step) {
    if (search->first_pile) {
        const Memory after = memory_after(search->rules->rule->syntax,
                                          (Memory){WORD(0), search->position[WORD_OF_TURN]}, WORD(step.take));
        search->position[WORD_OF_LAST] = (uint32_t)mpz_get_ui(after.last);
        search->position[WORD_OF_TURN] = (uint32_t)first_like_turn(search->turns, after.moves_made);
    }
    TRY(add_pile(search, pile - step.take - step.split));
    return step.split ? add_pile(search, pile - size_of(pile) + step.split) : OK;
}

static Status record_position(Search *search, size_t *record) {
    return memo_find(search->context, &search->memo, search->position, search->size, record);
}

/* Gives the record of what the frame's next move leaves, if it has one left. */
static Status next_child(Search *search, Frame *frame, size_t *child, bool *found) {
    const uint32_t size = search->memo.records[frame->record + RECORD_SIZE];
    const uint32_t *const words = search->memo.records + frame->record + RECORD_PILES;
    for (*found = false; frame->index < size; frame->index++, frame->step = (SmallMove){0}) {
        if (frame->index == search->first_pile || words[frame->index] != words[frame->index - 1])
            TRY(next_legal(search, words, words[frame->index], &frame->step, found));
        if (*found)
            break;
    }
    if (!*found)
        return OK;
    memcpy(search->position, words, frame->index * sizeof *words);
    memcpy(search->position + frame->index, words + frame->index + 1,
           (size - frame->index - 1) * sizeof *words);
    search->size = size - 1;
    TRY(make_move(search, words[frame->index], frame->step));
    return record_position(search, child);
}

static uint32_t *verdict_of(const Search *search, size_t record) {
    return &search->memo.records[record + RECORD_VERDICT];
}

static Status enter(Search *search, size_t depth, size_t record) {
    TRY(RESERVE(search->context, search->path, depth + 1));
    search->path[depth] = (Frame){record, search->first_pile, .best = NO_MOVE};
    return OK;
}

/* Settles the position being built. The path is kept by hand, as it may be as long as the piles are large. */
static Status settle(Search *search, uint32_t *score) {
    size_t root;
    TRY(record_position(search, &root));
    TRY(enter(search, 0, root));
    for (size_t depth = *verdict_of(search, root) == UNSETTLED; depth;) {
        Frame *const frame = &search->path[depth - 1];
        size_t child;
        bool found = search->finds_lengths || score_of(frame->best) % 2 || frame->best == NO_MOVE;
        if (found)
            TRY(next_child(search, frame, &child, &found));
        if (!found) {
            *verdict_of(search, frame->record) = 1 + score_from_best(search->convention, frame->best);
            depth--;
        } else if (*verdict_of(search, child) == UNSETTLED) {
            TRY(enter(search, depth++, child));
        } else {
            frame->best = (Distaste)min_word(frame->best, distaste_for(*verdict_of(search, child) - 1));
            frame->step.split++;
        }
    }
    *score = *verdict_of(search, root) - 1;
    return OK;
}

static Status write_memory(Search *search, Memory memory) {
    Integers *const given = &search->given_lasts;
    uint64_t last = clamp_to_word(memory.last, FIRST_GIVEN_LAST);
    if (last == FIRST_GIVEN_LAST &&
        (!given->count || mpz_cmp(given->items[given->count - 1], memory.last) != 0))
        TRY(integers_push(search->context, given, memory.last));
    last += last == FIRST_GIVEN_LAST ? given->count - 1 : 0;
    search->position[WORD_OF_LAST] = (uint32_t)last;
    search->position[WORD_OF_TURN] = (uint32_t)first_like_turn(search->turns, memory.moves_made);
    return OK;
}

static uint32_t pile_at(const SearchedPosition *position, size_t index) {
    return (position->rules ? position->rules[index] << PILE_BITS : 0) +
           (uint32_t)position->piles->entries[index];
}

/* Builds the position without the pile at `skipped`. */
static Status add_piles(Search *search, const SearchedPosition *position, size_t skipped) {
    search->size = search->first_pile;
    if (search->first_pile)
        TRY(write_memory(search, position->memory));
    for (size_t i = 0; i < position->piles->count; i++) {
        const uint32_t largest = search->rules[position->rules ? position->rules[i] : 0].largest_pile;
        if (position->piles->entries[i] > largest)
            return UNDECIDED(search->context,
                             "no theorem here covers this %s, and a search takes piles of at most %u",
                             search->finds_lengths                     ? "game's length"
                             : search->convention == CONVENTION_MISERE ? "misère position"
                                                                       : "position",
                             largest);
        if (i != skipped)
            TRY(add_pile(search, pile_at(position, i)));
    }
    return OK;
}

static Status settle_or_say_how_far(Search *search, uint32_t *score) {
    const Status status = settle(search, score);
    if (status != TAKEAWAY_UNDECIDED)
        return status;
    return UNDECIDED(search->context, "%s; the search had met %zu positions", search->context->message,
                     search->memo.count);
}

Status search_score(Search *search, const SearchedPosition *position, uint32_t *score) {
    TRY(add_piles(search, position, SIZE_MAX));
    return settle_or_say_how_far(search, score);
}

Status search_next_move(Search *search, const SearchedPosition *position, size_t index, Move *move,
                        bool *found) {
    const uint32_t pile = pile_at(position, index);
    SmallMove step = {(uint32_t)clamp_to_word(move->take, size_of(pile) + 1),
                      (uint32_t)clamp_to_word(move->split, size_of(pile))};
    for (uint32_t score = 1; score % 2; step.split += score % 2) {
        TRY(add_piles(search, position, index));
        TRY(next_legal(search, search->position, pile, &step, found));
        if (!*found)
            return OK;
        TRY(make_move(search, pile, step));
        TRY(settle_or_say_how_far(search, &score));
    }
    mpz_set_ui(move->take, step.take);
    mpz_set_ui(move->split, step.split);
    return OK;
}

Status search_pile_score(Search *search, mpz_srcptr pile, Memory memory, uint32_t *score) {
    uint64_t entry = clamp_to_word(pile, LARGE_PILE - 1);
    return search_score(search, &(SearchedPosition){&(Piles){&entry, .count = 1}, NULL, memory}, score);
}

Status search_pile_move(Search *search, mpz_srcptr pile, Memory memory, Move *move, bool *found) {
    uint64_t entry = clamp_to_word(pile, LARGE_PILE - 1);
    return search_next_move(search, &(SearchedPosition){&(Piles){&entry, .count = 1}, NULL, memory}, 0, move,
                            found);
}
