/* A program as it is being written: statement by statement, each from a part of the templates. */
#pragma once

#include "explain/filler.h"
#include "explain/program/program.h"

/* For the solver and its helpers. Judges take 64 KB, and the rest of the program needs a little. */
enum { MOST_PROGRAM_BYTES = 60000 };

/* In C, no number of the input exceeds 10^18, and no pile exceeds this. */
#define LARGEST_VARIABLE 2e18

/* A number in the program: the code for it, and bounds that it is known to keep. */
typedef struct {
    const char *code;
    Interval range;
} Operand;

/* What the leaves of a tree stand for. A member has no code where there is no such thing. */
typedef struct {
    Operand pile, value, index, member, take;
    Operand variables[MAX_VARIABLES], parameters[ARGUMENT_COUNT];
    const char *piles;         /* the name of a list */
    const Integers *arguments; /* of the parameters that have no code */
} Leaves;

typedef struct {
    const char *name;
    unsigned depth;
} Local;

typedef struct {
    Context *context;
    const ProgramGame *game;
    bool is_python;
    /* The first failure. After it, whatever is written is dropped, so a writer need check only at its end. */
    Status status;
    Filler filler;
    TreeStore store;
    Leaves leaves;

    bool has_takes, has_moves; /* those functions have been written */
    bool with_move, is_inner;  /* of the solver in digits/: it gives the move; and another will call it */

    Text *body; /* that statements are added to */
    unsigned depth;
    bool is_block_empty;
    Local *locals; /* of the blocks that are open */
    size_t local_count;
    Text *strings;
    size_t string_count;
} Program;

void program_open(Program *program, Context *context, const ProgramGame *game, takeaway_language language);
void program_close(Program *program);

/* Records a failure, unless there was one before. True if all is still well. */
bool program_accepts(Program *program, Status status);

/* The first failure of the program, its trees or its holes. */
Status program_status(Program *program);

/* Gives up on the program, for a reason in printf's format. */
#define DECLINE(program, ...)                \
    ((void)(program_status(program) == OK && \
            program_accepts(program, UNDECIDED((program)->context, __VA_ARGS__))))

/* Text that lasts as long as the program, from printf's format, or taken over from a Text. */
__attribute__((format(printf, 2, 3))) const char *formatted(Program *program, const char *format, ...);
const char *kept(Program *program, Text *text);

/* A part of the templates, and what goes in its holes $a, $b and $c. */
typedef struct {
    const char *part, *a, *b, *c;
} FilledPart;

/* The part as a piece of a line. */
#define SPELL(program, ...) spell(program, (FilledPart){.part = __VA_ARGS__})
const char *spell(Program *program, FilledPart phrase);

/* Adds the part to the body, as a statement. One that ends with a brace or a colon opens a block. */
#define SAY(program, ...) say(program, (FilledPart){.part = __VA_ARGS__})
void say(Program *program, FilledPart phrase);

/* Closes blocks until only so many are open. */
void close_blocks(Program *program, unsigned depth);

/* Statements go to this hole from now on. */
void start_body(Program *program, const char *name);

/* A name like the one that is wished for, which no parameter has, nor any variable of an open block. It is
 * taken until the block at `depth` closes. */
const char *new_local(Program *program, const char *wish, unsigned depth);

static inline const char *usual_pile_name(size_t pile) {
    return pile < 4 ? (const char *const[]){"x", "y", "z", "w"}[pile] : "pile";
}

/* Declares a variable in the open block. */
Operand declare(Program *program, const char *wish, Operand number);

/* Adds a part to the functions that come before the main one. */
static inline void add_functions(Program *program, const char *part) {
    if (program->status == OK)
        fill(&program->filler, part, hole(&program->filler, "code"));
}

/* What a number that is read, or a pile, may be. */
Interval natural_range(const Program *program);

/* Writes the comma that goes before each item of a list but its first. It gives the list. */
Text *next_item(Text *list);

/* Sets a hole to a string constant of letters and digits, on as many lines as it needs. */
void set_letters(Program *program, const char *name, const Text *letters);

/* A numeral. Python's may be a short expression, such as (10**100 + 5). */
void write_numeral(Program *program, Text *text, mpz_srcptr number);

/* Sets a hole to any text, so that it stays within a comment and in ASCII, which some judges insist on. Only
 * `paragraphs` may have several lines. */
void set_comment(Program *program, const char *name, const char *text, bool paragraphs);
