/* The arguments for rules that depend on the pile, as prose. With `in_full`, each gives its proof too. */
#pragma once

#include "analysis/rule.h"
#include "explain/wording.h"
#include "proof/certificate.h"

void write_automaton_argument(Text *text, const Certificate *certificate, bool in_full);
Status write_few_losses_argument(Context *context, Text *text, const Certificate *certificate, bool in_full);
Status write_saltus_argument(Context *context, Text *text, const Rule *rule, const Certificate *certificate,
                             bool in_full);
void write_zones_argument(Text *text, const Certificate *certificate, bool in_full);

/* Its states and where each digit leads, if they are few. */
void write_automaton_table(Text *text, const Certificate *certificate);

/* Where a pile's digits lead. */
void write_automaton_reading(Text *text, const Automaton *automaton, const char *pile, bool wins);
