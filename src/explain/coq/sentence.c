#include "explain/coq/sentence.h"

#include "base/memory.h"

/* Coq takes time in the square of each. */
enum { LARGEST_SENTENCE = 2000, LONGEST_NUMBER = 2000 };

/* A smaller power is written as a product, whose remainders the lemmas can follow. */
enum { LARGEST_EXPANDED_POWER = 4 };

static const Sentence meaningless = {.kind = COQ_LOSING, .left = NULL};

void composer_free(Composer *composer) {
    while (composer->last_made) {
        Sentence *const sentence = composer->last_made;
        composer->last_made = sentence->made_before;
        mpz_clear(sentence->number);
        release(composer->context, sentence);
    }
}

const Sentence *compose_refusal(Composer *composer, const char *what) {
    if (composer->status == OK)
        composer->status = UNDECIDED(composer->context, "%s can't be written for Coq", what);
    return &meaningless;
}

static const Sentence *keep(Composer *composer, Sentence parts, mpz_srcptr number) {
    const Sentence *const operands[] = {parts.left, parts.right, parts.test};
    parts.size = 1;
    for (size_t i = 0; i < COUNT_OF(operands); i++) {
        parts.size += operands[i] ? operands[i]->size : 0;
        parts.reads |= operands[i] ? operands[i]->reads : 0;
    }
    if (parts.size > LARGEST_SENTENCE)
        return compose_refusal(composer, "so long a rule or claim");
    Sentence *sentence = NULL;
    if (composer->status == OK)
        composer->status = ALLOCATE(composer->context, sentence, 1);
    if (composer->status != OK)
        return &meaningless;
    *sentence = parts;
    mpz_init_set(sentence->number, number ? number : WORD(0));
    sentence->made_before = composer->last_made;
    return composer->last_made = sentence;
}

const Sentence *compose(Composer *composer, CoqKind kind, const Sentence *left, const Sentence *right) {
    return keep(composer, (Sentence){kind, .left = left, .right = right}, NULL);
}

const Sentence *compose_number(Composer *composer, mpz_srcptr number) {
    return mpz_sizeinbase(number, 10) > LONGEST_NUMBER
               ? compose_refusal(composer, "a constant of over 2000 digits")
               : keep(composer, (Sentence){.kind = COQ_NUMBER}, number);
}

const Sentence *compose_variable(Composer *composer, CoqVariable variable) {
    return keep(composer, (Sentence){COQ_VARIABLE, variable, .reads = 1U << variable}, NULL);
}

const Sentence *compose_call(Composer *composer, const char *function, const Sentence *left,
                             const Sentence *right) {
    return keep(composer, (Sentence){COQ_APPLY, .function = function, .left = left, .right = right}, NULL);
}

static const Sentence *constant_sentence(Composer *composer, const Expr *tree) {
    INTEGER(value);
    const Scope scope = {.arguments = composer->arguments};
    if (composer->status == OK)
        composer->status = expr_evaluate(composer->context, tree, &scope, value);
    if (composer->status == TAKEAWAY_BAD_INPUT)
        composer->status =
            UNDECIDED(composer->context, "a constant that is at fault can't be written for Coq");
    return compose_number(composer, value);
}

static const Sentence *membership(Composer *composer, const Expr *tree, const Sentence *element) {
    const Sentence *any = NULL;
    for (size_t i = tree->member_count; i-- > 0;) {
        const Sentence *const first = sentence_of(composer, tree->members[i].first);
        const Sentence *const one =
            tree->members[i].last ? compose(composer, COQ_AND, compose(composer, COQ_AT_MOST, first, element),
                                            compose(composer, COQ_AT_MOST, element,
                                                    sentence_of(composer, tree->members[i].last)))
                                  : compose(composer, COQ_EQUAL, element, first);
        any = any ? compose(composer, COQ_OR, one, any) : one;
    }
    return any ? any : compose(composer, COQ_LESS, element, element);
}

/* Coq's `if` tests one comparison, so a longer condition becomes several. */
static const Sentence *choice(Composer *composer, const Sentence *test, const Sentence *if_so,
                              const Sentence *if_not) {
    if (is_comparison(test))
        return keep(composer, (Sentence){COQ_IF, .test = test, .left = if_so, .right = if_not}, NULL);
    if (test->kind == COQ_NOT)
        return choice(composer, test->left, if_not, if_so);
    if (test->kind == COQ_AND)
        return choice(composer, test->left, choice(composer, test->right, if_so, if_not), if_not);
    if (test->kind == COQ_OR)
        return choice(composer, test->left, if_so, choice(composer, test->right, if_so, if_not));
    return compose_refusal(composer, "an 'if' on more than comparisons, 'and', 'or' and 'not'");
}

static const Sentence *power(Composer *composer, const Sentence *base, const Sentence *exponent) {
    if (base->reads >> COQ_INDEX & 1 || !is_positive_number(exponent) ||
        mpz_cmp_ui(exponent->number, LARGEST_EXPANDED_POWER) > 0)
        return compose(composer, COQ_POWER, base, exponent);
    const Sentence *product = base;
    for (uint64_t count = mpz_get_ui(exponent->number); count > 1; count--)
        product = compose(composer, COQ_MULTIPLY, product, base);
    return product;
}

static const Sentence *count_of(Composer *composer, CoqVariable count, const char *function,
                                const Sentence *operand) {
    return is_coq_variable(operand, COQ_PILE) ? compose_variable(composer, count)
                                              : compose_call(composer, function, operand, NULL);
}

static const Sentence *negative(Composer *composer, const Sentence *operand) {
    return compose(composer, COQ_SUBTRACT, compose_number(composer, WORD(0)), operand);
}

static const Sentence *node_sentence(Composer *composer, const Expr *tree, const Sentence *x,
                                     const Sentence *y) {
    switch (tree->kind) {
    case EXPR_PILE: return compose_variable(composer, COQ_PILE);
    case EXPR_VALUE: return compose_variable(composer, COQ_VALUE);
    case EXPR_INDEX: return compose_variable(composer, COQ_INDEX);
    case EXPR_TAKE: return compose_variable(composer, COQ_TAKE);
    case EXPR_LEAST_DIGIT:
        return compose_call(composer, "least_digit", compose_variable(composer, COQ_PILE), NULL);
    case EXPR_GREATEST_DIGIT:
        return compose_call(composer, "greatest_digit", compose_variable(composer, COQ_PILE), NULL);
    case EXPR_NEGATE: return negative(composer, x);
    case EXPR_ABS: return compose(composer, COQ_MAX, x, negative(composer, x));
    case EXPR_ADD: return compose(composer, COQ_ADD, x, y);
    case EXPR_SUBTRACT: return compose(composer, COQ_SUBTRACT, x, y);
    case EXPR_MULTIPLY: return compose(composer, COQ_MULTIPLY, x, y);
    case EXPR_DIVIDE: return compose(composer, COQ_DIVIDE, x, y);
    case EXPR_MODULO: return compose(composer, COQ_MODULO, x, y);
    case EXPR_POWER: return power(composer, x, y);
    case EXPR_MIN: return compose(composer, COQ_MIN, x, y);
    case EXPR_MAX: return compose(composer, COQ_MAX, x, y);
    case EXPR_BITAND: return compose(composer, COQ_BITAND, x, y);
    case EXPR_BITOR: return compose_call(composer, "Z.lor", x, y);
    case EXPR_XOR: return compose_call(composer, "Z.lxor", x, y);
    case EXPR_GCD: return compose_call(composer, "Z.gcd", x, y);
    case EXPR_ISQRT: return compose_call(composer, "Z.sqrt", x, NULL);
    case EXPR_FACTORIAL: return compose_call(composer, "factorial", x, NULL);
    case EXPR_FIBONACCI: return compose_call(composer, "fib", x, NULL);
    case EXPR_DIGITSUM: return count_of(composer, COQ_DIGIT_SUM, "digitsum", x);
    case EXPR_POPCOUNT: return count_of(composer, COQ_POPCOUNT, "popcount", x);
    case EXPR_BITLENGTH: return count_of(composer, COQ_BIT_LENGTH, "bitlength", x);
    case EXPR_TRAILING_ZEROS: return count_of(composer, COQ_TRAILING_ZEROS, "trailingzeros", x);
    case EXPR_IF:
        assert(tree->right);
        return choice(composer, x, sentence_of(composer, tree->right->left),
                      sentence_of(composer, tree->right->right));
    case EXPR_LOSING: return compose(composer, COQ_LOSING, NULL, NULL);
    case EXPR_ISPRIME: return compose(composer, COQ_PRIME, x, NULL);
    case EXPR_EQUAL: return compose(composer, COQ_EQUAL, x, y);
    case EXPR_UNEQUAL: return compose(composer, COQ_NOT, compose(composer, COQ_EQUAL, x, y), NULL);
    case EXPR_LESS: return compose(composer, COQ_LESS, x, y);
    case EXPR_LESS_EQUAL: return compose(composer, COQ_AT_MOST, x, y);
    case EXPR_IN: return membership(composer, tree, x);
    case EXPR_NOT: return compose(composer, COQ_NOT, x, NULL);
    case EXPR_AND: return compose(composer, COQ_AND, x, y);
    case EXPR_OR: return compose(composer, COQ_OR, x, y);
    case EXPR_IMPLIES: return compose(composer, COQ_IMPLIES, x, y);
    case EXPR_IFF: return compose(composer, COQ_IFF, x, y);
    case EXPR_NUMBER:
    case EXPR_PARAMETER:
    case EXPR_MEMBER:
    case EXPR_BRANCHES: assert(false && "these are constants, or part of an if"); break;
    }
    return &meaningless;
}

const Sentence *sentence_of(Composer *composer, const Expr *tree) {
    if (composer->status != OK)
        return &meaningless;
    if (!expr_is_condition(tree) && expr_is_constant(tree))
        return constant_sentence(composer, tree);
    const Sentence *const left = tree->left ? sentence_of(composer, tree->left) : &meaningless;
    const Sentence *const right =
        tree->right && tree->kind != EXPR_IF ? sentence_of(composer, tree->right) : &meaningless;
    return node_sentence(composer, tree, left, right);
}
