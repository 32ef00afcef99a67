/* isl calls nothing back, and counts neither time nor memory. So it works on a thread of its own, while the
 * caller's thread reports progress, and stops it at a limit. */
#pragma once

#include "proof/presburger/space.h"

typedef Status SpaceWork(Space *space, void *data);

Status run_watched(Space *space, SpaceWork *work, void *data);
