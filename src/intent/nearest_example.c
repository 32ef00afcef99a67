#include "intent/nearest_example.h"

#include "base/catalogue.h"
#include "base/nearest.h"
#include "intent/repair.h"
#include "parse/lexer.h"

enum { MOST_WORDS = 24 };

/* Words this long may be misspelt. */
enum { LONG_WORD = 5 };

typedef char Word[LONGEST_NAME + 1];

/* The words of a description that tell one rule from another, in the singular; and its numbers. */
typedef struct {
    Word words[MOST_WORDS], numbers[MOST_WORDS];
    size_t word_count, number_count;
} Description;

static bool is_empty_word(const char *word) {
    static const char *const words[] = {"a",    "an",  "at",   "by",   "from", "game", "number", "of",
                                        "on",   "or",  "pile", "take", "than", "the",  "to",     "and",
                                        "move", "its", "n",    "k",    "s",    ""};
    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (strcmp(word, words[i]) == 0)
            return true;
    return false;
}

static void add_word(Description *description, const char *start, size_t length) {
    const int number = number_of_word(start, length);
    if (length > LONGEST_NAME || description->word_count == MOST_WORDS ||
        description->number_count == MOST_WORDS)
        return;
    if (number >= 0) {
        gmp_snprintf(description->numbers[description->number_count++], sizeof(Word), "%d", number);
    } else if (is_digit(*start)) {
        gmp_snprintf(description->numbers[description->number_count++], sizeof(Word), "%.*s", (int)length,
                     start);
    } else {
        char *const word = description->words[description->word_count];
        length -= length > 3 && tolower((unsigned char)start[length - 1]) == 's';
        for (size_t i = 0; i < length; i++)
            word[i] = (char)tolower((unsigned char)start[i]);
        word[length] = '\0';
        description->word_count += !is_empty_word(word);
    }
}

static void read_description(const char *text, Description *description) {
    description->word_count = description->number_count = 0;
    for (size_t length; *text; text += length + !length) {
        length = strspn(text, "0123456789");
        while (!is_digit(*text) && is_letter(text[length]))
            length++;
        if (length)
            add_word(description, text, length);
    }
}

static bool has_word(const Description *description, const char *word) {
    const size_t length = strlen(word);
    for (size_t i = 0; i < description->word_count; i++)
        if (edit_distance(word, length, description->words[i], strlen(description->words[i])) <=
            (length > LONG_WORD))
            return true;
    return false;
}

/* Shared words count most, then as many numbers, then few words that weren't asked for. 0 with no shared
 * word. */
static size_t likeness(const Description *asked, const ExampleRule *example) {
    Description own;
    Description synonyms;
    read_description(example->description, &own);
    read_description(example->synonyms, &synonyms);
    size_t shared = 0;
    for (size_t i = 0; i < asked->word_count; i++)
        shared += has_word(&own, asked->words[i]) || has_word(&synonyms, asked->words[i]);
    size_t unasked = 0;
    for (size_t i = 0; i < own.word_count; i++)
        unasked += !has_word(asked, own.words[i]);
    const size_t numbers_fit =
        (size_t)(asked->number_count <= own.number_count) + (asked->number_count == own.number_count);
    return shared ? (3 * shared + numbers_fit + 1) * MOST_WORDS - unasked : 0;
}

/* The numbers are matched from the last, so "at most 5" changes the end of "from 1 to 10". */
static bool add_with_numbers(Text *rule, const ExampleRule *example, const Description *asked) {
    Description own;
    read_description(example->description, &own);
    bool has_changed = false;
    for (const char *at = example->rule; *at;) {
        const size_t length = is_digit(*at) ? strspn(at, "0123456789") : strcspn(at, "0123456789");
        const char *instead = NULL;
        for (size_t i = 1; i <= asked->number_count && asked->number_count <= own.number_count; i++)
            if (strlen(own.numbers[own.number_count - i]) == length &&
                strncmp(own.numbers[own.number_count - i], at, length) == 0)
                instead = asked->numbers[asked->number_count - i];
        has_changed =
            has_changed || (instead && (strlen(instead) != length || strncmp(instead, at, length) != 0));
        text_add(rule, "%.*s", (int)(instead ? strlen(instead) : length), instead ? instead : at);
        at += length;
    }
    return has_changed;
}

bool spell_nearest_example(const char *description, Text *rule, const char **meaning) {
    Description asked;
    read_description(description, &asked);
    const ExampleRule *nearest = NULL;
    size_t best = 0;
    for (const ExampleRule *example = example_rules; example < example_rules + EXAMPLE_RULE_COUNT;
         example++) {
        const size_t score = likeness(&asked, example);
        nearest = score > best ? example : nearest;
        best = score > best ? score : best;
    }
    if (nearest)
        *meaning = add_with_numbers(rule, nearest, &asked) || strcmp(nearest->rule, nearest->description) == 0
                       ? NULL
                       : nearest->description;
    return nearest != NULL;
}
