# Reads the piles, and prints an answer for each.

#@ part main


def read_numbers():
#@ if by_lines
    for word in filter(None, map(bytes.strip, sys.stdin.buffer.read().splitlines())):
        if not word.isdigit():
            sys.exit("expected one pile a line, in digits")
#@ else
    for word in sys.stdin.buffer.read().split():
        if not word.isdigit():
            sys.exit("expected only digits")
#@ end
        yield word.decode().lstrip("0") or "0"


def main():
    write = sys.stdout.buffer.write
#@ if numbers_cases
    number = 0
#@ end
#@ if counted
    numbers = read_numbers()
    count = next(numbers, None) or sys.exit("expected the count of cases")
    for _, pile in zip(range(int(count)), numbers):
#@ elif by_lines
    for pile in read_numbers():
#@ else
    for pile in read_numbers():
        if pile == "0":
            break
#@ end
#@ if numbers_cases
        number += 1
#@ end
#@ if print_join
        if number > 1:
            $print_join
#@ end
#@ include answer
#@ if joins
    if number:
        write(b"\n")
#@ end


if __name__ == "__main__":
    main()

#@ part answer: solves one case, and prints its answer
#@ if not with_move
        if not wins(pile):
#@ elif splits
        take, split = first_move(pile) or (None, None)
        if take is None:
#@ else
        take = first_move(pile)
        if take is None:
#@ end
            $print_loss
#@ if print_split
        elif split:
            $print_split
#@ end
#@ if print_no_move
        elif take == 0:
            $print_no_move
#@ end
        else:
            $print_win

#@ part print: the statement in each of the holes named print_...
#@ if several_values
write(b"$text" % ($values))
#@ elif values
write(b"$text" % $values)
#@ else
write(b"$text")
#@ end
