/* The context has a line for each family: its name, and then the three texts, each after a tab. */
#include "methods/linear/families.h"

#include <stdlib.h>

#include "base/budget.h"
#include "parse/expression_parser.h"
#include "parse/rule_parser.h"
#include "proof/linear_claims.h"

enum { MOST_KEPT_CHARACTERS = 1 << 16 };

void family_formula_free(FamilyFormula *formula) {
    text_free(&formula->claim);
    text_free(&formula->period);
    text_free(&formula->preperiod);
}

static void write_name(const RuleFamily *family, Text *text) {
    text_add(text, "\n%zu %s where %s", question_index(family->question), text_string(&family->rule),
             text_string(&family->domain));
}

Status recall_family_formula(Context *context, const RuleFamily *family, FamilyFormula *formula) {
    Text *const texts[] = {&formula->claim, &formula->period, &formula->preperiod};
    TEXT(name);
    write_name(family, &name);
    text_add_string(&name, "\t");
    TRY(text_status(context, &name));
    const char *field = family->rule.length && context->proved_families
                            ? strstr(context->proved_families, name.characters)
                            : NULL;
    for (size_t i = 0; field && i < COUNT_OF(texts); i++) {
        field = strchr(field, '\t') + 1;
        text_add(texts[i], "%.*s", (int)strcspn(field, "\t\n"), field);
        TRY(text_status(context, texts[i]));
    }
    return OK;
}

static Status keep(Context *context, const RuleFamily *family, const FamilyFormula *formula) {
    Text all = {0};
    if (context->proved_families && strlen(context->proved_families) < MOST_KEPT_CHARACTERS)
        text_add_string(&all, context->proved_families);
    write_name(family, &all);
    text_add(&all, "\t%s\t%s\t%s", text_string(&formula->claim), text_string(&formula->period),
             text_string(&formula->preperiod));
    free(all.failed ? all.characters : context->proved_families);
    context->proved_families = all.failed ? context->proved_families : all.characters;
    return text_status(context, &all);
}

/* The least point is visited first, and then only those at which the claim isn't proved. */
static Status note_exception(void *is_proved, const Integers *point, bool is_exception, bool *goes_on) {
    (void)point;
    *goes_on = *(bool *)is_proved = !is_exception;
    return OK;
}

static Status prove(Context *context, const RuleFamily *family, const char *text, bool *is_proved) {
    Parameters parameters = {0};
    Syntax syntax = {0};
    Expr *claim = NULL;
    Expr *domain = NULL;
    size_t index = 0;
    Status status = parameters_declare(context, &parameters, "a", false, &index);
    if (status == OK)
        status = parse_rule(context, &parameters, family->rule.characters, &syntax);
    if (status == OK)
        status = parse_claim(context, &parameters, text, &claim);
    if (status == OK)
        status = parse_domain(context, &parameters, family->domain.characters, &domain);
    const LinearClaim linear = {context,
                                {&syntax, parameters.values, NULL},
                                family->question,
                                claim,
                                parameters.values,
                                (uint64_t)1 << index,
                                domain,
                                .is_brief = true};
    if (status == OK)
        status = visit_unproved_points(&linear, note_exception, is_proved);
    expr_free(context, domain);
    expr_free(context, claim);
    syntax_free(context, &syntax);
    parameters_free(context, &parameters);
    return status;
}

Status prove_for_family(Context *context, const RuleFamily *family, const FamilyFormula *formula,
                        bool *is_proved) {
    bool has_ended;
    *is_proved = false;
    if (!family->rule.length)
        return OK;
    const Attempt attempt = attempt_begin(context, NO_STEP_LIMIT);
    const Status status = attempt_end(
        context, attempt, prove(context, family, formula->claim.characters, is_proved), &has_ended);
    *is_proved = *is_proved && has_ended;
    return *is_proved ? keep(context, family, formula) : status;
}

/* No word of a linear formula ends in an `a`. */
void write_for_rule(const RuleFamily *family, const Text *text, Text *own) {
    for (const char *at = text_string(text); *at; at++)
        if (*at == 'a' && !(at[1] >= 'a' && at[1] <= 'z'))
            text_add_integer(own, family->number);
        else
            text_add(own, "%c", *at);
}
