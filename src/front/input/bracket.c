#include "front/input/bracket.h"

bool at_tuple(Source *source, size_t ahead) {
    if (source_peek(source, ahead) != '(')
        return false;
    const size_t limit = ahead + LONGEST_EXPRESSION;
    bool has_separator = false;
    for (size_t depth = 1; depth;) {
        const int byte = source_peek(source, ++ahead);
        if (byte == '\\' && is_line_end(source_peek(source, ahead + 1))) { /* a wrapped line goes on */
            ahead += source_peek(source, ahead + 1) == '\r' && source_peek(source, ahead + 2) == '\n' ? 2 : 1;
            continue;
        }
        if (byte == END_OF_INPUT || is_line_end(byte))
            return false;
        if (ahead >= limit)
            return has_separator;
        has_separator = has_separator || (depth == 1 && (byte == ',' || byte == ';'));
        depth += byte == '(';
        depth -= byte == ')';
    }
    const int after = source_peek(source, ahead + 1);
    return has_separator && !(after > 0 && strchr("+-*/%^!", after));
}

bool at_list(Source *source, size_t ahead) {
    const int byte = source_peek(source, ahead);
    return byte == '[' || byte == '{' || at_tuple(source, ahead);
}

/* A line is one position, so it holds one list at most. */
bool take_bracket(Scanner *scanner, int bracket) {
    Source *const source = &scanner->source;
    const bool opens = bracket == '[' || bracket == '{' || bracket == '(';
    if (!scanner->layout &&
        (opens ? scanner->line_has_brackets || scanner->gap != GAP_LINE : !scanner->in_brackets))
        return refuse(scanner, source_place(source),
                      opens ? "a line is one position, and so one list" : "this bracket closes nothing");
    if (bracket == '(' || bracket == ')')
        scanner->in_tuple = opens;
    scanner->in_brackets = opens;
    scanner->line_has_brackets = true;
    source_skip(source, 1);
    return true;
}
