#include "proof/automata/automaton.h"

#include "base/budget.h"
#include "base/memory.h"

uint32_t track_weight(const Automaton *automaton, unsigned track) {
    uint8_t digits[MAX_TRACKS] = {0};
    digits[track] = 1;
    return automaton_letter(automaton, digits);
}

uint32_t greatest_label(const Automaton *automaton) {
    uint32_t greatest = 0;
    for (uint32_t state = 0; state < automaton->count; state++)
        greatest = automaton->labels[state] > greatest ? automaton->labels[state] : greatest;
    return greatest;
}

bool automaton_accepts_nothing(const Automaton *automaton) {
    return !greatest_label(automaton);
}

uint32_t stuck_state(const Automaton *automaton) {
    for (uint32_t state = 0; state < automaton->count; state++) {
        bool is_stuck = !automaton->labels[state];
        for (uint32_t letter = 0; is_stuck && letter < automaton->letters; letter++)
            is_stuck = automaton_step(automaton, state, letter) == state;
        if (is_stuck)
            return state;
    }
    return UINT32_MAX;
}

static Status read_numerals(Context *context, const Automaton *automaton, const Integers *places,
                            Numeral *numerals, uint32_t *label) {
    size_t length = 0;
    for (size_t i = 0; i < places->count; i++) {
        TRY(numeral_write(context, &numerals[i], places->items[i], automaton->numeration, 0));
        length = max_word(length, numerals[i].length);
    }
    uint32_t state = 0;
    budget_count(context, length);
    for (uint8_t digits[MAX_TRACKS] = {0}; length; length--) {
        for (size_t i = 0; i < places->count; i++)
            if (length <= numerals[i].length)
                digits[place_variable(i)] = numerals[i].digits[numerals[i].length - length];
        state = automaton_step(automaton, state, automaton_letter(automaton, digits));
    }
    *label = automaton->labels[state];
    return OK;
}

Status automaton_label_of(Context *context, const Automaton *automaton, const Integers *places,
                          uint32_t *label) {
    Numeral numerals[MOST_PLACES] = {0};
    const Status status = read_numerals(context, automaton, places, numerals, label);
    for (size_t i = 0; i < places->count; i++)
        numeral_free(context, &numerals[i]);
    return status;
}

Status automaton_copy(Context *context, const Automaton *automaton, Automaton **copy) {
    const size_t cells = (size_t)automaton->count * automaton->letters;
    TRY(ALLOCATE(context, *copy, 1));
    **copy = (Automaton){
        automaton->numeration, automaton->letters, automaton->count, automaton->tracks, NULL, NULL};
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

int64_t next_label(const Automaton *automaton, int64_t after) {
    int64_t least = -1;
    for (uint32_t state = 0; state < automaton->count; state++)
        if (automaton->labels[state] > after && (least < 0 || automaton->labels[state] < least))
            least = automaton->labels[state];
    return least;
}
