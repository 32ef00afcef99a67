#include "proof/automata/logic.h"

#include "base/bits.h"
#include "base/budget.h"
#include "base/memory.h"

typedef enum { JOIN_AND, JOIN_OR, JOIN_AND_NOT, JOIN_LABEL_AND_NOT, JOIN_AGREEMENT } Join;

/* Two automata that run side by side. A key is one word, with a state of each. */
typedef struct {
    Context *context;
    const Automaton *a, *b;
    Join join;
    uint32_t label; /* of `a`, for JOIN_LABEL_AND_NOT */
} Product;

static Status stay(void *context, Key state, const uint8_t *digits, KeyBuffer *next) {
    (void)digits;
    return key_append(context, next, state.words, state.length);
}

const Automaton *automaton_constant(Pool *pool, bool holds) {
    return build_each_state(pool, &(AutomatonSpec){0, {&(uint64_t){holds}, 1}, stay, NULL, pool->context});
}

static Status step_both(void *data, Key state, const uint8_t *digits, KeyBuffer *next) {
    const Product *const product = data;
    const uint64_t a =
        automaton_step(product->a, (uint32_t)(state.words[0] >> 32), automaton_letter(product->a, digits));
    const uint64_t b =
        automaton_step(product->b, (uint32_t)state.words[0], automaton_letter(product->b, digits));
    return key_push(product->context, next, a << 32 | b);
}

static uint32_t join_labels(void *data, Key state) {
    const Product *const product = data;
    const uint32_t a = product->a->labels[state.words[0] >> 32];
    const uint32_t b = product->b->labels[(uint32_t)state.words[0]];
    switch (product->join) {
    case JOIN_AND: return a && b;
    case JOIN_OR: return a || b;
    case JOIN_AND_NOT: return a && !b;
    case JOIN_LABEL_AND_NOT: return a == product->label && !b;
    case JOIN_AGREEMENT: break;
    }
    return a == b;
}

static AutomatonSpec spec_of(Product *product) {
    static const uint64_t start = 0;
    return (AutomatonSpec){
        product->a->tracks | product->b->tracks, {&start, 1}, step_both, join_labels, product};
}

static const Automaton *combine(Pool *pool, const Automaton *a, const Automaton *b, Join join) {
    if (!a || !b)
        return NULL;
    const AutomatonSpec spec = spec_of(&(Product){pool->context, a, b, join, 0});
    return build_automaton(pool, &spec);
}

bool find_rejected_pile(Pool *pool, const Automaton *game, uint32_t label, const Automaton *condition,
                        mpz_ptr pile) {
    if (!game || !condition)
        return false;
    AutomatonSpec spec = spec_of(&(Product){pool->context, game, condition, JOIN_LABEL_AND_NOT, label});
    spec.tracks = 1U << TRACK_PILE; /* even if neither reads it */
    return find_labelled_pile(pool, &spec, pile);
}

const Automaton *automaton_and(Pool *pool, const Automaton *a, const Automaton *b) {
    return combine(pool, a, b, JOIN_AND);
}

const Automaton *automaton_or(Pool *pool, const Automaton *a, const Automaton *b) {
    return combine(pool, a, b, JOIN_OR);
}

const Automaton *automaton_and_not(Pool *pool, const Automaton *a, const Automaton *b) {
    return combine(pool, a, b, JOIN_AND_NOT);
}

const Automaton *automaton_agreement(Pool *pool, const Automaton *a, const Automaton *b) {
    return combine(pool, a, b, JOIN_AGREEMENT);
}

/* Here a key is a set of another automaton's states, a bit for each. */
typedef struct {
    Context *context;
    const Automaton *of;
    size_t length;
    uint64_t *start, *accepted; /* a set is accepted if it meets this one */
    uint32_t weight;            /* in a letter, of the track that is guessed */
} Subsets;

static bool open_subsets(Pool *pool, Subsets *subsets, const Automaton *of) {
    *subsets = (Subsets){.context = pool->context, .of = of, .length = of ? of->count / 64 + 1 : 0};
    if (!of || !pool_accepts(pool, ALLOCATE(pool->context, subsets->start, 2 * subsets->length)))
        return false;
    subsets->accepted = subsets->start + subsets->length;
    return true;
}

static Status empty_set(const Subsets *subsets, KeyBuffer *set) {
    TRY(RESERVE(subsets->context, set->words, subsets->length));
    set->length = subsets->length;
    memset(set->words, 0, set->length * sizeof *set->words);
    return OK;
}

static uint32_t meets_accepted(void *data, Key set) {
    const Subsets *const subsets = data;
    for (size_t i = 0; i < set.length; i++)
        if (set.words[i] & subsets->accepted[i])
            return 1;
    return 0;
}

static Status step_guessing(void *data, Key set, const uint8_t *digits, KeyBuffer *next) {
    const Subsets *const subsets = data;
    const Automaton *const of = subsets->of;
    const uint32_t letter = automaton_letter(of, digits); /* with 0 on the guessed track */
    TRY(empty_set(subsets, next));
    for (uint32_t word = 0; word < set.length; word++)
        for (uint64_t rest = set.words[word]; rest;
             rest &= rest - 1, budget_count(subsets->context, of->base))
            for (uint32_t digit = 0; digit < of->base; digit++)
                bit_set(next->words,
                        automaton_step(of, 64 * word + lowest_bit(rest), letter + digit * subsets->weight));
    return OK;
}

/* The guessed number may be longer than the others, which then go on with zeros. */
static Status accept_after_zeros(const Subsets *subsets) {
    const Automaton *const of = subsets->of;
    for (bool grew = true; grew;) {
        grew = false;
        for (uint32_t state = of->count; state-- > 0;) {
            bool accepts = of->labels[state];
            for (uint32_t digit = 0; digit < of->base; digit++)
                accepts =
                    accepts || bit_get(subsets->accepted, automaton_step(of, state, digit * subsets->weight));
            grew = grew || (accepts && !bit_get(subsets->accepted, state));
            if (accepts)
                bit_set(subsets->accepted, state);
        }
        TRY(budget_spend(subsets->context, (uint64_t)of->count * of->base, 0, END_UNCOUNTED));
    }
    return OK;
}

const Automaton *automaton_exists(Pool *pool, const Automaton *condition, unsigned tracks) {
    if (!condition || !(condition->tracks & tracks))
        return condition;
    const unsigned track = highest_bit(condition->tracks & tracks);
    uint8_t unit[MAX_TRACKS] = {0};
    unit[track] = 1;
    Subsets subsets;
    const Automaton *result = NULL;
    if (open_subsets(pool, &subsets, condition)) {
        subsets.weight = automaton_letter(condition, unit);
        bit_set(subsets.start, 0);
        pool_accepts(pool, accept_after_zeros(&subsets));
        result = build_automaton(pool, &(AutomatonSpec){condition->tracks & ~(1U << track),
                                                        {subsets.start, subsets.length},
                                                        step_guessing,
                                                        meets_accepted,
                                                        &subsets});
    }
    release(pool->context, subsets.start);
    return automaton_exists(pool, result, tracks);
}

static Status step_back(void *data, Key set, const uint8_t *digits, KeyBuffer *next) {
    const Subsets *const subsets = data;
    const uint32_t letter = automaton_letter(subsets->of, digits);
    TRY(empty_set(subsets, next));
    for (uint32_t state = 0; state < subsets->of->count; state++)
        next->words[state / 64] |= (uint64_t)bit_get(set.words, automaton_step(subsets->of, state, letter))
                                   << state % 64;
    budget_count(subsets->context, subsets->of->count / 2);
    return OK;
}

/* A state is the set of old states from which the digits so far are accepted. Two such sets never accept the
 * same numbers, since every old state can be reached; so there is nothing to merge (Brzozowski). */
const Automaton *automaton_reversed(Pool *pool, const Automaton *condition) {
    Subsets subsets;
    if (!open_subsets(pool, &subsets, condition))
        return NULL;
    for (uint32_t state = 0; state < condition->count; state++)
        if (condition->labels[state])
            bit_set(subsets.start, state);
    bit_set(subsets.accepted, 0);
    const Automaton *const result = build_each_state(
        pool, &(AutomatonSpec){
                  condition->tracks, {subsets.start, subsets.length}, step_back, meets_accepted, &subsets});
    release(pool->context, subsets.start);
    return result;
}
