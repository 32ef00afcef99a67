#include "explain/coq/trees.h"

#include <math.h>
#include <string.h>

/* Stands for a power or a Fibonacci number within its sequence. No other variable has so high a number. */
enum { TERM_VARIABLE = MAX_VARIABLES };

/* Of an exponent's slope, and of its first value. */
enum { LARGEST_EXPONENT = 12 };

/* `needs` is the part of coq/ that has it, beyond logic.v. */
typedef struct {
    const char *constructor, *needs;
} TreeNotation;

static const TreeNotation notations[COQ_KIND_COUNT] = {
    [EXPR_ADD] = {"Add", NULL},
    [EXPR_SUBTRACT] = {"Sub", NULL},
    [EXPR_MULTIPLY] = {"Apply times", NULL},
    [EXPR_DIVIDE] = {"Apply quotient", NULL},
    [EXPR_MODULO] = {"Apply remainder", NULL},
    [EXPR_MIN] = {"Apply least", NULL},
    [EXPR_MAX] = {"Apply most", NULL},
    [EXPR_ABS] = {"Apply magnitude", NULL},
    [EXPR_XOR] = {"Apply bit_xor", "bits"},
    [EXPR_BITAND] = {"Apply bit_and", "bits"},
    [EXPR_BITOR] = {"Apply bit_or", "bits"},
    [EXPR_GOLDEN] = {"Apply golden_multiple", "shifts"},
    [EXPR_EQUAL] = {"Compare Equal", NULL},
    [EXPR_LESS] = {"Compare Less", NULL},
    [EXPR_LESS_EQUAL] = {"Compare AtMost", NULL},
    [EXPR_NOT] = {"Not", NULL},
    [EXPR_AND] = {"And", NULL},
    [EXPR_OR] = {"Or", NULL},
    [EXPR_IMPLIES] = {"Implies", NULL},
    [EXPR_IFF] = {"Iff", NULL},
};

typedef struct {
    TreeStore *store;
    Filler *filler;
    Text *text;
    Numeration numeration;
    const Sentence *term; /* what TERM_VARIABLE stands for, or NULL */
} TreePrinter;

static void print(TreePrinter *printer, const Sentence *sentence);

/* As " Equal". */
static const char *relation_of_comparison(const Sentence *comparison) {
    return strchr(notations[comparison->kind].constructor, ' ');
}

static void print_plain_number(const TreePrinter *printer, mpz_srcptr number) {
    text_add_string(printer->text, " (Number ");
    write_coq_number(printer->text, number);
    text_add_string(printer->text, ")");
}

/* An automaton that adds a constant has about that many states, so a large one is built digit by digit. */
static void print_number(const TreePrinter *printer, mpz_srcptr number) {
    if (!is_set_aside(number)) {
        print_plain_number(printer, number);
        return;
    }
    INTEGER(head);
    mpz_abs(head, number);
    const uint64_t digit = mpz_fdiv_q_ui(head, head, ASIDE_BASE);
    const bool is_negative = mpz_sgn(number) < 0;
    text_add(printer->text, "%s (Aside (Add (Apply times (Number %d)", is_negative ? " (Sub (Number 0)" : "",
             ASIDE_BASE);
    print_number(printer, head);
    text_add(printer->text, ") (Number %lu)))%s", digit, is_negative ? ")" : "");
}

static void print_operand(TreePrinter *printer, const Sentence *sentence, const Sentence *operand) {
    if (is_factor(sentence, operand))
        print_plain_number(printer, operand->number);
    else
        print(printer, operand);
}

static void print_operands(TreePrinter *printer, const Sentence *sentence) {
    print_operand(printer, sentence, sentence->left);
    if (sentence->right)
        print_operand(printer, sentence, sentence->right);
    else if (sentence->kind != EXPR_NOT)
        text_add_string(printer->text, " (Number 0)");
}

/* Why the operation has no automaton here; or NULL. */
static const char *obstacle(const Sentence *sentence, Numeration numeration) {
    const SentenceKind kind = sentence->kind;
    if (kind < EXPR_KIND_COUNT && expr_counts_digits((ExprKind)kind))
        return "a count of digits that isn't just compared with a constant";
    if (!notations[kind].constructor)
        return "a function that has no automaton";
    if (kind == EXPR_MULTIPLY && sentence->left->kind != EXPR_NUMBER && sentence->right->kind != EXPR_NUMBER)
        return "a product of two variables";
    if ((kind == EXPR_DIVIDE || kind == EXPR_MODULO) && !is_positive_number(sentence->right))
        return "a division by anything but a positive constant";
    if (kind == EXPR_GOLDEN && !same_numeration(numeration, FIBONACCI))
        return "'golden', beside an automaton in another numeration than Fibonacci's,";
    if ((kind == EXPR_XOR || kind == EXPR_BITAND || kind == EXPR_BITOR) &&
        !same_numeration(numeration, IN_BASE(2)))
        return "an operation on bits, beside an automaton in another base than 2,";
    return NULL;
}

/* The value at an index of a term that is linear in it; else NAN. */
static double linear_value(const Sentence *term, double index) {
    if (!term->left)
        return term->kind == EXPR_INDEX ? index : term->kind == EXPR_NUMBER ? mpz_get_d(term->number) : NAN;
    if (!term->right)
        return NAN;
    const double x = linear_value(term->left, index);
    const double y = linear_value(term->right, index);
    if (term->kind == EXPR_MULTIPLY)
        return term->left->kind == EXPR_NUMBER || term->right->kind == EXPR_NUMBER ? x * y : NAN;
    return term->kind == EXPR_ADD ? x + y : term->kind == EXPR_SUBTRACT ? x - y : NAN;
}

/* The first power or Fibonacci number that reads the index; or NULL. */
static const Sentence *term_within(const Sentence *sequence) {
    if (!sequence || !(sequence->uses & USES_INDEX))
        return NULL;
    if (sequence->kind == EXPR_POWER || sequence->kind == EXPR_FIBONACCI)
        return sequence;
    const Sentence *const first = term_within(sequence->left);
    return first ? first : term_within(sequence->right);
}

/* The power of the base that the number is, or 0. */
static unsigned logarithm(const Sentence *number, Numeration numeration) {
    uint64_t rest = number->kind == EXPR_NUMBER ? clamp_to_word(number->number, UINT64_MAX) : 0;
    unsigned count = 0;
    for (; rest > 1 && rest < UINT64_MAX && rest % numeration.digits == 0; rest /= numeration.digits)
        count++;
    return rest == 1 && !numeration.is_quadratic ? count : 0;
}

static void print_sequence(TreePrinter *printer, const Sentence *membership) {
    const Sentence *const term = term_within(membership->right);
    const bool is_power = term && term->kind == EXPR_POWER;
    const Sentence *const exponent = !term ? NULL : is_power ? term->right : term->left;
    const double first = exponent ? linear_value(exponent, 0) : NAN;
    const double second = exponent ? linear_value(exponent, 1) : NAN;
    if (!(0 <= first && first < second && second <= LARGEST_EXPONENT) ||
        !(is_power ? logarithm(term->left, printer->numeration)
                   : same_numeration(printer->numeration, FIBONACCI))) {
        compose_refusal(printer->store,
                        "a sequence whose terms aren't the places of the automaton's numerals");
        return;
    }
    need_helper(printer->filler, "sequences");
    set_sentence(printer->filler, "exponent", exponent, "", false);
    text_add(printer->text, "SomeTerm (%s (fun i => %s) ltac:(is_rising)",
             is_power ? "powers" : "fibonacci_numbers", text_string(hole(printer->filler, "exponent")));
    if (is_power)
        text_add(printer->text, " %lu %u", mpz_get_ui(term->left->number),
                 logarithm(term->left, printer->numeration));
    text_add(printer->text, " ltac:(now repeat split)) %d (Compare Equal", TERM_VARIABLE);
    printer->term = term;
    print_operands(printer, membership);
    printer->term = NULL;
    text_add_string(printer->text, ")");
}

const Sentence *count_within(const Sentence *comparison) {
    if (!is_comparison(comparison) ||
        (comparison->left->kind == EXPR_NUMBER) == (comparison->right->kind == EXPR_NUMBER))
        return NULL;
    const Sentence *const side = comparison->left->kind == EXPR_NUMBER ? comparison->right : comparison->left;
    const Sentence *const count =
        side->kind == EXPR_MODULO && is_positive_number(side->right) ? side->left : side;
    return count->kind < EXPR_KIND_COUNT && expr_counts_digits((ExprKind)count->kind) ? count : NULL;
}

static void print_count(TreePrinter *printer, const Sentence *comparison) {
    const Sentence *const count = count_within(comparison);
    const bool is_turned = comparison->left->kind == EXPR_NUMBER;
    const Sentence *const side = is_turned ? comparison->right : comparison->left;
    if (!same_numeration(printer->numeration, IN_BASE(count->kind == EXPR_DIGITSUM ? 10 : 2)))
        compose_refusal(printer->store, "a count of digits, beside an automaton in another base,");
    const Sentence *const constant = is_turned ? comparison->left : comparison->right;
    if (is_set_aside(constant->number) || (side != count && is_set_aside(side->right->number)))
        compose_refusal(printer->store, "a count of digits beside so large a constant");
    need_helper(printer->filler, "counts");
    /* As coq/functions.v has them. */
    text_add(printer->text, "Is (counted %s ltac:(is_adding) ",
             count->kind == EXPR_BITLENGTH        ? "(fun _ count => count + 1)"
             : count->kind == EXPR_TRAILING_ZEROS ? "(fun bit count => if bit =? 0 then count + 1 else 0)"
                                                  : "Z.add");
    text_add_integer(printer->text, side == count ? WORD(0) : side->right->number);
    text_add(printer->text, "%s %s ", relation_of_comparison(comparison), is_turned ? "true" : "false");
    write_coq_number(printer->text, constant->number);
    text_add_string(printer->text, ")");
    print(printer, count->left);
}

static void print_unbracketed(TreePrinter *printer, const Sentence *sentence) {
    Text *const text = printer->text;
    const SentenceKind kind = sentence->kind;
    if (sentence == printer->term || kind == EXPR_VARIABLE) {
        text_add(text, "Var %u", kind == EXPR_VARIABLE ? sentence->variable : TERM_VARIABLE);
    } else if (kind == EXPR_VALUE || kind == EXPR_LOSING) {
        text_add_string(text, kind == EXPR_VALUE ? "solution" : "Compare Equal solution (Number 0)");
    } else if (kind == EXPR_SOME) {
        text_add(text, "Exists %u", sentence->variable);
        print(printer, sentence->left);
    } else if (kind == EXPR_IF) {
        text_add(text, "If%s", relation_of_comparison(sentence->test));
        print_operands(printer, sentence->test);
        print_operands(printer, sentence);
    } else if (count_within(sentence)) {
        print_count(printer, sentence);
    } else if (kind == COQ_TERM_OF) {
        print_sequence(printer, sentence);
    } else if (obstacle(sentence, printer->numeration)) {
        compose_refusal(printer->store, obstacle(sentence, printer->numeration));
    } else {
        if (notations[kind].needs)
            need_helper(printer->filler, notations[kind].needs);
        text_add_string(text, notations[kind].constructor);
        print_operands(printer, sentence);
    }
}

static void print(TreePrinter *printer, const Sentence *sentence) {
    if (sentence->kind == EXPR_NUMBER) {
        print_number(printer, sentence->number);
        return;
    }
    text_add_string(printer->text, printer->text->length ? " (" : "(");
    print_unbracketed(printer, sentence);
    text_add_string(printer->text, ")");
}

void set_tree(TreeStore *store, Filler *filler, const char *name, const Sentence *sentence,
              Numeration numeration) {
    print(&(TreePrinter){store, filler, emptied_hole(filler, name), .numeration = numeration}, sentence);
}
