#include "explain/program/notation.h"

#include <math.h>
#include <string.h>

#include "explain/program/ranges.h"

/* A program in C keeps only so many of its latest results on strings of digits. */
enum { KEPT_NUMBERS = 64 };

/* Python's parser gives up on brackets that are much deeper. */
enum { HIGHEST_TREE = 60 };

typedef struct {
    Program *program;
    bool is_safe;   /* no operation needs a check */
    bool in_digits; /* of C */
} Dialect;

/* How tightly a form binds: one that binds less than its place asks for needs parentheses. */
enum {
    BINDS_CHOICE,
    BINDS_LOGIC,
    BINDS_COMPARISON,
    BINDS_BITS,
    BINDS_SUM,
    BINDS_PRODUCT,
    BINDS_SIGN,
    BINDS_ATOM
};

/* An operation in each dialect. $1, $2 and $3 stand for its operands. With @ for $, an operand gets
 * parentheses even if it binds just as tightly: "$1 - @2" gives a - b - c, but a - (b - c). With # it gets
 * them unless it is an atom. A call needs the helper of its name, if the templates have one. */
typedef struct {
    int binds;
    const char *python, *words;
    const char *checked; /* for words, where the plain form may overflow or round the wrong way */
    const char *digits;
} CodeForm;

static const CodeForm forms[EXPR_KIND_COUNT] = {
    [EXPR_NEGATE] = {BINDS_SIGN, "-#1", "-#1", "multiply($1, -1)", NULL},
    [EXPR_ADD] = {BINDS_SUM, "$1 + @2", "$1 + @2", "add($1, $2)", NULL},
    [EXPR_SUBTRACT] = {BINDS_SUM, "$1 - @2", "$1 - @2", "difference($1, $2)", "minus($1, $2)"},
    [EXPR_MULTIPLY] = {BINDS_PRODUCT, "$1 * @2", "$1 * @2", "multiply($1, $2)", "times($1, $2)"},
    [EXPR_DIVIDE] = {BINDS_PRODUCT, "$1 // @2", "$1 / @2", "quotient($1, $2)", "over($1, $2)"},
    [EXPR_MODULO] = {BINDS_PRODUCT, "$1 % @2", "$1 % @2", "mod($1, $2)", "modulo($1, $2)"},
    [EXPR_POWER] = {BINDS_SIGN, "#1**#2", "power($1, $2)", NULL, NULL},
    [EXPR_FACTORIAL] = {BINDS_ATOM, "factorial($1)", "factorial($1)", NULL, NULL},
    [EXPR_MIN] = {BINDS_ATOM, "min($1, $2)", "least($1, $2)", NULL, NULL},
    [EXPR_MAX] = {BINDS_ATOM, "max($1, $2)", "greatest($1, $2)", NULL, "larger($1, $2)"},
    [EXPR_GCD] = {BINDS_ATOM, "gcd($1, $2)", "gcd($1, $2)", NULL, NULL},
    [EXPR_XOR] = {BINDS_ATOM, "(#1 ^ #2)", "(#1 ^ #2)", NULL, NULL},
    [EXPR_BITAND] = {BINDS_ATOM, "(#1 & #2)", "(#1 & #2)", NULL, NULL},
    [EXPR_BITOR] = {BINDS_ATOM, "(#1 | #2)", "(#1 | #2)", NULL, NULL},
    [EXPR_ISQRT] = {BINDS_ATOM, "isqrt($1)", "isqrt($1)", NULL, NULL},
    [EXPR_POPCOUNT] = {BINDS_ATOM, "popcount($1)", "popcount($1)", NULL, NULL},
    [EXPR_DIGITSUM] = {BINDS_ATOM, "digit_sum($1)", "digit_sum($1)", NULL, NULL},
    [EXPR_ABS] = {BINDS_ATOM, "abs($1)", "llabs($1)", "magnitude($1)", NULL},
    [EXPR_FIBONACCI] = {BINDS_ATOM, "fibonacci($1)", "fibonacci($1)", NULL, NULL},
    [EXPR_GOLDEN] = {BINDS_ATOM, "golden($1)", "golden($1)", NULL, NULL},
    [EXPR_BITLENGTH] = {BINDS_ATOM, "bit_length($1)", "bit_length($1)", NULL, NULL},
    [EXPR_TRAILING_ZEROS] = {BINDS_ATOM, "trailing_zeros($1)", "trailing_zeros($1)", NULL, NULL},
    [EXPR_LEAST_DIGIT] = {BINDS_ATOM, "least_digit($1)", "least_digit($1)", NULL, NULL},
    [EXPR_GREATEST_DIGIT] = {BINDS_ATOM, "greatest_digit($1)", "greatest_digit($1)", NULL, NULL},
    [EXPR_IF] = {BINDS_CHOICE, "@2 if @1 else @3", "@1 ? @2 : @3", NULL, "@1 ? @2 : @3"},
    [EXPR_ISPRIME] = {BINDS_ATOM, "is_prime($1)", "is_prime($1)", NULL, NULL},
    [EXPR_IS_FIBONACCI] = {BINDS_ATOM, "is_fibonacci($1)", "is_fibonacci($1)", NULL, NULL},
    [EXPR_EQUAL] = {BINDS_COMPARISON, "@1 == @2", "@1 == @2", NULL, "strcmp($1, $2) == 0"},
    [EXPR_UNEQUAL] = {BINDS_COMPARISON, "@1 != @2", "@1 != @2", NULL, "strcmp($1, $2) != 0"},
    [EXPR_LESS] = {BINDS_COMPARISON, "@1 < @2", "@1 < @2", NULL, "below($1, $2)"},
    [EXPR_LESS_EQUAL] = {BINDS_COMPARISON, "@1 <= @2", "@1 <= @2", NULL, "!below($2, $1)"},
    [EXPR_NOT] = {BINDS_COMPARISON, "not #1", "!#1", NULL, NULL},
    [EXPR_AND] = {BINDS_LOGIC, "@1 and @2", "@1 && @2", NULL, "@1 && @2"},
    [EXPR_OR] = {BINDS_LOGIC, "@1 or @2", "@1 || @2", NULL, "@1 || @2"},
    [EXPR_IMPLIES] = {BINDS_LOGIC, "not #1 or @2", "!#1 || @2", NULL, NULL},
    [EXPR_IFF] = {BINDS_COMPARISON, "#1 == #2", "#1 == #2", NULL, NULL},
};

static void write_tree(const Dialect *dialect, Text *code, const Expr *tree, int least_binding);

/* Counted from 1. */
static const Expr *subtree(Program *program, const Expr *tree, int place) {
    if (place == 1)
        return tree->left ? tree->left : store_keep(&program->store, build_pile(&program->store.builder));
    return tree->kind != EXPR_IF ? tree->right : place == 2 ? tree->right->left : tree->right->right;
}

static bool needs_check(const Dialect *dialect, const Expr *tree) {
    const Program *const program = dialect->program;
    if (dialect->is_safe || !forms[tree->kind].checked)
        return false;
    if (tree->kind == EXPR_DIVIDE || tree->kind == EXPR_MODULO)
        return range_of(program, tree->left).least < 0 || range_of(program, tree->right).least < 1;
    const Interval range = exact_range(program, tree);
    return range.least < -LARGEST_WORD || range.most > LARGEST_WORD;
}

/* Whether the operation is an error where this operand is negative. */
static bool needs_natural(ExprKind kind, int place) {
    return kind == EXPR_POWER
               ? place == 2
               : expr_counts_digits(kind) || kind == EXPR_FACTORIAL || kind == EXPR_ISQRT ||
                     kind == EXPR_FIBONACCI || kind == EXPR_LEAST_DIGIT || kind == EXPR_GREATEST_DIGIT;
}

/* Of a form that starts with a call, the name. */
static void need_function(Filler *filler, const char *form) {
    if (has_part(filler, form + (*form == '!')))
        need_helper(filler, form + (*form == '!'));
}

static void write_number(const Dialect *dialect, Text *code, mpz_srcptr number) {
    Program *const program = dialect->program;
    const bool is_word = !program->is_python && !dialect->in_digits;
    if (mpz_sizeinbase(number, 10) > MOST_PROGRAM_BYTES ||
        (is_word && fabs(mpz_get_d(number)) > LARGEST_WORD))
        DECLINE(program, "the number %s is too large for a program in %s", SHOWN(number),
                program->is_python ? "Python" : "C, though not for one in Python");
    if (program->status != OK)
        return;
    text_add_string(code, dialect->in_digits ? "\"" : mpz_sgn(number) < 0 ? "(" : "");
    if (mpz_sgn(number) < 0)
        text_add_integer(code, number);
    else
        write_numeral(program, code, number);
    text_add_string(code, dialect->in_digits ? "\"" : mpz_sgn(number) < 0 ? ")" : "");
}

static void write_operand(const Dialect *dialect, Text *code, const Expr *tree, int place,
                          int least_binding) {
    Program *const program = dialect->program;
    const Expr *const operand = subtree(program, tree, place);
    INTEGER(value);
    if (!operand)
        return;
    if (!dialect->is_safe && needs_natural(tree->kind, place) && range_of(program, operand).least < 0) {
        need_helper(&program->filler, "natural");
        text_add(code, "natural(%s)", code_of(program, operand));
        return;
    }
    const bool divides = place == 2 && (tree->kind == EXPR_DIVIDE || tree->kind == EXPR_MODULO);
    if (!dialect->is_safe && program->is_python && divides && range_of(program, operand).least < 1) {
        text_add_string(code, SPELL(program, "as_divisor", code_of(program, operand)));
        return;
    }
    /* A choice between two short numerals would be an int. */
    const bool widens = tree->kind == EXPR_IF && place == 2 && !program->is_python && !dialect->in_digits &&
                        fixed_value(program, operand, value);
    text_add_string(code, widens && mpz_sgn(value) < 0 ? "(long long)" : "");
    write_tree(dialect, code, operand,
               operand->kind == tree->kind && (tree->kind == EXPR_AND || tree->kind == EXPR_OR)
                   ? BINDS_LOGIC
                   : least_binding);
    text_add_string(code, widens && mpz_sgn(value) >= 0 ? "LL" : "");
}

static void write_operation(const Dialect *dialect, Text *code, const Expr *tree, int least_binding) {
    Program *const program = dialect->program;
    const CodeForm *const form = &forms[tree->kind];
    const char *const text = program->is_python           ? form->python
                             : dialect->in_digits         ? form->digits
                             : needs_check(dialect, tree) ? form->checked
                                                          : form->words;
    if (!text) {
        DECLINE(program, "a program can't work out the game's formula");
        return;
    }
    const bool is_call = text[strlen(text) - 1] == ')';
    const bool is_bracketed = !is_call && form->binds < least_binding;
    need_function(&program->filler, text);
    text_add_string(code, is_bracketed ? "(" : "");
    for (const char *at = text; *at; at++) {
        const char sign = *at;
        if (sign == '$' || sign == '@' || sign == '#')
            write_operand(dialect, code, tree, *++at - '0',
                          sign == '#'                    ? BINDS_ATOM
                          : strchr(text, '(') || is_call ? BINDS_CHOICE
                                                         : form->binds + (sign == '@'));
        else
            text_add(code, "%c", sign);
    }
    text_add_string(code, is_bracketed ? ")" : "");
}

/* As in sum(p % 2 for p in piles): a loop before the statement in hand leaves the result in a variable. */
static const char *combine_piles(Program *program, const Expr *tree) {
    ExprBuilder *const builder = &program->store.builder;
    const Leaves outer = program->leaves;
    const unsigned depth = program->depth;
    const Operand so_far = declare(program, "combined", (Operand){"0", {-INFINITY, INFINITY}});
    const char *const count = declare(program, "counted", (Operand){.code = "0"}).code;
    const char *const place = new_local(program, "place", depth + 1);
    SAY(program, "for_range", place, "1", SPELL(program, "length_of", outer.piles));
    program->leaves.variables[tree->parameter] = (Operand){
        tree->counts_places ? place
                            : SPELL(program, "item", outer.piles, formatted(program, "%s - 1", place)),
        natural_range(program)};
    if (tree->right)
        SAY(program, "open_if", code_of(program, tree->right));
    program->leaves.value = so_far;
    const Expr *const both =
        store_keep(&program->store,
                   build_node(builder, tree->combiner, build_leaf(builder, EXPR_VALUE), COPY(tree->left)));
    const char *const first = code_of(program, tree->left);
    SAY(program, "assign", so_far.code, SPELL(program, "choice", count, code_of(program, both), first));
    SAY(program, "assign", count, "1");
    close_blocks(program, depth);
    program->leaves = outer;
    return so_far.code;
}

static void write_tree(const Dialect *dialect, Text *code, const Expr *tree, int least_binding) {
    Program *const program = dialect->program;
    INTEGER(value);
    if (!tree || program->status != OK)
        return;
    const Operand *const leaf = leaf_operand(program, tree);
    if (tree->height > HIGHEST_TREE || code->length > MOST_PROGRAM_BYTES)
        DECLINE(program, "an expression is too long for a program");
    else if (fixed_value(program, tree, value) && expr_is_condition(tree))
        text_add_string(code, SPELL(program, mpz_sgn(value) ? "true" : "false"));
    else if (fixed_value(program, tree, value))
        write_number(dialect, code, value);
    else if (leaf)
        text_add_string(code, leaf->code);
    else if (tree->kind == EXPR_IN)
        write_tree(dialect, code,
                   store_keep(&program->store, build_comparisons(&program->store.builder, tree)),
                   least_binding);
    else if (tree->kind == EXPR_PILE_AT)
        text_add_string(code,
                        SPELL(program, "numbered_pile", program->leaves.piles, code_of(program, tree->left)));
    else if (tree->kind == EXPR_OVER_PILES)
        text_add_string(code, combine_piles(program, tree));
    else
        write_operation(dialect, code, tree, least_binding);
}

static const char *code_in(const Dialect *dialect, const Expr *tree, int least_binding) {
    Text code = {0};
    write_tree(dialect, &code, tree, least_binding);
    return kept(dialect->program, &code);
}

Operand operand_of(Program *program, const Expr *tree) {
    return (Operand){code_in(&(Dialect){.program = program}, tree, BINDS_SUM),
                     tree ? range_of(program, tree) : (Interval){0, 0}};
}

const char *code_of(Program *program, const Expr *tree) {
    return code_in(&(Dialect){.program = program}, tree, BINDS_CHOICE);
}

const char *conjunct_of(Program *program, const Expr *tree) {
    return code_in(&(Dialect){.program = program}, tree,
                   tree && tree->kind == EXPR_AND ? BINDS_LOGIC : BINDS_COMPARISON);
}

void require(Program *program, const Expr *condition) {
    const Interval truth = condition ? range_of(program, condition) : (Interval){1, 1};
    if (truth.most < 1)
        DECLINE(program, "the program would refuse every case");
    else if (truth.least < 1)
        SAY(program, "require", code_of(program, condition));
}

void require_positive(Program *program, const Expr *tree) {
    ExprBuilder *const builder = &program->store.builder;
    require(program, store_keep(&program->store, NODE(LESS, NUMBER(0), COPY(tree))));
}

const char *code_of_pile_formula(Program *program, const Expr *tree, bool in_words) {
    const bool in_digits = !program->is_python && !in_words;
    /* Fewer than half of the nodes are operations, and each of those makes at most two numbers. */
    if (in_digits && tree->size >= KEPT_NUMBERS)
        DECLINE(program, "an expression is too long for a program");
    return code_in(&(Dialect){program, true, in_digits}, tree, BINDS_CHOICE);
}
