/* A certificate as the part of a program that solves one pile. */
#pragma once

#include "base/text.h"
#include "proof/certificate.h"

/* The certificate is of the outcomes, complete, and accepted by the checker. Its strategy is still open. */
Status write_program(Context *context, Text *source, const Certificate *certificate,
                     takeaway_language language, bool with_move);
