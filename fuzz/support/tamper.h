/* Small changes to a certificate. */
#pragma once

#include "support/harness.h"

typedef enum {
    TAMPER_VALUE,
    TAMPER_SHORTER_PREPERIOD,
    TAMPER_LONGER_PREPERIOD,
    TAMPER_SHORTER_PERIOD,
    TAMPER_DOUBLE_PERIOD,
    TAMPER_RISE,
    TAMPER_LIMIT,
    TAMPER_FORMULA,
    TAMPER_CONSTANT,
    TAMPER_QUESTION,
    TAMPER_INNARDS, /* of an automaton, of rising values, or of a table with jumps */
    TAMPERING_COUNT,
} Tampering;

/* `place` chooses among the values. False, with nothing changed, if the certificate has no such part. */
bool tamper(Context *context, Certificate *certificate, Tampering tampering, uint32_t place);
