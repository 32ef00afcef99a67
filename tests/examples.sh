#!/usr/bin/env bash
# examples.sh DIRECTORY: runs every example in the README, the manual, the man page and the help, under bash and zsh,
# with the takeaway in DIRECTORY.
# In a "console" block, a line after "$ " is a command (continued after a backslash), and the rest is its output.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export PARALLEL_HOME=$work
passed=0 failed=0 command='' expected=''

# Every run's status is logged, even where the shell drops it, as in <(...) or before a semicolon.
mkdir "$work/bin"
cat >"$work/bin/takeaway" <<END
#!/bin/sh
"$(realpath "$1")/takeaway" "\$@"
status=\$?
echo \$status >>"$work/statuses"
exit \$status
END
chmod +x "$work/bin/takeaway"
PATH=$work/bin:$PATH

# The exit status that the shown output implies.
implied_status() {
    local line status=0
    while IFS= read -r line; do
        case $line in
        refuted* | *'"verdict":"refuted"'*) status=1 ;;
        undecided* | *': undecided'* | *'"verdict":"undecided"'* | 'takeaway: '*' undecided') status=3 ;;
        "takeaway: can't read"* | "takeaway: can't write"*) status=4 ;;
        'takeaway: '*' skipped '*) ;; # only a note
        'takeaway: '*) status=2 ;;
        esac
    done <<<"$expected"
    echo $status
}

settle() {
    [[ -n $command ]] || return 0
    local got status=0 wanted strays
    : >"$work/statuses"
    got=$("${shell[@]}" -o pipefail -c "$command" 2>&1 </dev/null) || status=$?
    wanted=$(implied_status)
    strays=$(grep -vx -e 0 -e "$wanted" "$work/statuses") || true
    if [[ $got == "${expected%$'\n'}" && $status == "$wanted" && -z $strays ]]; then
        passed=$((passed + 1))
    else
        failed=$((failed + 1))
        printf '%s, under %s: %s\n' "$page" "${shell[0]}" "$command"
        echo "exit $status, wanted $wanted${strays:+; takeaway gave $strays}"
        diff <(printf %s "$expected") <(echo "$got") || true
    fi
    command='' expected=''
}

run_page() {
    local line block=''
    while IFS= read -r line; do
        if [[ $line == '```'* ]]; then
            settle
            block=${line#'```'}
        elif [[ $block == sh && $line == *' #'* || $block == console && $line == '$ '*' # '* ]]; then
            failed=$((failed + 1))
            echo "$page: at zsh's prompt a comment is more arguments: $line"
        elif [[ $block == console && $command == *\\ && -z $expected ]]; then
            command+=$'\n'$line
        elif [[ $block == console && $line == '$ '* ]]; then
            settle
            command=${line#'$ '}
        elif [[ $block == console ]]; then
            expected+=$line$'\n'
        fi
    done <"$page"
}

# Examples that show no output, one a line, need only succeed.
run_lines() {
    local line
    while read -r line; do
        command="{ $line; } >/dev/null"
        settle
    done
}

run_all() {
    local shell=("$@") page name
    mkdir "$work/$1"
    cd "$work/$1"
    for page in "$root"/README.md "$root"/docs/*.md; do
        run_page
    done
    # The README's picture is what its example draws.
    page=README.md run_lines <<<"cmp dawsons-chess.svg '$root/docs/dawsons-chess.svg'"
    for name in solve analyze verify table count play; do
        page=--help run_lines < <(takeaway "$name" --help | sed '1,/^Examples:/d')
    done
    page=takeaway.1 run_lines < <(sed -e '1,/^\.SH EXAMPLES/d; /^\.SH/,$d; /^\./d' \
        -e "s/\\\\(aq/'/g; s/\\\\(ha/^/g; s/\\\\-/-/g" "$root/man/takeaway.1")
}

run_all bash
run_all zsh -f
echo "$passed examples agree, $failed differ"
((passed > 0 && failed == 0))
