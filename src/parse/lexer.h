/* The tokens of expressions, rules and claims. */
#pragma once

#include "base/integer.h"

typedef enum { TOKEN_END, TOKEN_NUMERAL, TOKEN_WORD, TOKEN_SYMBOL } TokenKind;

typedef struct {
    TokenKind kind;
    const char *start;
    size_t length, offset;
} Token;

static inline bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

static inline bool is_letter(char c) {
    return (c | 0x20) >= 'a' && (c | 0x20) <= 'z';
}

/* The first token at or after `offset`. A character that starts no token is a symbol that nothing accepts. */
Token token_at(const char *text, size_t offset);

/* Words ignore letter case; `spelling` is in lower case. */
bool token_is(const Token *token, const char *spelling);

Status numeral_value(Context *context, const Token *numeral, mpz_ptr value);

static inline Token token_after(const char *text, const Token *token) {
    return token_at(text, token->offset + token->length);
}

/* 1 if it opens a bracket of any kind, -1 if it closes one, and else 0. */
static inline int token_nesting(const Token *token) {
    const char first = *token->start;
    return (first == '(' || first == '[' || first == '{') - (first == ')' || first == ']' || first == '}');
}
