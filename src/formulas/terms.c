#include "formulas/terms.h"

#include <math.h>

#include "base/budget.h"
#include "base/memory.h"
#include "expr/word.h"

enum { DEAREST_TERM = 24, LARGEST_PLAIN_CONSTANT = 10, BYTES_PER_TERM = 4096 };

typedef enum {
    OF_ONE,
    BY_CONSTANT,  /* t % 3 */
    OF_CONSTANT,  /* 3 * t */
    BY_PARAMETER, /* t % (m + 1) */
    OF_TWO,
    OF_TWO_ALIKE, /* in either order */
} Operands;

typedef struct {
    ExprKind kind;
    Operands operands;
    unsigned price, needs;
} Operation;

/* As a reader would price them. Of two terms with one price, the one from the earlier row is kept. */
static const Operation operations[] = {
    {EXPR_MODULO, BY_CONSTANT, 1, LINEAR_OPERATIONS},    {EXPR_ADD, BY_CONSTANT, 1, LINEAR_OPERATIONS},
    {EXPR_SUBTRACT, BY_CONSTANT, 1, LINEAR_OPERATIONS},  {EXPR_ADD, OF_TWO_ALIKE, 1, LINEAR_OPERATIONS},
    {EXPR_SUBTRACT, OF_TWO, 1, LINEAR_OPERATIONS},       {EXPR_MULTIPLY, OF_CONSTANT, 1, LINEAR_OPERATIONS},
    {EXPR_MODULO, BY_PARAMETER, 1, LINEAR_OPERATIONS},   {EXPR_DIVIDE, BY_CONSTANT, 2, LINEAR_OPERATIONS},
    {EXPR_ABS, OF_TWO_ALIKE, 2, LINEAR_OPERATIONS},      {EXPR_MIN, OF_TWO_ALIKE, 2, LINEAR_OPERATIONS},
    {EXPR_MAX, OF_TWO_ALIKE, 2, LINEAR_OPERATIONS},      {EXPR_SUBTRACT, OF_CONSTANT, 2, LINEAR_OPERATIONS},
    {EXPR_DIVIDE, BY_PARAMETER, 3, OTHER_OPERATIONS},    {EXPR_MIN, BY_CONSTANT, 4, LINEAR_OPERATIONS},
    {EXPR_MAX, BY_CONSTANT, 4, LINEAR_OPERATIONS},       {EXPR_XOR, OF_TWO_ALIKE, 3, BINARY_OPERATIONS},
    {EXPR_TRAILING_ZEROS, OF_ONE, 3, BINARY_OPERATIONS}, {EXPR_POPCOUNT, OF_ONE, 3, BINARY_OPERATIONS},
    {EXPR_BITLENGTH, OF_ONE, 3, BINARY_OPERATIONS},      {EXPR_XOR, BY_CONSTANT, 6, BINARY_OPERATIONS},
    {EXPR_BITAND, OF_TWO_ALIKE, 6, BINARY_OPERATIONS},   {EXPR_BITOR, OF_TWO_ALIKE, 6, BINARY_OPERATIONS},
    {EXPR_DIGITSUM, OF_ONE, 5, DECIMAL_OPERATIONS},      {EXPR_GOLDEN, OF_ONE, 3, FIBONACCI_OPERATIONS},
    {EXPR_MODULO, OF_TWO, 3, OTHER_OPERATIONS},          {EXPR_DIVIDE, OF_TWO, 4, OTHER_OPERATIONS},
    {EXPR_POWER, OF_CONSTANT, 4, OTHER_OPERATIONS},      {EXPR_ISQRT, OF_ONE, 5, OTHER_OPERATIONS},
    {EXPR_MULTIPLY, OF_TWO_ALIKE, 6, OTHER_OPERATIONS},  {EXPR_GCD, OF_TWO_ALIKE, 6, OTHER_OPERATIONS},
};

unsigned operations_of(const Expr *tree) {
    if (!tree)
        return LINEAR_OPERATIONS;
    const ExprKind kind = tree->kind == EXPR_OVER_PILES     ? tree->combiner
                          : tree->kind == EXPR_IS_FIBONACCI ? EXPR_GOLDEN
                                                            : tree->kind;
    unsigned own = LINEAR_OPERATIONS;
    for (const Operation *operation = operations; operation < operations + COUNT_OF(operations); operation++)
        own |= operation->kind == kind ? operation->needs & ~(unsigned)OTHER_OPERATIONS : 0;
    return own | operations_of(tree->left) | operations_of(tree->right);
}

unsigned price_of_constant(int64_t constant) {
    const uint64_t size = constant < 0 ? -(uint64_t)constant : (uint64_t)constant;
    return (constant < 0 ? 2U : 0) + (size <= 2                        ? 1
                                      : size <= 4                      ? 2
                                      : size <= LARGEST_PLAIN_CONSTANT ? 3
                                                                       : 1 + highest_bit(size));
}

/* A double is exact far past the arguments that are let in here. */
KERNEL_BODY bool apply_to_row(ExprKind kind, int64_t x, int64_t y, int64_t *result) {
    const bool is_modest = x >= 0 && x < 1 << 20;
    if (kind == EXPR_ABS)
        return apply_to_words(EXPR_SUBTRACT, x, y, result) && apply_to_words(EXPR_ABS, *result, 0, result);
    if (kind == EXPR_ISQRT || kind == EXPR_GOLDEN) {
        const int64_t root = (int64_t)sqrt((double)(!is_modest ? 0 : kind == EXPR_ISQRT ? x : 5 * x * x));
        *result = kind == EXPR_ISQRT || !is_modest ? root : (x + root) / 2;
        return is_modest;
    }
    if (kind == EXPR_POWER) {
        *result = (int64_t)1 << (y & 31);
        return x == 2 && y >= 0 && y < 32;
    }
    if ((kind == EXPR_MODULO || kind == EXPR_DIVIDE) && y && !((uint64_t)(x | y) >> 32)) {
        *result = kind == EXPR_MODULO ? (uint32_t)x % (uint32_t)y : (uint32_t)x / (uint32_t)y;
        return true;
    }
    return apply_to_words(kind, x, y, result);
}

KERNEL_BODY bool apply_each(ExprKind kind, const int64_t *x, const int64_t *y, int64_t *results) {
    bool fit = true;
    for (size_t i = 0; i < BLOCK_ROWS; i++)
        fit &= apply_to_row(kind, x[i], y[i], &results[i]);
    return fit;
}

/* The common operations each get a loop of their own. The results may replace `x`. */
static bool apply_to_block(ExprKind kind, const int64_t *x, const int64_t *y, int64_t *results) {
#define OWN_LOOP(common) kind == (common) ? apply_each(common, x, y, results):
    return OWN_LOOP(EXPR_ADD) OWN_LOOP(EXPR_SUBTRACT) OWN_LOOP(EXPR_MODULO) OWN_LOOP(EXPR_MULTIPLY)
        OWN_LOOP(EXPR_DIVIDE) OWN_LOOP(EXPR_MIN) OWN_LOOP(EXPR_MAX) OWN_LOOP(EXPR_ABS) OWN_LOOP(EXPR_XOR)
            apply_each(kind, x, y, results);
#undef OWN_LOOP
}

static const int64_t *first_block(const TermList *terms, uint32_t term) {
    return (const int64_t *)interner_key(&terms->first_blocks, term).words;
}

/* It may give `room`; NULL if the term has no value in some row. */
static const int64_t *block_of(const TermList *terms, uint32_t index, size_t block, int64_t *room) {
    const Term *const term = &terms->items[index];
    if (!block || term->kind == EXPR_NUMBER)
        return first_block(terms, index);
    if (term->kind == EXPR_VARIABLE)
        return terms->sample->numbers + (size_t)term->number * MOST_SAMPLED + block * BLOCK_ROWS;
    int64_t other[BLOCK_ROWS];
    const int64_t *const left = block_of(terms, term->left, block, room);
    const int64_t *const right =
        term->right == term->left ? left : block_of(terms, term->right, block, other);
    return left && right && apply_to_block(term->kind, left, right, room) ? room : NULL;
}

bool term_values(const TermList *terms, uint32_t term, int64_t *values) {
    for (size_t block = 0; block < terms->sample->blocks; block++, values += BLOCK_ROWS) {
        const int64_t *const found = block_of(terms, term, block, values);
        if (!found)
            return false;
        if (found != values)
            memcpy(values, found, BLOCK_ROWS * sizeof *values);
    }
    return true;
}

static Status keep_if_new(TermList *terms, Term term, const int64_t *block) {
    Context *const context = terms->sample->rows->context;
    uint32_t index;
    TRY(RESERVE(context, terms->items, terms->count + 1));
    TRY(interner_add(context, &terms->first_blocks, (Key){(const uint64_t *)block, BLOCK_ROWS}, &index));
    if (index == terms->count)
        terms->items[terms->count++] = term;
    return budget_spend_inner(context, BLOCK_ROWS);
}

static bool is_level(const int64_t *block) {
    return memcmp(block, block + 1, (BLOCK_ROWS - 1) * sizeof *block) == 0;
}

static Status combine(TermList *terms, ExprKind kind, uint32_t left, uint32_t right, unsigned price) {
    int64_t block[BLOCK_ROWS];
    const Term *const a = &terms->items[left];
    const Term *const b = &terms->items[right];
    if (!apply_to_block(kind, first_block(terms, left), first_block(terms, right), block) || is_level(block))
        return budget_spend_inner(terms->sample->rows->context, BLOCK_ROWS / 2);
    const Term term = {kind,
                       (uint16_t)price,
                       kind == EXPR_MODULO || a->is_remainder || b->is_remainder,
                       kind == EXPR_XOR || kind == EXPR_BITAND || kind == EXPR_BITOR || a->is_bitwise ||
                           b->is_bitwise,
                       a->reads_pile || b->reads_pile,
                       left,
                       right,
                       0};
    return keep_if_new(terms, term, block);
}

static Status add_constant(TermList *terms, int64_t constant, unsigned price) {
    int64_t block[BLOCK_ROWS];
    for (size_t i = 0; i < BLOCK_ROWS; i++)
        block[i] = constant;
    return keep_if_new(terms, (Term){EXPR_NUMBER, (uint16_t)price, .number = constant}, block);
}

static Status add_leaves(TermList *terms, unsigned price) {
    const Rows *const rows = terms->sample->rows;
    for (int64_t constant = 0; constant <= LARGEST_PLAIN_CONSTANT; constant++)
        if (price_of_constant(constant) == price)
            TRY(add_constant(terms, constant, price));
    for (size_t i = 0; price == 2 && i < rows->own_constant_count; i++)
        TRY(add_constant(terms, rows->own_constants[i], price));
    for (size_t i = 0; i < rows->column_count; i++) {
        const Column *const column = &rows->columns[i];
        const int64_t *const block = terms->sample->numbers + i * MOST_SAMPLED;
        const Term term = {EXPR_VARIABLE,
                           (uint16_t)price,
                           column->operation == EXPR_MODULO,
                           column->operation == EXPR_XOR,
                           column->role != COLUMN_PARAMETER,
                           .number = (int64_t)i};
        if (column->price == price && !is_level(block))
            TRY(keep_if_new(terms, term, block));
    }
    return OK;
}

static bool operands_suit(Operands operands, const Term *left, const Term *right) {
    return (left->kind == EXPR_NUMBER) == (operands == OF_CONSTANT) &&
           (right->kind == EXPR_NUMBER) == (operands == BY_CONSTANT) &&
           (operands != BY_PARAMETER || !right->reads_pile);
}

/* A remainder may be divided further; and an XOR is of whatever values its games have. */
static bool is_trick(const TermList *terms, const Operation *operation, const Term *left, const Term *right) {
    const bool divides = operation->kind == EXPR_MODULO || operation->kind == EXPR_DIVIDE;
    if (operation->operands == BY_PARAMETER && left->kind != EXPR_VARIABLE && !left->is_remainder)
        return true; /* `(n + 1) % (m + 1)` hides the cases that `n % (m + 1)` shows */
    const bool is_shifted = (left->kind == EXPR_ADD || left->kind == EXPR_SUBTRACT) &&
                            terms->items[left->right].kind == EXPR_NUMBER;
    if (operation->kind == EXPR_MODULO &&
        (left->kind == EXPR_MULTIPLY || (is_shifted && terms->sample->rows->wanted == WANTS_CONDITION)))
        return true; /* and so do `4 * n % 7 <= 1` and `(n + 1) % 7 % 2 == 1` */
    return operation->kind != EXPR_XOR &&
           (left->is_bitwise || right->is_bitwise || (left->is_remainder && !divides) || right->is_remainder);
}

/* The terms of price p are those from starts[p] to just below starts[p + 1]. */
typedef struct {
    TermList *terms;
    uint32_t most;
    uint32_t starts[DEAREST_TERM + 2];
} TermListing;

static Status add_with_left(const TermListing *listing, const Operation *operation, uint32_t left,
                            unsigned price) {
    TermList *const terms = listing->terms;
    const unsigned rest = price - operation->price - terms->items[left].price;
    if (operation->operands == OF_ONE) /* trailingzeros(2 * n) would only hide that 0 is a case of its own */
        return rest || terms->items[left].kind == EXPR_NUMBER ||
                       (operation->kind == EXPR_TRAILING_ZEROS && terms->items[left].kind == EXPR_MULTIPLY)
                   ? OK
                   : combine(terms, operation->kind, left, left, price);
    const WantedAnswer wanted = terms->sample->rows->wanted;
    const unsigned trick = wanted == WANTS_CONDITION ? PRICE_OF_TRICK
                           : wanted == WANTS_NUMBER  ? PRICE_OF_TRICK / 2
                                                     : 1;
    for (unsigned extra = 0; extra < rest && extra <= trick; extra += trick)
        for (uint32_t right = listing->starts[rest - extra];
             right < listing->starts[rest - extra + 1] && terms->count < listing->most; right++)
            if ((operation->operands == OF_TWO_ALIKE ? right > left : right != left) &&
                operands_suit(operation->operands, &terms->items[left], &terms->items[right]) &&
                is_trick(terms, operation, &terms->items[left], &terms->items[right]) == (extra > 0))
                TRY(combine(terms, operation->kind, left, right, price));
    return OK;
}

/* Even a full list gets the parity of each column, however dear that is. */
static Status add_with_operation(const TermListing *listing, const Operation *operation, unsigned price) {
    TermList *const terms = listing->terms;
    const uint32_t two = 2; /* the constants come first */
    for (uint32_t left = 0; left < listing->starts[price - operation->price + 1]; left++)
        if (terms->count < listing->most)
            TRY(add_with_left(listing, operation, left, price));
        else if (operation != operations)
            break;
        else if (terms->items[left].kind == EXPR_VARIABLE && terms->items[left].price + 2U == price)
            TRY(combine(terms, EXPR_MODULO, left, two, price));
    return OK;
}

Status terms_list(TermList *terms, uint32_t most) {
    Context *const context = terms->sample->rows->context;
    const size_t room = memory_left(context) / BYTES_PER_TERM;
    TermListing listing = {terms, is_short_of_memory(context, room < most) ? (uint32_t)room : most, {0}};
    for (unsigned price = 1; price <= DEAREST_TERM; price++) {
        TRY(add_leaves(terms, price));
        terms->dearest = terms->count < listing.most ? price : terms->dearest;
        for (const Operation *operation = operations; operation < operations + COUNT_OF(operations);
             operation++)
            if (!(operation->needs & ~terms->operations) && operation->price < price)
                TRY(add_with_operation(&listing, operation, price));
        listing.starts[price + 1] = terms->count;
    }
    return OK;
}

static Status meet_with(TermList *terms, const int64_t *answers, uint32_t right) {
    static const ExprKind inverses[][2] = {
        {EXPR_ADD, EXPR_SUBTRACT}, {EXPR_SUBTRACT, EXPR_ADD}, {EXPR_XOR, EXPR_XOR}};
    int64_t needed[BLOCK_ROWS];
    for (size_t i = 0; i < COUNT_OF(inverses) - !(terms->operations & BINARY_OPERATIONS); i++) {
        const int64_t left =
            apply_to_block(inverses[i][1], answers, first_block(terms, right), needed)
                ? interner_find(&terms->first_blocks, (Key){(const uint64_t *)needed, BLOCK_ROWS})
                : NOT_INTERNED;
        if (left == NOT_INTERNED)
            continue;
        const unsigned price = terms->items[left].price + terms->items[right].price + 1U + (unsigned)i;
        const int64_t known =
            interner_find(&terms->first_blocks, (Key){(const uint64_t *)answers, BLOCK_ROWS});
        if (known == NOT_INTERNED)
            TRY(combine(terms, inverses[i][0], (uint32_t)left, right, price));
        else if (known > left && known > right && price < terms->items[known].price)
            terms->items[known] =
                (Term){inverses[i][0], (uint16_t)price, false, false, true, (uint32_t)left, right, 0};
    }
    return budget_spend_inner(terms->sample->rows->context, (uint64_t)3 * BLOCK_ROWS);
}

Status terms_meet_answers(TermList *terms) {
    const RowSample *const sample = terms->sample;
    int64_t answers[BLOCK_ROWS];
    for (size_t i = 0; i < BLOCK_ROWS; i++)
        answers[i] = *answer_of(sample->rows, sample->chosen[i], 0);
    if (interner_find(&terms->first_blocks, (Key){(const uint64_t *)answers, BLOCK_ROWS}) != NOT_INTERNED)
        return OK;
    for (uint32_t right = 0, listed = terms->count; right < listed; right++)
        TRY(meet_with(terms, answers, right));
    return OK;
}

Expr *build_signed(ExprBuilder *builder, int64_t number) {
    INTEGER(integer);
    mpz_set_si(integer, number);
    return BIG(integer);
}

Expr *term_tree(ExprBuilder *builder, const TermList *terms, uint32_t index) {
    const Term *const term = &terms->items[index];
    if (term->kind == EXPR_NUMBER)
        return build_signed(builder, term->number);
    if (term->kind == EXPR_VARIABLE) {
        const Expr *const derived = terms->sample->rows->columns[term->number].tree;
        return derived ? COPY(derived) : build_variable(builder, (size_t)term->number);
    }
    Expr *const left = term_tree(builder, terms, term->left);
    if (term->right == term->left && term->kind != EXPR_ADD && term->kind != EXPR_SUBTRACT)
        return build_node(builder, term->kind, left, NULL);
    Expr *const right = term_tree(builder, terms, term->right);
    if (term->kind == EXPR_ADD && right && (right->kind == EXPR_ADD || right->kind == EXPR_SUBTRACT))
        return NODE(ADD, right, left); /* which needs no parentheses */
    return term->kind == EXPR_ABS ? NODE(ABS, NODE(SUBTRACT, left, right), NULL)
                                  : build_node(builder, term->kind, left, right);
}

void terms_free(TermList *terms) {
    Context *const context = terms->sample->rows->context;
    release(context, terms->items);
    interner_free(context, &terms->first_blocks);
}
