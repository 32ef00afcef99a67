/* Each pile's outcome in every state of memory, until a window as long as the largest move repeats. */
#pragma once

#include "rule/question.h"
#include "rule/state_graph.h"

/* Starts zeroed, but for the first two. */
typedef struct {
    States states;
    Convention convention;
    uint64_t *rows; /* by pile: a bit for each state that wins */
    size_t row_words;
    uint64_t count;
    uint32_t
        *next_win;   /* by turn and place: the first place from it on whose move wins from the pile in hand */
    uint64_t start;  /* the window below this pile is the one looked for */
    uint64_t period; /* after which it repeats; 0 until that is seen */
} StateTable;

void state_table_clear(StateTable *table);

/* Starts again with the states that the opening and `other` lead to, unless those have no bound. */
Status state_table_restart(StateTable *table, Memory other);

/* The row that stands for the pile. With a NULL pile it only finds the period. */
Status state_table_reach(StateTable *table, mpz_srcptr pile, uint64_t *row);

static inline bool state_table_wins(const StateTable *table, uint64_t row, uint32_t state) {
    return table->rows[row * table->row_words + state / 64] >> state % 64 & 1;
}
