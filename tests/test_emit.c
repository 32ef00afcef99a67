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

void add_emit_tests(TCase *tests) {
    tcase_add_test(tests, text_stays_text);
    tcase_add_test(tests, writes_words_of_every_length);
}
