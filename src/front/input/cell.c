#include "front/input/cell.h"

#include <ctype.h>
#include <strings.h>

#include "front/output/escape.h"

/* In these lists a space follows each name. */

/* Errors that are written #NAME! or #NAME?, a line for each language. */
static const char marked_errors[] =
    "NULL DIV/0 VALUE REF NAME NUM SPILL CALC FIELD BLOCKED CONNECT BUSY UNKNOWN EXTERNAL PYTHON TIMEOUT "
    "ERROR ADDIN MACRO "
    "WERT BEZUG ZAHL ÜBERLAUF KALK FELD FEHLER "
    "VALEUR NOM NOMBRE NUL EPARS PROPAGATION CHAMP "
    "VALOR NULO DESBORDAMIENTO "
    "NOME NÚM DESPEJAR "
    "VALORE RIF NULLO ESPANSIONE "
    "WAARDE VERW NAAM GETAL LEEG DEEL/0 DELING.DOOR.0 OVERLOOP "
    "ЗНАЧ ДЕЛ/0 ССЫЛКА ССЫЛ ИМЯ ЧИСЛО ПУСТО ПЕРЕНОС ВЫЧИСЛ "
    "ARG ADR NAZWA LICZBA ZERO DZIEL/0 N/D "
    "VÄRDEFEL REFERENS NAMN OGILTIGT SKÄRNING DIVISION/0 SAKNAS "
    "VÆRDI VERDI REFERENCE NAVN "
    "ARVO VIITTAUS NIMI LUKU TYHJÄ JAKO/0 PUUTTUU "
    "HODNOTA ODKAZ NÁZEV ČÍSLO DĚLENÍ_NULOU "
    "ÉRTÉK HIV NÉV SZÁM NULLA ZÉRÓOSZTÓ "
    "DEĞER BAŞV AD SAYI SAYI/0 BOŞ ";

/* Those that are written #NAME, which is mostly "not available". */
static const char bare_errors[] =
    "N/A n/a GETTING_DATA FMT NV N/D N/DISP N/B Н/Д I/T SAKNAS NENÍ_K_DISPOZICI HIÁNYZIK YOK ";

/* LibreOffice's, which are written NAME:502. */
static const char numbered_errors[] = "Err Erro Errore Fehler Fout Chyba Błąd Ошибка ";

/* In either case. */
static const char missing_values[] =
    "nan na n/a n.a. n/d n.d. k.a. nat null none nil missing undefined inf infinity н/д Н/Д ";

typedef int Compare(const char *, const char *, size_t);

static bool is_listed(const char *list, const char *name, size_t length, Compare *compare) {
    for (size_t size; *list; list += size + 1) {
        size = strcspn(list, " ");
        if (size == length && compare(list, name, length) == 0)
            return true;
    }
    return false;
}

bool is_among_words(const char *list, const char *word, size_t length) {
    return is_listed(list, word, length, strncasecmp);
}

size_t word_length(const char *text) {
    return strcspn(text, " \t\f\v,;\"'()[]{}");
}

/* What follows a listed name and one of the marks, or NULL. French puts a space before the mark. */
static const char *after_marked_name(const char *text, const char *list, const char *marks) {
    size_t length = 0;
    while (length < LONGEST_ERROR_CELL && !strchr(marks, text[length]))
        length++;
    if (length == LONGEST_ERROR_CELL || !text[length])
        return NULL;
    const char *const after = text + length + 1;
    if (length >= 2 && memcmp(text + length - 2, "\xC2\xA0", 2) == 0)
        length -= 2;
    else if (length && text[length - 1] == ' ')
        length--;
    return is_listed(list, text, length, strncmp) ? after : NULL;
}

static bool is_utf8(const char *text, size_t length) {
    uint32_t character;
    for (size_t at = 0, size; at < length; at += size)
        if (!(size = decode_utf8(text + at, &character)))
            return false;
    return true;
}

static bool has_lower_case(const char *text, size_t length) {
    for (size_t i = 0; i < length; i++)
        if (islower((unsigned char)text[i]))
            return true;
    return false;
}

/* The errors of other languages and encodings have the form of the listed ones, and a column that is too
 * narrow shows ####. A comment may look the same, so these count only where they stand as a cell does. */
static bool is_unlisted_error(const char *name, bool follows_separator) {
    const size_t length = word_length(name);
    if (!length || isdigit((unsigned char)*name) ||
        !(strchr("!?", name[length - 1]) || memchr(name, '/', length) || strspn(name, "#") == length))
        return false;
    const char after = name[length];
    const bool is_separated = after == ',' || after == ';' || after == '\t';
    if (is_separated && isdigit((unsigned char)name[length + 1]))
        return true;
    return !has_lower_case(name, length) &&
           (!is_utf8(name, length) || (follows_separator && (is_separated || !after)));
}

bool is_error_cell(const char *text, bool follows_separator) {
    if (*text != '#') {
        const char *const code = after_marked_name(text, numbered_errors, ":");
        return code && *code == '5' && strspn(code, "0123456789") == 3;
    }
    const char *name = text + 1;
    if (strncmp(name, "¡", strlen("¡")) == 0 || strncmp(name, "¿", strlen("¿")) == 0)
        name += strlen("¡");
    return after_marked_name(name, marked_errors, "!?") ||
           is_listed(bare_errors, name, word_length(name), strncmp) ||
           is_unlisted_error(name, follows_separator);
}

bool is_missing_value(const char *text) {
    const size_t word = word_length(text);
    const char *const comment = memchr(text, '#', word);
    return is_among_words(missing_values, text, comment ? (size_t)(comment - text) : word);
}
