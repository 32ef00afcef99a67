#include "proof/automata/induction.h"

#include "base/memory.h"
#include "proof/automata/linear.h"
#include "proof/automata/logic.h"
#include "proof/automata/subsets.h"

/* The values that a position's moves reach are the bits of a label, so they are looked at this many at a
 * time. */
enum { BAND = 31, COUNT_BITS = 8 };

bool is_game_automaton(const Automaton *game, size_t places) {
    const uint32_t digits = game->numeration.digits;
    uint64_t letters = 1;
    for (size_t place = 0; place < places && letters <= UINT32_MAX; place++)
        letters *= digits;
    bool is_sound = game->tracks == tracks_of_places(low_bits(places)) && digits >= 2 &&
                    digits <= UINT8_MAX && game->letters == letters && game->count && !game->next[0];
    for (size_t i = 0; is_sound && i < (size_t)game->count * game->letters; i++)
        is_sound = game->next[i] < game->count && game->labels[i / game->letters] <= LARGEST_LABEL;
    return is_sound;
}

static uint32_t bit_of_value(uint32_t is_move, uint32_t value, uint32_t band) {
    const uint32_t first = band >> COUNT_BITS;
    return is_move && value >= first && value - first < band % (1U << COUNT_BITS) ? 1U << (value - first) : 0;
}

const Automaton *automaton_of_landings(Pool *pool, const MoveGroup *group, const Automaton *game,
                                       uint32_t first, uint32_t count) {
    return automaton_joined(pool, group->automaton, automaton_after_move(pool, game, group->changed),
                            bit_of_value, first << COUNT_BITS | count);
}

/* After the first digits of a position, a key holds the states of the game and of `earlier`, and then the set
 * of states that as many digits of what is left can lead to under the last group of moves. That group isn't
 * built by itself, so that a wrong guess is dropped at its first wrong position. */
typedef struct {
    Context *context;
    Question question;
    uint32_t first_value; /* of the band */
    const Automaton *game;
    const Automaton *earlier; /* what the other groups reach */
    Projection last;
    KeyBuffer start;
    AutomatonSpec spec;
} Induction;

static void induction_clear(Induction *proof) {
    projection_clear(&proof->last);
    release(proof->context, proof->start.words);
}

static Key set_in(Key state) {
    return (Key){state.words + 1, state.length - 1};
}

static Status step_induction(void *data, Key state, const uint8_t *digits, KeyBuffer *next) {
    const Induction *const proof = data;
    const uint64_t game =
        automaton_step(proof->game, (uint32_t)(state.words[0] >> 32), automaton_letter(proof->game, digits));
    TRY(key_push(proof->context, next,
                 game << 32 | automaton_step(proof->earlier, (uint32_t)state.words[0],
                                             automaton_letter(proof->earlier, digits))));
    return proof->last.spec.step(proof->last.spec.data, set_in(state), digits, next);
}

/* Of the band's values, each below the position's own must be reached, and its own must not be. */
static uint32_t is_wrong(void *data, Key state) {
    const Induction *const proof = data;
    const uint32_t value = proof->game->labels[state.words[0] >> 32];
    const uint32_t reached = proof->earlier->labels[(uint32_t)state.words[0]] |
                             proof->last.spec.label(proof->last.spec.data, set_in(state));
    const uint32_t mex = lowest_bit(~(uint64_t)reached);
    if (!asks_values(proof->question))
        return value != value_from_mex(proof->question, mex, reached != 0);
    return value >= proof->first_value && mex != min_word(value - proof->first_value, BAND);
}

/* For outcomes in normal play, only the moves to a loss matter. */
static bool induction_open(Pool *pool, Induction *proof, const MoveAutomata *moves) {
    const uint32_t count = asks_values(proof->question) ? BAND : 1U + is_misere(proof->question);
    const Automaton *landings = proof->earlier = automaton_constant(pool, false);
    unsigned left = 0;
    for (size_t i = 0; i < moves->count; i++) {
        proof->earlier = automaton_or(pool, proof->earlier, automaton_projected(pool, landings, left));
        landings = automaton_of_landings(pool, &moves->groups[i], proof->game, proof->first_value, count);
        left = 2 * tracks_of_places(moves->groups[i].changed);
    }
    if (!projection_open(pool, &proof->last, landings, left) ||
        !pool_accepts(pool, key_push(pool->context, &proof->start, 0)))
        return false;
    const Key set = proof->last.spec.start;
    pool_accepts(pool, key_append(pool->context, &proof->start, set.words, set.length));
    proof->spec = (AutomatonSpec){tracks_of_places(low_bits(moves->places)), key_of(&proof->start),
                                  step_induction, is_wrong, .data = proof};
    return pool->status == OK;
}

bool find_wrong_position(Pool *pool, const MoveAutomata *moves, const Automaton *game, Question question,
                         Witness *position) {
    for (uint32_t first = 0; game && pool->status == OK && first <= greatest_label(game); first += BAND) {
        __attribute__((cleanup(induction_clear)))
        Induction proof = {pool->context, question, first, .game = game};
        if (induction_open(pool, &proof, moves) && find_labelled(pool, &proof.spec, position))
            return true;
    }
    return false;
}

/* With what is left in place of the changed places. */
static const Form *measure_after(Pool *pool, const Descent *descent, size_t places, unsigned changed) {
    const Form *measure = pool_form(pool);
    INTEGER(weight);
    for (size_t place = 0; place < places; place++) {
        mpz_set_si(weight, descent->weights[place]);
        measure = form_add(pool, measure, weight,
                           form_of_track(pool, place_variable(place) + (changed >> place & 1)));
    }
    return measure;
}

const MoveGroup *find_ascent(Pool *pool, const MoveAutomata *moves, const Descent *descent, Witness *move) {
    const Form *const measure = measure_after(pool, descent, moves->places, 0);
    bool may_be_below = descent->floor > 0;
    for (size_t place = 0; place < moves->places; place++)
        may_be_below = may_be_below || descent->weights[place] < 0;
    INTEGER(floor);
    mpz_set_si(floor, descent->floor);
    for (size_t i = 0; i < moves->count; i++) {
        const MoveGroup *const group = &moves->groups[i];
        if (find_move_without(
                pool, group,
                automaton_below(pool, measure_after(pool, descent, moves->places, group->changed), measure),
                move) ||
            (may_be_below &&
             find_move_without(pool, group, automaton_at_most(pool, form_of_number(pool, floor), measure),
                               move)))
            return group;
    }
    return NULL;
}

unsigned places_that_leave(Pool *pool, const MoveAutomata *moves) {
    WITNESS(move);
    unsigned places = 0;
    for (size_t i = 0; i < moves->count; i++)
        for (unsigned rest = moves->groups[i].changed; rest; rest &= rest - 1) {
            const unsigned place = lowest_bit(rest);
            const uint64_t end = moves->strip.ends[place];
            if (end && find_move_without(pool, &moves->groups[i],
                                         automaton_below(pool, form_of_track(pool, next_variable(place)),
                                                         form_of_number(pool, WORD(end))),
                                         &move))
                places |= 1U << place;
        }
    return places;
}
