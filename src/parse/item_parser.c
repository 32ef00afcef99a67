#include "parse/item_parser.h"

#include "base/memory.h"
#include "expr/build.h"
#include "parse/names.h"
#include "parse/pile_functions.h"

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
    const Token word = parser->token;
    parser_advance(parser);
    return set->kind == ITEM_DIVISORS || set->kind == ITEM_DIGITS
               ? parse_pile_operand(parser, parse_inner, &word, &item->first)
               : OK;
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
    static const char *const enders[] = {",", ";", ")", "}", "]", "upto", "except", "for", "where", "until"};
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

Status parse_numbers(Parser *parser, Item *item, bool are_amounts) {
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

size_t find_loops(const Parser *parser, Token *letters) {
    size_t count = 0;
    Token token = parser->token;
    for (int depth = 0; token.kind != TOKEN_END && depth >= 0 && count <= MAX_VARIABLES;) {
        const Token next = token_after(parser->text, &token);
        const bool starts_loop = !depth && token_is(&token, "for");
        if (starts_loop)
            letters[count++] = next;
        else if (!depth && ends_item(&token) && !token_is(&token, "where"))
            break;
        if (token.kind == TOKEN_NUMERAL && next.kind == TOKEN_NUMERAL) /* a list with spaces */
            break;
        depth += token_nesting(&token);
        token = next;
    }
    return count;
}

static Status parse_sources(Parser *parser, Item **sources, uint32_t *count) {
    TRY(parser_expect(parser, "for"));
    parser_advance(parser);
    TRY(parser_expect(parser, "in"));
    const char *const closer = parser_takes(parser, "{") ? "}" : parser_takes(parser, "[") ? "]" : NULL;
    do {
        if (*count == MAX_RULE_ITEMS)
            return BAD_INPUT_AT(parser->context, parser->token.offset, "a rule has at most 10^6 items");
        TRY(RESERVE(parser->context, *sources, (size_t)*count + 1));
        Item *const source = &(*sources)[(*count)++];
        source->start = parser->token.offset;
        TRY(parse_numbers(parser, source, false));
        source->end = parser->taken_end;
    } while (closer && parser_takes(parser, ","));
    const Token next = token_after(parser->text, &parser->token);
    const bool precedes_tuple = parser->allowed & USES_PILES && token_nesting(&next) > 0;
    if (!closer && (*sources)->kind == ITEM_AMOUNT && parser_sees(parser, ",") && !precedes_tuple)
        return BAD_INPUT_AT(parser->context, parser->token.offset,
                            "a list after 'in' needs braces, as in {2,3,5}");
    return closer ? parser_expect(parser, closer) : OK;
}

Status add_loop(Parser *parser, const Token *letter, Result *result) {
    TRY(RESERVE(parser->context, result->loops, result->loop_count + 1));
    return names_add(parser, letter, &result->loops[result->loop_count++].variable);
}

Status add_unnamed_loop(Parser *parser, Result *result, Item **source) {
    TRY(add_loop(parser, NULL, result));
    Loop *const loop = &result->loops[result->loop_count - 1];
    TRY(ALLOCATE(parser->context, loop->sources, 1));
    *source = &loop->sources[loop->source_count++];
    return OK;
}

Status parse_loops(Parser *parser, Result *result, size_t count) {
    for (size_t i = 0; i < count; i++)
        parser->names->hidden |= (uint64_t)1 << result->loops[i].variable;
    for (Loop *loop = result->loops; loop && loop < result->loops + count; loop++) {
        TRY(parse_sources(parser, &loop->sources, &loop->source_count));
        parser->names->hidden &= ~((uint64_t)1 << loop->variable);
    }
    return OK;
}

/* The item's numbers become one more loop, whose variable gives the amount. */
static Status parse_nest(Parser *parser, const Token *letters, size_t count, bool names_left, Result *nest) {
    for (size_t i = 0; i < count; i++)
        TRY(add_loop(parser, &letters[i], nest));
    Item *numbers;
    TRY(add_unnamed_loop(parser, nest, &numbers));
    TRY(parse_numbers(parser, numbers, !names_left));
    TRY(parse_loops(parser, nest, count));
    parser->allowed = USES_PILE | USES_TAKE;
    if (parser_takes(parser, "where"))
        TRY(parse_condition(parser, &nest->condition));
    TRY(block_reserve(parser->context, &nest->places, 1, sizeof(Expr *), false));
    ExprBuilder *const builder = &(ExprBuilder){.context = parser->context};
    Expr *const number = build_variable(builder, nest->loops[count].variable);
    Expr *const written = nest->condition;
    nest->places[0] = names_left ? NODE(SUBTRACT, PILE_LEAF, number) : number;
    nest->place_count = builder->status == OK;
    nest->condition = build_substitution(builder, written, EXPR_TAKE, nest->places[0]);
    expr_free(parser->context, written);
    return builder->status;
}

static Status parse_nested_item(Parser *parser, const Token *letters, size_t count, Item *item) {
    const bool names_left = item->names_left;
    Names names = names_start();
    item->kind = ITEM_NESTED;
    item->names_left = false;
    TRY(ALLOCATE(parser->context, item->nest, 1));
    parser->names = &names;
    const Status status = parse_nest(parser, letters, count, names_left, item->nest);
    parser->names = NULL;
    return status;
}

static Status name_member(Parser *parser, const Token *letter) {
    if (!is_parameter_name(letter->start, letter->length) || token_is(letter, "n") ||
        parameter_named(parser, letter) != NO_PARAMETER)
        return BAD_INPUT_AT(parser->context, letter->offset,
                            "'for' needs a letter of its own, which is neither n nor a parameter");
    parser->member = *letter;
    parser->allowed |= USES_MEMBER;
    return OK;
}

Status parse_item(Parser *parser, Item *item) {
    parser->allowed = USES_PILE | USES_INDEX;
    if (item->role == ROLE_UPTO)
        return parse_numbers(parser, item, true);
    item->names_left = parser_takes(parser, "to");
    if (item->names_left && (parser_sees(parser, "{") || parser_sees(parser, "[")))
        return BAD_INPUT_AT(parser->context, parser->token.offset,
                            "'to' takes one item; for a list, write 'to x for x in {0,1,2}'");
    Token letters[MAX_VARIABLES + 1];
    const size_t loop_count = find_loops(parser, letters);
    if (loop_count > 1)
        return parse_nested_item(parser, letters, loop_count, item);
    if (loop_count)
        TRY(name_member(parser, letters));
    TRY(parse_numbers(parser, item, !item->names_left));
    parser->allowed = USES_PILE | USES_INDEX;
    if (parser_sees(parser, "for"))
        TRY(parse_sources(parser, &item->sources, &item->source_count));
    parser->allowed = USES_PILE | USES_TAKE | (item->sources ? USES_MEMBER : 0U);
    return parser_takes(parser, "where") ? parse_condition(parser, &item->condition) : OK;
}
