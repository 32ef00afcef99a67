/* From numbers to linear forms. Each part of a number that isn't linear gets a track of its own, with a
 * condition that defines it: n / 3 is a track q with 0 <= n - 3q <= 2. The definitions have at most one
 * solution. */
#pragma once

#include "expr/expression.h"
#include "proof/automata/digitwise.h"
#include "proof/automata/linear.h"
#include "proof/automata/logic.h"
#include "proof/automata/subsets.h"

typedef struct Translator Translator;

/* It is right within `domain`, and is refused unless the tree can be evaluated all over that. */
typedef const Automaton *ConditionTranslator(Translator *translator, const Automaton *domain,
                                             const Expr *condition);

/* Start one with translator_for(). `take` is the pile's track less that of what is left. */
struct Translator {
    Pool *pool;
    ConditionTranslator *of_condition; /* for an `if` */
    ConditionTranslator *of_refused;   /* NULL, or a second try at a comparison or a property */
    const Automaton *game;             /* for that: NULL, or what gives each position its value */
    Scope constants;                   /* the parameters; and for a claim, the value and the outcome */
    unsigned busy;                     /* the helpers' tracks that are in use */
    const Form *member;                /* of the `for` in hand */
    const Form *index;                 /* of the sequence in hand, or the power that has it as exponent */
    const Expr *power;                 /* the first such power or Fibonacci number that was met */
    bool has_bare_index;               /* it was met outside of one */
    /* NULL for a place or what is left there, which is then its own track; and for a variable that isn't
     * bound. */
    const Form *variables[MAX_VARIABLES];
};

/* A track that is free, until its bit is cleared from `busy`. */
unsigned translator_track(Translator *translator);

const Form *form_of_take(Pool *pool);

/* False if the tree isn't constant. A fault in it is a refusal. */
bool translate_constant(const Translator *translator, const Expr *tree, mpz_ptr value);

/* For a sequence that is seen never to fall and to have no bound: its first term that is at least `from`,
 * which may be NULL. Else false. */
bool first_term_from(const Translator *translator, const Expr *term, mpz_srcptr from, mpz_ptr first);

/* Whether the tree needs no track of its own, since every number in it is linear. */
bool is_linear_tree(const Translator *translator, const Expr *tree);

/* Whether it would be, but for min, max, abs and if. */
bool is_linear_by_cases(const Translator *translator, const Expr *tree);

/* Some numbers while they are translated, such as the two sides of a comparison. */
typedef struct {
    Translator *translator;
    Pool *pool;
    const Automaton *domain, *definitions;
    unsigned defined; /* its own tracks */
    /* Each track multiplies the letters. So the first few choices, such as min(x, y), may be taken case by
       case instead: a bit says which side each takes, and `in_case` is where that is right. */
    unsigned most_cases, case_count, sides;
    const Automaton *in_case;
} Atom;

#define EXACTLY ((Precision){0, 0})

Atom open_atom(Translator *translator, const Automaton *domain);
const Form *translate_number(Atom *atom, const Expr *tree, Precision precision);

/* A track that holds the form; the atom is undefined where that is negative. */
unsigned track_for(Atom *atom, const Form *form);

/* Its definitions, which are refused unless they have a solution all over the domain. */
const Automaton *atom_definitions(const Atom *atom);

/* Where a condition on its forms holds. It frees the atom's tracks. */
const Automaton *close_atom(const Atom *atom, const Automaton *holds);

/* The numbers on a track that the translator's `power` may stand for. */
const Automaton *automaton_of_power(const Translator *translator, unsigned track);
