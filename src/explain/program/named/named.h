/* A program's methods for the theorems whose code is written out in the templates. */
#pragma once

#include "explain/program/plan.h"
#include "explain/program/ranges.h"

ProgramMethod by_levine, by_greedy_sums, by_named_game;

/* Takes over what a theorem asks of the parameters. False if that fails whatever the input. */
static inline bool set_domain(Program *program, ProgramPlan *plan, Expr *condition) {
    plan->domain = store_keep(&program->store, condition);
    INTEGER(holds);
    return plan->domain && (!fixed_value(program, plan->domain, holds) || mpz_sgn(holds));
}
