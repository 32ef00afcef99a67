/* Programs, and the search for the proved patterns that they rest on. */
#include "explain/program/program.h"
#include "base/bits.h"
#include "intent/opening.h"
#include "parse/expression_parser.h"
#include "positions/automata.h"
#include "proof/own_induction.h"
#include "query/formulas.h"
#include "query/queries.h"

/* A pattern that takes more steps to find is too long for a program. Steps that split piles are slow ones. */
static uint64_t most_steps(const Syntax *syntax) {
    return (uint64_t)1 << (splits_piles(syntax) ? 28 : 32);
}

typedef struct {
    takeaway_game *game;
    uint64_t varying;  /* a bit for each parameter that the rule reads from the input */
    bool has_fallback; /* a whole program can do without a pattern, so the time may run out */
    bool is_out_of_time;
    TreeStore store;
} PatternSearch;

/* The claim is one that gives every value, or else is of no use. */
static Status read_formula(PatternSearch *search, const Text *claim, ProvedPattern *pattern) {
    Expr *tree = NULL;
    if (!claim->length)
        return OK;
    const Status status = parse_game_claim(search->game, claim->characters, &tree);
    if (store_keep(&search->store, tree) && status == OK && gives_every_value(tree))
        pattern->formula = claimed_formula(&search->store, tree);
    return status == OK ? search->store.builder.status : status;
}

/* For all values from 1 on. A rule that is an error at some of them has no such formula. */
static Status find_family_formula(PatternSearch *search, Quantity quantity, takeaway_report *report,
                                  ProvedPattern *pattern) {
    takeaway_context *const context = search->game->context;
    takeaway_family *family = NULL;
    Expr *domain = NULL;
    TEXT(text);
    Status status = ALLOCATE(&context->base, family, 1);
    TRY(status);
    family->context = context;
    for (uint64_t rest = search->varying; status == OK && rest; rest &= rest - 1) {
        text_shorten(&text, 0);
        text_add(&text, "%s=1..", context->parameters.names[lowest_bit(rest)]);
        status = text.failed ? NO_MEMORY(&context->base) : points_add_parameter(family, text.characters);
    }
    text_shorten(&text, 0);
    if (status == OK)
        status = points_domain(family, 0, &text);
    if (status == OK)
        status = parse_domain(&context->base, &context->parameters, text.characters, &domain);
    pattern->domain = store_keep(&search->store, domain);
    if (status == OK)
        status = query_family_analysis(family, search->game, quantity, false, report);
    points_free(family);
    release(&context->base, family);
    return status == OK                   ? read_formula(search, &report->fields[TAKEAWAY_FORMULA], pattern)
           : status == TAKEAWAY_BAD_INPUT ? OK
                                          : status;
}

static Status find_for_family(PatternSearch *search, Quantity quantity, ProvedPattern *pattern) {
    const takeaway_game *const game = search->game;
    bool is_provable = game->syntax.kind == GAME_SUBTRACTION; /* a proof for a family is about one pile */
    for (uint64_t rest = search->varying; rest; rest &= rest - 1)
        is_provable = is_provable && !game->context->parameters.is_list[lowest_bit(rest)];
    __attribute__((cleanup(report_empty))) takeaway_report report = {.context = &game->context->base};
    return is_provable ? find_family_formula(search, quantity, &report, pattern) : OK;
}

static Status find_for_rule(PatternSearch *search, Question question, Sought sought, ProvedPattern *pattern) {
    takeaway_game *const game = search->game;
    __attribute__((cleanup(report_empty))) takeaway_report report = {.context = &game->context->base};
    if (sought != SEEK_JOINED)
        TRY(game_enter_for_proof(game, question));
    if (sought != SEEK_JOINED && !game_is_of_positions(game)) {
        Check check;
        TRY(solver_proof(game_solver(game), question, &check));
        if (check.accepted && certificate_is_complete(check.accepted))
            *pattern = (ProvedPattern){check.accepted, check.accepted->pattern.automaton,
                                       .formula = check.accepted->pattern.formula};
    } else if (sought >= SEEK_AUTOMATON) {
        const TupleCertificate *certificate;
        TRY(solver_tuple_proof(game_solver(game), question, game_piles(game), &certificate));
        pattern->automaton =
            certificate && strip_is_whole(&certificate->strip) ? certificate->automaton : NULL;
    }
    if (sought != SEEK_FORMULA || pattern->formula ||
        (pattern->certificate && pattern_is_periodic(&pattern->certificate->pattern)))
        return OK;
    TRY(query_analysis(game, question.quantity, false, &report));
    return read_formula(search, &report.fields[TAKEAWAY_FORMULA], pattern);
}

/* A search that is cut short has found nothing. */
static Status find_pattern(void *data, Question question, size_t piles, Sought sought,
                           ProvedPattern *pattern) {
    PatternSearch *const search = data;
    takeaway_game *const game = search->game;
    Context *const context = &game->context->base;
    const size_t own_piles = game->piles;
    if (search->is_out_of_time)
        return OK;
    game->piles = is_of_tuples(&game->syntax) || sought == SEEK_JOINED ? piles : 0;
    /* Each pile may be a game by itself, but a proof is about them all. */
    if (piles == 1 && is_of_tuples(&game->syntax))
        sought = SEEK_CERTIFICATE;
    const uint64_t steps_left =
        budget_limit_part(context, search->has_fallback ? most_steps(&game->syntax) : NO_STEP_LIMIT);
    const Status status = !search->varying         ? find_for_rule(search, question, sought, pattern)
                          : sought == SEEK_FORMULA ? find_for_family(search, question.quantity, pattern)
                                                   : OK;
    budget_limit_steps(context, steps_left);
    game->piles = own_piles;
    if (status != OK)
        *pattern = (ProvedPattern){0};
    if (!search->has_fallback || (status != OK && status != TAKEAWAY_UNDECIDED))
        return status;
    search->is_out_of_time = budget_check(context, 0, 0) != OK;
    if (search->is_out_of_time) { /* the writing is short */
        budget_restart(context);
        budget_resume(context);
    }
    return OK;
}

/* `varying` has a bit for each parameter of the layout. */
static Status describe_game(PatternSearch *search, uint64_t varying, ProgramGame *described) {
    takeaway_game *const game = search->game;
    Solver *solver = NULL;
    search->varying = varying & game->syntax.parameters;
    budget_resume(&game->context->base);
    if (!search->varying) {
        Instance *instance;
        TRY(game_enter(game, &instance));
        solver = &instance->solver;
    }
    *described = (ProgramGame){&game->syntax,
                               game->convention,
                               &game->context->parameters,
                               varying,
                               solver ? &solver->rule : NULL,
                               find_pattern,
                               search};
    return OK;
}

static void end_search(PatternSearch *search) {
    store_empty(&search->store);
}

#define PATTERN_SEARCH(name, for_game)   \
    __attribute__((cleanup(end_search))) \
    PatternSearch name = {for_game, .store.builder.context = &(for_game)->context->base}

Status query_solver_source(takeaway_game *game, takeaway_language language, bool with_move, Text *source) {
    PATTERN_SEARCH(search, game);
    ProgramGame described;
    TRY(describe_game(&search, 0, &described));
    return write_pile_solver(&game->context->base, &described, language, with_move, source);
}

static bool rule_reads(const void *data, const char *name) {
    return game_reads(data, name);
}

/* It gives a bit for each of the layout's parameters that is bound. */
static Status fit_layout(const takeaway_game *game, const char *text, Layout *layout, uint64_t *varying) {
    Context *const context = &game->context->base;
    const Parameters *const parameters = &game->context->parameters;
    if (!layout_parse(layout, text) || !layout_fit(layout, rule_reads, game, (const char *const[]){NULL}))
        return BAD_INPUT_AT(context, layout->offset, "%s", layout->cause);
    for (const Field *field = layout->fields; field < layout->fields + layout->count; field++) {
        if (!field_is_bound(field))
            continue;
        const size_t index = parameters_find(parameters, field->name, strlen(field->name));
        if (index == NO_PARAMETER || parameters->is_list[index] != field->repeats)
            return BAD_INPUT_AT(context, field->offset, "'%s' must be bound first, as a %s", field->name,
                                field->repeats ? "list" : "number");
        *varying |= (uint64_t)1 << index;
    }
    return OK;
}

Status query_program(takeaway_game *game, takeaway_language language, const takeaway_program *whole,
                     Text *source) {
    Context *const context = &game->context->base;
    const char *const text =
        whole->layout || (whole->cases == TAKEAWAY_CASES_TO_END && !whole->is_sum) ? whole->layout : "n";
    PATTERN_SEARCH(search, game);
    ProgramGame described;
    Layout layout = {.purpose = whole->is_sum ? READS_SUMS : READS_POSITIONS};
    uint64_t varying = 0;
    search.has_fallback = true;
    if (text)
        TRY(fit_layout(game, text, &layout, &varying));
    if (text && whole->cases == TAKEAWAY_CASES_UNTIL_ZERO && !layout_head(&layout))
        return BAD_INPUT(context, "to end at zeros, the layout must start with a number that is read");
    TRY(describe_game(&search, varying, &described));
    if (described.rule && !layout.last_move)
        TRY(require_opening(context, described.rule));
    return write_whole_program(context, &described, language, whole, text ? &layout : NULL, source);
}
