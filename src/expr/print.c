#include "expr/print.h"

/* How tightly a form binds: one that binds less than its place asks for needs parentheses. */
enum {
    BINDS_IFF,
    BINDS_IMPLIES,
    BINDS_OR,
    BINDS_AND,
    BINDS_NOT,
    BINDS_COMPARISON,
    BINDS_SUM,
    BINDS_PRODUCT,
    BINDS_SIGN,
    BINDS_POWER,
    BINDS_ATOM
};

/* The text round the operands, and the least that each must bind. */
typedef struct {
    const char *before, *between, *after;
    int binds, left_binds, right_binds;
} Notation;

static Notation infix(const char *sign, int binds) {
    return (Notation){"", sign, "", binds, binds, binds + 1};
}

static Notation call(const char *opening) {
    return (Notation){opening, ", ", ")", BINDS_ATOM, BINDS_IFF, BINDS_IFF};
}

static Notation name(const char *word) {
    return (Notation){word, "", "", BINDS_ATOM, 0, 0};
}

static Notation notation_of(ExprKind kind) {
    switch (kind) {
    case EXPR_NUMBER:
    case EXPR_PARAMETER: break;
    case EXPR_PILE: return name("n");
    case EXPR_VALUE: return name("value");
    case EXPR_INDEX: return name("k");
    case EXPR_MEMBER: return name("x");
    case EXPR_TAKE: return name("take");
    case EXPR_LEAST_DIGIT: return name("min(digits)");
    case EXPR_GREATEST_DIGIT: return name("max(digits)");
    case EXPR_LOSING: return name("losing");
    case EXPR_NEGATE: return (Notation){"-", "", "", BINDS_SIGN, BINDS_SIGN, 0};
    case EXPR_NOT: return (Notation){"not ", "", "", BINDS_NOT, BINDS_NOT, 0};
    case EXPR_FACTORIAL: return (Notation){"", "", "!", BINDS_ATOM, BINDS_ATOM, 0};
    case EXPR_POWER: return (Notation){"", "^", "", BINDS_POWER, BINDS_ATOM, BINDS_POWER};
    case EXPR_IMPLIES: return (Notation){"", " implies ", "", BINDS_IMPLIES, BINDS_OR, BINDS_IMPLIES};
    case EXPR_ADD: return infix(" + ", BINDS_SUM);
    case EXPR_SUBTRACT: return infix(" - ", BINDS_SUM);
    case EXPR_MULTIPLY: return infix(" * ", BINDS_PRODUCT);
    case EXPR_DIVIDE: return infix(" / ", BINDS_PRODUCT);
    case EXPR_MODULO: return infix(" % ", BINDS_PRODUCT);
    case EXPR_EQUAL: return infix(" == ", BINDS_COMPARISON);
    case EXPR_UNEQUAL: return infix(" != ", BINDS_COMPARISON);
    case EXPR_LESS: return infix(" < ", BINDS_COMPARISON);
    case EXPR_LESS_EQUAL: return infix(" <= ", BINDS_COMPARISON);
    case EXPR_IN: return infix(" in ", BINDS_COMPARISON);
    case EXPR_AND: return infix(" and ", BINDS_AND);
    case EXPR_OR: return infix(" or ", BINDS_OR);
    case EXPR_IFF: return infix(" iff ", BINDS_IFF);
    case EXPR_MIN: return call("min(");
    case EXPR_MAX: return call("max(");
    case EXPR_GCD: return call("gcd(");
    case EXPR_XOR: return call("xor(");
    case EXPR_ISQRT: return call("isqrt(");
    case EXPR_POPCOUNT: return call("popcount(");
    case EXPR_DIGITSUM: return call("digitsum(");
    case EXPR_ABS: return call("abs(");
    case EXPR_FIBONACCI: return call("fib(");
    case EXPR_BITAND: return call("bitand(");
    case EXPR_BITOR: return call("bitor(");
    case EXPR_BITLENGTH: return call("bitlength(");
    case EXPR_TRAILING_ZEROS: return call("trailingzeros(");
    case EXPR_ISPRIME: return call("isprime(");
    case EXPR_IF: return call("if(");
    case EXPR_BRANCHES: return infix(", ", BINDS_IFF);
    }
    assert(kind == EXPR_NUMBER);
    return name("");
}

static void print(const Expr *expr, int least_binding, Text *text);

static void print_members(const Expr *set, Text *text) {
    text_add_string(text, "{");
    for (size_t i = 0; i < set->member_count; i++) {
        text_add_string(text, i ? "," : "");
        print(set->members[i].first, BINDS_SUM, text);
        if (set->members[i].last) {
            text_add_string(text, "..");
            print(set->members[i].last, BINDS_SUM, text);
        }
    }
    text_add_string(text, "}");
}

static void print(const Expr *expr, int least_binding, Text *text) {
    /* People write `n not in {...}` and `n >= 3`. */
    const bool is_not_in = expr->kind == EXPR_NOT && expr->left->kind == EXPR_IN;
    const Expr *const shown = is_not_in ? expr->left : expr;
    const bool is_turned =
        (expr->kind == EXPR_LESS || expr->kind == EXPR_LESS_EQUAL) && expr_is_constant(expr->left);
    Notation notation = notation_of(shown->kind);
    if (is_not_in || is_turned)
        notation.between = is_not_in ? " not in " : expr->kind == EXPR_LESS ? " > " : " >= ";
    if (expr->kind == EXPR_NUMBER && mpz_sgn(expr->number) < 0)
        notation.binds = BINDS_SIGN;
    const bool is_bracketed = expr->is_bracketed || notation.binds < least_binding;
    text_add_string(text, is_bracketed ? "(" : "");
    text_add_string(text, notation.before);
    if (shown->kind == EXPR_NUMBER)
        text_add_integer(text, shown->number);
    if (shown->left)
        print(is_turned ? shown->right : shown->left, notation.left_binds, text);
    if (shown->right || shown->kind == EXPR_IN)
        text_add_string(text, notation.between);
    if (shown->right)
        print(is_turned ? shown->left : shown->right, notation.right_binds, text);
    if (shown->kind == EXPR_IN)
        print_members(shown, text);
    text_add_string(text, notation.after);
    text_add_string(text, is_bracketed ? ")" : "");
}

void expr_print(const Expr *expr, Text *text) {
    print(expr, BINDS_IFF, text);
}
