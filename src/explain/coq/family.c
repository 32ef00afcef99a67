#include "explain/coq/family.h"

#include <ctype.h>
#include <string.h>

#include "base/bits.h"
#include "explain/coq/cases.h"
#include "explain/coq/frame.h"
#include "proof/linear_strategy.h"

_Static_assert((int)MAX_PARAMETERS <= (int)MAX_VARIABLES, "a parameter is the variable of its own number");

typedef struct {
    TreeStore store;
    Filler filler;
    VariableNames names;
    const LinearClaim *claim;
    mpz_srcptr counterexample;
    const Sentence *rule, *condition;
} FamilyFile;

/* A name gets a prime if Coq has it already, as Z, or the definitions at the top do. */
static void name_parameters(FamilyFile *file, const Parameters *parameters) {
    for (size_t i = 0; i < parameters->count; i++) {
        const char *const name = parameters->names[i];
        const bool is_taken = !islower((unsigned char)*name) || (!name[1] && strchr("npqvw", *name));
        gmp_snprintf(file->names.of[i], sizeof *file->names.of, "%s%s", name, is_taken ? "'" : "");
    }
}

static uint64_t variables_of(const Sentence *sentence) {
    return !sentence ? 0
           : sentence->kind == EXPR_VARIABLE
               ? (uint64_t)1 << sentence->variable
               : variables_of(sentence->left) | variables_of(sentence->right) | variables_of(sentence->test);
}

/* With spaces between them; and if it `leads`, before the first too. */
static void list_parameters(FamilyFile *file, const char *name, uint64_t listed, bool leads) {
    Text *const list = hole(&file->filler, name);
    for (; listed; listed &= listed - 1)
        text_add(list, "%s%s", leads || list->length ? " " : "", file->names.of[lowest_bit(listed)]);
}

static const Sentence *set_linear(FamilyFile *file, const char *name, const Expr *tree, bool is_operand) {
    const Sentence *const sentence = linear_sentence(&file->store, sentence_of(&file->store, tree));
    set_named_sentence(&file->filler, name, sentence, &file->names, "value = 0", is_operand);
    return sentence;
}

/* Outside its section, a definition takes just those parameters that it depends on. */
static void describe_family(FamilyFile *file) {
    Filler *const filler = &file->filler;
    const LinearClaim *const claim = file->claim;
    const uint64_t of_rule = variables_of(file->rule);
    const bool reads_game = asks_values(claim->question) || claim->claim->uses & USES_OUTCOME;
    list_parameters(file, "parameters", claim->varying, false);
    list_parameters(file, "of_rule", of_rule, true);
    list_parameters(file, "of_claim", variables_of(file->condition) | (reads_game ? of_rule : 0), true);
    set_string(filler, "domain", "True");
    if (claim->domain)
        set_linear(file, "domain", claim->domain, true);
}

static void state_claim(FamilyFile *file, Text *text) {
    Filler *const filler = &file->filler;
    const LinearClaim *const claim = file->claim;
    describe_questions(filler, claim->question, claim->claim, false);
    describe_question(filler, claim->question, claim->claim, false);
    describe_family(file);
    set_flag(filler, "splits", false);
    set_flag(filler, "has_history", false);
    set_string(filler, "position_type", "Z");
    set_string(filler, "pile", "n");
    set_named_sentence(filler, "allowed", file->rule, &file->names, "", false);
    set_named_sentence(filler, "condition", file->condition, &file->names, "Losing n",
                       asks_values(claim->question));
    Text *const counterexample = hole(filler, "counterexample");
    if (file->counterexample)
        write_coq_number(counterexample, file->counterexample);
    text_add(hole(filler, "piles"), file->counterexample ? "0 <= n <= %s" : "0 <= n",
             text_string(counterexample));
    hole(filler, "helpers");
    fill(filler, "game", hole(filler, "definitions"));
    fill(filler, "condition", hole(filler, "definitions"));
    fill(filler, claim->varying ? "statement_of_family" : "statement", text);
}

static Status prove_claim(FamilyFile *file) {
    TreeStore *const store = &file->store;
    Filler *const filler = &file->filler;
    LinearStrategy strategy;
    TRY(find_linear_strategy(store, file->claim, file->counterexample, &strategy));
    hole(filler, "period");
    if (strategy.period)
        set_linear(file, "period", strategy.period, false);
    set_linear(file, "in_numbers", file->claim->claim, false);
    set_linear(file, "says", strategy.says, true);
    set_linear(file, "any_take", strategy.any_take, false);
    const Sentence *const solution = set_linear(file, "solution", strategy.value, false);
    const Sentence *const take = set_linear(file, "take", strategy.take, false);
    TRY(store->builder.status);
    /* No move leads from one part to another. */
    const double cases = count_step_cases(file->rule, solution, count_branches(take)) / strategy.parts;
    TRY(require_few_cases(store->builder.context, file->claim->question, cases));
    fill(filler, "module_of_family", hole(filler, "modules"));
    /* The module has these lemmas for itself, since they depend on the parameters. */
    set_flag(filler, "defines_outcomes", false);
    set_flag(filler, "defines_values", false);
    return OK;
}

static Status assemble(FamilyFile *file, Text *text) {
    TreeStore *const store = &file->store;
    if (file->claim->game.syntax->kind != GAME_SUBTRACTION)
        return UNDECIDED(store->builder.context, "the game does more than take from a pile");
    file->rule = linear_sentence(store, sentence_of_rule(store, file->claim->game));
    file->condition = linear_sentence(store, sentence_of(store, file->claim->claim));
    TRY(store->builder.status);
    state_claim(file, text);
    TRY(prove_claim(file));
    return finish_coq_file(store->builder.context, &file->filler, text);
}

Status write_coq_family(Text *text, const LinearClaim *claim, const Parameters *parameters,
                        mpz_srcptr counterexample) {
    FamilyFile file = {
        {{.context = claim->context}, .arguments = claim->arguments, .varying = claim->varying},
        {.templates = coq_templates, .marker = "(*@ "},
        .claim = claim,
        .counterexample = counterexample};
    name_parameters(&file, parameters);
    const Status status = assemble(&file, text);
    store_empty(&file.store);
    filler_clear(&file.filler);
    if (status != OK)
        text_free(text);
    return status;
}
