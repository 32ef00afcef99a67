/* The grammar of rules that are written with tuples or arrows. */
#pragma once

#include "parse/parser.h"

/* Whether the text ahead has an arrow or a tuple. */
bool is_arrow_rule(const Parser *parser);

/* Each parses a whole text into a zeroed syntax. The second is for one that the library wrote, as the meaning
 * of a name or a code. */
Status parse_arrow_rule(Parser *parser, Syntax *syntax);
Status parse_definition(Context *context, const char *text, Syntax *syntax);

/* A claim is a condition that may read `value` and `losing`. */
typedef enum { ABOUT_NUMBER, ABOUT_CONDITION, ABOUT_CLAIM } AboutPiles;

/* A whole condition or number about a position of so many piles. They are its first variables, and have the
 * names that the rule gives them, or else x, y, z and w. One pile is n too. */
Status parse_about_piles(Context *context, const Parameters *parameters, const Syntax *rule,
                         size_t pile_count, const char *text, AboutPiles kind, Expr **tree);
