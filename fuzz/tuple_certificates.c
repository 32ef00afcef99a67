/* Whatever the checker of whole positions accepts is true: of certificates that were tampered with, or found
 * for another rule, in which play may not end. */
#include "proof/tuple_checker.h"
#include "support/small_game.h"

enum { CHANGES = 6, CHECK_STEPS = 1 << 21 };

/* The table keeps its size, so the letters are read in another way. */
static void change_numeration(Input *input, Automaton *automaton) {
    if (chance(input, 4))
        automaton->numeration = draw_numeration(input);
    else
        automaton->numeration.is_quadratic = !automaton->numeration.is_quadratic;
}

static void change_automaton(Input *input, Automaton *automaton) {
    const uint32_t state = draw(input, 0, automaton->count - 1);
    const uint32_t kind = draw(input, 0, 7);
    if (kind < 2)
        automaton->labels[state] = kind ? automaton->labels[state] ^ 1 : draw_size(input, 70);
    else if (kind < 6)
        automaton->next[(size_t)state * automaton->letters + draw(input, 0, automaton->letters - 1)] =
            draw(input, 0, automaton->count - (kind > 2));
    else if (kind == 6)
        change_numeration(input, automaton);
    else
        automaton->tracks ^= draw(input, 1, 15);
}

static void change_certificate(const SmallGame *game, TupleCertificate *certificate) {
    Input *const input = game->input;
    const size_t place = draw(input, 0, (uint32_t)game->places - 1);
    switch (draw(input, 0, 9)) {
    case 0:
    case 1: certificate->descent.weights[place] += 2 - (int64_t)draw(input, 0, 5); break;
    case 2: certificate->descent.floor += 6 - (int64_t)draw(input, 0, 9); break;
    case 3: certificate->strip.ends[place] = draw(input, 0, 6); break;
    case 4: certificate->piles = draw(input, 0, MOST_PLACES + 1); break;
    case 5:
        certificate->question = (Question){(Convention)draw(input, 0, 1), (Quantity)draw(input, 0, 1)};
        break;
    default: change_automaton(input, certificate->automaton);
    }
}

static void assert_true_if_accepted(SmallGame *game, const TupleCertificate *certificate, const char *kind) {
    budget_limit_steps(game->context, CHECK_STEPS);
    const Status status = check_tuple_certificate(game->context, small_game_definition(game), certificate);
    budget_limit_steps(game->context, NO_STEP_LIMIT);
    HOLDS(game, status == OK || status == REJECTED || status == TAKEAWAY_UNDECIDED, "checking");
    counted(kind, status == REJECTED);
    if (status != OK)
        return;
    HOLDS(game, certificate->piles == game->piles, "it is accepted for another number of piles");
    HOLDS(game, !is_misere(certificate->question) || !asks_values(certificate->question),
          "misère nim-values");
    assert_certificate_is_true(game, certificate);
}

static void assert_changed(SmallGame *game, const TupleCertificate *sound) {
    TupleCertificate changed = *sound;
    changed.automaton = NULL;
    REQUIRE_OK(game->context, automaton_copy(game->context, sound->automaton, &changed.automaton));
    change_certificate(game, &changed);
    assert_true_if_accepted(game, &changed, "a changed certificate is rejected");
    automaton_free(game->context, changed.automaton);
}

static void assert_for_other_rule(Input *input, const TupleCertificate *certificate) {
    static SmallGame other;
    small_game_open(input, &other);
    if (other.piles == certificate->piles)
        assert_true_if_accepted(&other, certificate, "another rule's certificate is rejected");
    small_game_close(&other);
}

void fuzz_tuple_certificates(Input *input) {
    static SmallGame game;
    ProvedAutomaton room = {.wide = NULL};
    small_game_open(input, &game);
    const ProvedAutomaton *const proved = small_game_prove(&game, true, &room);
    for (size_t i = 0; proved && i < CHANGES; i++)
        assert_changed(&game, &proved->certificate);
    if (proved)
        assert_for_other_rule(input, &proved->certificate);
    proved_clear(game.context, &room);
    small_game_close(&game);
}
