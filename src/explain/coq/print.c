#include "explain/coq/sentence.h"
#include "explain/wording.h"

/* How tightly a form binds in Coq: one that binds less than its place asks for needs brackets. */
enum { ANY, ARROW, OR, AND, NOT, COMPARISON, SUM, PRODUCT, POWER, CALL, ATOM };

/* A longer number is written with a power of ten, if it is near one. */
enum { LONGEST_PLAIN_NUMBER = 18 };

/* $1 and $2 stand for the operands. With @ for $, an operand gets brackets even if it binds just as tightly,
 * and with ! unless it is an atom. $? is the test of an `if`, and $v the sentence's variable. */
typedef struct {
    const char *pattern;
    int binds;
    const char *helper; /* the part of coq/functions.v that it calls, or NULL */
} CoqNotation;

/* No sentence has the kinds that are missing. Numbers and `losing` are written apart. */
static const CoqNotation notations[COQ_KIND_COUNT] = {
    [EXPR_PILE] = {"n", ATOM, NULL},
    [EXPR_VALUE] = {"value", ATOM, NULL},
    [EXPR_INDEX] = {"i", ATOM, NULL},
    [EXPR_TAKE] = {"take", ATOM, NULL},
    [COQ_LAST] = {"last", ATOM, NULL},
    [COQ_TURN] = {"turn", ATOM, NULL},
    [EXPR_VARIABLE] = {"$v", ATOM, NULL},
    [EXPR_ADD] = {"$1 + @2", SUM, NULL},
    [EXPR_SUBTRACT] = {"$1 - @2", SUM, NULL},
    [EXPR_MULTIPLY] = {"$1 * @2", PRODUCT, NULL},
    [EXPR_DIVIDE] = {"$1 / @2", PRODUCT, NULL},
    [EXPR_MODULO] = {"$1 mod @2", PRODUCT, NULL},
    [EXPR_POWER] = {"@1 ^ @2", POWER, NULL},
    [EXPR_MIN] = {"Z.min @1 @2", CALL, NULL},
    [EXPR_MAX] = {"Z.max @1 @2", CALL, NULL},
    [EXPR_ABS] = {"Z.abs @1", CALL, NULL},
    [EXPR_GOLDEN] = {"golden @1", CALL, "golden"},
    [EXPR_GCD] = {"Z.gcd @1 @2", CALL, NULL},
    [EXPR_XOR] = {"Z.lxor @1 @2", CALL, NULL},
    [EXPR_BITAND] = {"Z.land @1 @2", CALL, NULL},
    [EXPR_BITOR] = {"Z.lor @1 @2", CALL, NULL},
    [EXPR_ISQRT] = {"Z.sqrt @1", CALL, NULL},
    [EXPR_ISPRIME] = {"prime @1", CALL, NULL},
    [EXPR_FACTORIAL] = {"factorial @1", CALL, "factorial"},
    [EXPR_FIBONACCI] = {"fib @1", CALL, "fib"},
    [EXPR_DIGITSUM] = {"digitsum @1", CALL, "digitsum"},
    [EXPR_POPCOUNT] = {"popcount @1", CALL, "popcount"},
    [EXPR_BITLENGTH] = {"bitlength @1", CALL, "bitlength"},
    [EXPR_TRAILING_ZEROS] = {"trailingzeros @1", CALL, "trailingzeros"},
    [EXPR_LEAST_DIGIT] = {"least_digit @1", CALL, "least_digit"},
    [EXPR_GREATEST_DIGIT] = {"greatest_digit @1", CALL, "greatest_digit"},
    [EXPR_IF] = {"if $? then @1 else @2", ANY, NULL},
    [EXPR_EQUAL] = {"@1 = @2", COMPARISON, NULL},
    [EXPR_LESS] = {"@1 < @2", COMPARISON, NULL},
    [EXPR_LESS_EQUAL] = {"@1 <= @2", COMPARISON, NULL},
    [EXPR_NOT] = {"~ @1", NOT, NULL},
    [EXPR_AND] = {"@1 /\\ $2", AND, NULL},
    [EXPR_OR] = {"@1 \\/ $2", OR, NULL},
    [EXPR_IMPLIES] = {"@1 -> @2", ARROW, NULL},
    [EXPR_IFF] = {"@1 <-> @2", ARROW, NULL},
    [EXPR_SOME] = {"exists $v, $1", ANY, NULL},
    [COQ_TERM_OF] = {"exists i, 0 <= i /\\ @1 = @2", ANY, NULL},
    [COQ_PRIME_POWER] = {"exists p i, prime p /\\ 0 < i /\\ !1 = p ^ i", ANY, NULL},
    [COQ_PALINDROME] = {"rev (digits 10 !1) = digits 10 !1", COMPARISON, "digits"},
    [COQ_DIGIT_OF] = {"0 < !1 /\\ In !1 (digits 10 !2)", AND, "digits"},
};

void write_coq_number(Text *text, mpz_srcptr number) {
    if (mpz_sizeinbase(number, 10) > LONGEST_PLAIN_NUMBER && write_round_number(text, number, " ^ ", true))
        return;
    text_add_string(text, mpz_sgn(number) < 0 ? "(" : "");
    text_add_integer(text, number);
    text_add_string(text, mpz_sgn(number) < 0 ? ")" : "");
}

typedef struct {
    Filler *filler;
    Text *text;
    const VariableNames *names;
    const char *losing;
} SentencePrinter;

static void print(const SentencePrinter *printer, const Sentence *sentence, int least_binding);

static void print_pattern(const SentencePrinter *printer, const Sentence *sentence, const char *pattern,
                          int binds) {
    for (const char *at = pattern; *at; at++) {
        const char sign = *at;
        if (sign != '$' && sign != '@' && sign != '!') {
            text_add(printer->text, "%c", sign);
        } else if (*++at == 'v') {
            text_add_string(printer->text, printer->names->of[sentence->variable]);
        } else if (*at == '?') {
            const SentenceKind kind = sentence->test->kind;
            print_pattern(printer, sentence->test,
                          kind == EXPR_EQUAL  ? "@1 =? @2"
                          : kind == EXPR_LESS ? "@1 <? @2"
                                              : "@1 <=? @2",
                          COMPARISON);
        } else {
            print(printer, *at == '1' ? sentence->left : sentence->right,
                  sign == '!' ? ATOM : binds + (sign == '@'));
        }
    }
}

static void print(const SentencePrinter *printer, const Sentence *sentence, int least_binding) {
    const Sentence *const left = sentence->left;
    const Sentence *const right = sentence->right;
    const CoqNotation notation = notations[sentence->kind];
    if (notation.helper)
        need_helper(printer->filler, notation.helper);
    if (sentence->kind == EXPR_NUMBER) {
        write_coq_number(printer->text, sentence->number);
    } else if (sentence->kind == EXPR_LOSING) {
        text_add_string(printer->text, printer->losing);
    } else if (sentence->kind == EXPR_NOT && left->kind == EXPR_EQUAL) {
        /* People write `a <> b` and `a <= b <= c`, which Coq reads as just these trees. */
        print_pattern(printer, left, "@1 <> @2", COMPARISON);
    } else if (sentence->kind == EXPR_AND && left->kind == EXPR_LESS_EQUAL &&
               right->kind == EXPR_LESS_EQUAL && left->right == right->left) {
        print(printer, left, ANY);
        print_pattern(printer, right, " <= @2", COMPARISON);
    } else {
        text_add_string(printer->text, notation.binds < least_binding ? "(" : "");
        print_pattern(printer, sentence, notation.pattern, notation.binds);
        text_add_string(printer->text, notation.binds < least_binding ? ")" : "");
    }
}

void set_sentence(Filler *filler, const char *name, const Sentence *sentence, const char *losing,
                  bool is_operand) {
    set_named_sentence(filler, name, sentence, &(VariableNames){0}, losing, is_operand);
}

void set_named_sentence(Filler *filler, const char *name, const Sentence *sentence,
                        const VariableNames *names, const char *losing, bool is_operand) {
    print(&(SentencePrinter){filler, emptied_hole(filler, name), names, losing}, sentence,
          is_operand ? AND : ANY);
}
