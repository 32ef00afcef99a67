#include "cli/operands.h"

#include <stdlib.h>

#include "cli/setup.h"
#include "front/input/typed.h"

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

/* Joins words until their brackets balance, and gives their number. */
static size_t join_words(char *const *words, size_t count, Buffer *text) {
    size_t used = 0;
    ptrdiff_t depth = 0;
    do {
        put(text, used ? " " : "");
        for (const char *at = words[used++]; *at; at++) {
            depth += (strchr("[{(", *at) != NULL) - (strchr("]})", *at) != NULL);
            put_bytes(text, is_line_end(*at) ? " " : at, 1);
        }
    } while (depth > 0 && used < count);
    return used;
}

/* If the first of the words opens a list, adds its piles, as the input would read them. Gives the number of
 * words used, since a shell splits an unquoted [3, 4, 5]; 0 if there is no list. */
static size_t add_listed_piles(takeaway_context *context, char *const *words, size_t count,
                               takeaway_position *position) {
    if (!strspn(words[0] + strspn(words[0], " \t"), "[{("))
        return 0;
    BUFFER(text);
    const size_t used = join_words(words, count, &text);
    if (!starts_list(buffer_text(&text)))
        return 0;
    size_t offset;
    const Fault fault = add_typed_piles(context, text.bytes, position, &offset);
    if (fault.exit == EXIT_BAD_INPUT)
        fail_in_argument("PILE", text.bytes, offset, fault.cause);
    if (fault.exit != EXIT_ANSWERED)
        fail(fault.exit, "%s%s%s", cause_prefix(fault.exit), fault.cause, way_out(fault.remedy));
    return used;
}

static void add_piles(takeaway_context *context, const Arguments *arguments, takeaway_position *position) {
    const char *const rule = arguments->operands[0];
    if (arguments->operand_count > 2 && is_numeral(rule))
        fail(EXIT_BAD_INPUT,
             "the rule is the one move %s, before several piles. If the shell split a set such as {3,4,7}, "
             "quote it; if you meant this, write the rule as %s..%s",
             rule, rule, rule);
    BIG_NUMBER(number);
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

GivenPosition open_position(takeaway_context *context, const Arguments *arguments, takeaway_game *game,
                            takeaway_keep keep) {
    const bool is_sum = game_at(arguments, 0).operand_count < arguments->operand_count;
    GivenPosition given = {NULL, resize(NULL, 0, arguments->operand_count * sizeof(takeaway_game *)),
                           resize(NULL, 0, arguments->operand_count * sizeof(char *)), 0};
    require(takeaway_position_new(game, is_sum ? TAKEAWAY_KEEP_WHOLE : keep, &given.position), context);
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
            require(takeaway_position_end_part(given.position, given.games[given.count]), context);
        start += part.operand_count + 1;
    }
    BIG_NUMBER(last);
    if (read_option(arguments, OPTION_LAST, last))
        check(takeaway_position_set_last(given.position, last), context, "--last", NULL);
    return given;
}

void given_position_free(GivenPosition *given) {
    takeaway_position_free(given->position);
    for (size_t i = 0; i < given->count; i++)
        takeaway_game_free(given->games[i]);
    free(given->games);
    free(given->rules);
}
