/* Octal codes, as 0.77; hexadecimal ones, as 0.3F; and those that repeat, as 0.1(7). */
#pragma once

#include "parse/parser.h"

/* Whether the whole text ahead has the look of a code. */
bool is_code(const Parser *parser);

/* The syntax starts zeroed. A code that isn't plain octal becomes a rule with square brackets. */
Status parse_code(const Parser *parser, Syntax *syntax);
