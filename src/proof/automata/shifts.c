/* An automaton can't move digits by a distance that varies. But with p a power of 2, x / p * p is x with its
 * last digits cleared. So a test that divides by p is multiplied through by it. The spare variable is p - 1.
 */
#include "proof/automata/shifts.h"

/* Between the powers of 2 that one test divides by. */
enum { LARGEST_RATIO = 64 };

/* Each remainder doubles the tree below it, so only a small one is taken. */
enum { MOST_DOUBLED_NODES = 1 << 10 };

/* To a multiple of p. It takes over the number. */
static Expr *rounded_down(Respelling *self, Expr *number) {
    ExprBuilder *const builder = &self->store.builder;
    return NODE(SUBTRACT, NODE(BITOR, number, SPARE), SPARE);
}

static bool is_always_multiple(Respelling *self, const Expr *multiple, uint64_t ratio, const Expr *part) {
    ExprBuilder *const builder = &self->store.builder;
    const Automaton *const differs = automaton_and(
        self->pool, self->domain,
        translate_respelt(self, self->domain,
                          NODE(UNEQUAL, COPY(multiple), NODE(MULTIPLY, NUMBER(ratio), COPY(part)))));
    return differs && automaton_accepts_nothing(differs);
}

/* A copy of the tree, for a result that is refused. */
static Expr *refused(Respelling *self, const Expr *tree) {
    pool_refuse(self->pool);
    return build_copy(&self->store.builder, tree);
}

static Expr *quotient_times_power(Respelling *self, const Expr *quotient, const Expr *power) {
    ExprBuilder *const builder = &self->store.builder;
    for (uint64_t ratio = 1; ratio <= LARGEST_RATIO; ratio *= 2) {
        if (is_always_multiple(self, quotient->right, ratio, power))
            return rounded_down(self, NODE(DIVIDE, COPY(quotient->left), NUMBER(ratio)));
        if (is_always_multiple(self, power, ratio, quotient->right))
            return rounded_down(self, NODE(MULTIPLY, COPY(quotient->left), NUMBER(ratio)));
    }
    return refused(self, quotient);
}

static Expr *times_power(Respelling *self, const Expr *tree, const Expr *power) {
    ExprBuilder *const builder = &self->store.builder;
    const ExprKind kind = tree->kind;
    if (!tree->uses)
        return NODE(MULTIPLY, COPY(tree), NODE(ADD, SPARE, NUMBER(1)));
    if (kind == EXPR_ADD || kind == EXPR_SUBTRACT)
        return build_node(builder, kind, times_power(self, tree->left, power),
                          times_power(self, tree->right, power));
    if (kind == EXPR_MULTIPLY && !tree->left->uses)
        return NODE(MULTIPLY, COPY(tree->left), times_power(self, tree->right, power));
    if (kind == EXPR_DIVIDE && tree->right->uses)
        return quotient_times_power(self, tree, power);
    if ((kind != EXPR_MULTIPLY && kind != EXPR_DIVIDE && kind != EXPR_MODULO) || tree->right->uses)
        return refused(self, tree);
    Expr *const left = times_power(self, tree->left, power);
    if (kind == EXPR_MULTIPLY)
        return NODE(MULTIPLY, left, COPY(tree->right));
    if (kind == EXPR_DIVIDE)
        return rounded_down(self, NODE(DIVIDE, left, COPY(tree->right)));
    if (left && left->size > MOST_DOUBLED_NODES) {
        pool_refuse(self->pool);
        return left;
    }
    Expr *const quotient = rounded_down(self, NODE(DIVIDE, COPY(left), COPY(tree->right)));
    return NODE(SUBTRACT, left, NODE(MULTIPLY, quotient, COPY(tree->right)));
}

const Automaton *translate_shift(Respelling *self, const Expr *part) {
    ExprBuilder *const builder = &self->store.builder;
    const Expr *const test = self->test;
    const bool is_on_left = part->kind == EXPR_MULTIPLY && !is_linear_tree(self->translator, part->right);
    const Expr *const power = is_on_left ? part->left : part->right;
    const Expr *const other = is_on_left ? part->right : part->left;
    if (part->kind == EXPR_DIVIDE && (test->kind < EXPR_EQUAL || test->kind > EXPR_LESS_EQUAL))
        return pool_refuse(self->pool);
    Expr *const respelt = part->kind == EXPR_MODULO ? test_with(self, part, NODE(BITAND, COPY(other), SPARE))
                          : part->kind == EXPR_MULTIPLY
                              ? test_with(self, part, times_power(self, other, power))
                              : build_node(builder, test->kind, times_power(self, test->left, power),
                                           times_power(self, test->right, power));
    Expr *const is_mask = NODE(EQUAL, NODE(BITAND, SPARE, NODE(ADD, SPARE, NUMBER(1))), NUMBER(0));
    return translate_with_spare(
        self, NODE(AND, NODE(EQUAL, NODE(ADD, SPARE, NUMBER(1)), COPY(power)), is_mask), respelt);
}
