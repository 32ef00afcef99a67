#!/usr/bin/env bash
# examples.sh DIRECTORY: runs every example in the README, the manual and the help, with the takeaway in DIRECTORY.
# In a "console" block, a line after "$ " is a command (continued after a backslash), and the rest is its output.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
PATH=$1:$PATH
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export PARALLEL_HOME=$work
cd "$work"
passed=0 failed=0 command='' expected=''

settle() {
    [[ -n $command ]] || return 0
    local got
    got=$(bash -c "$command" 2>&1 </dev/null) || true
    if [[ $got == "${expected%$'\n'}" ]]; then
        passed=$((passed + 1))
    else
        failed=$((failed + 1))
        printf '%s: %s\n' "$page" "$command"
        diff <(printf %s "$expected") <(echo "$got") || true
    fi
    command='' expected=''
}

for page in "$root"/README.md "$root"/docs/*.md; do
    inside=false
    while IFS= read -r line; do
        if [[ $line == '```'* ]]; then
            settle
            [[ $line == '```console' ]] && inside=true || inside=false
        elif $inside && [[ $command == *\\ && -z $expected ]]; then
            command+=$'\n'$line
        elif $inside && [[ $line == '$ '* ]]; then
            settle
            command=${line#'$ '}
        elif $inside; then
            expected+=$line$'\n'
        fi
    done <"$page"
done

# The README's picture is what its example draws.
page=README.md command="cmp dawsons-chess.svg '$root/docs/dawsons-chess.svg'"
settle

page=--help
for name in solve analyze verify table count play; do
    while read -r line; do
        command="{ $line; } >/dev/null && echo ran" expected=ran
        settle
    done < <(takeaway "$name" --help | sed '1,/^Examples:/d')
done

echo "$passed examples agree, $failed differ"
((passed > 0 && failed == 0))
