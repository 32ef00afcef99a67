#include "proof/automata/logic.h"

/* Two automata that run side by side. A key is one word, with a state of each. */
typedef struct {
    Context *context;
    const Automaton *a, *b;
    LabelJoin *join;
    uint32_t parameter;
} Product;

static const uint64_t first_state = 0;

static Status stay(void *context, Key state, const uint8_t *digits, KeyBuffer *next) {
    (void)digits;
    return key_append(context, next, state.words, state.length);
}

const Automaton *automaton_constant(Pool *pool, bool holds) {
    return build_each_state(pool, &(AutomatonSpec){0, {&(uint64_t){holds}, 1}, stay, .data = pool->context});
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
    return product->join(product->a->labels[state.words[0] >> 32],
                         product->b->labels[(uint32_t)state.words[0]], product->parameter);
}

const Automaton *automaton_joined(Pool *pool, const Automaton *a, const Automaton *b, LabelJoin *join,
                                  uint32_t parameter) {
    if (!a || !b)
        return NULL;
    return build_automaton(pool, &(AutomatonSpec){a->tracks | b->tracks,
                                                  {&first_state, 1},
                                                  step_both,
                                                  join_labels,
                                                  .data = &(Product){pool->context, a, b, join, parameter}});
}

static uint32_t join_and(uint32_t a, uint32_t b, uint32_t wants_b) {
    return a && (b != 0) == wants_b;
}

static uint32_t join_bits(uint32_t a, uint32_t b, uint32_t parameter) {
    (void)parameter;
    return a | b;
}

static uint32_t join_same(uint32_t a, uint32_t b, uint32_t parameter) {
    (void)parameter;
    return a == b;
}

const Automaton *automaton_and(Pool *pool, const Automaton *a, const Automaton *b) {
    return automaton_joined(pool, a, b, join_and, true);
}

const Automaton *automaton_and_not(Pool *pool, const Automaton *a, const Automaton *b) {
    return automaton_joined(pool, a, b, join_and, false);
}

const Automaton *automaton_or(Pool *pool, const Automaton *a, const Automaton *b) {
    return automaton_joined(pool, a, b, join_bits, 0);
}

const Automaton *automaton_agreement(Pool *pool, const Automaton *a, const Automaton *b) {
    return automaton_joined(pool, a, b, join_same, 0);
}

static Status step_alone(void *data, Key state, const uint8_t *digits, KeyBuffer *next) {
    const Product *const alone = data;
    return key_push(alone->context, next,
                    automaton_step(alone->a, (uint32_t)state.words[0], automaton_letter(alone->a, digits)));
}

static uint32_t own_label(void *data, Key state) {
    return ((const Product *)data)->a->labels[state.words[0]];
}

const Automaton *automaton_on_tracks(Pool *pool, const Automaton *game, unsigned tracks) {
    return game ? build_automaton(pool, &(AutomatonSpec){tracks,
                                                         {&first_state, 1},
                                                         step_alone,
                                                         own_label,
                                                         &(Product){pool->context, .a = game},
                                                         1})
                : NULL;
}

/* What is left in a place has the track next to its own, so the letters stay as they are. */
const Automaton *automaton_after_move(Pool *pool, const Automaton *automaton, unsigned changed_places) {
    if (!automaton)
        return NULL;
    Automaton moved = *automaton;
    moved.tracks += moved.tracks & tracks_of_places(changed_places);
    return automaton_on_tracks(pool, &moved, moved.tracks);
}

bool find_accepted(Pool *pool, const Automaton *automaton, Witness *witness) {
    return automaton && find_labelled(pool,
                                      &(AutomatonSpec){automaton->tracks,
                                                       {&first_state, 1},
                                                       step_alone,
                                                       own_label,
                                                       .data = &(Product){pool->context, .a = automaton}},
                                      witness);
}
