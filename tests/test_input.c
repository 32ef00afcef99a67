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
    {"Größe;x\n\"n\"\n3;;4\t5, 6\n", "3 4 5 6\n"},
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

    /* Error cells, and comments that resemble them. */
    {"1,2\n3,#N/A,5\n", "1 2\n2:3: this is a spreadsheet's error"},
    {"1 2 #REF! 3", "1\n2\n1:5: this is a spreadsheet's error", {"n"}},
    {"3 #N/A", "1:3: this is a spreadsheet's error", {"_ n"}},
    {"Größe;#WERT!;3\n", "1:7: this is a spreadsheet's error"},
    {"Err:502,4\n", "1:1: this is a spreadsheet's error"},
    {"n = #NUM!\n", "1:5: this is a spreadsheet's error"},
    {"3,#XYZ!\n", "1:3: this is a spreadsheet's error"},
    {"####\t5\n", "1:1: this is a spreadsheet's error"},
    {"#\xC7\xCD\xC0\xD7!\n", "1:1: this is a spreadsheet's error"},
    {"#TODO!\n#N,M\n#1,2\n####\n#NVIDIA\n#NAME\n# #N/A\n#I/O\n3 #WHY?\n4;#ok!\n5 # was #N/A\n", "3\n4\n5\n"},

    /* Missing values, and titles that resemble them. */
    {"NaN,4,5\n1,1\n", "1:1: this is a missing value"},
    {"a;b\n\"NA\";\"n/a\"\n1\n", "2:2: this is a missing value"},
    {"null 4 # none\n", "1:1: this is a missing value"},
    {"Ann,None,4\n", "1:5: this is a missing value"},
    {"inf\n1\n", "1:1: this is a missing value", {"n"}},
    {"None of the 3\nNA,EU\nNancy 4\nRound 3 # NaN\n7\n", "7\n"},

    /* Commas inside a number. */
    {"1,23457E+17\n", "1:1: a number in this form"},
    {"4;1,5E+17;2\n", "1:3: a number in this form"},
    {"4,1,23457e17\n", "1:3: a number in this form"},
    {"4 12,3457E+16", "4\n1:3: a number in this form", {"n"}},
    {"[1,23457E+17]\n", "1:2: a number in this form"},
    {"\"1,2E+17\"\n", "1:2: a number in this form"},
    {"5,1e3\n100,1E+3\n[1,2E+3]\n1, 2E+3\n", "5 1000\n100 1000\n1 2000\n1 2000\n"},
    {"1,2E+3\n", "1 2000\n", {.commas = COMMAS_PILES}},
    {"1,00,000\n", "1:1: these commas"},
    {"7;12,34,05,678\n", "1:3: these commas"},
    {"12,34,567\n01,02,03\n1,00,00\n[1,00,000]\n", "12 34 567\n1 2 3\n1 0 0\n1 0 0\n"},
    {"\"1,00,000\" \"12,34,567\"\n", "100000 1234567\n"},
    {"1,00,000 12,34,567 1,22,333,444\n", "100000 1234567 1 22 333 444\n", {.commas = COMMAS_THOUSANDS}},
    {"1,00,000\n", "1 0 0\n", {.commas = COMMAS_PILES}},

    /* Labels. */
    {"n = 4\nN=5 # five\nPile = 2^3\nn = max(1,2) 3\n", "4\n5\n8\n2 3\n"},
    {"x = [3 4 5]\nкучи=(1, 2)\na_1 = {}\n", "3 4 5\n1 2\n\n"},
    {"n = number of stones\nn =\nsize = [cm]\nRound: 3\n7\n", "7\n"},
    {"Pile: 4\npiles: 3, 4\nStones = 5\nx: [1, 2]\n", "4\n3 4\n5\n1 2\n"},
    {"n = NaN\n7\n", "1:5: this is a missing value"},
    {"2\nn = 4\nn = 5\n", "4\n5\n", {"n", .counted = true}},
    {"n = 2\n1 7\n", "1:5: this line starts with words", {"n", .counted = true}},
    {"2\nx = [3, 4]\n", "3 4\n", {"c n[c]"}},
    {"0 0 1\nn = 4\n", "1\n4\n", {"_ _ n"}},

    /* Tuples, and arithmetic in parentheses. */
    {"(3, 5)\n(3,)\n(1;2)\n((9/2),max(3,4))\n", "3 5\n3\n1 2\n4 4\n"},
    {"(1\\\r\n2, 3\\\n4)\n", "12 34\n"},
    {"(9/2) (3)*2 (max(3,4))\n", "4 6 4\n"},
    {"[(3,5), (4,7)]", "3 5\n4 7\n", {"n n"}},
    {"(3,5) 7", "7\n", {"_ n"}},
    {"(3,5)+2", "1:3: expected ')'", {"n"}},
    {"(3,5) 7\n", "1:7: the list has ended"},
    {"(3,\n5)\n", "1:3: expected ')'"},

    /* Empty cells: padding after a case, a count or a whole list, and else a number that is missing. */
    {"17,\n15,4\n", "1:4: this cell is empty, where 'n'", {"n n"}},
    {"17,", "1:4: this cell is empty", {"n n"}},
    {"1,2\n,4\n", "1 2\n2:1: this cell is empty", {"n n"}},
    {"1; ;2\n", "1:4: this cell is empty", {"n n"}},
    {"1,\"\",2\n", "1:3: this cell is empty", {"n n"}},
    {"1 \"\" 2\n", "1:3: this cell is empty", {"n n"}},
    {"17, # none\n4\n", "1:11: this cell is empty", {"n n"}},
    {",#1,2\n3,a,4\n", "1:1: this cell is empty", {"n _ n"}},
    {"\t1\t2\t\n", "1:1: this cell is empty", {"n n _"}},
    {"1,,3\n", "1\n1:3: this cell is empty", {"n"}},
    {"17\t\n15\t4\n", "1:4: this cell is empty", {"n n"}},
    {"\t4\n15\t4\n", "1:1: this cell is empty", {"n n"}},
    {"1\t\t5\n2\t3\t9\n", "1:3: this cell is empty", {"n n n"}},
    {"17\t\t4\n\t1 2\n3,\t4\n5\t,6\n", "17 4\n1 2\n3 4\n5 6\n", {"n n"}},
    {"17,3,,\n,,,\n\"\";\"\"\n15,4,\"\"\r\n", "17 3\n15 4\n", {"n n"}},
    {"2,\n1,2\n3,4\n", "1 2\n3 4\n", {"n n", .counted = true}},
    {"3,,\n1,2,3\n2,,\n4,5,\n", "1 2 3\n4 5\n", {"c n[c]"}},
    {"2,\n5,\n6,\n", "5 6\n", {"c n[c]"}},
    {"3,1,2,\n3,4,5,6\n", "1:7: this cell is empty", {"c n[c]"}},
    {"2,1,4\n2,,\n1,3,\n2,5,7\n0,,\n", "3\n5 7\n/\n", {"k s[k] m (c n[c])[m]", .until_zero = true}},
    {"3,1,2,\n3,4,5,6\n", "1\n2\n1:7: this cell is empty", {"c (n)[c]"}},
    {"3\n[1,\n2,\n3,\n]\n", "1 2 3\n", {"c n[c]"}},

    /* Rows that are too short or too long. */
    {"17\n15,4\n", "1:1: this row has fewer cells", {"n n"}},
    {"1,2\n3\n4\n", "1 2\n2:1: this row has fewer cells", {"n n"}},
    {"17,3,9\n15,4,1\n", "17 3\n1:6: this row has more cells", {"n n"}},
    {"1;2;3;4\n5;6\n", "1 2\n3 4\n5 6\n", {"n n"}},
    {"1 2 3\n4\n5\n6,\n", "1 2\n3 4\n5 6\n", {"n n"}},
    {"1\t2\n3 4\n", "3 4\n", {"c n[c]", .counted = true}},
    {"1\\\n2,3\n4,5\n", "12 3\n4 5\n", {"n n"}},

    /* Skipped cells. */
    {"17,\n16,round 2 final\n15,#1\n14,\"a, \"\"b\"\"\"\n13,#N/A\n12,[x\n11,# a\n",
     "17\n16\n15\n14\n13\n12\n11\n",
     {"n _"}},
    {"red,17\n#1,16\n,15\n\"a,\nb\",14\n# note\nround 2,13\n#x,12\n'tis,11\n",
     "17\n16\n15\n14\n13\n12\n11\n",
     {"_ n"}},
    {"Smith, J;17\n1,5;16\n2024 01 05;15\n", "17\n16\n15\n", {"_ n"}},
    {"red 17\n#1 16\n#note\n\"a b\" 15\n'c, d' 14 # e, f\n", "17\n16\n15\n14\n", {"_ n"}},
    {"\t17\nlight red\t16\n\t5 15\n", "17\n16\n15\n", {"_ n"}},
    {"1,,,2\n3,a,,4\n5,,,\n", "1 2\n3 4\n3:5: this cell is empty", {"n _ _ n"}},
    {"1,,\n2,a,\n", "1\n2\n", {"n _[2]"}},
    {"Round 3\nname,pile\nred,17\n", "17\n", {"_ n"}},
    {"Round 3\nname pile\nred 17\n", "17\n", {"_ n"}},
    {"name,pile\na\tb;c,17\nd;e,16\n", "17\n16\n", {"_ n"}},
    {"name,pile\nred,about 17\nblue,16\n", "2:5: unknown word", {"_ n"}},
    {"name,pile\nred,\nblue,16\n", "2:5: this cell is empty", {"_ n"}},
    {"pile\n17\n16\n", "1:1: this header has fewer columns", {"_ n"}},
    {"Round 3\n1 17\n", "17\n", {"_ n"}},
    {"Alpha\n2\n1 2\nBeta\n1\n3\n", "1 2\n3\n", {"_ c n[c]"}},
    {"red,NaN\n", "1:5: this is a missing value", {"_ n"}},
    {"[7, 1], [8, 2]", "1\n2\n", {"_ n"}},
    {"12\\\n34 5\n0 0\n6 7\n", "5\n", {"_ n", .until_zero = true}},
    {"1,\"a\n", "1:3: this quote isn't closed", {"n _"}},

    /* Headers. */
    {"m,n\n3,17\n", "1:1: this header has other columns than the layout; give --layout 'm n'", {"n m"}},
    {"\"M\";\"Pile\"\n3;17\n",
     "1:1: this header has other columns than the layout; give --layout 'm n'",
     {"n m"}},
    {"m n\n3 17\n", "1:1: this header has other columns than the layout; give --layout 'm n'", {"n m"}},
    {"m,size\n3,17\n", "1:1: this header has other columns than the layout; give --layout 'm n'", {"n m"}},
    {"n,answer\n3,1\n", "1:1: this header has other columns than the layout; give --layout 'n _'", {"n"}},
    {"k,n\n1\n2,3\n", "1:1: this header has other columns than the layout; make", {"c (n k)[c]"}},
    {"Values of m and n\nN,M,\n17,3\n", "17\n", {"n m"}},
    {"n\n17\n15\n", "1:1: this header has fewer columns", {"n m"}},
    {"Piles\n17 3\n", "17\n", {"n m"}},
    {"n,N\n17,3\n", "17\n", {"n N"}},
    {",a,b,c\n0,1,2,3\n",
     "1:1: by this header column 1 numbers the rows; to skip it, give --layout '_ n[3]'"},
    {"\"\",\"n\",\"m\"\r\n\"1\",17,3\r\n",
     "1:1: by this header column 1 numbers the rows; to skip it, give --layout '_ n m'",
     {"n m"}},
    {"ID;pile\n1;3\n", "1:1: by this header"},
    {"#\tpile\n1\t3\n", "1:1: by this header"},
    {"No. pile\n1 3\n", "1:1: by this header"},
    {"game_id,a,b\n\n1,3,4\n", "1:1: by this header"},
    {",0,1\n0,3,4\n", "1:1: this looks like a header that numbers the columns"},
    {"name,a,b,c\nAnn,17,4,9\n",
     "1:1: this header has other columns than the layout; give --layout '_ n _ _'",
     {"_ n"}},
    {"a,b,c,d\n1,2,3,4\n", "1:1: this header has other columns", {"n m"}},
    {"a,b\n1,2\n", "1\n2\n", {"n"}},
    {"m n result\n4 17 1\n",
     "1:1: this header has other columns than the layout; give --layout 'm n _'",
     {"n m _"}},
    {"m (max),n (pile)\n4,17\n", "1:1: this header has other columns", {"n m"}},
    {"\"x\"\n\"1\" 17\n", "1:1: by this header column 1 numbers the rows; to skip it, give --layout '_ n'"},
    {"    a  b\n0  17  4\n", "1:1: by this header column 1"},
    {"n\tm\n1\t17\t4\n", "1:1: by this header column 1", {"n m"}},
    {"GameID,Pile\n1,3\n", "1:1: by this header column 1"},
    {"#id,n\n1,3\n", "1:1: by this header column 1"},
    {"pile,id\n3,1\n", "1:1: by this header column 2 numbers the rows; to skip it, give --layout 'n _'"},
    {"#name,n\n1,17\n", "17\n", {"_ n"}},
    {"Test data\n1 2\n", "1 2\n"},
    {"Test pile\n1 2\n", "1:1: by this header column 1"},
    {"Number,limit\n17,3\n", "17\n", {"n m"}},
    {"Piles, round one\n5\n", "5\n", {"n"}},
    {"row,col\n3,4\n", "3 4\n"},
    {"\"Round one\"\n1 2\n", "1 2\n"},
    {"Ann,17,4,9\n", "17\n1:8: this row has more cells", {"_ n"}},
    {"1,1 234\n", "1:5: in a row of cells, this space", {"_ n"}},
    {"Ann Lee 17\nBob 16\n", "1:1: this could be a case", {"_ n"}},
    {"moves = [1,3,4]\n17\n", "1:10: this "},
    {",a,b\n,3,4\n", "3 4\n"},
    {",0,1\n,3,4\n", "0 1\n3 4\n"},
    {"Round 3\n1 2\n", "1 2\n"},
    {"#,pile\n1,3\n", "3\n", {"_ n"}},

    /* First lines whose numbers were meant. */
    {"x = 3\n1\n", "1:5: this line starts with words"},
    {"n = 4 stones\n1\n", "1:5: this line starts with words"},
    {"Round 1\nabout 3,4,5\n1 1\n", "2:7: this line starts with words"},
    {"about 3 4 5\n1 1\n", "1:7: this line starts with words"},
    {"Ann,4\n5,6\n", "1:5: this row starts with words"},
    {"March 3, 2024\nExported 2024-01-05 10:30\npile 1,pile 2\n1,2\n", "1 2\n"},

    /* Numbers that go on past a comma or a space. None of them is answered first. */
    {"1,5;2,5\n", "1:1: in a row that ';' or tabs divide, this comma"},
    {"12345,5 ;2\n", "1:1: in a row that ';' or tabs divide, this comma", {"n"}},
    {"3\t1,5", "3\n1:3: in a row that ';' or tabs divide, this comma", {"n"}},
    {"1,5;2,5\n", "1 5 2 5\n", {.commas = COMMAS_PILES}},
    {"1,2,3;4\n1, 5;2\n\t1,5\n[1,5;2]\n1,5\t# a\n", "1 2 3 4\n1 5 2\n1 5\n1 5 2\n1 5\n"},
    {"\"0,500\"\n", "1:2: no thousands start with 0"},
    {"0,500\n", "1:1: no thousands start with 0", {.commas = COMMAS_THOUSANDS}},
    {"1 234;5\n", "1:3: in a row of cells, this space", {"n"}},
    {"5\t1 234\n6\n7\n8\n", "1:5: in a row of cells, this space"},
    {"5\t1 234 567\n", "1:5: in a row of cells, this space"},
    {"1 000 000\n5\n0\n", "1:3: this could be a pile or a group", {"n", .until_zero = true}},
    {"2\n10 500 000\n", "2:8: this could be a pile or a group", {"n", .counted = true}},
    {"10^150  +7\n", "1:9: this could be a pile or part"},
    {"5   +7\n1 2 3\n", "1:5: this could be a pile or part"},
    {"1  000\n1 2 3\n", "1:4: this could be a pile or a group"},
    {"1\n5 +7\n", "2:3: this could be a pile or part", {"n", .counted = true}},
    {"", "1:1: the input ends before the count", {"n", .counted = true}},
    {"# none\n", "2:1: the input ends before the count", {"n", .counted = true}},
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
