#include "explain/program/program.h"

#include "analysis/quotient.h"
#include "explain/certificate.h"
#include "explain/program/helpers.h"
#include "explain/program/methods.h"
#include "expr/print.h"

enum { LONGEST_QUOTED_FORMULA = 120 };

static ProgramMethod write_by_scaling;

/* In the order in which they are tried. */
static ProgramMethod *const methods[] = {
    write_by_formula,     /* a closed form */
    write_by_short_table, /* a short period, or a few of them between zones */
    write_by_nim_values,  /* the move in an octal game */
    write_by_scaling,     /* moves with a common factor, from the game without it */
    write_by_replay,      /* a long period of finitely many moves */
    write_by_long_table,  /* any other period that fits */
    write_by_automaton,   /* digits in some base, and moves that have no bound */
};

static void clear_code(Program *program) {
    text_free(&program->notes);
    text_free(&program->code);
    program->helpers = 0;
}

/* A method that writes too much gives way to the next. */
static Status write_by_any_method(Program *program, const Rule *rule, const Certificate *certificate,
                                  bool *is_written) {
    *is_written = false;
    for (size_t i = 0; !*is_written && i < COUNT_OF(methods); i++) {
        clear_code(program);
        TRY(methods[i](program, rule, certificate, is_written));
        TRY(text_status(program->context, &program->code));
        *is_written = *is_written && program->code.length <= MOST_PROGRAM_BYTES;
    }
    return OK;
}

/* `shift` is the least move in misère play, and else NULL. */
static void write_scaled_call(Program *program, mpz_srcptr factor, mpz_srcptr shift) {
    use_helper(program, HELPER_LONG_INTEGERS);
    use_helper(program, HELPER_OVER);
    write_code(program, "", "\n");
    write_remark(program, "So much for the smaller game. Each real move is FACTOR times as large.");
    write_long_number(program, "FACTOR", factor);
    if (shift)
        write_long_number(program, "LEAST_MOVE", shift);
    open_solver(program, false);
    write_code(program, "    const char *n = pile;\n", "    n = int(pile)\n");
    if (shift) {
        use_helper(program, HELPER_MINUS);
        write_code(program, "    if (below(n, LEAST_MOVE))\n        return ",
                   "    if n < LEAST_MOVE:\n        return ");
        write_code(program, program->with_move ? "\"0\"" : "true", program->with_move ? "0" : "True");
        write_code(program, ";\n    n = minus(n, LEAST_MOVE);\n", "\n    n -= LEAST_MOVE\n");
    }
    if (program->with_move) {
        use_helper(program, HELPER_TIMES);
        write_code(program,
                   "    const char *take = smaller_first_move(over(n, FACTOR));\n"
                   "    return take ? times(take, FACTOR) : NULL;\n",
                   "    take = smaller_first_move(str(n // FACTOR))\n"
                   "    return None if take is None else take * FACTOR\n");
    } else {
        write_code(program, "    return smaller_wins(over(n, FACTOR));\n",
                   "    return smaller_wins(str(n // FACTOR))\n");
    }
    close_function(program);
}

static Status write_by_scaling(Program *program, const Rule *rule, const Certificate *certificate,
                               bool *is_written) {
    const bool is_shifted = certificate->argument == ARGUMENT_MISERE_SHIFT;
    const Certificate *const scaled = is_shifted ? certificate->inner : certificate;
    if (program->is_inner || scaled->argument != ARGUMENT_SCALING ||
        mpz_sizeinbase(certificate->constant, 10) > MOST_PROGRAM_BYTES)
        return OK;
    program->is_inner = true;
    Rule smaller;
    rule_init(&smaller);
    Status status = rule_divide(program->context, rule, scaled->constant, &smaller);
    if (status == OK)
        status = write_by_any_method(program, &smaller, scaled->inner, is_written);
    rule_free(program->context, &smaller);
    program->is_inner = false;
    if (status == OK && *is_written)
        write_scaled_call(program, scaled->constant, is_shifted ? certificate->constant : NULL);
    return status;
}

static Status write_opening(const Program *program, Text *source, const Rule *rule,
                            const Certificate *certificate) {
    TEXT(formula);
    TEXT(comment);
    if (certificate->pattern.formula)
        expr_print(certificate->pattern.formula, &formula);
    if (formula.length && formula.length <= LONGEST_QUOTED_FORMULA)
        text_add(&comment, "Pile n loses just when %s.\n\n", text_string(&formula));
    TRY(write_summary(program->context, &comment, rule, certificate));
    if (program->notes.length)
        text_add(&comment, " %s", text_string(&program->notes));
    start_paragraph(&comment);
    text_add_string(&comment, "A pile comes as its decimal digits, with no leading zeros.");
    if (program->with_move && is_misere(certificate->question))
        text_add_string(&comment, " One that wins by having no move takes 0.");
    write_comment(program, source, text_string(&comment));
    TRY(text_status(program->context, &formula));
    TRY(text_status(program->context, &program->notes));
    return text_status(program->context, &comment);
}

static Status write_whole(Program *program, Text *source, const SolvedGame *game, bool *is_written) {
    TRY(write_by_any_method(program, game->rule, game->certificate, is_written));
    if (!*is_written)
        return OK;
    TRY(write_opening(program, source, game->rule, game->certificate));
    write_helpers(program, source);
    text_add_string(source, text_string(&program->code));
    return OK;
}

Status write_program(Context *context, Text *source, const SolvedGame *game, takeaway_language language,
                     bool with_move, bool *is_written) {
    Program program = {context, game->automaton, language == TAKEAWAY_PYTHON, .with_move = with_move};
    const Status status = write_whole(&program, source, game, is_written);
    clear_code(&program);
    return status;
}
