/* Reads the input, which is held whole, so that a pile's digits can wait for the numbers after it. */

//@ part reader
//@ need refuse

static char *input;

static void read_input(void) {
    size_t length = 0;
    for (size_t room = 0; length == room; length += fread(input + length, 1, room - length, stdin))
        if (!(input = (char *)realloc(input, (room = 2 * room + 65536) + 1)))
            refuse("out of memory");
    input[length] = '\0';
//@ if skips
    if (strcspn(input, "\t,;\"#") < length) /* a cell to skip might hold several words, or none */
//@ else
    if (strlen(input) < length)
//@ end
        refuse("expected plain text, with spaces between the numbers");
}

static bool is_space(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}

static bool has_more(void) {
    while (is_space(*input))
        input++;
    return *input;
}

/* The next number, with no leading zeros. */
static const char *read_digits(void) {
    char *digits = has_more() ? input : NULL;
    while (*input >= '0' && *input <= '9')
        input++;
    if (!digits || (*input && !is_space(*input)))
        refuse("expected a number, in plain digits");
//@ if by_lines
    char *end = input;
    input += strspn(input, " \t");
    line_goes_on = *input && *input != '\r' && *input != '\n';
    input += *input && input == end;
    *end = '\0';
//@ else
    if (*input)
        *input++ = '\0';
//@ end
    while (digits[0] == '0' && digits[1])
        digits++;
    return digits;
}

//@ part line_state

static bool line_goes_on;

//@ part number
//@ need refuse

static long long number(const char *digits) {
    long long n = 0;
    for (; *digits && n <= 100000000000000000; digits++)
        n = n * 10 + (*digits - '0');
    if (*digits || n > 1000000000000000000)
        refuse("expected a number up to 10^18");
    return n;
}

//@ part shortened
//@ need number

/* A pile of over 18 digits plays as the one just past 10^18 that has the same remainder. */
static long long shortened(const char *digits, long long period) {
    const long long large = 900000000000000000;
    if (strlen(digits) <= 18 || period < 1 || period >= large)
        return number(digits);
    long long n = 0;
    for (; *digits; digits++)
        if ((n = n * 10 + (*digits - '0')) >= large)
            n %= period;
    return 1000000000000000000 + (n % period + period - 1000000000000000000 % period) % period;
}

//@ part zeros_ahead

/* Whether the next so many numbers are all 0. */
static bool zeros_ahead(int count) {
    for (const char *at = input; count > 0; count--) {
        const size_t zeros = strspn(at, "0");
        if (!zeros || (at[zeros] && !is_space(at[zeros])))
            return false;
        for (at += zeros; is_space(*at);)
            at++;
    }
    return true;
}

//@ part skip

static void skip(void) {
    if (!has_more())
        refuse("the input ends too soon");
    while (*input && !is_space(*input))
        input++;
}

//@ part start_reading
//@ if by_lines
//@ need line_state
//@ end
//@ need reader
//@ if numbers_cases
long long case_number = 0;
//@ end
read_input();
//@ part for_cases
while (has_more()) {
//@ part for_counted_cases
//@ need number
for (long long cases = number(read_digits()); cases > 0 && has_more(); cases--) {
//@ part leave_at_end: the loop sees to that
//@ part for_cases_until_zero
//@ need zeros_ahead
while (has_more() && !zeros_ahead($a)) {
//@ part while_line_goes_on
for (line_goes_on = true; line_goes_on;) {
//@ part end_line
if (line_goes_on)
    refuse("expected one pile a line");
//@ part skip_word
//@ need skip
skip();
//@ part declare_digits
const char *$a = read_digits();
//@ part next_digits
read_digits()
//@ part next_number
//@ need number
number(read_digits())
//@ part shortened_pile
//@ need shortened
shortened($a, $b)
