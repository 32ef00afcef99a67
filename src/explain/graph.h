/* A pattern as a graph, in Graphviz's language. */
#pragma once

#include "base/text.h"
#include "proof/certificate.h"

/* Of a complete certificate that the checker has accepted. Undecided if it has
 * nothing that is small enough to draw. */
Status write_graph(Context *context, Text *source, const Certificate *certificate);

/* It is undecided if the automaton is too large. */
Status write_automaton_graph(Context *context, Text *source, Question question, const Automaton *automaton);
