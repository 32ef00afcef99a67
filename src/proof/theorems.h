/* What each theorem and each reduction says. docs/proofs.md proves them. */
#pragma once

#include "proof/certificate.h"

/* The shapes that have a closed form, in normal play. */
enum {
    THEOREM_SHAPES = SHAPES(SHAPE_RANGE) | SHAPES(SHAPE_ENDLESS_RANGE) | SHAPES(SHAPE_PAIR) |
                     SHAPES(SHAPE_ONE_TWO_K) | SHAPES(SHAPE_POWERS) | SHAPES(SHAPE_HALVES) |
                     SHAPES(SHAPE_PROPER_DIVISORS) | SHAPES(SHAPE_LASKER),
};

/* The least period of a form whose outcomes and nim-values both repeat from pile 0; 0 for any other. */
void theorem_period(const Shape *shape, mpz_ptr period);

/* Fills in the empty pattern of a certificate that rests on a theorem, a scaling or a misère shift. */
Status derive_pattern(Context *context, Certificate *certificate);
