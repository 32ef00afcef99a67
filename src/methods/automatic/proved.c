#include "methods/automatic/proved.h"

#include "base/budget.h"
#include "base/memory.h"
#include "methods/automatic/move_finder.h"
#include "methods/automatic/move_scan.h"
#include "methods/automatic/wide.h"

enum { MOST_WIDE_LETTERS = 256 };

void proved_clear(Context *context, ProvedAutomaton *proved) {
    automaton_free(context, proved->certificate.automaton);
    automaton_free(context, proved->wide);
    move_automata_free(context, &proved->moves);
    for (size_t place = 0; place < MOST_PLACES; place++)
        numeral_free(context, &proved->numerals[place]);
    release(context, proved->letters);
    move_finder_free(proved->finder);
    *proved = (ProvedAutomaton){.wide = NULL};
}

/* Each state is kept as the start of its row, which saves each step a wait. */
static Status widen(Context *context, ProvedAutomaton *proved, unsigned tracks) {
    const Automaton *const game = proved->certificate.automaton;
    const unsigned digits = digits_per_step(game->numeration, tracks, MOST_WIDE_LETTERS);
    /* Bits must divide a limb. */
    TRY(automaton_widened(context, game, game->numeration.digits == 2 ? 1U << highest_bit(digits) : digits,
                          &proved->wide));
    const Automaton *const wide = proved->wide;
    assert((uint64_t)wide->count * wide->letters <= UINT32_MAX);
    for (size_t i = 0; i < (size_t)wide->count * wide->letters; i++)
        wide->next[i] *= wide->letters;
    return OK;
}

/* In base 2 the wide digits are the piles' own bits. With a constant number of piles, the inner loops unroll.
 */
KERNEL_BODY uint32_t read_bits(const Automaton *wide, const Integers *piles, size_t count, unsigned bits) {
    const uint32_t *const next = wide->next;
    size_t limbs = 0;
    uint32_t state = 0;
    for (size_t i = 0; i < count; i++)
        limbs = max_word(limbs, mpz_size(piles->items[i]));
    while (limbs--) {
        uint64_t words[MOST_PLACES];
        for (size_t i = 0; i < count; i++)
            words[i] = mpz_getlimbn(piles->items[i], (mp_size_t)limbs);
        for (unsigned shift = 64; shift;) {
            size_t letter = 0;
            shift -= bits;
            for (size_t i = 0; i < count; i++)
                letter |= (words[i] >> shift & low_bits(bits)) << (bits * i);
            state = next[state + letter];
        }
    }
    return state;
}

static Status read_digits(Context *context, ProvedAutomaton *proved, const Integers *piles, uint32_t *state) {
    const Automaton *const wide = proved->wide;
    const Numeral *by_track[MAX_TRACKS];
    size_t length = 0;
    for (size_t i = 0; i < piles->count; i++) {
        TRY(numeral_write(context, &proved->numerals[i], piles->items[i], wide->numeration, 0));
        by_track[place_variable(i)] = &proved->numerals[i];
        length = max_word(length, proved->numerals[i].length);
    }
    TRY(write_letters(context, wide, by_track, length, &proved->letters));
    uint32_t here = 0;
    for (size_t i = 0; i < length; i++)
        here = wide->next[here + proved->letters[i]];
    *state = here;
    return OK;
}

Status proved_value(Context *context, ProvedAutomaton *proved, const Integers *piles, uint32_t *value) {
    const Automaton *const game = proved->certificate.automaton;
    uint32_t state;
    if (!proved->wide)
        TRY(widen(context, proved, (unsigned)piles->count));
    const Automaton *const wide = proved->wide;
    if (same_numeration(game->numeration, IN_BASE(2)))
        state = piles->count == 1 ? read_bits(wide, piles, 1, 8)
                : piles->count == 2
                    ? read_bits(wide, piles, 2, 4)
                    : read_bits(wide, piles, piles->count, highest_bit(wide->numeration.digits));
    else
        TRY(read_digits(context, proved, piles, &state));
    *value = wide->labels[state / wide->letters];
    return OK;
}

Status proved_next_move(Context *context, ProvedAutomaton *proved, const Integers *piles, uint32_t value,
                        MoveKey *key, bool *found) {
    if (!proved->finder)
        TRY(move_finder_new(context, &proved->moves, proved->certificate.automaton, &proved->finder));
    return find_next_move(proved->finder, piles, value, key, found);
}
