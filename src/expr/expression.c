#include "expr/expression.h"

#include "base/bits.h"
#include "base/budget.h"
#include "base/gallop.h"
#include "base/memory.h"
#include "base/primes.h"

/* An operation on long numbers takes more than linear time, but this is enough to have the clock read. */
enum { STEPS_PER_LIMB = 32, STEPS_PER_PRIME_TEST = 256 };

unsigned expr_kind_uses(ExprKind kind) {
    static const uint16_t uses[EXPR_KIND_COUNT] = {[EXPR_PILE] = USES_PILE,
                                                   [EXPR_LEAST_DIGIT] = USES_PILE,
                                                   [EXPR_GREATEST_DIGIT] = USES_PILE,
                                                   [EXPR_VALUE] = USES_VALUE,
                                                   [EXPR_LOSING] = USES_OUTCOME,
                                                   [EXPR_INDEX] = USES_INDEX,
                                                   [EXPR_MEMBER] = USES_MEMBER,
                                                   [EXPR_TAKE] = USES_TAKE,
                                                   [EXPR_PARAMETER] = USES_PARAMETER,
                                                   [EXPR_VARIABLE] = USES_VARIABLE,
                                                   [EXPR_PILE_AT] = USES_PILES,
                                                   [EXPR_OVER_PILES] = USES_PILES,
                                                   [EXPR_SOME] = USES_MEMBER,
                                                   [EXPR_PERIOD] = USES_PERIOD,
                                                   [EXPR_PREPERIOD] = USES_PERIOD,
                                                   [EXPR_VALUE_AT] = USES_VALUE | USES_ELSEWHERE,
                                                   [EXPR_LOSING_AT] = USES_OUTCOME | USES_ELSEWHERE};
    return uses[kind];
}

bool expr_reads_parameter(const Expr *expr, size_t parameter) {
    if (!(expr_uses(expr) & USES_PARAMETER))
        return false;
    bool reads = (expr->kind == EXPR_PARAMETER && expr->parameter == parameter) ||
                 expr_reads_parameter(expr->left, parameter) || expr_reads_parameter(expr->right, parameter);
    for (size_t i = 0; !reads && i < expr->member_count; i++)
        reads = expr_reads_parameter(expr->members[i].first, parameter) ||
                expr_reads_parameter(expr->members[i].last, parameter);
    return reads;
}

uint64_t expr_variables(const Expr *expr) {
    if (!(expr_uses(expr) & USES_VARIABLE))
        return 0;
    uint64_t variables = expr_variables(expr->left) | expr_variables(expr->right);
    for (size_t i = 0; i < expr->member_count; i++)
        variables |= expr_variables(expr->members[i].first) | expr_variables(expr->members[i].last);
    return expr->kind == EXPR_VARIABLE ? (uint64_t)1 << expr->parameter
           : expr->kind == EXPR_OVER_PILES || expr->kind == EXPR_SOME
               ? variables & ~((uint64_t)1 << expr->parameter)
               : variables;
}

Status expr_new(Context *context, ExprKind kind, Expr **node) {
    *node = NULL;
    TRY(ALLOCATE(context, *node, 1));
    (*node)->kind = kind;
    (*node)->uses = expr_kind_uses(kind);
    (*node)->size = 1;
    mpz_init((*node)->number);
    return OK;
}

void expr_count_operand(Expr *node, const Expr *operand) {
    if (!operand)
        return;
    node->uses |= operand->uses;
    node->size += operand->size;
    node->height = (unsigned)max_word(node->height, operand->height + 1);
}

void expr_free(Context *context, Expr *expr) {
    if (!expr)
        return;
    expr_free(context, expr->left);
    expr_free(context, expr->right);
    for (size_t i = 0; i < expr->member_count; i++) {
        expr_free(context, expr->members[i].first);
        expr_free(context, expr->members[i].last);
    }
    release(context, expr->members);
    mpz_clear(expr->number);
    memory_refund(context, &expr->charged);
    release(context, expr);
}

/* By halves, so that a long number takes no quadratic time. It overwrites the number. */
static uint64_t digit_sum(mpz_ptr number) {
    if (mpz_fits_ulong_p(number)) {
        uint64_t sum = 0;
        for (uint64_t rest = mpz_get_ui(number); rest; rest /= 10)
            sum += rest % 10;
        return sum;
    }
    INTEGER(low);
    mpz_ui_pow_ui(low, 10, mpz_sizeinbase(number, 10) / 2);
    mpz_tdiv_qr(number, low, number, low);
    return digit_sum(number) + digit_sum(low);
}

static unsigned extreme_digit(mpz_srcptr pile, ExprKind kind) {
    const unsigned digits = digits_of(pile);
    return !digits ? 0 : kind == EXPR_LEAST_DIGIT ? lowest_bit(digits) : highest_bit(digits);
}

static Status test_prime(Context *context, mpz_ptr x) {
    const Primality primality = primality_of(x);
    if (primality == MAY_BE_PRIME)
        return UNDECIDED(context, "it can't be proved whether %s is prime", brief(x).text);
    budget_count(context, STEPS_PER_PRIME_TEST * mpz_size(x));
    mpz_set_ui(x, primality == IS_PRIME);
    return OK;
}

/* It is (x + x * sqrt(5)) / 2, and that root is irrational unless x is 0. */
static void times_golden_ratio(mpz_ptr x) {
    INTEGER(root);
    mpz_mul(root, x, x);
    mpz_mul_ui(root, root, 5);
    mpz_sqrt(root, root);
    if (mpz_sgn(x) < 0)
        mpz_com(root, root);
    mpz_add(x, x, root);
    mpz_fdiv_q_2exp(x, x, 1);
}

/* Just when 5 x^2 is 4 away from a square (Gessel). */
static bool is_fibonacci(mpz_srcptr x) {
    INTEGER(above);
    INTEGER(below);
    mpz_mul(above, x, x);
    mpz_mul_ui(above, above, 5);
    mpz_sub_ui(below, above, 4);
    mpz_add_ui(above, above, 4);
    return mpz_sgn(x) > 0 && (mpz_perfect_square_p(above) || mpz_perfect_square_p(below));
}

/* Refuses operands that the operation isn't defined for, and counts the steps of going through digits. */
static Status admit_operands(Context *context, ExprKind operation, mpz_srcptr x, mpz_srcptr y) {
    const bool picks_digit = operation == EXPR_LEAST_DIGIT || operation == EXPR_GREATEST_DIGIT;
    if (mpz_sgn(x) < 0 && (operation == EXPR_ISQRT || operation == EXPR_FIBONACCI || picks_digit ||
                           expr_counts_digits(operation)))
        return BAD_INPUT(context, "this function needs a number that isn't negative");
    if (mpz_sgn(y) == 0 && (operation == EXPR_DIVIDE || operation == EXPR_MODULO))
        return BAD_INPUT(context, "division by zero");
    if (operation == EXPR_DIGITSUM || picks_digit)
        budget_count(context, conversion_steps(x));
    return OK;
}

Status expr_apply(Context *context, ExprKind operation, mpz_ptr x, mpz_srcptr y) {
    TRY(admit_operands(context, operation, x, y));
    switch (operation) {
    case EXPR_LEAST_DIGIT:
    case EXPR_GREATEST_DIGIT: mpz_set_ui(x, extreme_digit(x, operation)); break;
    case EXPR_ISPRIME: return test_prime(context, x);
    case EXPR_IS_FIBONACCI: mpz_set_ui(x, is_fibonacci(x)); break;
    case EXPR_GOLDEN: times_golden_ratio(x); break;
    case EXPR_FIBONACCI: return checked_fibonacci(context, x, x);
    case EXPR_BITLENGTH: mpz_set_ui(x, mpz_sgn(x) ? mpz_sizeinbase(x, 2) : 0); break;
    case EXPR_TRAILING_ZEROS: mpz_set_ui(x, mpz_sgn(x) ? mpz_scan1(x, 0) : 0); break;
    case EXPR_ABS: mpz_abs(x, x); break;
    case EXPR_NEGATE: mpz_neg(x, x); break;
    case EXPR_FACTORIAL: return checked_factorial(context, x, x);
    case EXPR_ISQRT: mpz_sqrt(x, x); break;
    case EXPR_POPCOUNT: mpz_set_ui(x, mpz_popcount(x)); break;
    case EXPR_DIGITSUM: mpz_set_ui(x, digit_sum(x)); break;
    case EXPR_NOT: mpz_set_ui(x, mpz_sgn(x) == 0); break;
    case EXPR_ADD: mpz_add(x, x, y); break;
    case EXPR_SUBTRACT: mpz_sub(x, x, y); break;
    case EXPR_MULTIPLY: return checked_multiply(context, x, x, y);
    case EXPR_DIVIDE: mpz_fdiv_q(x, x, y); break;
    case EXPR_MODULO: mpz_fdiv_r(x, x, y); break;
    case EXPR_POWER: return checked_power(context, x, x, y);
    case EXPR_MIN: lower_to(x, y); break;
    case EXPR_MAX: raise_to(x, y); break;
    case EXPR_GCD: mpz_gcd(x, x, y); break;
    case EXPR_XOR: mpz_xor(x, x, y); break;
    case EXPR_BITAND: mpz_and(x, x, y); break;
    case EXPR_BITOR: mpz_ior(x, x, y); break;
    case EXPR_EQUAL:
    case EXPR_IFF: mpz_set_ui(x, mpz_cmp(x, y) == 0); break;
    case EXPR_UNEQUAL: mpz_set_ui(x, mpz_cmp(x, y) != 0); break;
    case EXPR_LESS: mpz_set_ui(x, mpz_cmp(x, y) < 0); break;
    case EXPR_LESS_EQUAL: mpz_set_ui(x, mpz_cmp(x, y) <= 0); break;
    case EXPR_NUMBER:
    case EXPR_PILE:
    case EXPR_VALUE:
    case EXPR_INDEX:
    case EXPR_MEMBER:
    case EXPR_TAKE:
    case EXPR_PARAMETER:
    case EXPR_VARIABLE:
    case EXPR_LOSING:
    case EXPR_PERIOD:
    case EXPR_PREPERIOD:
    case EXPR_VALUE_AT:
    case EXPR_LOSING_AT:
    case EXPR_PILE_AT:
    case EXPR_OVER_PILES:
    case EXPR_IN:
    case EXPR_TERM_OF:
    case EXPR_SOME:
    case EXPR_AND:
    case EXPR_OR:
    case EXPR_IF:
    case EXPR_BRANCHES:
    case EXPR_IMPLIES: assert(false && "these need more than their operands' values"); break;
    }
    return OK;
}

static Status evaluate_leaf(Context *context, const Expr *leaf, const Scope *scope, mpz_ptr x) {
    assert(!(leaf->uses & USES_PERIOD));
    const bool picks_digit = leaf->kind == EXPR_LEAST_DIGIT || leaf->kind == EXPR_GREATEST_DIGIT;
    mpz_set(x, leaf->kind == EXPR_NUMBER      ? leaf->number
               : leaf->kind == EXPR_PARAMETER ? scope->arguments[leaf->parameter].items[0]
               : leaf->kind == EXPR_VARIABLE  ? scope->variables[leaf->parameter]
               : leaf->kind == EXPR_LOSING    ? WORD(scope->losing)
               : picks_digit                  ? scope->pile
                                              : scope_variable(scope, leaf->kind));
    return picks_digit ? expr_apply(context, leaf->kind, x, x) : OK;
}

/* It is 0 if no pile satisfies the condition. */
static Status combine_piles(Context *context, const Expr *expr, const Scope *scope, mpz_ptr x) {
    INTEGER(term);
    WordView place;
    bool is_first = true;
    mpz_set_ui(x, 0);
    for (size_t i = 0; i < scope->piles->count; i++) {
        scope->variables[expr->parameter] =
            expr->counts_places ? view_word(&place, i + 1) : scope->piles->items[i];
        if (expr->right)
            TRY(expr_evaluate(context, expr->right, scope, term));
        if (expr->right && !mpz_sgn(term))
            continue;
        TRY(expr_evaluate(context, expr->left, scope, is_first ? x : term));
        if (!is_first)
            TRY(expr_apply(context, expr->combiner, x, term));
        is_first = false;
    }
    return budget_spend_inner(context, 8 * scope->piles->count);
}

/* Replaces `x` with the pile that it numbers. */
static Status pick_pile(Context *context, const Integers *piles, mpz_ptr x) {
    if (mpz_sgn(x) <= 0 || mpz_cmp_ui(x, piles->count) > 0)
        return BAD_INPUT(context, "there is no piles[%s], as they count from 1 to %zu", SHOWN(x),
                         piles->count);
    mpz_set(x, piles->items[mpz_get_ui(x) - 1]);
    return OK;
}

static Status evaluate_membership(Context *context, const Expr *expr, const Scope *scope, mpz_ptr x) {
    INTEGER(end);
    bool inside = false;
    for (size_t i = 0; !inside && i < expr->member_count; i++) {
        TRY(expr_evaluate(context, expr->members[i].first, scope, end));
        if (mpz_cmp(x, end) < 0)
            continue;
        if (expr->members[i].last)
            TRY(expr_evaluate(context, expr->members[i].last, scope, end));
        inside = mpz_cmp(x, end) <= 0;
    }
    mpz_set_ui(x, inside);
    return OK;
}

/* By the value of a variable, since the tree's text may be long gone; and else by its place in that text. */
static Status place_fault(Context *context, const Expr *expr, const Scope *scope) {
    if (scope->piles)
        return BAD_INPUT(context, "%s, at %s", context->message, brief_piles(scope->piles).text);
    const char *const names[] = {"n = ", "take = ", "index ", "member "};
    const mpz_srcptr values[] = {scope->pile, scope->take, scope->index, scope->member};
    for (size_t i = 0; i < COUNT_OF(values); i++)
        if (values[i])
            return BAD_INPUT(context, "%s, at %s%s", context->message, names[i], brief(values[i]).text);
    context->offset = expr->offset;
    return TAKEAWAY_BAD_INPUT;
}

static Status gather_piles(Context *context, const Expr *expr, const Scope *scope, Integers *piles) {
    INTEGER(pile);
    for (const Expr *rest = expr; rest; rest = rest->right) {
        TRY(expr_evaluate(context, rest->left, scope, pile));
        if (mpz_sgn(pile) < 0) {
            context_report(context, NO_OFFSET,
                           "the claim needs a guard, such as '%s > 0 implies', since it asks about pile %s",
                           scope->piles ? "x" : "n", SHOWN(pile));
            return place_fault(context, expr, scope);
        }
        TRY(integers_push(context, piles, pile));
    }
    return OK;
}

static Status evaluate_elsewhere(Context *context, const Expr *expr, const Scope *scope, mpz_ptr x) {
    Integers piles = {0};
    Status status = gather_piles(context, expr, scope, &piles);
    if (status == OK)
        status = scope->elsewhere->at(scope->elsewhere->data, &piles, x);
    if (status == OK && expr->kind == EXPR_LOSING_AT)
        mpz_set_ui(x, mpz_sgn(x) == 0);
    integers_free(context, &piles);
    return status;
}

typedef struct {
    Context *context;
    const Expr *term;
    const Integers *arguments;
} TermSource;

static Status evaluate_term(const void *data, mpz_srcptr index, mpz_ptr value) {
    const TermSource *const terms = data;
    return expr_evaluate(terms->context, terms->term, &(Scope){terms->arguments, .index = index}, value);
}

/* Replaces `x` with whether it is the first term that isn't below it. */
static Status find_among_terms(const TermSource *terms, mpz_ptr x) {
    INTEGER(index);
    INTEGER(term);
    TRY(gallop(evaluate_term, terms, x, NULL, index));
    TRY(evaluate_term(terms, index, term));
    mpz_set_ui(x, compare(x, term) == 0);
    return OK;
}

Status expr_evaluate(Context *context, const Expr *expr, const Scope *scope, mpz_ptr result) {
    if (!expr->left)
        return evaluate_leaf(context, expr, scope, result);
    if (expr->kind == EXPR_OVER_PILES)
        return combine_piles(context, expr, scope, result);
    if (expr_asks_elsewhere(expr->kind))
        return evaluate_elsewhere(context, expr, scope, result);
    TRY(expr_evaluate(context, expr->left, scope, result));
    if (expr->kind == EXPR_TERM_OF)
        return find_among_terms(&(TermSource){context, expr->right, scope->arguments}, result);
    if (expr->kind == EXPR_IN)
        return evaluate_membership(context, expr, scope, result);
    if (expr->kind == EXPR_IF)
        return expr_evaluate(context, mpz_sgn(result) ? expr->right->left : expr->right->right, scope,
                             result);
    if (expr->kind == EXPR_AND || expr->kind == EXPR_OR || expr->kind == EXPR_IMPLIES) {
        if ((mpz_sgn(result) != 0) != (expr->kind == EXPR_OR))
            return expr_evaluate(context, expr->right, scope, result);
        mpz_set_ui(result, expr->kind != EXPR_AND);
        return OK;
    }
    INTEGER(computed);
    const bool is_numeral = expr->right && expr->right->kind == EXPR_NUMBER;
    mpz_srcptr right = is_numeral ? expr->right->number : computed;
    if (expr->right && !is_numeral)
        TRY(expr_evaluate(context, expr->right, scope, computed));
    const size_t operand_limbs = mpz_size(result) + mpz_size(right);
    const Status status = expr->kind == EXPR_PILE_AT ? pick_pile(context, scope->piles, result)
                                                     : expr_apply(context, expr->kind, result, right);
    if (status == TAKEAWAY_BAD_INPUT)
        return place_fault(context, expr, scope);
    return status == OK ? budget_spend_inner(context, STEPS_PER_LIMB * (operand_limbs + mpz_size(result)))
                        : status;
}

bool expr_constant_value(Context *context, const Expr *expr, const Integers *arguments, mpz_ptr value) {
    return expr_is_constant(expr) &&
           expr_evaluate(context, expr, &(Scope){.arguments = arguments}, value) == OK;
}

Status expr_value(Context *context, const Expr *expr, const Scope *scope, mpz_ptr result) {
    int64_t word;
    if (!expr_evaluate_word(expr, scope, &word))
        return expr_evaluate(context, expr, scope, result);
    mpz_set_si(result, word);
    return budget_spend_inner(context, expr->size);
}

Status expr_holds(Context *context, const Expr *condition, const Scope *scope, bool *holds) {
    int64_t word;
    if (expr_evaluate_word(condition, scope, &word)) {
        *holds = word != 0;
        return budget_spend_inner(context, condition->size);
    }
    INTEGER(result);
    TRY(expr_evaluate(context, condition, scope, result));
    *holds = mpz_sgn(result) != 0;
    return budget_spend_inner(context, condition->size);
}
