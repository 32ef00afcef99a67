/* Whether a claim holds at every position of so many piles. As in proof/verdict.h, the verdict starts open,
 * and each function moves it on only by an argument that it has checked. Positions are in the order of
 * proof/automata/least.h. */
#pragma once

#include "proof/verdict.h"

typedef enum {
    BY_POSITIONS, /* a method's value at the counterexample */
    BY_CERTIFICATE,
    BY_NIM_VALUES,   /* of one pile, in a sum */
    BY_OWN_AUTOMATA, /* an induction on the claim itself */
    BY_OWN_ARITHMETIC,
    BY_LEMMA, /* a formula that such an induction proved */
} TupleGrounds;

/* Starts zeroed, but for the first seven. */
typedef struct {
    Context *context;
    Definition game;
    size_t piles;
    Question question;
    const Expr *claim;         /* from parse_about_piles(); or NULL, to ask whether some pattern is proved */
    const Integers *arguments; /* of the claim */
    PositionValues values;     /* a method's */

    const Verdict *verdict;
    TupleGrounds grounds;
    Numeration numeration;   /* of the automata, if the grounds have any */
    uint64_t next_total;     /* the claim has been tried at every position with a smaller total */
    Integers counterexample; /* the least */
} TupleDecision;

void tuple_decision_clear(TupleDecision *decision);

/* Tries the positions by their total, as far as `last`, until it has tried `most` of them. That can refute a
 * claim but not prove it. If one contradicts a proof, that is REJECTED. */
Status decide_by_positions(TupleDecision *decision, uint64_t last, uint64_t most);

/* Each does nothing unless the verdict is open, and may be undecided. The last two are for a claim that
 * gives_every_value(). */
Status decide_by_tuple_certificate(TupleDecision *decision, const TupleCertificate *certificate);
Status decide_by_nim_values(TupleDecision *decision, const Check *of_one_pile);
Status decide_by_own_automata(TupleDecision *decision, const Descent *descent, Numeration numeration);
Status decide_by_own_arithmetic(TupleDecision *decision, const Descent *descent);

/* As decide_by_lemma(), for a lemma that isn't the claim. */
Status decide_by_tuple_lemma(TupleDecision *decision, const Expr *lemma, const Descent *descent,
                             Numeration numeration);

/* Go through the positions with one total, in order. The second is false after the last. */
Status first_with_total(const TupleDecision *self, uint64_t total, Integers *piles);
bool next_with_total(Integers *piles);
