/* The grammar of one item in a rule's list of moves, and the parts that a result shares with it. What each
 * function builds is the caller's to free, on failure too. */
#pragma once

#include "parse/expression_parser.h"
#include "rule/arrows/arrows.h"

/* `item` is zeroed but for its role. */
Status parse_item(Parser *parser, Item *item);

/* A number, a range or a set. Unless they are amounts, its numbers may be 0 or less. */
Status parse_numbers(Parser *parser, Item *item, bool are_amounts);

/* What comes before a `for` may read its letter, so the letters of the item ahead are looked for first. It
 * gives their number, which is at most MAX_VARIABLES + 1. */
size_t find_loops(const Parser *parser, Token *letters);

/* Each appends a loop, with a new variable. The second gives it one source, which is zeroed. */
Status add_loop(Parser *parser, const Token *letter, Result *result);
Status add_unnamed_loop(Parser *parser, Result *result, Item **source);

/* Each `for X in SOURCES` of the first `count` loops. */
Status parse_loops(Parser *parser, Result *result, size_t count);

void suggest_set_names(Nearest *nearest);
