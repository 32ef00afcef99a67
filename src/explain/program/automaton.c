/* A program that runs the game's automaton over the pile's digits, and for the move a second one. */
#include "base/budget.h"
#include "explain/program/helpers.h"
#include "explain/program/methods.h"
#include "proof/automata/logic.h"
#include "proof/automata/move_relation.h"

/* Each entry takes at least three characters. */
enum { MOST_ENTRIES = MOST_PROGRAM_BYTES / 3, MOST_BUILDING_STEPS = 1 << 27 };

static const Snippet reading = {"    int state = 0;\n"
                                "    for (const char *digit = digits; *digit; digit++)\n"
                                "        state = NEXT[state][*digit - '0'];\n",
                                "    state = 0\n"
                                "    for digit in digits:\n"
                                "        state = NEXT[state][digit]\n"};

static const Snippet search = {
    "/* The greatest losing pile that a move can leave, or NULL. */\n"
    "static const char *best_left(const char *digits) {\n"
    "    size_t length = strlen(digits);\n"
    "    /* Backwards: the states from which the digits from i on can end in a winning move. */\n"
    "    bool(*good)[PAIR_STATES] = (bool(*)[PAIR_STATES])calloc(length + 1, sizeof *good);\n"
    "    for (int state = 0; state < PAIR_STATES; state++)\n"
    "        good[length][state] = IS_WINNING_MOVE[state];\n"
    "    for (size_t i = length; i-- > 0;)\n"
    "        for (int state = 0; state < PAIR_STATES; state++)\n"
    "            for (int digit = 0; digit < BASE; digit++)\n"
    "                good[i][state] |= good[i + 1][PAIR_NEXT[state][digits[i] - '0'][digit]];\n"
    "    /* Forwards: always the greatest digit that keeps to those. */\n"
    "    char *left = good[0][0] ? new_number(length) : NULL;\n"
    "    int state = 0;\n"
    "    for (size_t i = 0; left && i < length; i++) {\n"
    "        const short *next = PAIR_NEXT[state][digits[i] - '0'];\n"
    "        int digit = BASE - 1;\n"
    "        while (!good[i + 1][next[digit]])\n"
    "            digit--;\n"
    "        left[i] = (char)('0' + digit);\n"
    "        state = next[digit];\n"
    "    }\n"
    "    free(good);\n"
    "    return left ? trimmed(left) : NULL;\n"
    "}\n",
    "def best_left(digits):\n"
    "    \"\"\"The digits of the greatest losing pile that a move can leave, or None.\"\"\"\n"
    "    # Backwards: the states from which the remaining digits can end in a winning move.\n"
    "    good = [frozenset(state for state, yes in enumerate(IS_WINNING_MOVE) if yes)]\n"
    "    for digit in reversed(digits):\n"
    "        key = digit, good[-1]\n"
    "        if key not in steps_back:\n"
    "            steps_back[key] = frozenset(state for state, row in enumerate(PAIR_NEXT)\n"
    "                                        if not good[-1].isdisjoint(row[digit]))\n"
    "        good.append(steps_back[key])\n"
    "    if 0 not in good.pop():\n"
    "        return None\n"
    "    # Forwards: always the greatest digit that keeps to those.\n"
    "    state, left = 0, []\n"
    "    for digit in digits:\n"
    "        row, allowed = PAIR_NEXT[state][digit], good.pop()\n"
    "        left.append(max(d for d in range(BASE) if row[d] in allowed))\n"
    "        state = row[left[-1]]\n"
    "    return left\n"};

static const char python_to_digits[] =
    "def to_digits(n, count):\n"
    "    \"\"\"By halves, which is quick on long numbers.\"\"\"\n"
    "    if count == 1:\n"
    "        return [n]\n"
    "    high, low = divmod(n, BASE**(count // 2))\n"
    "    return to_digits(high, count - count // 2) + to_digits(low, count // 2)\n";

static const char python_from_digits[] =
    "def from_digits(digits):\n"
    "    if len(digits) == 1:\n"
    "        return digits[0]\n"
    "    half = len(digits) // 2\n"
    "    return from_digits(digits[:-half]) * BASE**half + from_digits(digits[-half:])\n";

typedef struct {
    Context *context;
    const Automaton *moves, *game;
} Pairing;

/* A state is that of the moves, and that of the game on what is left. */
static Status step_pair(void *data, Key state, const uint8_t *digits, KeyBuffer *next) {
    const Pairing *const pairing = data;
    const uint64_t words[] = {
        automaton_step(pairing->moves, (uint32_t)state.words[0], automaton_letter(pairing->moves, digits)),
        automaton_step(pairing->game, (uint32_t)state.words[1], digits[TRACK_LEFT])};
    return key_append(pairing->context, next, words, COUNT_OF(words));
}

static uint32_t is_winning_move(void *data, Key state) {
    const Pairing *const pairing = data;
    return pairing->moves->labels[state.words[0]] && !pairing->game->labels[state.words[1]];
}

static const Automaton *automaton_of_winning_moves(Pool *pool, const Rule *rule, const Automaton *game) {
    Pairing pairing = {pool->context, automaton_reversed(pool, automaton_of_moves(pool, rule)), game};
    return pairing.moves ? build_automaton(pool, &(Blueprint){1U << TRACK_PILE | 1U << TRACK_LEFT,
                                                              {(const uint64_t[]){0, 0}, 2},
                                                              step_pair,
                                                              is_winning_move,
                                                              &pairing})
                         : NULL;
}

/* Where each digit leads, among the letters from `first` in steps of `stride`. */
static void write_row(const Program *program, Text *row, const Automaton *automaton, uint32_t state,
                      uint32_t first, uint32_t stride) {
    text_add_string(row, program->is_python ? "[" : "{");
    for (uint32_t digit = 0; digit < automaton->base; digit++)
        text_add(row, digit ? ", %u" : "%u", automaton_step(automaton, state, first + digit * stride));
    text_add_string(row, program->is_python ? "]" : "}");
}

static void write_labels(Program *program, const Automaton *automaton, const char *declaration,
                         const char *name) {
    open_list(program, declaration, name);
    for (uint32_t state = 0; state < automaton->count; state++)
        write_item(program, automaton->labels[state] ? in_language(program, (Snippet){"true", "True"})
                                                     : in_language(program, (Snippet){"false", "False"}));
    close_list(program);
}

static Status write_game(Program *program, const Automaton *game) {
    write_remark(program,
                 "Start in state 0, and let each digit lead to NEXT[state][digit]. The last state says "
                 "whether the pile wins.");
    write_constant(program, "BASE", game->base);
    open_list(program, "short NEXT[][BASE]", "NEXT");
    for (uint32_t state = 0; state < game->count; state++) {
        TEXT(row);
        write_row(program, &row, game, state, 0, 1);
        TRY(text_status(program->context, &row));
        write_item(program, text_string(&row));
    }
    close_list(program);
    write_labels(program, game, "bool WINS[]", "WINS");
    return OK;
}

static Status write_pairs(Program *program, const Automaton *pairs) {
    ADD_NOTE(program,
             "The least winning move leaves the greatest losing pile, which a second automaton finds.");
    write_remark(program,
                 "This one reads a pile and a smaller one side by side, by PAIR_NEXT[state][the pile's "
                 "digit][the other's]. It accepts if the move is legal, and leaves a loss.");
    if (!program->is_python)
        write_constant(program, "PAIR_STATES", pairs->count);
    open_list(program, "short PAIR_NEXT[][BASE][BASE]", "PAIR_NEXT");
    for (uint32_t state = 0; state < pairs->count; state++)
        for (uint32_t digit = 0; digit < pairs->base; digit++) {
            TEXT(row);
            text_add_string(&row, digit ? "" : program->is_python ? "[" : "{");
            write_row(program, &row, pairs, state, digit, pairs->base);
            text_add_string(&row, digit + 1 < pairs->base ? "" : program->is_python ? "]" : "}");
            TRY(text_status(program->context, &row));
            write_item(program, text_string(&row));
        }
    close_list(program);
    write_labels(program, pairs, "bool IS_WINNING_MOVE[]", "IS_WINNING_MOVE");
    write_code(program, "", "steps_back = {}  # kept for best_left\n");
    start_function(program, &program->code);
    write_code(program, search.c, search.python);
    if (program->is_python)
        text_add(&program->code, "\n\n%s", python_from_digits);
    return OK;
}

static void write_digits(Program *program, uint32_t base) {
    if (base == 10)
        write_code(program, "    const char *digits = pile;\n",
                   "    digits = [int(digit) for digit in pile]\n");
    else if (!program->is_python || base == 2)
        write_code(program, "    const char *digits = convert(pile, 10, BASE);\n",
                   "    digits = [int(digit) for digit in bin(int(pile))[2:]]\n");
    else /* 3 is the least of these bases, and 3^3 exceeds 10 */
        text_add(&program->code,
                 "    digits = to_digits(int(pile), %d * len(pile))  # leading zeros do no harm\n",
                 base == 3   ? 3
                 : base < 10 ? 2
                             : 1);
}

static void write_function(Program *program, uint32_t base) {
    if (program->is_python && base != 2 && base != 10)
        text_add(&program->code, "\n\n%s", python_to_digits);
    if (base != 10)
        use_helper(program, HELPER_CONVERT);
    use_helper(program, HELPER_LONG_INTEGERS);
    open_solver(program, false);
    write_digits(program, base);
    write_code(program, reading.c, reading.python);
    if (program->with_move) {
        use_helper(program, HELPER_MINUS);
        write_code(program,
                   "    if (!WINS[state])\n"
                   "        return NULL;\n"
                   "    const char *left = best_left(digits);\n",
                   "    if not WINS[state]:\n"
                   "        return None\n"
                   "    left = best_left(digits)\n");
        write_code(program,
                   base == 10 ? "    return left ? minus(pile, left) : \"0\";\n"
                              : "    return left ? minus(pile, convert(left, BASE, 10)) : \"0\";\n",
                   "    return int(pile) - from_digits(left) if left else 0\n");
    } else {
        write_code(program, "    return WINS[state];\n", "    return WINS[state]\n");
    }
    close_function(program);
}

static Status write_automata(Program *program, const Rule *rule, const Automaton *game, bool *is_written) {
    POOL(pool, program->context, game->base);
    const Attempt attempt = attempt_begin(pool.context, MOST_BUILDING_STEPS);
    const Automaton *const pairs = program->with_move ? automaton_of_winning_moves(&pool, rule, game) : NULL;
    TRY(attempt_end(pool.context, attempt, pool.status, is_written));
    *is_written = *is_written &&
                  (size_t)game->count * game->letters + (pairs ? (size_t)pairs->count * pairs->letters : 0) <=
                      MOST_ENTRIES;
    if (!*is_written)
        return OK;
    TRY(write_game(program, game));
    if (pairs)
        TRY(write_pairs(program, pairs));
    write_function(program, game->base);
    return OK;
}

Status write_by_automaton(Program *program, const Rule *rule, const Certificate *certificate,
                          bool *is_written) {
    if (certificate->pattern.automaton)
        return write_automata(program, rule, certificate->pattern.automaton, is_written);
    if (!program->automaton || program->is_inner)
        return OK;
    ADD_NOTE(program, "An automaton gives the same outcomes from the pile's digits in base %u.",
             program->automaton->base);
    return write_automata(program, rule, program->automaton, is_written);
}
