/* Rules whose moves are the same everywhere: a move takes the same amounts from any position that has enough.
 */
#pragma once

#include "rule/arrows/forms.h"

/* Whether the forms are seen to be so. `until` isn't looked at. */
bool moves_are_translations(MoveForms *forms);

/* Whether the form takes k times some amounts, for each k from 1 on, and is nothing else. `amounts` gets
 * those of its first two changes; it may have no more. */
bool form_is_ray(MoveForms *forms, const MoveForm *form, int64_t amounts[2]);
