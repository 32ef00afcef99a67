/* A program in C or Python, as it is being written. It defines one function, which docs/library.md describes.
 */
#pragma once

#include "explain/wording.h"
#include "proof/certificate.h"

typedef struct {
    Context *context;
    const Automaton *automaton; /* of the outcomes, if the certificate has none and one was found */
    bool is_python, with_move;
    bool is_inner;    /* the function in hand is for a smaller game, and another will call it */
    unsigned helpers; /* a bit for each that the code calls */
    Text notes;       /* how the code works, for the opening comment */
    Text code;
} Program;

/* Judges take 64 KB, and the caller has a little to add. */
enum { MOST_PROGRAM_BYTES = 60000 };

/* The same code in each language. */
typedef struct {
    const char *c, *python;
} Snippet;

static inline const char *in_language(const Program *program, Snippet snippet) {
    return program->is_python ? snippet.python : snippet.c;
}

static inline void write_code(Program *program, const char *c, const char *python) {
    text_add_string(&program->code, program->is_python ? python : c);
}

/* A sentence for the opening comment. The format is printf's. */
#define ADD_NOTE(program, ...) (start_sentence(&(program)->notes), text_add(&(program)->notes, __VA_ARGS__))

/* Paragraphs as a comment, with their lines broken. */
void write_comment(const Program *program, Text *text, const char *paragraphs);

/* A comment of one line, for the definition that follows. */
void write_remark(Program *program, const char *remark);

void write_constant(Program *program, const char *name, uint64_t value);

/* A constant of any size, which in C is a string of digits. */
void write_long_number(Program *program, const char *name, mpz_srcptr number);

/* A constant array. `declaration` is C's, such as "int MOVES[]"; the name is Python's. */
void open_list(Program *program, const char *declaration, const char *name);
void write_item(Program *program, const char *item);
void write_word_item(Program *program, uint64_t word);
void close_list(Program *program);

/* A constant string of letters and digits, on as many lines as it needs. */
void write_letters(Program *program, const char *name, const char *letters);

/* Leaves the blank lines that go before a function. */
void start_function(const Program *program, Text *text);

/* Opens the function that solves a pile. With `splits`, a move has a second number. */
void open_solver(Program *program, bool splits);
void close_function(Program *program);

/* The constants FLOOR and PERIOD, and stand_in(pile). Their sum is below LARGEST_STAND_IN. */
void write_stand_in(Program *program, uint64_t floor, uint64_t period);

/* Ten times this, and a digit, fit a long long. */
#define LARGEST_STAND_IN ((uint64_t)9e17)

/* A numeral. Python's may be a short expression, such as (10**100 + 5). */
void write_numeral(const Program *program, Text *text, mpz_srcptr number);
