#include "intent/nearest_example.h"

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
    static const char *const words[] = {"a",       "an",   "at",   "by",     "from",     "game",   "number",
                                        "of",      "on",   "pile", "take",   "than",     "the",    "to",
                                        "move",    "n",    "s",    "remove", "subtract", "amount", "stone",
                                        "counter", "coin", "you",  "may",    "can"};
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

static void read_description(const char *text, const char *end, Description *description) {
    description->word_count = description->number_count = 0;
    for (size_t length; text < end; text += length + !length) {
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

static size_t count_shared(const Description *these, const Description *those) {
    size_t shared = 0;
    for (size_t i = 0; i < these->word_count; i++)
        shared += has_word(those, these->words[i]);
    return shared;
}

static void add_with_numbers(Text *rule, const char *example, const Description *own,
                             const Description *asked) {
    for (size_t length; *example; example += length) {
        length = is_digit(*example) ? strspn(example, "0123456789") : strcspn(example, "0123456789");
        size_t i = 0;
        while (i < own->number_count &&
               (strlen(own->numbers[i]) != length || strncmp(own->numbers[i], example, length) != 0))
            i++;
        text_add(rule, "%.*s", i < own->number_count ? LONGEST_NAME : (int)length,
                 i < own->number_count ? asked->numbers[i] : example);
    }
}

typedef struct {
    Description asked;
    const ExampleRule *nearest;
    size_t
        likeness; /* shared words count most, then as many numbers, then few words that weren't asked for */
    Text *same_rule;
} ExampleSearch;

static void consider(ExampleSearch *search, const ExampleRule *example, const char *phrases,
                     const char *divider) {
    const Description *const asked = &search->asked;
    for (size_t length; *phrases && !search->same_rule->length;
         phrases += length + (phrases[length] != '\0')) {
        Description own;
        length = strcspn(phrases, divider);
        read_description(phrases, phrases + length, &own);
        const size_t shared = count_shared(asked, &own);
        const size_t unasked = own.word_count - count_shared(&own, asked);
        const bool is_same = shared == asked->word_count && !unasked &&
                             own.number_count == asked->number_count && (shared || own.number_count > 1);
        const size_t telling = shared - (has_word(asked, "or") && has_word(&own, "or"));
        const size_t likeness =
            telling ? (2 * telling + 1 + (own.number_count == asked->number_count)) * MOST_WORDS - unasked
                    : 0;
        if (is_same)
            add_with_numbers(search->same_rule, example->rule, &own, asked);
        if (is_same || likeness > search->likeness) {
            search->nearest = example;
            search->likeness = likeness;
        }
    }
}

/* A description may be a name and then, after a colon, what it means. Symbols could change what is asked. */
const ExampleRule *find_nearest_example(const char *description, Text *same_rule) {
    ExampleSearch search = {.same_rule = same_rule};
    read_description(description, description + strlen(description), &search.asked);
    if (strpbrk(description, "+*/%^<>="))
        add_word(&search.asked, "symbol", strlen("symbol"));
    for (const ExampleRule *example = example_rules; example < example_rules + EXAMPLE_RULE_COUNT;
         example++) {
        consider(&search, example, example->description, ":");
        consider(&search, example, example->synonyms, "|");
    }
    return search.nearest;
}
