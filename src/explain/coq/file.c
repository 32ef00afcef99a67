#include "explain/coq/file.h"

#include "explain/coq/frame.h"
#include "explain/coq/solution.h"

typedef struct {
    TreeStore store;
    const Rule *rule;
    const Sentence *allowed; /* NULL for an octal game */
    const CoqClaim *claims;
    size_t count;
    const Sentence *sentences[2]; /* of the claims; NULL for one that states a pattern */
    Filler filler;
} CoqFile;

/* Sets what the parts for the whole file read. */
static void describe_game(CoqFile *file) {
    Filler *const filler = &file->filler;
    const CoqClaim *const first = file->claims;
    set_flag(filler, "is_octal", !file->allowed);
    set_string(filler, "position_type", file->allowed ? "Z" : "list Z");
    set_string(filler, "pile", file->allowed ? "n" : "[n]");
    if (file->allowed)
        set_sentence(filler, "allowed", file->allowed, "", false);
    for (size_t i = 0; i < file->rule->syntax->digit_count; i++)
        text_add(hole(filler, "code"), i ? "; %u" : "%u", file->rule->syntax->digits[i]);
    describe_questions(filler, first->question, first->claim, file->count == 2);
    Text *const counterexample = hole(filler, "counterexample");
    if (first->counterexample)
        text_add_integer(counterexample, first->counterexample);
    text_add(hole(filler, "piles"), first->counterexample ? "0 <= n <= %s" : "0 <= n",
             text_string(counterexample));
    set_string(filler, "solved", first->counterexample ? "solved" : "(solved n)");
}

/* Sets what the parts for one claim read, and gives the part that states it. */
static const char *describe_claim(CoqFile *file, size_t index) {
    Filler *const filler = &file->filler;
    const CoqClaim *const claim = &file->claims[index];
    describe_question(filler, claim->question, claim->claim, file->count == 2);
    if (claim->claim) {
        set_sentence(filler, "condition", file->sentences[index], file->allowed ? "Losing n" : "Losing [n]",
                     asks_values(claim->question));
        set_sentence(filler, "in_numbers", file->sentences[index], "value = 0", false);
        return "condition";
    }
    if (!pattern_is_periodic(claim->pattern)) {
        set_coq_automaton(filler, claim->pattern->automaton);
        return "automaton_condition";
    }
    write_coq_number(emptied_hole(filler, "claimed_start"), claim->pattern->preperiod);
    write_coq_number(emptied_hole(filler, "claimed_period"), claim->pattern->period);
    text_add(emptied_hole(filler, "later_pile"), file->allowed ? "(n + %s)" : "[n + %s]",
             text_string(hole(filler, "claimed_period")));
    return "period_condition";
}

static void write_module(const Solution *solution, const char *conclusion) {
    Filler *const filler = solution->filler;
    set_flag(filler, "solves_values", solution->has_values);
    set_flag(filler, "has_period", solution->period > 0);
    set_word(filler, "start", (uint64_t)solution->start);
    set_word(filler, "period", (uint64_t)solution->period);
    fill(filler, solution->part, emptied_hole(filler, "solution"));
    fill(filler, conclusion, emptied_hole(filler, "conclusion"));
    fill(filler, "module", hole(filler, "modules"));
}

/* By the first method that solves the game in a way that suits the claim. */
static Status prove_claim(CoqFile *file, size_t index) {
    static SolutionMethod *const methods[] = {solve_by_closed_form, solve_by_period, solve_by_guy_smith,
                                              solve_by_automata};
    const CoqClaim *const claim = &file->claims[index];
    bool is_solved = false;
    describe_claim(file, index);
    for (size_t i = 0; i < COUNT_OF(methods); i++) {
        Solution solution = {file->store.builder.context,
                             &file->filler,
                             file->rule,
                             file->allowed,
                             claim,
                             .has_values = asks_values(claim->question) || !file->allowed};
        const char *conclusion = NULL;
        TRY((claim->counterexample ? solve_first_piles : methods[i])(&solution));
        is_solved = is_solved || solution.part;
        if (solution.part)
            TRY(choose_conclusion(&solution, file->sentences[index], &conclusion));
        if (conclusion) {
            write_module(&solution, conclusion);
            return OK;
        }
    }
    return UNDECIDED(
        file->store.builder.context, "it is proved, but can't be written for Coq: %s",
        is_solved ? "the claim is neither periodic in the pile and its counts of digits, with a short "
                    "period, nor the formula of a closed form"
                  : "the game has no closed form that the lemmas cover, and no period or automaton that "
                    "Coq could check within about a minute");
}

static Status assemble(CoqFile *file, Text *text) {
    const GameKind kind = file->rule->syntax->kind;
    Context *const context = file->store.builder.context;
    Filler *const filler = &file->filler;
    if (kind != GAME_SUBTRACTION && (kind != GAME_OCTAL || is_misere(file->claims->question)))
        return UNDECIDED(
            context,
            "only subtraction games without history, and octal games in normal play, can be written for Coq");
    file->allowed = kind == GAME_OCTAL ? NULL : sentence_of_rule(&file->store, rule_definition(file->rule));
    for (size_t i = 0; i < file->count; i++)
        file->sentences[i] = file->claims[i].claim ? sentence_of(&file->store, file->claims[i].claim) : NULL;
    const Sentence *const sentences[] = {file->allowed, file->sentences[0], file->sentences[1]};
    for (size_t i = 0; i < COUNT_OF(sentences); i++)
        if (sentences[i] && sentences[i]->uses & USES_GOLDEN_RATIO)
            compose_refusal(&file->store,
                            "'golden' or 'in fibonacci', with no automaton in Fibonacci numeration,");
    TRY(file->store.builder.status);
    Text *const helpers = hole(filler, "helpers");
    describe_game(file);
    fill(filler, "game", hole(filler, "definitions"));
    for (size_t i = 0; i < file->count; i++)
        fill(filler, describe_claim(file, i), hole(filler, "definitions"));
    fill(filler, "statement", text);
    text_shorten(helpers, 0);
    for (size_t i = 0; i < file->count; i++)
        TRY(prove_claim(file, i));
    return finish_coq_file(context, filler, text);
}

Status write_coq_file(Context *context, Text *text, const Rule *rule, const CoqClaim *claims, size_t count) {
    CoqFile file = {{{.context = context}, .arguments = rule->arguments},
                    rule,
                    .claims = claims,
                    .count = count,
                    .filler = {.templates = coq_templates, .marker = "(*@ "}};
    const Status status = assemble(&file, text);
    store_empty(&file.store);
    filler_clear(&file.filler);
    if (status != OK)
        text_free(text);
    return status;
}
