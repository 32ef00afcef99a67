/* Lists that people write for two different sets: [1,10], 1,2,4,8.. and 1..1,024. */
#pragma once

#include "rule/syntax.h"

/* Bad input that names both readings, if the rule has one. The syntax is that of the text. */
Status check_lists(Context *context, const char *text, const Syntax *syntax);

/* An item's text, for "%.*s" in a message; only its start, if it is long. */
enum { MOST_QUOTED = 80 };
#define QUOTED(text, item) (int)min_word((item)->end - (item)->start, MOST_QUOTED), (text) + (item)->start
