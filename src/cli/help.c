#include "cli/options.h"

static const char rules[] =
    "\nRules:\n"
    "  3,4,7   1..10   5..   2^k   k^3   k!   3*k+1   1..n/2   2^k upto 1000   any except 2,3\n"
    "  nim squares cubes triangular fibonacci factorials odd primes prime-powers palindromes\n"
    "  divisors digits   'n%3==0: 1,2; else: 1,3'   0.77 kayles dawsons-kayles dawsons-chess\n"
    "  officers grundys-game lasker wythoff fibonacci-nim\n";

static void put_overview(Buffer *buffer) {
    put(buffer, "takeaway says who wins a take-away game, with which move, and why, for piles of any "
                "size.\n\nCommands:\n");
    for (size_t id = 0; id < COMMAND_COUNT; id++)
        put_format(buffer, "  %-7s %-15s %s\n", commands[id].name, commands[id].operands,
                   commands[id].summary);
    put(buffer, rules);
    put(buffer,
        "\nExit status: 0 answered or proved, 1 refuted, 2 bad input, 3 undecided, 4 system failure.\n"
        "'takeaway COMMAND --help' has options and examples; 'man takeaway' has the rest.\n");
}

void put_help(Buffer *buffer, CommandId command) {
    if (command == COMMAND_COUNT) {
        put_overview(buffer);
        return;
    }
    put_format(buffer, "Usage: takeaway %s %s [OPTION...]\n  %s\n\nOptions:\n", commands[command].name,
               commands[command].operands, commands[command].summary);
    for (size_t id = 0; id < OPTION_COUNT; id++)
        if (options[id].commands >> command & 1)
            put_format(buffer, "  %s%-*s %s\n", options[id].name, 19 - (int)strlen(options[id].name),
                       options[id].value, options[id].help);
    put(buffer, rules);
    if (command == SOLVE)
        put(buffer,
            "\nPlaceholders:\n  {case} {take} {split} {pile} {before} {after} {value} {count} {moves}\n");
    if (command == VERIFY)
        put(buffer, "\nA claim is a condition on n, losing, winning and value. Without one, the solver's "
                    "own\nstrategy is checked.\n");
    put_format(buffer, "\nExamples:\n%s", commands[command].examples);
}
