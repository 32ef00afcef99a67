/* From trees to conditions. Each result is right within `domain`, and is refused unless the tree can be
 * evaluated all over that. */
#pragma once

#include "proof/automata/terms.h"

ConditionTranslator translate_condition;

static inline Translator translator_for(Pool *pool, Scope constants) {
    return (Translator){pool, translate_condition, .constants = constants};
}

/* Where the tree holds, whatever its variables are; it reads from the first digit. */
const Automaton *automaton_of_condition(Pool *pool, const Expr *condition, Scope constants);

/* Where `left` is equal to, or at most, `right`. One side is the tree, and is NULL among the forms. */
const Automaton *translate_bound(Translator *translator, const Automaton *domain, ExprKind comparison,
                                 const Expr *tree, const Form *left, const Form *right);

/* Where the number is a term of the sequence. */
const Automaton *translate_sequence(Translator *translator, const Automaton *domain, const Expr *term,
                                    const Form *number);

/* Where it is one of 1, 2, 3, 5, 8 and so on. */
const Automaton *translate_fibonacci(Translator *translator, const Form *number);
