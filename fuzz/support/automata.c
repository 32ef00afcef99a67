#include "support/automata.h"

#include "analysis/types/types.h"
#include "proof/automata/move_relation.h"

enum { DEFINED_PILES = 48, HUGE_MOVES = 24 };

bool accepts_piles(Context *context, const Automaton *automaton, mpz_srcptr pile, mpz_srcptr left,
                   bool from_first) {
    Numeral numerals[2] = {{0}};
    REQUIRE_OK(context, numeral_write(context, &numerals[0], pile, automaton->numeration, 2));
    REQUIRE_OK(context,
               numeral_write(context, &numerals[1], left, automaton->numeration, numerals[0].length));
    uint32_t state = 0;
    for (size_t i = 0; i < numerals[0].length; i++) {
        const size_t place = from_first ? i : numerals[0].length - 1 - i;
        const uint8_t digits[MAX_TRACKS] = {numerals[0].digits[place], numerals[1].digits[place]};
        state = automaton_step(automaton, state, automaton_letter(automaton, digits));
    }
    numeral_free(context, &numerals[0]);
    numeral_free(context, &numerals[1]);
    return automaton->labels[state];
}

bool assert_automaton_of_moves(Input *input, const Subject *subject, Pool *pool, bool is_partial) {
    const Automaton *const moves =
        (is_partial ? automaton_of_some_moves : automaton_of_moves)(pool, rule_definition(subject->rule));
    budget_limit_steps(pool->context, NO_STEP_LIMIT);
    INTEGER(pile);
    INTEGER(left);
    for (uint32_t round = 0; moves && round < DEFINED_PILES; round++)
        for (uint32_t take = 0; take <= round; take++) {
            const bool accepted = accepts_piles(pool->context, moves, WORD(round), WORD(round - take), false);
            REQUIRE(is_defined_move(subject, round, take, 0) ? accepted || is_partial : !accepted,
                    "%s in base %u: taking %u from %u", subject->text, pool->numeration.digits, take, round);
        }
    for (uint32_t round = 0; moves && !is_partial && round < HUGE_MOVES; round++) {
        bool allowed;
        draw_integer(input, pile);
        mpz_fdiv_q_ui(left, pile, draw(input, 1, 4));
        mpz_sub_ui(left, left, clamp_to_word(left, draw(input, 0, 3)));
        INTEGER(take);
        mpz_sub(take, pile, left);
        budget_limit_steps(pool->context, SEARCH_STEPS);
        if (mpz_sgn(take) && subtraction_allows(pool->context, subject->rule, pile, take, &allowed) == OK)
            REQUIRE(allowed == accepts_piles(pool->context, moves, pile, left, false),
                    "%s in base %u: from %Zd to %Zd", subject->text, pool->numeration.digits, pile, left);
    }
    return moves != NULL;
}
