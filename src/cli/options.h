/* The one table of commands and options, which drives both parsing and help. */
#pragma once

#include "cli/errors.h"
#include "front/output/report.h"

typedef enum { SOLVE, ANALYZE, VERIFY, TABLE, COUNT, PLAY, MOVES, GUESS, COMMAND_COUNT } CommandId;

typedef enum {
    OPTION_INPUT,
    OPTION_LAYOUT,
    OPTION_COUNTED,
    OPTION_UNTIL_ZERO,
    OPTION_COMMAS,
    OPTION_SUM,
    OPTION_WIN,
    OPTION_LOSE,
    OPTION_MOVE,
    OPTION_MOVE_JOIN,
    OPTION_JOIN,
    OPTION_ALL,
    OPTION_MAX_MOVES,
    OPTION_EXPLAIN,
    OPTION_LAST,
    OPTION_START,
    OPTION_FOR,
    OPTION_UPTO,
    OPTION_PROOF,
    OPTION_OUTCOMES,
    OPTION_LOSING,
    OPTION_WINNING,
    OPTION_LENGTH,
    OPTION_PILES,
    OPTION_UNORDERED,
    OPTION_WHERE,
    OPTION_TOTAL,
    OPTION_FORMAT,
    OPTION_SAMPLE,
    OPTION_SEED,
    OPTION_GRID,
    OPTION_SVG,
    OPTION_EMIT,
    OPTION_MISERE,
    OPTION_JSON,
    OPTION_TIMEOUT,
    OPTION_MAX_MEMORY,
    OPTION_THREADS,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT,
} OptionId;

typedef struct {
    const char *name;
    const char *value; /* its name, after a space, or in "[=...]" if it is optional; "" for a flag */
    unsigned commands; /* a bit for each */
    const char *help;
} Option;

typedef struct {
    CommandId command;                /* COMMAND_COUNT if none was named */
    const char *values[OPTION_COUNT]; /* NULL if absent; "" for a flag */
    const char *sweeps[MAX_SWEPT];
    size_t sweep_count;
    char **operands;
    size_t operand_count;
} Arguments;

typedef struct {
    const char *name, *operands, *summary;
    size_t least_operands, most_operands;
    Exit (*run)(const Arguments *arguments);
    const char *examples;
} Command;

extern const Option options[OPTION_COUNT];
extern const uint64_t excluded_options[OPTION_COUNT]; /* a bit for each that can't be used with this one */
extern const Command commands[COMMAND_COUNT];

/* Fails on bad usage. It reorders `words`, which the result points into. */
Arguments parse_arguments(int count, char **words);

static inline bool has(const Arguments *arguments, OptionId option) {
    return arguments->values[option] != NULL;
}

void print_help(CommandId command);

Exit run_solve(const Arguments *arguments);
Exit run_analyze(const Arguments *arguments);
Exit run_verify(const Arguments *arguments);
Exit run_table(const Arguments *arguments);
Exit run_count(const Arguments *arguments);
Exit run_play(const Arguments *arguments);
Exit run_moves(const Arguments *arguments);
Exit run_guess(const Arguments *arguments);

/* For solve, analyze and verify, under --emit. */
Exit run_emit(const Arguments *arguments);
