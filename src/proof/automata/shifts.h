/* Products, quotients and remainders with a power of 2 that varies. */
#pragma once

#include "proof/automata/respelling.h"

/* It is refused unless the divisor, or one factor, is a power of 2 all over the domain. */
PartTranslator translate_shift;
