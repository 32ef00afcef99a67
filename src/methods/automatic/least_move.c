/* The least move to a value, among any number of moves. It leaves the greatest pile, whose digits are chosen
 * from the first on, and which may not exceed a bound: the pile less the least amount that is wanted.
 *
 * A candidate is the first digits of a pile that might be left. All that matters of it is the pair of states
 * to which it leads the two automata, so for each pair only the greatest is kept. A list holds the candidates
 * from the greatest down, after a word that says whether the first has just the digits of the bound so far.
 */
#include "methods/automatic/automatic.h"

enum { MOST_KEPT_WORDS = 1 << 22, DIGIT_BITS = 8 };

void move_scan_clear(MoveScan *scan) {
    Context *const context = scan->context;
    interner_free(context, &scan->lists);
    release(context, scan->next.words);
    release(context, scan->exits);
    release(context, scan->transitions.words);
    release(context, scan->path);
    numeral_free(context, &scan->pile);
    numeral_free(context, &scan->left);
    *scan = (MoveScan){context, .automata = scan->automata};
}

static Status add_list(MoveScan *scan, Key list, uint32_t *number) {
    TRY(interner_add(scan->context, &scan->lists, list, number));
    return RESERVE(scan->context, scan->exits, (size_t)scan->lists.count * scan->automata.moves->letters);
}

/* A candidate with just the digits of the bound can't be followed by any digit above the bound's next one. So
 * it doesn't make a smaller candidate with the same states needless, and is passed over here. */
static bool is_listed(const KeyBuffer *list, uint64_t candidate) {
    for (size_t i = 1 + list->words[0]; i < list->length; i++)
        if (list->words[i] == candidate)
            return true;
    return false;
}

static Status add_transition(MoveScan *scan, uint32_t from, uint32_t digit, uint32_t bound) {
    const Automaton *const game = scan->automata.game;
    const Automaton *const moves = scan->automata.moves;
    const uint32_t stuck = stuck_state(moves);
    const Key list = interner_key(&scan->lists, from);
    const size_t start = max_word(scan->transitions.length, 1);
    if (start > UINT32_MAX)
        return over_memory_limit(scan->context);
    scan->transitions.length = start;
    scan->next.length = 0;
    TRY(key_push(scan->context, &scan->transitions, 0));
    TRY(key_push(scan->context, &scan->next, false));
    for (size_t i = 1; i < list.length; i++) {
        const bool is_tight = i == 1 && list.words[0];
        for (uint32_t left = is_tight ? bound + 1 : game->base; left-- > 0;) {
            const uint64_t move =
                automaton_step(moves, (uint32_t)(list.words[i] >> 32), digit + game->base * left);
            const uint64_t candidate = move << 32 | automaton_step(game, (uint32_t)list.words[i], left);
            if (move == stuck || is_listed(&scan->next, candidate))
                continue;
            scan->next.words[0] |= is_tight && left == bound;
            TRY(key_push(scan->context, &scan->next, candidate));
            TRY(key_push(scan->context, &scan->transitions, i << DIGIT_BITS | left));
        }
    }
    uint32_t to;
    TRY(budget_spend_inner(scan->context, moves->count + list.length * game->base * (4 + scan->next.length)));
    TRY(add_list(scan, key_of(&scan->next), &to));
    scan->transitions.words[start] = to;
    scan->exits[(size_t)from * moves->letters + digit + (size_t)game->base * bound] = (uint32_t)start;
    return OK;
}

static Status go_forward(MoveScan *scan, uint32_t *last) {
    const uint8_t *const digits = scan->pile.digits;
    const uint8_t *const bounds = scan->left.digits;
    const size_t letters = scan->automata.moves->letters;
    const size_t base = scan->automata.game->base;
    TRY(RESERVE(scan->context, scan->path, scan->pile.length));
    TRY(add_list(scan, (Key){(const uint64_t[]){true, 0}, 2}, last));
    uint32_t list = *last;
    for (size_t i = 0; i < scan->pile.length; i++) {
        const size_t exit = list * letters + digits[i] + base * bounds[i];
        if (!scan->exits[exit])
            TRY(add_transition(scan, list, digits[i], bounds[i]));
        scan->path[i] = scan->exits[exit];
        list = (uint32_t)scan->transitions.words[scan->path[i]];
    }
    *last = list;
    return budget_spend_inner(scan->context, scan->pile.length);
}

Status scan_for_move(MoveScan *scan, mpz_srcptr pile, uint32_t value, mpz_ptr take, bool *found) {
    const uint32_t base = scan->automata.game->base;
    INTEGER(left);
    *found = false;
    mpz_sub(left, pile, take);
    if (mpz_sgn(left) < 0)
        return OK;
    if (scan->transitions.length > MOST_KEPT_WORDS)
        move_scan_clear(scan);
    TRY(numeral_write(scan->context, &scan->pile, pile, base, 1));
    TRY(numeral_write(scan->context, &scan->left, left, base, scan->pile.length));
    assert(scan->left.length == scan->pile.length);
    uint32_t last;
    TRY(go_forward(scan, &last));
    const Key list = interner_key(&scan->lists, last);
    size_t place = 1;
    while (place < list.length && (!scan->automata.moves->labels[list.words[place] >> 32] ||
                                   scan->automata.game->labels[(uint32_t)list.words[place]] != value))
        place++;
    *found = place < list.length;
    for (size_t i = scan->pile.length; *found && i-- > 0;) {
        const uint64_t origin = scan->transitions.words[scan->path[i] + place];
        scan->left.digits[i] = (uint8_t)origin;
        place = origin >> DIGIT_BITS;
    }
    numeral_read(&scan->left, base, left);
    mpz_sub(take, pile, left);
    return OK;
}
