#include <math.h>

#include "cli/sweep.h"

/* The library verifies a family. Where it goes rule by rule, a sweep does that on all cores. */
typedef struct {
    Job job;
    Sweep *sweep; /* NULL until it is needed */
    bool has_several_piles;
} Verifier;

static takeaway_status verify_rule(const Job *job, takeaway_game *game, Task *task) {
    task->has_several_piles = takeaway_game_trait(game, TAKEAWAY_PILES_NEEDED) > 0 || job->piles > 1;
    return takeaway_verify(game, claim_of(job->arguments), job->upto, &task->report);
}

static takeaway_report *next_verdict(void *data, double seconds) {
    Verifier *const verifier = data;
    if (!verifier->sweep)
        verifier->sweep = sweep_start(verifier->job);
    Task *const task = sweep_next(verifier->sweep, seconds);
    takeaway_report *const report = task ? task->report : NULL;
    if (task) {
        task->report = NULL;
        verifier->has_several_piles = task->has_several_piles;
    }
    return report;
}

Exit run_verify(const Arguments *arguments) {
    if (has(arguments, OPTION_EMIT))
        return run_emit(arguments);
    BIG_NUMBER(upto);
    Verifier verifier = {{arguments, read_option(arguments, OPTION_UPTO, upto), .work = verify_rule,
                          .piles = piles_to_prove(arguments)},
                         NULL,
                         false};
    const takeaway_family_claim claim = {arguments->operands[0],
                                         convention_of(arguments),
                                         claim_of(arguments),
                                         verifier.job.upto,
                                         next_verdict,
                                         &verifier,
                                         .piles = verifier.job.piles};
    takeaway_context *const context = open_context(arguments);
    takeaway_report *report;
    POINT(point);
    if (arguments->sweep_count) {
        takeaway_family *const family = open_family(arguments, context);
        check(takeaway_verify_family(family, &claim, &report), context, "--for", NULL);
        point_read(&point, family);
        takeaway_family_free(family);
    } else {
        report = next_verdict(&verifier, INFINITY);
    }
    if (verifier.sweep)
        sweep_stop(verifier.sweep);
    BUFFER(text);
    if (has(arguments, OPTION_JSON))
        put_verdict_json(&text, report, &point);
    else
        put_verdict(&text, report, &point, verifier.has_several_piles);
    output_send(&text);
    const takeaway_verdict verdict = takeaway_report_verdict(report);
    takeaway_report_free(report);
    takeaway_context_free(context);
    return verdict == TAKEAWAY_PROVED    ? EXIT_ANSWERED
           : verdict == TAKEAWAY_REFUTED ? EXIT_REFUTED
                                         : EXIT_UNDECIDED;
}
