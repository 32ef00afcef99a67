/* Analyses and verdicts. */
#include "api/report.h"

#include "intent/constants.h"
#include "intent/hints.h"
#include "parse/arrow_parser.h"
#include "parse/expression_parser.h"
#include "query/advice.h"

/* Passes on `status` or a failure to write a field; on either, it frees the report. */
static Status settle_report(Status status, takeaway_report **report) {
    if (status == OK)
        status = report_status(*report);
    if (status != OK) {
        takeaway_report_free(*report);
        *report = NULL;
    }
    return status;
}

static takeaway_status finish_report(Status status, takeaway_report **report) {
    return public_status(settle_report(status, report));
}

takeaway_status takeaway_analyze(takeaway_game *game, takeaway_listing subject, bool with_proof,
                                 takeaway_report **report) {
    *report = NULL;
    if (subject != TAKEAWAY_NIM_VALUES && subject != TAKEAWAY_OUTCOMES)
        return BAD_INPUT(&game->context->base, "only nim-values and outcomes can be analysed");
    TRY(report_new(&game->context->base, report));
    return finish_report(
        query_analysis(game, subject == TAKEAWAY_NIM_VALUES ? QUANTITY_NIM_VALUE : QUANTITY_OUTCOME,
                       with_proof, *report),
        report);
}

/* The game is opened at the family's first point, and then follows its parameters. */
takeaway_status takeaway_analyze_family(takeaway_family *family, const takeaway_family_claim *rules,
                                        takeaway_listing subject, bool with_proof, takeaway_report **report) {
    Context *const context = &family->context->base;
    takeaway_game *game;
    bool has_rule;
    *report = NULL;
    if (subject != TAKEAWAY_NIM_VALUES && subject != TAKEAWAY_OUTCOMES)
        return BAD_INPUT(context, "only nim-values and outcomes can be analysed");
    points_restart(family);
    TRY(points_next(family, family->count, &has_rule));
    points_restart(family);
    if (!has_rule || !family->count)
        return BAD_INPUT(context, "the family has no parameter, or every range is empty");
    TRY(takeaway_game_new(family->context, rules->rule, rules->convention, &game));
    Status status = rules->piles ? takeaway_game_set_piles(game, rules->piles) : OK;
    if (status == OK)
        status = report_new(context, report);
    if (status == OK)
        status = query_family_analysis(family, game,
                                       subject == TAKEAWAY_NIM_VALUES ? QUANTITY_NIM_VALUE : QUANTITY_OUTCOME,
                                       with_proof, *report);
    takeaway_game_free(game);
    return finish_report(status, report);
}

takeaway_status takeaway_guess(takeaway_context *context, const takeaway_rows *rows,
                               takeaway_report **report) {
    *report = NULL;
    budget_resume(&context->base);
    budget_restart(&context->base);
    TRY(report_new(&context->base, report));
    return finish_report(query_guess(rows, *report), report);
}

static Status write_source(takeaway_game *game, takeaway_language language, bool in_detail, Text *fields) {
    Text *const source = &fields[TAKEAWAY_SOURCE];
    switch (language) {
    case TAKEAWAY_COQ: return query_coq_findings(game, in_detail, source, &fields[TAKEAWAY_REASON]);
    case TAKEAWAY_DOT: return query_graph(game, in_detail, source);
    case TAKEAWAY_C:
    case TAKEAWAY_PYTHON: return query_solver_source(game, language, in_detail, source);
    }
    return BAD_INPUT(&game->context->base, "there is no such language");
}

takeaway_status takeaway_emit(takeaway_game *game, takeaway_language language, bool in_detail,
                              takeaway_report **report) {
    *report = NULL;
    TRY(report_new(&game->context->base, report));
    return finish_report(write_source(game, language, in_detail, (*report)->fields), report);
}

takeaway_status takeaway_emit_program(takeaway_game *game, takeaway_language language,
                                      const takeaway_program *program, takeaway_report **report) {
    Context *const context = &game->context->base;
    *report = NULL;
    if (language != TAKEAWAY_C && language != TAKEAWAY_PYTHON)
        return BAD_INPUT(context, "a program is written in C or Python");
    if ((unsigned)program->cases > TAKEAWAY_CASES_UNTIL_ZERO)
        return BAD_INPUT(context, "there is no such way to read the cases");
    TRY(report_new(context, report));
    return finish_report(query_program(game, language, program, &(*report)->fields[TAKEAWAY_SOURCE]), report);
}

/* `*tree` is the caller's to free, on failure too. */
static Status open_verdict(takeaway_game *game, const char *claim, mpz_srcptr upto, Expr **tree,
                           takeaway_report **report) {
    Context *const context = &game->context->base;
    *report = NULL;
    budget_resume(context);
    if (upto && mpz_sgn(upto) < 0)
        return BAD_INPUT(context, "a search can't end below pile 0");
    const Parameters *const parameters = &game->context->parameters;
    const size_t piles = game_piles(game);
    if (claim && piles == 1 && game->syntax.arrows &&
        !game->syntax.parameters) /* so a rule with dots asks for its piles first */
        TRY(game_enter_for_proof(game, outcome_question(game)));
    const Status status =
        !claim      ? OK
        : piles > 1 ? parse_about_piles(context, parameters, &game->syntax, piles, claim, ABOUT_CLAIM, tree)
                    : parse_claim(context, parameters, claim, tree);
    if (status == TAKEAWAY_BAD_INPUT && piles == 1)
        add_claim_hint(context, &game->context->parameters, claim);
    TRY(status);
    TRY(check_constants(context, claim, *tree));
    return report_new(context, report);
}

typedef Status VerdictQuery(takeaway_game *game, const Expr *claim, mpz_srcptr upto, takeaway_report *report);

static Status give_verdict(VerdictQuery *query, takeaway_game *game, const char *claim, mpz_srcptr upto,
                           takeaway_report **report) {
    Expr *tree = NULL;
    Status status = open_verdict(game, claim, upto, &tree, report);
    if (status == OK)
        status = query(game, tree, upto, *report);
    if (status == OK && query == query_verdict)
        status = show_strategy(game, tree, *report);
    expr_free(&game->context->base, tree);
    return finish_report(status, report);
}

takeaway_status takeaway_verify(takeaway_game *game, const char *claim, mpz_srcptr upto,
                                takeaway_report **report) {
    return give_verdict(query_verdict, game, claim, upto, report);
}

takeaway_status takeaway_emit_verdict(takeaway_game *game, const char *claim, mpz_srcptr upto,
                                      takeaway_report **report) {
    return give_verdict(query_coq_verdict, game, claim, upto, report);
}

/* Gives a bit for each. */
static Status find_parameters(takeaway_context *context, const char *const *names, size_t count,
                              uint64_t *found) {
    *found = 0;
    for (size_t i = 0; i < count; i++) {
        const size_t index = parameters_find(&context->parameters, names[i], strlen(names[i]));
        if (index == NO_PARAMETER || context->parameters.is_list[index])
            return BAD_INPUT(&context->base, "'%.20s' is not a parameter that is bound to a number",
                             names[i]);
        *found |= (uint64_t)1 << index;
    }
    return count ? OK : BAD_INPUT(&context->base, "no parameter is named");
}

Status verify_all(FamilyQuery *query, takeaway_game *game, const char *claim, const char *const *names,
                  size_t count, const char *domain, mpz_srcptr upto, takeaway_report **report) {
    Context *const context = &game->context->base;
    Expr *tree = NULL;
    Expr *condition = NULL;
    uint64_t varying;
    Status status = open_verdict(game, claim, upto, &tree, report);
    if (status == OK)
        status = find_parameters(game->context, names, count, &varying);
    if (status == OK)
        status = parse_domain(context, &game->context->parameters, domain, &condition);
    if (status == OK)
        status = query(game, tree, condition, varying, upto, *report);
    expr_free(context, condition);
    expr_free(context, tree);
    return settle_report(status, report);
}

takeaway_status takeaway_verify_all(takeaway_game *game, const char *claim, const char *const *names,
                                    size_t count, const char *domain, mpz_srcptr upto,
                                    takeaway_report **report) {
    return public_status(verify_all(query_family_verdict, game, claim, names, count, domain, upto, report));
}

const char *takeaway_report_get(const takeaway_report *report, takeaway_field field) {
    return (size_t)field < COUNT_OF(report->fields) ? report->fields[field].characters : NULL;
}

takeaway_verdict takeaway_report_verdict(const takeaway_report *report) {
    return verdict_kind(report->verdict);
}

void takeaway_report_free(takeaway_report *report) {
    if (!report)
        return;
    report_empty(report);
    free(report);
}
