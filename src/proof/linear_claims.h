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
} LinearClaim;

/* For one rule: either the claim is proved, or it holds below `pile`, whose true value is `value`. */
Status decide_linear_claim(const LinearClaim *claim, bool *is_proved, mpz_ptr pile, mpz_ptr value);

/* Here the claim is a condition on the pile and on `take`, and the game is ignored. Whether some pile
 * satisfies it with each `take` from 1 to `last`. */
Status each_take_has_pile(const LinearClaim *claim, mpz_srcptr last, bool *each_has);

/* `point` has a value for each varying parameter, and is an exception unless the claim is proved there. The
 * visitor may change the claim's arguments. */
typedef Status PointVisitor(void *data, const Integers *point, bool is_exception, bool *goes_on);

/* Visits the least point of the domain, and then in order each at which the claim isn't proved. So it is
 * proved at every point that was passed over. */
Status visit_unproved_points(const LinearClaim *claim, PointVisitor *visit, void *data);

/* For a condition on the variables of so many places (rule/relation.h): the least position that satisfies it,
 * by total and then by each pile; or no piles, if there is none. */
Status least_linear_solution(Context *context, const Expr *condition, size_t piles, Integers *least);
