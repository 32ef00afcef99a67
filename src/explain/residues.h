/* The argument from the remainders of the moves, class by class. */
#pragma once

#include "analysis/rule.h"
#include "explain/wording.h"
#include "proof/certificate.h"

Status write_residue_proof(Context *context, Text *text, const Rule *rule, const Certificate *certificate);
