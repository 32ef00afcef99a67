#include "explain/program/digits/solver.h"

#include "analysis/quotient.h"
#include "explain/certificate.h"
#include "explain/program/plan.h"
#include "explain/wording.h"
#include "expr/print.h"

enum { LONGEST_QUOTED_FORMULA = 120 };

static PileMethodWriter write_by_scaling;

/* In the order in which they are tried. */
static PileMethodWriter *const methods[] = {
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
        program->status = program->status == TAKEAWAY_UNDECIDED ? OK : program->status; /* it declined */
        TRY(program_status(program));
        const size_t length = hole(filler, "code")->length;
        if (length && length + hole(filler, "helpers")->length <= MOST_PROGRAM_BYTES)
            break;
        filler_clear(filler);
        hole(filler, "helpers");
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
    add_functions(program, "scaled");
    return OK;
}

/* The pattern, and why it holds. */
static const char *describe_pattern(Program *program, const Certificate *certificate) {
    TEXT(formula);
    Text about = {0};
    if (certificate->pattern.formula)
        expr_print(certificate->pattern.formula, &formula);
    if (formula.length && formula.length <= LONGEST_QUOTED_FORMULA)
        text_add(&about, "Pile n loses just when %s.\n\n", text_string(&formula));
    if (program_accepts(program, text_status(program->context, &formula)))
        program_accepts(program, write_summary(program->context, &about, program->game->rule, certificate));
    start_paragraph(&about);
    text_add_string(&about, "A pile comes as its decimal digits, with no leading zeros.");
    if (program->with_move && is_misere(certificate->question))
        text_add_string(&about, " One that wins by having no move takes 0.");
    return kept(program, &about);
}

/* It gives the certificate; or NULL, if the rule has none or is of another kind. */
static const Certificate *find_certificate(Program *program) {
    const ProgramGame *const game = program->game;
    ProvedPattern proved = {0};
    if (game->rule && rule_is_among(game->rule, PILE_SHAPES) && !piles_needed(game->syntax))
        program_accepts(program, game->find_pattern(game->data, outcomes_under(game->convention), 1,
                                                    SEEK_CERTIFICATE, &proved));
    return program->status == OK ? proved.certificate : NULL;
}

static bool write_function(Program *program, const Certificate *certificate, bool with_move) {
    program->with_move = with_move;
    return program_accepts(program, write_by_any_method(program, program->game->rule, certificate)) &&
           hole(&program->filler, "code")->length;
}

bool by_pile_solver(Program *program, ProgramPlan *plan) {
    const unsigned others = NEEDS_ALL_MOVES | 1 << SLOT_POSITION | 1 << SLOT_VALUE | 1 << SLOT_LENGTH;
    const ArrowRule *const arrows = program->game->syntax->arrows;
    if (plan->has_several_games || plan->computes_with_pile || plan->slots & others || plan->numbers_piles ||
        is_of_tuples(program->game->syntax) || (arrows && arrows->splits && plan_needs_move(plan)))
        return false;
    const Certificate *const certificate = find_certificate(program);
    if (!certificate || !write_function(program, certificate, plan_needs_move(plan)))
        return false;
    plan->is_joined = false;
    describe_plan(program, plan); /* a method that gave way has cleared it */
    set_flag(&program->filler, "has_digits", true);
    plan->holding = HOLDS_DIGITS;
    plan->about = describe_pattern(program, certificate);
    return true;
}

static void say_why_not(Program *program, const Certificate *certificate, bool with_move) {
    const Pattern *const pattern = &certificate->pattern;
    if (with_move && write_function(program, certificate, false))
        DECLINE(program,
                "a function can give the winner, but no short one is known for the first winning move");
    else if (pattern->automaton && pattern->automaton->numeration.is_quadratic)
        DECLINE(program, "the game's automaton reads %s, and such a function reads only a base",
                numeration_name(pattern->automaton->numeration).text);
    else if (!pattern_is_periodic(pattern))
        DECLINE(program, "the game's automaton is too large for a short program");
    else
        DECLINE(program,
                "the period %s, from pile %s, is too long for a short program to list or to work out",
                SHOWN(pattern->period), SHOWN(pattern->preperiod));
}

Status write_pile_solver(Context *context, const ProgramGame *game, takeaway_language language,
                         bool with_move, Text *source) {
    Program program;
    program_open(&program, context, game, language);
    const Certificate *const certificate = find_certificate(&program);
    if (!certificate)
        DECLINE(&program,
                "a function for one pile needs a period, a formula or an automaton that is proved for "
                "every pile, under a rule that takes from it and has no history");
    else if (!write_function(&program, certificate, with_move))
        say_why_not(&program, certificate, with_move);
    else
        set_comment(&program, "about", describe_pattern(&program, certificate), true);
    if (program_status(&program) == OK)
        fill(&program.filler, "solver_alone", source);
    const Status status = program.status;
    program_close(&program);
    return status;
}
