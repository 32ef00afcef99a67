/* Piles as people save them, and layouts. A transcript that ends in a fault need only start as given. */
#include "suites.h"
#include "support/transcript.h"

static const struct {
    const char *input, *transcript;
    Reading reading;
} readings[] = {
    {"", ""},
    {"1\r2\r\n\r\n3", "1\n2\n3\n"},
    {"\xEF\xBB\xBF"
     "7 # seven\n",
     "7\n"},
    {"Größe;x\n\"n\"\n3;;4\t5,6\n", "3 4 5 6\n"},
    {"[12,345,678]\n[]\n", "12 345 678\n\n"},
    {"\"12,345,678\" '7' \xE2\x80\x9C"
     "8\xE2\x80\x9D\n",
     "12345678 7 8\n"},
    {"+007\t012\n", "7 12\n"},
    {"1'000 1_0 1\xE2\x80\xAF"
     "000\n",
     "1000 10 1000\n"},
    {"12\\\n34\n5\n", "1234\n5\n"},
    {"12.0 1e3 gcd(4,6) 2^3+1\n", "12 1000 2 9\n"},
    {"max(3,4)\n", "4\n"},
    {"1234,100,200 1,234,5\n", "1234 100 200 1 234 5\n"},
    {"12,345 6,7\n", "12345 6 7\n", {.commas = COMMAS_THOUSANDS}},
    {"12,000\n", "12 0\n", {.commas = COMMAS_PILES}},
    {"1\n12,345,678\n", "1\n2:1: these commas"},
    {"1 000 000\n", "1:3: this could be a pile or a group"},
    {"10^150 +7\n", "1:8: this could be a pile or part"},
    {"3\xC2\xA0"
     "4\n",
     "1:2: a no-break"},
    {"-5\n", "1:1: a negative"},
    {"\xE2\x88\x92"
     "5\n",
     "1:1: a negative"},
    {"2.5\n", "1:1: a fraction"},
    {"1.23457E+17\n", "1:1: a number in this form"},
    {"1\r\n2\r\n12x4\r\n", "1\n2\n3:3: expected an operator"},
    {"5\nTotal\n", "5\n2:1: unknown word"},
    {"8/2 (7/2) 7/2\n", "1:11: this looks like a fraction"},
    {"2024-01-05\n", "1:1: this looks like"},
    {"max(3, 4)\n", "1:7: a space ends"},
    {"1 -3 x 2 y -4.5", "1\n2\n", {"n _[2]"}},
    {"\xE2\x80\x8B"
     "5\n",
     "1:1: expected a number, not the character U+200B"},
    {"abc\n", "1:1: there is only a title"},
    {"\xEF\xBC\x95\n1\n", "1:1: expected a number"},
    {"sqrt(4)\n", "1:1: unknown word"},
    {"\"3 4\"\n", "1:4: expected the closing quote"},
    {"[3,\n4]\n", "1:4: the bracket isn't closed"},
    {"[1] [2]\n", "1:5: a line is one position"},
    {"\xFF\xFE"
     "1",
     "1:1: the UTF-16 text is broken"},
    {"1 000 +7", "1\n0\n7\n", {"n"}},
    {"2 3\n4 0 1 9", "3 4\n\n9\n", {"c n[c]"}},
    {"7 2 1 2 3 4", "1 2\n3 4\n/\n", {"_ m (n n)[m]"}},
    {"2 5 6", "5\n6\n", {"n", .counted = true}},
    {"1 5 6", "5\n1:5: the count was 1", {"n", .counted = true}},
    {"3 5\n", "5\n2:1: the input ends after 1 of its 3", {"n", .counted = true}},
    {"0 5 00 0 9", "0\n", {"n k", .until_zero = true}},
    {"1 4 0 9", "4\n", {"c n[c]", .until_zero = true}},
    {"1000000000000000 1 2", "1:21: the input ends where", {"c n[c]"}},
};

START_TEST(reads) {
    const char *const expected = readings[_i].transcript;
    for (size_t block = 1; block < 100; block *= 99) {
        Reading reading = readings[_i].reading;
        Buffer transcript = {0};
        reading.block = block;
        transcribe(&reading, readings[_i].input, strlen(readings[_i].input), &transcript);
        transcript.length =
            strchr(expected, ':') ? min_word(transcript.length, strlen(expected)) : transcript.length;
        ck_assert_str_eq(buffer_text(&transcript), expected);
        buffer_free(&transcript);
    }
}
END_TEST

static const char *const bad_layouts[][2] = {
    {"a b", "no pile"},          {"n[c] c", "has been read"}, {"m n (n)[m]", "one group"},
    {"m (n)", "needs a count"},  {"nn", "one letter"},        {"k n k", "read twice"},
    {"m (n[m]", "expected ')'"}, {"n[0]", "at least 1"},      {"m (c)[m] n[c]", "has been read"},
    {"n n[n]", "another letter"}};

START_TEST(refuses_layout) {
    static Layout layout;
    ck_assert(!layout_parse(&layout, bad_layouts[_i][0]));
    ck_assert_msg(strstr(layout.cause, bad_layouts[_i][1]), "%s", layout.cause);
}
END_TEST

void add_input_tests(TCase *tests) {
    ADD_TABLE_TEST(tests, reads, readings);
    ADD_TABLE_TEST(tests, refuses_layout, bad_layouts);
}
