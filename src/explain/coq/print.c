#include "explain/coq/sentence.h"

/* Coq's levels: a form of a higher level than its place allows needs brackets. */
enum {
    LEVEL_ATOM = 0,
    LEVEL_CALL = 10,
    LEVEL_POWER = 30,
    LEVEL_PRODUCT = 40,
    LEVEL_SUM = 50,
    LEVEL_COMPARISON = 70,
    LEVEL_NOT = 75,
    LEVEL_AND = 80,
    LEVEL_OR = 85,
    LEVEL_IFF = 95,
    LEVEL_IMPLIES = 99,
    LEVEL_ANY = 200
};

/* A longer number is written with a power of ten, if that leaves two numbers of no more than so many digits.
 */
enum { LONGEST_PLAIN_NUMBER = 18, SHORT_DIGITS = 6 };

/* In `pattern`, $x and $y are the operands, $t the test, $f the function, $n the number and $l "losing". */
typedef struct {
    const char *pattern;
    int level, left_level, right_level;
} CoqNotation;

static CoqNotation from_left(const char *pattern, int level) {
    return (CoqNotation){pattern, level, level, level - 1};
}

static CoqNotation over(const char *pattern, int level, int operand_level) {
    return (CoqNotation){pattern, level, operand_level, operand_level};
}

static CoqNotation variable_notation(CoqVariable variable) {
    static const char *const names[COQ_VARIABLE_COUNT] = {[COQ_PILE] = "n",
                                                          [COQ_DIGIT_SUM] = "digitsum n",
                                                          [COQ_POPCOUNT] = "popcount n",
                                                          [COQ_BIT_LENGTH] = "bitlength n",
                                                          [COQ_TRAILING_ZEROS] = "trailingzeros n",
                                                          [COQ_TAKE] = "take",
                                                          [COQ_VALUE] = "value",
                                                          [COQ_INDEX] = "i"};
    return over(names[variable], strchr(names[variable], ' ') ? LEVEL_CALL : LEVEL_ATOM, 0);
}

static CoqNotation notation_of(const Sentence *sentence) {
    switch (sentence->kind) {
    case COQ_NUMBER: break;
    case COQ_VARIABLE: return variable_notation(sentence->variable);
    case COQ_ADD: return from_left("$x + $y", LEVEL_SUM);
    case COQ_SUBTRACT: return from_left("$x - $y", LEVEL_SUM);
    case COQ_MULTIPLY: return from_left("$x * $y", LEVEL_PRODUCT);
    case COQ_DIVIDE: return from_left("$x / $y", LEVEL_PRODUCT);
    case COQ_MODULO: return from_left("$x mod $y", LEVEL_PRODUCT);
    case COQ_POWER: return over("$x ^ $y", LEVEL_POWER, LEVEL_CALL);
    case COQ_MIN: return over("Z.min $x $y", LEVEL_CALL, LEVEL_ATOM);
    case COQ_MAX: return over("Z.max $x $y", LEVEL_CALL, LEVEL_ATOM);
    case COQ_BITAND: return over("Z.land $x $y", LEVEL_CALL, LEVEL_ATOM);
    case COQ_APPLY: return over(sentence->right ? "$f $x $y" : "$f $x", LEVEL_CALL, LEVEL_ATOM);
    case COQ_IF: return over("if $t then $x else $y", LEVEL_ANY, LEVEL_SUM);
    case COQ_EQUAL: return over("$x = $y", LEVEL_COMPARISON, LEVEL_SUM);
    case COQ_LESS: return over("$x < $y", LEVEL_COMPARISON, LEVEL_SUM);
    case COQ_AT_MOST: return over("$x <= $y", LEVEL_COMPARISON, LEVEL_SUM);
    case COQ_LOSING: return over("$l", LEVEL_COMPARISON, 0);
    case COQ_TERM_OF: return over("exists i, 0 <= i /\\ $x = $y", LEVEL_ANY, LEVEL_SUM);
    case COQ_PRIME: return over("prime $x", LEVEL_CALL, LEVEL_ATOM);
    case COQ_PALINDROME: return over("rev (digits 10 $x) = digits 10 $x", LEVEL_COMPARISON, LEVEL_ATOM);
    case COQ_DIGIT_OF: return over("0 < $x /\\ In $x (digits 10 $y)", LEVEL_AND, LEVEL_ATOM);
    case COQ_NOT: return over("~ $x", LEVEL_NOT, LEVEL_COMPARISON);
    case COQ_AND: return (CoqNotation){"$x /\\ $y", LEVEL_AND, LEVEL_NOT, LEVEL_AND};
    case COQ_OR: return (CoqNotation){"$x \\/ $y", LEVEL_OR, LEVEL_AND, LEVEL_OR};
    case COQ_IMPLIES: return over("$x -> $y", LEVEL_IMPLIES, LEVEL_OR);
    case COQ_IFF: return over("$x <-> $y", LEVEL_IFF, LEVEL_OR);
    }
    return over("$n", LEVEL_ATOM, 0);
}

static bool write_near_power_of_ten(Text *text, mpz_srcptr number) {
    const size_t length = mpz_sizeinbase(number, 10);
    if (length <= LONGEST_PLAIN_NUMBER || mpz_sgn(number) < 0)
        return false;
    INTEGER(power);
    INTEGER(factor);
    INTEGER(rest);
    INTEGER(most);
    mpz_ui_pow_ui(most, 10, SHORT_DIGITS);
    mpz_ui_pow_ui(power, 10, length - SHORT_DIGITS);
    mpz_add(factor, number, most);
    mpz_tdiv_qr(factor, rest, factor, power);
    mpz_sub(rest, rest, most);
    if (mpz_cmpabs(rest, most) > 0)
        return false;
    const uint64_t exponent = length - SHORT_DIGITS + mpz_remove(factor, factor, WORD(10));
    text_add(text, equals_word(factor, 1) ? "(" : "(%lu * ", mpz_get_ui(factor));
    text_add(text, "10 ^ %lu", exponent);
    text_add(text, !mpz_sgn(rest) ? ")" : mpz_sgn(rest) > 0 ? " + %lu)" : " - %lu)", mpz_get_ui(rest));
    return true;
}

void write_coq_number(Text *text, mpz_srcptr number) {
    if (write_near_power_of_ten(text, number))
        return;
    text_add_string(text, mpz_sgn(number) < 0 ? "(" : "");
    text_add_integer(text, number);
    text_add_string(text, mpz_sgn(number) < 0 ? ")" : "");
}

static void print(Text *text, const Sentence *sentence, const char *losing, int most_level);

static void print_in(Text *text, const Sentence *sentence, CoqNotation notation, const char *losing) {
    for (const char *at = notation.pattern; *at; at++) {
        if (*at != '$') {
            text_add(text, "%c", *at);
        } else if (*++at == 'x' || *at == 'y') {
            print(text, *at == 'x' ? sentence->left : sentence->right, losing,
                  *at == 'x' ? notation.left_level : notation.right_level);
        } else if (*at == 't') {
            const CoqKind kind = sentence->test->kind;
            print_in(text, sentence->test,
                     over(kind == COQ_EQUAL  ? "$x =? $y"
                          : kind == COQ_LESS ? "$x <? $y"
                                             : "$x <=? $y",
                          0, LEVEL_SUM),
                     losing);
        } else if (*at == 'n') {
            write_coq_number(text, sentence->number);
        } else {
            text_add_string(text, *at == 'f' ? sentence->function : losing);
        }
    }
}

static void print(Text *text, const Sentence *sentence, const char *losing, int most_level) {
    const Sentence *const left = sentence->left;
    const Sentence *const right = sentence->right;
    /* People write `a <> b` and `a <= b <= c`, which Coq reads as just these trees. */
    if (sentence->kind == COQ_NOT && left->kind == COQ_EQUAL) {
        print_in(text, left, over("$x <> $y", 0, LEVEL_SUM), losing);
    } else if (sentence->kind == COQ_AND && left->kind == COQ_AT_MOST && right->kind == COQ_AT_MOST &&
               left->right == right->left) {
        print(text, left, losing, LEVEL_ANY);
        print_in(text, right, over(" <= $y", 0, LEVEL_SUM), losing);
    } else {
        const CoqNotation notation = notation_of(sentence);
        text_add_string(text, notation.level > most_level ? "(" : "");
        print_in(text, sentence, notation, losing);
        text_add_string(text, notation.level > most_level ? ")" : "");
    }
}

void write_sentence(Text *text, const Sentence *sentence, const char *losing, bool is_operand) {
    print(text, sentence, losing, is_operand ? LEVEL_AND : LEVEL_ANY);
}
