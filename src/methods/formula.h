/* Short formulas for a stored period, as a person would write them. */
#pragma once

#include "proof/certificate.h"

/* Leaves `*formula` NULL if none is short. It is the caller's to free, on failure too. */
Status fit_formula(Context *context, const Pattern *pattern, Question question, Expr **formula);
