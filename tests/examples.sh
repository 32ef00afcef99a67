#!/usr/bin/env bash
# examples.sh DIRECTORY: runs every example in the README, the manual, the man page and the help, under bash and zsh,
# with the takeaway in DIRECTORY. They are transcripts as a reader sees them: standard error is among the output, no exit
# status is shown, and one example may use the files that another wrote.
root=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=tests/transcript.sh
source "$root/tests/transcript.sh"
export PARALLEL_HOME=$work

# Every run's status is logged, even where the shell drops it, as in <(...) or before a semicolon.
mkdir "$work/bin"
cat >"$work/bin/takeaway" <<END
#!/bin/sh
"$COMMAND_DIRECTORY/takeaway" "\$@"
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
    done <<<"$output"
    echo $status
}

run_example() {
    local place="$place, under ${shell[0]}" strays
    status=$(implied_status)
    : >"$work/statuses"
    check_case "${shell[@]}" -o pipefail -c "exec 2>&1; $command"
    if strays=$(grep -vx -e 0 -e "$status" "$work/statuses"); then
        report "$place" "$command" "a run of takeaway exited with $strays, not $status"
    fi
}

# run_lines PLACE: examples that show no output, one a line, need only succeed.
run_lines() {
    local line
    while read -r line; do
        start_case "$1" "{ $line; } >/dev/null"
        run_example
    done
}

refuse_comments() {
    local place line
    while read -r place line; do
        report "$place" "$line" "at zsh's prompt a comment is more arguments"
    done < <(awk '/^```/ { block = substr($0, 4) }
        block == "sh" && / #/ || block == "console" && /^\$ .* # / { print FILENAME ":" FNR, $0 }' "$@")
}

run_all() {
    local shell=("$@") page name
    mkdir "$work/$1"
    cd "$work/$1"
    for page in "$root"/README.md "$root"/docs/*.md "$root"/docs/*/*.md; do
        read_transcript "$page" run_example
    done
    # Each picture is what its example draws.
    run_lines README.md <<<"cmp dawsons-chess.svg '$root/docs/dawsons-chess.svg'"
    run_lines README.md <<<"cmp wythoff.svg '$root/docs/wythoff.svg'"
    run_lines several-piles.md <<<"cmp plane.svg '$root/docs/plane.svg'"
    for name in solve analyze verify table count play moves; do
        run_lines "$name --help" < <(takeaway "$name" --help | sed '1,/^Examples:/d')
    done
    run_lines takeaway.1 < <(sed -e '1,/^\.SH EXAMPLES/d; /^\.SH/,$d; /^\./d' \
        -e "s/\\\\(aq/'/g; s/\\\\(ha/^/g; s/\\\\-/-/g" "$root/man/takeaway.1")
}

refuse_comments "$root"/README.md "$root"/docs/*.md "$root"/docs/*/*.md
run_all bash
run_all zsh -f
summarize
