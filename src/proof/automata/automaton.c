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

/* The list's first half counts the smaller prefixes so far, and its second those with one more digit. */
static Status count_prefixes(Context *context, const Automaton *automaton, const Numeral *end,
                             Integers *counts) {
    for (size_t i = 0; i < (size_t)2 * automaton->count; i++)
        TRY(integers_push(context, counts, WORD(0)));
    mpz_t *const before = counts->items;
    mpz_t *const after = counts->items + automaton->count;
    uint32_t own = 0;
    for (size_t place = 0; place < end->length; place++) {
        for (uint32_t from = 0; from < automaton->count; from++) {
            for (uint32_t digit = 0; digit < automaton->base; digit++) {
                mpz_ptr sum = after[automaton_step(automaton, from, digit)];
                mpz_add(sum, sum, before[from]);
                mpz_add_ui(sum, sum, from == own && digit < end->digits[place]);
            }
            TRY(budget_spend(context, automaton->base * (4 + mpz_size(before[from]) / 4), place,
                             end->length));
            mpz_set_ui(before[from], 0);
        }
        for (uint32_t state = 0; state < automaton->count; state++)
            mpz_swap(before[state], after[state]);
        own = automaton_step(automaton, own, end->digits[place]);
    }
    return OK;
}

Status automaton_count_piles(Context *context, const Automaton *automaton, mpz_srcptr end, Integers *counts) {
    Numeral numeral = {0};
    Status status = numeral_write(context, &numeral, end, automaton->base, 0);
    if (status == OK)
        status = count_prefixes(context, automaton, &numeral, counts);
    numeral_free(context, &numeral);
    return status;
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
