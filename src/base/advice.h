/* Words in the library's messages, where the way out is a setting. The library knows no
 * front end, so each adds its own way to change that setting, or drops the words if it has none. This header
 * stands alone, so that they share it. */
#pragma once

#define ADVISE_BINDING ", or bind it as a parameter"
#define ADVISE_MID_GAME ", or start in mid-game"
#define ADVISE_TWO_PILES ", or counted two piles at a time"
#define ADVISE_MORE_TIME " (try a longer one)"
#define ADVISE_MORE_MEMORY " (try a higher max-memory)"
