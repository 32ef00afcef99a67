/* Moves are ordered by the set of piles that they change, and then by the change in each of those in turn. So
 * for each set, and each pile of it, two automata say what taking and adding can leave there, given what is
 * left in the piles before. A scan finds the nearest such number. */
#include "methods/automatic/move_finder.h"

#include "base/memory.h"
#include "methods/automatic/move_scan.h"
#include "methods/automatic/wide.h"
#include "proof/automata/induction.h"
#include "proof/automata/linear.h"
#include "proof/automata/logic.h"
#include "proof/automata/subsets.h"

enum { TAKING, ADDING, WAYS };

/* A scan reads several digits in a step, if the game has few states. */
enum { MOST_WIDE_LETTERS = 1 << 12, FEW_STATES = 32 };

/* The moves that change just one set of piles, and leave one value. A scan has no automaton if there is no
 * such move. */
typedef struct {
    MoveScan scans[MOST_PLACES][WAYS];
} Landings;

struct MoveFinder {
    Context *context;
    const MoveAutomata *moves;
    const Automaton *game;
    unsigned digits;                /* in a step */
    Numeration numeration;          /* of those steps */
    uint8_t sets[1 << MOST_PLACES]; /* that a move may change, in order */
    size_t set_count;
    Landings **landings; /* by value, then set; NULL until they are needed */

    /* For the position in hand. */
    const Integers *piles;
    Numeral numerals[FIRST_HELPER_TRACK], bound, candidate;
    const Numeral *by_track[FIRST_HELPER_TRACK];
    mpz_t left[MOST_PLACES], number, least_change;
};

static bool comes_before(unsigned one, unsigned other) {
    return count_bits(one) != count_bits(other) ? count_bits(one) < count_bits(other)
                                                : one != other && one >> lowest_bit(one ^ other) & 1;
}

Status move_finder_new(Context *context, const MoveAutomata *moves, const Automaton *game,
                       MoveFinder **finder) {
    TRY(ALLOCATE(context, *finder, 1));
    MoveFinder *const made = *finder;
    *made = (MoveFinder){context, moves, .game = game};
    mpz_inits(made->number, made->least_change, NULL);
    for (size_t pile = 0; pile < MOST_PLACES; pile++)
        mpz_init(made->left[pile]);
    for (unsigned set = 1; set < 1U << moves->places; set++) {
        bool may_change = false;
        for (size_t i = 0; i < moves->count; i++)
            may_change = may_change || !(set & ~moves->groups[i].changed);
        if (!may_change)
            continue;
        size_t index = made->set_count++;
        for (; index && comes_before(set, made->sets[index - 1]); index--)
            made->sets[index] = made->sets[index - 1];
        made->sets[index] = (uint8_t)set;
    }
    const unsigned tracks =
        (unsigned)moves->places + (made->set_count ? count_bits(made->sets[made->set_count - 1]) : 0);
    made->digits =
        digits_per_step(game->numeration, tracks, game->count <= FEW_STATES ? MOST_WIDE_LETTERS : 1);
    made->numeration = wide_numeration(game->numeration, made->digits);
    return OK;
}

static void landings_free(Context *context, Landings *landings) {
    for (size_t i = 0; landings && i < (size_t)MOST_PLACES * WAYS; i++)
        if (landings->scans[i / WAYS][i % WAYS].automaton)
            move_scan_free(&landings->scans[i / WAYS][i % WAYS]);
    release(context, landings);
}

void move_finder_free(MoveFinder *finder) {
    if (!finder)
        return;
    Context *const context = finder->context;
    for (size_t i = 0; i < block_bytes(finder->landings) / sizeof(Landings *); i++)
        landings_free(context, finder->landings[i]);
    release(context, finder->landings);
    for (size_t track = 0; track < FIRST_HELPER_TRACK; track++)
        numeral_free(context, &finder->numerals[track]);
    numeral_free(context, &finder->bound);
    numeral_free(context, &finder->candidate);
    for (size_t pile = 0; pile < MOST_PLACES; pile++)
        mpz_clear(finder->left[pile]);
    mpz_clears(finder->number, finder->least_change, NULL);
    release(context, finder);
}

/* Where the pile gets smaller, or else larger. */
static const Automaton *changes_pile(Pool *pool, unsigned pile, bool adds) {
    return automaton_from_first_digit(pool,
                                      automaton_below(pool, form_of_track(pool, next_variable(pile) - adds),
                                                      form_of_track(pool, place_variable(pile) + adds)));
}

static const Automaton *automaton_of_set(Pool *pool, const MoveFinder *self, unsigned set, uint32_t value) {
    const Automaton *all = automaton_constant(pool, false);
    for (size_t i = 0; i < self->moves->count; i++) {
        const MoveGroup *const group = &self->moves->groups[i];
        if (set & ~group->changed)
            continue;
        const Automaton *lands = automaton_of_landings(pool, group, self->game, value, 1);
        for (unsigned rest = group->changed; rest; rest &= rest - 1) {
            const unsigned pile = lowest_bit(rest);
            const Automaton *const changes =
                automaton_or(pool, changes_pile(pool, pile, false), changes_pile(pool, pile, true));
            lands = (set >> pile & 1 ? automaton_and : automaton_and_not)(pool, lands, changes);
        }
        all = automaton_or(pool, all,
                           automaton_projected(pool, lands, 2 * tracks_of_places(group->changed & ~set)));
    }
    return all;
}

static Status make_landings(const MoveFinder *self, unsigned set, uint32_t value, Landings *landings) {
    POOL(pool, self->context, self->game->numeration);
    const Automaton *lands = automaton_of_set(&pool, self, set, value);
    while (lands && set) {
        const unsigned pile = highest_bit(set);
        for (size_t way = 0; way < WAYS; way++) {
            const Automaton *const one_way =
                automaton_and(&pool, lands, changes_pile(&pool, pile, way == ADDING));
            MoveScan *const scan = &landings->scans[pile][way];
            *scan = (MoveScan){self->context, NULL, next_variable(pile), .wants_least = way == ADDING};
            if (one_way && !automaton_accepts_nothing(one_way))
                TRY(automaton_widened(self->context, one_way, self->digits, &scan->automaton));
        }
        set &= ~(1U << pile);
        lands = set ? automaton_projected(&pool, lands, 1U << next_variable(pile)) : NULL;
    }
    return pool.status;
}

static Status need_landings(MoveFinder *self, size_t index, uint32_t value, Landings **landings) {
    const size_t slot = value * self->set_count + index;
    TRY(block_reserve(self->context, &self->landings, slot + 1, sizeof(Landings *), true));
    *landings = self->landings[slot];
    if (*landings)
        return OK;
    TRY(ALLOCATE(self->context, *landings, 1));
    const Status status = make_landings(self, self->sets[index], value, *landings);
    if (status == OK)
        self->landings[slot] = *landings;
    else
        landings_free(self->context, *landings);
    return status;
}

/* The nearest number in one direction whose change has a code above `after`, which is NULL for none. */
static Status scan_one_way(MoveFinder *self, MoveScan *scan, unsigned pile, mpz_srcptr after, bool *found) {
    const Numeration numeration = self->numeration;
    *found = false;
    self->by_track[scan->track] = after ? &self->bound : self->by_track[place_variable(pile)];
    if (after) { /* taking t has the code 2t - 1, and adding it 2t */
        mpz_add_ui(self->number, after, scan->wants_least ? 2 : 3);
        mpz_fdiv_q_2exp(self->number, self->number, 1);
        (scan->wants_least ? mpz_add : mpz_sub)(self->number, self->piles->items[pile], self->number);
        if (mpz_sgn(self->number) < 0)
            return OK;
        TRY(numeral_write(self->context, &self->bound, self->number, numeration, 0));
    }
    TRY(scan_for_number(scan, self->by_track, &self->candidate, found));
    return *found ? numeral_read(self->context, &self->candidate, numeration, self->number) : OK;
}

/* Chooses what is left of a pile. */
static Status change_pile(MoveFinder *self, Landings *landings, unsigned pile, mpz_srcptr after,
                          bool *found) {
    Numeral *const chosen = &self->numerals[next_variable(pile)];
    *found = false;
    for (MoveScan *scan = landings->scans[pile]; scan < landings->scans[pile] + WAYS; scan++) {
        bool has_one = false;
        if (scan->automaton)
            TRY(scan_one_way(self, scan, pile, after, &has_one));
        if (has_one && *found) { /* adding comes first only if it is less than what is taken */
            mpz_mul_2exp(self->least_change, self->piles->items[pile], 1);
            mpz_sub(self->least_change, self->least_change, self->left[pile]);
            has_one = compare(self->number, self->least_change) < 0;
        }
        if (!has_one)
            continue;
        const Numeral spare = *chosen;
        *chosen = self->candidate;
        self->candidate = spare;
        mpz_swap(self->left[pile], self->number);
        *found = true;
    }
    self->by_track[next_variable(pile)] = chosen;
    return OK;
}

/* The first pile of `rest` gets its least change above `after`, and each later one its least of all. */
static Status change_piles(MoveFinder *self, Landings *landings, unsigned rest, mpz_srcptr after,
                           bool *found) {
    for (*found = true; *found && rest; rest &= rest - 1, after = NULL)
        TRY(change_pile(self, landings, lowest_bit(rest), after, found));
    return OK;
}

/* The next move in the key's own set keeps as many of its first changes as it can. */
static Status go_on_from(MoveFinder *self, Landings *landings, unsigned set, const MoveKey *key,
                         bool *found) {
    const size_t width = key_width(key);
    for (size_t i = 0; i + 1 < width; i++) {
        const size_t pile = key_pile(key, i);
        key_leaves(key, i, self->piles->items[pile], self->left[pile]);
        self->by_track[next_variable(pile)] = &self->numerals[next_variable(pile)];
        TRY(numeral_write(self->context, &self->numerals[next_variable(pile)], self->left[pile],
                          self->numeration, 0));
    }
    for (size_t i = width; !*found && i-- > 0;)
        TRY(change_piles(self, landings, set & ~(unsigned)low_bits(key_pile(key, i)),
                         key->items[1 + width + i], found));
    return OK;
}

static Status write_key(const MoveFinder *self, unsigned set, MoveKey *key) {
    PileChange changes[MOST_PLACES];
    size_t count = 0;
    for (; set; set &= set - 1)
        changes[count++] =
            (PileChange){lowest_bit(set), self->piles->items[lowest_bit(set)], self->left[lowest_bit(set)]};
    return key_of_changes(self->context, changes, count, key);
}

Status find_next_move(MoveFinder *finder, const Integers *piles, uint32_t value, MoveKey *key, bool *found) {
    const size_t least_width = key->count ? key_width(key) : 0;
    unsigned own_set = 0;
    for (size_t i = 0; key->count > 1 && i < least_width; i++)
        own_set |= 1U << key_pile(key, i);
    finder->piles = piles;
    for (size_t pile = 0; pile < piles->count; pile++) {
        Numeral *const numeral = &finder->numerals[place_variable(pile)];
        finder->by_track[place_variable(pile)] = numeral;
        TRY(numeral_write(finder->context, numeral, piles->items[pile], finder->numeration, 0));
    }
    *found = false;
    for (size_t index = 0; value <= LARGEST_LABEL && index < finder->set_count; index++) {
        const unsigned set = finder->sets[index];
        Landings *landings;
        if (count_bits(set) < least_width || comes_before(set, own_set))
            continue;
        TRY(need_landings(finder, index, value, &landings));
        TRY(set == own_set ? go_on_from(finder, landings, set, key, found)
                           : change_piles(finder, landings, set, NULL, found));
        if (*found)
            return write_key(finder, set, key);
    }
    return OK;
}
