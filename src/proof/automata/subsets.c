/* A key is a set of states, a bit for each. */
#include "proof/automata/subsets.h"

#include "base/budget.h"
#include "base/memory.h"

static size_t set_length(const Automaton *of) {
    return of->count / 64 + 1;
}

/* Gives its words. */
static Status append_empty_set(Context *context, size_t length, KeyBuffer *key, uint64_t **set) {
    TRY(RESERVE(context, key->words, key->length + length));
    *set = memset(key->words + key->length, 0, length * sizeof *key->words);
    key->length += length;
    return OK;
}

/* Adds the states that the set leads to, whatever the dropped tracks hold. It may add to the set itself. */
static void follow(const Projection *self, Key set, uint32_t letter, uint64_t *reached) {
    uint64_t steps = 0;
    for (uint32_t word = 0; word < set.length; word++)
        for (uint64_t rest = set.words[word]; rest; rest &= rest - 1, steps += self->guess_count) {
            const uint32_t *const row =
                self->of->next + (size_t)(64 * word + lowest_bit(rest)) * self->of->letters + letter;
            for (uint32_t i = 0; i < self->guess_count; i++)
                if (row[self->guesses[i]] != self->stuck)
                    bit_set(reached, row[self->guesses[i]]);
        }
    budget_count(self->context, steps / 2);
}

static Status step_guessing(void *data, Key set, const uint8_t *digits, KeyBuffer *next) {
    const Projection *const self = data;
    uint64_t *reached;
    TRY(append_empty_set(self->context, set.length, next, &reached));
    follow(self, set, automaton_letter(self->of, digits), reached); /* the dropped tracks hold 0 there */
    return OK;
}

static uint32_t label_of_set(void *data, Key set) {
    const Projection *const self = data;
    uint32_t label = 0;
    for (uint32_t word = 0; word < set.length; word++)
        for (uint64_t rest = set.words[word]; rest; rest &= rest - 1)
            label |= self->labels[64 * word + lowest_bit(rest)];
    return label;
}

/* A dropped number may be longer than the others. From the first digit, it then starts while they hold zeros.
 */
static Status start_after_zeros(const Projection *self) {
    const Key start = self->spec.start;
    for (uint64_t size = 0, before = 1; size != before;) {
        follow(self, start, 0, self->start);
        before = size;
        size = 0;
        for (size_t i = 0; i < start.length; i++)
            size += count_bits(start.words[i]);
        TRY(budget_spend(self->context, start.length, 0, END_UNCOUNTED));
    }
    return OK;
}

/* From the last digit, it goes on while they do. */
static Status end_after_zeros(const Projection *self) {
    for (bool grew = true; grew;) {
        grew = false;
        for (uint32_t state = self->of->count; state-- > 0;)
            for (uint32_t i = 0; i < self->guess_count; i++) {
                const uint32_t later = self->labels[automaton_step(self->of, state, self->guesses[i])];
                grew = grew || later & ~self->labels[state];
                self->labels[state] |= later;
            }
        TRY(budget_spend(self->context, (uint64_t)self->of->count * self->guess_count, 0, END_UNCOUNTED));
    }
    return OK;
}

static Status prepare(Projection *self, unsigned tracks, bool is_from_first_digit) {
    const Automaton *const of = self->of;
    uint8_t digits[MAX_TRACKS] = {0};
    TRY(ALLOCATE(self->context, self->start, set_length(of)));
    TRY(ALLOCATE(self->context, self->labels, of->count));
    TRY(ALLOCATE(self->context, self->guesses, of->letters));
    memcpy(self->labels, of->labels, of->count * sizeof *of->labels);
    do
        self->guesses[self->guess_count++] = automaton_letter(of, digits);
    while (next_digits(of->numeration, of->tracks & tracks, digits));
    bit_set(self->start, 0);
    self->stuck = stuck_state(of);
    self->spec = (AutomatonSpec){
        of->tracks & ~tracks, {self->start, set_length(of)}, step_guessing, label_of_set, .data = self};
    return is_from_first_digit ? start_after_zeros(self) : end_after_zeros(self);
}

bool projection_open(Pool *pool, Projection *projection, const Automaton *of, unsigned tracks) {
    *projection = (Projection){.context = pool->context, .of = of};
    return of && pool_accepts(pool, prepare(projection, tracks, true));
}

void projection_clear(Projection *projection) {
    release(projection->context, projection->start);
    release(projection->context, projection->labels);
    release(projection->context, projection->guesses);
}

static const Automaton *project(Pool *pool, const Automaton *of, unsigned tracks, bool is_from_first_digit) {
    if (!of || !(of->tracks & tracks))
        return of;
    __attribute__((cleanup(projection_clear))) Projection projection = {.context = pool->context, .of = of};
    return pool_accepts(pool, prepare(&projection, tracks, is_from_first_digit))
               ? build_automaton(pool, &projection.spec)
               : NULL;
}

const Automaton *automaton_projected(Pool *pool, const Automaton *of, unsigned tracks) {
    return project(pool, of, tracks, true);
}

/* One track at a time, so that states are merged in between. */
const Automaton *automaton_exists(Pool *pool, const Automaton *condition, unsigned tracks) {
    while (condition && condition->tracks & tracks)
        condition = project(pool, condition, 1U << highest_bit(condition->tracks & tracks),
                            pool->numeration.is_quadratic);
    return condition;
}

static Status step_back(void *data, Key set, const uint8_t *digits, KeyBuffer *next) {
    const Projection *const self = data;
    const uint32_t letter = automaton_letter(self->of, digits);
    uint64_t *before;
    TRY(append_empty_set(self->context, set.length, next, &before));
    for (uint32_t state = 0; state < self->of->count; state++)
        before[state / 64] |= (uint64_t)bit_get(set.words, automaton_step(self->of, state, letter))
                              << state % 64;
    budget_count(self->context, self->of->count / 2);
    return OK;
}

static uint32_t holds_first_state(void *data, Key set) {
    (void)data;
    return set.words[0] & 1;
}

/* A state is the set of old states from which the digits so far are accepted. Two such sets never accept the
 * same numbers, since every old state can be reached; so there is nothing to merge (Brzozowski). */
const Automaton *automaton_from_first_digit(Pool *pool, const Automaton *condition) {
    if (!condition || pool->numeration.is_quadratic)
        return condition;
    __attribute__((cleanup(projection_clear))) Projection back = {.context = pool->context, .of = condition};
    if (!pool_accepts(pool, ALLOCATE(pool->context, back.start, set_length(condition))))
        return NULL;
    for (uint32_t state = 0; state < condition->count; state++)
        if (condition->labels[state])
            bit_set(back.start, state);
    return build_each_state(pool, &(AutomatonSpec){condition->tracks,
                                                   {back.start, set_length(condition)},
                                                   step_back,
                                                   holds_first_state,
                                                   .data = &back});
}
