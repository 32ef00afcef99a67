#include "formulas/tests.h"

#include "base/budget.h"
#include "base/memory.h"

/* Terms are compared with the constants in this window, and so many of the first terms with each other. */
enum { LEAST_COMPARED = -16, WINDOW = 256, MOST_PAIRED = 160, MOST_WITH_PROPERTIES = 24 };
enum { MOST_LISTABLES = 256, MOST_COINCIDENCES = 512, DEAREST_TEST = 63 };

/* The tests in the order in which they are found. */
typedef struct {
    Tests *tests;
    Context *context;
    size_t blocks;
    Interner sets; /* each is turned so that it lacks the first row */
    Test *found;
    bool *is_turned;
    int64_t *paired_values; /* MOST_SAMPLED for each */
    uint32_t paired[MOST_PAIRED], paired_count;
    Interner hashes[2]; /* of each term's values where the answer is 0, and where it isn't */
    uint32_t *hashed[2], coincidences;
} Gathering;

static Status add_test(Gathering *self, Test test, const uint64_t *rows) {
    uint64_t turned[MOST_BLOCKS];
    uint64_t any = 0;
    for (size_t i = 0; i < self->blocks; i++)
        any |= turned[i] = rows[0] & 1 ? ~rows[i] : rows[i];
    if (!any || test.price > DEAREST_TEST)
        return OK;
    const uint32_t count = self->sets.count;
    uint32_t index;
    TRY(RESERVE(self->context, self->found, count + 1));
    TRY(RESERVE(self->context, self->is_turned, count + 1));
    TRY(interner_add(self->context, &self->sets, (Key){turned, self->blocks}, &index));
    if (index == count || test.price < self->found[index].price) {
        self->found[index] = test;
        self->is_turned[index] = rows[0] & 1;
    }
    return budget_spend_inner(self->context, 16 + self->blocks);
}

static Status add_listable(const Gathering *self, uint32_t term, uint64_t values, RowSet *by_value) {
    Tests *const tests = self->tests;
    TRY(RESERVE(self->context, tests->listables, tests->listable_count + 1));
    TRY(RESERVE(self->context, tests->value_rows, (tests->value_count + count_bits(values)) * self->blocks));
    tests->listables[tests->listable_count++] = (Listable){term, values, tests->value_count};
    for (; values; values &= values - 1)
        memcpy(tests->value_rows + tests->value_count++ * self->blocks, by_value[lowest_bit(values)].words,
               self->blocks * sizeof *tests->value_rows);
    return OK;
}

/* Listing a count's values would only hide their rule. */
static bool is_listable(const TermList *terms, const Term *term) {
    return term->kind == EXPR_MODULO ||
           (term->kind == EXPR_VARIABLE &&
            (term->is_remainder || terms->sample->rows->columns[term->number].role != COLUMN_DERIVED));
}

/* A dear term is compared only with cheap constants. `by_value` is empty, before and after. */
static Status compare_with_constants(Gathering *self, uint32_t index, const int64_t *values,
                                     RowSet *by_value) {
    const TermList *const terms = self->tests->terms;
    const Term *const term = &terms->items[index];
    uint64_t seen[WINDOW / 64] = {0};
    RowSet so_far = {{0}};
    uint64_t listed = 0;
    for (size_t row = 0; row < self->blocks * BLOCK_ROWS; row++) {
        const uint64_t place = (uint64_t)values[row] - (uint64_t)LEAST_COMPARED;
        if (place < WINDOW)
            bit_set(seen, place);
        if (place < WINDOW || values[row] < 0)
            bit_set(place < WINDOW ? by_value[place].words : so_far.words, row);
        listed |= (uint64_t)((uint64_t)values[row] < 64) << (values[row] & 63);
    }
    Status status = OK;
    if (is_listable(terms, term) && count_bits(listed) > 3 && self->tests->listable_count < MOST_LISTABLES)
        status = add_listable(self, index, listed, by_value - LEAST_COMPARED);
    for (size_t word = 0; word < COUNT_OF(seen); word++)
        for (uint64_t rest = seen[word]; rest; rest &= rest - 1) {
            const size_t place = 64 * word + lowest_bit(rest);
            const int64_t constant = (int64_t)place + LEAST_COMPARED;
            const uint16_t price =
                (uint16_t)(term->price + 1 + price_of_constant(constant) +
                           (term->is_bitwise && constant && (constant != 1 || term->kind != EXPR_VARIABLE)
                                ? PRICE_OF_TRICK / 2
                                : 0));
            const bool is_wanted =
                price <= max_word(terms->dearest, term->price) + 4 || term->kind == EXPR_VARIABLE;
            so_far = rows_in_either(so_far, &by_value[place]);
            if (status == OK && is_wanted)
                status = add_test(self, (Test){EXPR_EQUAL, price, false, index, 0, constant},
                                  by_value[place].words);
            if (status == OK && is_wanted)
                status =
                    add_test(self, (Test){EXPR_LESS_EQUAL, price, false, index, 0, constant}, so_far.words);
            by_value[place] = (RowSet){{0}};
        }
    return status;
}

static bool is_plain_or_bitwise(const Term *term) {
    return term->kind == EXPR_VARIABLE || term->is_bitwise;
}

/* It is natural to ask whether two remainders by one number are equal, and to hold a period's against a
 * column.
 */
static uint16_t price_of_comparison(const TermList *terms, uint32_t one, uint32_t other, bool is_equality) {
    const Term *const a = &terms->items[one];
    const Term *const b = &terms->items[other];
    const bool are_alike = is_equality && a->kind == EXPR_MODULO && b->kind == EXPR_MODULO &&
                           a->right == b->right && terms->items[a->left].kind == terms->items[b->left].kind;
    const bool has_remainder = (a->is_remainder && b->reads_pile) || (b->is_remainder && a->reads_pile);
    const bool is_trick =
        (has_remainder && !are_alike && (a->kind != EXPR_VARIABLE || b->kind != EXPR_VARIABLE)) ||
        ((a->is_bitwise || b->is_bitwise) &&
         (!is_equality || !is_plain_or_bitwise(a) || !is_plain_or_bitwise(b)));
    return (uint16_t)(a->price + b->price + 1 +
                      (is_trick && terms->sample->rows->wanted != WANTS_MOVE ? PRICE_OF_TRICK : 0));
}

static Status compare_terms(Gathering *self, uint32_t one, const int64_t *ones, uint32_t other,
                            const int64_t *others) {
    const uint16_t price = price_of_comparison(self->tests->terms, one, other, true);
    const uint16_t ordered = price_of_comparison(self->tests->terms, one, other, false);
    uint64_t equal[MOST_BLOCKS] = {0};
    uint64_t less[MOST_BLOCKS] = {0};
    for (size_t block = 0; block < self->blocks; block++)
        for (size_t i = 0; i < BLOCK_ROWS; i++, ones++, others++) {
            equal[block] |= (uint64_t)(*ones == *others) << i;
            less[block] |= (uint64_t)(*ones < *others) << i;
        }
    TRY(add_test(self, (Test){EXPR_EQUAL, price, true, one, other, 0}, equal));
    TRY(add_test(self, (Test){EXPR_LESS, ordered, true, one, other, 0}, less));
    for (size_t block = 0; block < self->blocks; block++)
        less[block] |= equal[block];
    TRY(add_test(self, (Test){EXPR_LESS_EQUAL, ordered, true, one, other, 0}, less));
    return budget_spend_inner(self->context, self->blocks * BLOCK_ROWS / 2);
}

static Status compare_with_first_terms(Gathering *self, uint32_t index, const int64_t *values) {
    const TermList *const terms = self->tests->terms;
    for (size_t i = 0; i < self->paired_count; i++)
        if (terms->items[self->paired[i]].price + terms->items[index].price <= terms->dearest + 3)
            TRY(compare_terms(self, self->paired[i], self->paired_values + i * MOST_SAMPLED, index, values));
    memcpy(self->paired_values + (size_t)self->paired_count * MOST_SAMPLED, values,
           MOST_SAMPLED * sizeof *values);
    self->paired[self->paired_count++] = index;
    return OK;
}

/* Two dear terms are compared only if they agree wherever the answer is 0, or wherever it isn't. A hash finds
 * those pairs without trying the others, as for `min(x, y) == golden(abs(x - y))`. */
static Status compare_with_twin(Gathering *self, uint32_t index, const int64_t *values) {
    const RowSample *const sample = self->tests->terms->sample;
    uint64_t hashes[2] = {0};
    int64_t twin[MOST_SAMPLED];
    for (size_t row = 0; row < min_word(sample->count, (size_t)2 * BLOCK_ROWS); row++) {
        uint64_t *const hash = &hashes[bit_get(sample->zeros.words, row)];
        *hash = (*hash + (uint64_t)values[row]) * 0x9E3779B97F4A7C15U + (*hash >> 40);
    }
    for (size_t side = 0; side < 2; side++) {
        const uint32_t count = self->hashes[side].count;
        uint32_t number;
        TRY(RESERVE(self->context, self->hashed[side], count + 1));
        TRY(interner_add(self->context, &self->hashes[side], (Key){&hashes[side], 1}, &number));
        const uint32_t first =
            number == count ? (self->hashed[side][number] = index) : self->hashed[side][number];
        const uint32_t known = self->sets.count;
        if (first != index && self->coincidences < MOST_COINCIDENCES &&
            term_values(self->tests->terms, first, twin))
            TRY(compare_terms(self, first, twin, index, values));
        self->coincidences += self->sets.count > known;
    }
    return OK;
}

static Status test_properties(Gathering *self, uint32_t index, const int64_t *values) {
    static const struct {
        ExprKind kind;
        unsigned needs;
    } properties[] = {{EXPR_IS_FIBONACCI, FIBONACCI_OPERATIONS}, {EXPR_ISPRIME, OTHER_OPERATIONS}};
    const TermList *const terms = self->tests->terms;
    INTEGER(number);
    for (size_t i = 0; i < COUNT_OF(properties); i++) {
        if (!(terms->operations & properties[i].needs) || terms->items[index].is_remainder)
            continue;
        RowSet holds = {{0}};
        for (size_t row = 0; row < self->blocks * BLOCK_ROWS; row++) {
            mpz_set_si(number, values[row]);
            TRY(expr_apply(self->context, properties[i].kind, number, number));
            holds.words[row / 64] |= (uint64_t)(mpz_sgn(number) != 0) << row % 64;
        }
        TRY(add_test(self, (Test){properties[i].kind, terms->items[index].price + 5U, .term = index},
                     holds.words));
    }
    return OK;
}

static Status gather(Gathering *self, RowSet *by_value) {
    const TermList *const terms = self->tests->terms;
    int64_t values[MOST_SAMPLED] = {0};
    TRY(ALLOCATE(self->context, self->paired_values, min_word(MOST_PAIRED, terms->count) * MOST_SAMPLED));
    for (uint32_t index = 0; index < terms->count; index++) {
        TRY(budget_spend_inner(self->context, term_steps(terms, index)));
        if (terms->items[index].kind == EXPR_NUMBER || !term_values(terms, index, values))
            continue;
        TRY(compare_with_constants(self, index, values, by_value));
        if (self->paired_count < MOST_WITH_PROPERTIES)
            TRY(test_properties(self, index, values));
        if (self->paired_count < MOST_PAIRED)
            TRY(compare_with_first_terms(self, index, values));
        if (terms->sample->rows->wanted == WANTS_CONDITION)
            TRY(compare_with_twin(self, index, values));
    }
    return OK;
}

static Status compare_favoured(Gathering *self) {
    const Tests *const tests = self->tests;
    int64_t values[MOST_SAMPLED];
    for (const uint32_t *term = tests->favoured; term < tests->favoured + tests->favoured_count; term++)
        for (size_t i = 0; i < self->paired_count; i++)
            if (tests->terms->items[self->paired[i]].kind == EXPR_VARIABLE &&
                term_values(tests->terms, *term, values))
                TRY(compare_terms(self, *term, values, self->paired[i],
                                  self->paired_values + i * MOST_SAMPLED));
    return OK;
}

static Status sort_by_price(const Gathering *self) {
    Tests *const tests = self->tests;
    uint32_t places[DEAREST_TEST + 2] = {0};
    TRY(ALLOCATE(self->context, tests->items, self->sets.count));
    TRY(ALLOCATE(self->context, tests->rows, self->sets.count * self->blocks));
    tests->count = self->sets.count;
    for (uint32_t i = 0; i < tests->count; i++)
        places[self->found[i].price + 1]++;
    for (size_t price = 1; price < COUNT_OF(places); price++)
        places[price] += places[price - 1];
    for (uint32_t i = 0; i < tests->count; i++) {
        const uint32_t place = places[self->found[i].price]++;
        const uint64_t *const set = interner_key(&self->sets, i).words;
        tests->items[place] = self->found[i];
        for (size_t block = 0; block < self->blocks; block++)
            tests->rows[place * self->blocks + block] = self->is_turned[i] ? ~set[block] : set[block];
    }
    return OK;
}

Status tests_list(Tests *tests) {
    const RowSample *const sample = tests->terms->sample;
    Context *const context = sample->rows->context;
    Gathering self = {tests, context, sample->blocks, .found = NULL};
    RowSet *by_value = NULL;
    Status status = ALLOCATE(context, by_value, WINDOW);
    if (status == OK)
        status = gather(&self, by_value);
    if (status == OK)
        status = compare_favoured(&self);
    if (status == OK)
        status = sort_by_price(&self);
    for (size_t side = 0; side < 2; side++) {
        interner_free(context, &self.hashes[side]);
        release(context, self.hashed[side]);
    }
    interner_free(context, &self.sets);
    release(context, self.found);
    release(context, self.is_turned);
    release(context, self.paired_values);
    release(context, by_value);
    return status;
}

void tests_free(Tests *tests) {
    Context *const context = tests->terms->sample->rows->context;
    release(context, tests->items);
    release(context, tests->rows);
    release(context, tests->listables);
    release(context, tests->value_rows);
}
