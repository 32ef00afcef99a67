/* Every way in which a rule that parses may still not be what was meant. */
#pragma once

#include "intent/dead_item.h"

/* Bad input, with the way out; but a dead item is only found, and left for the caller to put in words. The
 * syntax is that of the text. */
Status find_misread(Context *context, const char *text, const Syntax *syntax, const Integers *arguments,
                    DeadItem *dead);
