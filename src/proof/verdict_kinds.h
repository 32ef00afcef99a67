/* The one way to make a verdict. No file outside proof/ includes this. */
#pragma once

#include "proof/verdict.h"

const Verdict *verdict_of_kind(takeaway_verdict kind);
