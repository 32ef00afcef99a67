/* Why a solved position wins or loses, with its own numbers. */
#pragma once

#include "explain/wording.h"
#include "positions/position.h"

/* An account may list the losing piles up to one this small. */
enum { LARGEST_SURVEYED_PILE = 1000 };

typedef struct {
    Position *position;
    const Certificate *certificate; /* for its piles; NULL where they come from a table or a search */
    const BoardMove *move;          /* the first winning one; NULL if there is none, or it is out of reach */
    bool has_stand_ins; /* some piles are known only by a smaller one that plays alike, so none is named */
} Account;

Status write_account(Text *text, const Account *account);

/* Its parts, in files of their own. */
Status write_pile_account(Text *text, const Account *account);
Status write_history_account(Text *text, const Account *account);
Status write_sum_account(Text *text, const Account *account);
