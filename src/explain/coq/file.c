#include "explain/coq/file.h"

#include "explain/coq/frame.h"
#include "explain/coq/solution.h"

typedef struct {
    TreeStore store;
    const Rule *rule;
    const Sentence *allowed; /* NULL for a game that splits piles */
    const CoqClaim *claims;
    size_t count;
    const Sentence *sentences[2]; /* of the claims; NULL for one that states a pattern */
    Filler filler;
} CoqFile;

static void write_opening(Text *text, GameKind kind, const char *pile) {
    text_add(text,
             kind == GAME_HISTORY       ? "[%s; 0; 1]"
             : kind != GAME_SUBTRACTION ? "[%s]"
             : pile[1]                  ? "(%s)"
                                        : "%s",
             pile);
}

/* Sets what the parts for the whole file read. */
static void describe_game(CoqFile *file) {
    Filler *const filler = &file->filler;
    const CoqClaim *const first = file->claims;
    const GameKind kind = file->rule->syntax->kind;
    set_flag(filler, "splits", !file->allowed);
    set_flag(filler, "has_history", kind == GAME_HISTORY);
    set_string(filler, "position_type", kind == GAME_SUBTRACTION ? "Z" : "list Z");
    write_opening(emptied_hole(filler, "pile"), kind, "n");
    text_add(emptied_hole(filler, "losing"), "Losing %s", text_string(hole(filler, "pile")));
    hole(filler, "code");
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
        set_sentence(filler, "condition", file->sentences[index], text_string(hole(filler, "losing")),
                     asks_values(claim->question));
        set_sentence(filler, "in_numbers", file->sentences[index], "value = 0", false);
        return "condition";
    }
    if (!pattern_is_periodic(claim->pattern) && !pattern_rises(claim->pattern)) {
        set_coq_automaton(filler, claim->pattern->automaton);
        return "automaton_condition";
    }
    write_coq_number(emptied_hole(filler, "claimed_start"), claim->pattern->preperiod);
    write_coq_number(emptied_hole(filler, "claimed_period"), claim->pattern->period);
    write_coq_number(emptied_hole(filler, "claimed_rise"), claim->pattern->rise);
    text_add(emptied_hole(filler, "later"), "n + %s", text_string(hole(filler, "claimed_period")));
    write_opening(emptied_hole(filler, "later_pile"), file->rule->syntax->kind,
                  text_string(hole(filler, "later")));
    return pattern_rises(claim->pattern) ? "rise_condition" : "period_condition";
}

static void write_module(const Solution *solution, const char *conclusion) {
    Filler *const filler = solution->filler;
    set_flag(filler, "solves_values", solution->has_values);
    set_flag(filler, "has_period", solution->period > 0 && solution->rise <= 0);
    set_word(filler, "rise", (uint64_t)solution->rise);
    set_word(filler, "start", (uint64_t)solution->start);
    set_word(filler, "period", (uint64_t)solution->period);
    fill(filler, solution->part, emptied_hole(filler, "solution"));
    fill(filler, conclusion, emptied_hole(filler, "conclusion"));
    fill(filler, "module", hole(filler, "modules"));
}

/* Those to try, in order, and then NULL. */
static SolutionMethod *const *methods_for(GameKind kind, bool is_refuted) {
    static SolutionMethod *const subtraction[] = {
        solve_by_closed_form, solve_by_halving, solve_by_period, solve_few_moves,
        solve_by_automata,    solve_by_classes, solve_by_saltus, NULL};
    static SolutionMethod *const octal[] = {solve_by_guy_smith, NULL};
    static SolutionMethod *const lasker[] = {solve_lasker, NULL};
    static SolutionMethod *const history[] = {solve_by_histories, NULL};
    static SolutionMethod *const refuted[] = {solve_first_piles, NULL};
    if (kind == GAME_HISTORY || kind == GAME_LASKER)
        return kind == GAME_HISTORY ? history : lasker;
    return is_refuted ? refuted : kind == GAME_OCTAL ? octal : subtraction;
}

/* By the first method that solves the game in a way that suits the claim. */
static Status prove_claim(CoqFile *file, size_t index) {
    const CoqClaim *const claim = &file->claims[index];
    bool is_solved = false;
    describe_claim(file, index);
    for (SolutionMethod *const *method = methods_for(file->rule->syntax->kind, claim->counterexample);
         *method; method++) {
        Solution solution = {file->store.builder.context,
                             &file->store,
                             &file->filler,
                             file->rule,
                             file->allowed,
                             claim,
                             .has_values = asks_values(claim->question) || !file->allowed};
        const char *conclusion = NULL;
        TRY((*method)(&solution));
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
        is_solved
            ? "the claim is neither linear nor periodic in the pile and its counts of digits, with small "
              "constants, nor the formula of a closed form"
            : "the game has no closed form that the lemmas cover, and no period or automaton that "
              "Coq could check within about a minute");
}

static Status assemble(CoqFile *file, Text *text) {
    const GameKind kind = file->rule->syntax->kind;
    Context *const context = file->store.builder.context;
    Filler *const filler = &file->filler;
    const bool splits = splits_piles(file->rule->syntax);
    if (kind == GAME_ARROWS || kind == GAME_GRUNDY || (splits && is_misere(file->claims->question)))
        return UNDECIDED(context, "of the games that split piles, only octal games and Lasker's Nim, in "
                                  "normal play, can be written for Coq");
    file->allowed = splits ? NULL : sentence_of_rule(&file->store, rule_definition(file->rule));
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
