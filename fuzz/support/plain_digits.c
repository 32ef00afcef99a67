#include "support/plain_digits.h"

#include "proof/automata/logic.h"

Numeration draw_numeration(Input *input) {
    const Numeration numerations[] = {IN_BASE(2), IN_BASE(2), IN_BASE(2), IN_BASE(3),   IN_BASE(4),
                                      FIBONACCI,  FIBONACCI,  FIBONACCI,  QUADRATIC(2), QUADRATIC(3)};
    return PICK(input, numerations);
}

/* A place is worth `times` the last, and under quadratic places the one before that too. */
typedef struct {
    unsigned times, also;
} Recurrence;

static Recurrence recurrence_of(Numeration numeration) {
    return numeration.is_quadratic ? (Recurrence){numeration.digits - 1, 1} : (Recurrence){numeration.digits};
}

static void go_up(Recurrence recurrence, mpz_ptr worth, mpz_ptr below) {
    mpz_mul_ui(below, below, recurrence.also);
    mpz_addmul_ui(below, worth, recurrence.times);
    mpz_swap(worth, below);
}

void plain_place_value(Numeration numeration, size_t place, mpz_ptr worth) {
    INTEGER(below);
    mpz_set_ui(worth, 1);
    mpz_set_ui(below, 1);
    while (place--)
        go_up(recurrence_of(numeration), worth, below);
}

size_t plain_digits(Numeration numeration, mpz_srcptr number, uint8_t *digits) {
    const Recurrence recurrence = recurrence_of(numeration);
    INTEGER(worth);
    INTEGER(below);
    INTEGER(rest);
    size_t length = 0;
    mpz_set_ui(worth, 1);
    mpz_set_ui(below, 1);
    for (; mpz_cmp(worth, number) <= 0; length++)
        go_up(recurrence, worth, below);
    REQUIRE(length <= LONGEST_PLAIN_NUMERAL, "a numeral is too long for the harness");
    mpz_set(rest, number);
    for (size_t place = length; place-- > 0;) {
        mpz_submul_ui(worth, below, recurrence.times);
        mpz_swap(worth, below);
        if (!recurrence.also)
            mpz_tdiv_q_ui(below, worth, recurrence.times);
        for (digits[place] = 0; mpz_cmp(rest, worth) >= 0; digits[place]++)
            mpz_sub(rest, rest, worth);
    }
    return length;
}

uint32_t label_at(const Automaton *automaton, const Witness *numbers) {
    static uint8_t digits[MAX_TRACKS][LONGEST_PLAIN_NUMERAL];
    size_t lengths[MAX_TRACKS] = {0};
    size_t longest = 0;
    for (unsigned track = 0; track < MAX_TRACKS; track++)
        if (automaton->tracks >> track & 1) {
            lengths[track] = plain_digits(automaton->numeration, numbers->numbers[track], digits[track]);
            longest = max_word(longest, lengths[track]);
        }
    uint32_t state = 0;
    for (size_t place = longest; place-- > 0;) {
        uint32_t letter = 0;
        for (unsigned track = MAX_TRACKS; track-- > 0;)
            if (automaton->tracks >> track & 1)
                letter = letter * automaton->numeration.digits +
                         (place < lengths[track] ? digits[track][place] : 0U);
        state = automaton_step(automaton, state, letter);
    }
    return automaton->labels[state];
}

/* It starts with a zero more than is needed, which must change nothing. */
uint32_t label_at_small(const Automaton *automaton, const int *numbers) {
    const Recurrence recurrence = recurrence_of(automaton->numeration);
    int64_t rests[MAX_TRACKS];
    int64_t worths[64] = {1, 1};
    size_t count = 0;
    size_t top = 1;
    for (unsigned tracks = automaton->tracks; tracks; tracks &= tracks - 1)
        for (rests[count++] = numbers[lowest_bit(tracks)]; worths[top] <= rests[count - 1]; top++)
            worths[top + 1] = recurrence.times * worths[top] + recurrence.also * worths[top - 1];
    uint32_t state = 0;
    for (; top; top--) {
        uint32_t letter = 0;
        for (size_t i = count; i-- > 0; rests[i] %= worths[top])
            letter = letter * automaton->numeration.digits + (uint32_t)(rests[i] / worths[top]);
        state = automaton_step(automaton, state, letter);
    }
    return automaton->labels[state];
}

const Automaton *on_more_tracks(Pool *pool, const Automaton *condition, unsigned tracks) {
    return automaton_and(pool, condition, automaton_on_tracks(pool, automaton_constant(pool, true), tracks));
}

/* By state: the fewest letters that lead to a label, or UINT32_MAX. Release them with free(). */
static uint32_t *distances_to_labels(const Automaton *automaton) {
    uint32_t *const distances = resize(NULL, 0, automaton->count * sizeof *distances);
    for (uint32_t state = 0; state < automaton->count; state++)
        distances[state] = automaton->labels[state] ? 0 : UINT32_MAX;
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for (uint32_t state = automaton->count; state-- > 0;)
            for (uint32_t letter = 0; letter < automaton->letters; letter++) {
                const uint64_t by_it = (uint64_t)distances[automaton_step(automaton, state, letter)] + 1;
                has_changed = has_changed || by_it < distances[state];
                distances[state] = (uint32_t)min_word(distances[state], by_it);
            }
    }
    return distances;
}

/* A random walk among the states that can still reach a label, and then the shortest way to one. */
bool draw_accepted(Input *input, const Automaton *automaton, size_t length, Witness *numbers) {
    static uint32_t letters[LONGEST_PLAIN_NUMERAL];
    uint32_t *const distances = distances_to_labels(automaton);
    const bool has_any = distances[0] != UINT32_MAX;
    uint64_t random = draw(input, 0, UINT16_MAX);
    size_t count = 0;
    for (uint32_t state = 0; has_any && (count < length || distances[state]); count++) {
        const uint32_t worst = count < length ? UINT32_MAX - 1 : distances[state] - 1;
        random = random * 6364136223846793005U + 1442695040888963407U;
        uint32_t letter = (uint32_t)(random >> 33) % automaton->letters;
        uint32_t tried = 0;
        for (; tried < automaton->letters && distances[automaton_step(automaton, state, letter)] > worst;
             tried++)
            letter = (letter + 1) % automaton->letters;
        if (tried == automaton->letters)
            break; /* it is at a label, and nothing longer has one */
        REQUIRE(count < COUNT_OF(letters), "a numeral is too long for the harness");
        state = automaton_step(automaton, state, letters[count] = letter);
    }
    free(distances);
    INTEGER(worth);
    INTEGER(below);
    mpz_set_ui(worth, 1);
    mpz_set_ui(below, 1);
    for (unsigned track = 0; track < MAX_TRACKS; track++)
        mpz_set_ui(numbers->numbers[track], 0);
    for (; count--; go_up(recurrence_of(automaton->numeration), worth, below))
        for (unsigned rest = automaton->tracks, letter = letters[count]; rest;
             rest &= rest - 1, letter /= automaton->numeration.digits)
            mpz_addmul_ui(numbers->numbers[lowest_bit(rest)], worth, letter % automaton->numeration.digits);
    return has_any;
}
