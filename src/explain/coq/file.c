#include "explain/coq/file.h"

#include "explain/coq/conclusion.h"
#include "explain/coq/statement.h"

typedef struct {
    Composer composer;
    const Rule *rule;
    const Sentence *allowed; /* NULL for an octal game */
    Text statement, proofs;
    unsigned lemmas;
} CoqFile;

/* Each claim is proved in a module of its own, from its own certificate. */
static Status write_module(CoqFile *file, SolutionMethod *method, const char *name, const CoqClaim *claim,
                           const Sentence *sentence, bool *solves, bool *applies) {
    TEXT(text);
    Solution solution = {file->composer.context, file->rule,         file->allowed,
                         claim->question,        claim->certificate, .text = &text};
    *applies = !method;
    TRY(method ? method(&solution, applies) : solve_first_piles(&solution, claim->counterexample));
    *solves = *solves || *applies;
    if (*applies)
        TRY(write_conclusion(&solution, name, claim, sentence, applies));
    if (*applies) {
        file->lemmas |= solution.lemmas;
        text_add(&file->proofs, "\nModule ProofOf%s.\n%sEnd ProofOf%s.\n", name, text_string(&text), name);
    }
    return text_status(solution.context, &text);
}

static Status add_claim(CoqFile *file, const char *name, const CoqClaim *claim) {
    static SolutionMethod *const methods[] = {solve_by_closed_form, solve_by_period, solve_by_guy_smith,
                                              solve_by_automata};
    const Sentence *const sentence = claim->claim ? sentence_of(&file->composer, claim->claim) : NULL;
    TRY(file->composer.status);
    bool solves = false;
    bool applies = false;
    for (size_t i = 0; !applies && i < COUNT_OF(methods); i++)
        TRY(write_module(file, claim->counterexample ? NULL : methods[i], name, claim, sentence, &solves,
                         &applies));
    if (!applies)
        return UNDECIDED(
            file->composer.context, "it is proved, but can't be written for Coq: %s",
            solves ? "the claim is neither periodic in the pile and its counts of digits, with a short "
                     "period, nor the formula of a closed form"
                   : "the game has no closed form that the lemmas cover, and no period or automaton that "
                     "Coq could check within about a minute");
    write_claim_definition(&file->statement, name, claim, sentence, !file->allowed);
    return OK;
}

static const char *claim_name(size_t index, size_t count) {
    return count == 1 ? "Holds" : index == 0 ? "OutcomeHolds" : "ValueHolds";
}

static void add_definitions(CoqFile *file, const CoqClaim *claims, size_t count) {
    bool needs_values = false;
    bool needs_outcomes = false;
    for (const CoqClaim *claim = claims; claim < claims + count; claim++) {
        needs_values = needs_values || asks_values(claim->question);
        needs_outcomes =
            needs_outcomes || !asks_values(claim->question) || expr_uses(claim->claim) & USES_OUTCOME;
    }
    write_game_definition(&file->statement, file->rule->syntax, file->allowed);
    if (needs_outcomes) {
        write_outcome_definition(&file->statement, !file->allowed, claims->question.convention);
        text_add(&file->proofs,
                 "Lemma outcome_rules : OutcomeRules move %s Losing Winning.\nProof. by_definition. Qed.\n",
                 is_misere(claims->question) ? "true" : "false");
    }
    if (needs_values) {
        write_value_definition(&file->statement, !file->allowed);
        text_add_string(&file->proofs,
                        "Lemma value_rules : ValueRules move Value.\nProof. by_definition. Qed.\n");
    }
}

static void add_theorem(CoqFile *file, const CoqClaim *claims, size_t count) {
    if (claims->counterexample) {
        const uint64_t pile = mpz_get_ui(claims->counterexample);
        text_add(
            &file->statement,
            "Definition Claim := (forall n, 0 <= n < %lu -> Holds n) /\\ ~ Holds %lu. (* it is refuted *)\n",
            pile, pile);
    } else {
        text_add(&file->statement, "Definition Claim := forall n, 0 <= n -> %s.\n",
                 count == 1 ? "Holds n" : "OutcomeHolds n /\\ ValueHolds n");
    }
    text_add(&file->proofs,
             "\nTheorem claim : Claim.\nProof. %s. Qed.\nCheck claim : Claim.\nPrint Assumptions claim.\n",
             count == 1 ? "exact ProofOfHolds.holds"
                        : "split; [now apply ProofOfOutcomeHolds.holds | now apply ProofOfValueHolds.holds]");
}

static Status assemble(CoqFile *file, Text *text, const CoqClaim *claims, size_t count) {
    const Syntax *const syntax = file->rule->syntax;
    Context *const context = file->composer.context;
    if (syntax->kind != GAME_SUBTRACTION && (syntax->kind != GAME_OCTAL || is_misere(claims->question)))
        return UNDECIDED(
            context,
            "only subtraction games without memory, and octal games in normal play, can be written for Coq");
    file->allowed =
        syntax->kind == GAME_OCTAL ? NULL : sentence_of_rule(&file->composer, rule_definition(file->rule));
    TRY(file->composer.status);
    text_add_string(&file->proofs, "\n(** * This game *)\n\n");
    add_definitions(file, claims, count);
    for (size_t i = 0; i < count; i++)
        TRY(add_claim(file, claim_name(i, count), &claims[i]));
    add_theorem(file, claims, count);
    TEXT(unused_functions);
    text_add_string(text,
                    "Require Import ZArith Znumtheory List. Import ListNotations. Open Scope Z_scope.\n");
    sort_functions(text_string(&file->statement), text, &unused_functions);
    text_add(text, "%s\n(* The rest is the proof of Claim. Coq checks it, so it need not be read. *)\n\n%s",
             text_string(&file->statement), text_string(&unused_functions));
    write_lemmas(text, file->lemmas, text_string(&file->proofs));
    text->failed = text->failed || file->statement.failed || file->proofs.failed || unused_functions.failed;
    return text_status(context, text);
}

Status write_coq_file(Context *context, Text *text, const Rule *rule, const CoqClaim *claims, size_t count) {
    CoqFile file = {{.context = context, .arguments = rule->arguments},
                    rule,
                    .lemmas = LEMMAS(BASICS) | LEMMAS(GAMES) | LEMMAS(FORMULAS)};
    const Status status = assemble(&file, text, claims, count);
    composer_free(&file.composer);
    text_free(&file.statement);
    text_free(&file.proofs);
    return status;
}
