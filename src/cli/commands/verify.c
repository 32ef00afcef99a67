#include <math.h>

#include "cli/sweep.h"

/* The library verifies a family. Where it goes rule by rule, a sweep does that on all cores. */
typedef struct {
    const Arguments *arguments;
    takeaway_family_claim claim;
    Sweep *sweep; /* NULL until it is needed */
} FamilyCommand;

static takeaway_status verify_rule(const Arguments *arguments, const void *data, takeaway_game *game,
                                   Task *task) {
    (void)arguments;
    const takeaway_family_claim *const claim = data;
    task->argument_name = "CLAIM";
    task->argument = claim->claim;
    return takeaway_verify(game, claim->claim, claim->upto, &task->report);
}

static takeaway_report *next_verdict(void *data, double seconds) {
    FamilyCommand *const command = data;
    if (!command->sweep)
        command->sweep =
            sweep_start((Job){command->arguments, &command->claim, verify_rule, .give_up = NULL});
    Task *const task = sweep_next(command->sweep, seconds);
    takeaway_report *const report = task ? task->report : NULL;
    if (task)
        task->report = NULL;
    return report;
}

Exit run_verify(const Arguments *arguments) {
    if (has(arguments, OPTION_EMIT))
        return run_emit(arguments);
    NUMBER(upto);
    FamilyCommand command = {arguments,
                             .claim = {arguments->operands[0], convention_of(arguments), claim_of(arguments),
                                       read_option(arguments, OPTION_UPTO, upto), next_verdict, &command}};
    takeaway_context *const context = open_context(arguments);
    takeaway_report *report;
    POINT(point);
    if (arguments->sweep_count) {
        takeaway_family *const family = open_family(arguments, context);
        check(takeaway_verify_family(family, &command.claim, &report), context, "--for", NULL);
        point_read(&point, family);
        takeaway_family_free(family);
    } else {
        report = next_verdict(&command, INFINITY);
    }
    if (command.sweep)
        sweep_stop(command.sweep);
    BUFFER(text);
    (has(arguments, OPTION_JSON) ? put_verdict_json : put_verdict)(&text, report, &point);
    output_send(&text);
    const takeaway_verdict verdict = takeaway_report_verdict(report);
    takeaway_report_free(report);
    takeaway_context_free(context);
    return verdict == TAKEAWAY_PROVED    ? EXIT_ANSWERED
           : verdict == TAKEAWAY_REFUTED ? EXIT_REFUTED
                                         : EXIT_UNDECIDED;
}
