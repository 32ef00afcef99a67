/* The grammar of rules. */
#pragma once

#include "parse/parameters.h"

/* `syntax` starts zeroed, and is the caller's to free, on failure too. */
Status parse_rule(Context *context, const Parameters *parameters, const char *text, Syntax *syntax);
