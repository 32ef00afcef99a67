/* A long pile is a head h, followed by a tail of TAIL_DIGITS digits. A move no longer than the tail leaves
 * the head as h, or borrows from it and leaves h - 1. So two heads are in one class if h and h - 1 lead both
 * automata to the same states, and the least head of a class can stand in for all the others. */
#include "methods/automatic/one_pile.h"

#include "proof/automata/logic.h"
#include "proof/automata/move_relation.h"
#include "proof/automata/translate.h"

enum { GAME_SAME, GAME_LESS, MOVES_SAME, MOVES_LESS, IS_POSITIVE, CLASS_WORDS };

typedef struct {
    Context *context;
    const Automaton *game, *moves;
} HeadReader;

static Status step_head(void *data, Key state, const uint8_t *digits, KeyBuffer *next) {
    const HeadReader *const reader = data;
    const Automaton *const game = reader->game;
    const Automaton *const moves = reader->moves;
    const uint32_t digit = digits[TRACK_PILE];
    const uint32_t less = (digit + 9) % 10;
    uint64_t words[CLASS_WORDS] = {0};
    if (digit || state.words[IS_POSITIVE]) {
        words[GAME_SAME] = automaton_step(game, (uint32_t)state.words[GAME_SAME], digit);
        words[GAME_LESS] = automaton_step(game, (uint32_t)state.words[digit ? GAME_SAME : GAME_LESS], less);
        words[MOVES_SAME] = automaton_step(moves, (uint32_t)state.words[MOVES_SAME], digit + 10 * digit);
        words[MOVES_LESS] =
            automaton_step(moves, (uint32_t)state.words[digit ? MOVES_SAME : MOVES_LESS], digit + 10 * less);
        words[IS_POSITIVE] = true;
    }
    return key_append(reader->context, next, words, CLASS_WORDS);
}

static uint32_t no_label(void *data, Key state) {
    (void)data, (void)state;
    return 0;
}

Status build_digit_classes(Context *context, const ProvedAutomaton *proved, const Rule *rule,
                           DigitClasses *classes) {
    HeadReader reader = {context, proved->certificate.automaton, proved->moves.groups->automaton};
    POOL(pool, context, IN_BASE(10));
    INTEGER(number);
    mpz_ui_pow_ui(number, 10, TAIL_DIGITS);
    const Automaton *const fits_tail =
        automaton_at_most(&pool, form_of_take(&pool), form_of_number(&pool, number));
    const Automaton *const long_moves =
        automaton_and_not(&pool, automaton_of_moves(&pool, rule_definition(rule)), fits_tail);
    const Key start = {(const uint64_t[CLASS_WORDS]){0}, CLASS_WORDS};
    const Automaton *const heads = build_each_state(
        &pool, &(AutomatonSpec){1U << TRACK_PILE, start, step_head, no_label, .data = &reader});
    if (!long_moves || !heads)
        return pool.status;
    const size_t ways = (size_t)10 * heads->count;
    classes->keeps_moves = automaton_accepts_nothing(long_moves);
    TRY(ALLOCATE(context, classes->next, ways));
    TRY(ALLOCATE(context, classes->least_heads, heads->count));
    for (size_t way = 0, met = 1; way < ways; way++) {
        const uint64_t head = classes->least_heads[way / 10];
        classes->next[way] = heads->next[way];
        if (head >= UINT64_MAX / 10)
            return UNDECIDED(context, "a class of heads has no small member");
        if (heads->next[way] == met)
            classes->least_heads[met++] = 10 * head + way % 10;
    }
    classes->count = heads->count;
    return digit_classes_add_pairs(context, classes);
}
