/* The grammar of one item in a rule's list of moves. */
#pragma once

#include "parse/expression_parser.h"

/* `item` is zeroed but for its role; its trees are the caller's to free, on failure too. */
Status parse_item(Parser *parser, Item *item);

void suggest_set_names(Nearest *nearest);
