/* An analysis or a verdict, as text fields. */
#pragma once

#include "base/text.h"

struct takeaway_report {
    Context *context;
    Text fields[TAKEAWAY_SOURCE + 1];
};
