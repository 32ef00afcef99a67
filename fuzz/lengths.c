/* Game lengths: small piles against the game tree, and huge ones against the piles one move away. */
#include "support/tree.h"

static void length_after(const Subject *subject, takeaway_position *position, mpz_srcptr pile, uint32_t last,
                         uint32_t take, mpz_ptr length, bool *wins) {
    mpz_set_si(length, -1);
    takeaway_position_clear(position);
    REQUIRE_OK(subject->context, takeaway_position_add(position, pile));
    if (last)
        REQUIRE_OK(subject->context, takeaway_position_set_last(position, WORD(last)));
    if (take && takeaway_play(position, 0, WORD(take), WORD(0)) != OK)
        return;
    REQUIRE_OK(subject->context, takeaway_solve(position, wins));
    REQUIRE(takeaway_length(position, length) == OK, "%s at %Zd: %s", subject->text, pile,
            subject->context->message);
}

static void assert_fits_its_moves(const Subject *subject, takeaway_position *position, mpz_srcptr pile,
                                  uint32_t largest) {
    INTEGER(length);
    INTEGER(left);
    INTEGER(best);
    bool wins;
    bool next_wins = false;
    length_after(subject, position, pile, 0, 0, length, &wins);
    for (uint32_t take = 1; take <= largest; take++) {
        length_after(subject, position, pile, 0, take, left, &next_wins);
        mpz_add_ui(left, left, 1);
        if (mpz_sgn(left) && !(wins && next_wins) && (!mpz_sgn(best) || (mpz_cmp(left, best) < 0) == wins))
            mpz_set(best, left);
    }
    REQUIRE(mpz_cmp(best, length) == 0, "%s: pile %Zd lasts %Zd, not %Zd", subject->text, pile, best, length);
}

/* In the first form a slowly rising length has a head start, so that a false period lasts for long. */
static void draw_bounded_rule(Input *input, Buffer *text) {
    static const char *const forms[] = {"n%%3==2: 1,2; n%%3==0: 15; n<9*%u: 3; else: 18",
                                        "%u,%u,%u",
                                        "%u,%u",
                                        "%u..%u+9",
                                        "n%%2==0: %u,%u; else: %u",
                                        "n%%3==1: %u; n<9: %u; else: 2,%u"};
    const uint32_t amounts[] = {draw(input, 1, 9), draw(input, 1, 9), draw(input, 1, 18)};
    put_format(text, PICK(input, forms), amounts[0], amounts[1], amounts[2]);
}

static void draw_any_rule(Input *input, Buffer *text) {
    draw_subtraction_rule(input, WITH_NAMED_SETS | WITH_CLAUSES | WITH_PILE, 8, text);
}

void fuzz_lengths(Input *input) {
    static const struct {
        void (*draw)(Input *input, Buffer *text);
        uint32_t largest_pile;
        bool is_bounded;
    } kinds[] = {{draw_bounded_rule, 250, true}, {draw_bounded_history, 70, true},
                 {draw_history_rule, 25, false}, {draw_splitting_rule, 12, false},
                 {draw_closed_form, 60, false},  {draw_any_rule, 60, false}};
    const uint32_t kind = draw(input, 0, COUNT_OF(kinds) - 1);
    Buffer text = {0};
    kinds[kind].draw(input, &text);
    const bool misere = chance(input, 2);
    Tree tree = {subject_open(input, buffer_text(&text), misere), .misere = misere};
    takeaway_position *position;
    REQUIRE_OK(tree.subject.context,
               takeaway_position_new(tree.subject.game, TAKEAWAY_KEEP_WHOLE, &position));
    INTEGER(number);
    draw_integer(input, number);
    if (kinds[kind].is_bounded)
        assert_fits_its_moves(&tree.subject, position, number, 20);
    for (int round = 0; round < 3; round++) {
        const TreeState state = {
            {{(uint16_t)draw(input, 0, rule_splits(tree.subject.rule) ? 12 : kinds[kind].largest_pile), 0}},
            1,
            .last = (uint16_t)(tree.subject.rule->syntax->reads_last && round ? draw_size(input, 12) : 0)};
        bool wins;
        length_after(&tree.subject, position, WORD(state.piles[0].size), state.last, 0, number, &wins);
        REQUIRE(equals_word(number, tree_length(&tree, state)), "%s, misère %d: pile %u after %u", text.bytes,
                misere, state.piles[0].size, state.last);
    }
    takeaway_position_free(position);
    tree_close(&tree);
    buffer_free(&text);
}
