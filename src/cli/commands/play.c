#include <stdlib.h>
#include <strings.h>
#include <unistd.h>

#include "cli/input/file.h"
#include "cli/operands.h"
#include "cli/points.h"
#include "front/output/answer.h"
#include "front/output/escape.h"

typedef struct {
    takeaway_context *context;
    takeaway_position *position;
    InputFile file;
    Source source;
    Buffer instructions;
    bool names_results;       /* under some rule, a move is typed as what it leaves */
    takeaway_game *only_game; /* NULL in a sum */
    Buffer won_from;          /* the solver's winning moves so far, each on a line */
} Match;

/* Starts zeroed. */
typedef struct {
    mpz_srcptr *items;
    size_t count;
} PileList;

static mpz_ptr add_pile(PileList *list) {
    mpz_ptr pile = resize(NULL, 0, sizeof(mpz_t));
    mpz_init(pile);
    list->items =
        resize(list->items, list->count * sizeof(mpz_srcptr), (list->count + 1) * sizeof(mpz_srcptr));
    list->items[list->count++] = pile;
    return pile;
}

static void pile_list_free(PileList *list) {
    for (size_t i = 0; i < list->count; i++) {
        mpz_clear((mpz_ptr)list->items[i]);
        free((mpz_ptr)list->items[i]);
    }
    free(list->items);
}

#define PILE_LIST(name) __attribute__((cleanup(pile_list_free))) PileList name = {0}

typedef enum { TURN_REFUSED, TURN_PLAYED, TURN_QUIT } Turn;

static void show_position(Match *match) {
    const size_t count = takeaway_position_size(match->position);
    BIG_NUMBER(pile);
    BUFFER(text);
    put(&text, count == 1 ? "Pile:" : "Piles:");
    for (size_t i = 0; i < count; i++) {
        require(takeaway_position_pile(match->position, i, pile), match->context);
        if (count > 1)
            put_format(&text, "%s(%zu)", i ? "   " : " ", i + 1);
        put_format(&text, " %Zd", pile);
    }
    output_print("%s\n", buffer_text(&text));
}

static void say_move(const Match *match, const char *lead, const takeaway_move *move) {
    BUFFER(text);
    put_move(&text, move, takeaway_position_size(match->position));
    output_print("%s%s.\n", lead, buffer_text(&text));
}

/* NULL if no move wins. */
static const takeaway_move *winning_move(Match *match) {
    bool wins;
    const takeaway_move *move;
    require(takeaway_solve(match->position, &wins), match->context);
    require(takeaway_next_move(match->position, &move), match->context);
    return move;
}

static const takeaway_move *legal_move(Match *match) {
    const takeaway_move *move;
    require(takeaway_legal_move(match->position, &move), match->context);
    return move;
}

static bool find_length_after(const Match *match, const takeaway_move *move, mpz_ptr length) {
    takeaway_position *after;
    require(takeaway_position_new(match->only_game, TAKEAWAY_KEEP_WHOLE, &after), match->context);
    for (size_t i = 0; takeaway_move_leaves(move, i, length); i++)
        require(takeaway_position_add(after, length), match->context);
    const bool is_found = check_memory(takeaway_solve(after, &(bool){false})) == TAKEAWAY_OK &&
                          check_memory(takeaway_length(after, length)) == TAKEAWAY_OK;
    takeaway_position_free(after);
    return is_found;
}

/* Where play can circle, the first winning move may lead back for ever; one that shortens the game can't. */
static const takeaway_move *quickest_move(Match *match, const takeaway_move *move) {
    BIG_NUMBER(length);
    BIG_NUMBER(rest);
    require(takeaway_length(match->position, length), match->context);
    while (move && !(find_length_after(match, move, rest) && mpz_cmp(rest, length) < 0))
        require(takeaway_next_move(match->position, &move), match->context);
    return move;
}

static const takeaway_move *choose_move(Match *match) {
    const takeaway_move *const move = winning_move(match);
    if (!move)
        return legal_move(match);
    if (!match->only_game || !match->names_results)
        return move;
    BUFFER(line);
    put(&line, "\n");
    put_leaves(&line, move, " ");
    put(&line, ".");
    if (strstr(buffer_text(&match->won_from), buffer_text(&line)))
        return quickest_move(match, move);
    put(&match->won_from, line.bytes);
    return move;
}

static void solver_turn(Match *match) {
    const takeaway_move *const move = choose_move(match);
    say_move(match, "I ", move);
    if (takeaway_move_form_of(move) == TAKEAWAY_AS_AMOUNT) {
        require(takeaway_play(match->position, takeaway_move_pile(move), takeaway_move_take(move),
                              takeaway_move_split(move)),
                match->context);
        return;
    }
    PILE_LIST(left);
    BIG_NUMBER(pile);
    while (takeaway_move_leaves(move, left.count, pile))
        mpz_set(add_pile(&left), pile);
    require(takeaway_play_to(match->position, left.items, left.count), match->context);
}

static Turn give_hint(Match *match) {
    const takeaway_move *const move = winning_move(match);
    if (move)
        say_move(match, "Hint: ", move);
    else
        output_print("Hint: no move wins against best play.\n");
    return TURN_REFUSED;
}

static Turn refuse(const char *cause) {
    output_print("Not allowed: %s.\n", cause);
    return TURN_REFUSED;
}

static bool is_one_of(const char *word, const char *const *words) {
    while (*words && strcasecmp(word, *words) != 0)
        words++;
    return *words != NULL;
}

#define IS_ONE_OF(word, ...) is_one_of(word, (const char *const[]){__VA_ARGS__, NULL})

static Turn play_typed_piles(Match *match, char *line) {
    static const char gaps[] = " \t,()[]{}";
    const bool has_brackets = strchr(line, '[') != NULL;
    PILE_LIST(left);
    bool is_read = true;
    for (char *rest, *word = strtok_r(line, gaps, &rest); word; word = strtok_r(NULL, gaps, &rest))
        is_read = is_read &&
                  ((!left.count && IS_ONE_OF(word, "move", "to")) ||
                   check_memory(takeaway_evaluate(match->context, word, add_pile(&left))) == TAKEAWAY_OK);
    if (!is_read || (!left.count && !has_brackets))
        return output_print("%s", buffer_text(&match->instructions)), TURN_REFUSED;
    if (check_memory(takeaway_play_to(match->position, left.items, left.count)) != TAKEAWAY_OK)
        return refuse(takeaway_error(match->context, NULL));
    return TURN_PLAYED;
}

/* Whether the line says what the move leaves, and not what it takes. */
static bool names_result(const Match *match, const char *line) {
    return strncasecmp(line, "to ", 3) == 0 || strncasecmp(line, "move ", 5) == 0 ||
           (match->names_results && !strcasestr(line, "take") && !strcasestr(line, "from") &&
            !strcasestr(line, "split"));
}

/* A move may be typed in short, or as the solver writes its own. */
static Turn play_typed_move(Match *match, char *line) {
    BIG_NUMBER(take);
    BIG_NUMBER(split);
    BIG_NUMBER(number); /* of the pile, from 1 */
    mpz_ptr expected = take;
    bool both = false;
    mpz_set_ui(number, takeaway_position_size(match->position) == 1);
    for (char *rest, *word = strtok_r(line, " \t,", &rest); word; word = strtok_r(NULL, " \t,", &rest)) {
        if (IS_ONE_OF(word, "from", "pile"))
            expected = number;
        else if (IS_ONE_OF(word, "split", "splitting"))
            expected = split;
        else if (IS_ONE_OF(word, "take"))
            expected = take;
        else if (IS_ONE_OF(word, "both", "piles", "off"))
            both = both || IS_ONE_OF(word, "both");
        else if (!expected || check_memory(takeaway_evaluate(match->context, word, expected)) != TAKEAWAY_OK)
            return output_print("%s", buffer_text(&match->instructions)), TURN_REFUSED;
        else
            expected = NULL;
    }
    if (!both && mpz_sgn(number) <= 0)
        return refuse("say which pile, counting from 1, as in '3 from 2'");
    const size_t pile = both                      ? TAKEAWAY_BOTH_PILES
                        : mpz_fits_uint_p(number) ? mpz_get_ui(number) - 1
                                                  : UINT32_MAX;
    if (check_memory(takeaway_play(match->position, pile, take, split)) != TAKEAWAY_OK)
        return refuse(takeaway_error(match->context, NULL));
    return TURN_PLAYED;
}

static Turn your_turn(Match *match) {
    Place place;
    BUFFER(typed);
    output_print("Your move: ");
    if (!source_read_line(&match->source, &typed, &place)) {
        if (match->source.fault.exit != EXIT_ANSWERED)
            fail_in_file(&match->file, &match->source.fault);
        output_print("\n");
        return TURN_QUIT;
    }
    const char *const line = buffer_text(&typed);
    if (!isatty(STDIN_FILENO)) /* nothing echoed the line end */
        output_print("\n");
    if (IS_ONE_OF(line, "quit", "q", "exit"))
        return TURN_QUIT;
    return IS_ONE_OF(line, "hint", "h")
               ? give_hint(match)
               : (names_result(match, line) ? play_typed_piles : play_typed_move)(match, typed.bytes);
}

static void play(Match *match, bool is_yours, bool misere) {
    for (;; is_yours = !is_yours) {
        show_position(match);
        if (!legal_move(match))
            break;
        Turn turn = TURN_REFUSED;
        while (is_yours && turn == TURN_REFUSED)
            turn = your_turn(match);
        if (turn == TURN_QUIT) {
            output_print("The game is left unfinished.\n");
            return;
        }
        if (!is_yours)
            solver_turn(match);
    }
    output_print("%s have no move, so %s win.\n", is_yours ? "You" : "I", is_yours == misere ? "you" : "I");
}

/* The least amount with which a move splits a pile, in any of the games; false if none does. */
static bool find_splitting_take(const GivenPosition *given, uint64_t *least) {
    *least = UINT64_MAX;
    for (size_t i = 0; i < given->count; i++) {
        const uint64_t take = takeaway_game_trait(given->games[i], TAKEAWAY_SPLITTING_TAKE);
        if (takeaway_game_trait(given->games[i], TAKEAWAY_SPLITS) && take < *least)
            *least = take;
    }
    return *least != UINT64_MAX;
}

/* It offers only the forms of move that these games have, and starts with one that is legal now. */
static void write_instructions(Match *match, const GivenPosition *given) {
    Buffer *const text = &match->instructions;
    uint64_t splitting_take;
    const bool splits = find_splitting_take(given, &splitting_take);
    const takeaway_move *const first = legal_move(match);
    const bool has_plain_move = first && !mpz_sgn(takeaway_move_split(first));
    const bool has_piles = takeaway_position_size(match->position) > 1;
    put(text, "Type ");
    if (match->names_results) {
        put(text, first ? "what your move leaves, as in '" : "what your move leaves");
        if (first)
            put(text, put_leaves(text, first, " ") ? "'" : "[]'");
        put(text, "; or 'hint', or 'quit'.\n");
        return;
    }
    if (has_plain_move) {
        put_format(text, "the amount to take, as in '%Zd", takeaway_move_take(first));
        put_format(text, has_piles ? " from %zu' (pile %zu)" : "'", takeaway_move_pile(first) + 1,
                   takeaway_move_pile(first) + 1);
    } else if (!splits) {
        put(text, "the amount to take");
    }
    bool takes_from_both = false;
    for (size_t i = 0; i < given->count; i++)
        takes_from_both = takes_from_both || takeaway_game_trait(given->games[i], TAKEAWAY_TAKES_FROM_BOTH);
    if (takes_from_both)
        put(text, given->count == 1 ? ", or '1 from both'" : ", or 'to' and all the piles that are left");
    if (splits) {
        put(text, has_plain_move ? ", or " : "");
        put_format(text,
                   splitting_take ? "'%lu split 2' to take %lu and split off 2" : "'split 2' to split off 2",
                   splitting_take, splitting_take);
        put(text, has_piles && has_plain_move ? "" : " (with several piles, add 'from 1')");
    }
    put(text, "; or 'hint', or 'quit'.\n");
}

Exit run_play(const Arguments *arguments) {
    const char *const start = arguments->values[OPTION_START];
    if (start && !IS_ONE_OF(start, "you", "solver"))
        fail_in_argument("--start", start, 0, "expected 'you' or 'solver'");
    Match match = {.context = open_context(arguments), .file = {STDIN_FILENO, "<stdin>", .flushes = true}};
    match.source = (Source){.read = read_file, .data = &match.file};
    BUFFER(parameters);
    bind_parameters(arguments, match.context, &parameters);
    GivenPosition given =
        open_position(match.context, arguments, open_game(match.context, arguments), TAKEAWAY_KEEP_WHOLE);
    match.position = given.position;
    match.only_game = given.count == 1 ? given.games[0] : NULL;
    for (size_t i = 0; i < given.count; i++)
        match.names_results = match.names_results ||
                              takeaway_game_trait(given.games[i], TAKEAWAY_MOVE_FORM) != TAKEAWAY_AS_AMOUNT;
    winning_move(&match); /* a game that the solver can't play is refused before it starts */

    const bool misere = has(arguments, OPTION_MISERE);
    BUFFER(rules);
    for (size_t i = 0; i < given.count; i++) {
        put(&rules, i ? " + " : given.count > 1 ? "Rules: " : "Rule: ");
        put_printable(&rules, given.rules[i]);
    }
    write_instructions(&match, &given);
    output_print("%s%s. The player with no move %s.\n%s", buffer_text(&rules), buffer_text(&parameters),
                 misere ? "wins" : "loses", buffer_text(&match.instructions));
    play(&match, !start || IS_ONE_OF(start, "you"), misere);

    given_position_free(&given);
    takeaway_context_free(match.context);
    source_free(&match.source);
    buffer_free(&match.instructions);
    buffer_free(&match.won_from);
    return EXIT_ANSWERED;
}
