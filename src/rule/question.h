/* What is asked about a pile: a quantity, under a convention. */
#pragma once

#include "base/context.h"

/* In normal play the player with no move loses; in misère play that player wins. */
typedef enum { CONVENTION_NORMAL, CONVENTION_MISERE } Convention;

/* An outcome is written as a value too: 0 loses and 1 wins. Misère play has no nim-values. */
typedef enum { QUANTITY_OUTCOME, QUANTITY_NIM_VALUE } Quantity;

typedef struct {
    Convention convention;
    Quantity quantity;
} Question;

#define NORMAL_OUTCOMES ((Question){CONVENTION_NORMAL, QUANTITY_OUTCOME})
#define MISERE_OUTCOMES ((Question){CONVENTION_MISERE, QUANTITY_OUTCOME})
#define NIM_VALUES ((Question){CONVENTION_NORMAL, QUANTITY_NIM_VALUE})

static inline bool is_misere(Question question) {
    return question.convention == CONVENTION_MISERE;
}

static inline bool asks_values(Question question) {
    return question.quantity == QUANTITY_NIM_VALUE;
}

static inline bool asks_normal_outcomes(Question question) {
    return !is_misere(question) && question.quantity == QUANTITY_OUTCOME;
}

static inline Question outcomes_under(Convention convention) {
    return (Question){convention, QUANTITY_OUTCOME};
}

/* A pile's value, from the least value that none of its moves reaches. */
static inline uint32_t value_from_mex(Question question, uint32_t mex, bool can_move) {
    return asks_values(question) ? mex : (uint32_t)(mex > 0) | (is_misere(question) && !can_move);
}

/* The questions that have answers are numbered, for arrays. */
enum { QUESTION_COUNT = 3 };

static inline size_t question_index(Question question) {
    return is_misere(question) ? 1 : asks_values(question) ? 2 : 0;
}

static inline Question question_at(size_t index) {
    return (const Question[QUESTION_COUNT]){NORMAL_OUTCOMES, MISERE_OUTCOMES, NIM_VALUES}[index];
}
