#include "front/output/program.h"

#include "front/output/escape.h"

typedef struct {
    Buffer *buffer;
    const Submission *submission;
    bool is_python, has_move, splits;
} MainWriter;

static const char c_reader[] = "\n"
                               "/* The next number of the input, or NULL at its end. */\n"
                               "static const char *read_number(void) {\n"
                               "    static char *digits;\n"
                               "    static size_t size;\n"
                               "    size_t length = 0;\n"
                               "    int c = getchar();\n"
                               "    while (c != EOF && c <= ' ')\n"
                               "        c = getchar();\n"
                               "    for (; c >= '0' && c <= '9'; c = getchar()) {\n"
                               "        if (length + 2 > size)\n"
                               "            digits = (char *)realloc(digits, size = 2 * size + 64);\n"
                               "        if (length == 1 && digits[0] == '0')\n"
                               "            length = 0;\n"
                               "        digits[length++] = (char)c;\n"
                               "        digits[length] = '\\0';\n"
                               "    }\n"
                               "%s"
                               "    if (c > ' ') {\n"
                               "        fputs(\"%s\\n\", stderr);\n"
                               "        exit(1);\n"
                               "    }\n"
                               "    return length ? digits : NULL;\n"
                               "}\n";

static const char python_reader[] = "\n\n"
                                    "def read_numbers():\n"
                                    "    for word in %s:\n"
                                    "        if word.strip(\"0123456789\"):\n"
                                    "            sys.exit(\"%s\")\n"
                                    "        yield word.lstrip(\"0\") or \"0\"\n";

bool submission_needs_move(const Submission *submission) {
    return !submission->win->count || submission->win->slots & NEEDS_FIRST_MOVE;
}

static void put_code(const MainWriter *writer, const char *c, const char *python) {
    put(writer->buffer, writer->is_python ? python : c);
}

/* Python reads an encoding off its first two lines, so the rule comes after those. */
static void put_title(const MainWriter *writer) {
    put_code(writer, "/* Written by takeaway.\n * The game: ",
             "#!/usr/bin/env python3\n# Written by takeaway.\n# The game: ");
    put_code_comment(writer->buffer, writer->submission->rule);
    put(writer->buffer, writer->submission->misere ? ", where the player with no move wins."
                                                   : ", where the player with no move loses.");
    put_code(writer, " */\n\n", "\n\n");
}

/* To solve, several piles on a line are one position, unless the input has a layout. So those are refused. */
static void put_reader(const MainWriter *writer) {
    const bool by_lines = !writer->submission->counted && !writer->submission->until_zero;
    const char *const complaint = by_lines ? "expected one pile a line, in digits" : "expected only digits";
    if (writer->is_python)
        put_format(writer->buffer, python_reader,
                   by_lines ? "filter(None, map(str.strip, sys.stdin.read().splitlines()))"
                            : "sys.stdin.read().split()",
                   complaint);
    else
        put_format(writer->buffer, c_reader,
                   by_lines ? "    while (c == ' ' || c == '\\t')\n        c = getchar();\n" : "", complaint);
}

/* The variable that fills the slot; NULL if it is always 0. */
static const char *variable_for(const MainWriter *writer, Placeholder slot, bool wins) {
    return slot == SLOT_CASE                              ? "number"
           : slot == SLOT_TAKE && wins                    ? "take"
           : slot == SLOT_SPLIT && wins && writer->splits ? "split"
                                                          : NULL;
}

/* A statement that writes the template, and then `ending`, which is source text. */
static void put_printing(const MainWriter *writer, const Template *template, bool wins, const char *ending) {
    Buffer *const buffer = writer->buffer;
    Buffer values = {0};
    size_t count = 0;
    for (size_t i = 0; i < template->count; i++) {
        const char *const variable = variable_for(writer, template->pieces[i].slot, wins);
        if (variable)
            put_format(&values, count++ ? ", %s" : "%s", variable);
    }
    put_code(writer, count ? "printf(\"" : "fputs(\"", "write(b\"");
    for (size_t i = 0, start = 0; i < template->count; start = template->pieces[i++].end) {
        const Placeholder slot = template->pieces[i].slot;
        put_code_string(buffer, writer->submission->language, template->literal.bytes + start,
                        template->pieces[i].end - start, count > 0);
        if (variable_for(writer, slot, wins))
            put_code(writer, slot == SLOT_CASE ? "%lld" : "%s", "%d");
        else if (slot != SLOT_NONE)
            put_char(buffer, '0');
    }
    put(buffer, ending);
    if (count)
        put_format(buffer,
                   !writer->is_python ? "\", %s);\n"
                   : count > 1        ? "\" %% (%s))\n"
                                      : "\" %% %s)\n",
                   buffer_text(&values));
    else
        put_code(writer, "\", stdout);\n", "\")\n");
    buffer_free(&values);
}

/* One branch of the choice of answer: the first, one with a further condition, or the last with none. Where
 * the template is absent, `otherwise` takes its place. */
static void put_branch(const MainWriter *writer, bool wins, const char *condition, const char *otherwise) {
    const Template *const given = wins ? writer->submission->win : writer->submission->lose;
    Template usual = {0};
    size_t offset;
    template_parse(&usual, otherwise, SLOTS_OF_PROGRAM, &offset);
    if (!condition)
        put_code(writer, "        else\n", "        else:\n");
    else if (writer->is_python)
        put_format(writer->buffer, "        %sif %s:\n", wins ? "el" : "", condition);
    else
        put_format(writer->buffer, "        %sif (%s)\n", wins ? "else " : "", condition);
    put(writer->buffer, "            ");
    put_printing(writer, given->count ? given : &usual, wins, writer->submission->join->count ? "" : "\\n");
    template_free(&usual);
}

static void put_answering(const MainWriter *writer) {
    const bool is_python = writer->is_python;
    const bool is_usual = !writer->submission->win->count;
    const char *loses = is_python ? "not wins(pile)" : "!wins(pile)";
    if (writer->has_move && writer->splits)
        put_code(writer, "        const char *split, *take = first_move(pile, &split);\n",
                 "        take, split = first_move(pile) or (None, None)\n");
    else if (writer->has_move)
        put_code(writer, "        const char *take = first_move(pile);\n",
                 "        take = first_move(pile)\n");
    if (writer->has_move)
        loses = is_python ? "take is None" : "!take";
    put_branch(writer, false, loses, "second player wins");
    if (is_usual && writer->splits)
        put_branch(writer, true, is_python ? "split" : "strcmp(split, \"0\") != 0",
                   "first player wins: take {take}, splitting off {split}");
    if (is_usual && writer->submission->misere)
        put_branch(writer, true, is_python ? "take == 0" : "strcmp(take, \"0\") == 0",
                   "first player wins: no move to make");
    put_branch(writer, true, NULL, "first player wins: take {take}");
}

static void put_loop_head(const MainWriter *writer) {
    if (writer->submission->counted)
        put_code(writer,
                 "    const char *pile = read_number();\n"
                 "    for (long long count = pile ? atoll(pile) : 0; count > 0 && (pile = read_number()); "
                 "count--) {\n",
                 "    numbers = read_numbers()\n"
                 "    count = int(next(numbers, 0))\n"
                 "    for _, pile in zip(range(count), numbers):\n");
    else if (writer->submission->until_zero)
        put_code(writer,
                 "    for (const char *pile; (pile = read_number()) && strcmp(pile, \"0\") != 0;) {\n",
                 "    for pile in read_numbers():\n"
                 "        if pile == \"0\":\n"
                 "            break\n");
    else
        put_code(writer, "    for (const char *pile; (pile = read_number());) {\n",
                 "    for pile in read_numbers():\n");
}

static void put_main(const MainWriter *writer) {
    const Submission *const submission = writer->submission;
    const bool counts =
        submission->join->count || (submission->win->slots | submission->lose->slots) >> SLOT_CASE & 1;
    put_code(writer, "\nint main(void) {\n", "\n\ndef main():\n    write = sys.stdout.buffer.write\n");
    if (counts)
        put_code(writer, "    long long number = 0;\n", "    number = 0\n");
    put_loop_head(writer);
    if (counts)
        put_code(writer, "        number++;\n", "        number += 1\n");
    if (submission->join->literal.length) {
        put_code(writer, "        if (number > 1)\n            ", "        if number > 1:\n            ");
        put_printing(writer, submission->join, false, "");
    }
    put_answering(writer);
    put_code(writer, "    }\n", "");
    if (submission->join->count)
        put_code(writer, "    if (number)\n        putchar('\\n');\n",
                 "    if number:\n        write(b\"\\n\")\n");
    put_code(writer, "    return 0;\n}\n", "\n\nif __name__ == \"__main__\":\n    main()\n");
}

void put_program(Buffer *buffer, const Submission *submission, const char *solver) {
    const bool is_python = submission->language == TAKEAWAY_PYTHON;
    const MainWriter writer = {buffer, submission, is_python, submission_needs_move(submission),
                               strstr(solver, is_python ? "(take, split)" : "const char **split") != NULL};
    put_title(&writer);
    put(buffer, solver);
    put_reader(&writer);
    put_main(&writer);
}
