/* A prefix stands for the positions whose digits start with its own. Two prefixes get one state if the sample
 * shows no difference between them. */
#include "methods/automatic/guess.h"

#include "base/budget.h"
#include "base/memory.h"

/* A new state needs so many more digits' worth of the sample, to tell what follows it. */
enum { DIGITS_AHEAD = 2 };

typedef struct {
    Prefix places[MOST_PLACES];
    unsigned need_zero; /* a bit for each place */
} Prefixes;

typedef struct {
    Pool *pool;
    const Sample *sample;
    Prefixes *states; /* the first prefix of each */
    uint32_t *order;  /* in which the states are tried: one moves forward each time that it is chosen */
    size_t count, most;
} Guess;

/* The positions that start with a prefix and have some number of digits more form a block. These are two of
 * one shape.
 */
typedef struct {
    uint64_t starts[2][MOST_PLACES], widths[MOST_PLACES];
    uint64_t steps;
} Blocks;

/* From this place on. A cell is NULL where an earlier place is past its side. */
static bool blocks_agree(const Sample *sample, Blocks *blocks, size_t place, const uint8_t *one,
                         const uint8_t *other) {
    if (place == sample->box.count || (!one && !other))
        return (one ? *one : sample->ended) == (other ? *other : sample->ended);
    const uint64_t side = sample->box.sides[place];
    const uint64_t stride = sample->box.strides[place];
    const uint64_t starts[] = {blocks->starts[0][place], blocks->starts[1][place]};
    const uint64_t width = blocks->widths[place];
    if (place + 1 == sample->box.count && one && other && max_word(starts[0], starts[1]) + width <= side) {
        blocks->steps += 2 + width / 32;
        return memcmp(one + starts[0], other + starts[1], width) == 0;
    }
    for (uint64_t i = 0; i < width; i++, blocks->steps++)
        if (!blocks_agree(sample, blocks, place + 1,
                          one && starts[0] + i < side ? one + (starts[0] + i) * stride : NULL,
                          other && starts[1] + i < side ? other + (starts[1] + i) * stride : NULL))
            return false;
    return true;
}

static void append_zero(const Guess *guess, Prefixes *prefixes) {
    for (size_t place = 0; place < guess->sample->box.count; place++)
        prefixes->places[place] = prefix_with_digit(guess->pool->numeration, prefixes->places[place], 0);
}

/* Cuts them to where the sample can tell them apart; false if that is nowhere. `worth` is that of the
 * prefixes' last place. */
static bool find_blocks(const Sample *sample, const Prefixes *pair, Prefix worth, Blocks *blocks) {
    for (size_t place = 0; place < sample->box.count; place++) {
        const uint64_t one = blocks->starts[0][place] = pair[0].places[place].value;
        const uint64_t other = blocks->starts[1][place] = pair[1].places[place].value;
        const uint64_t start = sample->bounded >> place & 1 ? min_word(one, other) : max_word(one, other);
        if (start >= sample->box.sides[place])
            return false;
        blocks->widths[place] = min_word(pair->need_zero >> place & 1 ? worth.lower : worth.value,
                                         sample->box.sides[place] - start);
    }
    return true;
}

static bool look_alike(const Guess *guess, const Prefixes *one, const Prefixes *other) {
    const Sample *const sample = guess->sample;
    const Numeration numeration = guess->pool->numeration;
    Prefixes pair[] = {*one, *other};
    Blocks blocks;
    bool are_alike = one->need_zero == other->need_zero;
    blocks.steps = 4;
    for (Prefix worth = {1, numeration.is_quadratic};
         are_alike && worth.value < sample->box.cells * numeration.digits &&
         find_blocks(sample, pair, worth, &blocks);
         worth = prefix_with_digit(numeration, worth, 0)) {
        are_alike = blocks_agree(sample, &blocks, 0, sample->values, sample->values);
        append_zero(guess, &pair[0]);
        append_zero(guess, &pair[1]);
        blocks.steps += 4;
    }
    budget_count(guess->pool->context, blocks.steps);
    return are_alike;
}

static bool has_room(const Guess *guess, Prefixes prefixes) {
    const Sample *const sample = guess->sample;
    Prefix worth = {1, guess->pool->numeration.is_quadratic};
    for (size_t i = 0; i < DIGITS_AHEAD; i++) {
        append_zero(guess, &prefixes);
        worth = prefix_with_digit(guess->pool->numeration, worth, 0);
    }
    for (size_t place = 0; place < sample->box.count; place++)
        if (!(sample->bounded >> place & 1) &&
            prefixes.places[place].value + worth.value > sample->box.sides[place])
            return false;
    return guess->count < guess->most;
}

/* A key is the number of a state. */
static Status step_prefix(void *data, Key state, const uint8_t *digits, KeyBuffer *next) {
    Guess *const guess = data;
    Context *const context = guess->pool->context;
    const Numeration numeration = guess->pool->numeration;
    Prefixes longer = {.need_zero = 0};
    bool is_zero = !state.words[0];
    for (size_t place = 0; place < guess->sample->box.count; place++) {
        const uint8_t digit = digits[place_variable(place)];
        longer.places[place] =
            prefix_with_digit(numeration, guess->states[state.words[0]].places[place], digit);
        longer.need_zero |= (unsigned)needs_zero_after(numeration, digit) << place;
        is_zero = is_zero && !digit;
    }
    if (is_zero)
        return key_push(context, next, 0);
    for (size_t i = 0; i < guess->count; i++) {
        const uint32_t like = guess->order[i];
        if (!look_alike(guess, &guess->states[like], &longer))
            continue;
        guess->order[i] = guess->order[i / 2];
        guess->order[i / 2] = like;
        return key_push(context, next, like);
    }
    if (!has_room(guess, longer))
        return UNDECIDED(context, "the table shows no automaton");
    TRY(RESERVE(context, guess->states, guess->count + 1));
    TRY(RESERVE(context, guess->order, guess->count + 1));
    guess->order[guess->count] = (uint32_t)guess->count;
    guess->states[guess->count] = longer;
    return key_push(context, next, guess->count++);
}

static uint32_t value_of_prefix(void *data, Key state) {
    const Guess *const guess = data;
    const Box *const box = &guess->sample->box;
    int64_t places[MOST_TABLE_PILES];
    for (size_t place = 0; place < box->count; place++)
        places[place] = (int64_t)guess->states[state.words[0]].places[place].value;
    return box_holds(box, places) ? guess->sample->values[box_cell(box, places)] : guess->sample->ended;
}

/* Digits that are no numeral may have any label. Most positions win, so a win lets the most states merge. */
const Automaton *guess_automaton(Pool *pool, const Sample *sample, size_t most_states) {
    Guess guess = {pool, sample, .count = 1, .most = most_states};
    pool_accepts(pool, RESERVE(pool->context, guess.states, 1));
    pool_accepts(pool, RESERVE(pool->context, guess.order, 1));
    const Automaton *const game =
        build_automaton(pool, &(AutomatonSpec){tracks_of_places(low_bits(sample->box.count)),
                                               {&(uint64_t){0}, 1},
                                               step_prefix,
                                               value_of_prefix,
                                               &guess,
                                               1});
    release(pool->context, guess.states);
    release(pool->context, guess.order);
    return game;
}
