#include "explain/coq/sentence.h"

#include "base/bits.h"
#include "base/memory.h"

/* Coq takes time in the square of each. */
enum { LARGEST_SENTENCE = 2000, LONGEST_NUMBER = 2000 };

/* A smaller power is written as a product, whose remainders the lemmas can follow. */
enum { LARGEST_EXPANDED_POWER = 4 };

static const Sentence meaningless = {.kind = EXPR_LOSING};

const Sentence *compose_refusal(TreeStore *store, const char *what) {
    if (store->builder.status == OK)
        store->builder.status = UNDECIDED(store->builder.context, "%s can't be written for Coq", what);
    return &meaningless;
}

static const Sentence *keep(TreeStore *store, Sentence parts) {
    const Sentence *const operands[] = {parts.left, parts.right, parts.test};
    parts.size = 1;
    for (size_t i = 0; i < COUNT_OF(operands); i++) {
        parts.size += operands[i] ? operands[i]->size : 0;
        parts.uses |= operands[i] ? operands[i]->uses : 0;
    }
    if (parts.size > LARGEST_SENTENCE)
        return compose_refusal(store, "so long a rule or claim");
    Sentence *sentence = NULL;
    if (store->builder.status == OK)
        store->builder.status = ALLOCATE(store->builder.context, sentence, 1);
    sentence = store_keep_block(store, sentence);
    if (!sentence)
        return &meaningless;
    *sentence = parts;
    return sentence;
}

const Sentence *compose(TreeStore *store, SentenceKind kind, const Sentence *left, const Sentence *right) {
    const unsigned uses = kind < EXPR_KIND_COUNT ? expr_kind_uses((ExprKind)kind) : 0;
    return keep(store, (Sentence){kind, .left = left, .right = right, .uses = uses});
}

const Sentence *compose_number(TreeStore *store, mpz_srcptr number) {
    if (mpz_sizeinbase(number, 10) > LONGEST_NUMBER)
        return compose_refusal(store, "a constant of over 2000 digits");
    const Expr *const kept = store_number(store, number);
    return kept ? keep(store, (Sentence){EXPR_NUMBER, .number = kept->number}) : &meaningless;
}

const Sentence *compose_variable(TreeStore *store, unsigned variable) {
    return keep(store, (Sentence){EXPR_VARIABLE, .variable = variable, .uses = USES_VARIABLE});
}

static const Sentence *constant_sentence(TreeStore *store, const Expr *tree) {
    INTEGER(value);
    const Status status =
        expr_evaluate(store->builder.context, tree, &(Scope){.arguments = store->arguments}, value);
    if (status == TAKEAWAY_BAD_INPUT)
        return compose_refusal(store, "a constant that is at fault");
    return store_accepts(store, status) ? compose_number(store, value) : &meaningless;
}

static const Sentence *membership(TreeStore *store, const Expr *tree, const Sentence *element) {
    const Sentence *any = NULL;
    for (size_t i = tree->member_count; i-- > 0;) {
        const Sentence *const first = sentence_of(store, tree->members[i].first);
        const Sentence *const one =
            tree->members[i].last
                ? SENTENCE(AND, SENTENCE(LESS_EQUAL, first, element),
                           SENTENCE(LESS_EQUAL, element, sentence_of(store, tree->members[i].last)))
                : SENTENCE(EQUAL, element, first);
        any = any ? SENTENCE(OR, one, any) : one;
    }
    return any ? any : SENTENCE(LESS, element, element);
}

/* Coq's `if` tests one comparison, so a longer condition becomes several. */
const Sentence *compose_choice(TreeStore *store, const Sentence *test, const Sentence *if_so,
                               const Sentence *if_not) {
    if (is_comparison(test))
        return keep(store, (Sentence){EXPR_IF, .test = test, .left = if_so, .right = if_not});
    if (test->kind == EXPR_NOT)
        return compose_choice(store, test->left, if_not, if_so);
    if (test->kind == EXPR_AND)
        return compose_choice(store, test->left, compose_choice(store, test->right, if_so, if_not), if_not);
    if (test->kind == EXPR_OR)
        return compose_choice(store, test->left, if_so, compose_choice(store, test->right, if_so, if_not));
    return compose_refusal(store, "an 'if' on more than comparisons, 'and', 'or' and 'not'");
}

static const Sentence *power(TreeStore *store, const Sentence *base, const Sentence *exponent) {
    if (base->uses & USES_INDEX || !is_positive_number(exponent) ||
        mpz_cmp_ui(exponent->number, LARGEST_EXPANDED_POWER) > 0)
        return SENTENCE(POWER, base, exponent);
    const Sentence *product = base;
    for (uint64_t count = mpz_get_ui(exponent->number); count > 1; count--)
        product = SENTENCE(MULTIPLY, product, base);
    return product;
}

bool is_shifted_pile(const Sentence *term, mpz_ptr shift) {
    if (term->kind != EXPR_ADD && term->kind != EXPR_SUBTRACT)
        return term->kind == EXPR_PILE;
    const bool is_turned = term->kind == EXPR_ADD && term->left->kind == EXPR_NUMBER;
    const Sentence *const constant = is_turned ? term->left : term->right;
    if (constant->kind != EXPR_NUMBER)
        return false;
    (term->kind == EXPR_ADD ? mpz_add : mpz_sub)(shift, shift, constant->number);
    return is_shifted_pile(is_turned ? term->right : term->left, shift);
}

/* The operand of a count of digits, as n, n + c or n - c where it is one of those: coq/claims.v knows them.
 */
static const Sentence *counted_number(TreeStore *store, const Sentence *operand) {
    INTEGER(shift);
    if (!is_shifted_pile(operand, shift))
        return operand;
    const int sign = mpz_sgn(shift);
    mpz_abs(shift, shift);
    return sign ? compose(store, sign > 0 ? EXPR_ADD : EXPR_SUBTRACT, VARIABLE(PILE),
                          compose_number(store, shift))
                : VARIABLE(PILE);
}

/* `last` and `turn` are parameters in a tree, but they change during play. */
static bool has_one_value(const TreeStore *store, const Expr *tree) {
    bool has_one = !expr_is_condition(tree) && expr_is_constant(tree) &&
                   !expr_reads_parameter(tree, ARGUMENT_LAST) && !expr_reads_parameter(tree, ARGUMENT_TURN);
    for (uint64_t rest = store->varying; has_one && rest; rest &= rest - 1)
        has_one = !expr_reads_parameter(tree, lowest_bit(rest));
    return has_one;
}

const Sentence *sentence_of(TreeStore *store, const Expr *tree) {
    const ExprKind kind = tree->kind;
    if (store->builder.status != OK)
        return &meaningless;
    if (has_one_value(store, tree))
        return constant_sentence(store, tree);
    if (kind == EXPR_PARAMETER && tree->parameter >= ARGUMENT_LAST)
        return compose(store, tree->parameter == ARGUMENT_LAST ? COQ_LAST : COQ_TURN, NULL, NULL);
    if (kind == EXPR_VARIABLE || kind == EXPR_PARAMETER)
        return compose_variable(store, tree->parameter);
    if (!tree->left)
        return compose(store, kind,
                       kind == EXPR_LEAST_DIGIT || kind == EXPR_GREATEST_DIGIT ? VARIABLE(PILE) : NULL, NULL);
    const Sentence *const x = sentence_of(store, tree->left);
    if (kind == EXPR_IN)
        return membership(store, tree, x);
    if (kind == EXPR_SOME)
        return keep(store, (Sentence){kind, .variable = tree->parameter, .left = x});
    if (kind == EXPR_GOLDEN)
        return keep(store, (Sentence){kind, .left = x, .uses = USES_GOLDEN_RATIO});
    if (kind == EXPR_IS_FIBONACCI)
        return keep(store,
                    (Sentence){COQ_TERM_OF, .left = x,
                               .right = SENTENCE(FIBONACCI, SENTENCE(ADD, VARIABLE(INDEX), SMALL(2)), NULL),
                               .uses = USES_GOLDEN_RATIO});
    /* coq/formulas.v has no absolute value. */
    if (kind == EXPR_NEGATE || (kind == EXPR_ABS && !(x->uses & USES_VARIABLE)))
        return kind == EXPR_ABS ? SENTENCE(MAX, x, SENTENCE(SUBTRACT, SMALL(0), x))
                                : SENTENCE(SUBTRACT, SMALL(0), x);
    if (!tree->right)
        return compose(store, kind, expr_counts_digits(kind) ? counted_number(store, x) : x, NULL);
    if (kind == EXPR_IF)
        return compose_choice(store, x, sentence_of(store, tree->right->left),
                              sentence_of(store, tree->right->right));
    const Sentence *const y = sentence_of(store, tree->right);
    if (kind == EXPR_UNEQUAL)
        return SENTENCE(NOT, SENTENCE(EQUAL, x, y), NULL);
    return kind == EXPR_POWER ? power(store, x, y)
                              : compose(store, kind == EXPR_TERM_OF ? COQ_TERM_OF : kind, x, y);
}

bool same_sentence(const Sentence *a, const Sentence *b) {
    if (!a || !b)
        return a == b;
    return a->kind == b->kind && a->variable == b->variable &&
           (!a->number || mpz_cmp(a->number, b->number) == 0) && same_sentence(a->left, b->left) &&
           same_sentence(a->right, b->right) && same_sentence(a->test, b->test);
}
