#include "parse/parser.h"

#include "base/budget.h"
#include "base/memory.h"

/* A chain such as a long sum nests no deeper as written, but its tree is as high as it is long. */
enum { MAX_HEIGHT = 2000 };

enum { STEPS_PER_NODE = 256 };

static const char *const expression_words[] = {
    "losing", "winning", "value",    "grundy",    "implies",       "iff",    "and",
    "or",     "not",     "mod",      "in",        "min",           "max",    "gcd",
    "xor",    "isqrt",   "popcount", "digitsum",  "isprime",       "if",     "abs",
    "fib",    "bitand",  "bitor",    "bitlength", "trailingzeros", "period", "preperiod"};

void parser_advance(Parser *parser) {
    parser->taken_end = parser->token.offset + parser->token.length;
    parser->token = token_at(parser->text, parser->taken_end);
}

bool parser_takes(Parser *parser, const char *spelling) {
    if (!parser_sees(parser, spelling))
        return false;
    parser_advance(parser);
    return true;
}

Status parser_expect(Parser *parser, const char *spelling) {
    if (parser_takes(parser, spelling))
        return OK;
    char quoted[8];
    gmp_snprintf(quoted, sizeof quoted, "'%s'", spelling);
    return parser_expected(parser, quoted);
}

Status parser_expect_end(const Parser *parser, const char *wanted) {
    return parser->token.kind == TOKEN_END ? OK : parser_expected(parser, wanted);
}

static int shown_length(const Token *token) {
    return (int)min_word(token->length, LONGEST_NAME);
}

static const char *nearest_word(const Parser *parser) {
    Nearest nearest = {.word = parser->token.start, .length = parser->token.length};
    if (parser->suggest)
        parser->suggest(&nearest);
    for (size_t i = 0; i < COUNT_OF(expression_words); i++)
        nearest_consider(&nearest, expression_words[i]);
    return nearest.name;
}

Status parser_expected(const Parser *parser, const char *wanted) {
    const Token *const token = &parser->token;
    if (token->kind == TOKEN_END)
        return BAD_INPUT_AT(parser->context, token->offset, "expected %s, but the text ends here", wanted);
    const unsigned char first = (unsigned char)token->start[0];
    if (first < ' ' || first == 0x7F || (first > 0x7F && (first < 0xC2 || token->length == 1)))
        return BAD_INPUT_AT(parser->context, token->offset, "expected %s, not the byte 0x%02X", wanted,
                            first);
    if (first > 0x7F) { /* it may be invisible, or look like another */
        unsigned code = first & (0x7FU >> token->length);
        for (size_t i = 1; i < token->length; i++)
            code = code << 6 | (unsigned)(token->start[i] & 0x3F);
        return BAD_INPUT_AT(parser->context, token->offset, "expected %s, not the character U+%04X", wanted,
                            code);
    }
    const char *const nearest = token->kind == TOKEN_WORD && token->length > 2 ? nearest_word(parser) : NULL;
    if (nearest && !token_is(token, nearest))
        return parser_unknown_word(parser);
    return BAD_INPUT_AT(parser->context, token->offset, "expected %s, not '%.*s'", wanted,
                        shown_length(token), token->start);
}

Status parser_unknown_word(const Parser *parser) {
    const Token *const token = &parser->token;
    const char *const nearest = nearest_word(parser);
    if (nearest && token_is(token, nearest))
        return BAD_INPUT_AT(parser->context, token->offset, "'%s' can't stand here", nearest);
    return BAD_INPUT_AT(parser->context, token->offset, "unknown word '%.*s'%s%s%s", shown_length(token),
                        token->start, nearest ? "; did you mean '" : "", nearest ? nearest : "",
                        nearest ? "'?" : "");
}

Status tree_leaf(Parser *parser, ExprKind kind, size_t offset, Expr **tree) {
    TRY(expr_new(parser->context, kind, tree));
    (*tree)->offset = offset;
    return budget_spend(parser->context, STEPS_PER_NODE, 0, END_UNCOUNTED);
}

Status tree_charge_number(Parser *parser, Expr *numeral) {
    const size_t limbs = max_word(mpz_size(numeral->number), 1);
    mpz_realloc2(numeral->number, limbs * GMP_NUMB_BITS); /* a folded result may have room for its operands */
    TRY(memory_charge(parser->context, integer_bytes(limbs), &numeral->charged));
    return budget_spend(parser->context, limbs, 0, NO_KNOWN_END);
}

Status tree_wrap(Parser *parser, ExprKind kind, size_t offset, Expr **tree) {
    Expr *node = NULL;
    const Status status = tree_leaf(parser, kind, offset, &node);
    if (node) {
        node->left = *tree;
        *tree = node;
    }
    return status;
}

Status expect_type(const Parser *parser, const Expr *tree, bool condition) {
    if (expr_is_condition(tree) == condition)
        return OK;
    return BAD_INPUT_AT(
        parser->context, tree->offset,
        condition ? "a number is not a condition; compare it with something"
                  : "a condition is not a number, and comparisons don't chain; join them with 'and'");
}

static Status adopt(const Parser *parser, Expr *node, const Expr *operand) {
    if (!operand)
        return OK;
    expr_count_operand(node, operand);
    if (node->height > MAX_HEIGHT)
        return BAD_INPUT_AT(parser->context, node->offset, "a chain may have at most %d operators",
                            MAX_HEIGHT);
    return expect_type(parser, operand,
                       expr_sort(node->kind) == SORT_LOGIC ||
                           (node->kind == EXPR_IF && operand == node->left));
}

Status tree_finish(Parser *parser, Expr *node) {
    TRY(adopt(parser, node, node->left));
    TRY(adopt(parser, node, node->right));
    for (size_t i = 0; i < node->member_count; i++) {
        TRY(adopt(parser, node, node->members[i].first));
        TRY(adopt(parser, node, node->members[i].last));
    }
    if (node->uses || expr_is_condition(node) || node->kind == EXPR_BRANCHES)
        return OK;
    TRY(expr_evaluate(parser->context, node, &(Scope){0}, node->number));
    node->is_rounded = node->kind == EXPR_DIVIDE && !mpz_divisible_p(node->left->number, node->right->number);
    expr_free(parser->context, node->left);
    expr_free(parser->context, node->right);
    node->left = node->right = NULL;
    node->kind = EXPR_NUMBER;
    node->height = 0;
    node->size = 1;
    return tree_charge_number(parser, node);
}

size_t parameter_named(const Parser *parser, const Token *word) {
    const size_t parameter = parameters_find(parser->parameters, word->start, word->length);
    return parameter == NO_PARAMETER && token_is(word, "k") ? parameters_find(parser->parameters, "k", 1)
                                                            : parameter;
}

Status parser_refuse_plus(const Parser *parser) {
    return parser_sees(parser, "+") ? BAD_INPUT_AT(parser->context, parser->token.offset,
                                                   "a plus here doesn't add to the pile; " TO_LET_IT_GROW)
                                    : OK;
}
