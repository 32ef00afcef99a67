/* Lists of numbers. */

//@ part list
//@ need refuse

typedef struct {
    long long *at, count, room;
} List;

static void append(List *list, long long number) {
    if (list->count == list->room) {
        list->room = list->room ? 2 * list->room : 8;
        list->at = list->room > 1 << 26 ? NULL : (long long *)realloc(list->at, (size_t)list->room * sizeof number);
        if (!list->at)
            refuse("there are too many numbers to hold");
    }
    list->at[list->count++] = number;
}

//@ part slice
//@ need list

/* It shares the list's numbers, until that grows. */
static List slice(List list, long long start, long long end) {
    List part = {start < end ? list.at + start : NULL, end - start, 0};
    return part;
}

//@ part extend
//@ need list

static void extend(List *list, List more) {
    for (long long i = 0; i < more.count; i++)
        append(list, more.at[i]);
}

//@ part compare
//@ need list

/* As strcmp. */
static int compare(List a, List b) {
    for (long long i = 0; i < a.count && i < b.count; i++)
        if (a.at[i] != b.at[i])
            return a.at[i] < b.at[i] ? -1 : 1;
    return (a.count > b.count) - (a.count < b.count);
}

//@ part sort
//@ need list

static int in_order(const void *a, const void *b) {
    return (*(const long long *)a > *(const long long *)b) - (*(const long long *)a < *(const long long *)b);
}

static void sort(List list) {
    for (long long i = 1; i < list.count; i++)
        if (list.at[i] < list.at[i - 1])
            qsort(list.at, (size_t)list.count, sizeof *list.at, in_order);
}

//@ part mex
//@ need list

/* The least number that isn't in the list. */
static long long mex(List values) {
    static List is_seen;
    for (is_seen.count = 0; is_seen.count <= values.count;)
        append(&is_seen, false);
    for (long long i = 0; i < values.count; i++)
        if (values.at[i] < values.count)
            is_seen.at[values.at[i]] = true;
    long long missing = 0;
    while (is_seen.at[missing])
        missing++;
    return missing;
}

//@ part numbered
//@ need list

/* They count from 1. */
static long long numbered(List list, long long number) {
    if (number < 1 || number > list.count)
        refuse("there is no pile with that number");
    return list.at[number - 1];
}

//@ part print_list
//@ need list

static void print_list(List list, const char *between) {
    for (long long i = 0; i < list.count; i++)
        printf("%s%lld", i ? between : "", list.at[i]);
}
