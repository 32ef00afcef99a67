#include "explain/program/writer.h"

#include <math.h>
#include <string.h>

#include "base/memory.h"
#include "explain/wording.h"

enum { LETTERS_PER_LINE = 80, MOST_LETTERS_BESIDE_NAME = 70, INDENT = 4 };

/* Python refuses a numeral of over 4300 digits, before the program can lift that limit. */
enum { LONGEST_NUMERAL = 4000, LONGEST_PLAIN_NUMERAL = 12 };

/* Python refuses more than 20 loops and the like inside each other. */
enum { DEEPEST_BLOCK = 19 };

Interval natural_range(const Program *program) {
    return (Interval){0, program->is_python ? INFINITY : LARGEST_VARIABLE};
}

void program_open(Program *program, Context *context, const ProgramGame *game, takeaway_language language) {
    const bool is_python = language == TAKEAWAY_PYTHON;
    *program = (Program){context, game, is_python,
                         .filler = {.templates = is_python ? python_templates : c_templates,
                                    .marker = is_python ? "#@ " : "//@ "},
                         .store = {{.context = context}, game->parameters->values, .varying = game->varying}};
    const Interval natural = natural_range(program);
    program->leaves.arguments = game->parameters->values;
    program->leaves.pile = (Operand){"n", natural};
    for (size_t i = 0; i < game->parameters->count; i++)
        if (game->varying >> i & 1)
            program->leaves.parameters[i] = (Operand){game->parameters->names[i], natural};
    program->leaves.parameters[ARGUMENT_LAST] = (Operand){"last_take", natural};
    program->leaves.parameters[ARGUMENT_TURN] = (Operand){"turn", {1, natural.most}};
    hole(&program->filler, "helpers");
    hole(&program->filler, "code");
}

void program_close(Program *program) {
    filler_clear(&program->filler);
    store_empty(&program->store);
    for (size_t i = 0; i < program->string_count; i++)
        text_free(&program->strings[i]);
    release(program->context, program->strings);
    release(program->context, program->locals);
}

bool program_accepts(Program *program, Status status) {
    program->status = program->status == OK ? status : program->status;
    return program->status == OK;
}

Status program_status(Program *program) {
    if (program_accepts(program, program->store.builder.status))
        program_accepts(program, filler_status(program->context, &program->filler));
    return program->status;
}

const char *kept(Program *program, Text *text) {
    if (program->status != OK || !program_accepts(program, text_status(program->context, text)) ||
        !program_accepts(program, RESERVE(program->context, program->strings, program->string_count + 1)))
        text_free(text);
    else
        program->strings[program->string_count++] = *text;
    const char *const string = text_string(text);
    *text = (Text){0};
    return string;
}

const char *formatted(Program *program, const char *format, ...) {
    Text text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_add_list(&text, format, arguments);
    va_end(arguments);
    return kept(program, &text);
}

const char *spell(Program *program, FilledPart phrase) {
    Text text = {0};
    if (program->status != OK)
        return "";
    set_string(&program->filler, "a", phrase.a ? phrase.a : "");
    set_string(&program->filler, "b", phrase.b ? phrase.b : "");
    set_string(&program->filler, "c", phrase.c ? phrase.c : "");
    fill(&program->filler, phrase.part, &text);
    text_shorten(&text, text.length ? text.length - 1 : 0);
    return kept(program, &text);
}

static bool body_ends_with(const Program *program, const char *end) {
    const Text *const body = program->body;
    return body->length >= strlen(end) && strcmp(body->characters + body->length - strlen(end), end) == 0;
}

void say(Program *program, FilledPart phrase) {
    Text *const body = program->body;
    for (const char *line = spell(program, phrase); *line;) {
        const int length = (int)strcspn(line, "\n");
        if (!program->is_python && strncmp(line, "else ", strlen("else ")) == 0 &&
            body_ends_with(program, "}\n")) {
            text_shorten(body, body->length - 1);
            text_add(body, " %.*s\n", length, line);
        } else {
            text_add(body, "%*s%.*s\n", (int)program->depth * INDENT, "", length, line);
        }
        line += length + (line[length] != '\0');
        program->is_block_empty = !*line && body_ends_with(program, program->is_python ? ":\n" : "{\n");
        program->depth += program->is_block_empty;
    }
    if (body->length > MOST_PROGRAM_BYTES || program->depth > DEEPEST_BLOCK)
        DECLINE(program, "the program would be too long for a judge");
}

void close_blocks(Program *program, unsigned depth) {
    while (program->depth > depth) {
        if (program->is_block_empty)
            SAY(program, "nothing");
        program->depth--;
        program->is_block_empty = false;
        SAY(program, "close_block");
    }
    while (program->local_count && program->locals[program->local_count - 1].depth > depth)
        program->local_count--;
}

void start_body(Program *program, const char *name) {
    program->body = emptied_hole(&program->filler, name);
    program->depth = 0;
    program->local_count = 0;
}

static bool is_taken(const Program *program, const char *name) {
    bool is_local = false;
    for (size_t i = 0; i < program->local_count; i++)
        is_local = is_local || strcmp(program->locals[i].name, name) == 0;
    return is_local || parameters_find(program->game->parameters, name, strlen(name)) != NO_PARAMETER;
}

const char *new_local(Program *program, const char *wish, unsigned depth) {
    const char *name = wish;
    for (unsigned suffix = 2; program->status == OK && is_taken(program, name); suffix++)
        name = formatted(program, "%s_%u", wish, suffix);
    if (program->status == OK &&
        program_accepts(program, RESERVE(program->context, program->locals, program->local_count + 1)))
        program->locals[program->local_count++] = (Local){name, depth};
    return name;
}

Operand declare(Program *program, const char *wish, Operand number) {
    const char *const name = new_local(program, wish, program->depth);
    SAY(program, "declare", name, number.code);
    return (Operand){name, number.range};
}

Text *next_item(Text *list) {
    text_add_string(list, list->length ? "," SOFT_SPACE : "");
    return list;
}

void set_letters(Program *program, const char *name, const Text *letters) {
    Text *const text = emptied_hole(&program->filler, name);
    const bool is_long = letters->length > MOST_LETTERS_BESIDE_NAME;
    text_add_string(text, is_long && program->is_python ? "(" : "");
    for (size_t start = 0; start < letters->length; start += LETTERS_PER_LINE)
        text_add(text, "%s\"%.*s\"", is_long ? "\n" : "", LETTERS_PER_LINE, letters->characters + start);
    text_add_string(text, is_long && program->is_python ? ")" : "");
    text->failed = text->failed || letters->failed;
}

void write_numeral(Program *program, Text *text, mpz_srcptr number) {
    const size_t digits = mpz_sizeinbase(number, 10);
    if (program->is_python && digits > LONGEST_PLAIN_NUMERAL && write_round_number(text, number, "**", false))
        return;
    const bool is_quoted = program->is_python && digits > LONGEST_NUMERAL;
    if (is_quoted)
        need_helper(&program->filler, "long_integers");
    text_add_string(text, is_quoted ? "int(\"" : "");
    text_add_integer(text, number);
    text_add_string(text, is_quoted ? "\")" : "");
}

void set_comment(Program *program, const char *name, const char *text, bool paragraphs) {
    static const char accented[] = "è"; /* as in misère */
    Text *const comment = emptied_hole(&program->filler, name);
    for (const char *at = text; *at; at++) {
        const unsigned char byte = (unsigned char)*at;
        if (strncmp(at, accented, strlen(accented)) == 0) {
            text_add_string(comment, "e");
            at += strlen(accented) - 1;
        } else if (byte <= ' ') {
            text_add_string(comment, !paragraphs ? " " : byte == '\n' ? "\n" : SOFT_SPACE);
        } else {
            text_add(comment, byte <= '~' ? "%c" : "<%02X>", byte);
        }
        /* These would end a comment in C, nest one, or start a trigraph. */
        if (strncmp(at, "*/", 2) == 0 || strncmp(at, "/*", 2) == 0 || strncmp(at, "??", 2) == 0)
            text_add_string(comment, " ");
    }
}
