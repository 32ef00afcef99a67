/* The sieve's classes of members. Too many sums in doubt would cost only time, so no value would show them.
 */
#include "methods/table/layer.h"
#include "suites.h"

/* The moves crowd the multiples of 7 and the members crowd class 3; one member lies in class 5. With few
 * moves the classes aren't kept. */
START_TEST(doubts_only_the_sums_of_crowded_classes) {
    const bool has_many_moves = _i;
    Layer *const layer = resize(NULL, 0, sizeof *layer);
    layer->move_count = MANY_SHIFTS + has_many_moves;
    classes_reset(&layer->move_classes, &layer->move_store);
    for (uint64_t move = 7; move <= (uint64_t)CLASSES * (FEW_IN_CLASS + 1); move += 7)
        classes_add(&layer->move_classes, &layer->move_store, move);
    layer_forget_members(layer);
    layer_list_member(layer, 5);
    for (uint64_t round = 1; round <= FEW_IN_CLASS + 1; round++)
        layer_list_member(layer, round * CLASSES + 3);
    for (uint64_t sum = 0; sum < CLASSES; sum++)
        ck_assert_int_eq(bit_get(layer->members.crowded_sums, sum), has_many_moves && sum % 7 == 3);
    ck_assert_uint_eq(layer->members.classes.leaders.counts[5], has_many_moves);
    free(layer);
}
END_TEST

void add_classes_tests(TCase *tests) {
    tcase_add_loop_test(tests, doubts_only_the_sums_of_crowded_classes, 0, 2);
}
