#!/usr/bin/env bash
# judge-programs.sh INPUT ARGUMENT...: holds the C and the Python program that `solve ARGUMENT...` writes against solve.
# The exit status is 0 if both answer as solve does; 3 if nothing is wrong, but solve or a program gave up; and else 1.
# A program that takes over PATIENCE seconds has given up.
input=$1
shift
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
cd "$work" || exit 1
arguments=("$@")
verdict=0

wrong() {
    printf '%q ' takeaway solve "${arguments[@]}"
    printf '\n%s\ninput: %s\n' "$1" "$(head -c 300 "$input" | tr '\n' '|')"
    [[ ! -f got ]] || diff -a expected got | head -6
    head -c 1500 notes
    exit 1
}

gave_up() {
    verdict=3
    [[ -z ${TAKEAWAY_ROUNDS-} ]] || echo "$1 gave up on ${arguments[*]}: $(head -1 notes)" | cut -c 1-400
}

# Whoever stops early has printed the start of what the other prints. Under --join, solve then ends its line.
judge() {
    timeout "${PATIENCE:-300}" "$@" <"$input" >got 2>notes
    local status=$?
    ((status == 0 || status == 1 || status == 124)) || wrong "$* has exit status $status"
    ! grep -qE 'Sanitizer|runtime error|Traceback|Error' notes || wrong "$* is at fault"
    if ((status == 0 && solved == 0)); then
        cmp -s expected got || wrong "$* differs"
        return
    fi
    ((solved)) || gave_up "$*"
    local length=$(($(wc -c <expected) - 1)) own
    own=$(wc -c <got)
    ((status == 0 || own > length)) || length=$own
    ((length <= 0)) || cmp -s -n "$length" expected got || wrong "$* differs before it stops"
}

takeaway solve "$@" <"$input" >expected 2>notes
solved=$?
((solved == 0)) || gave_up solve
for language in c python; do
    takeaway solve "$@" --emit $language >"program.$language" 2>notes
    case $? in
    0) ;;
    2) ((solved)) || wrong "only the program is bad input" && continue ;;
    3) gave_up "--emit $language" && continue ;;
    *) wrong "--emit $language fails" ;;
    esac
    (($(wc -c <"program.$language") < 65536)) || wrong "the program is too long"
    ! LC_ALL=C grep -q '[^ -~]' "program.$language" || wrong "the program isn't ASCII"
    if [[ $language == python ]]; then
        judge python3 -IS program.python
        continue
    fi
    warnings=(-Wall -Wextra -Werror -Wno-tautological-compare) # a random rule may ask whether x < x
    cc -std=c99 "${warnings[@]}" -fsanitize=address,undefined -fno-sanitize-recover=all program.c -o program 2>notes ||
        wrong "it isn't C"
    c++ -x c++ "${warnings[@]}" -fsyntax-only program.c 2>notes || wrong "it isn't C++"
    judge ./program
    rm got
done
exit $verdict
