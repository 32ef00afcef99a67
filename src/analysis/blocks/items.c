#include "analysis/blocks/items.h"

#include "rule/amounts.h"

/* The plain lister does better with longer ranges: of amounts that need no test, and of members that it can
 * step over. */
enum { LONGEST_RANGE = 32, LONGEST_DRIFT = 1 << 12 };

static inline bool takes_prime(const void *primes, int32_t place, int32_t take) {
    (void)place;
    return is_listed_prime(primes, take);
}

/* The test is a FORMULA_TEST, or says that the amount is a prime. */
static Status apply_test(PileBlock *block, const Formula *test, MoveRows *rows) {
    if (test->kind != FORMULA_TEST) {
        block->primes.is_wanted = true;
        filter_rows(rows, takes_prime, &block->primes);
        return OK;
    }
    size_t kept = 0;
    for (size_t from = 0; from < rows->count; from += COLUMN_SIZE) {
        const Columns columns = columns_of_rows(block, rows, from);
        int64_t truths[COLUMN_SIZE];
        TRY(evaluate_rows(block, test->first, &columns, truths));
        kept = keep_rows(rows, kept, from, rows_that_hold(truths, columns.count));
    }
    rows->count = kept;
    return OK;
}

static Status list_numbers(ItemLister *self, size_t step, const Formula *numbers, const MoveRows *rows);

static Status run_steps(ItemLister *self, size_t step, MoveRows *rows) {
    for (; step < self->step_count; step++) {
        if (self->steps[step]->kind != FORMULA_TEST && rows != &self->with_takes)
            return list_numbers(self, step, self->steps[step], rows);
        TRY(apply_test(&self->block, self->steps[step], rows));
    }
    apply_trims(&self->block, &self->trims, rows);
    bool goes_on = true;
    TRY(self->visit(self->data, rows, &goes_on));
    return goes_on ? OK : decline(&self->block);
}

/* Sends the rows through the steps from this one on, and empties them. */
static Status pass_on(ItemLister *self, size_t step, MoveRows *rows) {
    TRY(budget_spend_inner(self->block.context, 4 + rows->count / 2));
    TRY(run_steps(self, step, rows));
    rows->count = 0;
    return OK;
}

static MoveRows *rows_for(ItemLister *self, FormulaSubject subject) {
    return subject == OF_MEMBER ? &self->with_members : &self->with_takes;
}

static bool fits_member(int64_t number) {
    return number >= INT32_MIN && number <= INT32_MAX;
}

/* Makes a new row of each of those that reached this step and have a bit in `present`, with its number as the
 * subject. */
static Status add_singles(ItemLister *self, size_t step, FormulaSubject subject, Columns from,
                          const int64_t *numbers, uint64_t present) {
    MoveRows *const out = rows_for(self, subject);
    const size_t start = out->count;
    int32_t *const given = (subject == OF_MEMBER ? out->members : out->takes) + start;
    memcpy(out->places + start, from.places, from.count * sizeof *from.places);
    memcpy(out->members + start, from.members, from.count * sizeof *from.members);
    uint64_t unfit = 0;
    EACH_ROW (from.count) {
        /* An amount that wraps round is no move either. */
        const uint64_t pile = (uint64_t)(from.first_pile + from.places[row]);
        const uint64_t number = subject == OF_LEFT ? pile - (uint64_t)numbers[row] : (uint64_t)numbers[row];
        given[row] = (int32_t)(uint32_t)number;
        if (__builtin_expect(subject == OF_MEMBER ? !fits_member(numbers[row]) : number - 1 >= pile, 0))
            unfit |= (uint64_t)1 << row;
    }
    if (subject == OF_MEMBER && unfit)
        return decline(&self->block);
    out->count = keep_rows(out, start, start, present & ~unfit & low_bits(from.count));
    return out->count < FULL_BATCH ? OK : pass_on(self, step + 1, out);
}

/* The same for one row, with each of the numbers from `first` to `last`. */
static Status add_range(ItemLister *self, size_t step, FormulaSubject subject, int32_t place, int32_t member,
                        int64_t first, int64_t last) {
    MoveRows *const out = rows_for(self, subject);
    const int64_t pile = self->block.first + place;
    if (subject == OF_LEFT) {
        const int64_t most = pile - clamp(first, 0, pile);
        first = pile - clamp(last, -1, pile - 1);
        last = most;
    } else if (subject == OF_TAKE) {
        first = first < 1 ? 1 : first;
        last = last > pile ? pile : last;
    }
    if (first > last)
        return OK;
    if (subject == OF_MEMBER
            ? !fits_member(first) || !fits_member(last) || (self->drifts && last - first >= LONGEST_DRIFT)
            : last - first >= LONGEST_RANGE && step + 1 == self->step_count)
        return decline(&self->block);
    while (first <= last) {
        const size_t start = out->count;
        const size_t count = min_word((uint64_t)(last - first) + 1, FULL_BATCH - start);
        EACH_ROW (count) {
            out->places[start + row] = place;
            out->takes[start + row] = (int32_t)first + (int32_t)row;
            out->members[start + row] = subject == OF_MEMBER ? (int32_t)first + (int32_t)row : member;
        }
        first += (int64_t)count;
        out->count += count;
        if (out->count == FULL_BATCH)
            TRY(pass_on(self, step + 1, out));
    }
    return OK;
}

static Status list_range(ItemLister *self, size_t step, const Formula *range, Columns from) {
    int64_t firsts[COLUMN_SIZE];
    int64_t lasts[COLUMN_SIZE];
    if (range->kind == FORMULA_EQUAL) {
        TRY(evaluate_rows(&self->block, range->first, &from, firsts));
        return add_singles(self, step, range->subject, from, firsts, UINT64_MAX);
    }
    TRY(evaluate_ends(&self->block, range, &from, firsts, lasts));
    EACH_ROW (from.count)
        TRY(add_range(self, step, range->subject, from.places[row], from.members[row], firsts[row],
                      lasts[row]));
    return OK;
}

/* The last digits of all the piles, and then those before. */
static Status list_digits(ItemLister *self, size_t step, FormulaSubject subject, Columns from) {
    uint32_t rests[COLUMN_SIZE];
    int64_t digits[COLUMN_SIZE];
    EACH_ROW (from.count)
        rests[row] = (uint32_t)(from.first_pile + from.places[row]);
    for (uint64_t longest = last_pile(&self->block); longest; longest /= 10) {
        EACH_ROW (from.count) {
            digits[row] = rests[row] % 10;
            rests[row] /= 10;
        }
        TRY(add_singles(self, step, subject, from, digits, rows_that_hold(digits, from.count)));
    }
    return OK;
}

static Status list_terms(ItemLister *self, size_t step, FormulaSubject subject, Columns from) {
    int64_t terms[COLUMN_SIZE];
    for (size_t i = 0; i < self->terms.count; i++) {
        const int64_t term = (int64_t)clamp_to_word(self->terms.items[i].first, INT64_MAX);
        EACH_ROW (from.count)
            terms[row] = term;
        TRY(add_singles(self, step, subject, from, terms, UINT64_MAX));
        TRY(budget_spend_inner(self->block.context, 8));
    }
    return OK;
}

static Status list_numbers(ItemLister *self, size_t step, const Formula *numbers, const MoveRows *rows) {
    const FormulaKind kind = numbers->kind;
    if (kind == FORMULA_ANY) { /* a list from a parameter */
        for (size_t i = 0; i < numbers->count; i++)
            TRY(list_numbers(self, step, numbers->parts[i], rows));
        return OK;
    }
    for (size_t row = 0; row < rows->count; row += COLUMN_SIZE) {
        const Columns from = columns_of_rows(&self->block, rows, row);
        TRY(kind == FORMULA_EQUAL || kind == FORMULA_BETWEEN ? list_range(self, step, numbers, from)
            : kind == FORMULA_DIGIT                          ? list_digits(self, step, numbers->subject, from)
                                    : list_terms(self, step, numbers->subject, from));
    }
    return pass_on(self, step + 1, rows_for(self, numbers->subject));
}

static inline bool is_chosen(const void *by_place, int32_t place, int32_t take) {
    (void)take;
    return ((const bool *)by_place)[place];
}

/* Where the sieve stands in for a range. It lists no member below 1, so the range must have none. */
static Status keep_within(PileBlock *block, const Formula *range, MoveRows *rows) {
    size_t kept = 0;
    for (size_t from = 0; from < rows->count; from += COLUMN_SIZE) {
        const Columns columns = columns_of_rows(block, rows, from);
        const int32_t *const divisors = range->subject == OF_MEMBER ? columns.members : columns.takes;
        int64_t firsts[COLUMN_SIZE];
        int64_t lasts[COLUMN_SIZE];
        TRY(evaluate_ends(block, range, &columns, firsts, lasts));
        uint64_t passed = 0;
        EACH_ROW (columns.count) {
            if (firsts[row] < 1 && range->subject == OF_MEMBER)
                return decline(block);
            passed |= (uint64_t)((firsts[row] <= divisors[row]) & (divisors[row] <= lasts[row])) << row;
        }
        kept = keep_rows(rows, kept, from, passed);
    }
    rows->count = kept;
    return OK;
}

static Status pass_on_divisors(ItemLister *self, MoveRows *rows) {
    if (self->block.chosen_count < (size_t)self->block.size)
        filter_rows(rows, is_chosen, self->is_chosen);
    if (self->steps[0]->kind == FORMULA_BETWEEN)
        TRY(keep_within(&self->block, self->steps[0], rows));
    return pass_on(self, 1, rows);
}

/* Rows whose places and numbers both go up in even strides. */
typedef struct {
    int32_t place, place_stride, number, number_stride;
} RowLine;

typedef int32_t Quad __attribute__((vector_size(4 * sizeof(int32_t))));

/* As far as the end of the block. The numbers are the rows' members, or else their amounts. It writes eight
 * rows at a time, so perhaps a few past the line's end. */
static inline Status add_line(ItemLister *self, MoveRows *out, RowLine line) {
    int32_t *const column = out == &self->with_members ? out->members : out->takes;
    Quad places = line.place + line.place_stride * (Quad){0, 1, 2, 3};
    Quad numbers = line.number + line.number_stride * (Quad){0, 1, 2, 3};
    size_t count = out->count;
    for (int32_t left = (self->block.size - line.place + line.place_stride - 1) / line.place_stride; left > 0;
         left -= 8) {
        for (size_t half = 0; half < 8; half += 4) {
            memcpy(out->places + count + half, &places, sizeof places);
            memcpy(column + count + half, &numbers, sizeof numbers);
            places += 4 * line.place_stride;
            numbers += 4 * line.number_stride;
        }
        count += min_word((uint64_t)left, 8);
        if (count >= FULL_BATCH) {
            out->count = count;
            TRY(pass_on_divisors(self, out));
            count = 0;
        }
    }
    out->count = count;
    return OK;
}

/* Each divisor of a pile is some d up to its root, or the pile over such a d. The two kinds are listed apart,
 * so that a batch has amounts of one size. To leave the whole pile is no move. */
static Status sieve_divisors(ItemLister *self, FormulaSubject subject) {
    const PileBlock *const block = &self->block;
    const int32_t first = block->first;
    TRY(ALLOCATE(block->context, self->is_chosen, (size_t)block->size));
    memset(self->is_chosen, 0, (size_t)block->size);
    for (size_t i = 0; block->chosen_count < (size_t)block->size && i < block->chosen_count; i++)
        self->is_chosen[block->chosen[i]] = true;
    MoveRows *const out = rows_for(self, subject);
    for (int32_t is_large = 0; is_large < 2; is_large++)
        for (int32_t d = 1 + (is_large && subject == OF_LEFT); d * d < first + block->size; d++) {
            const int32_t quotient = (first + d - 1) / d;
            RowLine line = {d * quotient - first, d, is_large ? quotient : d, is_large};
            if (subject == OF_LEFT)
                line = (RowLine){line.place, d, d * quotient - line.number, d - is_large};
            TRY(add_line(self, out, line));
            budget_count(block->context, 2);
        }
    return pass_on_divisors(self, out);
}

static Status find_terms(ItemLister *self, const Formula *set) {
    if (set->subject == OF_MEMBER ||
        (expr_uses(set->first) | expr_uses(set->last)) & (USES_PILE | USES_MEMBER))
        return decline(&self->block);
    const Formula numbers = {set->kind, OF_TAKE, set->first, set->last, .named = set->named};
    uint64_t tries = UINT64_MAX;
    AMOUNT_WALK(walk, self->block.context, collect_spans, &self->terms, &tries);
    amount_walk_bound(&walk, WORD(0), WORD(last_pile(&self->block)));
    self->terms.count = 0;
    return walk_formula(&walk, &numbers, &(Scope){.arguments = self->block.arguments});
}

static Status add_steps(ItemLister *self, const Formula *formula) {
    const FormulaKind kind = formula->kind;
    if (kind == FORMULA_ALL || kind == FORMULA_SOME_MEMBER) {
        self->drifts = self->drifts || formula->drift != DRIFT_UNKNOWN;
        for (size_t i = 0; i < formula->count; i++)
            TRY(add_steps(self, formula->parts[i]));
        return OK;
    }
    if (self->step_count == MOST_STEPS || kind == FORMULA_NESTED ||
        (kind == FORMULA_DIVISOR && self->has_members) || (kind == FORMULA_ANY && !formula->count))
        return decline(&self->block);
    /* The sieve needs the whole block, so it goes before any test of the pile. */
    size_t place = self->step_count++;
    for (; kind == FORMULA_DIVISOR && place; place--)
        self->steps[place] = self->steps[place - 1];
    self->steps[place] = formula;
    if (kind == FORMULA_TEST || self->has_takes) {
        assert(kind == FORMULA_TEST || (kind == FORMULA_NAMED && formula->named == SET_PRIMES));
        return OK;
    }
    const FormulaSubject subject = (kind == FORMULA_ANY ? formula->parts[0] : formula)->subject;
    *(subject == OF_MEMBER ? &self->has_members : &self->has_takes) = true;
    return kind == FORMULA_NAMED || kind == FORMULA_TERM ? find_terms(self, formula) : OK;
}

/* Whether the item starts with a range, and a test that its numbers divide the pile, as in
 * "2..n-1 where n%take==0". */
static bool tests_for_divisors(const ItemLister *self) {
    const Formula *const range = self->steps[0];
    if (self->step_count < 2 || range->kind != FORMULA_BETWEEN || range->subject == OF_LEFT ||
        self->steps[1]->kind != FORMULA_TEST)
        return false;
    const Expr *test = self->steps[1]->first;
    while (test->kind == EXPR_AND)
        test = test->left;
    return test->kind == EXPR_EQUAL && test->right->kind == EXPR_NUMBER && !mpz_sgn(test->right->number) &&
           test->left->kind == EXPR_MODULO && test->left->left->kind == EXPR_PILE &&
           test->left->right->kind == (range->subject == OF_MEMBER ? EXPR_MEMBER : EXPR_TAKE);
}

Status list_item(ItemLister *self, const Formula *amounts) {
    const PileBlock *const block = &self->block;
    if (amounts->kind == FORMULA_ANY) {
        for (size_t i = 0; i < amounts->count; i++)
            TRY(list_item(self, amounts->parts[i]));
        return OK;
    }
    self->step_count = self->with_members.count = self->with_takes.count = 0;
    self->has_members = self->has_takes = self->drifts = false;
    TRY(add_steps(self, amounts));
    if (self->steps[0]->kind == FORMULA_DIVISOR || tests_for_divisors(self))
        return sieve_divisors(self, self->steps[0]->subject);
    for (size_t done = 0; done < block->chosen_count; done += FULL_BATCH) {
        self->piles.count = min_word(block->chosen_count - done, FULL_BATCH);
        memcpy(self->piles.places, block->chosen + done, self->piles.count * sizeof *block->chosen);
        TRY(pass_on(self, 0, &self->piles));
    }
    return OK;
}

static Status list_constant(ItemLister *self, int32_t take) {
    const PileBlock *const block = &self->block;
    MoveRows *const out = &self->with_takes;
    size_t done = 0;
    while (done < block->chosen_count && block->first + block->chosen[done] < take)
        done++;
    while (done < block->chosen_count) {
        const size_t start = out->count;
        const size_t count = min_word(block->chosen_count - done, FULL_BATCH - start);
        memcpy(out->places + start, block->chosen + done, count * sizeof *block->chosen);
        EACH_ROW (count)
            out->takes[start + row] = take;
        done += count;
        out->count += count;
        if (out->count == FULL_BATCH)
            TRY(pass_on(self, 0, out));
    }
    return OK;
}

Status list_constant_moves(ItemLister *self, const Runs *moves) {
    self->step_count = self->with_takes.count = 0;
    for (size_t i = 0; i < moves->count && moves->items[i].first <= last_pile(&self->block); i++) {
        const uint64_t last = min_word(moves->items[i].last, last_pile(&self->block));
        if (last - moves->items[i].first >= LONGEST_RANGE)
            return decline(&self->block);
        for (uint64_t take = moves->items[i].first; take <= last; take++)
            TRY(list_constant(self, (int32_t)take));
    }
    return pass_on(self, 0, &self->with_takes);
}
