/* The pieces that several solvers of one pile share. */

//@ part solver_alone: a file with no main function
/*
 * $about
 */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
$helpers
$code

//@ part open_solver: the head of the function that solves one pile

//@ if not with_move
static bool $solver(const char *pile) {
//@ elif splits
/* What the first winning move takes, or NULL if the pile loses. `*split` is the part that it splits off. */
static const char *$solver(const char *pile, const char **split) {
//@ else
/* What the first winning move takes, or NULL if the pile loses. */
static const char *$solver(const char *pile) {
//@ end

//@ part stand_in: reduces a pile of any length to a small one with the same answer

//@ if has_floor
/* From FLOOR on, piles that differ by PERIOD have the same answer. */
#define FLOOR $floor
//@ else
/* Piles that differ by PERIOD have the same answer. */
//@ end
#define PERIOD $period

/* The least such pile. Dividing is slow, so that waits until n is large, or the digits end. */
static long long stand_in(const char *pile) {
    long long n = 0;
    for (; *pile; pile++) {
        n = n * 10 + (*pile - '0');
//@ if has_floor
        if (n >= FLOOR && (n >= 900000000000000000 || !pile[1]))
            n = FLOOR + (n - FLOOR) % PERIOD;
//@ else
        if (n >= 900000000000000000 || !pile[1])
            n %= PERIOD;
//@ end
    }
    return n;
}
