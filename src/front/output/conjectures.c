#include "front/output/conjectures.h"

#include "front/output/json.h"

/* Copies the first of the lines, and steps past it. False if there is none. */
static bool take_line(const char **lines, Buffer *line) {
    const size_t length = *lines ? strcspn(*lines, "\n") : 0;
    line->length = 0;
    put_bytes(line, *lines, length);
    if (length)
        *lines += length + ((*lines)[length] != '\0');
    return length > 0;
}

static void put_headings(Buffer *sentences, const ResultTable *table) {
    size_t count = 0;
    for (size_t i = 0; i < table->rows.name_count; i++)
        if (table->headings[i].length)
            put_format(sentences, "%s%s is '%s'", count++ ? ", " : "Here ", table->names[i],
                       table->headings[i].bytes);
    put(sentences, count ? ". " : "");
}

void put_conjectures(Buffer *buffer, const takeaway_report *report, const ResultTable *table) {
    const char *claims = takeaway_report_get(report, TAKEAWAY_CONJECTURE);
    BUFFER(text);
    if (!claims) {
        put(buffer, "undecided: no conjecture\n");
        put_wrapped(buffer, takeaway_report_get(report, TAKEAWAY_REASON), 2);
        return;
    }
    size_t count = 0;
    for (; take_line(&claims, &text); count++)
        put_format(buffer, "conjecture: %s\n", buffer_text(&text));
    put_headings(&text, table);
    put_format(&text, "%s all %zu rows; the search hadn't looked at %s of them. Nothing is proved.",
               count == 1 ? "It fits" : "Each fits", table->rows.rows,
               takeaway_report_get(report, TAKEAWAY_AGREEING));
    put_wrapped(buffer, buffer_text(&text), 2);
}

void put_conjectures_json(Buffer *buffer, const takeaway_report *report, const ResultTable *table) {
    const char *claims = takeaway_report_get(report, TAKEAWAY_CONJECTURE);
    BUFFER(claim);
    Json json = json_start(buffer);
    const bool fits = take_line(&claims, &claim);
    json_string(&json, "conjecture", fits ? buffer_text(&claim) : NULL);
    json_open(&json, "others", '[');
    while (take_line(&claims, &claim))
        json_string(&json, NULL, buffer_text(&claim));
    json_close(&json, ']');
    json_small_number(&json, "rows", table->rows.rows);
    if (fits)
        json_numeral(&json, "agreeing", takeaway_report_get(report, TAKEAWAY_AGREEING));
    else
        json_string(&json, "reason", takeaway_report_get(report, TAKEAWAY_REASON));
    size_t renamed = 0;
    for (size_t i = 0; i < table->rows.name_count; i++) {
        if (table->headings[i].length && !renamed++)
            json_open(&json, "columns", '{');
        if (table->headings[i].length)
            json_string(&json, table->names[i], table->headings[i].bytes);
    }
    if (renamed)
        json_close(&json, '}');
    json_end_line(&json);
}
