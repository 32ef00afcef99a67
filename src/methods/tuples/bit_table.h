/* Outcomes under a rule whose moves are cones, 64 positions to a word. */
#pragma once

#include "methods/tuples/cones.h"
#include "rule/question.h"

/* Fills in a new array of losing bits. The table's box has rows of whole words, and the cones are for that
 * box. */
Status fill_bit_table(MoveForms *forms, MoveLines *lines, const Cones *cones, Convention convention,
                      TupleTable *table);
