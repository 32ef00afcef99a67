#include "methods/automatic/small_positions.h"

enum { MOST_POSITIONS = 1 << 12 };

/* A key has what each pile's digits so far are worth, and then what they would be worth one place lower. It
 * is empty once the position is too large. */
typedef struct {
    Pool *pool;
    const TupleCertificate *certificate;
    int64_t end;
    PositionValue *value_at;
    void *data;
    size_t positions; /* so far */
} Table;

static Status append_digits(void *data, Key state, const uint8_t *digits, KeyBuffer *next) {
    const Table *const table = data;
    const Numeration numeration = table->pool->numeration;
    const size_t piles = state.length / 2;
    uint64_t words[2 * MOST_PLACES];
    int64_t measure = 0;
    TRY(table->pool->status);
    for (size_t pile = 0; pile < piles; pile++) {
        const uint8_t digit = digits[place_variable(pile)];
        words[pile] = (numeration.digits - numeration.is_quadratic) * state.words[pile] +
                      state.words[piles + pile] + digit;
        words[piles + pile] = numeration.is_quadratic ? state.words[pile] + digit : 0;
        measure += table->certificate->descent.weights[pile] * (int64_t)words[pile];
    }
    return piles && measure < table->end ? key_append(table->pool->context, next, words, 2 * piles) : OK;
}

static uint32_t label_of(void *data, Key state) {
    Table *const table = data;
    WordView views[MOST_PLACES];
    mpz_t piles[MOST_PLACES];
    INTEGER(value);
    for (size_t pile = 0; pile < state.length / 2; pile++)
        *piles[pile] = *view_word(&views[pile], state.words[pile]);
    if (++table->positions > MOST_POSITIONS)
        pool_refuse(table->pool);
    if (state.length && table->pool->status == OK)
        pool_accepts(table->pool,
                     table->value_at(table->data, &(Integers){piles, .count = state.length / 2}, value));
    return (uint32_t)clamp_to_word(value, UINT32_MAX);
}

const Automaton *automaton_of_small_positions(Pool *pool, const TupleCertificate *certificate, int64_t end,
                                              PositionValue *value_at, void *data) {
    const uint64_t zeros[2 * MOST_PLACES] = {0};
    for (size_t pile = 0; pile < certificate->piles; pile++)
        if (certificate->descent.weights[pile] <= 0)
            return pool_refuse(pool);
    Table table = {pool, certificate, end, value_at, .data = data};
    return build_automaton(pool, &(AutomatonSpec){tracks_of_places(low_bits(certificate->piles)),
                                                  {zeros, 2 * certificate->piles},
                                                  append_digits,
                                                  label_of,
                                                  .data = &table});
}
