/* The decimal kernels against GMP, and piles fed as digits against the same piles given whole, with the text
 * cut into blocks anywhere. */
#include "digits/decimal.h"
#include "support/harness.h"

/* Lengths lean to the edges of a word, a vector, a kernel's block and a position's block. */
static void draw_digits(Input *input, bool may_be_huge, Buffer *text) {
    static const uint32_t edges[] = {
        2, 19, 32, 64, 128, 150, 256, 1024, BLOCK_DIGITS, 2 * BLOCK_DIGITS, 3 * BLOCK_DIGITS + 1024};
    const uint32_t length =
        (may_be_huge && chance(input, 24) ? 1U << 18 : PICK(input, edges)) + draw(input, 0, 8) - 1;
    const uint32_t style = draw(input, 0, 3);
    uint64_t state = draw(input, 0, 65535);
    for (uint32_t i = 0; i < length; i++) {
        state = state * 6364136223846793005 + 1442695040888963407;
        put_char(text, (char)(style == 1                     ? '9'
                              : style == 2 && i < length / 2 ? '0'
                                                             : '0' + (state >> 33) % 10));
    }
}

static size_t draw_cut(Input *input, size_t left) {
    return chance(input, 2) ? min_word(left, draw(input, 1, chance(input, 2) ? 40 : 9000)) : left;
}

static void assert_kernels(Input *input) {
    static const uint64_t moduli[] = {3,
                                      9,
                                      1,
                                      2,
                                      10,
                                      1009,
                                      10000019,
                                      (1U << 30) - 1,
                                      1U << 30,
                                      UINT32_MAX,
                                      UINT32_MAX - 4,
                                      (uint64_t)1 << 32,
                                      UINT64_MAX};
    const uint64_t modulus = chance(input, 3) ? draw(input, 1, UINT32_MAX) : PICK(input, moduli);
    Buffer text = {0};
    draw_digits(input, false, &text);
    if (chance(input, 2))
        buffer_room(&text, 0)[-(ptrdiff_t)draw(input, 1, (uint32_t)text.length)] = (char)draw(input, 0, 255);
    const size_t digits = strspn(buffer_text(&text), "0123456789");
    Context context;
    context_init(&context);
    Reducer reducer = {0};
    reducer_start(&reducer, modulus, context.portable || chance(input, 3));
    if (chance(input, 2)) /* as after many piles */
        divisor_prepare(&reducer.divisor);
    REQUIRE(count_digits(text.bytes, text.length, reducer.divisor.portable) == digits,
            "%zu digits were miscounted", digits);
    size_t done = 0;
    for (size_t length = 0, used = 0; used == length && done < text.length; done += used) {
        length = draw_cut(input, text.length - done);
        char *const block =
            memcpy(resize(NULL, 0, length), text.bytes + done, length); /* so that ASan sees its ends */
        used = reducer_feed(&reducer, block, length);
        free(block);
    }
    INTEGER(number);
    text.length = digits;
    mpz_set_str(number, digits ? buffer_text(&text) : "0", 10);
    REQUIRE(done == digits && reducer.residue == mpz_fdiv_ui(number, modulus), "%zu digits mod %lu", digits,
            modulus);
    buffer_free(&text);
}

static void describe(const Subject *subject, takeaway_position *position, bool with_value, Buffer *answer) {
    bool wins;
    const takeaway_move *move;
    INTEGER(value);
    REQUIRE_OK(subject->context, takeaway_solve(position, &wins));
    if (with_value)
        REQUIRE_OK(subject->context, takeaway_nim_value(position, value));
    REQUIRE_OK(subject->context, takeaway_next_move(position, &move));
    put_format(answer, "%d %Zd", wins, value);
    if (move)
        put_format(answer, " %zu %Zd %Zd", takeaway_move_pile(move), takeaway_move_take(move),
                   takeaway_move_split(move));
    takeaway_position_clear(position);
}

static void assert_positions(Input *input) {
    static const char *const rules[] = {"2^k",         "3,4,7",
                                        "1,4,10",      "1..1008",
                                        "1..10^30",    "nim",
                                        "1,primes",    "7,10^21",
                                        "1,2,3*10^20", "6*10^20,8*10^20,14*10^20",
                                        "kayles",      "n%3==0: 1,2; n%3==1: 1,3; else: 1,2,3"};
    const uint32_t choice = draw(input, 0, COUNT_OF(rules) - 1);
    const bool misere = choice < COUNT_OF(rules) - 2 && chance(input, 3);
    Subject subject = subject_open(input, rules[choice], misere);
    takeaway_position *fed;
    takeaway_position *whole;
    REQUIRE_OK(subject.context, takeaway_position_new(subject.game, (takeaway_keep)draw(input, 0, 2), &fed));
    REQUIRE_OK(subject.context, takeaway_position_new(subject.game, TAKEAWAY_KEEP_WHOLE, &whole));
    INTEGER(number);
    for (int round = 0; round < 4; round++) {
        Buffer texts[2] = {{0}};
        for (uint32_t piles = chance(input, 3) ? 2 : 1; piles--; texts[0].length = 0) {
            draw_digits(input, round == 0, &texts[0]);
            for (size_t done = 0, used; done < texts[0].length; done += used)
                REQUIRE_OK(subject.context,
                           takeaway_position_feed(fed, texts[0].bytes + done,
                                                  draw_cut(input, texts[0].length - done), &used));
            REQUIRE_OK(subject.context, takeaway_position_end_pile(fed));
            mpz_set_str(number, buffer_text(&texts[0]), 10);
            REQUIRE_OK(subject.context, takeaway_position_add(whole, number));
        }
        const bool with_value = !misere && chance(input, 2);
        describe(&subject, fed, with_value, &texts[0]);
        describe(&subject, whole, with_value, &texts[1]);
        REQUIRE(strcmp(buffer_text(&texts[0]), buffer_text(&texts[1])) == 0, "%s: fed gives %s, whole %s",
                subject.text, texts[0].bytes, texts[1].bytes);
        buffer_free(&texts[0]);
        buffer_free(&texts[1]);
    }
    takeaway_position_free(fed);
    takeaway_position_free(whole);
    subject_close(&subject);
}

/* A pile that is read in two pieces has the answer of its stand-in. */
static void assert_stand_ins(Input *input) {
    static const char *const splitting[] = {"kayles", "dawsons-chess", "0.77", "0.156"};
    Buffer texts[3] = {{0}};
    const bool splits = chance(input, 8);
    if (splits)
        put(&texts[0], PICK(input, splitting));
    else
        (chance(input, 2) ? draw_closed_form(input, &texts[0])
                          : draw_subtraction_rule(input, WITH_CLAUSES, 9, &texts[0]));
    const bool misere = !splits && strcmp(buffer_text(&texts[0]), "lasker") != 0 && chance(input, 3);
    const bool with_value = !misere && chance(input, 2);
    Subject subject = subject_open(input, buffer_text(&texts[0]), misere);
    takeaway_cycle *cycle;
    takeaway_position *position;
    REQUIRE_OK(
        subject.context,
        takeaway_cycle_new(subject.game, with_value ? TAKEAWAY_NIM_VALUES : TAKEAWAY_OUTCOMES, true, &cycle));
    REQUIRE_OK(subject.context, takeaway_position_new(subject.game, TAKEAWAY_KEEP_WHOLE, &position));
    INTEGER(pile);
    for (int round = 0; cycle && round < 8; round++, texts[1].length = texts[2].length = 0) {
        draw_digits(input, false, &texts[1]);
        const size_t length =
            chance(input, 2) ? min_word(texts[1].length, draw(input, 1, 4)) : texts[1].length;
        size_t cut = draw(input, 0, (uint32_t)length);
        size_t rest;
        const uint64_t head = takeaway_cycle_read(cycle, texts[1].bytes, cut, &cut);
        const uint64_t tail = takeaway_cycle_read(cycle, texts[1].bytes + cut, length - cut, &rest);
        const uint64_t stand_in = takeaway_cycle_join(cycle, head, tail, rest);
        texts[1].length = length;
        mpz_set_str(pile, buffer_text(&texts[1]), 10);
        texts[1].length = 0;
        REQUIRE(cut + rest == length && !stand_in == !mpz_sgn(pile), "%s: %Zd was misread", subject.text,
                pile);
        for (size_t i = 1; i <= 2; i++) {
            REQUIRE_OK(subject.context, takeaway_position_add(position, i == 1 ? pile : WORD(stand_in)));
            describe(&subject, position, with_value, &texts[i]);
        }
        REQUIRE(strcmp(buffer_text(&texts[1]), buffer_text(&texts[2])) == 0, "%s: %lu can't stand in for %Zd",
                subject.text, stand_in, pile);
    }
    takeaway_cycle_free(cycle);
    takeaway_position_free(position);
    subject_close(&subject);
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        buffer_free(&texts[i]);
}

/* Automata that never forget a digit, that soon do, and that are random; on runs with few kinds of digit or
 * all. */
static void assert_classes(Input *input) {
    Context context;
    context_init(&context);
    DigitClasses classes = {.count = draw_size(input, 40)};
    const uint32_t style = draw(input, 0, 3);
    gmp_randstate_t random;
    gmp_randinit_lc_2exp_size(random, 64);
    gmp_randseed_ui(random, draw(input, 0, 65535));
    REQUIRE_OK(&context, ALLOCATE(&context, classes.next, (size_t)10 * classes.count));
    for (uint32_t way = 0; way < 10 * classes.count; way++)
        classes.next[way] = (style == 0                    ? way / 10 + way % 10
                             : style == 1 && way % 10 < 9  ? way / 10
                             : style == 2 && way % 10 != 3 ? way
                                                           : (uint32_t)gmp_urandomb_ui(random, 16)) %
                            classes.count;
    REQUIRE_OK(&context, digit_classes_add_pairs(&context, &classes));
    ClassReader reader = {0};
    uint32_t class = 0;
    for (uint32_t runs = draw(input, 1, 4); runs--;) {
        const size_t length = (chance(input, 100) ? 1 << 20 : 4000) + draw(input, 0, 3000);
        const uint32_t rarity = draw_size(input, 5000);
        char *const digits = resize(NULL, 0, length);
        memset(digits, '0' + (int)draw(input, 0, 9), length);
        for (size_t i = gmp_urandomm_ui(random, rarity); i < length; i += 1 + gmp_urandomm_ui(random, rarity))
            digits[i] = (char)('0' + gmp_urandomm_ui(random, 10));
        for (size_t i = 0; i < length; i++)
            class = classes.next[10 * class + (uint32_t)(digits[i] - '0')];
        class_reader_add(&reader, &classes, digits, length, draw(input, 1, 3));
        REQUIRE(reader.class == class, "%zu digits lead to class %u, not %u", length, class, reader.class);
        free(digits);
    }
    gmp_randclear(random);
    digit_classes_free(&context, &classes);
}

/* The quick arithmetic on words, at their edges, and the quick conversion of digits. */
static void assert_integers(Input *input) {
    INTEGER(a);
    INTEGER(b);
    INTEGER(quick);
    INTEGER(plain);
    BUFFER(text);
    draw_digits(input, false, &text);
    text.length = chance(input, 2) ? draw_size(input, (uint32_t)text.length) : text.length;
    mpz_set_str(plain, buffer_text(&text), 10);
    digits_to_integer(text.bytes, text.length, quick);
    REQUIRE(mpz_cmp(quick, plain) == 0, "%s is read as %Zd", text.bytes, quick);
    for (int i = 0; i < 8; i++) {
        mpz_swap(a, b);
        mpz_ui_pow_ui(a, 2, chance(input, 2) ? draw(input, 63, 64) : draw(input, 0, 3));
        mpz_sub_ui(a, a, draw(input, 0, 3));
        mpz_add(plain, a, b);
        assign_sum(quick, a, b);
        REQUIRE(mpz_cmp(quick, plain) == 0, "%Zd + %Zd isn't %Zd", a, b, quick);
        mpz_sub(plain, a, b);
        assign_difference(quick, a, b);
        REQUIRE(mpz_cmp(quick, plain) == 0, "%Zd - %Zd isn't %Zd", a, b, quick);
        assign(quick, a);
        REQUIRE(mpz_cmp(quick, a) == 0, "%Zd is copied as %Zd", a, quick);
    }
}

void fuzz_digits(Input *input) {
    static void (*const parts[])(Input *) = {assert_kernels, assert_kernels,   assert_kernels,
                                             assert_kernels, assert_stand_ins, assert_integers,
                                             assert_classes, assert_positions};
    PICK(input, parts)(input);
}
