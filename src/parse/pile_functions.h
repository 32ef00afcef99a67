/* The expressions that read whole piles: piles[2], sum(piles), max(p%3 for p in piles where p>1), and the
 * pile of `digits` or `divisors`. */
#pragma once

#include "parse/parser.h"

/* Parses an expression within their brackets. */
typedef Status InnerParser(Parser *parser, bool is_condition, Expr **tree);

/* Parses one, if the parser is at one. */
Status parse_pile_function(Parser *parser, InnerParser *inner, Expr **tree, bool *is_parsed);

/* After `digits` or `divisors`: the pile in parentheses, or else the one that is meant. `*tree` stays NULL
 * for the pile n of a rule without variables. */
Status parse_pile_operand(Parser *parser, InnerParser *inner, const Token *word, Expr **tree);
