/* The least move leaves the greatest pile. A candidate is the first digits of such a pile, known by the
 * states to which they lead the moves and the game. Of those with the same states only the greatest is kept.
 * A list holds them from the greatest down; its first word says whether its first candidate still equals the
 * bound. */
#include "methods/automatic/least_move.h"

#include "base/budget.h"
#include "base/memory.h"
#include "proof/automata/induction.h"

enum { MOST_KEPT_WORDS = 1 << 22, DIGIT_BITS = 8 };

void move_scan_free(Context *context, MoveScan *scan) {
    interner_free(context, &scan->lists);
    release(context, scan->next.words);
    release(context, scan->exits);
    release(context, scan->passages);
    release(context, scan->origins.words);
    release(context, scan->path);
    numeral_free(context, &scan->pile);
    numeral_free(context, &scan->left);
    *scan = (MoveScan){0};
}

typedef struct {
    Context *context;
    MoveScan *scan;
    const Automaton *game, *moves;
} Scanning;

static Status add_list(const Scanning *work, Key list, uint32_t *number) {
    TRY(interner_add(work->context, &work->scan->lists, list, number));
    return RESERVE(work->context, work->scan->exits, (size_t)work->scan->lists.count * work->moves->letters);
}

/* One that equals the bound has fewer ways to go on, so it stands for no other. */
static bool is_listed(const KeyBuffer *list, uint64_t candidate) {
    for (size_t i = 1 + list->words[0]; i < list->length; i++)
        if (list->words[i] == candidate)
            return true;
    return false;
}

static Status add_passage(const Scanning *work, uint32_t from, uint32_t digit, uint32_t bound) {
    MoveScan *const scan = work->scan;
    const uint32_t base = work->game->base;
    const uint32_t stuck = stuck_state(work->moves);
    const Key list = interner_key(&scan->lists, from);
    Passage passage = {.origins = scan->origins.length};
    scan->next.length = 0;
    TRY(key_push(work->context, &scan->next, false));
    for (size_t i = 1; i < list.length; i++) {
        const bool is_tight = i == 1 && list.words[0];
        for (uint32_t left = is_tight ? bound + 1 : base; left-- > 0;) {
            const uint64_t move =
                automaton_step(work->moves, (uint32_t)(list.words[i] >> 32), digit + base * left);
            const uint64_t candidate = move << 32 | automaton_step(work->game, (uint32_t)list.words[i], left);
            if (move == stuck || is_listed(&scan->next, candidate))
                continue;
            scan->next.words[0] |= is_tight && left == bound;
            TRY(key_push(work->context, &scan->next, candidate));
            TRY(key_push(work->context, &scan->origins, i << DIGIT_BITS | left));
        }
    }
    TRY(budget_spend_inner(work->context, work->moves->count + list.length * base * (4 + scan->next.length)));
    TRY(add_list(work, key_of(&scan->next), &passage.to));
    TRY(RESERVE(work->context, scan->passages, (size_t)scan->passage_count + 1));
    scan->passages[scan->passage_count++] = passage;
    scan->exits[(size_t)from * work->moves->letters + digit + (size_t)base * bound] = scan->passage_count;
    return OK;
}

static Status go_forward(const Scanning *work, uint32_t *last) {
    MoveScan *const scan = work->scan;
    const uint8_t *const digits = scan->pile.digits;
    const uint8_t *const bounds = scan->left.digits;
    const size_t letters = work->moves->letters;
    const size_t base = work->game->base;
    TRY(RESERVE(work->context, scan->path, scan->pile.length));
    TRY(add_list(work, (Key){(const uint64_t[]){true, 0}, 2}, last));
    uint32_t list = *last;
    for (size_t i = 0; i < scan->pile.length; i++) {
        const size_t exit = list * letters + digits[i] + base * bounds[i];
        if (!scan->exits[exit])
            TRY(add_passage(work, list, digits[i], bounds[i]));
        scan->path[i] = scan->exits[exit] - 1;
        list = scan->passages[scan->path[i]].to;
    }
    *last = list;
    return budget_spend_inner(work->context, scan->pile.length);
}

Status scan_for_move(Context *context, MoveScan *scan, const ProvedAutomaton *automata, mpz_srcptr pile,
                     uint32_t value, mpz_ptr take, bool *found) {
    const Scanning work = {context, scan, automata->game, automata->moves};
    const uint32_t base = work.game->base;
    INTEGER(left);
    *found = false;
    mpz_sub(left, pile, take);
    if (mpz_sgn(left) < 0)
        return OK;
    if (scan->origins.length > MOST_KEPT_WORDS)
        move_scan_free(context, scan);
    TRY(numeral_write(context, &scan->pile, pile, base, 1));
    TRY(numeral_write(context, &scan->left, left, base, scan->pile.length));
    assert(scan->left.length == scan->pile.length);
    uint32_t last;
    TRY(go_forward(&work, &last));
    const Key list = interner_key(&scan->lists, last);
    size_t place = 1;
    while (place < list.length && (!work.moves->labels[list.words[place] >> 32] ||
                                   work.game->labels[(uint32_t)list.words[place]] != value))
        place++;
    *found = place < list.length;
    for (size_t i = scan->pile.length; *found && i-- > 0;) {
        const uint64_t origin = scan->origins.words[scan->passages[scan->path[i]].origins + place - 1];
        scan->left.digits[i] = (uint8_t)origin;
        place = origin >> DIGIT_BITS;
    }
    numeral_read(&scan->left, base, left);
    mpz_sub(take, pile, left);
    return OK;
}
