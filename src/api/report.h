/* What the functions that give reports share. */
#pragma once

#include "query/queries.h"

/* A caller of the library sees a rejection as undecided. */
static inline takeaway_status public_status(Status status) {
    return status == REJECTED ? TAKEAWAY_UNDECIDED : status;
}

/* As takeaway_verify_all(), but by any such query, and a rejection keeps its own status. */
Status verify_all(FamilyQuery *query, takeaway_game *game, const char *claim, const char *const *names,
                  size_t count, const char *domain, mpz_srcptr upto, takeaway_report **report);
