#include "explain/program/writer.h"

#include <string.h>

enum { LINE_WIDTH = 100, LETTERS_PER_LINE = 80 };

/* Python refuses a numeral of over 4300 digits, before the program can lift that limit. */
enum { LONGEST_NUMERAL = 4000, LONGEST_PLAIN_NUMERAL = 12, ROUND_NUMBER = 1000000 };

static size_t column_of(const Text *text) {
    const char *const line_end = strrchr(text_string(text), '\n');
    return line_end ? strlen(line_end + 1) : text->length;
}

/* Some judges take only ASCII. */
static void write_ascii(Text *text, const char *word, size_t length) {
    static const char accented[] = "è";
    for (size_t i = 0; i < length; i++) {
        const bool is_accented = strncmp(word + i, accented, strlen(accented)) == 0;
        if (is_accented || (word[i] > ' ' && word[i] <= '~'))
            text_add(text, "%c", is_accented ? 'e' : word[i]);
    }
}

void write_comment(const Program *program, Text *text, const char *paragraphs) {
    const char *const new_line = program->is_python ? "\n#" : "\n *";
    text_add_string(text, program->is_python ? "#" : "/*");
    for (const char *word = paragraphs; *word;) {
        const size_t length = strcspn(word, " \n");
        if (*word == '\n' || column_of(text) + length >= LINE_WIDTH - strlen(" */"))
            text_add_string(text, new_line);
        text_add_string(text, length ? " " : "");
        write_ascii(text, word, length);
        word += length ? length : 1;
    }
    text_add_string(text, program->is_python ? "\n" : " */\n");
}

void write_remark(Program *program, const char *remark) {
    text_add_string(&program->code, "\n");
    write_comment(program, &program->code, remark);
}

void write_constant(Program *program, const char *name, uint64_t value) {
    text_add(&program->code, program->is_python ? "%s = %lu\n" : "#define %s %lu\n", name, value);
}

void open_list(Program *program, const char *declaration, const char *name) {
    text_add(&program->code, program->is_python ? "%s = [" : "static const %s = {",
             program->is_python ? name : declaration);
}

void write_item(Program *program, const char *item) {
    Text *const code = &program->code;
    const bool is_first = code->length && strchr("[{", code->characters[code->length - 1]);
    text_add_string(code, is_first ? "" : ",");
    text_add_string(code, column_of(code) + strlen(item) + strlen(" };") > LINE_WIDTH ? "\n    "
                          : is_first                                                  ? ""
                                                                                      : " ");
    text_add_string(code, item);
}

void write_word_item(Program *program, uint64_t word) {
    write_item(program, SHOWN(WORD(word)));
}

void close_list(Program *program) {
    write_code(program, "};\n", "]\n");
}

void write_letters(Program *program, const char *name, const char *letters) {
    Text *const code = &program->code;
    const size_t length = strlen(letters);
    const bool is_long = length > LETTERS_PER_LINE - strlen(name);
    text_add(code, program->is_python ? "%s =" : "static const char %s[] =", name);
    write_code(program, "", is_long ? " (" : "");
    for (size_t start = 0; start < length; start += LETTERS_PER_LINE)
        text_add(code, "%s\"%.*s\"", is_long ? "\n    " : " ", LETTERS_PER_LINE, letters + start);
    write_code(program, ";\n", is_long ? ")\n" : "\n");
}

void start_function(const Program *program, Text *text) {
    text_add_string(text, program->is_python ? "\n\n" : "\n");
}

void open_solver(Program *program, bool splits) {
    Text *const code = &program->code;
    const char *const prefix = program->is_inner ? "smaller_" : "";
    start_function(program, code);
    if (!program->with_move) {
        text_add(code,
                 program->is_python ? "def %swins(pile):\n" : "static bool %swins(const char *pile) {\n",
                 prefix);
    } else if (program->is_python) {
        text_add(code, "def %sfirst_move(pile):\n", prefix);
        text_add(code, "    \"\"\"The first winning move%s, or None if the pile loses.\"\"\"\n",
                 splits ? " as (take, split)" : "");
    } else {
        text_add_string(code, "/* What the first winning move takes, or NULL if the pile loses. */\n");
        text_add(code, "static const char *%sfirst_move(const char *pile%s) {\n", prefix,
                 splits ? ", const char **split" : "");
    }
}

void close_function(Program *program) {
    write_code(program, "}\n", "");
}

/* As a * 10**k + b, where a and b are small. */
static bool write_round_numeral(Text *text, mpz_srcptr number) {
    INTEGER(multiple);
    mpz_add_ui(multiple, number, ROUND_NUMBER / 2);
    const long offset = (long)mpz_fdiv_q_ui(multiple, multiple, ROUND_NUMBER) - ROUND_NUMBER / 2;
    mpz_mul_ui(multiple, multiple, ROUND_NUMBER);
    const uint64_t zeros = mpz_remove(multiple, multiple, WORD(10));
    if (mpz_cmp_ui(multiple, ROUND_NUMBER) >= 0)
        return false;
    const bool has_factor = !equals_word(multiple, 1);
    text_add_string(text, has_factor || offset ? "(" : "");
    if (has_factor)
        text_add(text, "%s * ", SHOWN(multiple));
    text_add(text, "10**%lu", zeros);
    if (offset)
        text_add(text, offset < 0 ? " - %ld" : " + %ld", offset < 0 ? -offset : offset);
    text_add_string(text, has_factor || offset ? ")" : "");
    return true;
}

void write_numeral(const Program *program, Text *text, mpz_srcptr number) {
    const size_t digits = mpz_sizeinbase(number, 10);
    if (program->is_python && digits > LONGEST_PLAIN_NUMERAL && write_round_numeral(text, number))
        return;
    const bool is_quoted = program->is_python && digits > LONGEST_NUMERAL;
    text_add_string(text, is_quoted ? "int(\"" : "");
    text_add_integer(text, number);
    text_add_string(text, is_quoted ? "\")" : "");
}

void write_long_number(Program *program, const char *name, mpz_srcptr number) {
    text_add(&program->code, program->is_python ? "%s = " : "#define %s \"", name);
    write_numeral(program, &program->code, number);
    write_code(program, "\"\n", "\n");
}

void write_stand_in(Program *program, uint64_t floor, uint64_t period) {
    const bool has_floor = floor > 0;
    write_remark(program, has_floor ? "From FLOOR on, piles that differ by PERIOD have the same answer."
                                    : "Piles that differ by PERIOD have the same answer.");
    if (has_floor)
        write_constant(program, "FLOOR", floor);
    write_constant(program, "PERIOD", period);
    start_function(program, &program->code);
    write_code(program,
               "/* The least such pile. */\n"
               "static long long stand_in(const char *pile) {\n"
               "    long long n = 0;\n"
               "    for (; *pile; pile++) {\n"
               "        n = n * 10 + (*pile - '0');\n",
               "def stand_in(pile):\n"
               "    \"\"\"The least such pile. int() is slow on long text, so it is given pieces.\"\"\"\n"
               "    n = 0\n"
               "    for start in range(0, len(pile), 500):\n"
               "        piece = pile[start:start + 500]\n"
               "        n = n * 10**len(piece) + int(piece)\n");
    if (has_floor)
        write_code(program,
                   "        if (n >= FLOOR)\n"
                   "            n = FLOOR + (n - FLOOR) % PERIOD;\n",
                   "        if n >= FLOOR:\n"
                   "            n = FLOOR + (n - FLOOR) % PERIOD\n");
    else
        write_code(program, "        n %= PERIOD;\n", "        n %= PERIOD\n");
    write_code(program, "    }\n    return n;\n}\n", "    return n\n");
}
