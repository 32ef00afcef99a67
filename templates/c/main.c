/* Reads the piles, and prints an answer for each. */

//@ part main

static void refuse(const char *expected) {
    fprintf(stderr, "expected %s\n", expected);
    exit(1);
}

/* The next number of the input, or NULL at its end. */
static const char *read_number(void) {
    static char *digits;
    static size_t size;
    size_t length = 0;
    int c = getchar();
    while (isspace(c))
        c = getchar();
    for (; c >= '0' && c <= '9'; c = getchar()) {
        if (length + 2 > size)
            digits = (char *)realloc(digits, size = 2 * size + 64);
        if (length == 1 && digits[0] == '0')
            length = 0;
        digits[length++] = (char)c;
        digits[length] = '\0';
    }
//@ if by_lines
    while (c == ' ' || c == '\t')
        c = getchar();
    if (c != '\n' && c != '\r' && c != EOF)
        refuse("one pile a line, in digits");
//@ else
    if (!isspace(c) && c != EOF)
        refuse("only digits");
//@ end
    return length ? digits : NULL;
}

int main(void) {
//@ if numbers_cases
    long long number = 0;
//@ end
//@ if counted
    const char *pile = read_number();
    if (!pile)
        refuse("the count of cases");
    for (long long count = strtoll(pile, NULL, 10); count > 0 && (pile = read_number()); count--) {
//@ elif by_lines
    for (const char *pile; (pile = read_number());) {
//@ else
    for (const char *pile; (pile = read_number()) && strcmp(pile, "0") != 0;) {
//@ end
//@ if numbers_cases
        number++;
//@ end
//@ if print_join
        if (number > 1)
            $print_join
//@ end
//@ include answer
    }
//@ if joins
    if (number)
        putchar('\n');
//@ end
    return 0;
}

//@ part answer: solves one case, and prints its answer
//@ if not with_move
        if (!wins(pile))
//@ elif splits
        const char *split, *take = first_move(pile, &split);
        if (!take)
//@ else
        const char *take = first_move(pile);
        if (!take)
//@ end
            $print_loss
//@ if print_split
        else if (strcmp(split, "0") != 0)
            $print_split
//@ end
//@ if print_no_move
        else if (strcmp(take, "0") == 0)
            $print_no_move
//@ end
        else
            $print_win

//@ part print: the statement in each of the holes named print_...
//@ if values
printf("$text", $values);
//@ else
fputs("$text", stdout);
//@ end
