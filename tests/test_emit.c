#include "front/output/escape.h"
#include "suites.h"

START_TEST(text_stays_text) {
    static const char hostile[] = "<a b=\"c\">&\\\n\x01\xFFé";
    Buffer text = {0};
    put_json_string(&text, hostile);
    ck_assert_str_eq(buffer_text(&text), "\"<a b=\\\"c\\\">&\\\\\\n\\u0001\xEF\xBF\xBDé\"");
    text.length = 0;
    put_xml_text(&text, hostile);
    ck_assert_str_eq(buffer_text(&text), "&#60;a b=&#34;c&#34;&#62;&#38;\\  \xEF\xBF\xBDé");
    buffer_free(&text);
}
END_TEST

#define FFFD "\xEF\xBF\xBD"

/* The shell writes the bytes that don't belong in a source file. */
static const Shell echoes[] = {
    {"takeaway solve $'1,\\xC2\\x9B\\x7F\\xE2\\x80\\xAE\\xE2\\x81\\xA6\\xD8\\x9C\\xFF\\e\\né' 3", 2, "",
     "\n  1," FFFD FFFD FFFD FFFD FFFD FFFD FFFD " é\n    ^\n"},
    {"takeaway solve 1 1 --win $'\\x80\\x80\\xE2\\x80\\xAEé{x}'", 2, "",
     "\n  " FFFD FFFD FFFD "é{x}\n      ^\n"},
    {"e=$(printf '€%.0s' {1..60}); takeaway solve 1 1 --win $e{x}$e 2>&1 | tail -2 | sed 's/€/e/g; s/  / /g; "
     "s/ee/e/g'",
     0, " ...eeeeeeeeeeeeeeeeeeeeeeeee{x}eeeeeeeeeee...\n                            ^\n", NULL},
    {"takeaway solve 1 --input $'a\\nb\\xC2\\x9B'", 4, "", "can't read a b" FFFD ": "},
    {"takeaway $'--\\xE2\\x80\\x8F\\xC0\\x80'", 2, "", "'--" FFFD FFFD FFFD "'"},
    {"takeaway analyze a --for $'a=1..\\x7F'", 2, "", "--for a=1.." FFFD ": "},
    {"takeaway analyze $'1,\\r\\n\\t2' | grep ^rule", 0, "rule: 1,   2\n", NULL},
    {"takeaway play $'1,\\r2' 3 | grep -o '^Rule[^.]*'", 0, "Rule: 1, 2\n", NULL},
};

START_TEST(echoes_no_controls) {
    expect_run(&echoes[_i]);
}
END_TEST

START_TEST(writes_words_of_every_length) {
    Buffer text = {0};
    char expected[24];
    for (uint64_t power = 1, digits = 0; digits < 20; power *= 10, digits++)
        for (uint64_t word = power - 2, tried = 0; tried < 4; word++, tried++, text.length = 0) {
            put_word(&text, word);
            gmp_snprintf(expected, sizeof expected, "%lu", word);
            ck_assert_str_eq(buffer_text(&text), expected);
        }
    buffer_free(&text);
}
END_TEST

static const Shell pictures[] = {
    {"takeaway table 1,2 4..9 --grid", 0, "+ | 0  1  2\n--+---------\n3 |    1  2\n6 |[0] 1  2\n9 |[0]\n",
     NULL},
    {"takeaway table 1 0..2 --grid=4 --misere", 0, "+ | 0  1  2  3\n--+------------\n0 | W [L] W\n", NULL},
    {"takeaway table 'n<3: 1; else: 1,2' 0..20 --svg /dev/stdout | grep -o -e 'of n[^<]*' -e 'period [^<]*'",
     0, "of n&#60;3: 1; else: 1,2\nperiod 3, preperiod 1\n", NULL},
    {"plot=$(takeaway table 26,104,313,417 0..10^7 --svg -) && ((${#plot} < 100000)) && tail -1 <<<$plot", 0,
     "</svg>\n", NULL},
    {"takeaway table nim 10^150..10^150+9 --svg /dev/stdout | grep -c '151 digits'", 0, "2\n", NULL},
    {"takeaway table 1 0..9 --svg /dev/full", 4, "", "can't write /dev/full"},
    {"takeaway table 1 0..10^20 --grid", 2, "", "at most 10^9 piles"},
};

START_TEST(draws) {
    expect_run(&pictures[_i]);
}
END_TEST

/* In an empty directory, with `plot FILE` to write some kilobytes, and without root's right to write
 * anything. */
#define SAVING(commands)                                              \
    "cd \"$(mktemp -d)\" && trap 'chmod u+w .; rm -r \"$PWD\"' EXIT;" \
    "((EUID)) || as='setpriv --bounding-set=-dac_override';"          \
    "plot() { $as takeaway table kayles 0..99 --svg \"$1\"; };" commands

static const Shell saves[] = {
    {SAVING("echo old >a; ln -s a b; ulimit -f 1; plot a; plot b; plot c; echo $?; cat a; ls -A"), 0,
     "4\nold\na\nb\n", "can't write a: File too large"},
    {SAVING("echo old >a; ln a b; (ulimit -f 1; plot a); cat b; plot a; tail -1 b; ls -A"), 0,
     "old\n</svg>\na\nb\n", "can't write a"},
    {SAVING("umask 027; echo old >a; chmod 604 a; plot a && plot b && cmp a b && stat -c %a a b; ls -A"), 0,
     "604\n640\na\nb\n", NULL},
    {SAVING(
         "mkdir d; ln -s ../b d/a; ln -s \"$PWD/c\" b; plot d/a && plot d/a && tail -1 c; stat -c %F d/a b"),
     0, "</svg>\nsymbolic link\nsymbolic link\n", NULL},
    {SAVING("echo old >a; chmod a-w .; plot a && tail -1 a; plot b"), 4, "</svg>\n", "b: Permission denied"},
    {SAVING("echo old >a; chmod a-w a; plot a; cat a; ls -A"), 0, "old\na\n", "a: Permission denied"},
    {SAVING("mkfifo a; plot a & tail -1 <a; wait; stat -c %F a"), 0, "</svg>\nfifo\n", NULL},
    {SAVING("{ plot /dev/stdout; echo more; } >>a; tail -2 a"), 0, "</svg>\nmore\n", NULL},
    {SAVING("plot a; plot - | cmp - a; ls -A"), 0, "a\n", NULL},
    {SAVING("ln -s a a; plot a"), 4, "", "can't write a: Too many levels"},
    {SAVING("plot d/a"), 4, "", "can't write d/a: No such file"},
};

START_TEST(saves_all_or_nothing) {
    expect_run(&saves[_i]);
}
END_TEST

void add_emit_tests(TCase *tests) {
    tcase_add_test(tests, text_stays_text);
    ADD_TABLE_TEST(tests, echoes_no_controls, echoes);
    tcase_add_test(tests, writes_words_of_every_length);
    ADD_TABLE_TEST(tests, draws, pictures);
    ADD_TABLE_TEST(tests, saves_all_or_nothing, saves);
}
