#include "proof/automata/moves.h"

#include "base/memory.h"
#include "proof/automata/move_relation.h"
#include "proof/automata/translate.h"

/* A strip with so few positions across is gone through, if its rule is linear only in the other piles. */
enum { MOST_ROWS = 1 << 8 };

void move_automata_free(Context *context, MoveAutomata *moves) {
    for (size_t i = 0; i < moves->count; i++)
        automaton_free(context, moves->groups[i].automaton);
    release(context, moves->groups);
    *moves = (MoveAutomata){.groups = NULL};
}

static Status add_group(Pool *pool, unsigned changed, const Automaton *condition, MoveAutomata *moves) {
    const Automaton *const automaton = automaton_from_first_digit(pool, condition);
    if (!automaton)
        return pool->status;
    TRY(RESERVE(pool->context, moves->groups, moves->count + 1));
    MoveGroup *const group = &moves->groups[moves->count++];
    group->changed = changed;
    return automaton_copy(pool->context, automaton, &group->automaton);
}

static const Automaton *in_strip(Pool *pool, const Strip *strip) {
    const Automaton *inside = automaton_constant(pool, true);
    for (size_t place = 0; place < MOST_PLACES; place++)
        if (strip->ends[place])
            inside = automaton_and(pool, inside,
                                   automaton_below(pool, form_of_track(pool, place_variable(place)),
                                                   form_of_number(pool, WORD(strip->ends[place]))));
    return inside;
}

/* The small places from this one on are given each of their values in turn. */
static const Automaton *row_by_row(Translator *translator, const Strip *strip, size_t place,
                                   const Expr *condition) {
    Pool *const pool = translator->pool;
    if (place == MOST_PLACES)
        return translate_condition(translator, automaton_constant(pool, true), condition);
    if (!strip->ends[place])
        return row_by_row(translator, strip, place + 1, condition);
    const Automaton *holds = automaton_constant(pool, false);
    for (uint64_t value = 0; holds && value < strip->ends[place]; value++) {
        const Form *const number = translator->variables[place_variable(place)] =
            form_of_number(pool, WORD(value));
        const Automaton *const is_row =
            automaton_equal(pool, form_of_track(pool, place_variable(place)), number);
        holds = automaton_or(
            pool, holds, automaton_and(pool, is_row, row_by_row(translator, strip, place + 1, condition)));
    }
    return holds;
}

/* It is right within the strip. */
static const Automaton *of_condition(Pool *pool, const Strip *strip, const Expr *condition) {
    if (pool->status != OK) /* another case's refusal must not be forgotten below */
        return NULL;
    Translator translator = translator_for(pool, (Scope){0});
    const Automaton *const holds =
        translate_condition(&translator, automaton_constant(pool, true), condition);
    uint64_t rows = 1;
    for (size_t place = 0; place < MOST_PLACES && rows <= MOST_ROWS; place++)
        rows *= strip->ends[place] ? min_word(strip->ends[place], MOST_ROWS + 1) : 1;
    if (strip_is_whole(strip) || rows > MOST_ROWS || !pool_forgets_refusal(pool))
        return holds;
    translator = translator_for(pool, (Scope){0});
    return row_by_row(&translator, strip, 0, condition);
}

static Status add_cases(const Relation *relation, unsigned changed, const Automaton *can_move,
                        MoveAutomata *moves, Context *context) {
    POOL(pool, context, moves->numeration);
    const Automaton *holds = NULL;
    for (size_t i = 0; i < relation->count; i++)
        if (relation->cases[i].changed == changed) {
            const Automaton *const more = of_condition(&pool, &moves->strip, relation->cases[i].condition);
            holds = holds ? automaton_or(&pool, holds, more) : more;
        }
    const Automaton *stays = holds ? automaton_constant(&pool, true) : NULL;
    for (unsigned rest = changed; stays && rest; rest &= rest - 1)
        stays = automaton_and(&pool, stays,
                              automaton_equal(&pool, form_of_track(&pool, place_variable(lowest_bit(rest))),
                                              form_of_track(&pool, next_variable(lowest_bit(rest)))));
    return add_group(&pool, changed, automaton_and(&pool, automaton_and_not(&pool, holds, stays), can_move),
                     moves);
}

Status automata_of_relation(Context *context, Numeration numeration, const Relation *relation,
                            const Strip *strip, MoveAutomata *moves) {
    POOL(pool, context, numeration);
    *moves = (MoveAutomata){numeration, relation->places, .strip = *strip};
    const Automaton *can_move = in_strip(&pool, strip);
    if (relation->has_ended)
        can_move = automaton_and_not(&pool, can_move, of_condition(&pool, strip, relation->has_ended));
    TRY(pool.status);
    for (unsigned changed = 1; changed < 1U << relation->places; changed++)
        TRY(add_cases(relation, changed, can_move, moves, context));
    return OK;
}

Status automata_of_pile(Context *context, Numeration numeration, Definition game, MoveAutomata *moves) {
    POOL(pool, context, numeration);
    *moves = (MoveAutomata){numeration, .places = 1};
    return add_group(&pool, 1, automaton_of_moves(&pool, game), moves);
}

bool find_move_without(Pool *pool, const MoveGroup *group, const Automaton *condition, Witness *move) {
    return find_accepted(
        pool, automaton_and_not(pool, group->automaton, automaton_from_first_digit(pool, condition)), move);
}
