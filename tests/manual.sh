#!/usr/bin/env bash
# manual.sh DIRECTORY: holds the man page, the manual and both completions against the option table, as --help shows it.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
PATH=$1:$PATH
status=0
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
touch rules.txt

same() {
    diff <(sort -u <<<"$2") <(sort -u <<<"$3") || { echo "$1 differs from the option table" && status=1; }
}

options_of() {
    takeaway "$1" --help | grep -o '^  --[a-z-]*' | tr -d ' '
}

# typed SHELL KEYS...: the command line that each string of keys leaves, without "takeaway". See complete.zsh.
typed() {
    printf 'takeaway %b\n' "${@:2}" | timeout 60 zsh -f "$root/tests/complete.zsh" "$1" | cut -d' ' -f2-
}

# Keys, and the line that both shells must make of them.
completed=(
    'so\t' 'solve'
    '--he\t' '--help'
    '--timeout 5 ver\t' '--timeout 5 verify'
    '--commas piles so\t' '--commas piles solve'
    'solve kay\t' 'solve kayles'
    'solve --misere kay\t' 'solve --misere kayles'
    'solve --win W --threads=2 kay\t' 'solve --win W --threads=2 kayles'
    'solve --win kay\t' 'solve --win kay'
    'solve nim kay\t' 'solve nim kay'
    'solve nim --mis\t' 'solve nim --misere'
    'solve nim 3 4 --expl\t' 'solve nim 3 4 --explain'
    'analyze --for a=1..5 kay\t' 'analyze --for a=1..5 kayles'
    'analyze --input ru\t' 'analyze --input rules.txt'
    'analyze --input=ru\t' 'analyze --input=rules.txt'
    'analyze --input=\t' 'analyze --input=rules.txt'
    'table nim 1..5 --svg ru\t' 'table nim 1..5 --svg rules.txt'
    'guess ru\t' 'guess rules.txt'
    'guess --outc\t' 'guess --outcomes'
    'table --grid kay\t' 'table --grid kayles'
    'solve --commas=th\t' 'solve --commas=thousands'
    'solve nim --emit py\t' 'solve nim --emit python'
    'play nim 3 --start so\t' 'play nim 3 --start solver'
)

check_completion() {
    local shell=$1 name option value i keys=() wanted=() offered
    for ((i = 0; i < ${#completed[@]}; i += 2)); do
        keys+=("${completed[i]}") wanted+=("${completed[i + 1]}")
    done
    # The word after an option is its value or else the rule, as --help says. guess has no rule.
    for name in $commands; do
        while read -r option value; do
            keys+=("$name $option kay\t")
            [[ $value == [A-Z]* || $name == guess ]] && wanted+=("$name $option kay") || wanted+=("$name $option kayles")
        done < <(takeaway "$name" --help | sed -n 's/\[=[A-Z]*]//; /^  --/p')
    done
    same "$shell's completion" "$(printf '%s\n' "${wanted[@]}")" "$(typed "$shell" "${keys[@]}")"
    same "$shell's commands" "$commands" "$(typed "$shell" '\x14' | tr ' ' '\n')"
    for name in '' $commands; do
        offered=$(typed "$shell" "${name:+$name nim }--\x14" | grep -o -- '--[a-z-]*')
        same "$shell's options of '$name'" "$(if [[ $name ]]; then options_of "$name"; else echo "$all"; fi)" "$offered"
    done
}

commands=$(takeaway --help | sed -n '/^Commands:/,/^$/p' | awk 'NF > 1 { print $1 }')
all=$(for name in $commands; do options_of "$name"; done)
same "the man page's options" "$all" "$(grep -A1 '^\.TP' "$root/man/takeaway.1" | tr -d "\\\\" | grep -o -- '--[a-z][a-z-]*')"
same "the man page's commands" "$commands" "$(sed -n 's/^\.B takeaway //p' "$root/man/takeaway.1")"
same "docs/command.md" "$all" "$(grep -o -- '--[a-z][a-z-]*' "$root/docs/command.md")"
check_completion bash
check_completion zsh
exit $status
