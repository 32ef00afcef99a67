#include "intent/repair.h"

#include <string.h>
#include <strings.h>

#include "base/nearest.h"
#include "intent/trial.h"
#include "parse/lexer.h"

/* Phrases are looked for this near the parser's error, which may lie before its cause, as in "1-10", or after
 * it, as in "1; 2". */
enum { BYTES_BEFORE = 12, BYTES_AFTER = 12 };

enum { MOST_REPAIRS = 16, LONGEST_TEXT = 400 };

typedef struct {
    char text[2 * LONGEST_TEXT];
    bool reads;
    size_t offset;                     /* of its fault */
    char suggestion[LONGEST_NAME + 1]; /* for the word there, or "" */
    bool has_phrase;                   /* some repair was more than a suggestion */
} Draft;

int number_of_word(const char *word, size_t length) {
    static const char *const words[] = {"zero", "one",   "two",   "three", "four", "five",
                                        "six",  "seven", "eight", "nine",  "ten"};
    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (strlen(words[i]) == length && strncasecmp(word, words[i], length) == 0)
            return (int)i;
    return -1;
}

bool reads_as(const Language *language, const Parameters *parameters, const char *text) {
    TRIAL(trial);
    return language->read(&trial.context, parameters, text) == OK;
}

static void read_draft(const Language *language, const Parameters *parameters, Draft *draft) {
    static const char lead[] = "did you mean '";
    TRIAL(trial);
    draft->reads = language->read(&trial.context, parameters, draft->text) == OK;
    draft->offset = trial.context.offset == NO_OFFSET ? 0 : trial.context.offset;
    const char *const suggested = draft->reads ? NULL : strstr(trial.context.message, lead);
    const char *const word = suggested ? suggested + strlen(lead) : "";
    gmp_snprintf(draft->suggestion, sizeof draft->suggestion, "%.*s", (int)strcspn(word, "'"), word);
}

static bool is_nearer(const Draft *draft, const Draft *than) {
    return !than->reads &&
           (draft->reads || strlen(draft->text) - draft->offset < strlen(than->text) - than->offset);
}

static bool splits_word(const char *text, const char *at) {
    return at > text && ((is_letter(at[-1]) && is_letter(*at)) || (is_digit(at[-1]) && is_digit(*at)));
}

/* The end of the phrase, if it stands at `at`; else NULL. */
static const char *match(const char *text, const char *at, const char *typed, Token *numeral) {
    if (splits_word(text, at))
        return NULL;
    for (; *typed; typed++) {
        if (*typed == ' ') {
            at += strspn(at, " ");
        } else if (*typed == '#' && is_digit(*at)) {
            *numeral = (Token){TOKEN_NUMERAL, at, strspn(at, "0123456789"), 0};
            at += numeral->length;
        } else if (*typed == '#' || strncasecmp(at++, typed, 1) != 0) {
            return NULL;
        }
    }
    return splits_word(text, at) ? NULL : at;
}

/* One attempt to get further than `best`. */
typedef struct {
    const Language *language;
    const Parameters *parameters;
    const Draft *from;
    Draft best;
} RepairStep;

static void try_replacing(RepairStep *step, const char *start, const char *end, const char *meant,
                          const Token *numeral, bool is_phrase) {
    const char *const text = step->from->text;
    const size_t before_numeral = strcspn(meant, "#");
    const bool has_numeral = meant[before_numeral] != '\0';
    Draft draft = {.has_phrase = step->from->has_phrase || is_phrase};
    gmp_snprintf(draft.text, sizeof draft.text, "%.*s%.*s%.*s%s%s", (int)(start - text), text,
                 (int)before_numeral, meant, has_numeral ? (int)numeral->length : 0,
                 has_numeral ? numeral->start : "", meant + before_numeral + has_numeral, end);
    read_draft(step->language, step->parameters, &draft);
    if (strlen(draft.text) < LONGEST_TEXT && is_nearer(&draft, &step->best))
        step->best = draft;
}

static void try_repairs(RepairStep *step) {
    const char *const text = step->from->text;
    const Token word = token_at(text, step->from->offset);
    const int number = number_of_word(word.start, word.length);
    char digits[12];
    gmp_snprintf(digits, sizeof digits, "%d", number);
    if (number >= 0)
        try_replacing(step, word.start, word.start + word.length, digits, &word, true);
    const size_t first = word.offset - min_word(word.offset, BYTES_BEFORE);
    const size_t last = min_word(word.offset + BYTES_AFTER, strlen(text));
    for (size_t i = 0; i < step->language->phrase_count; i++)
        for (const char *at = text + first; at < text + last; at++) {
            const Phrase *const phrase = &step->language->phrases[i];
            Token numeral = word;
            const char *const end = match(text, at, phrase->typed, &numeral);
            if (end)
                try_replacing(step, at, end, phrase->meant, &numeral, true);
        }
    if (*step->from->suggestion)
        try_replacing(step, word.start, word.start + word.length, step->from->suggestion, &word, false);
}

/* With single spaces, and none at its ends, or beside a comma or the dots of a range. */
static void add_tidily(Text *tidy, const char *text) {
    for (const char *at = text + strspn(text, " "); *at;) {
        const size_t length = strcspn(at, " ");
        const char *const next = at + length + strspn(at + length, " ");
        const bool needs_space = *next && !strchr(",.", *next) && at[length - 1] != ',' &&
                                 (at[length - 1] != '.' || (is_letter(next[0]) && is_letter(next[1])));
        text_add(tidy, "%.*s%s", (int)length, at, needs_space ? " " : "");
        at = next;
    }
}

bool repair_text(const Language *language, const Parameters *parameters, const char *text, Text *repaired,
                 bool *is_misspelt) {
    if (strlen(text) >= LONGEST_TEXT)
        return false;
    Draft draft = {.reads = false};
    memcpy(draft.text, text, strlen(text));
    read_draft(language, parameters, &draft);
    for (int repairs = 0; repairs < MOST_REPAIRS && !draft.reads; repairs++) {
        RepairStep step = {language, parameters, &draft, draft};
        try_repairs(&step);
        if (!is_nearer(&step.best, &draft))
            return false;
        draft = step.best;
    }
    *is_misspelt = !draft.has_phrase;
    if (draft.reads)
        add_tidily(repaired, draft.text);
    return draft.reads && !repaired->failed;
}
