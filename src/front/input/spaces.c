#include "front/input/spaces.h"

static bool at_group(Source *source, size_t ahead) {
    return source_peek(source, ahead) == ' ' && digits_ahead(source, ahead + 1, 4) == 3;
}

static Place place_ahead(const Source *source, size_t ahead) {
    const Place place = source_place(source);
    return (Place){place.line, place.column + ahead};
}

bool check_space_after(Scanner *scanner, size_t length) {
    Source *const source = &scanner->source;
    if (source_peek(source, 0) != ' ')
        return true;
    const bool doubts = !scanner->trusts_spaces;
    size_t last_space = 0;
    while (last_space < LONGEST_EXPRESSION && source_peek(source, last_space + 1) == ' ')
        last_space++;
    if (doubts && source_peek(source, last_space + 1) == '+')
        return refuse_with_way_out(scanner, place_ahead(source, last_space + 1),
                                   "this could be a pile or part of a sum",
                                   scanner->layout ? "remove the space or the sign"
                                                   : "write an expression without spaces, or give a --layout",
                                   "write an expression without spaces");
    const bool is_head = !last_space && may_head_thousands(length, scanner->gap);
    size_t ahead = last_space;
    for (size_t groups = is_head ? MOST_GROUPS : 1; groups-- && at_group(source, ahead); ahead += 4)
        if (doubts && source_peek(source, ahead + 1) == '0')
            return refuse_with_way_out(
                scanner, place_ahead(source, ahead + 1), "this could be a pile or a group of thousands",
                scanner->layout ? "remove the space or the leading zero"
                                : "remove the space or the leading zero, or give a --layout",
                "remove the space or the leading zero");
    return !ahead || !is_head || scanner->in_brackets ||
           !(ends_column(scanner, ahead) || (scanner->marks.last && scanner->layout->skips)) ||
           refuse(scanner, place_ahead(source, 1),
                  "in a row of cells, this space could group thousands, or separate piles; remove it, or put "
                  "the separator in its place");
}
