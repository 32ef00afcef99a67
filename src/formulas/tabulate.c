#include "formulas/tabulate.h"

#include "base/budget.h"
#include "expr/word.h"
#include "formulas/sample.h"

enum { LINE_LENGTH = 160, LINES_PER_PILE = 27, SCATTERED = 3000 };

static Status tabulate_words(const Tabulator *self, const int64_t *words) {
    Rows *const rows = self->rows;
    WordView views[MOST_PARTS];
    mpz_t piles[MOST_PARTS];
    int64_t numbers[MOST_COLUMNS];
    int64_t answer;
    INTEGER(value);
    for (size_t i = 0; i < rows->column_count; i++)
        numbers[i] = i < self->piles ? words[i] : self->parameters[i - self->piles];
    for (size_t i = 0; i < self->piles; i++)
        *piles[i] = *view_word(&views[i], (uint64_t)words[i]);
    TRY(self->value_of(self->data, &(Integers){piles, .count = self->piles}, value));
    if (rows->wanted == WANTS_CONDITION)
        mpz_set_ui(value, mpz_sgn(value) != 0);
    TRY(budget_spend_inner(rows->context, 32));
    return fits_word(value, &answer) ? rows_add(rows, numbers, &answer) : OK;
}

Status tabulate_position(const Tabulator *self, const Integers *piles) {
    int64_t words[MOST_PARTS] = {0};
    for (size_t i = 0; i < self->piles; i++)
        if (!fits_word(piles->items[i], &words[i]))
            return OK;
    return tabulate_words(self, words);
}

uint64_t side_of_box(size_t piles, uint64_t positions) {
    for (uint64_t side = piles == 1 ? positions : 2;; side++) {
        uint64_t size = 1;
        for (size_t i = 0; i < piles; i++)
            size *= side + 1;
        if (size > positions)
            return side;
    }
}

/* The greatest comes first, so that a method makes its table once. */
Status tabulate_box(const Tabulator *self, uint64_t side) {
    int64_t words[MOST_PARTS] = {0};
    uint64_t size = 1;
    for (size_t i = 0; i < self->piles; i++)
        size *= side;
    while (size--) {
        for (uint64_t i = 0, rest = size; i < self->piles; i++, rest /= side)
            words[i] = (int64_t)(rest % side);
        TRY(tabulate_words(self, words));
    }
    return OK;
}

static Status tabulate_lines(const Tabulator *self, size_t along) {
    const uint64_t side = self->piles == 2 ? 8 : side_of_box(self->piles - 1, LINES_PER_PILE);
    int64_t words[MOST_PARTS] = {0};
    for (uint64_t line = 0; line < LINES_PER_PILE; line++) {
        uint64_t rest = line;
        for (size_t i = 0; i < self->piles; rest /= i++ == along ? 1 : side)
            words[i] = (int64_t)(rest % side);
        for (words[along] = 0; !rest && words[along] < LINE_LENGTH; words[along]++)
            TRY(tabulate_words(self, words));
    }
    return OK;
}

Status tabulate_scattered(const Tabulator *self, unsigned fewest_bits, unsigned most_bits) {
    int64_t words[MOST_PARTS] = {0};
    for (uint64_t row = 0; row < SCATTERED; row++) {
        for (size_t i = 0; i < self->piles; i++) {
            const uint64_t random =
                row ? scramble(row * MOST_PARTS + i) : UINT64_MAX; /* the greatest first, as above */
            words[i] = (int64_t)(random >> 8 &
                                 low_bits(most_bits - (row ? random % (most_bits - fewest_bits + 1) : 0)));
        }
        TRY(tabulate_words(self, words));
    }
    return OK;
}

Status tabulate_far(const Tabulator *self) {
    for (size_t along = 0; self->piles > 1 && along < self->piles; along++)
        TRY(tabulate_lines(self, along));
    return self->piles > 1 ? tabulate_scattered(self, 1, 9) : tabulate_scattered(self, 12, 17);
}
