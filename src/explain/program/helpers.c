#include "explain/program/helpers.h"

#define CALLS(name) (1U << HELPER_##name)

static const struct {
    unsigned calls;         /* in C */
    const char *c, *python; /* NULL where the language needs none */
} helpers[HELPER_COUNT] = {
    [HELPER_LONG_INTEGERS] = {.python = "if hasattr(sys, \"set_int_max_str_digits\"):\n"
                                        "    sys.set_int_max_str_digits(0)  # the default is 4300\n"},
    [HELPER_BELOW] = {.c = "static bool below(const char *a, const char *b) {\n"
                           "    return strlen(a) != strlen(b) ? strlen(a) < strlen(b) : strcmp(a, b) < 0;\n"
                           "}\n",
                      .python = "def below(a, b):\n"
                                "    return (len(a), a) < (len(b), b)\n"},
    [HELPER_RESIDUE] = {.c = "static int residue(const char *pile, int modulus) {\n"
                             "    int r = 0;\n"
                             "    for (; *pile; pile++)\n"
                             "        r = (r * 10 + (*pile - '0')) % modulus;\n"
                             "    return r;\n"
                             "}\n",
                        .python = "def residue(pile, modulus):\n"
                                  "    \"\"\"int() is slow on long text, so it is given pieces.\"\"\"\n"
                                  "    r = 0\n"
                                  "    for start in range(0, len(pile), 500):\n"
                                  "        piece = pile[start:start + 500]\n"
                                  "        r = (r * 10**len(piece) + int(piece)) % modulus\n"
                                  "    return r\n"},
    [HELPER_NEW_NUMBER] =
        {.c = "/* Numbers are strings of digits. This gives one of zeros, and frees one that is "
              "long done with. */\n"
              "static char *new_number(size_t length) {\n"
              "    static char *latest[64];\n"
              "    static int turn;\n"
              "    turn = (turn + 1) % 64;\n"
              "    free(latest[turn]);\n"
              "    latest[turn] = (char *)calloc(length + 1, 1);\n"
              "    return (char *)memset(latest[turn], '0', length);\n"
              "}\n"},
    [HELPER_TRIMMED] = {.c = "static char *trimmed(char *a) {\n"
                             "    while (a[0] == '0' && a[1])\n"
                             "        a++;\n"
                             "    return a;\n"
                             "}\n"},
    [HELPER_NUMERAL] = {.c = "/* In decimal. The last two results stay valid. */\n"
                             "static const char *numeral(long long n) {\n"
                             "    static char digits[2][24];\n"
                             "    static int turn;\n"
                             "    turn = !turn;\n"
                             "    snprintf(digits[turn], sizeof digits[turn], \"%lld\", n);\n"
                             "    return digits[turn];\n"
                             "}\n"},
    [HELPER_SUBTRACT] = {.c = "/* Takes b from a, in place. */\n"
                              "static char *subtract(char *a, const char *b) {\n"
                              "    int borrow = 0;\n"
                              "    for (size_t i = strlen(a), j = strlen(b); j || borrow;) {\n"
                              "        int digit = a[--i] - (j ? b[--j] : '0') - borrow;\n"
                              "        borrow = digit < 0;\n"
                              "        a[i] = (char)('0' + digit + 10 * borrow);\n"
                              "    }\n"
                              "    return a;\n"
                              "}\n"},
    [HELPER_MINUS] = {.calls = CALLS(NEW_NUMBER) | CALLS(TRIMMED) | CALLS(SUBTRACT),
                      .c = "static const char *minus(const char *a, const char *b) {\n"
                           "    return trimmed(subtract(strcpy(new_number(strlen(a)), a), b));\n"
                           "}\n"},
    [HELPER_TIMES] = {.calls = CALLS(NEW_NUMBER) | CALLS(TRIMMED),
                      .c = "static const char *times(const char *a, const char *b) {\n"
                           "    char *product = new_number(strlen(a) + strlen(b));\n"
                           "    for (size_t i = strlen(a); i-- > 0;) {\n"
                           "        int carry = 0;\n"
                           "        for (size_t j = strlen(b); j-- > 0; carry /= 10) {\n"
                           "            carry += (a[i] - '0') * (b[j] - '0') + (product[i + j + 1] - '0');\n"
                           "            product[i + j + 1] = (char)('0' + carry % 10);\n"
                           "        }\n"
                           "        product[i] = (char)('0' + carry);\n"
                           "    }\n"
                           "    return trimmed(product);\n"
                           "}\n"},
    [HELPER_DIVIDE] = {.calls = CALLS(BELOW) | CALLS(NEW_NUMBER) | CALLS(TRIMMED) | CALLS(SUBTRACT),
                       .c = "/* Long division, for the remainder or else the quotient. */\n"
                            "static const char *divide(const char *a, const char *b, bool for_remainder) {\n"
                            "    char *quotient = new_number(strlen(a)), *rest = new_number(strlen(a) + 1);\n"
                            "    char *end = rest + 1;\n"
                            "    for (size_t i = 0; a[i]; i++) {\n"
                            "        *end++ = a[i];\n"
                            "        *end = '\\0';\n"
                            "        for (rest = trimmed(rest); !below(rest, b); quotient[i]++)\n"
                            "            rest = trimmed(subtract(rest, b));\n"
                            "    }\n"
                            "    return for_remainder ? rest : trimmed(quotient);\n"
                            "}\n"},
    [HELPER_OVER] = {.calls = CALLS(DIVIDE),
                     .c = "static const char *over(const char *a, const char *b) {\n"
                          "    return divide(a, b, false);\n"
                          "}\n"},
    [HELPER_MODULO] = {.calls = CALLS(DIVIDE),
                       .c = "static const char *modulo(const char *a, const char *b) {\n"
                            "    return divide(a, b, true);\n"
                            "}\n"},
    [HELPER_LARGER] = {.calls = CALLS(BELOW),
                       .c = "static const char *larger(const char *a, const char *b) {\n"
                            "    return below(a, b) ? b : a;\n"
                            "}\n"},
    [HELPER_CONVERT] =
        {.calls = CALLS(NEW_NUMBER) | CALLS(TRIMMED),
         .c = "/* From one base to another, many digits at a time. The digit d is the character '0' + d. */\n"
              "static const char *convert(const char *a, unsigned from, unsigned to) {\n"
              "    unsigned *blocks = (unsigned *)calloc(strlen(a) + 1, sizeof *blocks), size = 1;\n"
              "    size_t count = 1, width = 0;\n"
              "    for (; size <= 1000000000 / to; size *= to)\n"
              "        width++;\n"
              "    while (*a) {\n"
              "        unsigned long long carry = 0, scale = 1;\n"
              "        for (; *a && scale * from <= 1000000000; scale *= from)\n"
              "            carry = carry * from + (unsigned)(*a++ - '0');\n"
              "        for (size_t i = 0; i < count || carry; i++) {\n"
              "            carry += blocks[i] * scale;\n"
              "            blocks[i] = (unsigned)(carry % size);\n"
              "            carry /= size;\n"
              "            count += i == count;\n"
              "        }\n"
              "    }\n"
              "    char *digits = new_number(count * width);\n"
              "    for (size_t i = 0; i < count * width; i++) {\n"
              "        digits[count * width - 1 - i] = (char)('0' + blocks[i / width] % to);\n"
              "        blocks[i / width] /= to;\n"
              "    }\n"
              "    free(blocks);\n"
              "    return trimmed(digits);\n"
              "}\n"},
};

void use_helper(Program *program, Helper helper) {
    program->helpers |= 1U << helper;
    for (unsigned called = 0; !program->is_python && called < helper; called++)
        if (helpers[helper].calls >> called & 1)
            use_helper(program, (Helper)called);
}

void write_helpers(const Program *program, Text *text) {
    text_add_string(text, program->is_python ? "import sys\n"
                                             : "#include <stdbool.h>\n#include <stdio.h>\n"
                                               "#include <stdlib.h>\n#include <string.h>\n");
    bool ends_in_function = false;
    for (unsigned helper = 0; helper < HELPER_COUNT; helper++) {
        const char *const code = program->is_python ? helpers[helper].python : helpers[helper].c;
        if (!code || !(program->helpers >> helper & 1))
            continue;
        ends_in_function = program->is_python && helper != HELPER_LONG_INTEGERS;
        text_add(text, "%s\n%s", ends_in_function ? "\n" : "", code);
    }
    text_add_string(text, ends_in_function ? "\n" : "");
}
