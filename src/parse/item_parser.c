#include "parse/item_parser.h"

typedef struct {
    const char *name;
    ItemKind kind;
    FamilyKind family;
    unsigned first, second; /* 0 for none */
} NamedSet;

static const NamedSet named_sets[] = {
    {"any", ITEM_RANGE, .first = 1},
    {"nim", ITEM_RANGE, .first = 1},
    {"squares", ITEM_FAMILY, FAMILY_POLYNOMIAL, .first = 2},
    {"cubes", ITEM_FAMILY, FAMILY_POLYNOMIAL, .first = 3},
    {"odd", ITEM_FAMILY, FAMILY_LINEAR, .first = 2, .second = 1},
    {"triangular", ITEM_FAMILY, .family = FAMILY_TRIANGULAR},
    {"fibonacci", ITEM_FAMILY, .family = FAMILY_FIBONACCI},
    {"factorials", ITEM_FAMILY, .family = FAMILY_FACTORIALS},
    {"primes", ITEM_FAMILY, .family = FAMILY_PRIMES},
    {"prime-powers", ITEM_FAMILY, .family = FAMILY_PRIME_POWERS},
    {"palindromes", ITEM_FAMILY, .family = FAMILY_PALINDROMES},
    {"divisors", .kind = ITEM_DIVISORS},
    {"digits", .kind = ITEM_DIGITS},
};

void suggest_set_names(Nearest *nearest) {
    for (size_t i = 0; i < COUNT_OF(named_sets); i++)
        nearest_consider(nearest, named_sets[i].name);
}

static Status numeral_tree(Parser *parser, unsigned number, Expr **tree) {
    if (!number)
        return OK;
    TRY(tree_leaf(parser, EXPR_NUMBER, parser->token.offset, tree));
    mpz_set_ui((*tree)->number, number);
    return OK;
}

static Status parse_named_set(Parser *parser, const NamedSet *set, Item *item) {
    item->kind = set->kind;
    item->family = set->family;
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
static Status match_family(Parser *parser, Expr *tree, Item *item) {
    if (tree->kind == EXPR_POWER && expr_is_constant(tree->left) && is_index(tree->right)) {
        item->family = FAMILY_POWERS;
        item->first = detach(&tree->left);
    } else if (tree->kind == EXPR_POWER && is_index(tree->left) && expr_is_constant(tree->right)) {
        item->family = FAMILY_POLYNOMIAL;
        item->first = detach(&tree->right);
    } else if (tree->kind == EXPR_FACTORIAL && is_index(tree->left)) {
        item->family = FAMILY_FACTORIALS;
    } else if (is_multiple_of_index(tree)) {
        item->family = FAMILY_LINEAR;
        item->first = detach(&tree->left);
    } else if ((tree->kind == EXPR_ADD || tree->kind == EXPR_SUBTRACT) && is_multiple_of_index(tree->left) &&
               expr_is_constant(tree->right)) {
        item->family = FAMILY_LINEAR;
        item->first = detach(&tree->left->left);
        item->second = detach(&tree->right);
        if (tree->kind == EXPR_SUBTRACT) {
            TRY(tree_wrap(parser, EXPR_NEGATE, tree->offset, &item->second));
            TRY(tree_finish(parser, item->second));
        }
    } else {
        return OK;
    }
    item->kind = ITEM_FAMILY;
    return OK;
}

static bool is_numeral(const Expr *tree) {
    return tree && tree->kind == EXPR_NUMBER;
}

static Status check_amounts(const Parser *parser, const Item *item, size_t offset) {
    if (item->kind != ITEM_FAMILY &&
        (!item->first || item->first->uses & USES_INDEX || (item->second && item->second->uses & USES_INDEX)))
        return BAD_INPUT_AT(parser->context, offset,
                            "this letter is no bound parameter, and as an index it may only stand in "
                            "B^k, k^E, k!, A*k, A*k+C or A*k-C; " HOW_TO_BIND);
    if (item->kind == ITEM_FAMILY)
        return is_numeral(item->first) && mpz_sgn(item->first->number) <= 0
                   ? BAD_INPUT_AT(parser->context, offset, "a base, exponent or step must be at least 1")
                   : OK;
    if ((is_numeral(item->first) && mpz_sgn(item->first->number) <= 0) ||
        (is_numeral(item->second) && mpz_sgn(item->second->number) <= 0))
        return BAD_INPUT_AT(parser->context, offset, "a move must take at least 1 (a range is written A..B)");
    if (is_numeral(item->first) && is_numeral(item->second) &&
        mpz_cmp(item->first->number, item->second->number) > 0)
        return BAD_INPUT_AT(parser->context, offset, "this range is empty");
    return OK;
}

static bool at_end_of_item(const Parser *parser) {
    static const char *const enders[] = {",", ";", "}", "]", "upto", "except"};
    for (size_t i = 0; i < COUNT_OF(enders); i++)
        if (parser_sees(parser, enders[i]))
            return true;
    return parser->token.kind == TOKEN_END;
}

static Status parse_amounts(Parser *parser, Item *item) {
    const size_t offset = parser->token.offset;
    TRY(parse_number(parser, &item->first));
    if (item->role != ROLE_UPTO && parser_takes(parser, "..")) {
        item->kind = ITEM_RANGE;
        if (!at_end_of_item(parser))
            TRY(parse_number(parser, &item->second));
    } else if (item->role != ROLE_UPTO && item->first->uses & USES_INDEX) {
        Expr *const tree = detach(&item->first);
        const Status status = match_family(parser, tree, item);
        expr_free(parser->context, tree);
        TRY(status);
    }
    return check_amounts(parser, item, offset);
}

Status parse_item(Parser *parser, Item *item) {
    if (item->role == ROLE_UPTO || parser->token.kind != TOKEN_WORD)
        return parse_amounts(parser, item);
    for (size_t i = 0; i < COUNT_OF(named_sets); i++)
        if (parser_sees(parser, named_sets[i].name))
            return parse_named_set(parser, &named_sets[i], item);
    const size_t parameter = parameter_named(parser, &parser->token);
    if (parameter == NO_PARAMETER || !parser->parameters->is_list[parameter])
        return parse_amounts(parser, item);
    item->kind = ITEM_LIST;
    item->parameter = parameter;
    parser->parameters_read |= (uint64_t)1 << parameter;
    parser_advance(parser);
    return OK;
}
