/* Legal moves in one pile of any size, for every rule but Wythoff's game and Fibonacci Nim. */
#pragma once

#include "game/rule.h"

/* Bad input, with the reason, unless the rule allows the move. The move fits in the pile. */
Status rule_check_move(Context *context, const Rule *rule, mpz_srcptr pile, const Move *move);

Status rule_first_move(Context *context, const Rule *rule, mpz_srcptr pile, Move *move, bool *found);

/* For a search that can't tell whether `amount` belongs to a set. */
Status unknown_member(Context *context, mpz_srcptr amount);
