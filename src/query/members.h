/* A few small members of a family, with several values of each parameter. */
#pragma once

#include "formulas/rows.h"
#include "query/points.h"

enum { MOST_SAMPLED_PARAMETERS = 6 };

/* The member's parameters are bound, and have these values. */
typedef Status FamilyVisitor(void *data, const int64_t *values);

/* About so many, the least first. It passes over those with a value too large for a table. The family starts
 * over. */
Status visit_members(takeaway_family *family, uint64_t most, FamilyVisitor *visit, void *data);

Status add_parameter_columns(const takeaway_family *family, Rows *rows);

/* How many piles show a member's pattern, where each of its periods is a few times its parameters. */
uint64_t piles_for_member(const takeaway_family *family, const int64_t *values, uint64_t periods);
