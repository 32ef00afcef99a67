/* solve --emit: a program in place of the answers. */
#pragma once

#include "cli/options.h"

/* Fails the command if there is none. */
void emit_program(const Arguments *arguments);
