/* Example rules, for --help, the page, and the hints in errors. It stands alone, so that all three share it.
 */
#pragma once

#include <stddef.h>

typedef struct {
    const char *rule, *description;
    const char *synonyms; /* other words by which people ask for it */
    const char *piles;    /* a position, if the page offers it; else NULL */
} ExampleRule;

static const ExampleRule example_rules[] = {
    {"3,4,7", "take 3, 4 or 7", "", "13"},
    {"1..10", "take from 1 to 10", "most up maximum between", NULL},
    {"5..", "take at least 5", "more", NULL},
    {"nim", "Nim: take any number", "all anything unlimited", "3 4 5"},
    {"any except 2,3", "any number but 2 or 3", "not without", NULL},
    {"2^k", "powers of two", "binary", "10^150"},
    {"2^k upto 1000", "powers of two up to 1000", "", NULL},
    {"2^k-1", "one less than a power of two", "mersenne minus", NULL},
    {"3*k", "multiples of three", "divisible", NULL},
    {"odd", "odd numbers", "", NULL},
    {"even", "even numbers", "", NULL},
    {"squares", "squares", "perfect subtract", "10^6"},
    {"cubes", "cubes", "perfect", NULL},
    {"triangular", "triangular numbers", "triangle", NULL},
    {"fibonacci", "Fibonacci numbers", "fib", NULL},
    {"factorials", "factorials", "", NULL},
    {"primes", "primes", "", NULL},
    {"1,primes", "one or a prime", "", NULL},
    {"prime-powers", "powers of a prime", "", NULL},
    {"palindromes", "palindromes", "palindromic", NULL},
    {"divisors", "a divisor of the pile", "factor divides", NULL},
    {"divisors except n", "a proper divisor", "factor aliquot itself", NULL},
    {"divisors where isprime(take)", "a prime divisor", "factor", NULL},
    {"digits", "a digit of the pile", "", NULL},
    {"1..n/2", "at most half the pile", "up", NULL},
    {"to 0..n/2", "at least half the pile", "", NULL},
    {"1,to n/2", "take one, or halve", "", "10^18"},
    {"to n/3", "divide by 3, rounding down", "division", NULL},
    {"to n/d for d in 2..6", "divide by 2 to 6", "division", NULL},
    {"n%3==0: 1,2; n%3==1: 1,3; else: 1,2,3", "moves set by the pile's remainder", "mod depend", "5"},
    {"1..5 except last", "1 to 5, but not the last move again", "repeat previous same", NULL},
    {"1..turn", "at most the turn's number", "round", NULL},
    {"fibonacci-nim", "Fibonacci Nim: at most twice the last move", "double previous", "100"},
    {"kayles", "Kayles: 1 or 2 pins from a row", "bowling", "11"},
    {"dawsons-kayles", "Dawson's Kayles: 2 pins from a row", "", NULL},
    {"dawsons-chess", "Dawson's chess", "", NULL},
    {"officers", "Officers: take 1, and perhaps split", "", NULL},
    {"0.156", "an octal game, by its code", "", NULL},
    {"grundys-game", "Grundy's game: split unequally", "unequal", NULL},
    {"lasker", "Lasker's Nim: take, or split", "", NULL},
    {"wythoff", "Wythoff's game: from one pile, or both", "queen", "12 17"},
    {"euclid", "Euclid's game, on two piles", "gcd", NULL},
};

enum { EXAMPLE_RULE_COUNT = sizeof example_rules / sizeof *example_rules };
