#include "parse/arrow_parser.h"

#include "base/bits.h"
#include "base/memory.h"
#include "expr/build.h"
#include "parse/names.h"
#include "parse/result_parser.h"

/* Each result of a clause has a copy of the conditions before it. */
enum { MOST_CLAUSES = 100 };

static bool has_arrow(const Parser *parser) {
    return strstr(parser->token.start, "->") != NULL;
}

/* How many places there are between the token, which opens a bracket, and its match. */
static size_t count_places(const Parser *parser, Token token) {
    size_t count = 1;
    for (int depth = 1; depth && token.kind != TOKEN_END;) {
        token = token_after(parser->text, &token);
        depth += token_nesting(&token);
        count += depth == 1 && token_is(&token, ",");
    }
    return count;
}

/* The size of the first tuple that starts a list of moves, or 0. */
static size_t first_tuple_size(const Parser *parser) {
    for (const char *start = parser->token.start; start; start = strchr(start, ':')) {
        Token token = token_at(parser->text, (size_t)(start - parser->text) + (*start == ':'));
        if (token_is(&token, "{") || token_is(&token, "["))
            token = token_after(parser->text, &token);
        const size_t size = token_is(&token, "(") ? count_places(parser, token) : 0;
        if (size > 1)
            return size;
        start += *start == ':';
    }
    return 0;
}

bool is_arrow_rule(const Parser *parser) {
    return has_arrow(parser) || first_tuple_size(parser);
}

static Status add_result(Parser *parser, ArrowRule *rule, bool takes, const Expr *guard) {
    Arrow *const arrow = &rule->arrows[rule->arrow_count - 1];
    if (arrow->result_count == MAX_RULE_ITEMS)
        return BAD_INPUT_AT(parser->context, parser->token.offset, "a rule has at most 10^6 items");
    TRY(RESERVE(parser->context, arrow->results, arrow->result_count + 1));
    Result *const result = &arrow->results[arrow->result_count++];
    TRY(parse_result(parser, arrow, takes, guard, result));
    rule->splits = rule->splits || result->is_split;
    rule->form = result->is_split ? rule->form : TAKEAWAY_AS_POSITION;
    if (parser_sees(parser, "except") || parser_sees(parser, "upto"))
        return BAD_INPUT_AT(parser->context, parser->token.offset,
                            "'except' and 'upto' trim a list of amounts; here, leave moves out with 'where'");
    return OK;
}

static Status add_arrow(Parser *parser, ArrowRule *rule, Arrow **arrow) {
    TRY(RESERVE(parser->context, rule->arrows, rule->arrow_count + 1));
    *arrow = &rule->arrows[rule->arrow_count++];
    *parser->names = names_start();
    return OK;
}

static Status parse_head(Parser *parser, Arrow *arrow) {
    const size_t start = parser->token.offset;
    arrow->is_unordered = parser_takes(parser, "{");
    const char *const closer = arrow->is_unordered ? "}" : parser_takes(parser, "(") ? ")" : NULL;
    do {
        uint32_t variable;
        if (arrow->head.length == MAX_PLACES)
            return BAD_INPUT_AT(parser->context, parser->token.offset, "a head may have at most %d places",
                                MAX_PLACES);
        const bool is_dots = parser_sees(parser, "...");
        if (is_dots && arrow->head.dots &&
            (arrow->is_unordered || arrow->head.dots >> (arrow->head.length - 1)))
            return BAD_INPUT_AT(parser->context, parser->token.offset,
                                "the dots before these stand for the same piles");
        if (!is_dots)
            TRY(names_add(parser, &parser->token, &variable));
        if (parser->token.length == 1)
            arrow->letters[arrow->head.length] = *parser->token.start;
        arrow->head.dots |= (uint32_t)is_dots << arrow->head.length++;
        parser_advance(parser);
    } while (closer && parser_takes(parser, ","));
    arrow->name_count = parser->names->count;
    if (closer)
        TRY(parser_expect(parser, closer));
    if (!arrow->name_count)
        return BAD_INPUT_AT(parser->context, start, "a head must name a pile, as in {x,...}");
    if (!closer && parser_sees(parser, ","))
        return BAD_INPUT_AT(parser->context, start,
                            "a head of several piles has parentheses, as in (x,y) -> (x-1,y)");
    return parser_expect(parser, "->");
}

/* All heads are of one game, so they must agree on its number of piles. */
static Status note_head(Parser *parser, ArrowRule *rule, const Arrow *arrow, size_t start) {
    const bool is_fixed = !arrow->head.dots;
    if (rule->arrow_count == 1) {
        rule->least_piles = arrow->name_count;
        for (size_t i = 0; is_fixed && i < arrow->name_count; i++)
            memcpy(rule->names[i], parser->names->words[i].start, parser->names->words[i].length);
    } else if (is_fixed != (rule->piles > 0) || (is_fixed && arrow->name_count != rule->piles)) {
        return BAD_INPUT_AT(parser->context, start,
                            "every head must have dots, or else as many piles as the first");
    }
    rule->piles = is_fixed ? arrow->name_count : 0;
    rule->least_piles = min_word(rule->least_piles, arrow->name_count);
    parser->names->own_pile = rule->piles == 1 ? 0 : NO_VARIABLE;
    parser->allowed = rule->piles == 1 ? USES_VARIABLE : USES_VARIABLE | USES_PILES;
    return OK;
}

static Status parse_arrows(Parser *parser, ArrowRule *rule) {
    const char *const colon = strchr(parser->token.start, ':');
    if (colon)
        return BAD_INPUT_AT(
            parser->context, (size_t)(colon - parser->text),
            "a rule with an arrow has no clauses; put 'where' and the condition after each move");
    do {
        const size_t start = parser->token.offset;
        Arrow *arrow;
        TRY(add_arrow(parser, rule, &arrow));
        TRY(parse_head(parser, arrow));
        TRY(note_head(parser, rule, arrow, start));
        do
            TRY(add_result(parser, rule, false, NULL));
        while (parser_takes(parser, ","));
    } while (parser_takes(parser, ";") && parser->token.kind != TOKEN_END && !parser_sees(parser, "until"));
    return OK;
}

static Status parse_tuple_list(Parser *parser, ArrowRule *rule, const Expr *guard) {
    const char *const closer = parser_takes(parser, "{") ? "}" : parser_takes(parser, "[") ? "]" : NULL;
    do
        TRY(add_result(parser, rule, true, guard));
    while (parser_takes(parser, ","));
    return closer ? parser_expect(parser, closer) : OK;
}

/* `*passed` is the condition that no earlier clause applies. It ends as NULL after a clause that always does.
 */
static Status parse_tuple_clause(Parser *parser, ArrowRule *rule, Expr **passed, Expr **condition) {
    ExprBuilder *const builder = &(ExprBuilder){.context = parser->context};
    if (parser_sees_guard(parser) || *passed) {
        if (!parser_sees_guard(parser))
            return BAD_INPUT_AT(parser->context, parser->token.offset,
                                "this clause needs a condition, or 'else:'");
        if (!parser_takes(parser, "else"))
            TRY(parse_condition(parser, condition));
        TRY(parser_expect(parser, ":"));
    }
    Expr *const guard = *passed && *condition ? NODE(AND, COPY(*passed), COPY(*condition))
                                              : COPY(*passed ? *passed : *condition);
    const Status status = builder->status == OK ? parse_tuple_list(parser, rule, guard) : builder->status;
    expr_free(parser->context, guard);
    Expr *const fails = *condition ? NODE(NOT, *condition, NULL) : NULL;
    if (!fails)
        expr_free(parser->context, *passed);
    *passed = fails && *passed ? NODE(AND, *passed, fails) : fails;
    *condition = NULL;
    return status == OK ? builder->status : status;
}

static Status parse_tuple_clauses(Parser *parser, ArrowRule *rule, Expr **passed, Expr **condition) {
    for (size_t count = 1;; count++) {
        TRY(parse_tuple_clause(parser, rule, passed, condition));
        if (!parser_takes(parser, ";") || parser->token.kind == TOKEN_END || parser_sees(parser, "until"))
            return OK;
        if (!*passed)
            return BAD_INPUT_AT(parser->context, parser->token.offset,
                                "the clause before this one always applies; separate moves with ','");
        if (count == MOST_CLAUSES)
            return BAD_INPUT_AT(parser->context, parser->token.offset,
                                "a rule of tuples has at most %d clauses", MOST_CLAUSES);
    }
}

static Status parse_tuples(Parser *parser, ArrowRule *rule) {
    const char *const start = parser->token.start;
    Arrow *arrow;
    TRY(add_arrow(parser, rule, &arrow));
    rule->piles = rule->least_piles = min_word(first_tuple_size(parser), MAX_PLACES);
    rule->is_bare_list = !start[strspn(start, "0123456789(), ")] && !strchr(start + 1, '(');
    arrow->head.length = arrow->name_count = (uint32_t)rule->piles;
    parser->allowed = USES_VARIABLE | USES_PILES;
    TRY(names_add_piles(parser, rule->piles, true));
    Expr *passed = NULL;
    Expr *condition = NULL;
    const Status status = parse_tuple_clauses(parser, rule, &passed, &condition);
    expr_free(parser->context, passed);
    expr_free(parser->context, condition);
    return status;
}

static Status parse_with_names(Parser *parser, ArrowRule *rule) {
    rule->form = TAKEAWAY_AS_PARTS;
    rule->has_head = has_arrow(parser);
    TRY(rule->has_head ? parse_arrows(parser, rule) : parse_tuples(parser, rule));
    if (!parser_takes(parser, "until"))
        return parser_expect_end(parser, "',' or the end of the rule");
    TRY(parse_condition(parser, &rule->until));
    if (parser_takes(parser, ";") && parser->token.kind != TOKEN_END)
        return BAD_INPUT_AT(parser->context, parser->token.offset,
                            "'until' ends the whole game, so it comes last");
    return parser_expect_end(parser, "the end of the rule");
}

Status parse_arrow_rule(Parser *parser, Syntax *syntax) {
    Names names;
    syntax->kind = GAME_ARROWS;
    TRY(ALLOCATE(parser->context, syntax->arrows, 1));
    syntax->arrows->is_as_typed = parser->suggest != NULL;
    parser->names = &names;
    const Status status = parse_with_names(parser, syntax->arrows);
    parser->names = NULL;
    return status;
}

Status parse_definition(Context *context, const char *text, Syntax *syntax) {
    static const Parameters none = {0};
    Parser parser = parser_start(context, &none, text, 0);
    return parse_arrow_rule(&parser, syntax);
}

/* Whether a head with dots pins the letter to another pile, as (...,x) does, and none pins it to this one. */
static bool means_another_pile(const ArrowRule *rule, size_t piles, char letter, size_t pile) {
    bool is_another = false;
    for (size_t i = 0; i < rule->arrow_count; i++) {
        const Arrow *const arrow = &rule->arrows[i];
        const char *const found = memchr(arrow->letters, letter, arrow->head.length);
        if (!found || arrow->is_unordered)
            continue;
        const size_t place = (size_t)(found - arrow->letters);
        const bool is_from_start = !(arrow->head.dots & low_bits(place));
        if (!is_from_start && arrow->head.dots >> place)
            continue;
        if (pile == (is_from_start ? place : piles - (arrow->head.length - place)))
            return false;
        is_another = true;
    }
    return is_another;
}

Status parse_about_piles(Context *context, const Parameters *parameters, const Syntax *rule,
                         size_t pile_count, const char *text, AboutPiles kind, Expr **tree) {
    Names names = names_start();
    Parser parser = parser_start(context, parameters, text, USES_PILES | (pile_count == 1 ? USES_PILE : 0U));
    parser.allowed |= kind == ABOUT_CLAIM ? USES_VALUE | USES_OUTCOME : 0U;
    parser.pile_count = pile_count;
    parser.names = &names;
    TRY(names_add_piles(&parser, min_word(pile_count, MAX_PLACES), false));
    const ArrowRule *const arrows = rule->arrows;
    const bool has_names = arrows && arrows->is_as_typed && arrows->piles == pile_count;
    for (size_t i = 0; has_names && i < pile_count && arrows->names[i][0]; i++)
        names.words[i] = (Token){TOKEN_WORD, arrows->names[i], strlen(arrows->names[i]), 0};
    for (size_t i = 0; arrows && arrows->is_as_typed && !arrows->piles && i < names.count; i++)
        if (names.words[i].length && means_another_pile(arrows, pile_count, *names.words[i].start, i))
            names.ambiguous |= (uint64_t)1 << i;
    TRY((kind == ABOUT_NUMBER ? parse_number : parse_condition)(&parser, tree));
    return parser_expect_end(&parser, "an operator or the end");
}
