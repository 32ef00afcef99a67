#include "cli/operands.h"

#include <stdlib.h>

#include "cli/input/argument.h"
#include "cli/setup.h"

static bool is_numeral(const char *text) {
    return !text[strspn(text, "0123456789")];
}

/* A shell makes several piles of "1 000 000" and of "10^150 +7". */
static void check_is_no_continuation(const char *before, const char *pile) {
    if (*pile == '+')
        fail_in_argument("PILE", pile, 0,
                         "this could be a pile or part of a sum; write an expression without spaces");
    if (*pile == '0' && *before != '0' && strlen(pile) == 3 && is_numeral(pile) && is_numeral(before))
        fail_in_argument(
            "PILE", pile, 0,
            "this could be a pile or a group of thousands; remove the space or the leading zero");
}

static void add_piles(takeaway_context *context, const Arguments *arguments, takeaway_position *position) {
    const char *const rule = arguments->operands[0];
    if (arguments->operand_count > 2 && is_numeral(rule))
        fail(EXIT_BAD_INPUT,
             "the rule is the one move %s, before several piles. If the shell split a set such as {3,4,7}, "
             "quote it; if you meant this, write the rule as %s..%s",
             rule, rule, rule);
    mpz_t number;
    mpz_init(number);
    for (size_t i = 1; i < arguments->operand_count;) {
        const size_t used =
            add_listed_piles(context, arguments->operands + i, arguments->operand_count - i, position);
        i += used;
        if (used)
            continue;
        if (i > 1)
            check_is_no_continuation(arguments->operands[i - 1], arguments->operands[i]);
        evaluate_natural(context, "PILE", arguments->operands[i++], number);
        check(takeaway_position_add(position, number), context, "PILE", NULL);
    }
    mpz_clear(number);
}

/* The operands from `start` to the next lone +. */
static Arguments game_at(const Arguments *arguments, size_t start) {
    Arguments game = *arguments;
    game.operands += start;
    game.operand_count = 0;
    while (start + game.operand_count < arguments->operand_count &&
           strcmp(game.operands[game.operand_count], "+") != 0)
        game.operand_count++;
    return game;
}

static void set_last(takeaway_context *context, const char *text, takeaway_position *position) {
    mpz_t last;
    mpz_init(last);
    read_natural("--last", text, last);
    check(takeaway_position_set_last(position, last), context, "--last", NULL);
    mpz_clear(last);
}

GivenPosition open_position(takeaway_context *context, const Arguments *arguments, takeaway_game *game,
                            takeaway_keep keep) {
    const bool is_sum = game_at(arguments, 0).operand_count < arguments->operand_count;
    GivenPosition given = {NULL, resize(NULL, 0, arguments->operand_count * sizeof(takeaway_game *)),
                           resize(NULL, 0, arguments->operand_count * sizeof(char *)), 0};
    check(takeaway_position_new(game, is_sum ? TAKEAWAY_KEEP_WHOLE : keep, &given.position), context, NULL,
          NULL);
    for (size_t start = 0; start <= arguments->operand_count; given.count++) {
        const Arguments part = game_at(arguments, start);
        if (is_sum && part.operand_count < 2)
            fail(EXIT_BAD_INPUT,
                 "a lone + joins games, each a rule and its piles, as in 'nim 3 4 + 1..5 10'; "
                 "write a sum of numbers without spaces, as in 10^150+7");
        if (start && is_numeral(part.operands[0]))
            fail(EXIT_BAD_INPUT,
                 "'+ %s' could add to the pile before it, or add a game whose one move is %s; write a sum of "
                 "numbers without spaces, or the rule as %s..%s",
                 part.operands[0], part.operands[0], part.operands[0], part.operands[0]);
        given.rules[given.count] = part.operands[0];
        given.games[given.count] = start ? open_game(context, &part) : game;
        add_piles(context, &part, given.position);
        if (is_sum)
            check(takeaway_position_end_part(given.position, given.games[given.count]), context, NULL, NULL);
        start += part.operand_count + 1;
    }
    if (has(arguments, OPTION_LAST))
        set_last(context, arguments->values[OPTION_LAST], given.position);
    return given;
}

void given_position_free(GivenPosition *given) {
    takeaway_position_free(given->position);
    for (size_t i = 0; i < given->count; i++)
        takeaway_game_free(given->games[i]);
    free(given->games);
    free(given->rules);
}
