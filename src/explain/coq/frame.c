#include "explain/coq/frame.h"

#include <ctype.h>
#include <string.h>

static bool reads_outcomes(Question question, const Expr *claim) {
    return !asks_values(question) || expr_uses(claim) & USES_OUTCOME;
}

void describe_questions(Filler *filler, Question first, const Expr *claim, bool has_two_claims) {
    set_flag(filler, "misere", is_misere(first));
    set_string(filler, "is_misere", is_misere(first) ? "true" : "false");
    set_flag(filler, "has_two_claims", has_two_claims);
    set_flag(filler, "defines_outcomes", reads_outcomes(first, claim));
    set_flag(filler, "defines_values", asks_values(first) || has_two_claims);
}

void describe_question(Filler *filler, Question question, const Expr *claim, bool has_two_claims) {
    const bool of_values = asks_values(question);
    set_string(filler, "name", !has_two_claims ? "Holds" : of_values ? "ValueHolds" : "OutcomeHolds");
    set_string(filler, "asked",
               of_values             ? "Values"
               : is_misere(question) ? "(Outcomes true)"
                                     : "(Outcomes false)");
    set_flag(filler, "of_values", of_values);
    set_flag(filler, "of_outcomes", reads_outcomes(question, claim));
}

static bool is_name_character(char character) {
    return isalnum((unsigned char)character) || character == '_';
}

/* Whether the text has the name that `declaration` gives in its second word. */
static bool uses(const char *text, const char *declaration) {
    const char *const name = strchr(declaration, ' ') + 1;
    const size_t length = strcspn(name, " ");
    for (const char *at = text + 1; (at = strchr(at, *name)); at++)
        if (!is_name_character(at[-1]) && strncmp(at, name, length) == 0 && !is_name_character(at[length]))
            return true;
    return false;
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

/* Coq would spend time on them. It goes from the end, so that a lemma goes with the last one that used it. */
static void drop_unused_lemmas(Text *text) {
    for (size_t i = text->length; i-- > 0;) {
        char *const paragraph = text->characters + i;
        const char *const lemma = strncmp(paragraph, "\n\n", 2) == 0 ? lemma_of(paragraph) : NULL;
        const char *const end = lemma ? strstr(lemma, "Qed.") + strlen("Qed.") : NULL;
        if (end && !uses(end, lemma))
            memmove(paragraph, end, strlen(end) + 1);
    }
    text->length = strlen(text->characters);
}

Status finish_coq_file(Context *context, Filler *filler, Text *text) {
    fill(filler, "proof", text);
    TRY(filler_status(context, filler));
    TRY(text_status(context, text));
    drop_unused_lemmas(text);
    return OK;
}
