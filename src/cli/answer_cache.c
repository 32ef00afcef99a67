#include "cli/answer_cache.h"

/* Most answers fit one fixed copy. The batch is well within the output's queue. */
enum { SHORT_ANSWER = 32, BATCH_BYTES = 1 << 14 };

uint64_t answer_cached_lines(AnswerCache *cache, Source *source, uint64_t most, Buffer *text) {
    const char *line = source_bytes(source);
    const char *const end = line + source_available(source);
    uint64_t count = 0;
    for (cache->wanted = TAKEAWAY_NO_KEY; count < most; count++) {
        size_t digits;
        const uint64_t key = takeaway_pile_key(cache->game, line, (size_t)(end - line), &digits);
        const char *next = line + digits;
        next += next < end && *next == '\r';
        if (key == TAKEAWAY_NO_KEY || next == end || *next != '\n')
            break;
        const KeptAnswer *const answer = &cache->answers[key % KEPT_ANSWERS];
        if (answer->key != key || !answer->length) {
            cache->wanted = key;
            break;
        }
        char *const room = buffer_room(text, LONGEST_KEPT_ANSWER);
        memcpy(room, answer->text, SHORT_ANSWER);
        if (answer->length > SHORT_ANSWER)
            memcpy(room, answer->text, LONGEST_KEPT_ANSWER);
        text->length += answer->length;
        if (text->length > BATCH_BYTES)
            output_send(text);
        line = next + 1;
    }
    if (count) {
        output_send(text);
        source_skip_lines(source, count, (size_t)(line - source_bytes(source)));
    }
    return count;
}

void answer_cache_keep(AnswerCache *cache, const Buffer *answer) {
    if (cache->wanted != TAKEAWAY_NO_KEY && answer->length <= LONGEST_KEPT_ANSWER) {
        KeptAnswer *const kept = &cache->answers[cache->wanted % KEPT_ANSWERS];
        kept->key = cache->wanted;
        kept->length = answer->length;
        memcpy(kept->text, answer->bytes, answer->length);
    }
    cache->wanted = TAKEAWAY_NO_KEY;
}
