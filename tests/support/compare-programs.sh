#!/usr/bin/env bash
# The C and the Python program that solve writes must answer as solve does. Prints nothing if so. test_programs.c sets:
#   WORDS        solve's arguments, each followed by the byte 1
#   PILES        the file to answer
#   WIDE         if not empty, the C is also optimised, sanitized and read as C++
#   MAY_DECLINE  if not empty, solve may write no program, or stop before the last pile
set -e
work=$(mktemp -d)
cd "$work"
trap '(($? == 0)) || echo "${arguments[@]}"; rm -r "$work"' EXIT
mapfile -d $'\001' -t arguments < <(printf %s "$WORDS")

# emit LANGUAGE FILE
emit() {
    takeaway solve "${arguments[@]}" --emit "$1" >"$2" 2>notes && return
    [[ $? == [23] && $MAY_DECLINE ]] && exit 0
    cat notes >&2
    exit 1
}

# If solve stopped early, only the answers that it gave are compared.
agrees() {
    if [[ -s notes ]]; then cmp -n "$(wc -c <expected)" expected got; else cmp expected got; fi
}

emit c p.c
emit python p.py
takeaway solve "${arguments[@]}" <"$PILES" >expected 2>notes || [[ $MAY_DECLINE ]] || cat notes >&2

# Each is under 64 KB, and plain ASCII.
(($(wc -c <p.c) < 65536 && $(wc -c <p.py) < 65536))
if LC_ALL=C grep '[^ -~]' p.c p.py; then exit 1; fi

warnings=(-Wall -Wextra -Werror)
cc -std=c99 "${warnings[@]}" ${WIDE:+-O2 -fsanitize=undefined -fno-sanitize-recover=all} p.c -o p
[[ ! $WIDE ]] || c++ -x c++ "${warnings[@]}" -fsyntax-only p.c
./p <"$PILES" >got
agrees
python3 -IS p.py <"$PILES" >got
agrees
