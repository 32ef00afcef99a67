#include "support/condition_trees.h"

#include "rule/relation.h"

/* A bound variable is kept within so many of some number, so that its values can be tried. */
enum { WIDEST_WINDOW = 5 };

typedef struct {
    Input *input;
    ExprBuilder *builder;
    Numeration numeration;
    size_t piles;
    unsigned bound; /* how many variables are */
} Drawer;

/* Where a constant may be this large, it is sometimes far larger. */
enum { LEAST_STRETCHED = 60 };

static Expr *draw_constant(const Drawer *drawer, uint32_t largest) {
    ExprBuilder *const builder = drawer->builder;
    INTEGER(number);
    mpz_set_ui(number, draw_size(drawer->input, largest + 1) - 1);
    if (largest >= LEAST_STRETCHED && chance(drawer->input, 4)) {
        mpz_mul_2exp(number, number, draw_size(drawer->input, 70));
        mpz_add_ui(number, number, draw(drawer->input, 0, 300));
    }
    if (chance(drawer->input, 4))
        mpz_neg(number, number);
    return BIG(number);
}

static Expr *draw_variable(const Drawer *drawer) {
    Input *const input = drawer->input;
    return build_variable(drawer->builder, drawer->bound && chance(input, 2)
                                               ? FIRST_BOUND_VARIABLE + draw(input, 0, drawer->bound - 1)
                                               : place_variable(draw(input, 0, (uint32_t)drawer->piles - 1)));
}

static Expr *draw_test(Drawer drawer, unsigned depth);

static Expr *draw_number(const Drawer *drawer, unsigned depth) {
    static const ExprKind with_number[] = {EXPR_ADD, EXPR_SUBTRACT, EXPR_SUBTRACT, EXPR_MIN, EXPR_MAX};
    static const ExprKind of_bits[] = {EXPR_XOR, EXPR_XOR, EXPR_BITAND, EXPR_BITOR};
    Input *const input = drawer->input;
    ExprBuilder *const builder = drawer->builder;
    const uint32_t shape = depth ? draw(input, 0, 11) : 0;
    if (shape < 2)
        return draw_variable(drawer);
    Expr *const first = draw_number(drawer, depth - 1);
    if (shape < 4)
        return build_node(builder, shape == 2 ? EXPR_ADD : EXPR_MULTIPLY,
                          draw_constant(drawer, shape == 2 ? 12 : 3), first);
    if (shape == 4)
        return build_node(builder, chance(input, 2) ? EXPR_DIVIDE : EXPR_MODULO, first,
                          NUMBER(draw_size(input, 6)));
    if (shape == 5)
        return build_node(builder, chance(input, 4) ? EXPR_NEGATE : EXPR_ABS, first, NULL);
    if (shape > 9 && same_numeration(drawer->numeration, FIBONACCI))
        return NODE(GOLDEN, first, NULL);
    Expr *const second = chance(input, 4) ? draw_constant(drawer, 12) : draw_number(drawer, depth - 1);
    if (shape == 6) {
        Expr *const condition = draw_test(*drawer, 0);
        return NODE(IF, condition, NODE(BRANCHES, first, second));
    }
    const bool has_bits = shape > 9 && same_numeration(drawer->numeration, IN_BASE(2));
    return build_node(builder, has_bits ? PICK(input, of_bits) : PICK(input, with_number), first, second);
}

/* a * t + b, where t is the index, or a power or Fibonacci number of a line in it. It never falls. */
static Expr *draw_sequence(const Drawer *drawer) {
    Input *const input = drawer->input;
    ExprBuilder *const builder = drawer->builder;
    Expr *term = build_leaf(builder, EXPR_INDEX);
    if (!chance(input, 3)) {
        term = NODE(MULTIPLY, NUMBER(draw_size(input, 3)), term);
        term = NODE(ADD, term, NUMBER(draw(input, 0, 5)));
        term = drawer->numeration.is_quadratic ? NODE(FIBONACCI, term, NULL)
                                               : NODE(POWER, NUMBER(drawer->numeration.digits), term);
    }
    term = NODE(MULTIPLY, NUMBER(draw_size(input, 3)), term);
    return NODE(ADD, term, draw_constant(drawer, 6));
}

/* The body starts with the window: "first == v", or "first <= v and v <= first + width". */
static Expr *draw_some(Drawer drawer, unsigned depth) {
    Input *const input = drawer.input;
    ExprBuilder *const builder = drawer.builder;
    const unsigned variable = FIRST_BOUND_VARIABLE + drawer.bound;
    const bool is_constant = chance(input, 2);
    Expr *const first = is_constant ? draw_constant(&drawer, 6) : draw_number(&drawer, 1);
    Expr *window = build_node(builder, chance(input, 5) ? EXPR_EQUAL : EXPR_LESS_EQUAL, first,
                              build_variable(builder, variable));
    if (window && window->kind == EXPR_LESS_EQUAL) {
        Expr *const last = NODE(ADD, COPY(first), NUMBER(draw(input, 0, WIDEST_WINDOW)));
        window = NODE(AND, window, NODE(LESS_EQUAL, build_variable(builder, variable), last));
    }
    drawer.bound++;
    Expr *body = draw_test(drawer, depth - 1);
    if (is_constant && chance(input, 3)) { /* this is linear only once the variable has a value */
        Expr *const product = NODE(MULTIPLY, build_variable(builder, variable), draw_variable(&drawer));
        body = NODE(OR, body, NODE(EQUAL, product, draw_number(&drawer, 1)));
    }
    Expr *const some = NODE(SOME, NODE(AND, window, body), NULL);
    if (some)
        some->parameter = variable;
    return some;
}

static Expr *draw_test(Drawer drawer, unsigned depth) {
    static const ExprKind comparisons[] = {EXPR_EQUAL, EXPR_EQUAL, EXPR_UNEQUAL, EXPR_LESS, EXPR_LESS_EQUAL};
    static const ExprKind junctions[] = {EXPR_AND, EXPR_AND, EXPR_OR, EXPR_IMPLIES, EXPR_IFF, EXPR_NOT};
    Input *const input = drawer.input;
    ExprBuilder *const builder = drawer.builder;
    const uint32_t shape = draw(input, 0, depth ? 11 : 3);
    if (shape > 8)
        return draw_some(drawer, depth);
    if (shape > 5) {
        const ExprKind junction = PICK(input, junctions);
        Expr *const first = draw_test(drawer, depth - 1);
        return build_node(builder, junction, first,
                          junction == EXPR_NOT ? NULL : draw_test(drawer, depth - 1));
    }
    Expr *const first = draw_number(&drawer, depth ? 2 : 1);
    if (shape == 3 || shape == 4)
        return drawer.numeration.is_quadratic && chance(input, 3)
                   ? NODE(IS_FIBONACCI, first, NULL)
                   : NODE(TERM_OF, first, draw_sequence(&drawer));
    Expr *const second = chance(input, 3) ? draw_constant(&drawer, 60) : draw_number(&drawer, depth > 0);
    return build_node(builder, PICK(input, comparisons), first, second);
}

Expr *draw_condition_tree(Input *input, ExprBuilder *builder, Numeration numeration, size_t piles) {
    return draw_test((Drawer){input, builder, numeration, .piles = piles}, 2);
}

/* The greatest g below x times the golden ratio. For positive x that is where g^2 - g x - x^2 is negative. */
static void find_golden(mpz_ptr x) {
    const bool is_negative = mpz_sgn(x) < 0;
    INTEGER(golden);
    INTEGER(square);
    INTEGER(product);
    mpz_abs(x, x);
    mpz_mul(square, x, x);
    for (size_t bit = mpz_sizeinbase(x, 2) + 1; mpz_sgn(x) && bit-- > 0;) {
        mpz_setbit(golden, bit);
        mpz_sub(product, golden, x);
        mpz_mul(product, product, golden);
        if (mpz_cmp(product, square) > 0)
            mpz_clrbit(golden, bit);
    }
    (is_negative ? mpz_com : mpz_set)(x, golden);
}

static bool is_fibonacci(mpz_srcptr number) {
    INTEGER(term);
    for (unsigned long index = 2; index == 2 || mpz_cmp(term, number) < 0; index++)
        mpz_fib_ui(term, index);
    return mpz_cmp(term, number) == 0;
}

static void apply(ExprKind kind, mpz_ptr x, mpz_srcptr y) {
    const int order = mpz_cmp(x, y);
    switch (kind) {
    case EXPR_ADD: mpz_add(x, x, y); break;
    case EXPR_SUBTRACT: mpz_sub(x, x, y); break;
    case EXPR_MULTIPLY: mpz_mul(x, x, y); break;
    case EXPR_DIVIDE: mpz_fdiv_q(x, x, y); break;
    case EXPR_MODULO: mpz_fdiv_r(x, x, y); break;
    case EXPR_POWER: mpz_pow_ui(x, x, mpz_get_ui(y)); break;
    case EXPR_MIN:
    case EXPR_MAX: mpz_set(x, (order < 0) == (kind == EXPR_MIN) ? x : y); break;
    case EXPR_XOR: mpz_xor(x, x, y); break;
    case EXPR_AND:
    case EXPR_BITAND: mpz_and(x, x, y); break;
    case EXPR_OR:
    case EXPR_BITOR: mpz_ior(x, x, y); break;
    case EXPR_NEGATE: mpz_neg(x, x); break;
    case EXPR_ABS: mpz_abs(x, x); break;
    case EXPR_FIBONACCI: mpz_fib_ui(x, mpz_get_ui(x)); break;
    case EXPR_GOLDEN: find_golden(x); break;
    case EXPR_IS_FIBONACCI: mpz_set_ui(x, is_fibonacci(x)); break;
    case EXPR_UNEQUAL: mpz_set_ui(x, order != 0); break;
    case EXPR_LESS: mpz_set_ui(x, order < 0); break;
    case EXPR_IMPLIES:
    case EXPR_LESS_EQUAL: mpz_set_ui(x, order <= 0); break;
    default: mpz_set_ui(x, order == 0); /* ==, iff; and not, which has 0 as its other operand */
    }
}

static void evaluate(const Expr *tree, mpz_srcptr *variables, mpz_srcptr index, mpz_ptr value);

/* It finds the last index whose term isn't too large, bit by bit. */
static bool is_term(const Expr *sequence, mpz_srcptr number) {
    INTEGER(index);
    INTEGER(term);
    mpz_srcptr unset[MAX_VARIABLES] = {NULL};
    size_t bit = 0;
    for (mpz_set_ui(index, 1);; mpz_mul_2exp(index, index, 1), bit++) {
        evaluate(sequence, unset, index, term);
        if (mpz_cmp(term, number) > 0)
            break;
    }
    for (mpz_set_ui(index, 0); bit-- > 0;) {
        mpz_setbit(index, bit);
        evaluate(sequence, unset, index, term);
        if (mpz_cmp(term, number) > 0)
            mpz_clrbit(index, bit);
    }
    evaluate(sequence, unset, index, term);
    return mpz_cmp(term, number) == 0;
}

static bool holds_for_some(const Expr *some, mpz_srcptr *variables) {
    const Expr *const window = some->left->left;
    INTEGER(tried);
    bool holds = false;
    evaluate((window->kind == EXPR_AND ? window->left : window)->left, variables, NULL, tried);
    variables[some->parameter] = tried;
    for (size_t i = 0; !holds && i <= WIDEST_WINDOW; i++, mpz_add_ui(tried, tried, 1))
        holds = condition_holds(some->left, variables);
    variables[some->parameter] = NULL;
    return holds;
}

static void evaluate(const Expr *tree, mpz_srcptr *variables, mpz_srcptr index, mpz_ptr value) {
    INTEGER(other);
    if (!tree->left) {
        mpz_set(value, tree->kind == EXPR_INDEX    ? index
                       : tree->kind == EXPR_NUMBER ? tree->number
                                                   : variables[tree->parameter]);
    } else if (tree->kind == EXPR_SOME) {
        mpz_set_ui(value, holds_for_some(tree, variables));
    } else if (tree->kind == EXPR_IF) {
        evaluate(condition_holds(tree->left, variables) ? tree->right->left : tree->right->right, variables,
                 index, value);
    } else if (tree->kind == EXPR_TERM_OF) {
        evaluate(tree->left, variables, index, other);
        mpz_set_ui(value, is_term(tree->right, other));
    } else {
        evaluate(tree->left, variables, index, value);
        if (tree->right && (tree->kind != EXPR_AND || mpz_sgn(value)))
            evaluate(tree->right, variables, index, other);
        apply(tree->kind, value, other);
    }
}

bool condition_holds(const Expr *tree, mpz_srcptr *variables) {
    INTEGER(value);
    evaluate(tree, variables, NULL, value);
    return mpz_sgn(value) != 0;
}

void put_condition_tree(Buffer *text, const Expr *tree) {
    static const char *const names[EXPR_KIND_COUNT] = {[EXPR_INDEX] = "k",
                                                       [EXPR_NEGATE] = "-",
                                                       [EXPR_ADD] = "+",
                                                       [EXPR_SUBTRACT] = "-",
                                                       [EXPR_MULTIPLY] = "*",
                                                       [EXPR_DIVIDE] = "/",
                                                       [EXPR_MODULO] = "%",
                                                       [EXPR_POWER] = "^",
                                                       [EXPR_MIN] = "min",
                                                       [EXPR_MAX] = "max",
                                                       [EXPR_XOR] = "xor",
                                                       [EXPR_ABS] = "abs",
                                                       [EXPR_FIBONACCI] = "fib",
                                                       [EXPR_GOLDEN] = "golden",
                                                       [EXPR_BITAND] = "bitand",
                                                       [EXPR_BITOR] = "bitor",
                                                       [EXPR_IF] = "if",
                                                       [EXPR_BRANCHES] = "",
                                                       [EXPR_IS_FIBONACCI] = "is_fibonacci",
                                                       [EXPR_EQUAL] = "==",
                                                       [EXPR_UNEQUAL] = "!=",
                                                       [EXPR_LESS] = "<",
                                                       [EXPR_LESS_EQUAL] = "<=",
                                                       [EXPR_TERM_OF] = "term_of",
                                                       [EXPR_SOME] = "some ",
                                                       [EXPR_NOT] = "not",
                                                       [EXPR_AND] = "and",
                                                       [EXPR_OR] = "or",
                                                       [EXPR_IMPLIES] = "implies",
                                                       [EXPR_IFF] = "iff"};
    if (names[tree->kind])
        put(text, names[tree->kind]);
    if (tree->kind == EXPR_NUMBER)
        put_integer(text, tree->number);
    if (tree->kind == EXPR_VARIABLE || tree->kind == EXPR_SOME)
        put_format(text, "v%u", tree->parameter);
    if (!tree->left)
        return;
    put(text, "(");
    put_condition_tree(text, tree->left);
    put(text, tree->right ? ", " : "");
    if (tree->right)
        put_condition_tree(text, tree->right);
    put(text, ")");
}
