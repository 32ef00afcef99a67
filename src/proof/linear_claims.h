/* Claims in linear arithmetic, decided with no table and for many values of the parameters at once.
 * docs/proofs.md gives the argument. What is beyond it, or beyond a build without isl, is undecided. */
#pragma once

#include "rule/question.h"
#include "rule/syntax.h"

typedef struct {
    Context *context;
    Definition game;
    Question question;
    const Expr *claim;
    const Integers *arguments; /* of the claim, and those of the game among them */
    uint64_t varying;          /* a bit for each parameter whose argument is ignored */
    const Expr *domain;        /* the condition that those satisfy; NULL if there are none */
    /* Optional: a constant by which the claim divides the pile, to be treated as one that varies. That is
       much quicker for a huge one, but then only a proof means anything, and a failure doesn't. */
    mpz_srcptr modulus;
    bool is_brief; /* it gets a few of the usual operations, as a guess deserves */
} LinearClaim;

/* For one rule: either the claim is proved, or it holds below `pile`, whose true value is `value`. */
Status decide_linear_claim(const LinearClaim *claim, bool *is_proved, mpz_ptr pile, mpz_ptr value);

/* What can be said to people of a claim that is proved, and gives every value. */
typedef enum {
    ADVICE_MOVES, /* the moves that satisfy a condition are enough to reach each smaller value, or a loss */
    ADVICE_GAPS, /* any two positions of one value, or that both lose, differ as it says; but no move from one
                    does */
} AdviceKind;

/* For a family. The condition reads the pile, `take` and the parameters, and `value` for the value to be
 * left. */
Status check_linear_advice(const LinearClaim *claim, AdviceKind kind, const Expr *condition, bool *holds);

/* Here the claim is a condition on the pile and on `take`, and the game is ignored. Whether some pile
 * satisfies it with each `take` from 1 to `last`. */
Status each_take_has_pile(const LinearClaim *claim, mpz_srcptr last, bool *each_has);

/* `point` has a value for each varying parameter, and is an exception unless the claim is proved there. The
 * visitor may change the claim's arguments. */
typedef Status PointVisitor(void *data, const Integers *point, bool is_exception, bool *goes_on);

/* Visits the least point of the domain, and then in order each at which the claim isn't proved. So it is
 * proved at every point that was passed over. */
Status visit_unproved_points(const LinearClaim *claim, PointVisitor *visit, void *data);

typedef enum { BY_TOTAL_FIRST, BY_EACH_PILE } SolutionOrder;

/* For a condition on the variables of so many places (rule/relation.h): the least position that satisfies it;
 * or no piles, if there is none. */
Status least_linear_solution(Context *context, const Expr *condition, size_t piles, SolutionOrder order,
                             Integers *least);
