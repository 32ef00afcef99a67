#include "front/output/survey.h"

bool survey_row(void *survey, mpz_srcptr pile, mpz_srcptr value) {
    (void)pile;
    Survey *const self = survey;
    if (!self->has_values || mpz_cmp(value, self->least) < 0)
        mpz_set(self->least, value);
    if (!self->has_values || mpz_cmp(value, self->most) > 0)
        mpz_set(self->most, value);
    self->has_values = true;
    return true;
}
