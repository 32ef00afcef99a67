/* Analyses and verdicts. */
#include "parse/expression_parser.h"
#include "query/queries.h"

static Status open_report(Context *context, takeaway_report **report) {
    TRY(ALLOCATE(context, *report, 1));
    (*report)->context = context;
    return OK;
}

/* Passes on `status` or a failure to write a field; on either, it frees the report. */
static Status finish_report(Status status, takeaway_report **report) {
    for (size_t i = 0; status == OK && i < COUNT_OF((*report)->fields); i++)
        status = text_status((*report)->context, &(*report)->fields[i]);
    if (status != OK) {
        takeaway_report_free(*report);
        *report = NULL;
    }
    return status;
}

takeaway_status takeaway_analyze(takeaway_game *game, takeaway_listing subject, bool with_proof,
                                 takeaway_report **report) {
    *report = NULL;
    if (subject != TAKEAWAY_NIM_VALUES && subject != TAKEAWAY_OUTCOMES)
        return BAD_INPUT(&game->context->base, "only nim-values and outcomes can be analysed");
    TRY(open_report(&game->context->base, report));
    return finish_report(
        query_analysis(game, subject == TAKEAWAY_NIM_VALUES ? QUANTITY_NIM_VALUE : QUANTITY_OUTCOME,
                       with_proof, *report),
        report);
}

static Status write_source(takeaway_game *game, takeaway_language language, bool in_detail, Text *source) {
    switch (language) {
    case TAKEAWAY_COQ: return query_coq_findings(game, in_detail, source);
    case TAKEAWAY_DOT: return query_graph(game, in_detail, source);
    case TAKEAWAY_C:
    case TAKEAWAY_PYTHON: return query_program(game, language, in_detail, source);
    }
    return BAD_INPUT(&game->context->base, "there is no such language");
}

takeaway_status takeaway_emit(takeaway_game *game, takeaway_language language, bool in_detail,
                              takeaway_report **report) {
    *report = NULL;
    TRY(open_report(&game->context->base, report));
    return finish_report(write_source(game, language, in_detail, &(*report)->fields[TAKEAWAY_SOURCE]),
                         report);
}

takeaway_status takeaway_verify(takeaway_game *game, const char *claim, mpz_srcptr upto,
                                takeaway_report **report) {
    *report = NULL;
    Context *const context = &game->context->base;
    budget_resume(context);
    if (upto && mpz_sgn(upto) < 0)
        return BAD_INPUT(context, "a search can't end below pile 0");
    Expr *tree = NULL;
    Status status = claim ? parse_claim(context, &game->context->parameters, claim, &tree) : OK;
    if (status == OK)
        status = open_report(context, report);
    if (status == OK)
        status = finish_report(query_verdict(game, tree, upto, *report), report);
    expr_free(context, tree);
    return status;
}

const char *takeaway_report_get(const takeaway_report *report, takeaway_field field) {
    return (size_t)field < COUNT_OF(report->fields) ? report->fields[field].characters : NULL;
}

void takeaway_report_free(takeaway_report *report) {
    if (!report)
        return;
    for (size_t i = 0; i < COUNT_OF(report->fields); i++)
        text_free(&report->fields[i]);
    release(report->context, report);
}
