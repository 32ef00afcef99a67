/* A program that looks its answer up by the pile's remainder. */
#include <stdio.h>

#include "explain/program/helpers.h"
#include "explain/program/methods.h"
#include "explain/program/stretches.h"

/* A short table is better than any computing, and a long one must leave the program small enough. */
enum { FEW_MOVES = 300, FEW_OUTCOMES = 1200, MOST_MOVES = 12000, MOST_OUTCOMES = 50000 };

typedef struct {
    char text[32];
} ShortName;

static ShortName table_name(const PileStretches *stretches, size_t index) {
    ShortName name;
    const char *const kind = index % 2 ? "CYCLE" : "LISTED";
    (void)(stretches->count > 2
               ? snprintf(name.text, sizeof name.text, "%s_%u", kind, (unsigned)index / 2 + 1)
               : snprintf(name.text, sizeof name.text, "%s", kind));
    return name;
}

static uint64_t answer_at(const PileStretch *stretch, uint64_t remainder) {
    return stretch->answers[(remainder + stretch->period - mpz_fdiv_ui(stretch->start, stretch->period)) %
                            stretch->period];
}

static void write_moves(Program *program, const PileStretch *stretch, const char *name) {
    char text[64];
    (void)snprintf(text, sizeof text, "char *const %s[]", name);
    open_list(program, text, name);
    for (uint64_t remainder = 0; remainder < stretch->period; remainder++) {
        const uint64_t take = answer_at(stretch, remainder);
        (void)snprintf(text, sizeof text, program->is_python ? "%lu" : "\"%lu\"", take);
        write_item(program, take == NO_WINNING_MOVE ? in_language(program, (Snippet){"NULL", "None"}) : text);
    }
    close_list(program);
}

static Status write_outcomes(Program *program, const PileStretch *stretch, const char *name) {
    TEXT(letters);
    for (uint64_t remainder = 0; remainder < stretch->period; remainder++)
        text_add_string(&letters, answer_at(stretch, remainder) == NO_WINNING_MOVE ? "L" : "W");
    write_letters(program, name, text_string(&letters));
    return text_status(program->context, &letters);
}

static Status write_table(Program *program, const PileStretches *stretches, size_t index) {
    const PileStretch *const stretch = &stretches->items[index];
    TEXT(remark);
    text_add_string(&remark,
                    program->with_move ? "The first winning move" : "Who loses (L) and who wins (W)");
    if (index == 0)
        text_add(&remark, " for each pile below %lu.", stretch->period);
    else if (mpz_sgn(stretch->start))
        text_add(&remark, " by n mod %lu, from pile %s on.", stretch->period, SHOWN(stretch->start));
    else
        text_add(&remark, " by n mod %lu.", stretch->period);
    write_remark(program, text_string(&remark));
    if (program->with_move)
        write_moves(program, stretch, table_name(stretches, index).text);
    else
        TRY(write_outcomes(program, stretch, table_name(stretches, index).text));
    return text_status(program->context, &remark);
}

static void write_lookup(Program *program, const PileStretches *stretches, size_t index) {
    Text *const code = &program->code;
    if (index + 1 < stretches->count) {
        use_helper(program, HELPER_BELOW);
        write_code(program, "    if (below(pile, \"", "    if below(pile, \"");
        text_add_integer(code, stretches->items[index + 1].start);
        write_code(program, "\"))\n    ", "\"):\n    ");
    }
    text_add(code, "    return %s[", table_name(stretches, index).text);
    const uint64_t period = stretches->items[index].period;
    if (index == 0) {
        write_code(program, "atoi(pile)", "int(pile)");
    } else if (period == 1) {
        text_add_string(code, "0");
    } else {
        use_helper(program, HELPER_RESIDUE);
        text_add(code, "residue(pile, %lu)", period);
    }
    write_code(program, program->with_move ? "];\n" : "] == 'W';\n",
               program->with_move ? "]\n" : "] == \"W\"\n");
}

static void write_leaving(Program *program, const PileStretches *stretches) {
    ADD_NOTE(program, "From pile %s on, the first winning move leaves %lu.", SHOWN(stretches->items[1].start),
             stretches->left);
    use_helper(program, HELPER_LONG_INTEGERS);
    if (!stretches->left) {
        write_code(program, "    return pile;\n", "    return int(pile)\n");
        return;
    }
    use_helper(program, HELPER_MINUS);
    text_add(&program->code,
             program->is_python ? "    return int(pile) - %lu\n" : "    return minus(pile, \"%lu\");\n",
             stretches->left);
}

static Status write_stretches(Program *program, const PileStretches *stretches) {
    for (size_t i = 0; i < stretches->count; i++)
        if (stretches->items[i].period)
            TRY(write_table(program, stretches, i));
    open_solver(program, false);
    if (!stretches->ends_in_leaving && stretches->count == 2 && !stretches->items[0].period &&
        stretches->items[1].period == 1)
        write_code(program, "    (void)pile;\n", "");
    for (size_t i = 0; i < stretches->count; i++)
        if (stretches->items[i].period)
            write_lookup(program, stretches, i);
    if (stretches->ends_in_leaving)
        write_leaving(program, stretches);
    close_function(program);
    return OK;
}

static Status write_by_table(Program *program, const Rule *rule, const Certificate *certificate,
                             uint64_t most, bool *is_written) {
    if (program->with_move && rule_splits(rule))
        return OK;
    PileStretches stretches = {0};
    Status status = find_stretches(program->context, rule, certificate, program->with_move, most, &stretches);
    *is_written = status == OK && stretches.count;
    if (*is_written)
        status = write_stretches(program, &stretches);
    stretches_free(program->context, &stretches);
    return status;
}

Status write_by_short_table(Program *program, const Rule *rule, const Certificate *certificate,
                            bool *is_written) {
    return write_by_table(program, rule, certificate, program->with_move ? FEW_MOVES : FEW_OUTCOMES,
                          is_written);
}

Status write_by_long_table(Program *program, const Rule *rule, const Certificate *certificate,
                           bool *is_written) {
    return write_by_table(program, rule, certificate, program->with_move ? MOST_MOVES : MOST_OUTCOMES,
                          is_written);
}
