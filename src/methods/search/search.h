/* Game-tree search, remembering every position that it settles. */
#pragma once

#include "analysis/board.h"
#include "methods/search/backwards.h"

typedef struct Search Search;

enum { MOST_SEARCHED_RULES = 256 };

/* The rules lie in an array; one with history stands alone. A search for lengths must try every move. */
Status search_new(Context *context, const Rule *rules, size_t rule_count, Convention convention,
                  bool finds_lengths, Search **search);
void search_free(Search *search);

typedef struct {
    const Piles *piles;
    const uint32_t *rules; /* by pile; NULL where there is one */
    History history;
    const bool
        *joins; /* by pile: whether it is in one game with the one before; NULL if all that may be are */
} SearchedPosition;

/* Unless the search finds lengths, only the score's parity means anything. Where a pile may grow it may
 * be DRAWN. */
Status search_score(Search *search, const SearchedPosition *position, uint32_t *score);

/* Whether a legal move under an arrow rule, in the game that starts at this pile, leaves a position that
 * loses. */
Status search_key_wins(Search *search, const SearchedPosition *position, size_t pile, const MoveKey *key,
                       bool *wins);

/* Raises `move` to the first winning move in the pile at `index`, whose rule is plain. */
Status search_next_move(Search *search, const SearchedPosition *position, size_t index, Move *move,
                        bool *found);

/* The same two, for a pile by itself. */
Status search_pile_score(Search *search, mpz_srcptr pile, History history, uint32_t *score);
Status search_pile_move(Search *search, mpz_srcptr pile, History history, Move *move, bool *found);
