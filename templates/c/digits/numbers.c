/* Helper functions. A number of any size is a string of decimal digits. */

//@ part below

static bool below(const char *a, const char *b) {
    return strlen(a) != strlen(b) ? strlen(a) < strlen(b) : strcmp(a, b) < 0;
}

//@ part residue

static int residue(const char *pile, int modulus) {
    long long r = 0;
    for (; *pile; pile++) {
        r = r * 10 + (*pile - '0');
        if (r >= 900000000000000000)
            r %= modulus;
    }
    return (int)(r % modulus);
}

//@ part numeral

/* In decimal. The last two results stay valid. */
static const char *numeral(long long n) {
    static char digits[2][24];
    static int turn;
    turn = !turn;
    snprintf(digits[turn], sizeof digits[turn], "%lld", n);
    return digits[turn];
}

//@ part new_number: its 64 is KEPT_NUMBERS in notation.c

/* Numbers are strings of digits. This gives one of zeros, and frees one that is long done with. */
static char *new_number(size_t length) {
    static char *latest[64];
    static int turn;
    turn = (turn + 1) % 64;
    free(latest[turn]);
    latest[turn] = (char *)calloc(length + 1, 1);
    return (char *)memset(latest[turn], '0', length);
}

//@ part trimmed

static char *trimmed(char *a) {
    while (a[0] == '0' && a[1])
        a++;
    return a;
}

//@ part subtract

/* Takes b from a, in place. */
static char *subtract(char *a, const char *b) {
    int borrow = 0;
    for (size_t i = strlen(a), j = strlen(b); j || borrow;) {
        int digit = a[--i] - (j ? b[--j] : '0') - borrow;
        borrow = digit < 0;
        a[i] = (char)('0' + digit + 10 * borrow);
    }
    return a;
}

//@ part minus
//@ need new_number trimmed subtract

static const char *minus(const char *a, const char *b) {
    return trimmed(subtract(strcpy(new_number(strlen(a)), a), b));
}

//@ part times
//@ need new_number trimmed

static const char *times(const char *a, const char *b) {
    char *product = new_number(strlen(a) + strlen(b));
    for (size_t i = strlen(a); i-- > 0;) {
        int carry = 0;
        for (size_t j = strlen(b); j-- > 0; carry /= 10) {
            carry += (a[i] - '0') * (b[j] - '0') + (product[i + j + 1] - '0');
            product[i + j + 1] = (char)('0' + carry % 10);
        }
        product[i] = (char)('0' + carry);
    }
    return trimmed(product);
}

//@ part divide
//@ need below new_number trimmed subtract

/* Long division, for the remainder or else the quotient. */
static const char *divide(const char *a, const char *b, bool for_remainder) {
    char *quotient = new_number(strlen(a)), *rest = new_number(strlen(a) + 1);
    char *end = rest + 1;
    for (size_t i = 0; a[i]; i++) {
        *end++ = a[i];
        *end = '\0';
        for (rest = trimmed(rest); !below(rest, b); quotient[i]++)
            rest = trimmed(subtract(rest, b));
    }
    return for_remainder ? rest : trimmed(quotient);
}

//@ part over
//@ need divide

static const char *over(const char *a, const char *b) {
    return divide(a, b, false);
}

//@ part modulo
//@ need divide

static const char *modulo(const char *a, const char *b) {
    return divide(a, b, true);
}

//@ part larger
//@ need below

static const char *larger(const char *a, const char *b) {
    return below(a, b) ? b : a;
}

//@ part convert
//@ need new_number trimmed

/* From one base to another, in blocks of `width` digits, which are worth `size`. The digit d is the character
 * '0' + d. It is inline so that the compiler knows what it divides by. */
static inline const char *convert(const char *a, unsigned from, unsigned to, size_t width, unsigned size) {
    unsigned *blocks = (unsigned *)calloc(strlen(a) + 1, sizeof *blocks);
    size_t count = 1;
    while (*a) {
        unsigned long long carry = 0, scale = 1;
        for (; *a && scale * from <= 1000000000; scale *= from)
            carry = carry * from + (unsigned)(*a++ - '0');
        for (size_t i = 0; i < count || carry; i++) {
            carry += blocks[i] * scale;
            blocks[i] = (unsigned)(carry % size);
            carry /= size;
            count += i == count;
        }
    }
    char *digits = new_number(count * width), *digit = digits + count * width;
    for (size_t i = 0; i < count; i++)
        for (unsigned block = blocks[i], place = 0; place < width; place++, block /= to)
            *--digit = (char)('0' + block % to);
    free(blocks);
    return trimmed(digits);
}

//@ part digits_of_number
//@ need numeral
numeral($a)
