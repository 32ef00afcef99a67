/* What is refused as no move, against the definition of the game; and that an item which adds is never let
 * by. */
#include "intent/dead_item.h"
#include "intent/opening.h"
#include "support/harness.h"
#include "support/tree.h"

/* From the least pile at which a flaw must show, and from one past all the drawn constants. */
enum { LEAST_PILE = 9, FAR_PILE = 1500, TRIED_PILES = 60 };

static bool has_defined_move(Reference *reference, uint32_t first) {
    for (uint32_t pile = first; pile < first + TRIED_PILES; pile++) {
        AmountList list;
        if (reference_amounts(reference, pile, &list) == OK && list.count && list.amounts[0] <= pile)
            return true;
    }
    return false;
}

static DeadItem dead_item_of(const Subject *subject) {
    DeadItem dead;
    REQUIRE_OK(subject->context,
               find_dead_item(subject->context, subject->rule->syntax, subject->rule->arguments, &dead));
    return dead;
}

static void hold_refusal(Input *input, const char *rule) {
    Subject whole = subject_open(input, rule, false);
    const DeadItem dead = dead_item_of(&whole);
    if (dead.flaw && dead.flaw != FLAW_ADDS_IN_PART) {
        Buffer item = {0};
        put_bytes(&item, rule + dead.item->start, dead.item->end - dead.item->start);
        Subject alone = subject_open(input, buffer_text(&item), false);
        REQUIRE(!has_defined_move(alone.definition, dead.flaw == FLAW_ADDS ? FAR_PILE : LEAST_PILE),
                "%s: %s is refused, but is a move", rule, item.bytes);
        subject_close(&alone);
        buffer_free(&item);
    }
    subject_close(&whole);
}

static void require_refusal(Input *input, Buffer *rule) {
    static const char *const adding[] = {"to n+%Zd",
                                         "to (%Zd+1)*n",
                                         "to n+n/%Zd+1",
                                         "to n..n+%Zd",
                                         "-%Zd*n",
                                         "to n+d for d in 1..%Zd",
                                         "to n*d for d in {1,%Zd+1}",
                                         "to n+%Zd*k+1",
                                         "n+%Zd",
                                         "n^2+%Zd",
                                         "to n+n%%%Zd+1 where take<0"};
    INTEGER(constant);
    draw_integer(input, constant);
    raise_to(constant, WORD(1));
    static const char *const guards[] = {"", "", "n<%u+2: ", "n>%u: ", "n%%(%u+3)==2: ", "n==%u+2: "};
    put_format(rule, PICK(input, guards), draw_size(input, 9000));
    put(rule, chance(input, 2) ? "1,2," : "");
    put_format(rule, PICK(input, adding), constant);
    Subject subject = subject_open(input, buffer_text(rule), false);
    REQUIRE(dead_item_of(&subject).flaw, "%s is accepted", rule->bytes);
    subject_close(&subject);
}

/* The opening is the rule with 0 for `last` and 1 for `turn`, which the reference reads as parameters. */
static void hold_opening(Input *input, Buffer *rule) {
    (chance(input, 2) ? draw_history_rule : draw_greedy_reach)(input, rule);
    Subject subject = subject_open(input, buffer_text(rule), false);
    Integers arguments[ARGUMENT_COUNT] = {{0}};
    REQUIRE_OK(subject.context, integers_push(subject.context, &arguments[ARGUMENT_LAST], WORD(0)));
    REQUIRE_OK(subject.context, integers_push(subject.context, &arguments[ARGUMENT_TURN], WORD(1)));
    Reference opening = {subject.context, subject.rule->syntax, .arguments = arguments};
    const bool opens = has_defined_move(&opening, 2);
    REQUIRE((require_opening(subject.context, subject.rule) == OK) == opens ||
                (!opens && strchr(rule->bytes, ';')),
            "%s %s", rule->bytes,
            opens ? "has an opening, but is refused" : "has no opening, but is accepted");
    reference_free(&opening);
    integers_free(subject.context, &arguments[ARGUMENT_LAST]);
    integers_free(subject.context, &arguments[ARGUMENT_TURN]);
    subject_close(&subject);
}

void fuzz_intent(Input *input) {
    Buffer rule = {0};
    const uint32_t kind = draw(input, 0, 3);
    if (kind == 0) {
        require_refusal(input, &rule);
    } else if (kind == 1) {
        hold_opening(input, &rule);
    } else {
        draw_subtraction_rule(input, WITH_PHRASES | WITH_CLAUSES | WITH_PILE, 6, &rule);
        hold_refusal(input, buffer_text(&rule));
    }
    buffer_free(&rule);
}
