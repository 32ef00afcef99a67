#include "cli/points.h"

void point_read(Point *point, const takeaway_family *family) {
    mpz_srcptr value;
    const char *name;
    point->count = 0;
    for (size_t i = 0; (name = takeaway_family_parameter(family, i, &value)); i++) {
        if (i == point->name_count)
            mpz_init(point->values[point->name_count++]);
        point->names[i] = name;
        if (value)
            mpz_set(point->values[point->count++], value);
    }
}

void point_copy(Point *copy, const Point *point) {
    *copy = *point;
    for (size_t i = 0; i < point->name_count; i++)
        mpz_init_set(copy->values[i], point->values[i]);
}

void point_free(Point *point) {
    for (size_t i = 0; i < point->name_count; i++)
        mpz_clear(point->values[i]);
}

takeaway_status point_bind(const Point *point, takeaway_context *context) {
    for (size_t i = 0; i < point->count; i++)
        CHECK(takeaway_bind(context, point->names[i], point->values[i]));
    return TAKEAWAY_OK;
}

takeaway_family *open_family(const Arguments *arguments, takeaway_context *context) {
    takeaway_family *family;
    require(takeaway_family_new(context, &family), context);
    for (size_t i = 0; i < arguments->sweep_count; i++) {
        const char *const text = arguments->sweeps[i];
        check(takeaway_family_add(family, text), context, "--for", text);
    }
    return family;
}

void bind_given(const Arguments *arguments, takeaway_context *context, Point *only) {
    if (!arguments->sweep_count)
        return;
    takeaway_family *const family = open_family(arguments, context);
    bool has_one;
    bool has_more;
    check(takeaway_family_next(family, &has_one), context, "--for", NULL);
    point_read(only, family);
    check(takeaway_family_next(family, &has_more), context, "--for", NULL);
    if (!has_one || has_more)
        fail(EXIT_BAD_INPUT, "%s, so each --for must have one value, as in m=5",
             has(arguments, OPTION_EMIT) ? "--emit writes a file about one rule"
                                         : "only analyze and verify go through many rules");
    check(point_bind(only, context), context, "--for", NULL);
    takeaway_family_free(family);
}

void bind_parameters(const Arguments *arguments, takeaway_context *context, Buffer *description) {
    POINT(only);
    bind_given(arguments, context, &only);
    if (description)
        put_point(description, &only);
}
