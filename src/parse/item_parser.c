#include "parse/item_parser.h"

#include "base/memory.h"

typedef struct {
    const char *name;
    ItemKind kind;
    NamedSetKind named;
    unsigned first, second; /* 0 for none */
} SetName;

static const SetName set_names[] = {
    {"any", ITEM_RANGE, .first = 1},
    {"nim", ITEM_RANGE, .first = 1},
    {"squares", ITEM_NAMED_SET, SET_POLYNOMIAL, .first = 2},
    {"cubes", ITEM_NAMED_SET, SET_POLYNOMIAL, .first = 3},
    {"odd", ITEM_NAMED_SET, SET_LINEAR, .first = 2, .second = 1},
    {"even", ITEM_NAMED_SET, SET_LINEAR, .first = 2, .second = 2},
    {"triangular", ITEM_NAMED_SET, .named = SET_TRIANGULAR},
    {"fibonacci", ITEM_NAMED_SET, .named = SET_FIBONACCI},
    {"factorials", ITEM_NAMED_SET, .named = SET_FACTORIALS},
    {"primes", ITEM_NAMED_SET, .named = SET_PRIMES},
    {"prime-powers", ITEM_NAMED_SET, .named = SET_PRIME_POWERS},
    {"palindromes", ITEM_NAMED_SET, .named = SET_PALINDROMES},
    {"divisors", .kind = ITEM_DIVISORS},
    {"digits", .kind = ITEM_DIGITS},
};

void suggest_set_names(Nearest *nearest) {
    for (size_t i = 0; i < COUNT_OF(set_names); i++)
        nearest_consider(nearest, set_names[i].name);
}

static Status numeral_tree(Parser *parser, unsigned number, Expr **tree) {
    if (!number)
        return OK;
    TRY(tree_leaf(parser, EXPR_NUMBER, parser->token.offset, tree));
    mpz_set_ui((*tree)->number, number);
    return OK;
}

static Status parse_named_set(Parser *parser, const SetName *set, Item *item) {
    item->kind = set->kind;
    item->named = set->named;
    TRY(numeral_tree(parser, set->first, &item->first));
    TRY(numeral_tree(parser, set->second, &item->second));
    parser_advance(parser);
    return OK;
}

static bool is_index(const Expr *tree) {
    return tree->kind == EXPR_INDEX;
}

static bool is_multiple_of_index(const Expr *tree) {
    return tree->kind == EXPR_MULTIPLY && expr_is_constant(tree->left) && is_index(tree->right);
}

static Expr *detach(Expr **operand) {
    Expr *const tree = *operand;
    *operand = NULL;
    return tree;
}

/* Moves the constants of one of the forms with an index from `tree` to the item. */
static Status match_named_set(Parser *parser, Expr *tree, Item *item) {
    if (tree->kind == EXPR_POWER && expr_is_constant(tree->left) && is_index(tree->right)) {
        item->named = SET_POWERS;
        item->first = detach(&tree->left);
    } else if (tree->kind == EXPR_POWER && is_index(tree->left) && expr_is_constant(tree->right)) {
        item->named = SET_POLYNOMIAL;
        item->first = detach(&tree->right);
    } else if (tree->kind == EXPR_FACTORIAL && is_index(tree->left)) {
        item->named = SET_FACTORIALS;
    } else if (is_multiple_of_index(tree)) {
        item->named = SET_LINEAR;
        item->first = detach(&tree->left);
    } else if ((tree->kind == EXPR_ADD || tree->kind == EXPR_SUBTRACT) && is_multiple_of_index(tree->left) &&
               expr_is_constant(tree->right)) {
        item->named = SET_LINEAR;
        item->first = detach(&tree->left->left);
        item->second = detach(&tree->right);
        if (tree->kind == EXPR_SUBTRACT) {
            TRY(tree_wrap(parser, EXPR_NEGATE, tree->offset, &item->second));
            TRY(tree_finish(parser, item->second));
        }
    } else {
        return OK;
    }
    item->kind = ITEM_NAMED_SET;
    return OK;
}

static bool is_numeral(const Expr *tree) {
    return tree && tree->kind == EXPR_NUMBER;
}

/* `k` and `k+C`: far more often a parameter that wasn't bound than a way to write a range. */
static bool is_shifted_index(const Expr *tree) {
    if (tree->kind != EXPR_ADD && tree->kind != EXPR_SUBTRACT)
        return is_index(tree);
    return tree->right->uses & USES_INDEX ? !(tree->left->uses & USES_INDEX) && is_shifted_index(tree->right)
                                          : is_shifted_index(tree->left);
}

/* Other numbers than amounts may be 0 or less. */
static Status check_amounts(const Parser *parser, const Item *item, bool are_amounts, size_t offset) {
    if (item->kind == ITEM_SEQUENCE ? is_shifted_index(item->first)
                                    : (expr_uses(item->first) | expr_uses(item->second)) & USES_INDEX)
        return UNBOUND_LETTER(parser->context, offset,
                              "this letter has no value, and as an index it can't stand alone, in a sum with "
                              "a constant, or in a range; " WRITE_A_NUMBER);
    if (item->kind == ITEM_NAMED_SET)
        return is_numeral(item->first) && mpz_sgn(item->first->number) <= 0
                   ? BAD_INPUT_AT(parser->context, offset, "a base, exponent or step must be at least 1")
                   : OK;
    if (are_amounts && ((is_numeral(item->first) && mpz_sgn(item->first->number) <= 0) ||
                        (is_numeral(item->second) && mpz_sgn(item->second->number) <= 0)))
        return BAD_INPUT_AT(parser->context, offset, "a move must take at least 1");
    if (is_numeral(item->first) && is_numeral(item->second) &&
        mpz_cmp(item->first->number, item->second->number) > 0)
        return BAD_INPUT_AT(parser->context, offset, "this range is empty");
    return OK;
}

static bool ends_item(const Token *token) {
    static const char *const enders[] = {",", ";", "}", "]", "upto", "except", "for", "where"};
    for (size_t i = 0; i < COUNT_OF(enders); i++)
        if (token_is(token, enders[i]))
            return true;
    return token->kind == TOKEN_END;
}

static Status parse_ends(Parser *parser, Item *item, bool are_amounts) {
    const size_t offset = parser->token.offset;
    parser->index_letter = 0;
    TRY(parse_number(parser, &item->first));
    if (item->role != ROLE_UPTO && parser_takes(parser, "..")) {
        item->kind = ITEM_RANGE;
        if (!ends_item(&parser->token))
            TRY(parse_number(parser, &item->second));
    } else if (item->role != ROLE_UPTO && item->first->uses & USES_INDEX) {
        item->kind = ITEM_SEQUENCE;
        if (are_amounts && !parser_sees(parser, "for") && !parser_sees(parser, "where")) {
            Expr *tree = detach(&item->first);
            const Status status = match_named_set(parser, tree, item);
            if (status == OK && item->kind == ITEM_SEQUENCE)
                item->first = detach(&tree);
            expr_free(parser->context, tree);
            TRY(status);
        }
    }
    return check_amounts(parser, item, are_amounts, offset);
}

static Status parse_numbers(Parser *parser, Item *item, bool are_amounts) {
    if (item->role == ROLE_UPTO || parser->token.kind != TOKEN_WORD)
        return parse_ends(parser, item, are_amounts);
    for (size_t i = 0; i < COUNT_OF(set_names); i++)
        if (parser_sees(parser, set_names[i].name))
            return parse_named_set(parser, &set_names[i], item);
    const size_t parameter = parameter_named(parser, &parser->token);
    if (parameter == NO_PARAMETER || !parser->parameters->is_list[parameter])
        return parse_ends(parser, item, are_amounts);
    item->kind = ITEM_LIST;
    item->parameter = parameter;
    parser->parameters_read |= (uint64_t)1 << parameter;
    parser_advance(parser);
    return OK;
}

/* The amounts may read the letter after `for`, so that is looked for first. */
static Status find_member(Parser *parser) {
    Token token = parser->token;
    for (size_t depth = 0; token.kind != TOKEN_END && (depth || !ends_item(&token));) {
        const Token before = token;
        token = token_at(parser->text, token.offset + token.length);
        depth += (size_t)token_is(&before, "(") - (size_t)(depth && token_is(&before, ")"));
        if (before.kind == TOKEN_NUMERAL && token.kind == TOKEN_NUMERAL) /* a list with spaces */
            return OK;
    }
    if (!token_is(&token, "for"))
        return OK;
    const Token member = parser->member = token_at(parser->text, token.offset + token.length);
    if (!is_parameter_name(member.start, member.length) || token_is(&member, "n") ||
        parameter_named(parser, &member) != NO_PARAMETER)
        return BAD_INPUT_AT(parser->context, member.offset,
                            "'for' needs a letter of its own, which is neither n nor a parameter");
    parser->allowed |= USES_MEMBER;
    for (token = member; !token_is(&token, ",") && !token_is(&token, ";") && token.kind != TOKEN_END;) {
        token = token_at(parser->text, token.offset + token.length);
        if (token_is(&token, "except"))
            break;
        if (token_is(&token, "for"))
            return BAD_INPUT_AT(parser->context, token.offset, "an item has at most one 'for'");
    }
    return OK;
}

static Status parse_sources(Parser *parser, Item *item) {
    parser_advance(parser);
    TRY(parser_expect(parser, "in"));
    parser->allowed = USES_PILE | USES_INDEX;
    const char *const closer = parser_takes(parser, "{") ? "}" : parser_takes(parser, "[") ? "]" : NULL;
    do {
        if (item->source_count == MAX_RULE_ITEMS)
            return BAD_INPUT_AT(parser->context, parser->token.offset, "a rule has at most 10^6 items");
        TRY(RESERVE(parser->context, item->sources, (size_t)item->source_count + 1));
        Item *const source = &item->sources[item->source_count++];
        source->start = parser->token.offset;
        TRY(parse_numbers(parser, source, false));
        source->end = parser->taken_end;
    } while (closer && parser_takes(parser, ","));
    if (!closer && item->sources->kind == ITEM_AMOUNT && parser_sees(parser, ","))
        return BAD_INPUT_AT(parser->context, parser->token.offset,
                            "a list after 'in' needs braces, as in {2,3,5}");
    return closer ? parser_expect(parser, closer) : OK;
}

Status parse_item(Parser *parser, Item *item) {
    parser->allowed = USES_PILE | USES_INDEX;
    if (item->role == ROLE_UPTO)
        return parse_numbers(parser, item, true);
    item->names_left = parser_takes(parser, "to");
    if (item->names_left && (parser_sees(parser, "{") || parser_sees(parser, "[")))
        return BAD_INPUT_AT(parser->context, parser->token.offset,
                            "'to' takes one item; for a list, write 'to x for x in {0,1,2}'");
    TRY(find_member(parser));
    TRY(parse_numbers(parser, item, !item->names_left));
    if (parser_takes(parser, "for"))
        TRY(parse_sources(parser, item));
    parser->allowed = USES_PILE | USES_TAKE | (item->sources ? USES_MEMBER : 0U);
    return parser_takes(parser, "where") ? parse_condition(parser, &item->condition) : OK;
}
