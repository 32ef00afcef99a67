#include "parse/rule_parser.h"

#include "base/memory.h"
#include "expr/build.h"
#include "parse/arrow_parser.h"
#include "parse/code_parser.h"
#include "parse/item_parser.h"

typedef struct {
    const char *name;
    GameKind kind;
    GameName arrow_name;
    const char *meaning; /* a code or a rule, where the name stands for one */
} NamedGame;

static const NamedGame named_games[] = {
    {"kayles", GAME_OCTAL, UNNAMED, "0.77"},
    {"dawsons-kayles", GAME_OCTAL, UNNAMED, "0.07"},
    {"dawsons-chess", GAME_OCTAL, UNNAMED, "0.137"},
    {"officers", GAME_OCTAL, UNNAMED, "0.6"},
    {"grundys-game", GAME_GRUNDY, UNNAMED, NULL},
    {"lasker", GAME_LASKER, UNNAMED, NULL},
    {"fibonacci-nim", GAME_HISTORY, UNNAMED, "last == 0: 1..n-1; else: 1..2*last"},
    {"wythoff", GAME_ARROWS, NAMED_WYTHOFF, "(k,0),(0,k),(k,k)"},
    {"euclid", GAME_ARROWS, NAMED_EUCLID, "(k*y,0) where x>=y, (0,k*x) where y>x"},
    {"staircase", GAME_ARROWS, NAMED_STAIRCASE, "(x,...) -> (x-k,...); (...,x,y,...) -> (...,x+k,y-k,...)"},
    {"moore", GAME_ARROWS, NAMED_MOORE, NULL},
};

static void suggest_rule_words(Nearest *nearest) {
    suggest_set_names(nearest);
    for (size_t i = 0; i < COUNT_OF(named_games); i++)
        nearest_consider(nearest, named_games[i].name);
    static const char *const keywords[] = {"except", "upto", "else", "to",   "for",   "where",
                                           "take",   "left", "last", "turn", "until", "piles"};
    for (size_t i = 0; i < COUNT_OF(keywords); i++)
        nearest_consider(nearest, keywords[i]);
}

static Status parse_game(Parser *parser, Syntax *syntax);

/* What follows the opening parenthesis after a name. */
static Status parse_name_constant(Parser *parser, Expr **constant) {
    parser->allowed = 0;
    TRY(parse_number(parser, constant));
    return parser_expect(parser, ")");
}

/* A number in parentheses replaces the factor 2. */
static Status parse_factor_of_last(Parser *parser, Syntax *syntax) {
    Expr *const product = syntax->clauses[1].items[0].second;
    expr_free(parser->context, product->left);
    product->left = NULL;
    TRY(parse_name_constant(parser, &product->left));
    expr_count_operand(product, syntax->factor = product->left);
    return OK;
}

/* In wythoff(a), the amounts from both piles differ by less than a. */
static Status parse_wider_wythoff(Parser *parser, Syntax *syntax) {
    syntax_free(parser->context, syntax);
    TRY(parse_definition(parser->context, "(k,0),(0,k),(i,j) for i in 1.. for j in 1.. where abs(i-j)<1",
                         syntax));
    TRY(parse_name_constant(parser, &syntax->arrows->constant));
    ExprBuilder *const builder = &(ExprBuilder){.context = parser->context};
    Expr *const comparison = syntax->arrows->arrows->results[2].condition;
    expr_free(parser->context, comparison->right);
    expr_count_operand(comparison, comparison->right = COPY(syntax->arrows->constant));
    return builder->status;
}

static Status parse_named_arrows(Parser *parser, GameName name, Syntax *syntax) {
    if (name == NAMED_MOORE) {
        TRY(ALLOCATE(parser->context, syntax->arrows, 1));
        syntax->arrows->form = TAKEAWAY_AS_POSITION;
        if (!parser_takes(parser, "("))
            return BAD_INPUT_AT(parser->context, parser->token.offset,
                                "say from how many piles a move may take, as in moore(2)");
        TRY(parse_name_constant(parser, &syntax->arrows->constant));
    } else if (name == NAMED_WYTHOFF && parser_takes(parser, "(")) {
        TRY(parse_wider_wythoff(parser, syntax));
    } else if (name != NAMED_STAIRCASE) {
        syntax->arrows->form = TAKEAWAY_AS_AMOUNT;
    }
    syntax->arrows->name = name;
    syntax->arrows->least_piles = syntax->arrows->piles;
    return OK;
}

static Status parse_named_game(Parser *parser, const NamedGame *game, Syntax *syntax) {
    static const Parameters none = {0};
    parser_advance(parser);
    if (game->meaning) {
        Parser meaning = parser_start(parser->context, &none, game->meaning, 0);
        TRY(parse_game(&meaning, syntax));
    }
    syntax->kind = game->kind;
    if (game->kind == GAME_ARROWS)
        TRY(parse_named_arrows(parser, game->arrow_name, syntax));
    else if (game->kind == GAME_HISTORY && parser_takes(parser, "("))
        TRY(parse_factor_of_last(parser, syntax));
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
    TRY(parser_refuse_plus(parser));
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
                                    : "each 'for' and then one 'where' may follow one item; to filter a "
                                      "list, write 'x for x in {1,2,3} where ...'");
        else
            return OK;
    }
}

static Status parse_guard(Parser *parser, ClauseSyntax *clause) {
    if (!parser_takes(parser, "else")) {
        parser->allowed = USES_PILE;
        TRY(parse_condition(parser, &clause->condition));
    }
    return parser_expect(parser, ":");
}

/* It is a first clause, with no moves. */
static Status parse_until(Parser *parser, Syntax *syntax) {
    TRY(RESERVE(parser->context, syntax->clauses, syntax->clause_count + 1));
    memmove(syntax->clauses + 1, syntax->clauses, syntax->clause_count++ * sizeof *syntax->clauses);
    syntax->clauses[0] = (ClauseSyntax){0};
    parser->allowed = USES_PILE;
    TRY(parse_condition(parser, &syntax->clauses[0].condition));
    return parser_expect_end(parser, "the end of the rule");
}

static Status parse_clauses(Parser *parser, Syntax *syntax) {
    ListReader reader = {.parser = parser};
    parser->remembering = syntax;
    reader.spaces_separate = parser->text[strspn(parser->text, "0123456789 \t,{}[]")] == '\0';
    do {
        if (syntax->clause_count && !syntax->clauses[syntax->clause_count - 1].condition)
            return BAD_INPUT_AT(parser->context, parser->token.offset,
                                "the clause before this one always applies; separate moves with ','");
        if (syntax->clause_count && !parser_sees_guard(parser))
            return BAD_INPUT_AT(parser->context, parser->token.offset,
                                "this clause needs a condition, or 'else:'");
        TRY(RESERVE(parser->context, syntax->clauses, syntax->clause_count + 1));
        reader.clause = &syntax->clauses[syntax->clause_count++];
        if (parser_sees_guard(parser))
            TRY(parse_guard(parser, reader.clause));

        TRY(parse_moves(&reader));
    } while (parser_takes(parser, ";") && parser->token.kind != TOKEN_END && !parser_sees(parser, "until"));
    return parser_takes(parser, "until") ? parse_until(parser, syntax)
                                         : parser_expect_end(parser, "',' or the end of the rule");
}

static Status parse_game(Parser *parser, Syntax *syntax) {
    const Token *const token = &parser->token;
    if (token->kind == TOKEN_END)
        return BAD_INPUT_AT(parser->context, 0, "the rule is empty");
    if (is_code(parser))
        return parse_code(parser, syntax);
    for (size_t i = 0; i < COUNT_OF(named_games); i++)
        if (parser_sees(parser, named_games[i].name))
            return parse_named_game(parser, &named_games[i], syntax);
    return (is_arrow_rule(parser) ? parse_arrow_rule : parse_clauses)(parser, syntax);
}

Status parse_rule(Context *context, const Parameters *parameters, const char *text, Syntax *syntax) {
    Parser parser = parser_start(context, parameters, text, 0);
    parser.suggest = suggest_rule_words;
    const Status status = parse_game(&parser, syntax);
    syntax->parameters = parser.parameters_read;
    return status;
}
