#include "strategy/pile/search/search.h"

#include "base/budget.h"
#include "game/splits.h"
#include "strategy/pile/search/memo.h"

/* Past these sizes a search is hopeless. */
enum { LARGEST_PILE = 10000000, LARGEST_SPLITTING_PILE = 500 };

typedef struct {
    uint32_t take, split;
} SmallMove;

/* A position on the path, and the move that it is trying. */
typedef struct {
    size_t record;
    uint32_t index;
    SmallMove step;
} Frame;

struct Search {
    Context *context;
    const Rule *rule;
    uint32_t largest_pile;
    Lister lister;
    Runs moves; /* of `listed_pile` */
    uint32_t listed_pile;
    uint8_t *liveness; /* by pile: 0 not known, 1 has no move, 2 has one */
    Memo memo;
    uint32_t *position; /* the one being built */
    uint32_t size;
    Frame *path;
};

Status search_new(Context *context, const Rule *rule, Search **search) {
    TRY(ALLOCATE(context, *search, 1));
    **search = (Search){context, rule, LARGEST_PILE, .lister = {.context = context, .rule = rule}};
    for (uint64_t amount = 0; rule_splits(rule) && amount <= MAX_OCTAL_DIGITS; amount++)
        if (rule_digit(rule, amount) & LEAVES_TWO_PILES)
            (*search)->largest_pile = LARGEST_SPLITTING_PILE;
    return OK;
}

void search_free(Search *search) {
    if (!search)
        return;
    lister_free(&search->lister);
    memo_free(search->context, &search->memo);
    release(search->context, search->liveness);
    release(search->context, search->position);
    release(search->context, search->path);
    release(search->context, search);
}

/* Raises `step` to the first legal one. */
static Status next_legal(Search *search, uint32_t pile, SmallMove *step, bool *found) {
    if (rule_splits(search->rule)) {
        SplitRange range = {0};
        *found = next_splits(search->rule, pile, step->take, step->split, &range);
        *step = (SmallMove){(uint32_t)range.take, (uint32_t)range.least};
        return OK;
    }
    if (search->listed_pile != pile) {
        size_t clause;
        search->listed_pile = 0;
        TRY(lister_moves(&search->lister, pile, &clause, &search->moves));
        search->listed_pile = pile;
    }
    const uint64_t take = runs_next(&search->moves, step->take + (step->split > 0));
    *found = take <= pile;
    *step = (SmallMove){(uint32_t)take, 0};
    return OK;
}

/* Adds the pile to the position being built, in order, unless it has no move. */
static Status add_pile(Search *search, uint32_t pile) {
    TRY(RESERVE(search->context, search->liveness, (size_t)pile + 1));
    if (!search->liveness[pile]) {
        bool found;
        TRY(next_legal(search, pile, &(SmallMove){0}, &found));
        search->liveness[pile] = (uint8_t)(1 + found);
    }
    if (search->liveness[pile] == 1)
        return OK;
    TRY(RESERVE(search->context, search->position, (size_t)search->size + 1));
    uint32_t place = search->size++;
    for (; place && search->position[place - 1] > pile; place--)
        search->position[place] = search->position[place - 1];
    search->position[place] = pile;
    return budget_spend(search->context, 8 + search->size - place, search->memo.count, NO_KNOWN_END);
}

static Status add_parts(Search *search, uint32_t pile, SmallMove step) {
    TRY(add_pile(search, pile - step.take - step.split));
    return step.split ? add_pile(search, step.split) : OK;
}

static Status record_position(Search *search, size_t *record) {
    TRY(RESERVE(search->context, search->position, 1));
    TRY(memo_find(search->context, &search->memo, search->position, search->size, record));
    if (search->size == 0) /* the player with no move wins */
        search->memo.records[*record + RECORD_VERDICT] = WINS;
    return OK;
}

/* Gives the record of what the frame's next move leaves; or settles the frame as a loss, if it has none
 * left. */
static Status next_child(Search *search, Frame *frame, size_t *child, bool *found) {
    uint32_t *const record = search->memo.records + frame->record;
    const uint32_t *const piles = record + RECORD_PILES;
    for (*found = false; frame->index < record[RECORD_SIZE]; frame->index++, frame->step = (SmallMove){0}) {
        if (frame->index == 0 || piles[frame->index] != piles[frame->index - 1])
            TRY(next_legal(search, piles[frame->index], &frame->step, found));
        if (*found)
            break;
    }
    if (!*found) {
        record[RECORD_VERDICT] = LOSES;
        return OK;
    }
    search->size = 0;
    for (uint32_t i = 0; i < record[RECORD_SIZE]; i++)
        TRY(i == frame->index ? add_parts(search, piles[i], frame->step) : add_pile(search, piles[i]));
    return record_position(search, child);
}

/* Settles the position being built. The path is kept by hand, as it may be as long as the piles are large. */
static Status settle(Search *search, bool *wins) {
    size_t root;
    TRY(record_position(search, &root));
    TRY(RESERVE(search->context, search->path, 1));
    search->path[0] = (Frame){.record = root};
    for (size_t depth = search->memo.records[root + RECORD_VERDICT] == UNSETTLED; depth;) {
        Frame *const frame = &search->path[depth - 1];
        size_t child;
        bool found;
        TRY(next_child(search, frame, &child, &found));
        if (!found) {
            depth--;
        } else if (search->memo.records[child + RECORD_VERDICT] == LOSES) {
            search->memo.records[frame->record + RECORD_VERDICT] = WINS;
            depth--;
        } else if (search->memo.records[child + RECORD_VERDICT] == WINS) {
            frame->step.split++;
        } else {
            TRY(RESERVE(search->context, search->path, depth + 1));
            search->path[depth++] = (Frame){.record = child};
        }
    }
    *wins = search->memo.records[root + RECORD_VERDICT] == WINS;
    return OK;
}

/* Builds the position without the pile at `skipped`. */
static Status add_piles(Search *search, const Piles *piles, size_t skipped) {
    search->size = 0;
    for (size_t i = 0; i < piles->count; i++) {
        if (piles->entries[i] > search->largest_pile)
            return UNDECIDED(
                search->context,
                "no theorem here covers this misère position, and a search takes piles of at most %u",
                search->largest_pile);
        if (i != skipped)
            TRY(add_pile(search, (uint32_t)piles->entries[i]));
    }
    return OK;
}

static Status settle_or_say_how_far(Search *search, bool *wins) {
    const Status status = settle(search, wins);
    if (status != TAKEAWAY_UNDECIDED)
        return status;
    return UNDECIDED(search->context, "%s; the search had met %zu positions", search->context->message,
                     search->memo.count);
}

Status search_wins(Search *search, const Piles *piles, bool *wins) {
    TRY(add_piles(search, piles, SIZE_MAX));
    return settle_or_say_how_far(search, wins);
}

Status search_next_move(Search *search, const Piles *piles, size_t index, Move *move, bool *found) {
    const uint32_t pile = (uint32_t)min_word(piles->entries[index], LARGEST_PILE);
    SmallMove step = {(uint32_t)clamp_to_word(move->take, pile + 1),
                      (uint32_t)clamp_to_word(move->split, pile)};
    for (bool wins = true; wins; step.split += wins) {
        TRY(add_piles(search, piles, index));
        TRY(next_legal(search, pile, &step, found));
        if (!*found)
            return OK;
        TRY(add_parts(search, pile, step));
        TRY(settle_or_say_how_far(search, &wins));
    }
    mpz_set_ui(move->take, step.take);
    mpz_set_ui(move->split, step.split);
    return OK;
}
