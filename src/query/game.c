#include "query/game.h"

#include "base/bits.h"
#include "intent/opening.h"
#include "parse/rule_parser.h"

static void instance_free(takeaway_game *game, size_t slot) {
    Instance *const instance = game->instances[slot];
    if (!instance)
        return;
    solver_free(&instance->solver);
    for (size_t i = 0; i < game->context->parameters.count; i++)
        integers_free(&game->context->base, &instance->arguments[i]);
    release(&game->context->base, instance);
    game->instances[slot] = NULL;
}

static bool is_current(const takeaway_game *game, const Instance *instance, const Integers *values) {
    bool same = instance && instance->serial;
    for (uint64_t rest = game->syntax.parameters; same && rest; rest &= rest - 1)
        same = integers_equal(&instance->arguments[lowest_bit(rest)], &values[lowest_bit(rest)]);
    return same;
}

static void bring_to_front(takeaway_game *game, size_t slot) {
    Instance *const instance = game->instances[slot];
    for (; slot > 0; slot--)
        game->instances[slot] = game->instances[slot - 1];
    game->instances[0] = instance;
}

/* A rule that cost nothing is overwritten; costly ones are kept while they take little of the memory. */
static Status bind_instance(takeaway_game *game, const Integers *values) {
    Context *const context = &game->context->base;
    if (context->memory > context->max_memory / 8) {
        for (size_t slot = 1; slot < KEPT_RULES; slot++)
            instance_free(game, slot);
    } else if (game->instances[0] && solver_is_costly(&game->instances[0]->solver)) {
        bring_to_front(game, KEPT_RULES - 1);
    }
    Instance *instance = game->instances[0];
    if (!instance) {
        TRY(ALLOCATE(context, instance, 1));
        solver_init(context, &instance->solver);
        game->instances[0] = instance;
    }
    instance->serial = 0;
    for (uint64_t rest = game->syntax.parameters; rest; rest &= rest - 1)
        TRY(integers_copy(context, &instance->arguments[lowest_bit(rest)], &values[lowest_bit(rest)]));
    if (game->syntax.parameters) /* else parsing it was work on the same rule */
        budget_restart(context);
    TRY(solver_bind(&instance->solver, &game->syntax, instance->arguments));
    instance->serial = ++game->serials;
    return OK;
}

static Status choose_instance(takeaway_game *game, const Integers *values) {
    size_t slot = 0;
    game->version = 0;
    while (slot < KEPT_RULES && !is_current(game, game->instances[slot], values))
        slot++;
    if (slot == KEPT_RULES) {
        const Status status = bind_instance(game, values);
        if (status == TAKEAWAY_BAD_INPUT &&
            game->syntax.parameters) /* the rule is not the text of this call */
            return BAD_INPUT(&game->context->base, "in the rule, %s", game->context->base.message);
        TRY(status);
    } else if (slot > 0) {
        bring_to_front(game, slot);
        budget_restart(&game->context->base);
    }
    return OK;
}

Status game_refresh(takeaway_game *game) {
    TRY(choose_instance(game, game->context->parameters.values));
    game->version = game->context->version;
    return OK;
}

Status solver_of_part(const Part *part, Solver **solver) {
    TRY(choose_instance(part->game, part->arguments));
    *solver = game_solver(part->game);
    return OK;
}

Status game_open(takeaway_context *context, const char *rule, Convention convention, takeaway_game **game) {
    budget_resume(&context->base);
    budget_restart(&context->base);
    takeaway_game *made = NULL;
    TRY(ALLOCATE(&context->base, made, 1));
    made->context = context;
    made->convention = convention;
    Status status = parse_rule(&context->base, &context->parameters, rule, &made->syntax);
    if (status == OK && !made->syntax.parameters)
        status = game_refresh(made);
    if (status == OK)
        *game = made;
    else
        game_close(made);
    return status;
}

void game_close(takeaway_game *game) {
    for (size_t slot = 0; slot < KEPT_RULES; slot++)
        instance_free(game, slot);
    syntax_free(&game->context->base, &game->syntax);
    release(&game->context->base, game);
}

bool game_reads(const takeaway_game *game, const char *name) {
    if (strcmp(name, "last") == 0 || strcmp(name, "turn") == 0)
        return name[0] == 'l' ? game->syntax.reads_last : game->syntax.reads_turn;
    const size_t index = parameters_find(&game->context->parameters, name, strlen(name));
    return index != NO_PARAMETER && game->syntax.parameters >> index & 1;
}

Status no_misere_values(Context *context) {
    return BAD_INPUT(context, "misère play has no nim-values, only outcomes");
}

Status game_enter_opening(takeaway_game *game, Solver **solver) {
    Instance *instance;
    TRY(game_enter(game, &instance));
    *solver = &instance->solver;
    return require_opening(&game->context->base, &instance->solver.rule);
}

Status game_enter_for_proof(takeaway_game *game, Question question) {
    Context *const context = &game->context->base;
    Solver *solver;
    if (asks_values(question) && is_misere(question))
        return no_misere_values(context);
    TRY(game_enter_opening(game, &solver));
    if (asks_values(question) && rule_has_history(&solver->rule))
        return BAD_INPUT(context, "a rule with history has no nim-values, only outcomes");
    return solver->rule.shape.kind == SHAPE_TUPLE_ARROWS && !game->piles && !piles_needed(&game->syntax)
               ? with_remedy(
                     context, TAKEAWAY_SET_PILES,
                     BAD_INPUT(context,
                               "this rule is for any number of piles, and a proof is for one number of them"))
               : OK;
}

Status game_strategy(takeaway_game *game, Question question, PileStrategy **strategy) {
    if (asks_values(question) && is_misere(question))
        return no_misere_values(&game->context->base);
    Solver *solver;
    TRY(require_rule_for_single_piles(game));
    TRY(game_enter_opening(game, &solver));
    return solver_strategy(solver, question, strategy);
}
