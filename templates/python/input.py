# Reads the input.

#@ part reader
#@ if not has_digits
#@ need long_integers
#@ end

write = sys.stdout.buffer.write
#@ if by_lines
lines = sys.stdin.buffer.read().splitlines()
#@ elif skips
text = sys.stdin.buffer.read()
if any(sign in text for sign in b'\t,;"#'):  # a cell to skip might hold several words, or none
    sys.exit("expected plain text, with spaces between the numbers")
words = text.split()[::-1]
#@ else
words = sys.stdin.buffer.read().split()[::-1]
#@ end


def read_digits():
    if not words or not words[-1].isdigit():
        sys.exit("expected a number, in plain digits")
    return words.pop()

#@ part start_reading
#@ need reader
#@ if numbers_cases
case_number = 0
#@ end
#@ part for_cases
#@ if by_lines
for words in filter(None, (line.split()[::-1] for line in lines)):
#@ else
while words:
#@ end
#@ part for_counted_cases
for _ in range(int(read_digits())):
#@ part leave_at_end
if not words:
    break
#@ part for_cases_until_zero
while words and (len(words) < $a or any(word.strip(b"0") for word in words[-$a:])):
#@ part while_line_goes_on
while words:
#@ part end_line
if words:
    sys.exit("expected one pile a line")
#@ part skip_word
if not words:
    sys.exit("the input ends too soon")
words.pop()
#@ part declare_digits
$a = read_digits().decode().lstrip("0") or "0"
#@ part next_number
#@ need long_integers
int(read_digits())
