#include "base/numeration.h"

Brief numeration_name(Numeration numeration) {
    Brief name;
    gmp_snprintf(name.text, sizeof name.text,
                 !numeration.is_quadratic ? "base %u"
                 : numeration.digits == 2 ? "Fibonacci numeration"
                                          : "the quadratic numeration with digits 0 to %u",
                 numeration.digits - numeration.is_quadratic);
    return name;
}
