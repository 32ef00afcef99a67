/* Text that is no number: comments, labels and titles, and the cells that could be taken for them. */
#pragma once

#include "cli/input/scanner.h"

/* At a '#', or at a quote before one: steps to the end of a comment, or refuses an error cell. */
bool skip_comment(Scanner *scanner, bool follows_separator);

/* Whether a word is ahead, perhaps in quotes, that is not the name of a function. */
bool at_word(Source *source);

/* At a word: steps over "n =" or "pile =" before piles, or any "name =" before a list. False if it
 * is none. */
bool skip_label(Scanner *scanner);

/* At a word: steps to the end of a title and records it, or refuses a row of data that lacks a number. */
bool skip_title(Scanner *scanner);
