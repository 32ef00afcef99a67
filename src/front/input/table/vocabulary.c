#include "front/input/table/vocabulary.h"

#include <ctype.h>
#include <string.h>

#include "front/input/cell.h"

enum { LONGEST_NAME = 32, LONGEST_VARIABLE = 4 };

/* In these lists a space follows each word. */
#define WINS "win wins winning won "
#define LOSES "lose loses losing lost loss "
#define FIRST "first alice "
#define SECOND "second bob "

bool find_outcome(const char *word, size_t length, ResultKind *kind, bool *wins) {
    static const char *const words[][2] = {[RESULT_W_OR_L] = {"l ", "w "},
                                           [RESULT_N_OR_P] = {"p p-position ", "n n-position "},
                                           [RESULT_VERB] = {LOSES, WINS},
                                           [RESULT_PLAYER] = {SECOND, FIRST},
                                           [RESULT_TRUTH] = {"false no ", "true yes "}};
    for (*kind = RESULT_W_OR_L; *kind <= RESULT_TRUTH; ++*kind) {
        *wins = is_among_words(words[*kind][true], word, length);
        if (*wins || is_among_words(words[*kind][false], word, length))
            return true;
    }
    return false;
}

/* Only its letters and digits count, so "Nim value" is "nimvalue". */
static bool is_named(const char *name, const char *list) {
    char letters[LONGEST_NAME];
    size_t length = 0;
    for (; *name && length < LONGEST_NAME; name++)
        if (isalnum((unsigned char)*name))
            letters[length++] = *name;
    return is_among_words(list, letters, length);
}

bool names_value(const char *name) {
    return is_named(name, "value values sg sgvalue grundy grundyvalue grundynumber nimvalue nimber mex ");
}

bool names_result(const char *name) {
    return names_value(name) ||
           is_named(name, WINS LOSES "iswin iswinning islosing canwin firstwins secondwins winner outcome "
                                     "outcomes result results res answer ans wl pn ");
}

bool names_list(const char *name) {
    return is_named(name, "piles heaps position pos state list array arr ");
}

/* Its words are divided by anything but letters, and before a capital that follows a small letter. */
static bool has_word(const char *name, const char *list) {
    for (size_t length; *name; name += length + !length) {
        for (length = 0; isalpha((unsigned char)name[length]); length++)
            if (length && isupper((unsigned char)name[length]) && islower((unsigned char)name[length - 1]))
                break;
        if (is_among_words(list, name, length))
            return true;
    }
    return false;
}

/* "win/lose" has both, and so says nothing. */
bool names_loss(const char *name) {
    const bool says_loses =
        has_word(name, LOSES "loser islosing islose cold l p ") && !has_word(name, WINS "w n ");
    const bool says_second = has_word(name, SECOND "secondwins previous ") && !has_word(name, FIRST);
    return says_loses != says_second;
}

bool is_variable(const char *name, size_t length) {
    return length && length <= LONGEST_VARIABLE && isalpha((unsigned char)*name) &&
           strspn(name + 1, "0123456789") >= length - 1;
}
