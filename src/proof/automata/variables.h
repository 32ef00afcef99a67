/* The condition that something holds for some value of a variable. */
#pragma once

#include "proof/automata/terms.h"

/* For an EXPR_SOME. */
ConditionTranslator translate_some;
