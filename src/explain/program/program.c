#include "explain/program/program.h"

#include <string.h>

#include "analysis/quotient.h"
#include "explain/certificate.h"
#include "explain/program/writer.h"
#include "explain/wording.h"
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

/* Sets what any template may read. */
static void describe_game(Program *program, const Rule *rule, Question question) {
    Filler *const filler = &program->filler;
    set_flag(filler, "with_move", program->with_move);
    set_flag(filler, "splits", program->with_move && rule_splits(rule));
    set_flag(filler, "misere", is_misere(question));
    set_string(filler, "stuck", wins_or_loses(is_misere(question)));
    text_add(emptied_hole(filler, "solver"), "%s%s", program->is_inner ? "smaller_" : "",
             program->with_move ? "first_move" : "wins");
}

/* A method that writes too much gives way to the next. If all do, the hole "code" is left empty. */
static Status write_by_any_method(Program *program, const Rule *rule, const Certificate *certificate) {
    Filler *const filler = &program->filler;
    for (size_t i = 0; i < COUNT_OF(methods); i++) {
        describe_game(program, rule, certificate->question);
        TRY(methods[i](program, rule, certificate));
        TRY(filler_status(program->context, filler));
        const size_t length = hole(filler, "code")->length;
        if (length && length + hole(filler, "helpers")->length <= MOST_PROGRAM_BYTES)
            break;
        filler_clear(filler);
    }
    return OK;
}

static Status write_smaller_game(Program *program, const Rule *rule, const Certificate *scaled) {
    Rule smaller;
    rule_init(&smaller);
    Status status = rule_divide(program->context, rule, scaled->constant, &smaller);
    program->is_inner = true;
    if (status == OK)
        status = write_by_any_method(program, &smaller, scaled->inner);
    program->is_inner = false;
    rule_free(program->context, &smaller);
    return status;
}

static Status write_by_scaling(Program *program, const Rule *rule, const Certificate *certificate) {
    Filler *const filler = &program->filler;
    const bool is_shifted = certificate->argument == ARGUMENT_MISERE_SHIFT;
    const Certificate *const scaled = is_shifted ? certificate->inner : certificate;
    if (program->is_inner || scaled->argument != ARGUMENT_SCALING ||
        mpz_sizeinbase(certificate->constant, 10) > MOST_PROGRAM_BYTES)
        return OK;
    TRY(write_smaller_game(program, rule, scaled));
    if (!hole(filler, "code")->length)
        return OK;
    describe_game(program, rule, certificate->question);
    write_numeral(program, hole(filler, "factor"), scaled->constant);
    Text *const least_move = hole(filler, "least_move");
    if (is_shifted)
        write_numeral(program, least_move, certificate->constant);
    write_solver(program, "scaled");
    return OK;
}

/* Sets a hole to any text, so that it stays within a comment and in ASCII, which some judges insist on. Only
 * `paragraphs` may have several lines. */
static void set_comment(Filler *filler, const char *name, const char *text, bool paragraphs) {
    static const char accented[] = "è"; /* as in misère */
    Text *const comment = emptied_hole(filler, name);
    for (const char *at = text; *at; at++) {
        const unsigned char byte = (unsigned char)*at;
        if (strncmp(at, accented, strlen(accented)) == 0) {
            text_add_string(comment, "e");
            at += strlen(accented) - 1;
        } else if (byte <= ' ') {
            text_add_string(comment, !paragraphs ? " " : byte == '\n' ? "\n" : SOFT_SPACE);
        } else {
            text_add(comment, byte <= '~' ? "%c" : "<%02X>", byte);
        }
        /* These would end a comment in C, nest one, or start a trigraph. */
        if (strncmp(at, "*/", 2) == 0 || strncmp(at, "/*", 2) == 0 || strncmp(at, "??", 2) == 0)
            text_add_string(comment, " ");
    }
}

/* The opening comment: the pattern, and why it holds. */
static Status describe_pattern(Program *program, const SolvedGame *game) {
    const Certificate *const certificate = game->certificate;
    TEXT(formula);
    TEXT(about);
    if (certificate->pattern.formula)
        expr_print(certificate->pattern.formula, &formula);
    if (formula.length && formula.length <= LONGEST_QUOTED_FORMULA)
        text_add(&about, "Pile n loses just when %s.\n\n", text_string(&formula));
    TRY(write_summary(program->context, &about, game->rule, certificate));
    start_paragraph(&about);
    text_add_string(&about, "A pile comes as its decimal digits, with no leading zeros.");
    if (program->with_move && is_misere(certificate->question))
        text_add_string(&about, " One that wins by having no move takes 0.");
    set_comment(&program->filler, "about", text_string(&about), true);
    TRY(text_status(program->context, &formula));
    return text_status(program->context, &about);
}

static Status write_file(Program *program, const SolvedGame *game, const takeaway_program *whole,
                         Text *source, bool *is_written) {
    Filler *const filler = &program->filler;
    TRY(write_by_any_method(program, game->rule, game->certificate));
    *is_written = hole(filler, "code")->length > 0;
    if (!*is_written)
        return OK;
    TRY(describe_pattern(program, game));
    set_comment(filler, "game", whole && whole->name ? whole->name : "", false);
    Text *const main_function = hole(filler, "main");
    if (whole)
        TRY(write_main_function(program, game->rule, game->certificate->question, whole, main_function));
    fill(filler, "file", source);
    return filler_status(program->context, filler);
}

Status write_program(Context *context, const SolvedGame *game, ProgramRequest request, Text *source,
                     bool *is_written) {
    const bool is_python = request.language == TAKEAWAY_PYTHON;
    Program program = {context, game->find_automaton, is_python, request.with_move,
                       .filler = {.templates = is_python ? python_templates : c_templates,
                                  .marker = is_python ? "#@ " : "//@ "}};
    const Status status = write_file(&program, game, request.whole, source, is_written);
    filler_clear(&program.filler);
    return status;
}
