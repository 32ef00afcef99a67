#include "cli/options.h"

int main(int count, char **words) {
    output_start();
    const Arguments arguments = parse_arguments(count, words);
    if (!has(&arguments, OPTION_HELP) && !has(&arguments, OPTION_VERSION))
        finish(commands[arguments.command].run(&arguments));
    Buffer text = {0};
    if (has(&arguments, OPTION_HELP))
        put_help(&text, arguments.command);
    else
        put_format(&text, "takeaway %s\n", takeaway_version());
    output_send(&text);
    buffer_free(&text);
    finish(EXIT_ANSWERED);
}
