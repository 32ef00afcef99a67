/* The order of a program, and the pieces that several methods share. */

//@ part file
//@ if main
/* Written by takeaway.
//@ if game
 * The game: $game, where the player with no move $stuck. */
//@ else
 * The player with no move $stuck. */
//@ end

//@ end
/*
 * $about
 */
//@ if main
#include <ctype.h>
//@ end
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
$helpers
$code
$main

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

/* The least such pile. */
static long long stand_in(const char *pile) {
    long long n = 0;
    for (; *pile; pile++) {
        n = n * 10 + (*pile - '0');
//@ if has_floor
        if (n >= FLOOR)
            n = FLOOR + (n - FLOOR) % PERIOD;
//@ else
        n %= PERIOD;
//@ end
    }
    return n;
}
