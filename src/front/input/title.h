/* The lines before the first number: which are a title or a header, and which hold numbers that were meant.
 */
#pragma once

#include "front/input/scanner.h"

/* At the start of a line: steps to its end and records it, if it is a title. False on a fault. */
bool skip_title(Scanner *scanner);
