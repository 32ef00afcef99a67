#include "proof/automata/respelling.h"

const Automaton *translate_respelt(Respelling *self, const Automaton *domain, Expr *tree) {
    const Expr *const kept = store_keep(&self->store, tree);
    return pool_accepts(self->pool, self->store.builder.status)
               ? translate_condition(self->translator, domain, kept)
               : NULL;
}

Expr *test_with(Respelling *self, const Expr *part, Expr *instead) {
    return build_replacing(&self->store.builder, self->test, part, store_keep(&self->store, instead));
}

const Automaton *where_beyond_doubt(const Respelling *self, const Automaton *may_hold,
                                    const Automaton *may_fail) {
    Pool *const pool = self->pool;
    const Automaton *const in_doubt =
        automaton_and(pool, self->domain, automaton_agreement(pool, may_hold, may_fail));
    return in_doubt && automaton_accepts_nothing(in_doubt) ? may_hold : pool_refuse(pool);
}

const Automaton *translate_with_spare(Respelling *self, Expr *known, Expr *test) {
    Translator *const translator = self->translator;
    Pool *const pool = self->pool;
    const unsigned track = translator_track(translator);
    translator->variables[self->spare.parameter] = form_of_track(pool, track);
    const Automaton *const possible =
        automaton_and(pool, self->domain, translate_respelt(self, self->domain, known));
    const Automaton *const holds = translate_respelt(self, possible, test);
    translator->variables[self->spare.parameter] = NULL;
    translator->busy &= ~(1U << track);
    return where_beyond_doubt(self, automaton_exists(pool, automaton_and(pool, possible, holds), 1U << track),
                              automaton_exists(pool, automaton_and_not(pool, possible, holds), 1U << track));
}
