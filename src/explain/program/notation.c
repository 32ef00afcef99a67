/* Formulas of the pile n, as code. */
#include <string.h>

#include "explain/program/writer.h"

/* A program in C keeps only so many of its latest results on strings of digits. */
enum { KEPT_NUMBERS = 64 };

/* How the program holds its numbers: as Python's integers, or in C as a long long or a string of digits. */
typedef enum { DIALECT_PYTHON, DIALECT_WORDS, DIALECT_DIGITS } Dialect;

enum { MOST_NAMED = 8 };

typedef struct {
    Program *program;
    Dialect dialect;
    mpz_srcptr named[MOST_NAMED]; /* constants that are too long to read within a formula: A, B and so on */
    size_t named_count;
} CodeWriter;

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

static bool can_write_formula(Dialect dialect, const Expr *formula) {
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

/* Writes the number's name, which it defines in the hole "constants" when it is first met. False if the
 * number is short, or the names have run out. */
static bool write_name(CodeWriter *writer, Text *code, mpz_srcptr number) {
    Filler *const filler = &writer->program->filler;
    size_t place = 0;
    while (place < writer->named_count && mpz_cmp(writer->named[place], number) != 0)
        place++;
    if (mpz_cmp_ui(number, LARGEST_STAND_IN) < 0 || place == MOST_NAMED)
        return false;
    text_add(code, "%c", (char)('A' + place));
    if (place == writer->named_count) {
        writer->named[writer->named_count++] = number;
        text_add(emptied_hole(filler, "name"), "%c", (char)('A' + place));
        write_numeral(writer->program, emptied_hole(filler, "value"), number);
        fill(filler, "constant", hole(filler, "constants"));
    }
    return true;
}

static void write_operand(CodeWriter *writer, Text *code, const Expr *formula, int least_binding) {
    const bool is_digits = writer->dialect == DIALECT_DIGITS;
    if (formula->kind == EXPR_NUMBER) {
        if (write_name(writer, code, formula->number))
            return;
        text_add_string(code, is_digits ? "\"" : "");
        write_numeral(writer->program, code, formula->number);
        text_add_string(code, is_digits ? "\"" : "");
        return;
    }
    const CodeForm *const form = form_of(formula);
    const char *const text = spelling(writer->dialect, form);
    const bool is_call = text[strlen(text) - 1] == ')';
    const bool is_bracketed = !is_call && form->binds < least_binding;
    if (is_digits && form->helper)
        need_helper(&writer->program->filler, form->helper);
    text_add_string(code, is_bracketed ? "(" : "");
    for (const char *at = text; *at; at++) {
        const char sign = *at;
        if (sign == '$' || sign == '@')
            write_operand(writer, code, operand_of(formula, *++at - '0'), form->binds + (sign == '@'));
        else
            text_add(code, "%c", sign);
    }
    text_add_string(code, is_bracketed ? ")" : "");
}

/* Sets a hole to a formula for a number, which in C is then a string of digits. The formula may be NULL. */
static void set_number(CodeWriter *writer, const char *name, const Expr *formula) {
    if (!formula)
        return;
    Text *const code = hole(&writer->program->filler, name);
    const bool in_words = writer->dialect == DIALECT_WORDS;
    if (in_words)
        need_helper(&writer->program->filler, "numeral");
    text_add_string(code, in_words ? "numeral(" : "");
    write_operand(writer, code, formula, BINDS_CHOICE);
    text_add_string(code, in_words ? ")" : "");
}

bool set_formulas(Program *program, bool in_words, const Expr *loses, const Expr *take, const Expr *split) {
    const Dialect dialect = program->is_python ? DIALECT_PYTHON : in_words ? DIALECT_WORDS : DIALECT_DIGITS;
    if (!can_write_formula(dialect, loses) || !can_write_formula(dialect, take) ||
        !can_write_formula(dialect, split))
        return false;
    CodeWriter writer = {program, dialect, .named_count = 0};
    set_string(&program->filler, "constants", "");
    write_operand(&writer, hole(&program->filler, "loses"), loses, BINDS_CHOICE);
    set_number(&writer, "take", take);
    set_number(&writer, "split", split);
    return true;
}
