/* The grammar of one move in a rule of tuples or arrows. */
#pragma once

#include "parse/item_parser.h"

/* The parser's names are those of the arrow's head. With `takes`, the tuple says what is taken from each
 * pile, and not what is left. `guard`, which may be NULL, is copied into the condition. The result starts
 * zeroed, and is the caller's to free, on failure too. */
Status parse_result(Parser *parser, const Arrow *arrow, bool takes, const Expr *guard, Result *result);
