/* One JSON object a line. The writer places the commas, and escapes every value. */
#pragma once

#include "front/output/escape.h"

typedef struct {
    Buffer *buffer;
    bool needs_comma;
} Json;

/* In each function, `key` is plain ASCII that needs no escape; or NULL for the top object and for an array's
 * element. */

static inline void json_key(Json *json, const char *key) {
    if (json->needs_comma)
        put_char(json->buffer, ',');
    json->needs_comma = true;
    if (key) {
        put_char(json->buffer, '"');
        put(json->buffer, key);
        put(json->buffer, "\":");
    }
}

/* `bracket` is '{' or '['. */
static inline void json_open(Json *json, const char *key, char bracket) {
    json_key(json, key);
    put_char(json->buffer, bracket);
    json->needs_comma = false;
}

/* `bracket` is '}' or ']'. */
static inline void json_close(Json *json, char bracket) {
    put_char(json->buffer, bracket);
    json->needs_comma = true;
}

static inline Json json_start(Buffer *buffer) {
    Json json = {buffer, false};
    json_open(&json, NULL, '{');
    return json;
}

static inline void json_end_line(Json *json) {
    json_close(json, '}');
    put_char(json->buffer, '\n');
}

/* NULL is null. */
static inline void json_string(Json *json, const char *key, const char *text) {
    json_key(json, key);
    put_json_string(json->buffer, text);
}

/* Decimal digits, as a number. */
static inline void json_numeral(Json *json, const char *key, const char *digits) {
    json_key(json, key);
    put(json->buffer, digits);
}

/* The key is left out if the text is NULL. */
static inline void json_optional(Json *json, const char *key, const char *text) {
    if (text)
        json_string(json, key, text);
}

/* As a string, since it may be too large for a reader's numbers. */
static inline void json_integer(Json *json, const char *key, mpz_srcptr integer) {
    json_key(json, key);
    put_char(json->buffer, '"');
    put_integer(json->buffer, integer);
    put_char(json->buffer, '"');
}

static inline void json_small_number(Json *json, const char *key, uint64_t number) {
    json_key(json, key);
    put_word(json->buffer, number);
}

static inline void json_bool(Json *json, const char *key, bool value) {
    json_key(json, key);
    put(json->buffer, value ? "true" : "false");
}
