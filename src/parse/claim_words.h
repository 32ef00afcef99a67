/* What only a claim may say: value(n+1), losing(y,x), period, and n in 2^k-1. */
#pragma once

#include "parse/pile_functions.h"

/* Whether the parser is at value, grundy, losing, winning, period or preperiod. */
bool sees_game_word(const Parser *parser);

/* Outside a claim, it is bad input. */
Status parse_game_word(Parser *parser, InnerParser *inner, Expr **tree);

/* What follows `in`, if that isn't a set in braces. `*tree` is the number before it, and becomes the
 * condition. Outside a claim, only `fibonacci` may follow. */
Status parse_sequence(Parser *parser, InnerParser *term, size_t offset, Expr **tree);

/* Bad input unless each sequence in a claim is seen to rise for ever, as it must to be evaluated. The parser
 * has seen to that, but for those that read a parameter. */
Status check_sequences(Context *context, const Expr *tree, const Integers *arguments);
