/* Arithmetic on a long long. A result that might not fit is refused. */

//@ part fitting
//@ need refuse

static void check_size(double result) {
    if (result > 9e18 || result < -9e18)
        refuse("a number is too large");
}

//@ part add
//@ need fitting

static long long add(long long a, long long b) {
    check_size((double)a + (double)b);
    return a + b;
}

//@ part difference
//@ need fitting

static long long difference(long long a, long long b) {
    check_size((double)a - (double)b);
    return a - b;
}

//@ part multiply
//@ need fitting

static long long multiply(long long a, long long b) {
    check_size((double)a * (double)b);
    return a * b;
}

//@ part magnitude
//@ need multiply

static long long magnitude(long long a) {
    return multiply(a, a < 0 ? -1 : 1);
}

//@ part mod
//@ need fitting

/* It has the sign of b. */
static long long mod(long long a, long long b) {
    if (!b)
        refuse("division by zero");
    check_size((double)a);
    return a % b + (a % b && (a < 0) != (b < 0) ? b : 0);
}

//@ part quotient
//@ need mod

/* It is rounded down. */
static long long quotient(long long a, long long b) {
    return mod(a, b) && (a < 0) != (b < 0) ? a / b - 1 : a / b;
}

//@ part natural
//@ need refuse

static long long natural(long long a) {
    if (a < 0)
        refuse("a number is negative");
    return a;
}

//@ part as_pile
//@ need natural

static long long as_pile(long long a) {
    if (a > 2000000000000000000)
        refuse("a number is too large");
    return natural(a);
}

//@ part least

static long long least(long long a, long long b) {
    return a < b ? a : b;
}

//@ part greatest

static long long greatest(long long a, long long b) {
    return a > b ? a : b;
}

//@ part power
//@ need multiply

static long long power(long long base, long long exponent) {
    long long result = exponent % 2 ? base : 1;
    while (exponent /= 2) {
        base = multiply(base, base);
        result = exponent % 2 ? multiply(result, base) : result;
    }
    return result;
}

//@ part factorial
//@ need multiply

static long long factorial(long long n) {
    long long result = 1;
    for (long long factor = 2; factor <= n; factor++)
        result = multiply(result, factor);
    return result;
}

//@ part fibonacci
//@ need add

static long long fibonacci(long long n) {
    long long term = 0;
    for (long long before = 1; n > 0; n--) {
        term = add(term, before);
        before = term - before;
    }
    return term;
}

//@ part is_fibonacci

static bool is_fibonacci(long long n) {
    long long term = 1;
    for (long long before = 1; before <= n - term && n > 0; before = term - before)
        term += before;
    return term == n;
}

//@ part golden
//@ need add magnitude

/* n times the golden ratio, rounded down: write |n| - 1 as a sum of Fibonacci numbers, and raise each to the next. */
static long long golden(long long n) {
    long long rest = magnitude(n) - 1, term = 1, next = 2, result = 1;
    for (; next <= rest; term = next - term)
        next = add(next, term);
    for (; rest > 0; term = next - term, next -= term)
        if (term <= rest) {
            rest -= term;
            result = add(result, next);
        }
    return n > 0 ? result : n < 0 ? -result - 1 : 0;
}

//@ part gcd
//@ need magnitude

static long long gcd(long long a, long long b) {
    return b ? gcd(b, magnitude(a) % b) : magnitude(a);
}

//@ part isqrt

static long long isqrt(long long n) {
    long long root = 0;
    for (long long bit = 1LL << 31; bit; bit /= 2)
        if (root + bit <= n / (root + bit))
            root += bit;
    return root;
}

//@ part popcount

static long long popcount(long long n) {
    return n ? n % 2 + popcount(n / 2) : 0;
}

//@ part bit_length

static long long bit_length(long long n) {
    return n ? 1 + bit_length(n / 2) : 0;
}

//@ part trailing_zeros

static long long trailing_zeros(long long n) {
    return n && n % 2 == 0 ? 1 + trailing_zeros(n / 2) : 0;
}

//@ part digit_sum

static long long digit_sum(long long n) {
    return n ? n % 10 + digit_sum(n / 10) : 0;
}

//@ part next_digit

/* The least digit of n that is above `after`, or 0. */
static long long next_digit(long long n, long long after) {
    long long next = 0;
    for (; n > 0; n /= 10)
        if (n % 10 > after && (!next || n % 10 < next))
            next = n % 10;
    return next;
}

//@ part least_digit
//@ need next_digit

static long long least_digit(long long n) {
    return next_digit(n, 0);
}

//@ part greatest_digit
//@ need greatest

static long long greatest_digit(long long n) {
    return n ? greatest(n % 10, greatest_digit(n / 10)) : 0;
}

//@ part next_divisor

/* The least divisor of n that is above `after`, or 0. */
static long long next_divisor(long long n, long long after) {
    long long divisor = after + 1;
    for (; divisor <= n / divisor; divisor++)
        if (n % divisor == 0)
            return divisor;
    for (long long partner = n / divisor; partner > 0; partner--)
        if (n % partner == 0)
            return n / partner;
    return 0;
}

//@ part is_prime

static bool is_prime(long long n) {
    for (long long divisor = 2; divisor <= n / divisor; divisor++)
        if (n % divisor == 0)
            return false;
    return n > 1;
}

//@ part is_prime_power
//@ need next_divisor

static bool is_prime_power(long long n) {
    const long long prime = next_divisor(n, 1);
    while (prime && n % prime == 0)
        n /= prime;
    return prime && n == 1;
}

//@ part is_palindrome

static bool is_palindrome(long long n) {
    long long reversed = 0;
    for (long long rest = n; rest; rest /= 10)
        reversed = 10 * reversed + rest % 10;
    return reversed == n;
}

//@ part next_power

/* Or else a number above `most`. */
static long long next_power(long long power, long long base, long long most) {
    return base > 1 && power <= most / base ? power * base : most + 1;
}

//@ part is_few: its limit is most_turns in loops.c
//@ need refuse

static bool is_few(long long turns) {
    if (turns == 100000000)
        refuse("there are too many moves to try");
    return true;
}
