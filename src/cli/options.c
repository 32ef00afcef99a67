#include "cli/options.h"

#include <ctype.h>

#include "base/nearest.h"

static _Noreturn void fail_unknown(const char *kind, const Nearest *nearest) {
    const int length = (int)(nearest->length < LONGEST_NAME ? nearest->length : LONGEST_NAME);
    if (nearest->name)
        fail(EXIT_BAD_INPUT, "unknown %s '%.*s'; did you mean '%s'?", kind, length, nearest->word,
             nearest->name);
    fail(EXIT_BAD_INPUT, "unknown %s '%.*s'; see 'takeaway --help'", kind, length, nearest->word);
}

static OptionId find_option(const char *word, size_t length) {
    if (strcmp(word, "-h") == 0)
        return OPTION_HELP;
    Nearest nearest = {.word = word, .length = length};
    for (unsigned id = 0; id < OPTION_COUNT; id++)
        if (strncmp(word, options[id].name, length) == 0 && options[id].name[length] == '\0')
            return (OptionId)id;
    for (unsigned id = 0; id < OPTION_COUNT; id++)
        nearest_consider(&nearest, options[id].name);
    fail_unknown("option", &nearest);
}

static CommandId find_command(const char *word) {
    Nearest nearest = {.word = word, .length = strlen(word)};
    for (unsigned id = 0; id < COMMAND_COUNT; id++) {
        if (strcmp(word, commands[id].name) == 0)
            return (CommandId)id;
        nearest_consider(&nearest, commands[id].name);
    }
    fail_unknown("command", &nearest);
}

/* Gives the number of words that the option took. */
static int take_option(Arguments *arguments, const char *word, const char *next) {
    const size_t length = strcspn(word, "=");
    const OptionId id = find_option(word, length);
    const Option *const option = &options[id];
    const bool takes_next = option->value[0] == ' ' && !word[length];
    if (takes_next && !next)
        fail(EXIT_BAD_INPUT, "%s needs a value: %s%s", option->name, option->name, option->value);
    if (word[length] && !option->value[0])
        fail(EXIT_BAD_INPUT, "%s takes no value", option->name);
    if (has(arguments, id) && id != OPTION_FOR && option->value[0])
        fail(EXIT_BAD_INPUT, "%s is given twice", option->name);
    arguments->values[id] = takes_next ? next : word + length + (word[length] != '\0');
    if (id == OPTION_FOR && arguments->sweep_count == MAX_SWEPT)
        fail(EXIT_BAD_INPUT, "at most %d parameters can be swept", MAX_SWEPT);
    if (id == OPTION_FOR)
        arguments->sweeps[arguments->sweep_count++] = arguments->values[id];
    return 1 + takes_next;
}

static void check_usage(const Arguments *arguments) {
    if (arguments->command == COMMAND_COUNT)
        fail(EXIT_BAD_INPUT,
             "no command was given; try 'takeaway solve 2^k 10^150', or see 'takeaway --help'");
    const Command *const command = &commands[arguments->command];
    for (unsigned id = 0; id < OPTION_COUNT; id++)
        if (arguments->values[id] && !(options[id].commands >> arguments->command & 1))
            fail(EXIT_BAD_INPUT, "%s is not an option of '%s'; see 'takeaway %s --help'", options[id].name,
                 command->name, command->name);
    if (arguments->operand_count < command->least_operands)
        fail(EXIT_BAD_INPUT, "too few arguments; usage: takeaway %s %s", command->name, command->operands);
    if (arguments->operand_count > command->most_operands)
        fail(EXIT_BAD_INPUT,
             "too many arguments; usage: takeaway %s %s (quote text that has spaces or braces)",
             command->name, command->operands);
    for (OptionId id = 0; id < OPTION_COUNT; id++)
        for (OptionId other = 0; has(arguments, id) && other < OPTION_COUNT; other++)
            if (has(arguments, other) && excluded_options[id] >> other & 1)
                fail(EXIT_BAD_INPUT, "%s can't be used with %s", options[other].name, options[id].name);
}

Arguments parse_arguments(int count, char **words) {
    Arguments arguments = {.command = COMMAND_COUNT, .operands = words};
    bool options_ended = false;
    for (int i = 1; i < count;) {
        char *const word = words[i];
        /* A negative number is an operand, to be refused for what it is. */
        if (options_ended || word[0] != '-' || (word[1] != '-' && !isalpha((unsigned char)word[1]))) {
            if (arguments.command != COMMAND_COUNT)
                words[arguments.operand_count++] = word;
            else if (strcmp(word, "help") == 0)
                arguments.values[OPTION_HELP] = "";
            else
                arguments.command = find_command(word);
            i++;
        } else if (strcmp(word, "--") == 0) {
            options_ended = true;
            i++;
        } else {
            i += take_option(&arguments, word, i + 1 < count ? words[i + 1] : NULL);
        }
    }
    if (!has(&arguments, OPTION_HELP) && !has(&arguments, OPTION_VERSION))
        check_usage(&arguments);
    return arguments;
}
