#include "explain/program/notation.h"

#include <string.h>

/* A program in C keeps only so many of its latest results on strings of digits. */
enum { KEPT_NUMBERS = 64 };

/* How tightly a form binds: one that binds less than its place asks for needs parentheses. */
enum { BINDS_CHOICE, BINDS_LOGIC, BINDS_COMPARISON, BINDS_SUM, BINDS_PRODUCT, BINDS_ATOM };

/* An operation in each dialect. $1, $2 and $3 stand for its operands. With @ for $, an operand gets
 * parentheses even if it binds just as tightly: "$1 - @2" gives a - b - c, but a - (b - c). */
typedef struct {
    ExprKind kind;
    int binds;
    const char *python, *words, *digits; /* NULL where the dialect has none */
    const char *helper;                  /* the part of the templates that `digits` calls, or NULL */
} CodeForm;

static const CodeForm forms[] = {
    {EXPR_PILE, BINDS_ATOM, "n", "n", "n", NULL},
    {EXPR_ADD, BINDS_SUM, "$1 + @2", "$1 + @2", NULL, NULL},
    {EXPR_SUBTRACT, BINDS_SUM, "$1 - @2", "$1 - @2", "minus($1, $2)", "minus"},
    {EXPR_MULTIPLY, BINDS_PRODUCT, "$1 * @2", "$1 * @2", "times($1, $2)", "times"},
    {EXPR_DIVIDE, BINDS_PRODUCT, "$1 // @2", "$1 / @2", "over($1, $2)", "over"},
    {EXPR_MODULO, BINDS_PRODUCT, "$1 % @2", "$1 % @2", "modulo($1, $2)", "modulo"},
    {EXPR_POWER, BINDS_PRODUCT, "@1**@2", NULL, NULL, NULL},
    {EXPR_MAX, BINDS_CHOICE, "max($1, $2)", "@1 > @2 ? @1 : @2", "larger($1, $2)", "larger"},
    {EXPR_POPCOUNT, BINDS_CHOICE, "bin($1).count(\"1\")", NULL, NULL, NULL},
    {EXPR_BITLENGTH, BINDS_PRODUCT, "@1.bit_length()", NULL, NULL, NULL},
    {EXPR_EQUAL, BINDS_COMPARISON, "@1 == @2", "@1 == @2", "strcmp($1, $2) == 0", NULL},
    {EXPR_UNEQUAL, BINDS_COMPARISON, "@1 != @2", "@1 != @2", "strcmp($1, $2) != 0", NULL},
    {EXPR_LESS, BINDS_COMPARISON, "@1 < @2", "@1 < @2", "below($1, $2)", "below"},
    {EXPR_LESS_EQUAL, BINDS_COMPARISON, "@2 >= @1", "@2 >= @1", "!below($2, $1)", "below"},
    {EXPR_AND, BINDS_LOGIC, "@1 and @2", "@1 && @2", "@1 && @2", NULL},
    {EXPR_OR, BINDS_LOGIC, "@1 or @2", "@1 || @2", "@1 || @2", NULL},
    {EXPR_IF, BINDS_CHOICE, "@2 if @1 else @3", "@1 ? @2 : @3", "@1 ? @2 : @3", NULL},
};

static const CodeForm *form_of(const Expr *formula) {
    for (const CodeForm *form = forms; form < forms + COUNT_OF(forms); form++)
        if (form->kind == formula->kind)
            return form;
    return NULL;
}

static const char *spelling(Dialect dialect, const CodeForm *form) {
    return dialect == DIALECT_PYTHON ? form->python : dialect == DIALECT_WORDS ? form->words : form->digits;
}

/* Counted from 1. */
static const Expr *operand_of(const Expr *formula, int place) {
    if (place == 1)
        return formula->left;
    return formula->kind != EXPR_IF ? (place == 2 ? formula->right : NULL)
           : place == 2             ? formula->right->left
                                    : formula->right->right;
}

bool can_write_formula(Dialect dialect, const Expr *formula) {
    if (!formula)
        return true;
    if (formula->kind == EXPR_NUMBER) {
        const size_t digits = mpz_sizeinbase(formula->number, 10);
        return mpz_sgn(formula->number) >= 0 && digits < MOST_PROGRAM_BYTES &&
               (dialect != DIALECT_WORDS || mpz_cmp_ui(formula->number, LARGEST_STAND_IN) < 0);
    }
    /* Fewer than half of the nodes are operations, and each of those makes at most two numbers. */
    bool can = form_of(formula) && spelling(dialect, form_of(formula)) &&
               (dialect != DIALECT_DIGITS || formula->size < KEPT_NUMBERS);
    for (int place = 1; can && place <= 3; place++)
        can = can_write_formula(dialect, operand_of(formula, place));
    return can;
}

/* The number's index among the named ones; their count, if it has no name. */
static size_t place_among(const NamedNumbers *named, mpz_srcptr number) {
    size_t place = 0;
    while (place < named->count && mpz_cmp(named->numbers[place], number) != 0)
        place++;
    return place;
}

void name_long_numbers(Program *program, NamedNumbers *named, const Expr *formula) {
    if (!formula)
        return;
    if (formula->kind == EXPR_NUMBER && mpz_cmp_ui(formula->number, LARGEST_STAND_IN) >= 0 &&
        named->count < MOST_NAMED && place_among(named, formula->number) == named->count) {
        Filler *const filler = &program->filler;
        text_add(emptied_hole(filler, "name"), "%c", (char)('A' + named->count));
        write_numeral(program, emptied_hole(filler, "value"), formula->number);
        fill(filler, "constant", hole(filler, "constants"));
        named->numbers[named->count++] = formula->number;
    }
    name_long_numbers(program, named, formula->left);
    name_long_numbers(program, named, formula->right);
}

static void write_operand(Program *program, Text *code, Dialect dialect, const NamedNumbers *named,
                          const Expr *formula, int least_binding) {
    if (formula->kind == EXPR_NUMBER && place_among(named, formula->number) < named->count) {
        text_add(code, "%c", (char)('A' + place_among(named, formula->number)));
        return;
    }
    if (formula->kind == EXPR_NUMBER) {
        text_add_string(code, dialect == DIALECT_DIGITS ? "\"" : "");
        write_numeral(program, code, formula->number);
        text_add_string(code, dialect == DIALECT_DIGITS ? "\"" : "");
        return;
    }
    const CodeForm *const form = form_of(formula);
    const char *const text = spelling(dialect, form);
    const bool is_call = text[strlen(text) - 1] == ')';
    const bool is_bracketed = !is_call && form->binds < least_binding;
    if (dialect == DIALECT_DIGITS && form->helper)
        need_helper(&program->filler, form->helper);
    text_add_string(code, is_bracketed ? "(" : "");
    for (const char *at = text; *at; at++) {
        if (*at != '$' && *at != '@') {
            text_add(code, "%c", *at);
            continue;
        }
        write_operand(program, code, dialect, named, operand_of(formula, at[1] - '0'),
                      form->binds + (*at == '@'));
        at++;
    }
    text_add_string(code, is_bracketed ? ")" : "");
}

void write_formula(Program *program, Text *code, Dialect dialect, const NamedNumbers *named,
                   const Expr *formula) {
    write_operand(program, code, dialect, named, formula, BINDS_CHOICE);
}
