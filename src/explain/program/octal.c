/* A program that finds a move in an octal game from the nim-values. */
#include "explain/program/helpers.h"
#include "explain/program/methods.h"
#include "proof/guy_smith.h"

/* Each takes at least three characters. */
enum { MOST_VALUES = MOST_PROGRAM_BYTES / 3 };

static const Snippet value = {
    "static int value(long long n) {\n"
    "    return VALUES[n < PREPERIOD ? n : PREPERIOD + (n - PREPERIOD) % PERIOD];\n"
    "}\n",
    "def value(n):\n"
    "    return VALUES[n if n < PREPERIOD else PREPERIOD + (n - PREPERIOD) % PERIOD]\n"};

static const Snippet search = {"    long long n = stand_in(pile);\n"
                               "    *split = \"0\";\n"
                               "    for (int take = 0; value(n) && take <= n && CODE[take]; take++) {\n"
                               "        int digit = CODE[take] - '0';\n"
                               "        long long left = n - take;\n"
                               "        if ((digit & (left ? 2 : 1)) && value(left) == 0)\n"
                               "            return numeral(take);\n"
                               "        for (long long part = 1; (digit & 4) && part <= left / 2; part++)\n"
                               "            if (value(part) == value(left - part)) {\n"
                               "                *split = numeral(part);\n"
                               "                return numeral(take);\n"
                               "            }\n"
                               "    }\n"
                               "    return NULL;\n",
                               "    n = stand_in(pile)\n"
                               "    if value(n) == 0:\n"
                               "        return None\n"
                               "    for take, digit in enumerate(map(int, CODE[:n + 1])):\n"
                               "        left = n - take\n"
                               "        if digit & (2 if left else 1) and value(left) == 0:\n"
                               "            return take, 0\n"
                               "        if digit & 4:\n"
                               "            for part in range(1, left // 2 + 1):\n"
                               "                if value(part) == value(left - part):\n"
                               "                    return take, part\n"};

Status write_by_nim_values(Program *program, const Rule *rule, const Certificate *certificate,
                           bool *is_written) {
    if (certificate->argument != ARGUMENT_ZERO_VALUES || !program->with_move)
        return OK;
    const Pattern *const pattern = &certificate->inner->pattern;
    *is_written = pattern->values && pattern_length(pattern) <= MOST_VALUES;
    if (!*is_written)
        return OK;
    const WordPattern values = pattern_in_words(pattern);
    ADD_NOTE(program, "A winning move leaves one pile of value 0, or two of equal value.");
    use_helper(program, HELPER_NUMERAL);
    TEXT(code);
    for (size_t amount = 0; amount < rule->syntax->digit_count; amount++)
        text_add_word(&code, rule->syntax->digits[amount]);
    write_remark(program,
                 "For each amount from 0, what taking it may leave: nothing (1), one pile (2), two (4).");
    write_letters(program, "CODE", text_string(&code));
    write_remark(program, "The nim-values of the preperiod, and of one period.");
    write_constant(program, "PREPERIOD", values.preperiod);
    open_list(program, "int VALUES[]", "VALUES");
    for (uint64_t pile = 0; pile < values.preperiod + values.period; pile++)
        write_word_item(program, values.values[pile]);
    close_list(program);
    /* From this floor on, every first split leaves its larger part in the period. */
    write_stand_in(program, guy_smith_piles(rule, values.preperiod, values.period), values.period);
    start_function(program, &program->code);
    write_code(program, value.c, value.python);
    open_solver(program, true);
    write_code(program, search.c, search.python);
    close_function(program);
    return text_status(program->context, &code);
}
