#include "digits/word_cycle.h"

/* Then a stand-in and the lift add up within a word, and any pile past a word is past the floor. */
enum { MOST_CYCLE_BITS = 62 };

bool cycle_fits_words(const Cycle *cycle) {
    return mpz_sizeinbase(cycle->floor, 2) <= MOST_CYCLE_BITS &&
           mpz_sizeinbase(cycle->modulus, 2) <= MOST_CYCLE_BITS;
}

void word_cycle_init(WordCycle *self, const Cycle *cycle, bool portable) {
    assert(cycle_fits_words(cycle));
    self->divisor.modulus = mpz_get_ui(cycle->modulus);
    self->divisor.portable = portable;
    divisor_prepare(&self->divisor);
    self->floor = max_word(mpz_get_ui(cycle->floor), 1);
    self->lift = self->divisor.modulus - self->floor % self->divisor.modulus;
}

static inline uint64_t stand_in_for_word(const WordCycle *self, uint64_t pile) {
    return min_word(pile, self->floor + reduce_word(&self->divisor, pile - self->floor));
}

static uint64_t stand_in_past_floor(const WordCycle *self, uint64_t residue) {
    const uint64_t lifted = residue + self->lift;
    return self->floor + min_word(lifted, lifted - self->divisor.modulus);
}

/* Leading zeros don't count, since they would make a small pile seem past the floor. */
__attribute__((noinline)) static ShortRun read_any(const WordCycle *self, const char *text, size_t length) {
    size_t zeros = 0;
    while (zeros < length && text[zeros] == '0')
        zeros++;
    uint64_t residue = 0;
    const size_t count = reduce_digits(&self->divisor, text + zeros, length - zeros, &residue);
    return (ShortRun){zeros + count, count <= WORD_DIGITS
                                         ? stand_in_for_word(self, digits_to_word(text + zeros, count))
                                         : stand_in_past_floor(self, residue)};
}

uint64_t word_cycle_read(const WordCycle *self, const char *text, size_t length, size_t *used) {
    if (length >= LANE_DIGITS && stops_in(load_eight(text))) {
        *used = lowest_bit(stops_in(load_eight(text))) / 8;
        return stand_in_for_word(self, value_of_first(load_eight(text), *used));
    }
    ShortRun run = {STRETCH_DIGITS, 0};
    if (length >= STRETCH_DIGITS && !self->divisor.portable && *text != '0')
        run = read_stretch_tuned(&self->divisor, text);
    if (run.count == STRETCH_DIGITS)
        run = read_any(self, text, length);
    else
        run.number = run.count <= WORD_DIGITS ? stand_in_for_word(self, run.number)
                                              : stand_in_past_floor(self, run.number);
    *used = run.count;
    return run.number;
}

static uint64_t multiply_add(const WordCycle *self, uint64_t a, uint64_t b, uint64_t c) {
    const DoubleWord exact = (DoubleWord)a * b + c;
    return exact >> 64 ? stand_in_past_floor(self, (uint64_t)(exact % self->divisor.modulus))
                       : stand_in_for_word(self, (uint64_t)exact);
}

uint64_t word_cycle_join(const WordCycle *self, uint64_t head, uint64_t tail, uint64_t tail_digits) {
    for (uint64_t power = 10; tail_digits; tail_digits /= 2, power = multiply_add(self, power, power, 0))
        if (tail_digits % 2)
            head = multiply_add(self, head, power, 0);
    return multiply_add(self, head, 1, tail);
}
