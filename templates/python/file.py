# The order of a whole program, and the statements and phrases that are generated for its functions.

#@ part whole_program: Python reads an encoding off its first two lines, so the user's text comes after those
#!/usr/bin/env python3
# Written by takeaway.
#@ if game
# The game: $game, where the player with no move $stuck.
#@ else
# The player with no move $stuck.
#@ end
#
# $about
import sys
$helpers
$code


$statements

#@ part global_number: the main loop is outside any function
#@ part global_list
#@ part declare
$a = $b
#@ part assign
$a = $b
#@ part require
if not ($a):
    sys.exit("this program needs $a")

#@ part open_if
if $a:
#@ part open_else_if
elif $a:
#@ part open_else
else:
#@ part if_between
if $b <= $a <= $c:
#@ part if_prime
#@ need is_prime
if is_prime($a):
#@ part if_prime_power
#@ need is_prime_power
if is_prime_power($a):
#@ part if_palindrome
if str($a) == str($a)[::-1]:
#@ part close_block
#@ part nothing
pass
#@ part break_if
if $a:
    break
#@ part return_if
if $a:
    return

#@ part for_below
for $a in range($b):
#@ part for_range
for $a in range($b, $c + 1):
#@ part for_ever
#@ need up_from
for $a in up_from($b):
#@ part for_powers
#@ need powers
for $a in powers($b, $c):
#@ part for_divisors
#@ need divisors
for $a in divisors($b):
#@ part for_digits
#@ need nonzero_digits
for $a in nonzero_digits($b):
#@ part for_each
for $a in $b:

#@ part true
True
#@ part false
False
#@ part both
$a and $b
#@ part choice
($b if $a else $c)
#@ part widened
$a
#@ part lesser_of
min($a, $b)
#@ part greater_of
max($a, $b)
#@ part in_range
#@ need natural
natural($a)

#@ part length_of
len($a)
#@ part item
$a[$b]
#@ part append
$a.append($b)
#@ part empty_list
$a = []
#@ part numbered_pile
#@ need numbered
numbered($a, $b)

#@ part print_text
write(b"$a")
#@ part print_value
write(b"$a" % ($b))
#@ part print_values
write(b"$a" % ($b))
#@ part print_piles
write(b" ".join(b"%d" % pile for pile in $a))
