#include "explain/coq/library.h"

#include <ctype.h>
#include <string.h>

static bool is_name_character(char character) {
    return isalnum((unsigned char)character) || character == '_';
}

/* Whether the text, up to `end`, has the name that `declaration` gives in its second word. */
static bool uses(const char *text, const char *end, const char *declaration) {
    const char *const name = strchr(declaration, ' ') + 1;
    const size_t length = strcspn(name, " ");
    for (const char *at = text; at < end; at++)
        if (*at == *name && (at == text || !is_name_character(at[-1])) && strncmp(at, name, length) == 0 &&
            !is_name_character(at[length]))
            return true;
    return false;
}

/* A line is needed if the statement names it, or a later line that is needed. */
static bool is_needed(const char *statement, const char *line) {
    bool needed = uses(statement, statement + strlen(statement), line);
    for (const char *later = strchr(line, '\n') + 1; !needed && *later; later = strchr(later, '\n') + 1)
        needed = uses(later, strchr(later, '\n'), line) && is_needed(statement, later);
    return needed;
}

void sort_functions(const char *statement, Text *used, Text *unused) {
    for (const char *line = coq_library[LEMMAS_FUNCTIONS]; *line; line = strchr(line, '\n') + 1)
        text_add(is_needed(statement, line) ? used : unused, "%.*s\n", (int)strcspn(line, "\n"), line);
}

/* The lemma that a paragraph is, after any comment; or NULL. */
static const char *lemma_of(const char *paragraph) {
    const char *at = paragraph + strspn(paragraph, " \n");
    if (strncmp(at, "(*", 2) == 0)
        at = strstr(at, "*)") + 2;
    if (strncmp(at, "\n\n", 2) == 0)
        return NULL;
    at += strspn(at, " \n");
    return strncmp(at, "Lemma ", 6) == 0 || strncmp(at, "Theorem ", 8) == 0 ? at : NULL;
}

void write_lemmas(Text *text, unsigned files, const char *proofs) {
    TEXT(whole);
    for (unsigned i = 0; i < LEMMAS_COUNT; i++)
        if (files >> i & 1)
            text_add(&whole, "\n%s", coq_library[i]);
    const size_t library_length = whole.length;
    text_add_string(&whole, proofs);
    text->failed = text->failed || whole.failed;
    if (whole.failed)
        return;
    /* From the end, so that a lemma goes with the last one that used it. */
    for (size_t i = library_length; i-- > 0;) {
        char *const paragraph = whole.characters + i;
        const char *const lemma = strncmp(paragraph, "\n\n", 2) == 0 ? lemma_of(paragraph) : NULL;
        const char *const end = lemma ? strstr(lemma, "Qed.") + strlen("Qed.") : NULL;
        if (end && !uses(end, end + strlen(end), lemma))
            memmove(paragraph, end, strlen(end) + 1);
    }
    text_add_string(text, whole.characters);
}
