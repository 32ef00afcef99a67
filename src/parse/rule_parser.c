#include "parse/rule_parser.h"

#include "base/memory.h"
#include "parse/item_parser.h"

typedef struct {
    const char *name;
    GameKind kind;
    const char *code;
} NamedGame;

static const NamedGame named_games[] = {
    {"kayles", GAME_OCTAL, "0.77"},         {"dawsons-kayles", GAME_OCTAL, "0.07"},
    {"dawsons-chess", GAME_OCTAL, "0.137"}, {"officers", GAME_OCTAL, "0.6"},
    {"grundys-game", GAME_GRUNDY, NULL},    {"lasker", GAME_LASKER, NULL},
    {"wythoff", GAME_WYTHOFF, NULL},        {"euclid", GAME_EUCLID, NULL},
    {"fibonacci-nim", GAME_HISTORY, NULL},
};

static void suggest_rule_words(Nearest *nearest) {
    suggest_set_names(nearest);
    for (size_t i = 0; i < COUNT_OF(named_games); i++)
        nearest_consider(nearest, named_games[i].name);
    static const char *const keywords[] = {"except", "upto", "else", "to",   "for",
                                           "where",  "take", "left", "last", "turn"};
    for (size_t i = 0; i < COUNT_OF(keywords); i++)
        nearest_consider(nearest, keywords[i]);
}

static Status parse_octal_code(Context *context, const Token *code, Syntax *syntax) {
    const size_t point = code->start[0] != '.';
    if (code->start[point] != '.' || (point && code->start[0] != '0' && code->start[0] != '4'))
        return BAD_INPUT_AT(context, code->offset, "an octal code starts with '0.', '4.' or '.'");
    if (code->length - point > MAX_OCTAL_DIGITS + 1)
        return BAD_INPUT_AT(context, code->offset, "an octal code has at most %d digits", MAX_OCTAL_DIGITS);
    TRY(ALLOCATE(context, syntax->digits, code->length));
    syntax->kind = GAME_OCTAL;
    syntax->digits[0] = code->start[0] == '4' ? LEAVES_TWO_PILES : 0;
    syntax->digit_count = 1;
    for (size_t amount = 1; point + amount < code->length; amount++) {
        const char digit = code->start[point + amount];
        if (digit < '0' || digit > '7')
            return BAD_INPUT_AT(context, code->offset + point + amount, "'%c' is not an octal digit", digit);
        syntax->digits[amount] = (uint8_t)(digit - '0');
        if (digit != '0')
            syntax->digit_count = amount + 1;
    }
    return OK;
}

static Status parse_clauses(Parser *parser, Syntax *syntax);

/* The name stands for a rule, whose factor a number in parentheses replaces. */
static Status parse_fibonacci_nim(Parser *parser, Syntax *syntax) {
    static const Parameters none = {0};
    Parser definition = parser_start(parser->context, &none, "last == 0: 1..n-1; else: 1..2*last", 0);
    TRY(parse_clauses(&definition, syntax));
    if (!parser_takes(parser, "("))
        return OK;
    Expr *const product = syntax->clauses[1].items[0].second;
    expr_free(parser->context, product->left);
    product->left = NULL;
    parser->allowed = 0;
    TRY(parse_number(parser, &product->left));
    expr_count_operand(product, syntax->factor = product->left);
    return parser_expect(parser, ")");
}

static Status parse_named_game(Parser *parser, const NamedGame *game, Syntax *syntax) {
    parser_advance(parser);
    syntax->kind = game->kind;
    if (game->code) {
        const Token code = token_at(game->code, 0);
        TRY(parse_octal_code(parser->context, &code, syntax));
    }
    if (game->kind == GAME_HISTORY)
        TRY(parse_fibonacci_nim(parser, syntax));
    return parser->token.kind == TOKEN_END
               ? OK
               : BAD_INPUT_AT(parser->context, parser->token.offset,
                              "'%s' is a whole rule, and takes nothing after it", game->name);
}

typedef struct {
    Parser *parser;
    ClauseSyntax *clause;
    size_t items; /* in the whole rule */
    bool spaces_separate;
} ListReader;

static Status add_item(ListReader *reader, ItemRole role) {
    Parser *const parser = reader->parser;
    ClauseSyntax *const clause = reader->clause;
    if (++reader->items > MAX_RULE_ITEMS)
        return BAD_INPUT_AT(parser->context, parser->token.offset, "a rule has at most 10^6 items");
    TRY(RESERVE(parser->context, clause->items, clause->count + 1));
    Item *const item = &clause->items[clause->count++];
    item->role = role;
    for (size_t i = 0; i < COUNT_OF(named_games); i++)
        if (parser_sees(parser, named_games[i].name))
            return BAD_INPUT_AT(parser->context, parser->token.offset,
                                "'%s' is a whole rule, and can't stand in a list of moves",
                                named_games[i].name);
    if (parser_sees(parser, "grundy"))
        return BAD_INPUT_AT(parser->context, parser->token.offset,
                            "unknown word 'grundy'; did you mean 'grundys-game'?");
    item->start = parser->token.offset;
    TRY(parse_item(parser, item));
    item->end = parser->taken_end;
    return OK;
}

/* Braces or brackets may enclose any stretch of the list, but don't nest. */
static Status parse_list(ListReader *reader, ItemRole role) {
    Parser *const parser = reader->parser;
    const char *closer = NULL;
    do {
        if (!closer)
            closer = parser_takes(parser, "{") ? "}" : parser_takes(parser, "[") ? "]" : NULL;
        TRY(add_item(reader, role));
        if (closer && parser_takes(parser, closer))
            closer = NULL;
    } while (parser_takes(parser, ",") || (reader->spaces_separate && parser->token.kind == TOKEN_NUMERAL));
    return closer ? parser_expect(parser, closer) : OK;
}

static Status parse_moves(ListReader *reader) {
    Parser *const parser = reader->parser;
    TRY(parse_list(reader, ROLE_INCLUDE));
    for (;;) {
        if (parser_takes(parser, "except"))
            TRY(parse_list(reader, ROLE_EXCEPT));
        else if (parser_takes(parser, "upto"))
            TRY(add_item(reader, ROLE_UPTO));
        else if (parser_sees(parser, ",") || parser_sees(parser, "for") || parser_sees(parser, "where"))
            return BAD_INPUT_AT(parser->context, parser->token.offset,
                                reader->clause->items[reader->clause->count - 1].role == ROLE_UPTO
                                    ? "'upto' takes one amount, and trims the whole list before it"
                                    : "'for' and then 'where' may follow one item, each once; to filter a "
                                      "list, write 'x for x in {1,2,3} where ...'");
        else
            return OK;
    }
}

static bool has_condition(const Parser *parser) {
    return parser->token.start[strcspn(parser->token.start, ":;")] == ':';
}

static Status parse_guard(Parser *parser, ClauseSyntax *clause) {
    if (!parser_takes(parser, "else")) {
        parser->allowed = USES_PILE;
        TRY(parse_condition(parser, &clause->condition));
    }
    return parser_expect(parser, ":");
}

static Status parse_clauses(Parser *parser, Syntax *syntax) {
    ListReader reader = {.parser = parser};
    parser->remembering = syntax;
    reader.spaces_separate = parser->text[strspn(parser->text, "0123456789 \t,{}[]")] == '\0';
    do {
        if (syntax->clause_count && !syntax->clauses[syntax->clause_count - 1].condition)
            return BAD_INPUT_AT(parser->context, parser->token.offset,
                                "the clause before this one always applies; separate moves with ','");
        if (syntax->clause_count && !has_condition(parser))
            return BAD_INPUT_AT(parser->context, parser->token.offset,
                                "this clause needs a condition, or 'else:'");
        TRY(RESERVE(parser->context, syntax->clauses, syntax->clause_count + 1));
        reader.clause = &syntax->clauses[syntax->clause_count++];
        if (has_condition(parser))
            TRY(parse_guard(parser, reader.clause));

        TRY(parse_moves(&reader));
    } while (parser_takes(parser, ";") && parser->token.kind != TOKEN_END);
    return parser->token.kind == TOKEN_END ? OK : parser_expected(parser, "',' or the end of the rule");
}

static Status parse_game(Parser *parser, Syntax *syntax) {
    const Token *const token = &parser->token;
    if (token->kind == TOKEN_END)
        return BAD_INPUT_AT(parser->context, 0, "the rule is empty");
    if (token->kind == TOKEN_NUMERAL && memchr(token->start, '.', token->length) &&
        token_at(parser->text, token->offset + token->length).kind == TOKEN_END)
        return parse_octal_code(parser->context, token, syntax);
    for (size_t i = 0; i < COUNT_OF(named_games); i++)
        if (parser_sees(parser, named_games[i].name))
            return parse_named_game(parser, &named_games[i], syntax);
    return parse_clauses(parser, syntax);
}

Status parse_rule(Context *context, const Parameters *parameters, const char *text, Syntax *syntax) {
    Parser parser = parser_start(context, parameters, text, 0);
    parser.suggest = suggest_rule_words;
    const Status status = parse_game(&parser, syntax);
    syntax->parameters = parser.parameters_read;
    return status;
}
