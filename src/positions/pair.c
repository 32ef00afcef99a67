/* Two piles that are played together, by the game's named theorem. */
#include "positions/position.h"

PairPosition as_pair(Position *position) {
    return (PairPosition){position->context, &position->solver->rule, &position->board,
                          position_is_misere(position), position->pair_note};
}

static Status solve(Position *position, bool *applies) {
    const PairPosition pair = as_pair(position);
    *applies = true;
    position->first_wins = pair_theorem_of(pair.rule->syntax)->wins(&pair);
    return OK;
}

static Status next_move(Position *position, size_t pile, Move *move, bool *found) {
    const PairPosition pair = as_pair(position);
    return pair_theorem_of(pair.rule->syntax)->next_move(&pair, pile, move, found);
}

const PositionMethod pair_theorem_method = {ANSWER_PAIR_THEOREM, PAIR_SHAPES, IN_NORMAL_PLAY | IN_MISERE_PLAY,
                                            solve, next_move};

Status certify_pairs(Context *context, const Rule *rule, Certificate *certificate) {
    const PairTheorem *const theorem = pair_theorem_of(rule->syntax);
    const uint64_t count = (uint64_t)THEOREM_SAMPLE * THEOREM_SAMPLE;
    INTEGER(note);
    certificate->argument = ARGUMENT_THEOREM;
    certificate->theorem = theorem->name;
    TRY(ALLOCATE(context, certificate->first_values, count));
    for (uint64_t i = 0; i < count; i++) {
        const Board board = {.piles = {(uint64_t[]){i % THEOREM_SAMPLE, i / THEOREM_SAMPLE}, .count = 2}};
        certificate->first_values[i] =
            theorem->wins(&(PairPosition){context, rule, &board, is_misere(certificate->question), note});
    }
    return OK;
}
