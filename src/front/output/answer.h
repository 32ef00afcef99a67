/* One position's answer: as a sentence, as JSON, or by a template. */
#pragma once

#include "front/named_values.h"
#include "front/output/json.h"
#include "front/output/template.h"

typedef struct {
    bool json, all, explain;
    bool names_results; /* some rule's moves are put as the positions that they leave */
    uint64_t max_moves;
    Template win, lose; /* each may be absent */
    Template move, move_join;
    const NamedValues *values; /* of the parameters that those read */
    takeaway_context *context; /* a long list of moves shares its memory limit */
    size_t max_memory;

    Buffer slots[SLOT_NONE]; /* scratch, for those that aren't of one move */
    size_t charged;          /* against that limit, by the current list */
    Buffer obstacle;         /* why the last answer failed, if the library doesn't say */
} AnswerStyle;

void answer_style_free(AnswerStyle *style);

/* Whether the answer needs more than the winner, the nim-value and the first move. */
bool answer_needs_whole_piles(const AnswerStyle *style);

/* With this as the case number, {case} is written as a NUL, which compiled.h later replaces by each case's
 * number. */
enum { ANY_CASE = 0 };

/* Solves the position, and appends the answer without a line end. After a failure, drop what was appended. */
takeaway_status put_answer(Buffer *buffer, AnswerStyle *style, takeaway_position *position,
                           uint64_t case_number);

/* "take 2 from pile 1, splitting off 4" or "move to (3, 5)", in a position of this many piles. */
void put_move(Buffer *buffer, const takeaway_move *move, size_t pile_count);

/* The move may be NULL. */
void put_json_move(Json *json, const char *key, const takeaway_move *move);

/* The piles that the move leaves, with this text between them. Gives their number. */
size_t put_leaves(Buffer *buffer, const takeaway_move *move, const char *between);
