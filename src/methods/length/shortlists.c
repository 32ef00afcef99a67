#include "methods/length/shortlists.h"

#include "base/bits.h"
#include "base/budget.h"
#include "methods/length/crowding.h"

/* The plain table settles the first piles, which show how to go on. */
enum { PLAIN_PILES = 1 << 10, SEGMENT = 1 << 15, LIST_LENGTH = 1 << 9 };

/* The ranks below it are those of the losing piles. */
static const MoveRank least_winning_rank = (MoveRank)1 << 31;

typedef struct {
    MoveRank rank;
    uint32_t pile;
} RankedPile;

/* For the piles of one class: the best of the settled piles that lie a crowded class below. They are in
 * order from `first` to before `end`, with the best last. No pile that is left out is better than `bar`. */
typedef struct {
    MoveRank bar; /* NO_MOVE until the list is full */
    uint32_t first, end;
    RankedPile items[2 * LIST_LENGTH];
} Shortlist;

typedef struct {
    uint32_t *items;
    size_t count;
} Numbers;

struct Shortlists {
    uint64_t *moves; /* a bit for each amount below `known_below` */
    uint64_t known_below;
    uint64_t plan_end; /* the rest is chosen for the piles below it */
    bool is_plain;     /* it is quicker to try every move */
    MoveSample sample;
    Crowding crowding;
    uint32_t modulus;       /* for the next plan */
    uint64_t next_refining; /* the first pile at which a greater one may be sought */
    Numbers rare, losing;   /* moves and piles, in order */
    Shortlist *lists;       /* by class */
    uint64_t filed;         /* the piles below it are among those and `losing`, as they deserve */
};

void shortlists_free(Context *context, Shortlists *shortlists) {
    if (!shortlists)
        return;
    release(context, shortlists->moves);
    release(context, shortlists->rare.items);
    release(context, shortlists->losing.items);
    release(context, shortlists->lists);
    release(context, shortlists);
}

static void insert(Shortlist *list, RankedPile candidate) {
    RankedPile *const items = list->items;
    if (list->end == COUNT_OF(list->items)) {
        memmove(items, items + list->first, (list->end - list->first) * sizeof *items);
        list->end -= list->first;
        list->first = 0;
    }
    uint32_t place = list->end;
    if (place > list->first && items[place - 1].rank < candidate.rank) {
        place = list->first;
        for (uint32_t count = list->end - list->first; count > 1; count -= count / 2)
            place += items[place + count / 2 - 1].rank >= candidate.rank ? count / 2 : 0;
        memmove(items + place + 1, items + place, (list->end - place) * sizeof *items);
    }
    items[place] = candidate;
    list->end++;
    list->first += list->end - list->first > LIST_LENGTH;
    list->bar = list->end - list->first == LIST_LENGTH ? items[list->first].rank : NO_MOVE;
}

/* `class` is the pile's remainder. There is room for one more losing pile. */
static inline void file_pile(Shortlists *self, uint32_t pile, uint32_t class, MoveRank rank) {
    const uint32_t modulus = self->crowding.modulus;
    self->losing.items[self->losing.count] = pile;
    self->losing.count += rank < least_winning_rank;
    for (uint32_t i = 0; i < self->crowding.crowded_count; i++) {
        const uint32_t sum = class + self->crowding.crowded[i];
        Shortlist *const list = &self->lists[sum < modulus ? sum : sum - modulus];
        if (rank < list->bar)
            insert(list, (RankedPile){rank, pile});
    }
}

/* Brings the lists up to date with the table. */
static Status file_settled_piles(Shortlists *self, const ScoreTable *table) {
    Context *const context = table->lister.context;
    if (!self->filed) {
        TRY(ALLOCATE(context, self->lists, self->crowding.modulus));
        for (Shortlist *list = self->lists; list < self->lists + self->crowding.modulus; list++) {
            list->bar = NO_MOVE;
            list->first = list->end = 0;
        }
        self->losing.count = 0;
    }
    while (self->filed < table->count) {
        const uint32_t pile = (uint32_t)self->filed;
        TRY(RESERVE(context, self->losing.items, self->losing.count + 1));
        file_pile(self, pile, pile % self->crowding.modulus, table->ranks[pile]);
        self->filed++;
        TRY(budget_spend_inner(context, 2 + self->crowding.crowded_count));
    }
    return OK;
}

/* Also counts the steps that the plain table would take for a pile: it takes a range of moves at a stride. */
static Status list_rare_moves(Context *context, Shortlists *self, uint64_t end, uint64_t *plain_steps) {
    self->rare.count = *plain_steps = 0;
    for (uint64_t word = 0; word < end / 64; word++) {
        const uint64_t moves = self->moves[word];
        *plain_steps += count_bits(moves & ~(moves << 1)) + count_bits(moves) / 8;
        TRY(RESERVE(context, self->rare.items, self->rare.count + 64));
        for (uint64_t rest = moves; rest; rest &= rest - 1) {
            const uint32_t move = (uint32_t)(64 * word + lowest_bit(rest));
            self->rare.items[self->rare.count] = move;
            self->rare.count += !self->crowding.is_crowded[move % self->crowding.modulus];
        }
        TRY(budget_spend_inner(context, 1 + count_bits(moves)));
    }
    return OK;
}

/* Chooses how to go on for a few times as many piles as there are. */
static Status plan(Shortlists *self, const ScoreTable *table, uint64_t total) {
    Context *const context = table->lister.context;
    if (self->known_below < total) {
        const uint64_t end = round_up(max_word(total, 2 * self->known_below), 64);
        release(context, self->moves);
        self->moves = NULL;
        self->known_below = 0;
        TRY(ALLOCATE(context, self->moves, end / 64));
        TRY(bits_of_moves(context, rule_fixed_moves(table->lister.rule), end - 1, self->moves));
        self->known_below = end;
    }
    const uint64_t end = min_word(round_up(4 * table->count, 64), self->known_below);
    sample_moves(self->moves, end, &self->sample);
    const Crowding crowding = find_crowding(&self->sample, self->modulus);
    if (memcmp(&crowding, &self->crowding, sizeof crowding) != 0)
        self->filed = 0;
    self->crowding = crowding;
    uint64_t plain_steps;
    TRY(list_rare_moves(context, self, end, &plain_steps));
    TRY(file_settled_piles(self, table));
    self->is_plain = 2 * self->rare.count * self->losing.count > plain_steps * table->count;
    self->plan_end = end;
    return OK;
}

/* Gives each pile from the table's next to before `end` the best of its rare moves to settled losing piles.
 */
static Status start_segment(const Shortlists *self, const ScoreTable *table, uint64_t end) {
    MoveRank *const ranks = table->ranks;
    const uint32_t *const losing = self->losing.items;
    for (uint64_t pile = table->count; pile < end; pile++)
        ranks[pile] = NO_MOVE;
    size_t first = self->losing.count; /* of those that the move in hand reaches from the segment or later */
    for (size_t i = 0; i < self->rare.count && self->rare.items[i] < end; i++) {
        const uint64_t move = self->rare.items[i];
        while (first && losing[first - 1] + move >= table->count)
            first--;
        size_t next = first;
        for (; next < self->losing.count && losing[next] + move < end; next++)
            ranks[losing[next] + move] = better_rank(ranks[losing[next] + move], ranks[losing[next]]);
        TRY(budget_spend_inner(table->lister.context, 4 + next - first));
    }
    return OK;
}

/* Goes down the list from before `*place`, for a pile that is a move away and whose rank is below `bound`.
 * Gives that rank, or else `bound`. */
static inline MoveRank first_in_reach(const uint64_t *moves, const Shortlist *list, uint32_t pile,
                                      MoveRank bound, uint32_t *place) {
    for (; *place > list->first && list->items[*place - 1].rank < bound; --*place)
        if (bit_get(moves, pile - list->items[*place - 1].pile))
            return list->items[*place - 1].rank;
    return bound;
}

/* For a list that held no move from the pile, which is seldom by chance. Under "1,primes" a list mod 1 holds
 * 0, 4, 8, ..., and pile 5002 reaches none of them. So it seeks a multiple of the modulus that would keep
 * most of them off this pile's list; and if there is one, it ends the plan. */
static void refine_modulus(Context *context, Shortlists *self, const Shortlist *list, uint32_t pile) {
    if (pile < self->next_refining)
        return;
    self->next_refining = pile + pile / 16;
    for (uint32_t modulus = 2 * self->modulus; modulus <= LARGEST_MODULUS; modulus += self->modulus) {
        const Crowding finer = find_crowding(&self->sample, modulus);
        uint32_t kept = 0;
        for (uint32_t i = list->first; i < list->end; i++)
            kept += finer.is_crowded[(pile - list->items[i].pile) % modulus];
        budget_count(context, self->sample.count + LIST_LENGTH);
        if (kept < LIST_LENGTH / 4) {
            self->modulus = modulus;
            self->plan_end = self->next_refining = 0;
            return;
        }
    }
}

/* The least rank among the moves from the table's next pile. */
static inline Status find_best(Shortlists *self, ScoreTable *table, const Shortlist *list, uint64_t *steps,
                               MoveRank *best) {
    const uint32_t pile = (uint32_t)table->count;
    uint32_t place = list->end;
    MoveRank least =
        first_in_reach(self->moves, list, pile, better_rank(table->ranks[pile], least_winning_rank), &place);
    if (least == least_winning_rank) { /* it seems to lose, so every move counts */
        least = NO_MOVE;
        size_t i = 0;
        for (; i < self->rare.count && self->rare.items[i] <= pile; i++)
            least = better_rank(least, table->ranks[pile - self->rare.items[i]]);
        least = first_in_reach(self->moves, list, pile, least, &place);
        *steps += 2 * i;
    }
    *steps += 2 + (list->end - place) / 2;
    *best = least;
    if (least <= list->bar)
        return OK;
    refine_modulus(table->lister.context, self, list, pile);
    return best_of_all_moves(table, best);
}

static Status settle_segment(Shortlists *self, ScoreTable *table, uint64_t end, uint64_t total) {
    Context *const context = table->lister.context;
    MoveRank *const ranks = table->ranks;
    TRY(RESERVE(context, self->losing.items, self->losing.count + SEGMENT));
    TRY(start_segment(self, table, end));
    for (uint32_t pile = (uint32_t)table->count, class = pile % self->crowding.modulus;
         pile < end && self->plan_end; pile++) {
        MoveRank best;
        uint64_t steps = 0;
        TRY(find_best(self, table, &self->lists[class], &steps, &best));
        const MoveRank rank = rank_of_leaving(score_from_best(table->convention, best));
        ranks[pile] = rank;
        for (size_t i = 0;
             rank < least_winning_rank && i < self->rare.count && self->rare.items[i] < end - pile; i++)
            ranks[pile + self->rare.items[i]] = better_rank(ranks[pile + self->rare.items[i]], rank);
        file_pile(self, pile, class, rank);
        self->filed = table->count = pile + 1;
        class = class + 1 < self->crowding.modulus ? class + 1 : 0;
        TRY(budget_spend(context, steps, pile, total));
    }
    return OK;
}

Status grow_by_shortlists(ScoreTable *table, Shortlists **shortlists, uint64_t count) {
    TRY(score_table_grow(table, min_word(count, PLAIN_PILES), count));
    if (table->count >= count)
        return OK;
    TRY(ALLOCATE(table->lister.context, *shortlists, 1));
    Shortlists *const self = *shortlists;
    if (!self->modulus)
        self->modulus = first_modulus(rule_fixed_moves(table->lister.rule));
    /* Piles may be asked for one after another, and a segment takes some time to start. */
    const uint64_t goal = max_word(count, table->count + min_word(table->count / 256, SEGMENT));
    TRY(score_table_reserve(table, goal));
    while (table->count < goal) {
        if (table->count >= self->plan_end)
            TRY(plan(self, table, goal));
        const uint64_t end = min_word(min_word(goal, self->plan_end), table->count + SEGMENT);
        TRY(self->is_plain ? score_table_grow(table, end, goal) : settle_segment(self, table, end, goal));
    }
    return OK;
}
