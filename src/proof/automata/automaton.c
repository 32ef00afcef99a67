#include "proof/automata/automaton.h"

#include "base/budget.h"
#include "base/memory.h"

uint32_t automaton_letter(const Automaton *automaton, const uint8_t *digits) {
    uint32_t letter = 0;
    for (unsigned rest = automaton->tracks, track = 0, weight = 1; rest; rest /= 2, track++)
        if (rest % 2) {
            letter += weight * digits[track];
            weight *= automaton->base;
        }
    return letter;
}

bool automaton_is_stuck(const Automaton *automaton, uint32_t state) {
    for (uint32_t letter = 0; letter < automaton->letters; letter++)
        if (automaton_step(automaton, state, letter) != state)
            return false;
    return !automaton->labels[state];
}

bool automaton_accepts_nothing(const Automaton *automaton) {
    for (uint32_t state = 0; state < automaton->count; state++)
        if (automaton->labels[state])
            return false;
    return true;
}

Status automaton_label_of(Context *context, const Automaton *automaton, mpz_srcptr pile, uint32_t *label) {
    Numeral numeral = {0};
    const Status status = numeral_write(context, &numeral, pile, automaton->base, 0);
    uint32_t state = 0;
    for (size_t i = 0; i < numeral.length; i++)
        state = automaton_step(automaton, state, numeral.digits[i]);
    *label = automaton->labels[state];
    budget_count(context, numeral.length);
    numeral_free(context, &numeral);
    return status;
}

/* The first way into each state is its way from the least pile, and those come in the order of the states. */
Status automaton_least_pile(Context *context, const Automaton *automaton, uint32_t state, mpz_ptr pile) {
    size_t *ways_in = NULL;
    TRY(ALLOCATE(context, ways_in, (size_t)state + 1));
    for (size_t way = 0, met = 1; met <= state; way++)
        if (automaton->next[way] == met)
            ways_in[met++] = way;
    INTEGER(weight);
    mpz_set_ui(weight, 1);
    for (mpz_set_ui(pile, 0); state; state = (uint32_t)(ways_in[state] / automaton->base)) {
        mpz_addmul_ui(pile, weight, ways_in[state] % automaton->base);
        mpz_mul_ui(weight, weight, automaton->base);
    }
    release(context, ways_in);
    return OK;
}

Status automaton_copy(Context *context, const Automaton *automaton, Automaton **copy) {
    const size_t cells = (size_t)automaton->count * automaton->letters;
    TRY(ALLOCATE(context, *copy, 1));
    **copy =
        (Automaton){automaton->base, automaton->letters, automaton->count, automaton->tracks, NULL, NULL};
    TRY(ALLOCATE(context, (*copy)->next, cells));
    TRY(ALLOCATE(context, (*copy)->labels, automaton->count));
    memcpy((*copy)->next, automaton->next, cells * sizeof *automaton->next);
    memcpy((*copy)->labels, automaton->labels, automaton->count * sizeof *automaton->labels);
    return OK;
}

void automaton_free(Context *context, Automaton *automaton) {
    if (!automaton)
        return;
    release(context, automaton->next);
    release(context, automaton->labels);
    release(context, automaton);
}
