#include "cli/templates.h"

void read_template(const Arguments *arguments, OptionId option, const char *otherwise, unsigned allowed,
                   Template *template) {
    template->option = options[option].name;
    template->text = has(arguments, option) ? arguments->values[option] : otherwise;
    size_t offset;
    const char *const cause =
        template->text ? template_parse(template, template->text, allowed, &offset) : NULL;
    if (cause && check_memory(status_for_cause(cause)) == TAKEAWAY_BAD_INPUT)
        fail_in_argument(template->option, template->text, offset, cause);
}

void check_template_names(const Template *template, const NamedValues *values) {
    for (size_t i = 0; i < template->parameter_count; i++) {
        const char *const cause = why_no_value(values, template->parameters[i].name);
        if (cause)
            fail_in_argument(template->option, template->text, template->parameters[i].offset, cause);
    }
}
