#include "explain/coq/positions.h"

#include <ctype.h>
#include <string.h>

#include "explain/automaton.h"
#include "explain/coq/frame.h"
#include "explain/coq/position_strategy.h"
#include "explain/coq/solution.h"
#include "explain/coq/trees.h"

/* The cases of a rule have a line each, as far as that keeps the statement short. */
enum { MOST_LINE_BREAKS = 4 };

typedef struct {
    TreeStore store;
    Filler filler;
    Relation relation;
    VariableNames names;
    const Sentence *rule;
    const CoqPositionClaim *claims;
    size_t count;
} PositionFile;

/* A user's name is kept only if it can't be mistaken for anything else in the file. */
static bool is_safe_name(const char *name) {
    return islower((unsigned char)name[0]) && !strchr("ipq", name[0]) &&
           (!name[1] || (isdigit((unsigned char)name[1]) && !name[2]));
}

static void choose_names(PositionFile *file, const Syntax *syntax) {
    static const char *const usual[MOST_PLACES] = {"x", "y", "z", "w", "v", "u", "t", "s"};
    const Relation *const relation = &file->relation;
    const PlaceNames given = place_names(syntax, relation->piles);
    char taken[MOST_PLACES + 1] = "";
    bool are_safe = true;
    for (size_t pile = 0; pile < relation->piles; pile++)
        are_safe = are_safe && is_safe_name(given.names[pile]);
    for (size_t place = 0; place < relation->places; place++) {
        const char *const name = are_safe || place >= relation->piles ? given.names[place] : usual[place];
        gmp_snprintf(file->names.of[place_variable(place)], sizeof *file->names.of, "%s", name);
        gmp_snprintf(file->names.of[next_variable(place)], sizeof *file->names.of, "%s'", name);
        taken[place] = *name;
    }
    const char *letter = "kjmabcdefgh";
    for (unsigned variable = FIRST_BOUND_VARIABLE; variable < MAX_VARIABLES; variable++) {
        letter += strspn(letter, taken);
        if (*letter)
            file->names.of[variable][0] = *letter++;
        else
            gmp_snprintf(file->names.of[variable], sizeof *file->names.of, "k%u", variable);
    }
}

/* Either may be NULL, for no part. */
static const Sentence *joined(TreeStore *store, SentenceKind connective, const Sentence *one,
                              const Sentence *other) {
    return one && other ? compose(store, connective, one, other) : one ? one : other;
}

static const Sentence *compose_signed(TreeStore *store, int64_t word) {
    INTEGER(number);
    mpz_set_si(number, word);
    return compose_number(store, number);
}

#define PLACE(place) compose_variable(store, place_variable(place))

static const Sentence *sentence_of_case(TreeStore *store, const MoveCase *move, size_t places) {
    const Sentence *kept = NULL;
    for (size_t place = places; place-- > 0;)
        if (!(move->changed >> place & 1))
            kept = joined(store, EXPR_AND,
                          SENTENCE(EQUAL, compose_variable(store, next_variable(place)), PLACE(place)), kept);
    return joined(store, EXPR_AND, sentence_of(store, move->condition), kept);
}

/* Sets the holes "allowed", "has_ended" and "goes_on", and makes the sentence for all of that. */
static void describe_moves(PositionFile *file) {
    TreeStore *const store = &file->store;
    Filler *const filler = &file->filler;
    const Relation *const relation = &file->relation;
    const Sentence *any = NULL;
    for (size_t i = relation->count; i-- > 0;)
        any = joined(store, EXPR_OR, sentence_of_case(store, &relation->cases[i], relation->places), any);
    file->rule = any ? any : SENTENCE(LESS, SMALL(0), SMALL(0));
    unsigned breaks = file->claims->claim ? MOST_LINE_BREAKS : 0;
    Text *const allowed = hole(filler, "allowed");
    for (const Sentence *rest = file->rule; rest;) {
        const bool is_last = rest->kind != EXPR_OR;
        set_named_sentence(filler, "case", is_last ? rest : rest->left, &file->names, "", true);
        text_add(allowed, "%s%s", text_string(hole(filler, "case")),
                 is_last  ? ""
                 : breaks ? " \\/\n"
                          : " \\/ ");
        breaks -= breaks > 0;
        rest = is_last ? NULL : rest->right;
    }
    const char *const places = text_string(hole(filler, "places"));
    hole(filler, "has_ended");
    if (relation->has_ended) {
        const Sentence *const has_ended = sentence_of(store, relation->has_ended);
        set_named_sentence(filler, "has_ended", has_ended, &file->names, "", false);
        text_add(hole(filler, "goes_on"), "~ ended %s /\\ ", places);
        file->rule = SENTENCE(AND, SENTENCE(NOT, has_ended, NULL), file->rule);
    }
    text_add(hole(filler, "goes_on"), "allowed %s %s", places, text_string(hole(filler, "next_places")));
}

static void append(Filler *filler, const char *name, const char *separator, const char *word) {
    Text *const text = hole(filler, name);
    text_add(text, "%s%s", text->length ? separator : "", word);
}

/* The last move and the number of moves are 0 at the opening. */
static const char *at_opening(const PositionFile *file, size_t place) {
    return place < file->relation.piles ? file->names.of[place_variable(place)] : "0";
}

static void list_places(PositionFile *file) {
    Filler *const filler = &file->filler;
    set_word(filler, "place_count", file->relation.places);
    for (size_t place = 0; place < file->relation.places; place++) {
        const char *const name = file->names.of[place_variable(place)];
        append(filler, "places", " ", name);
        append(filler, "place_list", "; ", name);
        append(filler, "next_places", " ", file->names.of[next_variable(place)]);
        append(filler, "next_list", "; ", file->names.of[next_variable(place)]);
        text_add(hole(filler, "pile"), place ? "; %s" : "[%s", at_opening(file, place));
        if (place < file->relation.piles) {
            append(filler, "piles", " ", name);
            text_add(hole(filler, "naturals"), place ? " -> 0 <= %s" : "0 <= %s", name);
        }
    }
    text_add_string(hole(filler, "pile"), "]");
}

/* Whether a position comes before this one: by its total, and then in dictionary order. */
static const Sentence *is_earlier(TreeStore *store, const Integers *piles) {
    const Sentence *sum = NULL;
    const Sentence *by_order = NULL;
    INTEGER(total);
    for (size_t pile = 0; pile < piles->count; pile++) {
        sum = joined(store, EXPR_ADD, sum, PLACE(pile));
        mpz_add(total, total, piles->items[pile]);
    }
    /* The total and the other piles give the last. */
    for (size_t pile = piles->count - 1; pile-- > 0;) {
        const Sentence *const size = compose_number(store, piles->items[pile]);
        by_order = joined(store, EXPR_OR, SENTENCE(LESS, PLACE(pile), size),
                          by_order ? SENTENCE(AND, SENTENCE(EQUAL, PLACE(pile), size), by_order) : NULL);
    }
    const Sentence *const limit = compose_number(store, total);
    return joined(store, EXPR_OR, SENTENCE(LESS, sum, limit),
                  by_order ? SENTENCE(AND, SENTENCE(EQUAL, sum, limit), by_order) : NULL);
}

/* Whether the places from `first` to before `end` have these sizes, or with NULL, are 0. */
static const Sentence *has_sizes(TreeStore *store, size_t first, size_t end, const Integers *sizes) {
    const Sentence *all = NULL;
    for (size_t place = first; place < end; place++)
        all = joined(
            store, EXPR_AND, all,
            SENTENCE(EQUAL, PLACE(place), sizes ? compose_number(store, sizes->items[place]) : SMALL(0)));
    return all ? all : SENTENCE(EQUAL, SMALL(0), SMALL(0));
}

static void describe_game(PositionFile *file) {
    Filler *const filler = &file->filler;
    const CoqPositionClaim *const first = file->claims;
    const Question question = first->certificate.question;
    list_places(file);
    describe_moves(file);
    set_string(filler, "position_type", "list Z");
    describe_questions(filler, question, first->claim, file->count == 2);
    hole(filler, "counterexample");
    if (!first->counterexample)
        return;
    set_named_sentence(filler, "earlier", is_earlier(&file->store, first->counterexample), &file->names, "",
                       false);
    for (size_t pile = 0; pile < file->relation.piles; pile++) {
        text_add_string(hole(filler, "counterexample"), pile ? " " : "");
        write_coq_number(hole(filler, "counterexample"), first->counterexample->items[pile]);
    }
}

static const Sentence *sentence_of_claim(PositionFile *file, const CoqPositionClaim *claim) {
    TreeStore *const store = &file->store;
    store->arguments = claim->arguments;
    const Expr *const tree = about_places(store, claim->claim, file->relation.piles);
    return tree ? sentence_of(store, tree) : compose_refusal(store, "the claim");
}

/* Sets what the parts for one claim read, and gives the part that states it. */
static const char *describe_claim(PositionFile *file, const CoqPositionClaim *claim) {
    Filler *const filler = &file->filler;
    const Automaton *const automaton = claim->certificate.automaton;
    const Numeration numeration = claim->numeration;
    describe_question(filler, claim->certificate.question, claim->claim, file->count == 2);
    text_add(emptied_hole(filler, "numeration"), "%u %d", numeration.digits - numeration.is_quadratic,
             numeration.is_quadratic);
    emptied_hole(filler, "condition");
    emptied_hole(filler, "labelled");
    emptied_hole(filler, "tracks");
    if (automaton)
        set_coq_automaton(filler, automaton);
    for (size_t place = 0; automaton && place < file->relation.places; place++)
        if (automaton->tracks >> place_variable(place) & 1) {
            append(filler, "labelled", "; ", at_opening(file, place));
            append(filler, "tracks", "; ", "");
            text_add_word(hole(filler, "tracks"), place_variable(place));
        }
    if (!claim->claim)
        return "automaton_of_piles";
    TEXT(losing);
    text_add(&losing, "Losing %s", text_string(hole(filler, "pile")));
    store_accepts(&file->store, text_status(file->store.builder.context, &losing));
    set_named_sentence(filler, "condition", sentence_of_claim(file, claim), &file->names,
                       text_string(&losing), asks_values(claim->certificate.question));
    return "condition_on_piles";
}

/* The measure, shifted to be positive wherever there is a move. */
static const Sentence *size_of_position(TreeStore *store, const Descent *descent, size_t places) {
    const Sentence *size = compose_signed(store, 1 - descent->floor);
    for (size_t place = 0; place < places; place++)
        size = SENTENCE(ADD, size,
                        SENTENCE(MULTIPLY, compose_signed(store, descent->weights[place]), PLACE(place)));
    return size;
}

/* The value that a claim gives, if it is `value == F`, `losing iff F` or `winning iff F`, either way round.
 */
static const Sentence *value_claimed(TreeStore *store, const Sentence *claim) {
    const bool is_turned = claim->right->uses & (USES_VALUE | USES_OUTCOME);
    const Sentence *const subject = is_turned ? claim->right : claim->left;
    const Sentence *const formula = is_turned ? claim->left : claim->right;
    const bool says_losing = subject->kind == EXPR_LOSING;
    return subject->kind == EXPR_VALUE
               ? formula
               : compose_choice(store, formula, SMALL(!says_losing), SMALL(says_losing));
}

static void describe_limit(PositionFile *file, const CoqPositionClaim *claim, const Sentence *size) {
    TreeStore *const store = &file->store;
    const int64_t limit = claim->end - claim->certificate.descent.floor;
    set_string(&file->filler, "limit", "None");
    set_string(&file->filler, "covered", "True");
    if (!claim->end)
        return;
    text_add(emptied_hole(&file->filler, "limit"), "(Some (%ld))", limit);
    set_named_sentence(&file->filler, "covered", SENTENCE(LESS_EQUAL, size, compose_signed(store, limit)),
                       &file->names, "", false);
}

static Status prove_claim(PositionFile *file, const CoqPositionClaim *claim) {
    TreeStore *const store = &file->store;
    Filler *const filler = &file->filler;
    const Relation *const relation = &file->relation;
    const Integers *const counterexample = claim->counterexample;
    describe_claim(file, claim);
    PositionProof proof = {claim,
                           relation,
                           file->rule,
                           size_of_position(store, &claim->certificate.descent, relation->places),
                           .claim = claim->claim ? sentence_of_claim(file, claim) : NULL,
                           .earlier = counterexample ? is_earlier(store, counterexample) : NULL};
    TRY(store->builder.status);
    if (claim->is_by_strategy)
        return prove_by_strategy(store, filler, &file->names, &proof);
    proof.solution = claim->certificate.automaton ? NULL : value_claimed(store, proof.claim);
    describe_limit(file, claim, proof.size);
    const struct {
        const char *name;
        const Sentence *sentence;
    } trees[] = {{"rule_tree", proof.rule},
                 {"size_tree", proof.size},
                 {"solution_tree", proof.solution},
                 {"claim_tree", proof.claim},
                 {"earlier_tree", proof.earlier},
                 {"there_tree", counterexample ? has_sizes(store, 0, relation->piles, counterexample) : NULL},
                 {"opening_tree", has_sizes(store, relation->piles, relation->places, NULL)}};
    for (size_t i = 0; i < COUNT_OF(trees); i++) {
        emptied_hole(filler, trees[i].name);
        if (trees[i].sentence && store->builder.status == OK)
            set_tree(store, filler, trees[i].name, trees[i].sentence, claim->numeration);
    }
    TRY(store->builder.status);
    TRY(require_quick_proof(store->builder.context, &proof));
    fill(filler, "module_of_piles", hole(filler, "modules"));
    return OK;
}

static Status assemble(PositionFile *file, Definition game, Text *text) {
    Filler *const filler = &file->filler;
    TRY(relation_of(&file->store, game, file->claims->certificate.piles, &file->relation));
    choose_names(file, game.syntax);
    Text *const helpers = hole(filler, "helpers");
    describe_game(file);
    fill(filler, "moves_of_places", hole(filler, "definitions"));
    for (size_t i = 0; i < file->count; i++)
        fill(filler, describe_claim(file, &file->claims[i]), hole(filler, "definitions"));
    TRY(file->store.builder.status);
    fill(filler, "statement_of_piles", text);
    text_shorten(helpers, 0);
    for (size_t i = 0; i < file->count; i++)
        TRY(prove_claim(file, &file->claims[i]));
    return finish_coq_file(file->store.builder.context, filler, text);
}

Status write_coq_positions(Context *context, Text *text, Definition game, const CoqPositionClaim *claims,
                           size_t count) {
    PositionFile file = {{{.context = context}, .arguments = game.arguments},
                         {.templates = coq_templates, .marker = "(*@ "},
                         .claims = claims,
                         .count = count};
    const Status status = assemble(&file, game, text);
    store_empty(&file.store);
    filler_clear(&file.filler);
    if (status != OK)
        text_free(text);
    return status;
}
