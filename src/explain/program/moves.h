/* The functions of a program that list the legal moves. */
#pragma once

#include "explain/program/writer.h"

/* Writes list_takes(), for a subtraction game with or without history, unless that has been done. */
void write_takes(Program *program, const Syntax *syntax);

/* Whether a move may leave far less than the pile, and so a search meets few of the smaller piles. */
bool takes_leap(const Syntax *syntax);

/* Writes list_moves(), which gives what each move leaves of one game's piles, under any rule. */
void write_moves(Program *program, const Syntax *syntax);
