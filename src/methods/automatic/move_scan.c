/* The number's digits are chosen from the first on. A candidate is the first digits of a number that might
 * do. All that matters of it is the state to which it leads the automaton, so for each state only the best is
 * kept. A list holds the candidates' states from the best down, after a word that says whether the first has
 * just the digits of the bound so far. */
#include "methods/automatic/move_scan.h"

#include "base/budget.h"
#include "base/memory.h"

enum { MOST_KEPT_WORDS = 1 << 22, DIGIT_BITS = 8 };

/* The numbers of the first two lists. */
enum { EMPTY_LIST, FIRST_LIST };

static void forget_lists(MoveScan *scan) {
    interner_free(scan->context, &scan->lists);
    release(scan->context, scan->exits);
    scan->exits = NULL;
    scan->transitions.length = 0;
}

void move_scan_free(MoveScan *scan) {
    forget_lists(scan);
    automaton_free(scan->context, scan->automaton);
    release(scan->context, scan->next.words);
    release(scan->context, scan->transitions.words);
    release(scan->context, scan->path);
}

Status write_letters(Context *context, const Automaton *automaton, const Numeral *const *by_track,
                     size_t length, uint32_t **letters) {
    TRY(RESERVE(context, *letters, length + 1));
    memset(*letters, 0, length * sizeof **letters);
    for (unsigned rest = automaton->tracks, weight = 1; rest;
         rest &= rest - 1, weight *= automaton->numeration.digits) {
        const size_t own = by_track[lowest_bit(rest)]->length;
        const uint8_t *restrict const digits = by_track[lowest_bit(rest)]->digits;
        uint32_t *restrict const last = *letters + length - own;
        for (size_t i = 0; i < own; i++)
            last[i] += weight * digits[i];
    }
    return OK;
}

static Status add_list(MoveScan *scan, Key list, uint32_t *number) {
    TRY(RESERVE(scan->context, scan->exits, ((size_t)scan->lists.count + 1) * scan->automaton->letters));
    return interner_add(scan->context, &scan->lists, list, number);
}

/* A candidate with just the digits of the bound can't be followed by any digit beyond the bound's next one.
 * So it doesn't make a worse candidate with the same state needless, and is passed over here. */
static bool is_listed(const KeyBuffer *list, uint64_t candidate) {
    for (size_t i = 1 + list->words[0]; i < list->length; i++)
        if (list->words[i] == candidate)
            return true;
    return false;
}

/* The digits before those that are given stand beside zeros. The least number has the fewest that reach their
 * state. */
static Status count_spare_digits(MoveScan *scan) {
    const Automaton *const automaton = scan->automaton;
    const uint32_t weight = track_weight(automaton, scan->track);
    KeyBuffer *const met =
        &scan->next; /* the start, and then each state that digits with no zero in front reach */
    met->length = scan->spare_digits = 0;
    TRY(key_push(scan->context, met, 0));
    for (size_t first = 0, end = 1; first < end; first = end, end = met->length) {
        for (size_t i = first; i < end; i++)
            for (uint32_t digit = !i; digit < automaton->numeration.digits; digit++) {
                const uint32_t state = automaton_step(automaton, (uint32_t)met->words[i], digit * weight);
                if (state != scan->stuck && !is_listed(met, state))
                    TRY(key_push(scan->context, met, state));
            }
        scan->spare_digits += met->length > end;
    }
    return OK;
}

static Status start_lists(MoveScan *scan) {
    uint32_t number;
    forget_lists(scan);
    scan->stuck = stuck_state(scan->automaton);
    if (scan->wants_least)
        TRY(count_spare_digits(scan));
    TRY(add_list(scan, (Key){(const uint64_t[]){false}, 1}, &number));
    return add_list(scan, (Key){(const uint64_t[]){true, 0}, 2}, &number);
}

static Status add_transition(MoveScan *scan, uint32_t from, uint32_t letter) {
    const Automaton *const automaton = scan->automaton;
    const uint32_t digits = automaton->numeration.digits;
    const uint32_t weight = track_weight(automaton, scan->track);
    const uint32_t bound = letter / weight % digits;
    const Key list = interner_key(&scan->lists, from);
    const size_t start = max_word(scan->transitions.length, 1);
    if (start > UINT32_MAX || scan->lists.count >= UINT32_MAX / automaton->letters)
        return over_memory_limit(scan->context);
    scan->transitions.length = start;
    scan->next.length = 0;
    TRY(key_push(scan->context, &scan->transitions, 0));
    TRY(key_push(scan->context, &scan->next, false));
    for (size_t i = 1; i < list.length; i++) {
        const bool is_tight = i == 1 && list.words[0];
        for (uint32_t rank = 0; rank < digits; rank++) {
            const uint32_t digit = scan->wants_least ? rank : digits - 1 - rank;
            const uint32_t state =
                automaton_step(automaton, (uint32_t)list.words[i], letter - bound * weight + digit * weight);
            if ((is_tight && (scan->wants_least ? digit < bound : digit > bound)) || state == scan->stuck ||
                is_listed(&scan->next, state))
                continue;
            scan->next.words[0] |= is_tight && digit == bound;
            TRY(key_push(scan->context, &scan->next, state));
            TRY(key_push(scan->context, &scan->transitions, i << DIGIT_BITS | digit));
        }
    }
    uint32_t to;
    TRY(budget_spend_inner(scan->context, list.length * digits * (4 + scan->next.length)));
    TRY(add_list(scan, key_of(&scan->next), &to));
    scan->exits[(size_t)from * automaton->letters + letter] =
        (ListExit){(uint32_t)start, to * automaton->letters};
    return OK;
}

static Status go_forward(MoveScan *scan, size_t length, uint32_t *last) {
    const uint32_t letters = scan->automaton->letters;
    assert(letters > 0);
    uint32_t *const path = scan->path;
    uint32_t row = FIRST_LIST * letters;
    for (size_t i = 0; i < length && row != EMPTY_LIST; i++) {
        const size_t exit = (size_t)row + path[i];
        if (!scan->exits[exit].transition)
            TRY(add_transition(scan, row / letters, path[i]));
        const ListExit taken = scan->exits[exit];
        path[i] = taken.transition;
        row = taken.row;
    }
    *last = row / letters;
    return budget_spend_inner(scan->context, length);
}

Status scan_for_number(MoveScan *scan, const Numeral *const *by_track, Numeral *result, bool *found) {
    const Automaton *const automaton = scan->automaton;
    if (scan->lists.count <= FIRST_LIST ||
        scan->transitions.length + (size_t)scan->lists.count * automaton->letters > MOST_KEPT_WORDS)
        TRY(start_lists(scan));
    size_t length = 0;
    for (unsigned rest = automaton->tracks; rest; rest &= rest - 1)
        length = max_word(length, by_track[lowest_bit(rest)]->length + scan->spare_digits);
    uint32_t last = EMPTY_LIST;
    TRY(write_letters(scan->context, automaton, by_track, length, &scan->path));
    TRY(go_forward(scan, length, &last));
    const Key list = interner_key(&scan->lists, last);
    size_t place = 1;
    while (place < list.length && !automaton->labels[list.words[place]])
        place++;
    *found = place < list.length;
    if (!*found)
        return OK;
    TRY(RESERVE(scan->context, result->digits, length + 1));
    result->length = length;
    const uint64_t *const transitions = scan->transitions.words;
    const uint32_t *const path = scan->path;
    for (uint8_t *const digits = result->digits; length--;) {
        const uint64_t origin = transitions[path[length] + place];
        digits[length] = (uint8_t)origin;
        place = origin >> DIGIT_BITS;
    }
    return OK;
}
