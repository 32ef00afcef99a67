/* Refuses a rule that reads, but not as what was probably meant, and says what to write. */
#pragma once

#include "parse/parameters.h"

/* The syntax is that of the text. */
Status check_meaning(Context *context, const Parameters *parameters, const char *text, const Syntax *syntax);
