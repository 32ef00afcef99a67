/* The ways to write a program. Each takes a complete certificate of the outcomes that the checker has
 * accepted. Where it doesn't apply, it writes nothing, and leaves `*is_written` false. */
#pragma once

#include "explain/program/writer.h"
#include "proof/certificate.h"

typedef Status ProgramMethod(Program *program, const Rule *rule, const Certificate *certificate,
                             bool *is_written);

ProgramMethod write_by_formula, write_by_short_table, write_by_replay, write_by_nim_values,
    write_by_long_table, write_by_automaton;
