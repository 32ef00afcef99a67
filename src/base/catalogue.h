/* Example rules, for --help, the page, and the hints in errors. It stands alone, so that all three share it.
 */
#pragma once

#include <stddef.h>

typedef struct {
    const char *rule, *description;
    const char *synonyms; /* other descriptions, with '|' between */
    const char *piles;    /* a position, if the page offers it; else NULL */
} ExampleRule;

static const ExampleRule example_rules[] = {
    {"3,4,7", "take 3, 4 or 7", "", "13"},
    {"1..10", "take from 1 to 10",
     "1 to 10|up to 10|at most 10|no more than 10|between 1 and 10|any up to 10", NULL},
    {"5..", "take at least 5", "5 or more|no less than 5", NULL},
    {"nim", "Nim: take any number", "any|anything|all|unlimited", "3 4 5"},
    {"any except 2,3", "any number but 2 or 3", "not 2 or 3|anything but 2 or 3", NULL},
    {"2^k", "powers of two", "binary", "10^150"},
    {"2^k upto 1000", "powers of two up to 1000", "powers of 2 at most 1000", NULL},
    {"2^k-1", "one less than a power of two", "mersenne", NULL},
    {"3*k", "multiples of three", "divisible by 3", NULL},
    {"odd", "odd numbers", "", NULL},
    {"even", "even numbers", "", NULL},
    {"squares", "squares", "perfect squares", "10^6"},
    {"cubes", "cubes", "perfect cubes", NULL},
    {"triangular", "triangular numbers", "triangle", NULL},
    {"fibonacci", "Fibonacci numbers", "fib", NULL},
    {"factorials", "factorials", "", NULL},
    {"primes", "primes", "", NULL},
    {"1,primes", "one or a prime", "prime or 1", NULL},
    {"prime-powers", "powers of a prime", "", NULL},
    {"palindromes", "palindromes", "palindromic", NULL},
    {"divisors", "a divisor of the pile", "factors|divides the pile", NULL},
    {"divisors except n", "a proper divisor", "proper factors|divisor other than itself|aliquot", NULL},
    {"divisors where isprime(take)", "a prime divisor", "prime factors", NULL},
    {"any where gcd(take,n)==1", "coprime to the pile", "relatively prime", NULL},
    {"digits", "a digit of the pile", "", NULL},
    {"1..n/2", "at most half the pile", "half|up to half|no more than half", NULL},
    {"1..(n-1)/2", "less than half the pile", "fewer than half", NULL},
    {"to 0..n/2", "at least half the pile", "", NULL},
    {"1,to n/2", "take one, or halve", "one or half", "10^18"},
    {"to n/3", "divide by 3, rounding down", "divide by 3|division by 3", NULL},
    {"to n/d for d in 2..6", "divide by 2 to 6", "", NULL},
    {"n%3==0: 1,2; n%3==1: 1,3; else: 1,2,3", "moves set by the pile's remainder", "mod", "5"},
    {"1..5 except last", "1 to 5, but not the last move again", "no repeat|not the previous move", NULL},
    {"1..turn", "at most the turn's number", "", NULL},
    {"fibonacci-nim", "Fibonacci Nim: at most twice the last move", "at most double the previous move",
     "100"},
    {"kayles", "Kayles: 1 or 2 pins from a row", "bowling", "11"},
    {"dawsons-kayles", "Dawson's Kayles: 2 pins from a row", "", NULL},
    {"dawsons-chess", "Dawson's chess", "", NULL},
    {"officers", "Officers: take 1, and perhaps split", "", NULL},
    {"0.156", "an octal game, by its code", "", NULL},
    {"grundys-game", "Grundy's game: split unequally", "split|unequal split", NULL},
    {"lasker", "Lasker's Nim: take, or split", "", NULL},
    {"wythoff", "Wythoff's game: from one pile, or both", "queen", "12 17"},
    {"wythoff(2)", "Fraenkel's game: from both piles, nearly the same", "", NULL},
    {"euclid", "Euclid's game, on two piles", "Euclid's game", NULL},
    {"moore(2)", "Moore's Nim: from up to 2 piles", "", NULL},
    {"staircase", "staircase Nim: move counters a step down", "stairs", NULL},
    {"(1,0),(0,1),(1,1)", "one from either pile, or one from each", "king", NULL},
    {"(k,0),(0,k),(k,2*k)", "from one pile, or k and 2k", "", NULL},
    {"{x,y} -> {x-2*k,y+k}", "take 2k from either pile, and give k to the other", "", NULL},
    {"n -> n+1,2*n until n>=30", "add one or double, and first to reach 30", "race|add one or double", NULL},
    {"n -> [a,n-a] for a in 2..n-2", "cut into two parts of at least 2", "", NULL},
    {"0.3F", "a hexadecimal game, by its code", "", NULL},
};

enum { EXAMPLE_RULE_COUNT = sizeof example_rules / sizeof *example_rules };
