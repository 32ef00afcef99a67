/* A program that finds a move in an octal game from the nim-values. */
#include "explain/program/digits/solver.h"
#include "proof/arguments.h"

/* Each takes at least three characters. */
enum { MOST_VALUES = MOST_PROGRAM_BYTES / 3 };

Status write_by_nim_values(Program *program, const Rule *rule, const Certificate *certificate) {
    if (certificate->argument != ARGUMENT_ZERO_VALUES || !program->with_move)
        return OK;
    const Pattern *const pattern = &certificate->inner->pattern;
    if (!pattern->values || pattern_length(pattern) > MOST_VALUES)
        return OK;
    const WordPattern values = pattern_in_words(pattern);
    TEXT(code);
    for (size_t amount = 0; amount < rule->syntax->digit_count; amount++)
        text_add_word(&code, rule->syntax->digits[amount]);
    set_letters(program, "octal_code", &code);
    set_word(&program->filler, "preperiod", values.preperiod);
    Text *const list = hole(&program->filler, "nim_values");
    for (uint64_t pile = 0; pile < values.preperiod + values.period; pile++)
        text_add_word(next_item(list), values.values[pile]);
    /* From this floor on, every first split leaves its larger part in the period. */
    set_stand_in(program, guy_smith_piles(rule->syntax, values.preperiod, values.period), values.period);
    add_functions(program, "octal");
    return OK;
}
