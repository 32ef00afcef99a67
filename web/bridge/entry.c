/* The one function that the worker calls. */
#include "question.h"

/* The reply is a JSON object, which the caller frees; NULL for an unknown topic. */
__attribute__((visibility("default"))) char *page_ask(const char *topic, const char *rule, const char *piles,
                                                      const char *detail, int misere) {
    static const struct {
        const char *name;
        void (*reply)(Question *question);
    } topics[] = {{"reading", reply_with_reading}, {"answer", reply_with_answer},
                  {"pattern", reply_with_pattern}, {"proof", reply_with_proof},
                  {"verdict", reply_with_verdict}, {"match", reply_with_match}};
    for (size_t i = 0; i < sizeof topics / sizeof *topics; i++) {
        if (strcmp(topic, topics[i].name) != 0)
            continue;
        Question question = {rule, piles, detail, .misere = misere};
        if (question_open(&question))
            topics[i].reply(&question);
        question_close(&question);
        buffer_text(&question.text);
        return question.text.bytes;
    }
    return NULL;
}
