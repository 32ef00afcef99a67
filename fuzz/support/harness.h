/* What the harnesses share. Each is a function of some bytes, which libFuzzer or a seeded test supplies. */
#pragma once

#include <stdio.h>
#include <stdlib.h>

#include "analysis/runs.h"
#include "analysis/splits.h"
#include "front/output/buffer.h"
#include "methods/chooser.h"
#include "query/game.h"
#include "rule/reference.h"

/* Past their end the bytes are zeros. */
typedef struct {
    const uint8_t *bytes;
    size_t size;
} Input;

/* A number from `least` to `most`. */
uint32_t draw(Input *input, uint32_t least, uint32_t most);

static inline bool chance(Input *input, uint32_t one_in) {
    return draw(input, 1, one_in) == one_in;
}

/* From 1 to `most`, where each number of bits is about as likely as any other. */
uint32_t draw_size(Input *input, uint32_t most);

/* A positive number of any size, which leans to the edges of words and of numbers of digits. */
void draw_integer(Input *input, mpz_ptr number);

#define PICK(input, array) ((array)[draw(input, 0, COUNT_OF(array) - 1)])

/* The rest of the bytes, as far as the first NUL. */
const char *draw_text(Input *input, Buffer *text);

/* Whether evaluating the text could take seconds, which a harness has no time for. */
bool could_be_huge(const char *text, size_t length);

_Noreturn void violated(const char *file, int line, const char *format, ...);

#define REQUIRE(condition, ...) ((condition) ? (void)0 : violated(__FILE__, __LINE__, __VA_ARGS__))
#define REQUIRE_OK(context, call) REQUIRE((call) == OK, "%s: %s", #call, (context)->message)

/* Notes that a check couldn't be made, and gives false. The seeded tests fail if that happens often. */
bool skip(const char *why);
extern size_t skip_count;
extern const char *last_skip;

/* For a check that often can't be made, as where no automaton is found: notes whether it was, and gives that.
 * The seeded tests fail if one is seldom made. */
bool counted(const char *check, bool is_made);

typedef struct {
    const char *check; /* NULL after the last */
    size_t tried, made;
} CheckCount;

extern CheckCount check_counts[];

#ifdef TAKEAWAY_WITHOUT_ISL
enum { HAS_ISL = false };
#else
enum { HAS_ISL = true };
#endif

/* The steps that a harness allows a search that may be endless. */
enum { SEARCH_STEPS = 1 << 17 };

/* A rule under test, on a kernel that the input chooses. */
typedef struct {
    const char *text;
    takeaway_context *owner;
    Context *context;
    takeaway_game *game;
    const Rule *rule;
    Reference *definition; /* for its legal moves */
} Subject;

Subject subject_open(Input *input, const char *rule, bool misere);

/* Takes over a context, which may have parameters. */
Subject subject_open_in(takeaway_context *owner, Input *input, const char *rule, bool misere);

/* It also requires that all memory was given back. */
void subject_close(Subject *subject);

/* Random rules, by the features that they may have. */
enum { WITH_NAMED_SETS = 1, WITH_CLAUSES = 2, WITH_PILE = 4, WITH_PHRASES = 8 /* to, for and where */ };
void draw_subtraction_rule(Input *input, unsigned features, uint32_t largest, Buffer *text);
void draw_closed_form(Input *input, Buffer *text);
void draw_splitting_rule(Input *input, Buffer *text);
void draw_condition(Input *input, Buffer *text);

static inline Reference reference_for(Context *context, const Rule *rule, Convention convention) {
    return (Reference){
        .context = context, .syntax = rule->syntax, .arguments = rule->arguments, .convention = convention};
}

/* The first values, by the definition of the game. Release them with free(). */
uint32_t *defined_table(const Subject *subject, Question question, uint32_t count);

/* The first pile below `count` at which the claim fails with these values; else `count`. */
uint32_t least_counterexample(const Subject *subject, const char *text, const uint32_t *truth,
                              uint32_t count);

bool is_defined_move(const Subject *subject, uint32_t pile, uint32_t take, uint32_t split);

/* Holds the first values of a game that splits piles against the textbook loop, which reaches further than
 * the reference. */
void assert_splitting_values(const Subject *subject, const uint16_t *values, uint32_t count);

/* Opens the table method, and keeps it from guessing a period. */
void open_plain_table(const Subject *subject, Question question, PileStrategy *strategy);

/* Holds a certificate's values, formula and least period against the first `count` true values. */
void assert_certificate_matches(const Subject *subject, const Certificate *certificate, const uint32_t *truth,
                                uint32_t count);

/* Holds a strategy's values, counts, certificate and cycle against the first `count` true values. */
void assert_strategy_matches(const Subject *subject, PileStrategy *strategy, const uint32_t *truth,
                             uint32_t count);

/* Holds the whole list of moves from the pile to each value against the definition of the game. */
void assert_moves_match(const Subject *subject, PileStrategy *strategy, const uint32_t *truth, uint32_t pile);

/* Both of those, for every method in the chooser's list that applies. Gives how many did. */
size_t assert_every_method_matches(Input *input, const Subject *subject, Question question, uint32_t count);

// clang-format off
#define HARNESSES(X) \
    X(closed_forms) X(periods) X(tables) X(octal) X(positions) X(claims) X(residues) X(certificates) \
    X(huge) X(intent) X(expressions) X(clauses) X(named_games) X(formulas) X(arrows) X(numerals) \
    X(conditions) X(relations) X(tuple_automata) X(tuple_certificates) X(tuple_claims) X(digits) \
    X(parsers) X(reader) X(guess_input) X(bulk) X(automata) X(far) X(families) X(history) X(lengths) X(census) \
    X(statements) X(guesses) X(found_formulas) X(linear_formulas) X(computed) X(samples) X(blocks) X(shortlists)
// clang-format on
#define DECLARE_HARNESS(name) void fuzz_##name(Input *input);
HARNESSES(DECLARE_HARNESS)
