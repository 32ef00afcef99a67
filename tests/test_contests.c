/* Programs for random rules, layouts and texts, compiled under sanitizers and run against solve.
 * TAKEAWAY_SEED picks other jobs. TAKEAWAY_ROUNDS says how many, and lists those that anyone gives up on. */
#include <ctype.h>
#include <sys/wait.h>
#include <unistd.h>

#include "formats/layout.h"
#include "suites.h"
#include "support/arrow_model.h"
#include "support/tree.h"

#ifdef SLOWED
enum { USUAL_JOBS = 14 };
#else
enum { USUAL_JOBS = 70 };
#endif

enum { MOST_ARGUMENTS = 32, MOST_LETTERS = 2, CASES = 12, GAVE_UP = 3 };

/* The exit status of support/judge-programs.sh. The arguments end with NULL. */
static int judge(const char *input, const char *const *arguments) {
    char path[] = "/tmp/takeaway-input-XXXXXX";
    const int file = mkstemp(path);
    ck_assert(file >= 0 && write(file, input, strlen(input)) == (ssize_t)strlen(input) && close(file) == 0);
    const char *words[MOST_ARGUMENTS + 4] = {"bash", TESTS_DIRECTORY "/support/judge-programs.sh", path};
    for (size_t i = 0; i < MOST_ARGUMENTS && arguments[i]; i++)
        words[3 + i] = arguments[i];
    const pid_t child = fork();
    if (child == 0) {
        execvp("bash", (char *const *)words);
        _exit(127);
    }
    int status;
    ck_assert_int_eq(waitpid(child, &status, 0), child);
    unlink(path);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

#define LONG_PILE "123456789012345678901234567890123456789"
#define EDGES                                                                                   \
    "0 0  1 0  2 1  3 8  5 5  4 12  13 3  97 100  679891637638612258 1  679891637638612257 64 " \
    "999999998000000001 999999998000000000  999999998000000000 3  1000000000000000000 1000000000000000000"
#define AWKWARD "\"'\\\\ %s %d %% */ /* ?\?/ $a \"\"\" \x7f é \xff"

/* Each way to decide a game, to hold a position and to list a move, at least once. None may be refused. */
static const struct {
    const char *input, *arguments[MOST_ARGUMENTS];
} jobs[] = {
    {"17 4 15 4 5 0 " LONG_PILE " 77 1000000000000000000 1000000000000000000", {"1..m", "--layout=n m"}},
    {"17 4 16 4 0 3 5 0 " LONG_PILE " 77", {"1..m", "--layout=n m", "--misere"}},
    {"2 5 3 7 8 9  3 11 4 100 200 300 " LONG_PILE "  4 4 2 4 9  3 7 2 9 6  3 7 2 14 9  2 5 2 12 6",
     {"l..r", "--layout=l r c n[c]"}},
    {"2 5 3 7 8 9  3 11 3 100 200 31",
     {"l..r", "--layout=l r c n[c]", "--win={count}: {moves}, {take} {value}"}},
    {"3 2 10 17 5 3 4 14 26", {"a..", "--layout=a c n[c]"}},
    {"3 1 1 1  2 1 1  3 1 1 5  3 2 3 1  0  3 4 5 6  2 1 2",
     {"nim", "--misere", "--layout=c n[c]", "--win={moves}",
      "--move={pile} {take} {split} {before} {after} {position} {take1} {before2} {after1}"}},
    {"4 2 5 3 " LONG_PILE " 6 " LONG_PILE " 4 9", {"b^k", "--counted", "--layout=b n"}},
    {"3 3 4 4 " LONG_PILE " 9 13 6 0 0 5 5", {"1,2,k", "--until-zero", "--layout=n k"}},
    {"7 3 19 3 7 19 4 4 13 2 6 " LONG_PILE, {"a,b", "--layout=a b n", "--win={value} {take}"}},
    {"2 5 2 6 4  3 11 4 1 6 9 3",
     {"1,k", "--layout=c (n k)[c]", "--sum", "--win={moves}", "--move={pile}:{take}"}},
    {"2 5 2 6 4  3 4 4 1 6 9 3  2 3 3 3 1", {"1..k", "--layout=c (n k)[c]", "--sum", "--misere"}},
    {"2 7 2 1 4 9 1 2  2 5 1 3 8 2 2 3", {"s", "--layout=c (n h s[h])[c]", "--sum"}},
    {"3\n2\n4\n", {"x -> [x-2], [x-3]"}},
    {"2 2 5 3 2 5 12 3 2 4 7 1 9  3 9 1 2 1 2 5 12  0",
     {"s", "--until-zero", "--layout=k s[k] m (c n[c])[m]", "--join=,"}},
    {"2 20 3 20 4", {"1..3", "--layout=s x n=s-x", "--counted", "--lose=1 {n-1} {s*x}"}},
    {"a 9 b 1000000007",
     {"2,4,7", "--layout=_ n", "--win={after} {before} {pile} {take*n}" AWKWARD, "--join=" AWKWARD}},
    {"2 1000000000000 77 3 5 6 7", {"1,to n/2", "--layout=c n[c]"}},
    {"2 1000000 77 3 5 6 7", {"any except 2,3,7", "--layout=c n[c]", "--win={value}"}},
    {"1000000000000 5 77 100000", {"26,104,313,417", "--layout=n n"}},
    {"100\n55\n1000\n", {"fib(2*k+1)-1"}},
    {"10\n123\n999\n0\n", {"digits", "--win={length}", "--lose=-{length}"}},
    {"1000000000 6 77 3", {"to n/d for d in 2..m", "--layout=n m"}},
    {"20 31 50 2", {"a*b for a in 1..3 for b in primes except 4,squares upto 30", "--layout=n n"}},
    {"3 5 6 7 1 100 2 1000 71",
     {"kayles", "--layout=c n[c]", "--win={moves}", "--move={take} {split} {after} {position}"}},
    {"2 5 6 1 10 1 0 1 1", {"kayles", "--misere", "--layout=c n[c]"}},
    {"2 10 13 2 100 7", {"grundys-game", "--layout=c n[c]"}},
    {"12\n100\n7\n0\n", {"n -> [n/d]*d for d in divisors(n)"}},
    {"10 0 12 3 7 1 1000 2", {"1..5 except last", "--layout=n last", "--win={take} {last}"}},
    {"1000000000000000000 0 999999999999999999 3", {"1..5 except last", "--layout=n last"}},
    {"1000000000000 999999999999 5 1000000000001", {"1..2", "--misere", "--layout=n n"}},
    {"1000000000000\n1000000000001\n1000000000002\n", {"turn%2==1: 1,2; else: 1,3"}},
    {"3 1\n4 3\n", {"(x,y) -> (x+1,y-1),(x-1,y-1)", "--win={moves}"}},
    {"3 1\n4 3\n", {"(x,y) -> (x+1,y-1),(x-1,y-1)", "--win={moves}", "--move={take1}"}},
    {"64 32\n1 2\n1099511627776 5\n8 4\n27 81\n", {"(1,2),(2,3),(3,1)"}},
    {"1024 0 4096 1 64 5 1 0 2 0", {"1..5 except last", "--layout=n last"}},
    {"10000001 5 777 100000", {"any except 2,3,5,7,11,13", "--layout=n n", "--win={value}"}},
    {"1000000001 1000000002 87 1000 71 2", {"kayles", "--layout=n n"}},
    {"1000000000000000000 2 2 1000000000  15 3 5 2 3  64 2 1 8",
     {"n -> [n/d]*d for d in s where n%d==0", "--layout=n c s[c]", "--win=W"}},
    {"8191 16 15 40 2 3 17 1 1", {"turn<3: 1; turn%2==1: 1..a; else: 1..b", "--misere", "--layout=n a b"}},
    {"30 3 31 4 25 2", {"turn%m==1: 1,2; else: 2,3", "--layout=n m"}},
    {"5 1000000000000 77", {"m..n", "--layout=m n n"}},
    {"5 7 3 4", {"n -> n-a for a in {0,3}", "--layout=n n"}},
    {"2 0\n5 3\n9 1\n", {"(2*i+j,j) for i in 1.. for j in 0..2", "--win={length} {moves}"}},
    {"5 6 10 11 0 1", {"turn%2==1: 2,4; else: 1,3", "--layout=n n"}},
    {"4 7\n1000000000000 1000000000001\n", {"(1,0),(0,1),(1,1)", "--win={take1} {take2}"}},
    {"25 7\n24 15\n3 0\n", {"(x,y) -> (x-k*y,y),(x,y-k*x)", "--win={value} {position}"}},
    {"30 3 4 30 7 11 77 7 34",
     {"{x,y} -> {x+1,y},{2*x,y} until x+y>=m", "--layout=m n n", "--win={length} {moves}"}},
    {"3 4 5\n1 1\n2 2 2 2\n", {"(x,...) -> (...,x-k) for k in 1..sum(p%2 for p in piles)"}},
    /* Arithmetic, on either side of 0 and near the greatest number that C reads. */
    {EDGES,
     {"1", "--layout=a b n=1",
      "--win={(a-b)/(b-7)} {(a-b)%(b-7)} {-a/3} {(a-b)/3} {abs(a-b)} {gcd(a-b,b)} {xor(a-b,b)} "
      "{bitand(a,-b)} "
      "{bitor(a,b)} {min(a,-b)} "
      "{max(a,b)} {golden(a)} {golden(b-a)} {isqrt(a)} {popcount(a)} {digitsum(a)} {bitlength(a)} "
      "{trailingzeros(a)}"}},
    {EDGES,
     {"1", "--layout=a b n=1",
      "--win={fib(a%90)} {(a%21)!} {(b%9-4)^(a%20)} {if(a in fibonacci,2000000000,1)*2} "
      "{if(isprime(a%1000),-1,0)} "
      "{if(a<b iff not a%2==0,1,0)} {if(a>5 implies b in {1,3..a},a,b)} {4*a+4*b}"}},
    {"2 1 2 3 4  2 4 6 2 2", {"wythoff", "--layout=c (n n)[c]", "--sum"}},
};

START_TEST(each_kind_of_program_agrees) {
    ck_assert_int_eq(judge(jobs[_i].input, jobs[_i].arguments), 0);
}
END_TEST

/* A job as it is drawn. */
typedef struct {
    Input *input;
    Buffer rule, layout, numbers, win, lose, move;
    uint32_t piles;   /* of a game; 0 for any number */
    uint32_t largest; /* pile */
    bool has_list, has_history, is_sum;
    size_t letter_count;
    const char *letters[MOST_LETTERS];
    uint32_t usual_values[MOST_LETTERS];
    const char *arguments[MOST_ARGUMENTS];
    size_t argument_count;
} Job;

static void add_argument(Job *job, const char *name, const char *value) {
    job->arguments[job->argument_count++] = name;
    if (value)
        job->arguments[job->argument_count++] = value;
}

/* Some numerals of the rule become parameters, whose names a program might want for itself. */
static void put_with_letters(Job *job, const char *rule) {
    static const char *const names[MOST_LETTERS][3] = {{"m", "A", "y1"}, {"j", "t", "B2"}};
    for (const char *at = rule; *at;) {
        const size_t digits = strspn(at, "0123456789");
        const bool may_be_letter = digits && digits < 3 && job->letter_count < MOST_LETTERS &&
                                   !(at > rule && isalpha((unsigned char)at[-1])) &&
                                   !isalpha((unsigned char)at[digits]);
        const char *const name =
            may_be_letter && chance(job->input, 5) ? PICK(job->input, names[job->letter_count]) : NULL;
        if (name && !find_word(rule, rule, name)) {
            job->usual_values[job->letter_count] = (uint32_t)strtoul(at, NULL, 10);
            put(&job->rule, job->letters[job->letter_count++] = name);
        } else {
            put_bytes(&job->rule, at, digits ? digits : 1);
        }
        at += digits ? digits : 1;
    }
}

static void draw_rule(Job *job) {
    static const char *const with_lists[] = {"s",          "1,s", "any except s", "2*d for d in s",
                                             "s upto n/2", "to s"};
    static ArrowModel model;
    Input *const input = job->input;
    const uint32_t kind = draw(input, 0, 11);
    Buffer rule = {0};
    job->piles = 1;
    job->largest = kind < 6 ? 90 : 9;
    job->has_list = kind == 5;
    job->has_history = kind == 7;
    if (kind < 4)
        draw_subtraction_rule(input, draw(input, 0, 15), 12, &rule);
    else if (kind == 4)
        draw_closed_form(input, &rule);
    else if (kind == 5)
        put(&rule, PICK(input, with_lists));
    else if (kind == 6)
        draw_splitting_rule(input, &job->rule);
    else if (kind == 7)
        draw_history_rule(input, &rule);
    if (kind > 7) {
        draw_arrow_model(input, memset(&model, 0, sizeof model));
        put_arrow_model(model.kind == MODEL_CODE ? &job->rule : &rule, &model);
        job->piles = (uint32_t)model.pile_count;
        job->largest = job->piles > 2 ? 4 : 7;
    }
    put_with_letters(job, buffer_text(&rule));
    buffer_free(&rule);
}

/* The ways to lay out a position. */
typedef enum { AS_PILES, AS_LIST, AS_COMPUTED, AS_SKIPPING, AS_GROUP, AS_SUM, AS_LINES } Arrangement;

static void put_letters(Job *job, bool as_names) {
    for (size_t i = 0; i < job->letter_count; i++)
        if (as_names)
            put_format(&job->layout, "%s ", job->letters[i]);
        else
            put_format(&job->numbers, "%u ",
                       job->usual_values[i] + draw(job->input, 0, 4) / 3 * draw(job->input, 0, 3));
    if (job->has_list && as_names)
        put(&job->layout, "h s[h] ");
    const uint32_t count = job->has_list && !as_names ? draw(job->input, 1, 4) : 0;
    for (uint32_t i = 0; count && i <= count; i++)
        put_format(&job->numbers, "%u ", i ? draw(job->input, 0, 9) : count);
}

static void put_piles(Job *job, uint32_t count) {
    for (uint32_t i = 0; i < count; i++)
        put_format(&job->numbers, "%u ", draw(job->input, 0, job->largest));
}

static void put_case(Job *job, Arrangement arrangement, bool letters_come_last) {
    const uint32_t count = draw(job->input, 1, job->piles > 1 ? 2 : 3);
    if (!letters_come_last)
        put_letters(job, false);
    if (arrangement == AS_LIST || arrangement == AS_GROUP || arrangement == AS_SUM)
        put_format(&job->numbers, "%u ", arrangement == AS_LIST && job->piles > 1 ? job->piles : count);
    if (arrangement == AS_SKIPPING)
        put(&job->numbers, "word ");
    const bool repeats = arrangement == AS_GROUP || arrangement == AS_SUM;
    for (uint32_t pass = 0; pass < (repeats ? count : 1); pass++) {
        put_piles(job, arrangement == AS_LIST && job->piles == 1 ? count : job->piles);
        if (letters_come_last)
            put_letters(job, false);
    }
    put(&job->numbers, chance(job->input, 4) ? "\r\n" : "\n");
}

static void draw_layout(Job *job) {
    static const char *const starts[] = {
        [AS_PILES] = "",      [AS_LIST] = "g n[g] ", [AS_COMPUTED] = "u n=(u*3+1)/4 ",
        [AS_SKIPPING] = "_ ", [AS_GROUP] = "g (",    [AS_SUM] = "g ("};
    Input *const input = job->input;
    const bool is_bare = !job->letter_count && !job->has_list;
    const Arrangement drawn = (Arrangement)draw(input, AS_PILES, is_bare ? AS_LINES : AS_SUM);
    const Arrangement arrangement = drawn == AS_SUM && job->has_history ? AS_PILES : drawn;
    const bool letters_come_last = chance(input, 2);
    const bool is_counted = arrangement != AS_LINES && chance(input, 3);
    job->is_sum = arrangement == AS_SUM;
    if (job->largest > 20 && (arrangement == AS_LIST || job->is_sum))
        job->largest = 20;
    if (is_counted) {
        add_argument(job, "--counted", NULL);
        put_format(&job->numbers, "%d\n", CASES);
    }
    for (int i = 0; i < CASES; i++)
        put_case(job, arrangement, letters_come_last);
    if (arrangement == AS_LINES)
        return;
    if (!letters_come_last)
        put_letters(job, true);
    put(&job->layout, starts[arrangement]);
    for (uint32_t pile = arrangement == AS_COMPUTED; arrangement != AS_LIST && pile < job->piles; pile++)
        put(&job->layout, "n ");
    if (letters_come_last)
        put_letters(job, true);
    put(&job->layout, arrangement == AS_GROUP || job->is_sum ? ")[g]" : "");
    add_argument(job, "--layout", buffer_text(&job->layout));
    if (job->is_sum)
        add_argument(job, "--sum", NULL);
}

static void draw_text_of(Job *job, const char *option, Buffer *text, bool has_values) {
    static const char *const of_move[] = {"{case}",   "{take}",         "{split}",   "{pile}",   "{before}",
                                          "{after}",  "{position}",     "{before1}", "{after1}", "{take1}",
                                          "{pile-1}", "{(take-7)/2%5}", AWKWARD,     "{{\\n}}"};
    static const char *const of_position[] = {"{count}", "{moves}", "{length}",
                                              "{value}", "{n}",     "{2^count-case}"};
    Input *const input = job->input;
    for (uint32_t count = draw(input, 1, 3); count--;) {
        const char *const piece =
            text != &job->move && chance(input, 3) ? PICK(input, of_position) : PICK(input, of_move);
        const bool is_of_one_pile = strcmp(piece, "{n}") == 0 || strcmp(piece, "{length}") == 0;
        if (job->letter_count && !job->is_sum && chance(input, 6))
            put_format(text, "{%s*case}", job->letters[0]);
        else if ((has_values || strcmp(piece, "{value}") != 0) &&
                 (!is_of_one_pile || (!job->is_sum && !strstr(buffer_text(&job->layout), "n[") &&
                                      (job->piles == 1 || piece[1] == 'l'))))
            put(text, piece);
        put(text, count ? ":" : ".");
    }
    add_argument(job, option, buffer_text(text));
}

static int judge_random_job(Input *input) {
    Job job = {.input = input};
    draw_rule(&job);
    add_argument(&job, buffer_text(&job.rule), NULL);
    add_argument(&job, "--timeout", "1");
    draw_layout(&job);
    const bool is_misere = chance(input, 4);
    if (is_misere)
        add_argument(&job, "--misere", NULL);
    if (!chance(input, 3))
        draw_text_of(&job, "--win", &job.win, !is_misere && !job.has_history);
    if (chance(input, 2))
        draw_text_of(&job, "--lose", &job.lose, !is_misere && !job.has_history);
    if (strstr(buffer_text(&job.win), "{moves}") && chance(input, 2))
        draw_text_of(&job, "--move", &job.move, false);
    if (chance(input, 5))
        add_argument(&job, "--join", chance(input, 2) ? "" : ", {");
    const int verdict = judge(buffer_text(&job.numbers), job.arguments);
    Buffer *const buffers[] = {&job.rule, &job.layout, &job.numbers, &job.win, &job.lose, &job.move};
    for (size_t i = 0; i < COUNT_OF(buffers); i++)
        buffer_free(buffers[i]);
    return verdict;
}

/* A random rule may be an error, and a random text may not fit its moves. Many must be compared in full. */
START_TEST(random_programs_agree) {
    const uint64_t count = setting("TAKEAWAY_ROUNDS", USUAL_JOBS);
    uint64_t compared = 0;
    uint64_t wrong = 0;
    gmp_randstate_t random;
    setenv("PATIENCE", "5", 1);
    gmp_randinit_default(random);
    gmp_randseed_ui(random, setting("TAKEAWAY_SEED", 1));
    for (uint64_t round = 0; round < count; round++) {
        uint8_t bytes[1000];
        for (size_t i = 0; i < sizeof bytes; i++)
            bytes[i] = (uint8_t)gmp_urandomb_ui(random, 8);
        const int verdict = judge_random_job(&(Input){bytes, sizeof bytes});
        compared += verdict == 0;
        wrong += verdict != 0 && verdict != GAVE_UP;
    }
    gmp_randclear(random);
    printf("%lu of %lu jobs were compared in full\n", compared, count);
    ck_assert_uint_eq(wrong, 0);
    ck_assert_uint_ge(compared, count / 3);
}
END_TEST

void add_contests_tests(TCase *tests) {
    ADD_TABLE_TEST(tests, each_kind_of_program_agrees, jobs);
    tcase_add_test(tests, random_programs_agree);
}
