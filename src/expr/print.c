#include "expr/print.h"

#include "expr/spelling.h"

/* What goes before the operand, if any, of each kind that is neither an operator nor a function. */
static const char *const prefixes[EXPR_KIND_COUNT] = {[EXPR_PILE] = "n",
                                                      [EXPR_VALUE] = "value",
                                                      [EXPR_INDEX] = "k",
                                                      [EXPR_MEMBER] = "x",
                                                      [EXPR_TAKE] = "take",
                                                      [EXPR_LOSING] = "losing",
                                                      [EXPR_VALUE_AT] = "value",
                                                      [EXPR_LOSING_AT] = "losing",
                                                      [EXPR_PERIOD] = "period",
                                                      [EXPR_PREPERIOD] = "preperiod",
                                                      [EXPR_LEAST_DIGIT] = "min(digits)",
                                                      [EXPR_GREATEST_DIGIT] = "max(digits)",
                                                      [EXPR_NEGATE] = "-",
                                                      [EXPR_NOT] = "not "};

/* People write `n >= 3`, `n % 4 > m` and `x > y`, with the main thing first. */
static bool reads_better_swapped(const Expr *left, const Expr *right) {
    return expr_is_constant(left) || (!left->left && right->left && !expr_is_constant(right)) ||
           (left->kind == EXPR_VARIABLE && right->kind == EXPR_VARIABLE &&
            left->parameter > right->parameter);
}

/* NULL if it has none. */
static const Operator *operator_of(const Expr *expr) {
    const ExprKind kind = expr->kind == EXPR_TERM_OF ? EXPR_IN : expr->kind;
    const bool swaps = (expr->kind == EXPR_LESS || expr->kind == EXPR_LESS_EQUAL) &&
                       reads_better_swapped(expr->left, expr->right);
    for (size_t i = 0; i < COUNT_OF(operators); i++)
        if (operators[i].kind == kind && operators[i].swaps == swaps)
            return &operators[i];
    return NULL;
}

typedef struct {
    Text *text;
    const char *const *names;
} Printer;

static void print(const Expr *expr, unsigned least_level, const Printer *printer);

static void print_members(const Expr *set, const Printer *printer) {
    Text *const text = printer->text;
    text_add_string(text, "{");
    for (size_t i = 0; i < set->member_count; i++) {
        text_add_string(text, i ? "," : "");
        print(set->members[i].first, LEVEL_SUM, printer);
        if (set->members[i].last) {
            text_add_string(text, "..");
            print(set->members[i].last, LEVEL_SUM, printer);
        }
    }
    text_add_string(text, "}");
}

static void print_infix(const Expr *expr, const Operator *infix, bool is_negated, const Printer *printer) {
    const bool to_right = groups_to_the_right(infix->level);
    print(infix->swaps ? expr->right : expr->left, infix->level + to_right, printer);
    text_add(printer->text,
             expr->kind == EXPR_POWER ? "%s"
             : is_negated             ? " not %s "
                                      : " %s ",
             infix->spelling);
    if (expr->kind == EXPR_IN)
        print_members(expr, printer);
    else
        print(infix->swaps ? expr->left : expr->right, infix->level + !to_right, printer);
}

/* min(min(x, y), z) is written as min(x, y, z). */
static void print_arguments(const Expr *expr, const Printer *printer) {
    if (expr->left->kind == expr->kind && !expr_asks_elsewhere(expr->kind))
        print_arguments(expr->left, printer);
    else
        print(expr->left, LEVEL_IFF, printer);
    text_add_string(printer->text, ", ");
    print(expr->right, LEVEL_IFF, printer);
}

/* Any other form. The two branches of an `if` are its further arguments. */
static void print_prefix(const Expr *expr, Level level, const Printer *printer) {
    Text *const text = printer->text;
    const char *function = expr_asks_elsewhere(expr->kind) ? prefixes[expr->kind] : NULL;
    for (size_t i = 0; expr->left && i < COUNT_OF(functions); i++)
        function = functions[i].kind == expr->kind ? functions[i].spelling : function;
    text_add_string(text, function ? function : prefixes[expr->kind] ? prefixes[expr->kind] : "");
    text_add_string(text, function ? "(" : "");
    if (expr->kind == EXPR_NUMBER)
        text_add_integer(text, expr->number);
    if (expr->kind == EXPR_VARIABLE)
        text_add_string(text, printer->names[expr->parameter]);
    if (expr->left && expr->right)
        print_arguments(expr, printer);
    else if (expr->left)
        print(expr->left, function || expr->kind == EXPR_BRANCHES ? LEVEL_IFF : level, printer);
    text_add_string(text, function                          ? ")"
                          : expr->kind == EXPR_FACTORIAL    ? "!"
                          : expr->kind == EXPR_IS_FIBONACCI ? " in fibonacci"
                                                            : "");
}

/* A form that binds less than its place asks for gets parentheses. */
static void print(const Expr *expr, unsigned least_level, const Printer *printer) {
    Text *const text = printer->text;
    assert(expr->kind != EXPR_PARAMETER);
    const bool is_not_in = expr->kind == EXPR_NOT && expr->left->kind == EXPR_IN;
    const bool has_sign =
        expr->kind == EXPR_NEGATE || (expr->kind == EXPR_NUMBER && mpz_sgn(expr->number) < 0);
    const Operator *const infix = operator_of(is_not_in ? expr->left : expr);
    const Level level = infix                             ? infix->level
                        : expr->kind == EXPR_NOT          ? LEVEL_NOT
                        : expr->kind == EXPR_IS_FIBONACCI ? LEVEL_COMPARISON
                        : has_sign                        ? LEVEL_SIGN
                                                          : LEVEL_ATOM;
    const bool is_bracketed = expr->is_bracketed || level < least_level;
    text_add_string(text, is_bracketed ? "(" : "");
    if (infix)
        print_infix(is_not_in ? expr->left : expr, infix, is_not_in, printer);
    else
        print_prefix(expr, level, printer);
    text_add_string(text, is_bracketed ? ")" : "");
}

void expr_print_named(const Expr *expr, const char *const *names, Text *text) {
    print(expr, LEVEL_IFF, &(Printer){text, names});
}
