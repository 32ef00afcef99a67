/* The checker, which alone says that something is proved. It knows nothing of how a certificate was found. */
#pragma once

#include "proof/check.h"

/* OK if it accepts the certificate as true of the game, and `check` then says what that still rests on;
 * REJECTED if it doesn't. */
Status check_certificate(Check *check, Definition game, const Certificate *certificate);
