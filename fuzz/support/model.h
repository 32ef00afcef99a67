/* An oracle for piles of any size that calls nothing in the library. It draws a rule as data, writes it as
 * text, and solves it by a table and a period of its own, or by the theorems in docs/proofs.md. */
#pragma once

#include "support/harness.h"

typedef enum {
    MODEL_RANGE,
    MODEL_ENDLESS,
    MODEL_PAIR,
    MODEL_ONE_TWO_K,
    MODEL_POWERS,
    MODEL_HALVES,
    MODEL_MULTIPLES, /* small amounts, each times a */
    MODEL_CLAUSES,   /* small amounts, by n mod a, or by whether n is below b */
    MODEL_OCTAL,
} ModelKind;

enum {
    MODEL_PILES = 6000,
    MODEL_OCTAL_PILES = 500,
    MODEL_MOVES = 3,
    MODEL_DIGITS = 110,
    MODEL_MOST_PILES = 3
};

typedef struct {
    ModelKind kind;
    bool misere;
    Buffer rule; /* it may read the parameters a and b */
    mpz_t a, b;

    uint32_t amounts[3][MODEL_MOVES]; /* by clause, in rising order */
    uint8_t digits[MODEL_DIGITS];     /* of an octal code, by amount */
    uint32_t largest_amount;

    /* Where there is a table: its last `period` entries repeat for ever. */
    uint32_t count, period;
    uint8_t values[MODEL_PILES], misere_wins[MODEL_PILES];
} Model;

/* False, with a skip noted, if the model finds no period. Free it either way. */
bool model_draw(Input *input, Model *model);
void model_free(Model *model);

/* Gives one of the parameters another value. False as above. */
bool model_redraw_parameter(Input *input, Model *model);

/* Whether the model can tell who wins several piles. */
static inline bool model_adds_piles(const Model *model) {
    return !model->misere || (model->kind != MODEL_CLAUSES && model->kind != MODEL_HALVES);
}

/* A pile that leans to the edges of words, and to the rule's own constants. */
void model_draw_pile(Input *input, const Model *model, mpz_ptr pile);

/* Fills the table, if the model has one. False if it shows no period. */
bool model_solve(Model *model);

/* In normal play. */
void model_value(const Model *model, mpz_srcptr pile, mpz_ptr value);

/* Writes "0" for a loss; else "1", and the first winning move as " PILE TAKE SPLIT" if there is one. */
void model_answer(const Model *model, const mpz_t *piles, size_t count, Buffer *answer);

bool model_pile_wins(const Model *model, mpz_srcptr pile);
