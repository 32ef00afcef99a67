/* A cursor over tokens, and the building of checked trees: what the grammars share. */
#pragma once

#include <string.h>

#include "base/nearest.h"
#include "parse/lexer.h"
#include "parse/parameters.h"

typedef struct Names Names;

typedef struct {
    Context *context;
    const Parameters *parameters;
    const char *text;
    unsigned allowed;                  /* the USES_ bits that this text may have */
    void (*suggest)(Nearest *nearest); /* offers the grammar's own words for a misspelt one; may be NULL */
    Token token;
    size_t taken_end; /* of the token before */
    unsigned depth;
    uint64_t parameters_read;
    Syntax *remembering; /* the rule that may read `last` and `turn`, and is told if it does; or NULL */
    Token member;        /* the letter after `for`, where USES_MEMBER is allowed */
    char index_letter;   /* of the amounts being read; 0 until it is met */
    size_t pile_count;   /* of the positions that a claim is about */
    Names *names;        /* the variables, where the text may have any; or NULL */
} Parser;

void parser_advance(Parser *parser);

static inline Parser parser_start(Context *context, const Parameters *parameters, const char *text,
                                  unsigned allowed) {
    return (Parser){.context = context,
                    .parameters = parameters,
                    .text = text,
                    .allowed = allowed,
                    .token = token_at(text, 0)};
}

static inline bool parser_sees(const Parser *parser, const char *spelling) {
    return token_is(&parser->token, spelling);
}

/* Whether the clause ahead starts with a condition, or `else`. */
static inline bool parser_sees_guard(const Parser *parser) {
    return parser->token.start[strcspn(parser->token.start, ":;")] == ':';
}

/* Steps over the token if it is this one. */
bool parser_takes(Parser *parser, const char *spelling);
Status parser_expect(Parser *parser, const char *spelling);

#define TO_LET_IT_GROW "to let a pile grow, write a head and what is left, as in n -> n+1,2*n until n>=30"

/* Bad input if the move ahead starts with a plus. */
Status parser_refuse_plus(const Parser *parser);

/* As parser_expect(), for the end of a whole text. */
Status parser_expect_end(const Parser *parser, const char *wanted);

/* Bad input: says that `wanted` was expected, and what is there instead. */
Status parser_expected(const Parser *parser, const char *wanted);

/* Bad input: the word isn't known; suggests the nearest that is. */
Status parser_unknown_word(const Parser *parser);

/* Where a tree is built, `*tree` is always the caller's to free, on failure too. */
Status tree_leaf(Parser *parser, ExprKind kind, size_t offset, Expr **tree);

/* Replaces `*tree` with a node whose left operand it is. Parse the right one in place, then finish it. */
Status tree_wrap(Parser *parser, ExprKind kind, size_t offset, Expr **tree);

/* Charges a new numeral's limbs to the memory budget. */
Status tree_charge_number(Parser *parser, Expr *numeral);

/* Checks the operands' types, and folds a node of numerals to its value. */
Status tree_finish(Parser *parser, Expr *node);

Status expect_type(const Parser *parser, const Expr *tree, bool condition);

/* The parameter that the word names, or NO_PARAMETER. */
size_t parameter_named(const Parser *parser, const Token *word);
