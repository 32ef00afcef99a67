#include "methods/automatic/wide.h"

#include <limits.h>

#include "base/budget.h"
#include "base/memory.h"

enum { MOST_DIGITS = 256 };

static uint64_t power_of(uint64_t base, unsigned exponent) {
    uint64_t power = 1;
    while (exponent-- && power <= UINT32_MAX)
        power *= base;
    return power;
}

unsigned digits_per_step(Numeration numeration, unsigned tracks, uint32_t most_letters) {
    unsigned digits = 1;
    while (!numeration.is_quadratic && power_of(numeration.digits, digits + 1) <= MOST_DIGITS &&
           power_of(numeration.digits, (digits + 1) * tracks) <= most_letters)
        digits++;
    return digits;
}

Numeration wide_numeration(Numeration numeration, unsigned digits) {
    return digits == 1 ? numeration : IN_BASE((uint32_t)power_of(numeration.digits, digits));
}

static Status fill_rows(Context *context, const Automaton *narrow, Automaton *wide) {
    const uint32_t base = narrow->numeration.digits;
    TRY(ALLOCATE(context, wide->next, (size_t)wide->count * wide->letters));
    TRY(ALLOCATE(context, wide->labels, wide->count));
    memcpy(wide->labels, narrow->labels, wide->count * sizeof *wide->labels);
    uint8_t digits[MAX_TRACKS] = {0};
    for (uint32_t letter = 0; letter < wide->letters;
         letter++, next_digits(wide->numeration, wide->tracks, digits)) {
        uint32_t steps[CHAR_BIT];
        size_t count = 0;
        for (uint32_t weight = wide->numeration.digits / base; weight; weight /= base) {
            uint8_t own[MAX_TRACKS];
            for (unsigned rest = wide->tracks; rest; rest &= rest - 1)
                own[lowest_bit(rest)] = (uint8_t)(digits[lowest_bit(rest)] / weight % base);
            steps[count++] = automaton_letter(narrow, own);
        }
        for (uint32_t state = 0; state < wide->count; state++) {
            uint32_t end = state;
            for (size_t i = 0; i < count; i++)
                end = automaton_step(narrow, end, steps[i]);
            wide->next[(size_t)state * wide->letters + letter] = end;
        }
    }
    budget_count(context, (uint64_t)wide->count * wide->letters);
    return OK;
}

Status automaton_widened(Context *context, const Automaton *narrow, unsigned digits, Automaton **wide) {
    Automaton *made = NULL;
    TRY(ALLOCATE(context, made, 1));
    *made = (Automaton){wide_numeration(narrow->numeration, digits),
                        (uint32_t)power_of(narrow->letters, digits),
                        narrow->count,
                        narrow->tracks,
                        NULL,
                        NULL};
    const Status status = fill_rows(context, narrow, made);
    if (status == OK)
        *wide = made;
    else
        automaton_free(context, made);
    return status;
}
