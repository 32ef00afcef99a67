/* The moves from a small position, a line at a time. It is the fast twin of each_successor(). */
#pragma once

#include "methods/tuples/word_code.h"

/* The positions first + j * step, for each j below the count; no pile of theirs is negative. In a rule that
 * splits they are lists of parts, which may be 0. The position that the moves are from may be among them. */
typedef struct {
    int64_t first[MOST_TABLE_PILES], step[MOST_TABLE_PILES];
    size_t width;
    uint64_t count;
    bool is_split;          /* they were written in square brackets */
    int64_t times;          /* that the parts are repeated */
    const int64_t *members; /* NULL; or, unless the rule splits, rising numbers whose gaps are those of j */
} MoveLine;

/* How many steps the position with this index is from the first. */
static inline int64_t line_offset(const MoveLine *line, uint64_t index) {
    return line->members ? line->members[index] - *line->members : (int64_t)index;
}

static inline int64_t line_pile(const MoveLine *line, uint64_t index, size_t pile) {
    return line->first[pile] + line_offset(line, index) * line->step[pile];
}

/* False ends the visit. A move may come more than once. */
typedef bool LineVisitor(void *data, const MoveLine *line);

typedef struct MoveLines MoveLines;

/* `*lines` is the caller's to free, on failure too. */
Status move_lines_new(MoveForms *forms, MoveLines **lines);
void move_lines_free(MoveLines *lines);

/* Or NULL, if the rule has none. */
const WordCode *move_lines_code(const MoveLines *lines);

/* Lets it be asked about the positions of this box too, or of this box instead. */
Status move_lines_cover(MoveLines *lines, const Box *box);

/* Whether `until` holds, at any position. A visitor may call it. */
Status move_lines_have_ended(MoveLines *lines, const int64_t *piles, bool *has_ended);

/* For a position at which `until` doesn't hold, or is to be ignored. It is undecided if a move leaves a pile
 * that is too large for a word. */
Status each_line(MoveLines *lines, const int64_t *piles, LineVisitor *visit, void *data);
