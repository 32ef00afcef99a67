/* A layout's parameters, as a rule comes to know them. */
#pragma once

#include "formats/layout.h"
#include "takeaway.h"

/* Declares each parameter, so that the rule may name it. */
takeaway_status layout_declare(const Layout *layout, takeaway_context *context);
