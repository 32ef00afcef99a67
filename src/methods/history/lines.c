#include "methods/history/lines.h"

#include "analysis/moves_at.h"
#include "analysis/runs.h"
#include "base/bits.h"
#include "base/budget.h"
#include "base/interner.h"
#include "rule/turns.h"

enum { LARGEST_PILE = 10000000, KEPT_LISTS = 1 << 16, MOST_TRIES = 1 << 26 };

/* 64 positions of a line; one that is in neither word isn't settled. */
typedef struct {
    uint64_t wins, loses;
} LineBlock;

/* A line holds the positions that the moves from one position may leave, all at one turn. If the rule reads
 * `last`, they are what is left of one pile, by the amount taken. Otherwise they are all the piles, by size.
 */
typedef struct {
    uint32_t line, place;
} Cell;

typedef struct {
    uint32_t pile, last;
    uint64_t turn;
    Cell cell; /* where its outcome goes */
} LinePosition;

/* The moves after one history, up to `limit`, where they don't depend on the pile. */
typedef struct {
    uint64_t last, turn, limit;
    Runs moves;
} KeptMoves;

struct Lines {
    Context *context;
    const Rule *rule;
    Convention convention;
    TurnCycle turns;
    Interner keys;
    LineBlock **blocks; /* by line */
    KeptMoves *kept;
    MoveList list;
    Runs listed;
    LinePosition *path;
    uint64_t settled;
};

Status lines_new(Context *context, const Rule *rule, Convention convention, Lines **lines) {
    TurnCycle turns;
    TRY(find_turn_cycle(context, rule_definition(rule), &turns));
    TRY(ALLOCATE(context, *lines, 1));
    **lines = (Lines){context, rule, convention, .turns = turns};
    move_list_init(&(*lines)->list, context, &rule->history->in_force);
    return OK;
}

void lines_free(Lines *lines) {
    if (!lines)
        return;
    Context *const context = lines->context;
    for (uint32_t line = 0; line < lines->keys.count; line++)
        release(context, lines->blocks[line]);
    for (size_t i = 0; i < block_bytes(lines->kept) / sizeof *lines->kept; i++)
        release(context, lines->kept[i].moves.items);
    interner_free(context, &lines->keys);
    move_list_clear(&lines->list);
    release(context, lines->blocks);
    release(context, lines->kept);
    release(context, lines->listed.items);
    release(context, lines->path);
    release(context, lines);
}

/* Some may exceed the pile. */
static Status find_moves(Lines *self, uint64_t pile, History history, Runs *moves) {
    *moves = (Runs){0};
    if (!pile)
        return OK;
    const uint64_t last = clamp_to_word(history.last, UINT64_MAX);
    const size_t slot = (last * max_word(self->turns.cycle, 1) + history.moves_made) % KEPT_LISTS;
    TRY(RESERVE(self->context, self->kept, slot + 1));
    KeptMoves *const kept = &self->kept[slot];
    *moves = kept->moves;
    if (kept->last == last && kept->turn == history.moves_made && kept->limit >= pile)
        return OK;
    const Rule *in_force;
    TRY(rule_in_force(self->context, self->rule, history, &in_force));
    const bool is_kept = rule_fixed_moves(in_force) && last < UINT64_MAX;
    kept->limit = is_kept ? 0 : kept->limit;
    Runs *const runs = is_kept ? &kept->moves : &self->listed;
    const Spans *const spans = &self->list.moves;
    runs->count = 0;
    TRY(list_moves_at(&self->list, WORD(is_kept ? 2 * pile : pile), MOST_TRIES));
    for (size_t i = 0; i < spans->count; i++)
        TRY(runs_add(self->context, runs, mpz_get_ui(spans->items[i].first),
                     mpz_get_ui(spans->items[i].last)));
    if (is_kept)
        *kept = (KeptMoves){last, history.moves_made, 2 * pile, kept->moves};
    *moves = *runs;
    return OK;
}

static uint64_t turn_after(const Lines *self, History history) {
    return first_like_turn(self->turns, history_after(self->rule->syntax, history, history.last).moves_made);
}

/* The line that the moves lead to. */
static Status find_line(Lines *self, uint64_t pile, History history, uint32_t *line) {
    const uint64_t words[] = {self->rule->syntax->reads_last ? pile : 0, turn_after(self, history)};
    TRY(RESERVE(self->context, self->blocks, (size_t)self->keys.count + 1));
    return interner_add(self->context, &self->keys, (Key){words, COUNT_OF(words)}, line);
}

static LineBlock block_at(const Lines *self, uint32_t line, uint64_t place) {
    const LineBlock *const blocks = self->blocks[line];
    return place / 64 < block_bytes(blocks) / sizeof *blocks ? blocks[place / 64] : (LineBlock){0};
}

/* The first place from `first` on that isn't known to win; it may lie past `last`. */
static uint64_t first_not_winning(const Lines *self, uint32_t line, uint64_t first, uint64_t last) {
    uint64_t open = ~block_at(self, line, first).wins >> first % 64;
    while (!open && (first = round_up(first + 1, 64)) <= last)
        open = ~block_at(self, line, first).wins;
    return open ? first + lowest_bit(open) : first;
}

static LinePosition position_at(const Lines *self, uint64_t pile, History history, Cell cell) {
    const bool reads_last = self->rule->syntax->reads_last;
    return (LinePosition){reads_last ? (uint32_t)pile - cell.place : cell.place, reads_last ? cell.place : 0,
                          turn_after(self, history), cell};
}

/* Settles the position, or else gives one that must be settled first. */
static Status try_moves(Lines *self, uint64_t pile, History history, bool *wins, bool *is_settled,
                        LinePosition *next) {
    Runs moves;
    uint32_t line;
    TRY(find_moves(self, pile, history, &moves));
    moves = runs_starting_within(&moves, pile);
    *is_settled = true;
    *wins = !moves.count && self->convention == CONVENTION_MISERE;
    TRY(find_line(self, pile, history, &line));
    for (size_t i = 0; *is_settled && !*wins && i < moves.count; i++) {
        const Run taken = {moves.items[i].first, min_word(moves.items[i].last, pile)};
        const Run places =
            self->rule->syntax->reads_last ? taken : (Run){pile - taken.last, pile - taken.first};
        const uint64_t place = first_not_winning(self, line, places.first, places.last);
        budget_count(self->context, 2 + (place - places.first) / 64);
        if (place > places.last)
            continue;
        *is_settled = *wins = block_at(self, line, place).loses >> place % 64 & 1;
        *next = position_at(self, pile, history, (Cell){line, (uint32_t)place});
    }
    return budget_spend(self->context, 16, self->settled, NO_KNOWN_END);
}

/* The path is kept by hand, as it may be as long as the pile is large. */
static Status settle(Lines *self, LinePosition position) {
    for (size_t depth = 0;;) {
        bool wins;
        bool is_settled;
        TRY(RESERVE(self->context, self->path, depth + 1));
        self->path[depth] = position;
        TRY(try_moves(self, position.pile, (History){WORD(position.last), position.turn}, &wins, &is_settled,
                      &position));
        if (!is_settled) {
            depth++;
            continue;
        }
        const Cell cell = self->path[depth].cell;
        TRY(RESERVE(self->context, self->blocks[cell.line], cell.place / 64 + 1));
        LineBlock *const block = &self->blocks[cell.line][cell.place / 64];
        *(wins ? &block->wins : &block->loses) |= (uint64_t)1 << cell.place % 64;
        self->settled++;
        if (!depth)
            return OK;
        position = self->path[--depth];
    }
}

Status lines_wins(Lines *lines, mpz_srcptr pile, History history, bool *wins) {
    if (mpz_cmp_ui(pile, LARGEST_PILE) > 0)
        return UNDECIDED(
            lines->context,
            "no theorem here covers this rule with history, and its table takes piles of at most %d",
            LARGEST_PILE);
    history.moves_made = first_like_turn(lines->turns, history.moves_made);
    for (bool is_settled = false; !is_settled;) {
        LinePosition next;
        TRY(try_moves(lines, mpz_get_ui(pile), history, wins, &is_settled, &next));
        if (!is_settled)
            TRY(settle(lines, next));
    }
    return OK;
}
