/* From conditions to automata that read from the last digit. */
#pragma once

#include "expr/expression.h"
#include "proof/automata/linear.h"
#include "proof/automata/logic.h"

/* Start one as (Translator){pool, constants}. `take` is the pile's track less that of what is left. */
typedef struct {
    Pool *pool;
    Scope constants;     /* the parameters; and for a claim, the value and the outcome */
    unsigned busy;       /* tracks in use, beside those two */
    const Form *member;  /* of the `for` in hand */
    const Form *index;   /* of the sequence in hand, or the power that has it as exponent */
    const Expr *power;   /* the first such power that was met */
    bool has_bare_index; /* it was met outside of one */
} Translator;

/* A track that is free, until its bit is cleared from `busy`. */
unsigned translator_track(Translator *translator);

const Form *form_of_take(Pool *pool);

/* Each result is right within `domain`, and is refused unless the tree can be evaluated all over that. */
const Automaton *translate_condition(Translator *translator, const Automaton *domain, const Expr *condition);

/* Where `left` is equal to, or at most, `right`. One side is the tree, and is NULL among the forms. */
const Automaton *translate_bound(Translator *translator, const Automaton *domain, ExprKind comparison,
                                 const Expr *tree, const Form *left, const Form *right);

/* Where the number is a term of the sequence. */
const Automaton *translate_sequence(Translator *translator, const Automaton *domain, const Expr *term,
                                    const Form *number);
