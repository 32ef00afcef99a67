/* The search for the simplest formula that fits a table. Nothing that it finds is proved.
 * docs/proofs/formulas.md tells how it works. */
#pragma once

#include "formulas/fit.h"

/* It replaces the fits. The rows are as they were afterwards. */
Status search_formula(Rows *rows, SearchPlan plan, Fits *fits);
