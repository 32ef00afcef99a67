/* What takeaway_guess() found in a table: for people, or as JSON. */
#pragma once

#include "front/input/table/table.h"

/* Each ends its last line. */
void put_conjectures(Buffer *buffer, const takeaway_report *report, const ResultTable *table);
void put_conjectures_json(Buffer *buffer, const takeaway_report *report, const ResultTable *table);
