/* The words in which people give an outcome, and the names that they give to columns. Case never counts. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* A table keeps to one kind of result, so that a word with another meaning, such as N for "no", is noticed.
 */
typedef enum {
    RESULT_NUMBER,
    RESULT_W_OR_L,
    RESULT_N_OR_P,
    RESULT_VERB,   /* wins, losing */
    RESULT_PLAYER, /* first, Bob */
    RESULT_TRUTH,  /* true, no */
} ResultKind;

/* False if the word is no outcome. `wins` is for the player to move. */
bool find_outcome(const char *word, size_t length, ResultKind *kind, bool *wins);

/* "sg" or "nim-value"; and those, or "winner" or "result". */
bool names_value(const char *name);
bool names_result(const char *name);

/* "piles" or "state". */
bool names_list(const char *name);

/* Whether a "true" under this name is a loss for the player to move, as under "is_losing" or "secondWins". */
bool names_loss(const char *name);

/* Whether a claim can use it: a letter, and perhaps a few digits. */
bool is_variable(const char *name, size_t length);
