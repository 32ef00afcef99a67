/* Rules with history, as prose. With `in_full`, an argument gives its proof too. */
#pragma once

#include "analysis/rule.h"
#include "explain/wording.h"
#include "proof/certificate.h"

Status write_states_argument(Context *context, Text *text, const Rule *rule, const Certificate *certificate,
                             bool in_full);

/* What a state of history is, as in "each last move". */
const char *history_name(const Rule *rule);
