#include "methods/automatic/shelf.h"

#include "base/budget.h"
#include "base/memory.h"

/* The whole game gets so many steps before a strip is tried. */
enum { BRIEF_STEPS = 1 << 23, LARGEST_SMALL_PILE = 1 << 10, KEPT_STRIPS = 8 };

/* One search, with the steps that it has had; all of them, if more wouldn't help. */
typedef struct {
    Strip asked;
    ProvedAutomaton proved;
    uint64_t steps;
} Shelved;

struct ShelfEntry {
    Question question;
    size_t piles;
    Shelved whole, strips[KEPT_STRIPS];
    size_t strip_count; /* ever; the oldest gives way */
    ShelfEntry *older;
};

void shelf_clear(Context *context, AutomatonShelf *shelf) {
    for (ShelfEntry *entry = shelf->entries; entry; entry = shelf->entries) {
        shelf->entries = entry->older;
        proved_clear(context, &entry->whole.proved);
        for (size_t i = 0; i < KEPT_STRIPS; i++)
            proved_clear(context, &entry->strips[i].proved);
        release(context, entry);
    }
    shelf->reason[0] = '\0';
}

static ShelfEntry *entry_for(const AutomatonShelf *shelf, Question question, size_t piles) {
    ShelfEntry *entry = shelf->entries;
    while (entry && (entry->piles != piles || question_index(entry->question) != question_index(question)))
        entry = entry->older;
    return entry;
}

static ProvedAutomaton *covering(ShelfEntry *entry, const Integers *piles) {
    if (entry->whole.proved.certificate.automaton)
        return &entry->whole.proved;
    for (size_t i = 0; piles && i < min_word(entry->strip_count, KEPT_STRIPS); i++)
        if (proved_covers(&entry->strips[i].proved, piles))
            return &entry->strips[i].proved;
    return NULL;
}

ProvedAutomaton *shelf_look_up(const AutomatonShelf *shelf, Question question, const Integers *piles) {
    ShelfEntry *const entry = entry_for(shelf, question, piles->count);
    return entry ? covering(entry, piles) : NULL;
}

static Status close_and_search(AutomatonRequest request, ProvedAutomaton *found) {
    const bool was_whole = strip_is_whole(&request.strip);
    TRY(close_strip(&request));
    return was_whole || !strip_is_whole(&request.strip)
               ? find_automaton(&request, found)
               : UNDECIDED(request.context, "the small piles may grow");
}

/* A table looks past the piles that were asked about, so a fault that it meets in the rule only makes it
 * fail. */
static Status search(AutomatonShelf *shelf, AutomatonRequest request, Shelved *shelved, uint64_t steps) {
    Context *const context = request.context;
    if (shelved->proved.certificate.automaton || shelved->steps > steps / 4)
        return OK;
    request.strip = shelved->asked;
    bool is_found;
    const Attempt attempt = attempt_begin(context, steps);
    const Status status = close_and_search(request, &shelved->proved);
    const bool has_steps = context->clock.steps_left != 0;
    TRY(attempt_end(context, attempt, status == TAKEAWAY_BAD_INPUT ? TAKEAWAY_UNDECIDED : status, &is_found));
    shelved->steps = has_steps ? UINT64_MAX : steps;
    if (!is_found && strip_is_whole(&request.strip))
        gmp_snprintf(shelf->reason, sizeof shelf->reason, "%s",
                     has_steps ? context->message : "no automaton was found within its limit on steps");
    return OK;
}

/* Whether the two have the same small piles, and the first is no wider in any. */
static bool is_within(const Strip *one, const Strip *other) {
    for (size_t place = 0; place < MOST_PLACES; place++)
        if (!one->ends[place] != !other->ends[place] || one->ends[place] > other->ends[place])
            return false;
    return true;
}

/* NULL if the position has no small pile, or only such. Where a strip has failed, a wider one stands no
 * better chance. A strip that was proved is widened, so that many positions need few. */
static Shelved *strip_for(Context *context, ShelfEntry *entry, const Integers *piles) {
    Strip strip = {{0}};
    size_t small = 0;
    for (size_t i = 0; i < piles->count; i++) {
        strip.ends[i] =
            mpz_cmp_ui(piles->items[i], LARGEST_SMALL_PILE) <= 0 ? mpz_get_ui(piles->items[i]) + 1 : 0;
        small += strip.ends[i] != 0;
    }
    if (!small || small == piles->count)
        return NULL;
    for (size_t i = 0; i < min_word(entry->strip_count, KEPT_STRIPS); i++)
        if (!entry->strips[i].proved.certificate.automaton && is_within(&entry->strips[i].asked, &strip))
            return &entry->strips[i];
    const Strip *const last =
        &entry->strips[(entry->strip_count + KEPT_STRIPS - 1) % KEPT_STRIPS].proved.certificate.strip;
    for (size_t i = 0; entry->strip_count >= KEPT_STRIPS && i < piles->count; i++)
        strip.ends[i] = strip.ends[i] ? max_word(strip.ends[i], last->ends[i]) : 0;
    Shelved *const shelved = &entry->strips[entry->strip_count++ % KEPT_STRIPS];
    proved_clear(context, &shelved->proved);
    *shelved = (Shelved){.asked = strip};
    return shelved;
}

Status shelf_search(AutomatonShelf *shelf, const AutomatonRequest *request, const Integers *piles,
                    uint64_t steps, ProvedAutomaton **found) {
    ShelfEntry *entry = entry_for(shelf, request->question, request->piles);
    if (!entry) {
        TRY(ALLOCATE(request->context, entry, 1));
        entry->question = request->question;
        entry->piles = request->piles;
        entry->older = shelf->entries;
        shelf->entries = entry;
    }
    Shelved *const strip = piles && piles->count <= MOST_PLACES && !covering(entry, piles)
                               ? strip_for(request->context, entry, piles)
                               : NULL;
    if (strip)
        TRY(search(shelf, *request, &entry->whole, min_word(steps, BRIEF_STEPS)));
    if (strip && !covering(entry, piles))
        TRY(search(shelf, *request, strip, steps));
    if (!covering(entry, piles))
        TRY(search(shelf, *request, &entry->whole, steps));
    *found = covering(entry, piles);
    return OK;
}
