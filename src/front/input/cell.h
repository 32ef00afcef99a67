/* What programs write in a cell where they have no number. Each function looks at how the text starts. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* No error cell needs more text than this to be known. */
enum { LONGEST_ERROR_CELL = 64 };

/* The bytes before the first separator, quote or bracket. */
size_t word_length(const char *text);

/* A spreadsheet's error, such as #DIV/0! or Err:502. `follows_separator` is whether a ',' or a ';' stands
 * just before the text. */
bool is_error_cell(const char *text, bool follows_separator);

/* Whether the word is in the list, in either case. A space follows each of the list's. */
bool is_among_words(const char *list, const char *word, size_t length);

/* NaN, NA, null and their like. */
bool is_missing_value(const char *text);
