/* Text that is no number: comments and labels, and the cells that could be taken for them. */
#pragma once

#include "front/input/scanner.h"

/* The length of a rare kind of space at `ahead`, or of the quotes round an empty cell; or 0. */
size_t blank_length(Source *source, size_t ahead);

/* Whether a word is at `ahead`, perhaps in quotes, that is not the name of a function; and the same of a
 * string's start. */
bool at_word(Source *source, size_t ahead);
bool is_text(const char *word);

bool skip_rest_of_line(Source *source);

/* At a '#', or at a quote before one: steps to the end of a comment, or refuses an error cell. */
bool skip_comment(Scanner *scanner, bool follows_separator);

/* At a '#': whether it starts a word that a mark and more cells follow. */
bool at_hash_among_cells(Scanner *scanner);

/* At a '#' where a layout skips a cell: whether it starts that cell, and not a comment. */
bool at_skipped_hash(Scanner *scanner);

bool names_pile(const char *name, size_t length);

/* The length of a label at `ahead`, or 0. It starts a line where a pile is due: "n =" or "Pile:", or any name
 * before a list. */
size_t label_length(Scanner *scanner, size_t ahead);

/* False if there is none. */
bool skip_label(Scanner *scanner);

/* For the line ahead, which starts with a word: refuses it if it has an error cell or a missing value. */
bool check_for_lost_numbers(Scanner *scanner, const char *line);
