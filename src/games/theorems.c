#include "games/theorems.h"

#define ADDRESS_OF_THEOREM(name) &name##_theorem,

bool find_closed_form(Context *context, const Rule *rule, ClosedForm *form) {
    static const Theorem *const theorems[] = {THEOREMS(ADDRESS_OF_THEOREM)};
    form->theorem = NULL;
    if (mpz_sgn(form->period))
        assign_word(form->period, 0);
    for (size_t i = 0; !form->theorem && i < COUNT_OF(theorems); i++)
        form->theorem = theorems[i]->fits(context, rule, form) ? theorems[i] : NULL;
    return form->theorem != NULL;
}

Status certify_closed_form(Context *context, const ClosedForm *form, Certificate *certificate) {
    ExprBuilder builder = {.context = context};
    const bool of_values = asks_values(certificate->question);
    certificate->argument = ARGUMENT_THEOREM;
    certificate->theorem = form->theorem->name;
    mpz_set(certificate->pattern.period, form->period);
    if (form->theorem->repeats)
        form->theorem->repeats(form, of_values, &certificate->pattern);
    certificate->pattern.formula = form->theorem->formula(&builder, form, of_values);
    return builder.status;
}
