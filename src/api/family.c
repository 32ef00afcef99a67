/* Families of rules, and their points. */
#include "query/points.h"

takeaway_status takeaway_family_new(takeaway_context *context, takeaway_family **family) {
    *family = NULL;
    TRY(ALLOCATE(&context->base, *family, 1));
    (*family)->context = context;
    return OK;
}

void takeaway_family_free(takeaway_family *family) {
    if (!family)
        return;
    points_free(family);
    release(&family->context->base, family);
}

takeaway_status takeaway_family_add(takeaway_family *family, const char *parameter) {
    budget_resume(&family->context->base);
    points_restart(family);
    return points_add_parameter(family, parameter);
}

bool takeaway_family_is_endless(const takeaway_family *family) {
    return points_are_endless(family, 0);
}

takeaway_status takeaway_family_count(takeaway_family *family, mpz_ptr count) {
    return points_count(family, NULL, count);
}

takeaway_status takeaway_family_next(takeaway_family *family, bool *is_found) {
    return points_next(family, family->count, is_found);
}

const char *takeaway_family_parameter(const takeaway_family *family, size_t index, mpz_srcptr *value) {
    *value = index < family->valued ? family->parameters[index].value : NULL;
    return index < family->count ? parameter_name(family, index) : NULL;
}
