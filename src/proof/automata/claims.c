#include "proof/automata/claims.h"

#include "base/budget.h"
#include "proof/automata/induction.h"
#include "proof/automata/translate.h"

/* For each base: under a second. */
enum { MOST_STEPS = 1 << 28, LONGEST_PATTERN = 1 << 16 };

/* From the first digit. */
static const Automaton *automaton_of_condition(Pool *pool, const Expr *condition, Scope constants) {
    Translator translator = {pool, .constants = constants};
    return automaton_reversed(pool,
                              translate_condition(&translator, automaton_constant(pool, true), condition));
}

const Automaton *automaton_of_pattern(Pool *pool, const Certificate *certificate) {
    const Pattern *const pattern = &certificate->pattern;
    if (pattern->automaton && pattern->automaton->base == pool->base)
        return pattern->automaton;
    if (pattern->values && pattern_length(pattern) <= LONGEST_PATTERN) {
        const WordPattern words = pattern_in_words(pattern);
        return automaton_of_period(pool, &words);
    }
    if (!pattern->formula || asks_values(certificate->question))
        return pool_refuse(pool);
    return automaton_not(pool, automaton_of_condition(pool, pattern->formula, (Scope){0}));
}

/* The least label above `after`, or -1. */
static int64_t next_label(const Automaton *game, int64_t after) {
    int64_t least = -1;
    for (uint32_t state = 0; state < game->count; state++)
        if (game->labels[state] > after && (least < 0 || game->labels[state] < least))
            least = game->labels[state];
    return least;
}

/* With its value fixed, a claim is a condition on the pile alone. */
static Status decide_in_base(Pool *pool, const Expr *claim, const Integers *arguments,
                             const Certificate *certificate, bool *is_refuted, mpz_ptr least) {
    const Automaton *const game = automaton_of_pattern(pool, certificate);
    INTEGER(pile);
    *is_refuted = false;
    for (int64_t value = -1; pool->status == OK && (value = next_label(game, value)) >= 0;) {
        const Scope constants = {arguments, .value = WORD((uint64_t)value), .losing = !value};
        if (find_rejected_pile(pool, game, (uint32_t)value, automaton_of_condition(pool, claim, constants),
                               pile) &&
            (!*is_refuted || mpz_cmp(pile, least) < 0)) {
            *is_refuted = true;
            mpz_swap(least, pile);
        }
    }
    return pool->status;
}

Status decide_automatic_claim(Context *context, const Expr *claim, const Integers *arguments,
                              const Certificate *certificate, AutomaticVerdict *verdict, mpz_ptr pile) {
    const uint32_t own = certificate->pattern.automaton ? certificate->pattern.automaton->base : 2;
    const uint32_t bases[] = {own, 2, 10, 3};
    verdict->base = 0;
    for (size_t i = 0; !verdict->base && i < COUNT_OF(bases); i++) {
        if (i && bases[i] == own)
            continue;
        POOL(pool, context, bases[i]);
        bool is_decided;
        const Attempt attempt = attempt_begin(context, MOST_STEPS);
        TRY(attempt_end(context, attempt,
                        decide_in_base(&pool, claim, arguments, certificate, &verdict->is_refuted, pile),
                        &is_decided));
        verdict->base = is_decided ? bases[i] : 0;
    }
    return OK;
}
