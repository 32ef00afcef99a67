#include "proof/tuple_checker.h"

#include "proof/automata/induction.h"
#include "proof/automata/logic.h"

Status find_flaw(Context *context, const MoveAutomata *moves, const TupleCertificate *certificate,
                 const char **flaw, Witness *position) {
    const Automaton *const game = certificate->automaton;
    const Question question = certificate->question;
    POOL(pool, context, moves->numeration);
    *flaw = !is_game_automaton(game, moves->places) || !same_numeration(game->numeration, moves->numeration)
                ? "its automaton is malformed"
            : is_misere(question) && asks_values(question) ? "misère play has no nim-values"
            : find_wrong_position(&pool, moves, game, question, position)
                ? "its automaton is wrong at some position"
            : find_ascent(&pool, moves, &certificate->descent, position)
                ? "some move doesn't lower its measure"
            : places_that_leave(&pool, moves) ? "some move leaves its strip"
                                              : NULL;
    return pool.status;
}

Status check_tuple_certificate(Context *context, Definition game, const TupleCertificate *certificate) {
    TREE_STORE(store, context, game.arguments);
    WITNESS(position);
    Relation relation;
    MoveAutomata moves = {0};
    const char *flaw = NULL;
    TRY(relation_of(&store, game, certificate->piles, &relation));
    if (!certificate->automaton || !is_game_automaton(certificate->automaton, relation.places))
        return REJECT(context, "%s", "its automaton is malformed");
    Status status = automata_of_relation(context, certificate->automaton->numeration, &relation,
                                         &certificate->strip, &moves);
    if (status == OK)
        status = find_flaw(context, &moves, certificate, &flaw, &position);
    move_automata_free(context, &moves);
    return status == OK && flaw ? REJECT(context, "%s", flaw) : status;
}

const Automaton *automaton_of_openings(Pool *pool, const TupleCertificate *certificate) {
    return automaton_on_tracks(pool, certificate->automaton, tracks_of_places(low_bits(certificate->piles)));
}
