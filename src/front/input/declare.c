#include "front/input/declare.h"

#include "front/exit.h"
#include "front/output/buffer.h"

takeaway_status layout_declare(const Layout *layout, takeaway_context *context) {
    BIG_NUMBER(zero);
    for (const Field *field = layout->fields; field < layout->fields + layout->count; field++)
        if (field_is_bound(field))
            CHECK(field->repeats ? takeaway_bind_list(context, field->name, NULL, 0)
                                 : takeaway_bind(context, field->name, zero));
    return TAKEAWAY_OK;
}
