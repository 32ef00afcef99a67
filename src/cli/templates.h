/* The templates that options give. Each function fails the command on bad input. */
#pragma once

#include "cli/options.h"
#include "front/named_values.h"
#include "front/output/template.h"

/* `otherwise` is the text without the option; with NULL the template is then left absent. */
void read_template(const Arguments *arguments, OptionId option, const char *otherwise, unsigned allowed,
                   Template *template);

/* Requires a value for each parameter that it reads. */
void check_template_names(const Template *template, const NamedValues *values);
