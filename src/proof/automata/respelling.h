/* A second try at a test that translate_condition() has refused: it is said in another way, with one hard
 * part less, and translated again. Each result is right within the domain, or refused. */
#pragma once

#include "proof/automata/translate.h"

typedef struct {
    Translator *translator;
    Pool *pool;
    const Automaton *domain;
    const Expr *test; /* a comparison or a property, which reads no parameter */
    TreeStore store;
    Expr spare; /* a variable that nothing binds */
} Respelling;

/* One way to deal with a part of the test. */
typedef const Automaton *PartTranslator(Respelling *self, const Expr *part);

/* It takes over the tree, which was made with the store's builder. */
const Automaton *translate_respelt(Respelling *self, const Automaton *domain, Expr *tree);

/* A copy of the test with another tree, which it takes over, in the place of a part. */
Expr *test_with(Respelling *self, const Expr *part, Expr *instead);

/* Gives `may_hold`. It is refused unless just one of the two accepts each point of the domain. */
const Automaton *where_beyond_doubt(const Respelling *self, const Automaton *may_hold,
                                    const Automaton *may_fail);

/* For a test that reads the spare variable, which is some number from 0 up that satisfies `known`. It is
 * refused unless there is always such a number, and all of them give the test the same truth. It takes over
 * both trees. */
const Automaton *translate_with_spare(Respelling *self, Expr *known, Expr *test);

#define SPARE COPY(&self->spare)
