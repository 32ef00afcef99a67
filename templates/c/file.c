/* The order of a whole program, and the statements and phrases that are generated for its functions. */

//@ part whole_program
/* Written by takeaway.
//@ if game
 * The game: $game, where the player with no move $stuck.
//@ else
 * The player with no move $stuck.
//@ end
 *
 * $about
 */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
$helpers
//@ if globals

$globals
//@ end
$code

int main(void) {
    $statements
    return 0;
}

//@ part refuse

static void refuse(const char *reason) {
    fprintf(stderr, "%s\n", reason);
    exit(1);
}

//@ part global_number
static long long $a;
//@ part global_list
//@ need list
static List $a;
//@ part declare
long long $a = $b;
//@ part assign
$a = $b;
//@ part require
//@ need refuse
if (!($a))
    refuse("this program needs $a");

//@ part open_if
if ($a) {
//@ part open_else_if
else if ($a) {
//@ part open_else
else {
//@ part if_between
if ($b <= $a && $a <= $c) {
//@ part if_prime
//@ need is_prime
if (is_prime($a)) {
//@ part if_prime_power
//@ need is_prime_power
if (is_prime_power($a)) {
//@ part if_palindrome
//@ need is_palindrome
if (is_palindrome($a)) {
//@ part close_block
}
//@ part nothing
//@ part break_if
if ($a)
    break;
//@ part return_if
if ($a)
    return;

//@ part for_below
for (long long $a = 0; $a < $b; $a++) {
//@ part for_range
for (long long $a = $b; $a <= $c; $a++) {
//@ part for_ever
//@ need is_few
for (long long $a = $b; is_few($a - ($b)); $a++) {
//@ part for_powers
//@ need next_power
for (long long $a = 1; $a <= $c; $a = next_power($a, $b, $c)) {
//@ part for_divisors
//@ need next_divisor
for (long long $a = 0; ($a = next_divisor($b, $a));) {
//@ part for_digits
//@ need next_digit
for (long long $a = 0; ($a = next_digit($b, $a));) {
//@ part for_each
for (long long $a, place = 0; place < $b.count && ($a = $b.at[place], true); place++) {

//@ part true
true
//@ part false
false
//@ part both
$a && $b
//@ part choice
($a ? $b : $c)
//@ part widened: a numeral, as an argument of printf
(long long)$a
//@ part lesser_of
//@ need least
least($a, $b)
//@ part greater_of
//@ need greatest
greatest($a, $b)
//@ part checked: a number that may be counted on from
//@ need add
add($a, 0)
//@ part in_range
//@ need as_pile
as_pile($a)

//@ part length_of
$a.count
//@ part item
$a.at[$b]
//@ part append
//@ need list
append(&$a, $b);
//@ part empty_list
$a.count = 0;
//@ part numbered_pile
//@ need numbered
numbered($a, $b)

//@ part print_text
fputs("$a", stdout);
//@ part print_value
printf("$a", $b);
//@ part print_values
printf("$a", $b);
//@ part print_piles
//@ need print_list
print_list($a, " ");
