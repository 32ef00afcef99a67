#!/usr/bin/env bash
# manual.sh DIRECTORY: holds the man page, the manual and both completions against the option table, as --help shows it.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
PATH=$1:$PATH
status=0

same() {
    diff <(sort -u <<<"$2") <(sort -u <<<"$3") || { echo "$1 differs from the option table" && status=1; }
}

options_of() {
    takeaway "$1" --help | grep -o '^  --[a-z-]*' | tr -d ' '
}

bash_offers() {
    # shellcheck source=completions/takeaway.bash
    source "$root/completions/takeaway.bash"
    COMP_WORDS=(takeaway "$@") COMP_CWORD=$#
    _takeaway
    printf '%s\n' "${COMPREPLY[@]}"
}

# Runs the completion with a stand-in for zsh's _arguments, which prints what it is offered.
zsh_offers() {
    zsh -fc '_arguments() { print -l -- "$@" }; words=(takeaway $1 --); CURRENT=3; source $0' \
        "$root/completions/_takeaway" "$1" | grep -o '^\*\?--[a-z-]*[a-z]' | tr -d '*'
}

commands=$(takeaway --help | sed -n '/^Commands:/,/^$/p' | awk 'NF > 1 { print $1 }')
all=$(for name in $commands; do options_of "$name"; done)
same "the man page's options" "$all" "$(grep -A1 '^\.TP' "$root/man/takeaway.1" | tr -d "\\\\" | grep -o -- '--[a-z][a-z-]*')"
same "the man page's commands" "$commands" "$(sed -n 's/^\.B takeaway //p' "$root/man/takeaway.1")"
same "docs/command.md" "$all" "$(grep -o -- '--[a-z][a-z-]*' "$root/docs/command.md")"
same "bash's commands" "$commands" "$(bash_offers '')"
for name in $commands; do
    same "bash's completion of $name" "$(options_of "$name")" "$(bash_offers "$name" --)"
    same "zsh's completion of $name" "$(options_of "$name")" "$(zsh_offers "$name")"
done
exit $status
