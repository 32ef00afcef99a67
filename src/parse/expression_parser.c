#include "parse/expression_parser.h"

#include "base/memory.h"
#include "expr/spelling.h"
#include "parse/claim_words.h"
#include "parse/names.h"
#include "parse/pile_functions.h"

enum { MAX_NESTING = 200 };

static Status parse_level(Parser *parser, Level level, Expr **tree);

static Status parse_nested(Parser *parser, Level level, Expr **tree) {
    if (parser->depth == MAX_NESTING)
        return BAD_INPUT_AT(parser->context, parser->token.offset, "an expression may nest at most %d deep",
                            MAX_NESTING);
    parser->depth++;
    const Status status = parse_level(parser, level, tree);
    parser->depth--;
    return status;
}

static Status apply_unary(Parser *parser, ExprKind kind, size_t offset, Expr **tree) {
    TRY(tree_wrap(parser, kind, offset, tree));
    return tree_finish(parser, *tree);
}

static Status parse_leaf(Parser *parser, ExprKind kind, Expr **tree) {
    TRY(tree_leaf(parser, kind, parser->token.offset, tree));
    parser_advance(parser);
    return OK;
}

/* The rest of an `if`, whose condition is `*tree`. */
static Status parse_branches(Parser *parser, size_t offset, Expr **tree) {
    TRY(tree_wrap(parser, EXPR_IF, offset, tree));
    Expr **const branches = &(*tree)->right;
    TRY(parser_expect(parser, ","));
    TRY(parse_nested(parser, LEVEL_IFF, branches));
    TRY(tree_wrap(parser, EXPR_BRANCHES, offset, branches));
    TRY(parser_expect(parser, ","));
    TRY(parse_nested(parser, LEVEL_IFF, &(*branches)->right));
    TRY(tree_finish(parser, *branches));
    TRY(tree_finish(parser, *tree));
    return parser_expect(parser, ")");
}

static Status parse_extreme_digit(Parser *parser, ExprKind kind, Expr **tree) {
    const Token digits = parser->token;
    parser_advance(parser);
    TRY(parse_pile_operand(parser, parse_inner, &digits, tree));
    TRY(tree_wrap(parser, kind, digits.offset, tree));
    if ((*tree)->left)
        (*tree)->uses = 0; /* it reads its operand, and not the pile */
    TRY(tree_finish(parser, *tree));
    return parser_expect(parser, ")");
}

static Status parse_call(Parser *parser, const Function *function, Expr **tree) {
    const size_t offset = parser->token.offset;
    parser_advance(parser);
    TRY(parser_expect(parser, "("));
    const bool is_least = function->kind == EXPR_MIN;
    if ((is_least || function->kind == EXPR_MAX) && (parser->allowed & USES_PILE || parser->names) &&
        parser_sees(parser, "digits"))
        return parse_extreme_digit(parser, is_least ? EXPR_LEAST_DIGIT : EXPR_GREATEST_DIGIT, tree);
    TRY(parse_nested(parser, LEVEL_IFF, tree));
    if (function->kind == EXPR_IF)
        return parse_branches(parser, offset, tree);
    if (!function->is_binary)
        TRY(apply_unary(parser, function->kind, offset, tree));
    for (bool more = function->is_binary; more; more = parser_sees(parser, ",")) {
        TRY(parser_expect(parser, ","));
        TRY(tree_wrap(parser, function->kind, offset, tree));
        TRY(parse_nested(parser, LEVEL_IFF, &(*tree)->right));
        TRY(tree_finish(parser, *tree));
    }
    return parser_expect(parser, ")");
}

static Status parse_index(Parser *parser, Expr **tree) {
    const char letter = (char)(parser->token.start[0] | 0x20);
    if (parser->index_letter && parser->index_letter != letter)
        return UNBOUND_LETTER(parser->context, parser->token.offset,
                              "an item has one index, and this letter has no value; " WRITE_A_NUMBER);
    parser->index_letter = letter;
    return parse_leaf(parser, EXPR_INDEX, tree);
}

/* `left` is n - take. */
static Status parse_left(Parser *parser, Expr **tree) {
    const size_t offset = parser->token.offset;
    TRY(tree_leaf(parser, EXPR_PILE, offset, tree));
    TRY(tree_wrap(parser, EXPR_SUBTRACT, offset, tree));
    TRY(parse_leaf(parser, EXPR_TAKE, &(*tree)->right));
    return tree_finish(parser, *tree);
}

static bool is_member(const Parser *parser, const Token *word) {
    return parser->allowed & USES_MEMBER && word->length == parser->member.length &&
           memcmp(word->start, parser->member.start, word->length) == 0;
}

static Status parse_parameter(Parser *parser, size_t parameter, Expr **tree) {
    if (parser->parameters->is_list[parameter])
        return BAD_INPUT_AT(parser->context, parser->token.offset,
                            "'%s' is a list, and can only stand as moves",
                            parser->parameters->names[parameter]);
    TRY(parse_leaf(parser, EXPR_PARAMETER, tree));
    (*tree)->parameter = (uint32_t)parameter;
    parser->parameters_read |= (uint64_t)1 << parameter;
    return OK;
}

static Status parse_history(Parser *parser, Expr **tree) {
    const bool is_last = parser_sees(parser, "last");
    if (!parser->remembering)
        return BAD_INPUT_AT(parser->context, parser->token.offset,
                            parser->names
                                ? "only a list of amounts can read '%s'; here, keep it as one more pile"
                                : "only a rule's moves can read '%s'",
                            is_last ? "last" : "turn");
    *(is_last ? &parser->remembering->reads_last : &parser->remembering->reads_turn) = true;
    parser->remembering->kind = GAME_HISTORY;
    TRY(parse_leaf(parser, EXPR_PARAMETER, tree));
    (*tree)->parameter = is_last ? ARGUMENT_LAST : ARGUMENT_TURN;
    return OK;
}

static Status refuse_word(const Parser *parser) {
    const Token word = parser->token;
    if (parser->allowed & USES_TAKE && (token_is(&word, "k") || token_is(&word, "i")))
        return UNBOUND_LETTER(parser->context, word.offset,
                              "'%c' has no value: 'where' can't read an index, but it can read 'for %c in "
                              "0..'; or " WRITE_A_NUMBER,
                              word.start[0], word.start[0]);
    const int length = (int)min_word(word.length, LONGEST_NAME);
    if (parser->names && token_is(&word, "n"))
        return BAD_INPUT_AT(parser->context, word.offset,
                            "no pile is called n here; without a head, they are x, y, z and w");
    if (is_parameter_name(word.start, word.length))
        return parser->allowed ? UNBOUND_LETTER(parser->context, word.offset,
                                                "'%.*s' has no value; " WRITE_A_NUMBER, length, word.start)
                               : BAD_INPUT_AT(parser->context, word.offset, "'%.*s' has no value here",
                                              length, word.start);
    return parser_unknown_word(parser);
}

static Status parse_word(Parser *parser, Expr **tree) {
    const Token word = parser->token;
    uint32_t variable = NO_VARIABLE;
    if (parser->names)
        TRY(names_find(parser, &variable));
    if (variable != NO_VARIABLE) {
        parser_advance(parser);
        return tree_variable(parser, variable, word.offset, tree);
    }
    const size_t parameter = parameter_named(parser, &word);
    if (parameter != NO_PARAMETER)
        return parse_parameter(parser, parameter, tree);
    if (is_member(parser, &word))
        return parse_leaf(parser, EXPR_MEMBER, tree);
    if (parser->allowed & USES_TAKE && token_is(&word, "take"))
        return parse_leaf(parser, EXPR_TAKE, tree);
    if (parser->allowed & USES_TAKE && token_is(&word, "left"))
        return parse_left(parser, tree);
    if (token_is(&word, "last") || token_is(&word, "turn"))
        return parse_history(parser, tree);
    if (parser->allowed & USES_PILE && token_is(&word, "n"))
        return parse_leaf(parser, EXPR_PILE, tree);
    if (parser->allowed & USES_INDEX && (token_is(&word, "k") || token_is(&word, "i")))
        return parse_index(parser, tree);
    if (sees_game_word(parser))
        return parse_game_word(parser, parse_inner, tree);
    bool is_parsed;
    TRY(parse_pile_function(parser, parse_inner, tree, &is_parsed));
    if (is_parsed)
        return OK;
    for (size_t i = 0; i < COUNT_OF(functions); i++)
        if (token_is(&word, functions[i].spelling))
            return parse_call(parser, &functions[i], tree);
    return refuse_word(parser);
}

static Status parse_primary(Parser *parser, Expr **tree) {
    const Token token = parser->token;
    if (token.kind == TOKEN_WORD)
        return parse_word(parser, tree);
    if (token.kind == TOKEN_NUMERAL) {
        TRY(parse_leaf(parser, EXPR_NUMBER, tree));
        TRY(numeral_value(parser->context, &token, (*tree)->number));
        return tree_charge_number(parser, *tree);
    }
    if (!parser_takes(parser, "("))
        return parser_expected(parser, "a number");
    TRY(parse_nested(parser, LEVEL_IFF, tree));
    return parser_expect(parser, ")");
}

static Status parse_operand(Parser *parser, Level level, Expr **tree) {
    const size_t offset = parser->token.offset;
    if (level <= LEVEL_NOT && (parser_takes(parser, "not") || parser_takes(parser, "!"))) {
        TRY(parse_nested(parser, LEVEL_NOT, tree));
        return apply_unary(parser, EXPR_NOT, offset, tree);
    }
    if (parser_takes(parser, "-")) {
        TRY(parse_nested(parser, LEVEL_SIGN, tree));
        return apply_unary(parser, EXPR_NEGATE, offset, tree);
    }
    if (parser_takes(parser, "+"))
        return parse_nested(parser, LEVEL_SIGN, tree);
    TRY(parse_primary(parser, tree));
    for (; parser_sees(parser, "!"); parser_advance(parser))
        TRY(apply_unary(parser, EXPR_FACTORIAL, parser->token.offset, tree));
    return OK;
}

static Status parse_members(Parser *parser, Expr *node) {
    TRY(parser_expect(parser, "{"));
    for (bool more = !parser_sees(parser, "}"); more; more = parser_takes(parser, ",")) {
        TRY(RESERVE(parser->context, node->members, node->member_count + 1));
        Member *const member = &node->members[node->member_count++];
        TRY(parse_nested(parser, LEVEL_SUM, &member->first));
        if (parser_takes(parser, ".."))
            TRY(parse_nested(parser, LEVEL_SUM, &member->last));
    }
    return parser_expect(parser, "}");
}

static Status parse_term(Parser *parser, bool is_condition, Expr **tree) {
    TRY(parse_nested(parser, LEVEL_SUM, tree));
    return expect_type(parser, *tree, is_condition);
}

static Status parse_right(Parser *parser, const Operator *infix, Expr **tree) {
    const size_t offset = parser->token.offset;
    const bool negated = parser_takes(parser, "not");
    TRY(parser_expect(parser, negated ? "in" : infix->spelling));
    if (infix->kind == EXPR_IN && !parser_sees(parser, "{")) {
        TRY(parse_sequence(parser, parse_term, offset, tree));
        return negated ? apply_unary(parser, EXPR_NOT, offset, tree) : OK;
    }
    TRY(tree_wrap(parser, infix->kind, offset, tree));
    Expr *const node = *tree;
    if (infix->kind == EXPR_IN)
        TRY(parse_members(parser, node));
    else if (groups_to_the_right(infix->level))
        TRY(parse_nested(parser, infix->level, &node->right));
    else
        TRY(parse_level(parser, (Level)(infix->level + 1), &node->right));
    if (infix->swaps) {
        Expr *const left = node->left;
        node->left = node->right;
        node->right = left;
    }
    TRY(tree_finish(parser, node));
    return negated ? apply_unary(parser, EXPR_NOT, offset, tree) : OK;
}

static const Operator *operator_at(const Parser *parser, Level level) {
    for (size_t i = 0; i < COUNT_OF(operators); i++)
        if (operators[i].level >= level && parser_sees(parser, operators[i].spelling))
            return &operators[i];
    return NULL;
}

static Status parse_level(Parser *parser, Level level, Expr **tree) {
    TRY(parse_operand(parser, level, tree));
    for (const Operator *infix; (infix = operator_at(parser, level));)
        TRY(parse_right(parser, infix, tree));
    return OK;
}

Status parse_number(Parser *parser, Expr **tree) {
    TRY(parse_level(parser, LEVEL_SUM, tree));
    return expect_type(parser, *tree, false);
}

Status parse_condition(Parser *parser, Expr **tree) {
    TRY(parse_level(parser, LEVEL_IFF, tree));
    return expect_type(parser, *tree, true);
}

Status parse_inner(Parser *parser, bool is_condition, Expr **tree) {
    TRY(parse_nested(parser, LEVEL_IFF, tree));
    return expect_type(parser, *tree, is_condition);
}

Status parse_factor(Parser *parser, Expr **tree) {
    TRY(parse_level(parser, LEVEL_SIGN, tree));
    return expect_type(parser, *tree, false);
}

/* A whole text, which may read what `allowed` says. */
static Status parse_whole(Context *context, const Parameters *parameters, const char *text, unsigned allowed,
                          bool is_condition, Expr **tree) {
    Parser parser = parser_start(context, parameters, text, allowed);
    parser.pile_count = 1;
    TRY((is_condition ? parse_condition : parse_number)(&parser, tree));
    return parser_expect_end(&parser, "an operator or the end");
}

Status parse_constant(Context *context, const Parameters *parameters, const char *text, mpz_ptr value) {
    Expr *tree = NULL;
    Status status = parse_whole(context, parameters, text, 0, false, &tree);
    if (status == OK)
        status = expr_evaluate(context, tree, &(Scope){.arguments = parameters->values}, value);
    expr_free(context, tree);
    return status;
}

Status parse_expression(Context *context, const Parameters *parameters, const char *text, Expr **tree) {
    return parse_whole(context, parameters, text, 0, false, tree);
}

Status parse_domain(Context *context, const Parameters *parameters, const char *text, Expr **domain) {
    return parse_whole(context, parameters, text, 0, true, domain);
}

Status parse_claim(Context *context, const Parameters *parameters, const char *text, Expr **claim) {
    return parse_whole(context, parameters, text, USES_PILE | USES_VALUE | USES_OUTCOME | USES_PERIOD, true,
                       claim);
}
