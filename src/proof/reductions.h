/* What a scaling or a misère shift makes of the inner game's pattern. docs/proofs.md proves both. */
#pragma once

#include "proof/certificate.h"

/* Fills in the empty pattern of a certificate that has one of those two arguments. */
Status derive_pattern(Context *context, Certificate *certificate);
